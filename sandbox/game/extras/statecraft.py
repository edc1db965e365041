"""Peace, minor powers, political conquest and facilities."""

from sandbox.formats.names import Names
from sandbox.formats.notation import ArmyLike, whole_number
from sandbox.game.editor import Editor
from sandbox.game.log import Log
from sandbox.game.queries import Queries
from sandbox.model.orders import Court
from sandbox.variants.coldwar1955.core.names import ALIGNMENTS
from sandbox.variants.coldwar1955.economy.orders import ClearSite, Demolish
from sandbox.variants.coldwar1955.statecraft.orders import Command, OfferPeace, Recruit, SetAlignment

_ALIGNMENTS = Names("alignment", {name: [side or "neutral"] for side, name in ALIGNMENTS.items()})


class StatecraftOrders(Queries):
    def offer_peace(self, other: str, power: str | None = None) -> Log:
        """Offer peace to a major, which then answers. The offer is the mover's unless `power` says whose."""
        find = self._names.owners.find
        return self._give(OfferPeace(find(power) if power else self.power, find(other)))

    def court(self, territory: str, payments: int = 1) -> Log:
        """Pay for a chance that a neutral joins the mover. In Cold War each payment is a face of the die."""
        return self._give(
            Court(self._names.spaces.find(territory), whole_number(payments, "The payments", 1))
        )

    def recruit(self, units: ArmyLike, minor: str) -> Log:
        """Buy units for a friendly minor: replacements, or new infantry for one of the Vietnams."""
        return self._give(Recruit(self._names.army(units), self._names.owners.find(minor)))

    def command(self, minor: str, units: ArmyLike, source: str, target: str | None = None) -> Log:
        """Move the units of the Vietnam that the mover sponsors. With no target, they attack in place."""
        names = self._names
        here, there = names.spaces.find(source), names.spaces.find(source if target is None else target)
        return self._give(Command(names.owners.find(minor), names.army(units), here, there))

    def demolish(self, facility: str, space: str) -> Log:
        return self._give(Demolish(self._names.spaces.find(space), self._names.kind(facility)))

    def clear_site(self, facility: str, space: str) -> Log:
        """Pay the extra cost of building a facility in a jungle this turn. Unused, it is refunded."""
        return self._give(ClearSite(self._names.spaces.find(space), self._names.kind(facility)))


class StatecraftEdits(Editor):
    def alignment(self, minor: str, alignment: str) -> Log:
        """Make a minor "Pro-NATO", "Pro-Communist" or "strict neutral"."""
        wanted = _ALIGNMENTS.find(alignment)
        side = next(side for side, name in ALIGNMENTS.items() if name == wanted)
        return self._apply(SetAlignment(self._names.owners.find(minor), side))

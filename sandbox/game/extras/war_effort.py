"""Aid to China, scorched earth, and the edits of research tokens, reserves and sieges."""

from sandbox.formats.notation import ArmyLike, whole_number
from sandbox.game.editor import Editor
from sandbox.game.log import Log
from sandbox.game.queries import Queries
from sandbox.model.edits import SetReserve
from sandbox.variants.anniversary2.orders import (
    AidChina,
    Dismantle,
    SetFighterReplaced,
    SetResistance,
    SetSiege,
    SetTokens,
)


class WarEffortOrders(Queries):
    def aid_china(self, units: ArmyLike) -> Log:
        """Buy an artillery or the replacement fighter for China. It is placed as the mobilize phase ends."""
        return self._give(AidChina(self._names.army(units)))

    def dismantle(self, units: ArmyLike, space: str) -> Log:
        """Remove the mover's own guns, complex or build site, so that the enemy cannot capture them."""
        return self._give(Dismantle(self._names.army(units), self._names.spaces.find(space)))


class WarEffortEdits(Editor):
    def tokens(self, power: str, count: int, area: str | None = None) -> Log:
        """Set a power's research tokens, and the area that they are in."""
        names, number = self._names, whole_number(count, "The number of tokens", 0, 10_000)
        return self._apply(
            SetTokens(names.powers.find(power), number, names.areas.find(area) if area else "")
        )

    def reserve(self, power: str, units: ArmyLike) -> Log:
        """Set the units that a power has bought and not yet placed. "nothing" clears them."""
        army = self._names.army(units, may_be_empty=True)
        return self._apply(SetReserve(self._names.powers.find(power), army))

    def siege(self, space: str, turns: int) -> Log:
        """Set how many turns in a row a territory has been besieged. The next roll has one die more."""
        return self._apply(SetSiege(self._names.spaces.find(space), whole_number(turns, "The turns", 0, 100)))

    def french_resistance(self, risen: bool = True) -> Log:
        """Say whether the French Resistance has already risen, which it does once in a game."""
        return self._apply(SetResistance(bool(risen)))

    def chinese_fighter(self, replaced: bool = True) -> Log:
        """Say whether China's one replacement fighter has already been bought."""
        return self._apply(SetFighterReplaced(bool(replaced)))

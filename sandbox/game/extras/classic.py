"""The cup, installations, surrender and victory points."""

from sandbox.game.editor import Editor
from sandbox.game.log import Log
from sandbox.game.queries import Queries
from sandbox.model.errors import BadInput
from sandbox.rules.relations import original_owner
from sandbox.variants.classic_house import cup, surrender, technology, victory
from sandbox.variants.classic_house.orders import (
    Build,
    SetCup,
    SetHomeland,
    SetSpies,
    SetSurrendered,
    Surrender,
)


class ClassicOrders(Queries):
    def build(self, installation: str, space: str) -> Log:
        """Pay for a factory, port or AA gun, or for a gun's radar or rockets. It appears at placement."""
        return self._give(Build(self._names.kind(installation), self._names.spaces.find(space)))

    def surrender(self) -> Log:
        """Take the mover out of the game for good, before it spends anything this turn."""
        return self._give(Surrender())

    @property
    def cup(self) -> list[str] | None:
        """The powers still to be drawn this round. None where turns have a fixed order."""
        drawn = self._rules.has_step("cup.draw") and self._rules.options["turn_order"] != "fixed"
        return cup.cup(self._state()) if drawn else None

    @property
    def surrendered(self) -> list[str]:
        return list(surrender.surrendered(self._state()))

    def spies_caught(self, power: str) -> list[str]:
        """The powers that this one can no longer spy on."""
        return list(technology.caught_by(self._state(), self._names.powers.find(power)))

    def homeland(self, territory: str) -> str:
        """The owner that a territory started with, or the power that it joined as a neutral."""
        return original_owner(self._state(), self._names.spaces.find(territory))

    def victory_points(self, *powers: str) -> float:
        """The score of the person who ran these powers. It is 0 until their side has won."""
        if Surrender not in self._rules.orders:
            raise BadInput(f"{self._rules.settings.title} has no victory points.")
        if not powers:
            raise BadInput("Name the powers that one person ran.")
        return victory.score(self._state(), list(dict.fromkeys(map(self._names.powers.find, powers))))


class ClassicEdits(Editor):
    def cup(self, *powers: str) -> Log:
        """Say which powers have yet to play this round. With none, the round ends with this turn."""
        return self._apply(SetCup(tuple(map(self._names.powers.find, powers))))

    def homeland(self, territory: str, power: str) -> Log:
        """Make a territory count as one that a power started with, for infantry and for liberation."""
        return self._apply(SetHomeland(self._names.spaces.find(territory), self._names.powers.find(power)))

    def surrendered(self, power: str, surrendered: bool = True) -> Log:
        """Take a power out of the game with its units and cash, or let it back in without them."""
        return self._apply(SetSurrendered(self._names.powers.find(power), bool(surrendered)))

    def spies(self, power: str, victim: str, caught: bool = True) -> Log:
        """Say whether `victim` has caught the spies of `power`, which then cannot try there again."""
        find = self._names.powers.find
        return self._apply(SetSpies(find(power), find(victim), bool(caught)))

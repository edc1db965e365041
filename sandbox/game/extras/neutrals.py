"""Neutrals with navies and grudges."""

from sandbox.formats.notation import ArmyLike
from sandbox.game.editor import Editor
from sandbox.game.log import Log
from sandbox.game.queries import Queries
from sandbox.model.units import census
from sandbox.variants.anniversary2.neutrals.edits import SetNavy, SetSanctions
from sandbox.variants.anniversary2.neutrals.navies import navy
from sandbox.variants.anniversary2.neutrals.standing import offenders, sovereigns


class NeutralsQueries(Queries):
    @property
    def offenders(self) -> tuple[str, ...]:
        """The powers that have attacked a strict neutral."""
        return offenders(self._state())

    @property
    def neutral_ports(self) -> list[str]:
        """The sovereign neutrals that have a coast, and so can have a navy."""
        return [space for space in sovereigns(self._state()) if self._rules.board.sea_neighbours[space]]

    def navy(self, territory: str) -> dict[str, int]:
        """The ships in a neutral's ports, by kind."""
        space, has_navies = self._names.spaces.find(territory), self._rules.has_step("navies.alarm")
        return dict(census(navy(self._state(), space))) if has_navies else {}


class NeutralsEdits(Editor):
    def sanctions(self, power: str, imposed: bool = True) -> Log:
        """Set whether the strict neutrals are hostile to a power, as after its attack on one of them."""
        return self._apply(SetSanctions(self._names.powers.find(power), bool(imposed)))

    def navy(self, territory: str, ships: ArmyLike | None = None, faction: str | None = None) -> Log:
        """Replace the ships in a neutral's ports. In a divided neutral, `faction` says whose they are."""
        names = self._names
        owner = names.owners.find(faction) if faction else ""
        return self._apply(SetNavy(names.spaces.find(territory), names.army(ships) if ships else (), owner))

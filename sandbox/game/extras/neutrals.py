"""Neutrals with navies and grudges."""

from sandbox.formats.notation import ArmyLike
from sandbox.game.editor import Editor
from sandbox.game.log import Log
from sandbox.variants.anniversary2.neutrals.edits import SetNavy, SetSanctions


class NeutralsEdits(Editor):
    def sanctions(self, power: str, imposed: bool = True) -> Log:
        """Set whether the strict neutrals are hostile to a power, as after its attack on one of them."""
        return self._apply(SetSanctions(self._names.powers.find(power), bool(imposed)))

    def navy(self, territory: str, ships: ArmyLike | None = None, faction: str | None = None) -> Log:
        """Replace the ships in a neutral's ports. In a divided neutral, `faction` says whose they are."""
        names = self._names
        owner = names.owners.find(faction) if faction else ""
        return self._apply(SetNavy(names.spaces.find(territory), names.army(ships) if ships else (), owner))

"""`game.edit`: changing a position by hand. Each edit is logged and can be undone."""

import warnings

from sandbox.formats.notation import ArmyLike, whole_number
from sandbox.game.commands import Commands
from sandbox.game.log import Log
from sandbox.model.edits import (
    AddUnits,
    Edit,
    RemoveUnits,
    SetDamage,
    SetOwner,
    SetTechnology,
    SetTreasury,
    SetTurn,
    SetWar,
)
from sandbox.model.errors import BadInput, SandboxWarning, UnknownName
from sandbox.rules.edits import oddities


class Editor:
    """The edits that every variant has."""

    def __init__(self, game: Commands) -> None:
        self._game = game
        self._names = game._names

    def __repr__(self) -> str:
        return f"Edit with: {', '.join(name for name in dir(self) if not name.startswith('_'))}"

    def _apply(self, edit: Edit) -> Log:
        known = set(oddities(self._game._state()))
        log = self._game._give(edit)
        for problem in oddities(self._game._state()):
            if problem not in known:
                warnings.warn(problem, SandboxWarning, stacklevel=3)
        return log

    def _owner(self, power: str | None) -> str:
        return self._names.owners.find(power) if power else ""

    def add(self, units: ArmyLike, space: str, power: str | None = None) -> Log:
        """Add units, by default the territory owner's, or at sea the mover's. At sea they board ships."""
        space, army = self._names.spaces.find(space), self._names.army(units)
        if odd := [
            note for selection in army for note in selection.notes if note not in ("damaged", "undamaged")
        ]:
            raise BadInput(
                f"New units cannot be [{odd[0]}]. Name the power with power=, and add cargo as units."
            )
        owner = self._owner(power) or self._game._position.owner.get(space) or self._game.power
        return self._apply(AddUnits(army, space, owner))

    def remove(self, units: ArmyLike, space: str, power: str | None = None) -> Log:
        """Remove units. A ship takes its cargo with it."""
        return self._apply(
            RemoveUnits(self._names.army(units), self._names.spaces.find(space), self._owner(power))
        )

    def clear(self, space: str, power: str | None = None) -> Log:
        """Remove everything in a space, or everything of one power's."""
        return self._apply(RemoveUnits((), self._names.spaces.find(space), self._owner(power)))

    def owner(self, space: str, power: str) -> Log:
        """Give a territory to a power, with its facilities, as if it had held it all turn.

        A kind of neutral, such as "Pro-Axis neutrals", can be named too. Its standing army goes with it
        to another kind of neutral, and is removed when a power gets it.
        """
        return self._apply(SetOwner(self._names.spaces.find(space), self._names.owners.find(power)))

    def treasury(self, power: str, amount: int) -> Log:
        """Set the cash of a power, or of one of its economies."""
        economy, rules = self._names.economies.find(power), self._game._rules
        own = [each.name for each in rules.owners[rules.power_of[economy]].economies]
        if len(own) > 1 and economy == own[0] and self._names.powers.matches(str(power)):
            raise UnknownName(f"{power!r} could be more than one treasury: {', '.join(own)}.", own)
        return self._apply(SetTreasury(economy, whole_number(amount, "A treasury")))

    def tech(self, power: str, technology: str, known: bool = True) -> Log:
        names = self._names
        return self._apply(
            SetTechnology(names.powers.find(power), names.technologies.find(technology), bool(known))
        )

    def war(self, power: str, other: str, at_war: bool = True) -> Log:
        """Put two powers at war, or at peace, where the variant has politics."""
        find = self._names.owners.find
        return self._apply(SetWar(find(power), find(other), bool(at_war)))

    def damage(self, units: ArmyLike, space: str, damage: int, power: str | None = None) -> Log:
        """Set the damage of ships or facilities."""
        army, amount = self._names.army(units), whole_number(damage, "Damage")
        return self._apply(SetDamage(army, self._names.spaces.find(space), self._owner(power), amount))

    def turn(self, power: str, phase: str | None = None, round: int | None = None) -> Log:
        """Start a power's turn afresh, at any phase. What is paid for and not yet had is refunded."""
        phase = self._game._phase_named(phase) if phase else ""
        number = 0 if round is None else whole_number(round, "The round", 1)
        return self._apply(SetTurn(self._names.powers.find(power), phase, number))

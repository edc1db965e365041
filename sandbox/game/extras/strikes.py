"""Long range and nuclear attacks, and the second strike."""

from typing import TypeVar

from sandbox.formats.names import Names
from sandbox.formats.notation import ArmyLike, whole_number
from sandbox.game.commands import Via
from sandbox.game.editor import Editor
from sandbox.game.log import Log
from sandbox.game.queries import Queries
from sandbox.variants.coldwar1955.strikes.orders import (
    BuyWeapons,
    CounterAttack,
    Escort,
    GroupMove,
    Harden,
    Nuke,
    Reinforce,
    SetStockpile,
    Shell,
)
from sandbox.variants.coldwar1955.strikes.weapons import ARSENAL

_WEAPONS = Names("weapon", {kind: [weapon.technology] for kind, weapon in ARSENAL.items()})
_CARRIERS = Names("way to carry troops", {"sea": ["transport"], "air": ["bomber"]})

Group = TypeVar("Group", bound=GroupMove)


class StrikesOrders(Queries):
    def buy_weapons(self, weapon: str, count: int = 1) -> Log:
        """Buy nuclear weapons: "standard", "salted", "thermonuclear", "enhanced radiation" or "EMP"."""
        return self._give(BuyWeapons(_WEAPONS.find(weapon), whole_number(count, "The count", 1)))

    def harden(self, facility: str, space: str) -> Log:
        """Pay to make a facility, standing or just bought, immune to EMP from this turn's mobilization."""
        return self._give(Harden(self._names.spaces.find(space), self._names.kind(facility)))

    def shell(
        self, units: ArmyLike, source: str, target: str, *, move_to: str | None = None, via: Via = None
    ) -> Log:
        """Aim conventional long range fire. With `move_to`, the units go there first and fire from there."""
        names, find = self._names, self._names.spaces.find
        post = find(move_to) if move_to else ""
        return self._give(Shell(names.army(units), find(source), find(target), post, names.route(via)))

    def nuke(
        self,
        units: ArmyLike,
        source: str,
        target: str,
        weapon: str = "standard",
        *,
        facility: str | None = None,
        move_to: str | None = None,
        via: Via = None,
        missiles: int = 1,
    ) -> Log:
        """Commit one stockpiled weapon for each unit, against the units there or one `facility`.

        Bombers fly to the target. Rocket artillery, air bases, cruisers and submarines fire from where they
        stand, or from `move_to`. An air base with MIRV can launch several `missiles`.
        """
        names, find = self._names, self._names.spaces.find
        return self._give(
            Nuke(
                names.army(units),
                find(source),
                find(target),
                _WEAPONS.find(weapon),
                names.kind(facility) if facility else "",
                find(move_to) if move_to else "",
                names.route(via),
                whole_number(missiles, "The number of missiles", 1),
            )
        )

    def strike_targets(
        self, units: ArmyLike, source: str, weapon: str | None = None, *, facility: str | None = None
    ) -> list[str]:
        """Every space that `shell` would accept for these units or, given a weapon, that `nuke` would."""
        army, source, spaces = (
            self._names.army(units),
            self._names.spaces.find(source),
            self._rules.board.spaces,
        )
        if weapon is None:
            return self._accepted((space, Shell(army, source, space)) for space in spaces)
        kind, aim = _WEAPONS.find(weapon), self._names.kind(facility) if facility else ""
        return self._accepted((space, Nuke(army, source, space, kind, aim)) for space in spaces)

    def escort(self, units: ArmyLike, source: str, target: str, via: Via = None) -> Log:
        """In the second strike, send aircraft to cover the nuclear bombers already sent to `target`."""
        names, find = self._names, self._names.spaces.find
        return self._give(Escort(names.army(units), find(source), find(target), names.route(via)))

    def reinforce(
        self, units: ArmyLike, source: str, target: str, via: Via = None, *, by: str | None = None
    ) -> Log:
        """In the second strike, move a group by the noncombat rules, to defend.

        Orders with the same source and target make one group. Troops can go `by` "sea" or "air".
        """
        return self._give(self._group(Reinforce, units, source, target, via, by))

    def counter_attack(
        self, units: ArmyLike, source: str, target: str, via: Via = None, *, by: str | None = None
    ) -> Log:
        """In the second strike, move a group by the combat rules, to attack. Otherwise as `reinforce`."""
        return self._give(self._group(CounterAttack, units, source, target, via, by))

    def _group(
        self, kind: type[Group], units: ArmyLike, source: str, target: str, via: Via, by: str | None
    ) -> Group:
        names, find = self._names, self._names.spaces.find
        carrier = _CARRIERS.find(by) if by else ""
        return kind(names.army(units), find(source), find(target), names.route(via), carrier)


class StrikesEdits(Editor):
    def stockpile(self, power: str, weapon: str, count: int) -> Log:
        """Set how many nuclear weapons of one kind a major has ready."""
        number = whole_number(count, "The count")
        return self._apply(SetStockpile(self._names.powers.find(power), _WEAPONS.find(weapon), number))

"""Asking a game what stands where and what may be done, without changing it."""

from collections import Counter
from collections.abc import Iterable
from typing import Any

from sandbox.engine.runner import carry_out
from sandbox.formats.notation import ArmyLike
from sandbox.game.commands import Commands
from sandbox.model.errors import IllegalOrder
from sandbox.model.orders import Move, Order, Place, Raid, Rocket
from sandbox.model.units import Unit, with_cargo
from sandbox.rules.accounts import standings
from sandbox.rules.combat.schedule import outstanding
from sandbox.rules.edits import oddities
from sandbox.rules.movement.combat_move import loose_ends
from sandbox.rules.movement.routes import reach, start_ban
from sandbox.rules.movement.transports import cargo_of
from sandbox.rules.raids import enemy_facilities
from sandbox.rules.selection import unit_options


class Queries(Commands):
    def owner(self, space: str) -> str | None:
        """Who holds a territory; None for a sea zone or an impassable area."""
        return self._position.owner.get(self._names.spaces.find(space)) or None

    def units(self, space: str) -> dict[str, dict[str, int]]:
        """Counts by power and unit, cargo included."""
        found: dict[str, dict[str, int]] = {}
        for unit, count in with_cargo(self._position.units[self._names.spaces.find(space)]):
            own = found.setdefault(unit.power, {})
            own[unit.kind] = own.get(unit.kind, 0) + count
        return found

    def treasury(self, power: str) -> int:
        """The cash of a power, or of one of its economies."""
        return self._position.treasury[self._names.economies.find(power)]

    def production(self, power: str) -> int:
        """The total value of a power's territories."""
        return standings(self._state())[self._names.powers.find(power)]["production"]

    def technologies(self, power: str) -> list[str]:
        known = self._position.techs[self._names.powers.find(power)]
        return [tech for tech in self._rules.settings.technologies if tech in known]

    def enemies(self, power: str) -> list[str]:
        """The playing powers that this one is at war with."""
        at_war = self._position.wars[self._names.powers.find(power)]
        return [other for other in self._rules.powers if other in at_war]

    @property
    def battles(self) -> list[str]:
        """The battles declared this turn that have not begun."""
        return [fixture.label for fixture in outstanding(self._state())]

    @property
    def problems(self) -> list[str]:
        """What is impossible about the position, and what keeps the combat move from ending."""
        state = self._state()
        unfinished = [refusal.reason for refusal in loose_ends(state)] if self.phase == "combat_move" else []
        return [*oddities(state), *unfinished]

    def movable(self, space: str) -> list[dict[str, Any]]:
        """The mover's units there that can still move, cargo included, as the options of a pick."""
        state, space = self._state(), self._names.spaces.find(space)
        groups = Counter[Unit](dict(state.own_units(space)))
        for ship, count in state.units(space):
            for unit in cargo_of(state, ship):
                groups[unit] += count
        options, behind = unit_options(state, groups.items())
        for option in options:
            option["max"] = sum(n for unit, n in behind[option["label"]] if not start_ban(state, unit, space))
        return [option for option in options if option["max"]]

    def _accepts(self, order: Order) -> bool:
        try:
            carry_out(self._state(), order)
        except IllegalOrder:
            return False
        return True

    def _accepted(self, orders: Iterable[tuple[str, Order]]) -> list[str]:
        return list(self._rules.board.in_order({space for space, order in orders if self._accepts(order)}))

    def destinations(self, units: ArmyLike, source: str) -> list[str]:
        """Every space that `move` would accept for these units."""
        state, army, source = self._state(), self._names.army(units), self._names.spaces.find(source)
        near, candidates = set(state.board.neighbours[source]), set(state.board.spaces)
        for selection in army:
            alike = [unit for unit, _ in state.own_units(source) if unit.kind == selection.kind]
            by_ship = near if state.rules.domain[selection.kind] == "land" else set()
            candidates &= by_ship.union(*(reach(state, unit, source) for unit in alike))
        return self._accepted((space, Move(army, source, space)) for space in candidates)

    def beaches(self, units: ArmyLike, source: str) -> list[str]:
        """Every territory that `land` would accept for these units."""
        state, source = self._state(), self._names.spaces.find(source)
        board, zones = state.board, set()
        for zone in board.seas:
            for ship, _ in state.own_units(zone):
                if "hold" in state.profile(ship).traits:
                    zones |= {zone, *reach(state, ship, zone)}
        if zones.isdisjoint((source, *board.sea_neighbours[source])) and source not in board.seas:
            return []
        coasts = {land for zone in {*zones, source} & board.seas for land in board.land_neighbours[zone]} - {
            source
        }
        return self._accepted((land, self._ferry_order(units, source, land)) for land in coasts)

    def raid_targets(self, units: ArmyLike, source: str) -> list[str]:
        army, source = self._names.army(units), self._names.spaces.find(source)
        return self._accepted((space, Raid(army, source, space)) for space in self._industry())

    def rocket_targets(self, source: str) -> list[str]:
        source = self._names.spaces.find(source)
        return self._accepted((space, Rocket(source, space)) for space in self._industry())

    def _industry(self) -> list[str]:
        state = self._state()
        return [space for space in state.board.territories if enemy_facilities(state, space)]

    def placements(self, units: ArmyLike) -> list[str]:
        """Every space that `place` would accept for these units."""
        army, position, board = self._names.army(units), self._position, self._rules.board
        held = [space for space, owner in position.owner.items() if owner == self.power]
        zones = {zone for space in held for zone in board.sea_neighbours[space]}
        zones |= {zone for zone in board.seas if position.units[zone]}
        return self._accepted((space, Place(army, space)) for space in {*held, *zones})

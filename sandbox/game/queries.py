"""Asking a game what stands where and what may be done, without changing it."""

from collections import Counter
from collections.abc import Iterable
from typing import Any, NamedTuple

from sandbox.engine.runner import carry_out
from sandbox.engine.secrecy import keeps_secrets
from sandbox.engine.state import State
from sandbox.formats.notation import ArmyLike
from sandbox.game.commands import Commands
from sandbox.game.log import Log
from sandbox.model.board import Space
from sandbox.model.errors import IllegalOrder
from sandbox.model.orders import Airdrop, Move, Order, Place, Raid, Rocket
from sandbox.model.position import Battle
from sandbox.model.units import CASUALTY, Unit, with_cargo
from sandbox.model.variant import Option, Power, Technology, UnitType
from sandbox.rules.accounts import standings
from sandbox.rules.combat.forces import ATTACKER, DEFENDER, force, reinforcements, role_of
from sandbox.rules.combat.schedule import outstanding
from sandbox.rules.edits import most_damage, oddities
from sandbox.rules.movement.combat_move import loose_ends
from sandbox.rules.movement.consent import sharing_ban
from sandbox.rules.movement.routes import start_ban
from sandbox.rules.movement.search import reach
from sandbox.rules.movement.transports import cargo_of, transports_in
from sandbox.rules.raids import enemy_facilities
from sandbox.rules.relations import allied, is_hostile
from sandbox.rules.selection import unit_options
from sandbox.rules.wording import labels, notes_on


class Fighters(NamedTuple):
    """Alike units in a battle. Of the `number`, `hit` are casualties that have not left yet."""

    power: str
    unit: str
    number: int
    hit: int
    damaged: int
    role: str = ""
    """What sets them apart just now, such as "in the dogfight"."""


class BattleView(NamedTuple):
    space: str
    kind: str
    round: int
    attackers: list[Fighters]
    defenders: list[Fighters]


class TurnStart(NamedTuple):
    moment: int
    round: int
    power: str


class Queries(Commands):
    # What the variant is made of

    @property
    def title(self) -> str:
        return self._rules.settings.title

    @property
    def reconstructed(self) -> str:
        """What in the variant is our own invention; empty if nothing is."""
        return self._rules.settings.reconstructed

    @property
    def has_secrets(self) -> bool:
        """Whether a power's `view` leaves anything out."""
        return keeps_secrets(self._rules)

    @property
    def spaces(self) -> dict[str, Space]:
        """Every space as the board prints it. For who holds one now, see `owner`."""
        return dict(self._rules.board.spaces)

    @property
    def owners(self) -> dict[str, Power]:
        """Everyone who can hold land or units, with colour, side and treasuries."""
        return dict(self._rules.owners)

    @property
    def technology_chart(self) -> dict[str, Technology]:
        return dict(self._rules.settings.technologies)

    @property
    def option_chart(self) -> dict[str, Option]:
        """What each of the variant's options means and may be set to."""
        return dict(self._rules.settings.options)

    def unit_types(self, power: str | None = None) -> dict[str, UnitType]:
        """The unit types as printed, or as a power has them with its technologies."""
        owner = self._names.owners.find(power) if power else ""
        return dict(self._rules.profiles(self._position.techs[owner] if owner else frozenset(), owner))

    @property
    def order_names(self) -> list[str]:
        """Every order that the variant has, in any phase."""
        return [kind.name for kind in self._rules.orders]

    def rule_summary(self, rule: str) -> str:
        """What the rule with this id says; empty if the index has no such id."""
        found = self._rules.data.index.rules.get(rule)
        return found.summary if found else ""

    # The line

    @property
    def in_past(self) -> bool:
        """Whether an order given now would start a new line."""
        return self._line.tip not in (self._node, self._undone)

    @property
    def turn_starts(self) -> list[TurnStart]:
        """The turns of the whole line, also those ahead of the cursor."""
        starts, node = [], self._tip().latest_turn()
        while node:
            starts += [TurnStart(node.depth, e.round, e.mover) for e in node.events[::-1] if e.kind == "turn"]
            node = node.turn_before
        return starts[::-1]

    @property
    def latest(self) -> Log:
        """What the last call brought about, up to the cursor."""
        return self._events_between(self._previous_call(), self._node)

    @property
    def turn_log(self) -> Log:
        """What has happened in this turn so far."""
        node = self._node
        while node.parent and not any(event.kind == "turn" for event in node.events):
            node = node.parent
        return self._events_between(node.parent, self._node)

    # The position

    @property
    def standings(self) -> dict[str, dict[str, int]]:
        """Treasury, production, unit value and victory cities, by power."""
        return standings(self._state())

    @property
    def battle(self) -> BattleView | None:
        """The battle being fought."""
        return self._view_of(self._position.battle) if self._position.battle else None

    @property
    def other_battles(self) -> list[BattleView]:
        """Where battles advance together, those that have opened and wait for their next round."""
        return [self._view_of(battle) for battle in self._position.set_aside]

    def _view_of(self, battle: Battle) -> BattleView:
        state, sides = self._state(), []
        for side in (ATTACKER, DEFENDER):
            roles: dict[str, list[tuple[Unit, int]]] = {"": []}
            for group in force(state, side, battle):
                roles.setdefault(role_of(state, battle, group[0]), []).append(group)
            roles["still to land"] = reinforcements(state, battle) if side == ATTACKER else []
            sides.append([each for role, groups in roles.items() for each in self._fighters(groups, role)])
        return BattleView(battle.space, battle.kind, battle.round, *sides)

    def _fighters(self, groups: list[tuple[Unit, int]], role: str) -> list[Fighters]:
        return [
            Fighters(
                power,
                kind,
                sum(count for _, count in alike),
                sum(count for unit, count in alike if unit.flags & CASUALTY),
                sum(count for unit, count in alike if unit.damage),
                role,
            )
            for power in dict.fromkeys(unit.power for unit, _ in groups)
            for kind in self._rules.unit_types
            if (alike := [group for group in groups if (group[0].power, group[0].kind) == (power, kind)])
        ]

    def hostile(self, spaces: Iterable[str]) -> list[str]:
        """Those of the spaces that an enemy of the mover holds or, at sea, blocks."""
        state = self._state()
        return [space for space in map(self._names.spaces.find, spaces) if is_hostile(state, space)]

    @property
    def forces(self) -> list[str]:
        """The spaces where the acting power has units that can still move."""
        state = self._state()
        present = (
            space
            for space, stack in self._position.units.items()
            if any(state.commands(unit) for unit, _ in with_cargo(stack))
        )
        return [
            space
            for space in present
            if any(not start_ban(state, unit, space) for unit in self._own_groups(state, space))
        ]

    @staticmethod
    def _own_groups(state: State, space: str) -> Counter[Unit]:
        groups = Counter[Unit](dict(state.own_units(space)))
        for ship, count in state.units(space):
            for unit in cargo_of(state, ship):
                groups[unit] += count
        return groups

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

    def most_damage(self, unit: str, space: str) -> int:
        """How much damage such a unit can have there."""
        return most_damage(
            self._state(), Unit(self.power, self._names.kind(unit)), self._names.spaces.find(space)
        )

    def treasury(self, power: str) -> int:
        """The cash of a power, or of one of its economies."""
        economy = self._names.economies.find(power)
        owner = self._rules.owners[self._rules.power_of[economy]]
        whole = self._names.powers.matches(str(power)) == [owner.name] and economy == owner.economies[0].name
        return sum(self._position.treasury[e.name] for e in owner.economies if whole or e.name == economy)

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

    def are_allies(self, power: str, other: str) -> bool:
        """Whether two owners are on one side now. A power is its own ally."""
        known = self._rules.owners
        one, two = (name if name in known else self._names.owners.find(name) for name in (power, other))
        return allied(self._state(), one, two)

    def neighbours(self, space: str) -> list[str]:
        return list(self._rules.board.neighbours[self._names.spaces.find(space)])

    def guests(self, host: str) -> dict[str, bool]:
        """Whether a power shares its land and ships with each ally. Empty where it has no say."""
        state, host = self._state(), self._names.powers.find(host)
        if "share" not in self.order_names:
            return {}
        allies = (other for other in self._rules.powers if other != host and allied(state, host, other))
        return {guest: not sharing_ban(state, guest, host, "") for guest in allies}

    @property
    def battles(self) -> list[str]:
        """The battles declared this turn that have not begun, or that wait for their next round."""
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
        options, behind = unit_options(state, self._own_groups(state, space).items())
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
        towing = [each.kind for each in army if "tows" in state.profile(Unit(state.power, each.kind)).traits]
        for selection in army:
            alike = [unit for unit, _ in state.own_units(source) if unit.kind in (selection.kind, *towing)]
            by_ship = near if state.rules.domain[selection.kind] == "land" else set()
            candidates &= by_ship.union(*(reach(state, unit, source) for unit in alike))
        return self._accepted((space, Move(army, source, space)) for space in candidates)

    def ships_for(self, source: str) -> dict[str, str]:
        """The ships that troops there could board or leave: each label, and the `aboard` that picks it."""
        state, source = self._state(), self._names.spaces.find(source)
        afloat = source in state.board.seas
        ships = (
            ship
            for zone in ((source,) if afloat else state.board.sea_neighbours[source])
            for ship, _ in transports_in(state, zone, state.power)
            if not afloat or cargo_of(state, ship)
        )
        return {label: "; ".join(notes_on(state, ship)) for ship, label in labels(state, ships).items()}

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

    def facility_targets(self, source: str, target: str, units: ArmyLike | None = None) -> list[str]:
        """The kinds of facility that a raid by these units, or without units a rocket, could single out."""
        state, (source, target) = self._state(), map(self._names.spaces.find, (source, target))
        kinds = dict.fromkeys(unit.kind for unit in enemy_facilities(state, target))
        if units is None:
            return [kind for kind in kinds if self._accepts(Rocket(source, target, kind))]
        army = self._names.army(units)
        if not any("raid" in state.profile(Unit(state.power, each.kind)).traits for each in army):
            return []
        return [kind for kind in kinds if self._accepts(Raid(army, source, target, (), kind))]

    def drop_zones(self, units: ArmyLike, source: str) -> list[str]:
        """Every territory that `airdrop` would accept for these units."""
        state, army, source = self._state(), self._names.army(units), self._names.spaces.find(source)
        if not all("airdrop" in state.profile(Unit(state.power, each.kind)).traits for each in army):
            return []
        return self._accepted((space, Airdrop(army, source, space)) for space in state.board.territories)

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

"""Two rosters with the rules between them: who can hit whom, and who may leave. Again without numbers."""

from collections.abc import Hashable, Sequence
from typing import Any, NamedTuple

import numpy as np
from msgspec.structs import replace

from sandbox.engine.state import State
from sandbox.model.orders import StandingOrders
from sandbox.model.position import Battle
from sandbox.model.units import Unit
from sandbox.odds.hits import NotExact
from sandbox.odds.kernels import layout
from sandbox.odds.kernels.layout import Flags, Ints
from sandbox.odds.policy import Policy
from sandbox.odds.procedure import Procedure
from sandbox.odds.roster import Roster
from sandbox.rules.combat.fire_plan import Engagement, Pairing, Shot, pairings, volley
from sandbox.rules.combat.forces import ATTACKER, DEFENDER, commanders, current
from sandbox.rules.combat.retreat import aircraft_may_leave_alone, may_retreat, retreat_routes
from sandbox.rules.decrees import standing_orders

SIDES = (ATTACKER, DEFENDER)
REGIMES = ((), (ATTACKER,), (DEFENDER,), SIDES)
_MOST_KEPT = 4_000


class Exits(NamedTuple):
    """The attackers that a retreat takes along, and those that rule it out while they live."""

    leaving: frozenset[Unit] = frozenset()
    stranded: frozenset[Unit] = frozenset()


class Gunnery(NamedTuple):
    """A fire plan that is a sum over units, as `count_dice` takes it."""

    shots: Ints
    pairs: Ints
    sudden: Flags
    volleys: int


def level_of(shot: Shot) -> int:
    if not 1 <= shot.dice <= 3:
        raise NotExact("a unit keeps the best of more than three dice")
    return 6 * (shot.dice - 1) + min(shot.value, 6) - 1


class Lineup:
    def __init__(
        self, state: State, procedure: Procedure, rosters: Sequence[Roster], orders: StandingOrders,
        divers: Sequence[str], exits: Exits,
    ) -> None:  # fmt: skip
        self.procedure, self.rosters, self.kind = procedure, rosters, current(state).kind
        self.width = max(1, *(len(roster.slots) for roster in rosters))
        self.masks = np.array([self._masks(roster, divers) for roster in rosters])
        ours = rosters[0]
        self.masks[0, layout.KEPT] = ours.troops if orders.keep_land_unit else 0
        self.masks[0, layout.RETREATERS] = ours.mask(lambda slot: _whole(ours.slots[slot]) in exits.leaving)
        self.masks[0, layout.STRANDED] = ours.mask(lambda slot: _whole(ours.slots[slot]) in exits.stranded)
        self.kinds = 1
        """How many kinds of hit there are."""
        self.anyone_dives = bool(self.masks[:, layout.DIVERS].any())
        self.regimes = REGIMES if self.masks[:, layout.DETECTORS].any() else REGIMES[:1]
        if (self.masks[:, layout.DIVERS] & self.masks[:, layout.DETECTORS]).any():
            raise NotExact("a submarine is also a destroyer")
        fight = Engagement(Battle(current(state).space, self.kind, 1), (), ())
        self.volleys: list[list[tuple[int, str]]] = [[], []]
        """For each side, the place in the round and the name of its volleys."""
        for place, names in enumerate(procedure.volleys):
            firing = [SIDES.index(volley(state, fight, name).side) for name in names]
            if len(set(firing)) < len(firing):
                raise NotExact("a side rolls several volleys before any casualty leaves")
            for side, name in zip(firing, names, strict=True):
                self.volleys[side].append((place, name))
        self._kinds: dict[tuple[int, frozenset[str]], int] = {}
        self.gunnery: Gunnery | None = None

    def _masks(self, roster: Roster, divers: Sequence[str]) -> list[int]:
        masks, boats = [0] * layout.MASKS, roster.having("submarine")
        masks[layout.ANY] = (1 << len(roster.slots)) - 1
        masks[layout.DIVERS] = boats and boats & roster.mask(lambda slot: roster.slots[slot].power in divers)
        guns = self.kind != "sea" and self.procedure.lone_guns
        masks[layout.HELPLESS] = roster.having("anti_air" if guns else "last_casualty")
        masks[layout.DETECTORS], masks[layout.TROOPS] = roster.having("detect"), roster.troops
        return masks

    def kind_of_hit(self, side: int, victims: frozenset[str], *, may_be_new: bool = True) -> int:
        """Of a shot by `side`; -1 if it can hit nothing here."""
        if (side, victims) not in self._kinds:
            masks, mask = self.masks[1 - side], self.rosters[1 - side].open_to(victims)
            known = masks[: layout.EITHER_KIND].tolist()
            if mask and mask not in known:
                if 0 not in known or not may_be_new or masks[layout.KEPT]:
                    raise NotExact(f"the {SIDES[side]}'s hits are restricted in too many ways")
                masks[known.index(0)] = known[known.index(0)] = mask
                masks[layout.EITHER_KIND] = known[2] and known[1] | known[2]
                self.kinds = max(self.kinds, known.index(mask) + 1)
            self._kinds[side, victims] = known.index(mask) if mask else -1
        return self._kinds[side, victims]

    def read_gunnery(self, state: State, pairs: Sequence[Pairing]) -> Gunnery | None:
        """Ask the fire plan about each unit by itself. None if that does not tell all."""
        shots = np.zeros((2, len(self.regimes), self.width, 4), np.int64)
        sudden = np.zeros((len(self.regimes), 2), np.bool_)
        for side, roster in enumerate(self.rosters):
            for slot in roster.sinking:
                for regime, fired in enumerate(
                    self._alone(state, side, roster.slots[slot])[: len(self.regimes)]
                ):
                    if len(fired) > 1:
                        return None
                    for place, strikes, shot in fired:
                        if (kind := self.kind_of_hit(side, shot.victims)) >= 0:
                            shots[side, regime, slot] = place, kind, level_of(shot), shot.number
                            sudden[regime, side] |= strikes and place == 0
        traits = [(slot, self.rosters[0].profiles[slot].traits) for slot in self.rosters[0].sinking]
        rows = [
            (source, slot, offers[giver])
            for giver, taker, unless in pairs
            for slot, wants in traits
            if taker in wants
            for source, offers in traits
            if giver in offers and unless not in offers
        ]
        if any(source == slot or not self.rosters[0].profiles[slot].attack for source, slot, _ in rows):
            return None
        volleys = len(self.procedure.volleys)
        if volleys == 2 and (shots[..., 0] >= shots[..., 3].astype(bool)).all():
            shots[..., 0], volleys = 0, 1
        if (shots == shots[:, :1]).all() and (sudden == sudden[0]).all():
            shots, sudden = shots[:, :1].copy(), sudden[:1].copy()
        return Gunnery(shots, np.array(rows, np.int64).reshape(-1, 3), sudden, volleys)

    def _alone(self, state: State, side: int, unit: Unit) -> list[list[tuple[int, bool, Shot]]]:
        """By regime: the place of each volley that it fires in, whether that is sudden, and its shot."""
        key = (
            state.rules,
            self.kind,
            *self.volleys[side],
            unit.power,
            unit.kind,
            state.position.techs[unit.power],
        )
        if key not in _shots:
            _make_room(_shots)
            found = []
            for detecting in REGIMES:
                battle, own = Battle(current(state).space, self.kind, 1, detecting=detecting), [(unit, 1)]
                fight = Engagement(battle, (), own) if side else Engagement(battle, own, ())
                salvos = [(place, volley(state, fight, name)) for place, name in self.volleys[side]]
                found.append([(place, salvo.sudden, shot) for place, salvo in salvos for shot in salvo.shots])
            _shots[key] = found
        return _shots[key]


_shots: dict[Hashable, list[list[tuple[int, bool, Shot]]]] = {}
_rosters: dict[Hashable, Roster] = {}
_lineups: dict[Hashable, Lineup] = {}


def forget_lineups() -> None:
    """So that a benchmark can time a battle between sorts of unit that have not met before."""
    _rosters.clear()
    _lineups.clear()


def _make_room(cache: dict[Hashable, Any]) -> None:
    if len(cache) >= _MOST_KEPT:
        cache.clear()


def _whole(unit: Unit) -> Unit:
    return replace(unit, damage=0)


def exits(state: State, attackers: Sequence[Unit]) -> Exits:
    free = frozenset(_whole(unit) for unit in attackers if may_retreat(state, unit))
    if retreat_routes(state):
        return Exits(free)
    aircraft = frozenset(unit for unit in free if state.rules.domain[unit.kind] == "air")
    return Exits(aircraft, frozenset() if aircraft_may_leave_alone(state) else free - aircraft)


def _roster(
    state: State, side: str, units: tuple[Unit, ...], plain: bool
) -> tuple[Roster, list[StandingOrders]]:
    powers = list(dict.fromkeys([unit.power for unit in units]))
    deciding = powers if len(powers) == 1 and powers[0] in state.rules.powers else commanders(state, side)
    orders = [standing_orders(state, power) for power in deciding]
    if side == DEFENDER and any(other.losses != orders[0].losses for other in orders[1:]):
        raise NotExact("the defending powers have different standing orders for their losses")
    if not plain:
        return Roster(state, side, deciding[0], units), orders
    techs = [state.position.techs[power] for power in powers]
    key = state.rules, side, units, orders[0].losses, *techs
    if key not in _rosters:
        _make_room(_rosters)
        _rosters[key] = Roster(state, side, deciding[0], units)
    return _rosters[key], orders


def lineup(
    state: State,
    procedure: Procedure,
    attackers: tuple[Unit, ...],
    defenders: tuple[Unit, ...],
    policy: Policy,
) -> Lineup:
    """For the battle in hand. Where the fire plan is plain, this is compiled once for these sorts of unit."""
    ours, orders = _roster(state, ATTACKER, attackers, procedure.plain)
    theirs, _ = _roster(state, DEFENDER, defenders, procedure.plain)
    battle, ways = current(state), exits(state, attackers) if policy.retreats else Exits()
    powers = dict.fromkeys([unit.power for unit in (*attackers, *defenders)]) if battle.kind == "sea" else ()
    divers = [power for power in powers if policy.submerge and standing_orders(state, power).submerge]
    if not procedure.plain:
        return Lineup(state, procedure, (ours, theirs), orders[0], divers, ways)
    pairs = pairings(state, battle.space)
    key = ours, theirs, id(procedure), orders[0].keep_land_unit, ways, pairs, *divers
    if key not in _lineups:
        _make_room(_lineups)
        new = Lineup(state, procedure, (ours, theirs), orders[0], divers, ways)
        new.gunnery = new.read_gunnery(state, pairs)
        if new.gunnery is None:
            return new
        _lineups[key] = new
    return _lineups[key]

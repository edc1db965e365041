"""The odds of a battle between two armies that stand on no board."""

from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from operator import itemgetter
from pathlib import Path
from typing import Any, NamedTuple

from msgspec.structs import replace

from sandbox.catalog import ruleset
from sandbox.engine.ruleset import Ruleset
from sandbox.engine.state import State
from sandbox.formats.board import built_in
from sandbox.formats.notation import ArmyLike, Notation, notation_of
from sandbox.model.errors import BadInput
from sandbox.model.orders import StandingOrders
from sandbox.model.units import Stack, Unit, stacked
from sandbox.odds.hypothetical import odds_if
from sandbox.odds.on_board import RUNS, Method, checked_method
from sandbox.odds.policy import Policy, checked_policy
from sandbox.odds.result import Odds
from sandbox.rules.combat.fire_plan import why_powers_matter
from sandbox.rules.decrees import note_standing_orders
from sandbox.rules.politics import suppose_war
from sandbox.rules.relations import allied
from sandbox.rules.setup import empty_board
from sandbox.rules.wording import some

Listed = str | Sequence[str] | None


_FIELD = itemgetter(
    *("variant", "options", "overrides", "space", "attacker_power", "defender_power", "keep_land_unit"),
    *("attacker_losses", "attacker_technologies", "attacker_submerges"),
    *("defender_losses", "defender_technologies", "defender_submerges"),
)
"""The arguments that make a field."""
_MOST_FIELDS = 128
_ASHORE = ("land", "facility")


class Field(NamedTuple):
    """An empty board with the rules, orders and technologies of a battle. The mover attacks."""

    state: State
    names: Notation
    holder: str


_rulesets: dict[str, Ruleset] = {}
_fields: dict[str, Field] = {}


class Attack(NamedTuple):
    """A battle as `odds_if` takes it."""

    state: State
    space: str
    attackers: Stack
    by_sea: Stack
    bombard: Stack
    defenders: Stack
    policy: Policy
    method: Method
    assumed: str

    def odds(self) -> Odds:
        odds = odds_if(
            self.state,
            self.space,
            self.state.power,
            self.attackers,
            by_sea=self.by_sea,
            bombard=self.bombard,
            defenders=self.defenders,
            policy=self.policy,
            method=self.method,
        )
        odds.assumed = self.assumed
        return odds


def battle_odds(
    attacker: ArmyLike,
    defender: ArmyLike,
    variant: str | Path = "lhtr",
    attacker_losses: Listed = None,
    defender_losses: Listed = None,
    bombard: ArmyLike | None = None,
    *,
    by_sea: ArmyLike | None = None,
    keep_land_unit: bool = False,
    attacker_submerges: bool = False,
    defender_submerges: bool = False,
    retreat_after: int | None = None,
    retreat_at: int | None = None,
    retreat_when: str | None = None,
    territory_value: float = 0,
    attacker_technologies: Listed = None,
    defender_technologies: Listed = None,
    attacker_power: str | None = None,
    defender_power: str | None = None,
    space: str | None = None,
    options: Mapping[str, Any] | None = None,
    overrides: Mapping[str, Any] | None = None,
    runs: int = RUNS,
    seed: int = 0,
    exact: bool | None = None,
) -> Odds:
    """The odds of a battle, at sea if there are ships in it: `battle_odds("4 inf, 2 tanks", "5 inf")`.

    The `losses` list the units to lose first; the rest go cheapest first. `by_sea` says which attackers
    land from the sea, and `bombard` which ships support them. The attacker retreats after round
    `retreat_after`, when down to `retreat_at` units, or with `retreat_when` "only aircraft" or "best".
    `options` and `overrides` are those of `new_game`. What cannot be solved is fought `runs` times.
    """
    return arranged_attack(locals()).odds()


def arranged_attack(given: Mapping[str, Any]) -> Attack:
    """From all the arguments of `battle_odds`."""
    state, names, holder = _field(given)
    mover, rules = state.power, state.rules
    attackers = _units(state, names, given["attacker"], mover)
    defenders = _units(state, names, given["defender"], holder, may_be_empty=True)
    at_sea = _check_armies(state, attackers, defenders)
    space = _any_space(rules, at_sea) if given["space"] is None else names.spaces.find(given["space"])
    if at_sea and space not in state.board.seas:
        raise BadInput(f"Ships cannot fight in {space}, which is land.")
    if space in state.board.seas and any(rules.domain[u.kind] in _ASHORE for u, _ in attackers + defenders):
        raise BadInput(f"Only ships and aircraft can fight in {space}.")
    ships: Stack = ()
    troops: Stack = ()
    if given["bombard"] is not None:
        ships = _units(state, names, given["bombard"], mover, may_be_empty=True)
    if given["by_sea"] is not None:
        troops = _units(state, names, given["by_sea"], mover, may_be_empty=True)
    if ships and given["by_sea"] is None:
        troops = tuple(group for group in attackers if rules.domain[group[0].kind] == "land")
    if troops:
        attackers = _overland(state, attackers, troops)
    policy = checked_policy(
        given["retreat_after"], given["retreat_at"], given["retreat_when"], given["territory_value"]
    )
    method = checked_method(given["runs"], given["seed"], given["exact"])
    assumed = ""
    unnamed = None in (given["attacker_power"], given["defender_power"], given["space"])
    if unnamed and (reason := why_powers_matter(state)):
        advice = f"Give attacker_power, defender_power and space, since {reason}"
        assumed = f"{mover} against {holder} in {space}. {advice}"
    return Attack(state, space, attackers, troops, ships, defenders, policy, method, assumed)


def _field(given: Mapping[str, Any]) -> Field:
    """Only those of built-in variants are kept, since a user's folder may change."""
    if not (isinstance(given["variant"], str) and given["variant"] in _built_in_names()):
        return _prepared(ruleset(given["variant"], given["options"], given["overrides"]), given)
    if (key := repr(_FIELD(given))) not in _fields:
        settings = given["variant"], given["options"], given["overrides"]
        if len(_fields) >= _MOST_FIELDS:
            forget_fields()
        if repr(settings) not in _rulesets:
            _rulesets[repr(settings)] = ruleset(*settings)
        _fields[key] = _prepared(_rulesets[repr(settings)], given)
    return _fields[key]


def forget_fields() -> None:
    _fields.clear()
    _rulesets.clear()


@cache
def _built_in_names() -> frozenset[str]:
    return frozenset(built_in())


def _prepared(rules: Ruleset, given: Mapping[str, Any]) -> Field:
    names, state = notation_of(rules), State(rules, empty_board(rules, 0))
    mover, holder = _powers(state, names, given)
    _instruct(state, names, mover, "attacker", given)
    for power in (holder, *(power for power in rules.powers if allied(state, holder, power))):
        _instruct(state, names, power, "defender", given)
    space = _any_space(rules, False) if given["space"] is None else names.spaces.find(given["space"])
    if space not in rules.board.seas:
        state.position.owner = state.position.opening = state.position.owner | {space: holder}
    suppose_war(state, mover, holder)
    return Field(state, names, holder)


def _powers(state: State, names: Notation, given: Mapping[str, Any]) -> tuple[str, str]:
    named = [given["attacker_power"], given["defender_power"]]
    mover = None if named[0] is None else names.powers.find(named[0])
    holder = None if named[1] is None else names.owners.find(named[1])
    mover = mover or _an_enemy(state, holder)
    holder = holder or _an_enemy(state, mover)
    if allied(state, mover, holder):
        raise BadInput(f"{mover} cannot attack {holder}, which is on its own side.")
    state.position.power = mover
    return mover, holder


def _an_enemy(state: State, of: str | None) -> str:
    powers = state.rules.powers
    if of is None:
        return powers[0]
    at_war = [power for power in powers if power in state.position.wars[of]]
    return (at_war or [power for power in powers if not allied(state, of, power)] or [of])[0]


def _instruct(state: State, names: Notation, power: str, side: str, given: Mapping[str, Any]) -> None:
    if technologies := _items(given, f"{side}_technologies"):
        state.position.techs = state.position.techs | {
            power: frozenset(map(names.technologies.find, technologies))
        }
    kinds = tuple([names.kind(item) for item in _items(given, f"{side}_losses")])
    orders = StandingOrders(
        power, kinds, bool(given["keep_land_unit"]), submerge=bool(given[f"{side}_submerges"])
    )
    note_standing_orders(state, orders)


def _items(given: Mapping[str, Any], argument: str) -> Sequence[str]:
    value = given[argument]
    if isinstance(value, str):
        return [item for item in value.split(",") if item.strip()]
    if value is not None and not isinstance(value, list | tuple):
        raise BadInput(f"{argument} is a list of names, not {value!r}.")
    return value or ()


def _units(state: State, names: Notation, army: ArmyLike, power: str, *, may_be_empty: bool = False) -> Stack:
    groups = []
    for selection in names.army(army, may_be_empty=may_be_empty):
        unit = Unit(power, selection.kind)
        for note in selection.notes:
            if note == "damaged" and state.profile(unit).hits > 1:
                unit = replace(unit, damage=1)
            elif note in state.rules.owners and (
                note == power or (power != state.power and allied(state, power, note))
            ):
                unit = replace(unit, power=note)
            else:
                raise BadInput(
                    f"{state.profile(unit).plural.capitalize()} of {power} cannot be [{note}] here. "
                    "The only notes are [damaged], on a unit with two hits, and an ally, on a defender."
                )
        groups.append((unit, selection.count))
    return stacked(groups)


def _check_armies(state: State, attackers: Stack, defenders: Stack) -> bool:
    """Returns whether the battle is at sea."""
    profiles = [state.profile(unit) for unit, _ in (*attackers, *defenders)]
    ships = [profile for profile in profiles if profile.domain == "sea"]
    ashore = [profile for profile in profiles if profile.domain in _ASHORE]
    if ships and ashore:
        raise BadInput(
            f"{ships[0].plural.capitalize()} and {ashore[0].plural} cannot be in one battle. "
            "Ships that support a landing go in bombard=."
        )
    for profile in profiles[: len(attackers)]:
        if not profile.attack and (
            profile.domain == "facility" or profile.traits.keys() & {"equipment", "anti_air"}
        ):
            raise BadInput(f"The attacker has {profile.plural}, which cannot attack.")
    return bool(ships)


@lru_cache(maxsize=32)
def _any_space(rules: Ruleset, at_sea: bool) -> str:
    """One with nothing special about it, as far as the board has one."""
    board = rules.board

    def oddities(name: str) -> tuple[bool, ...]:
        space = board.spaces[name]
        return (
            (name in board.seas) != at_sea,
            name in board.impassable,
            not board.sea_neighbours[name],
            not board.land_neighbours[name],
            bool(space.tags),
            bool(space.victory_city),
            name in rules.capitals,
        )

    return min(board.spaces, key=oddities)


def _overland(state: State, attackers: Stack, troops: Stack) -> Stack:
    for unit, count in troops:
        if state.rules.domain[unit.kind] != "land" or count > dict(attackers).get(unit, 0):
            raise BadInput(
                f"by_sea names land units among the attackers, and {some(state, unit, count)} are not."
            )
    return stacked((*attackers, *((unit, -count) for unit, count in troops)))

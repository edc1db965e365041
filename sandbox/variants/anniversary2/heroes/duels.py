"""Duels: opposing heroes pair off, and fight only each other while their armies last."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace

from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import State
from sandbox.model.units import CASUALTY, Group, Unit
from sandbox.rules.combat.battle import clear_battlefield, regroup
from sandbox.rules.combat.fire_plan import Engagement, Shot, Volley, strength, target_classes, volley
from sandbox.rules.combat.forces import ATTACKER, DEFENDER, current, force
from sandbox.rules.combat.vouching import only_when
from sandbox.rules.wording import counted, notes_on
from sandbox.variants.anniversary2.generals.staff import is_general
from sandbox.variants.anniversary2.heroes.last_stand import hero_defends
from sandbox.variants.anniversary2.heroes.raising import is_hero

mechanic = Mechanic("anniversary2.duels")
DUEL = mechanic.cite("hero.duel")
WINNER = mechanic.cite("hero.duel_winner")
INTERRUPTED = mechanic.cite("hero.duel_interrupted")

_SIDES = (ATTACKER, DEFENDER)


def _is_duelling(unit: Unit) -> bool:
    """A duellist's `aim` names its duel, which is also the only class under which it can be hit."""
    return unit.aim.startswith("duel ")


def _duellists(groups: Sequence[Group]) -> list[Unit]:
    return sorted((unit for unit, _ in groups if _is_duelling(unit)), key=lambda unit: unit.aim)


def _has_company(state: State, side: str) -> bool:
    return any(not (_is_duelling(unit) or is_general(state, unit)) for unit, _ in force(state, side))


@mechanic.amend(regroup)
@only_when(hero_defends)
def pair_off_or_rejoin(base: Callable[..., None], state: State) -> None:
    base(state)
    battle = current(state)
    if battle.kind == "land":
        (_settle if battle.round else _pair_off)(state)


def _pair_off(state: State) -> None:
    space, trial = current(state).space, state.trial()
    heroes = [
        [u for u, n in force(state, side) if is_hero(state, u) and not u.flags & CASUALTY for _ in range(n)]
        for side in _SIDES
    ]
    pairs = list(zip(*heroes, strict=False))
    for number, pair in enumerate(pairs, 1):
        for hero in pair:
            trial.swap(space, hero, replace(hero, aim=f"duel {number}"))
    if pairs and all(_has_company(trial, side) for side in _SIDES):
        state.adopt(trial)
        state.log(
            "duel", f"The heroes in {space} pair off for {counted(len(pairs), 'duel')}.", DUEL, space=space
        )


def _settle(state: State) -> None:
    space = current(state).space
    attackers, defenders = (_duellists(force(state, side)) for side in _SIDES)
    undecided = {hero.aim for hero in attackers} & {hero.aim for hero in defenders}
    # Judged before the winners rejoin: they are not the company that keeps another's duel going.
    goes_on = all(_has_company(state, side) for side in _SIDES)
    for hero in (*attackers, *defenders):
        if hero.aim not in undecided or not goes_on:
            state.swap(space, hero, replace(hero, aim=""))
            key, why = (INTERRUPTED, "is broken off") if hero.aim in undecided else (WINNER, "is over")
            text = f"The duel {why}, and the hero of {hero.power} rejoins the battle in {space}."
            state.log("duel", text, key, power=hero.power, space=space)


@mechanic.amend(clear_battlefield)
@only_when(hero_defends)
def duels_end_with_the_battle(base: Callable[..., None], state: State) -> None:
    space = current(state).space
    for there in (space, *state.board.land_neighbours[space]):
        state.update(there, lambda unit: replace(unit, aim="") if _is_duelling(unit) else unit)
    base(state)


@mechanic.amend(target_classes)
@only_when(hero_defends)
def out_of_the_line_of_fire(
    base: Callable[..., tuple[str, ...]], state: State, unit: Unit
) -> tuple[str, ...]:
    if _is_duelling(unit):
        return (unit.aim,)
    battle = state.position.battle
    # A general falls last, and so not before the hero who is still duelling.
    if battle and is_general(state, unit) and _duellists(state.units(battle.space)):
        return ()
    return base(state, unit)


@mechanic.amend(volley)
@only_when(hero_defends)
def each_at_its_partner(base: Callable[..., Volley], state: State, fight: Engagement, name: str) -> Volley:
    """The duels' dice are read after their side's others."""
    if name not in _SIDES or not (duellists := _duellists(fight.side(name))):
        return base(state, fight, name)
    rest = [group for group in fight.side(name) if not _is_duelling(group[0])]
    main = base(
        state, fight._replace(attackers=rest) if name == ATTACKER else fight._replace(defenders=rest), name
    )
    shots = (Shot(u.kind, 1, strength(state, fight.battle, name, u), frozenset({u.aim})) for u in duellists)
    return main._replace(shots=(*main.shots, *shots))


@mechanic.amend(notes_on)
def name_the_duel(base: Callable[..., tuple[str, ...]], state: State, unit: Unit) -> tuple[str, ...]:
    return (*base(state, unit), unit.aim) if unit.aim and _is_duelling(unit) else base(state, unit)

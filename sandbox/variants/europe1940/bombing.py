"""Raids: each facility's own guns, and damage that stays on the board."""

from collections.abc import Callable

from msgspec.structs import replace

from sandbox.engine.asking import pick
from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import Refusal, State
from sandbox.model.position import Frame
from sandbox.model.units import Group, Unit, size
from sandbox.rules import raids
from sandbox.rules.combat.fire import fire
from sandbox.rules.combat.fire_plan import (
    Shot,
    Volley,
    arranged,
    target_classes,
)
from sandbox.rules.combat.forces import ATTACKER, DEFENDER, current, force
from sandbox.rules.combat.vouching import plain
from sandbox.rules.damage import add_damage
from sandbox.rules.edits import most_damage
from sandbox.rules.escorts import bombers_over
from sandbox.rules.wording import some
from sandbox.variants.europe1940.peace import attack_ban

mechanic = Mechanic("europe1940.bombing")
TARGETS = mechanic.cite("raid.targets")
ASSIGN = mechanic.cite("raid.assign_targets")
FACILITY_FIRE = mechanic.cite("raid.facility_fire")

mechanic.insert("combat", "intercept", before="combat.begin")
mechanic.sequence("battle.raid", "battle.open", "air_battle", "raid.assign", "battle.conclude")


def _targets(state: State, unit: Unit, space: str) -> list[Unit]:
    bases_only = "raids_bases_only" in state.profile(unit).traits
    return [
        f
        for f in raids.enemy_facilities(state, space)
        if not (bases_only and "factory" in state.profile(f).traits)
    ]


@mechanic.amend(raids.target_ban)
def a_raid_is_an_attack(
    base: Callable[..., Refusal | None], state: State, space: str, facility: str
) -> Refusal | None:
    return (attack_ban(state, state.power, space) if state.position.owner.get(space) else None) or base(
        state, space, facility
    )


@mechanic.amend(raids.raid_ban)
def tactical_bombers_raid_bases(
    base: Callable[..., Refusal | None], state: State, unit: Unit, space: str, facility: str
) -> Refusal | None:
    profile = state.profile(unit)
    reaches = any(facility in ("", target.kind) for target in _targets(state, unit, space))
    if not reaches and "escort" not in profile.traits:
        return Refusal(TARGETS, f"{profile.plural.capitalize()} raid only air and naval bases.")
    return base(state, unit, space, facility)


@mechanic.amend(target_classes)
@plain
def by_facility(base: Callable[..., tuple[str, ...]], state: State, unit: Unit) -> tuple[str, ...]:
    classes = base(state, unit)
    return (*classes, f"over {unit.target}") if unit.mission == "raid" and unit.target else classes


@mechanic.step("raid.assign")
def assign_targets(state: State) -> None:
    battle, space = current(state), current(state).space
    for unit, count in force(state, ATTACKER):
        if "raid" not in state.profile(unit).traits:
            state.swap(space, unit, replace(unit, target=""), count)
            continue
        names = {state.profile(facility).name: facility.kind for facility in _targets(state, unit, space)}
        # A target named in the order stands, unless an air battle has changed the picture.
        if not names or (unit.target and not battle.defenders_at_start):
            continue
        usual = max(
            names,
            key=lambda name: (
                names[name] == unit.target,
                most_damage(state, Unit(unit.power, names[name]), space),
            ),
        )
        options = [{"label": name, "max": count, "unit": kind} for name, kind in names.items()]
        prompt = f"Divide {some(state, unit, count)} among the facilities in {space}."
        shares = pick(
            state,
            state.power,
            "raid_targets",
            prompt,
            options,
            key=ASSIGN,
            least=count,
            most=count,
            default={usual: count},
            space=space,
        )
        for name, share in shares.items():
            state.swap(space, unit, replace(unit, target=names[name]), share)
    kinds = dict.fromkeys(facility.kind for facility in raids.enemy_facilities(state, space))
    ordered = [kind for kind in state.rules.unit_types if kind in kinds]
    state.push(
        *(
            step
            for kind in ordered
            for step in (Frame("raid.flak", (kind,)), "remove_struck", Frame("raid.bomb", (kind,)))
        )
    )


def _over(state: State, kind: str) -> tuple[Unit, list[Group]]:
    space = current(state).space
    facility = next(unit for unit in raids.enemy_facilities(state, space) if unit.kind == kind)
    return facility, [group for group in bombers_over(state, space) if group[0].target == kind]


@mechanic.step("raid.flak")
def facility_fires(state: State, kind: str) -> None:
    facility, bombers = _over(state, kind)
    shot = Shot(
        kind,
        size(bombers),
        state.profile(facility).traits.get("self_defense", 0),
        frozenset({f"over {kind}"}),
    )
    verb = f"defends its {state.profile(facility).name}"
    fire(
        state,
        Volley(
            f"{kind} guns",
            DEFENDER,
            arranged(state, [shot]),
            FACILITY_FIRE,
            sudden=True,
            anti_air=True,
            verb=verb,
        ),
        facility.power,
    )


@mechanic.step("raid.bomb")
def bomb(state: State, kind: str) -> None:
    space, (facility, bombers) = current(state).space, _over(state, kind)
    if bombers:
        order = list(state.rules.unit_types)
        bombers.sort(key=lambda group: order.index(group[0].kind))
        add_damage(state, space, facility, raids.roll_damage(state, space, bombers, f"raid on {kind}"))

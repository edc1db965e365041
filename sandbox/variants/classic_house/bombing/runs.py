"""The raid on one space: who is in it, the AA fire, and the bombs."""

from collections.abc import Callable, Sequence
from typing import Final

from msgspec.structs import replace

from sandbox.engine.dice import log_dice, roll
from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import State
from sandbox.model.position import Battle, Frame
from sandbox.model.units import WITHDRAWN, Group, Unit, size
from sandbox.rules.combat.battle import on_battle_board
from sandbox.rules.combat.fire import fire
from sandbox.rules.combat.fire_plan import Shot, Volley, arranged, target_classes
from sandbox.rules.combat.forces import ATTACKER, DEFENDER, current, force, side_of
from sandbox.rules.combat.groups import has, having, set_aim
from sandbox.rules.relations import at_war, enemies_in
from sandbox.rules.selection import pick_units
from sandbox.rules.wording import counted, force_text
from sandbox.variants.classic_house.battle.fire import flak_shots
from sandbox.variants.classic_house.bombing.interception import INTERCEPT
from sandbox.variants.classic_house.bombing.sorties import RAID, STRATEGIC, TACTICAL, UNITS
from sandbox.variants.classic_house.installations import damage_installation

mechanic = Mechanic("classic_house.runs")
FLAK = mechanic.cite("bombing.aa")
A_BOMBS = mechanic.cite("tech.atomic_needs_heavy")
ATOMIC_DAMAGE = mechanic.cite("tech.atomic_strategic")

ATOMIC: Final = "atomic"
"""The trait that gives the dice of a bomber's A-bomb, and its aim when it drops one."""
_BOMBER: Final = "raiding bomber"
_ATOMIC_TECHNOLOGIES = frozenset({"atomic_bombs", "heavy_bombers"})

mechanic.sequence(
    "battle.raid",
    "battle.open",
    "raid.dogfight",
    "raid.flak",
    "remove_struck",
    "raid.arm",
    "raid.strategic",
    "raid.tactical",
    "battle.conclude",
)


@mechanic.amend(side_of)
def in_a_raid(base: Callable[..., str], state: State, battle: Battle, unit: Unit) -> str:
    if battle.kind != RAID:
        return base(state, battle, unit)
    if state.commands(unit):
        return ATTACKER if unit.mission == RAID and not unit.flags & WITHDRAWN else ""
    if not at_war(state, state.power, unit.power) or state.rules.domain[unit.kind] == "facility":
        return ""
    present = battle.attackers_at_start or state.units(battle.space)
    return DEFENDER if unit.mission == INTERCEPT or any(u.target == UNITS for u, _ in present) else ""


@mechanic.amend(on_battle_board)
def remember_the_way_home(base: Callable[..., Unit], state: State, unit: Unit) -> Unit:
    return replace(unit, came_from="", spent=0) if unit.mission == RAID else base(state, unit)


@mechanic.amend(target_classes)
def by_role(base: Callable[..., tuple[str, ...]], state: State, unit: Unit) -> tuple[str, ...]:
    if not (state.position.battle and current(state).kind == RAID):
        return base(state, unit)
    if unit.mission == RAID:
        return (RAID, _BOMBER) if has(state, unit, "raid") else (RAID,)
    return (INTERCEPT if unit.mission == INTERCEPT else UNITS,)


def _bombers(state: State, target: str = "") -> list[Group]:
    return [g for g in having(state, force(state, ATTACKER), "raid") if target in ("", g[0].target)]


def flak_at(state: State, space: str, bombers: int) -> tuple[Shot, ...]:
    return flak_shots(state, space, enemies_in(state, space), bombers, frozenset({_BOMBER}))


@mechanic.step("raid.flak")
def guns_fire(state: State) -> None:
    if bombers := size(_bombers(state)):
        shots = flak_at(state, current(state).space, bombers)
        fire(state, Volley("raid flak", DEFENDER, shots, FLAK, sudden=True, anti_air=True))


@mechanic.step("raid.arm")
def choose_a_bombs(state: State) -> None:
    if not _ATOMIC_TECHNOLOGIES.issubset(state.position.techs[state.power]):
        return
    space, able = current(state).space, having(state, _bombers(state), ATOMIC)
    prompt = f"Which bombers drop an A-bomb on {space}, in place of their usual load?"
    armed = pick_units(
        state, state.power, "a_bombs", prompt, able, key=A_BOMBS, space=space, default=size(able)
    )
    set_aim(state, armed, ATOMIC)


def _dice(state: State, bombers: Sequence[Group]) -> int:
    return sum(
        state.profile(u).traits.get(ATOMIC if u.aim == ATOMIC else "raid_dice", 1) * n for u, n in bombers
    )


def roll_damage(
    state: State, space: str, kind: str, count: int, what: str, key: str, *, halved: bool
) -> None:
    """Roll for the damage that `what` does to an installation. A halved die is rounded up."""
    name, purpose = state.rules.unit_types[kind].name, f"{what} at the {kind}"
    prompt = f"Roll {counted(count, 'die', 'dice')} for {what} against the {name}."
    faces = roll(state, count, purpose, prompt, space=space)
    total = sum((face + 1) // 2 if halved else face for face in faces)
    shown = " ".join(map(str, faces)) + (", halved," if halved else "")
    text = f"{state.power} rolls {shown} for {what}: {total} damage to the {name}."
    log_dice(state, text, key, "damage", what, faces, space=space)
    damage_installation(state, space, kind, total)


@mechanic.step("raid.strategic")
def aim_at_installations(state: State) -> None:
    loads = {(unit.target, unit.aim == ATOMIC) for unit, _ in _bombers(state)}
    in_order = ((kind, atomic) for kind in state.rules.unit_types for atomic in (False, True))
    state.push(*(Frame("raid.damage", load) for load in in_order if load in loads))


@mechanic.step("raid.damage")
def bomb_an_installation(state: State, kind: str, atomic: bool) -> None:
    bombers = [group for group in _bombers(state, kind) if (group[0].aim == ATOMIC) == atomic]
    what = counted(size(bombers), "A-bomb") if atomic else force_text(state, bombers)
    key, halved = ATOMIC_DAMAGE if atomic else STRATEGIC, atomic and not state.option("full_atomic_dice")
    roll_damage(state, current(state).space, kind, _dice(state, bombers), what, key, halved=halved)


@mechanic.step("raid.tactical")
def bomb_the_units(state: State) -> None:
    shots = (
        Shot(unit.kind, _dice(state, [(unit, count)]), state.profile(unit).attack, frozenset({UNITS}))
        for unit, count in _bombers(state, UNITS)
    )
    if force(state, DEFENDER):
        salvo = Volley("bombs", ATTACKER, arranged(state, shots), TACTICAL, verb="bombs", counts_dice=True)
        fire(state, salvo)

"""Which battles there are, who attacks in each, and which come first."""

from collections.abc import Callable, Iterator

from sandbox.engine.asking import choose
from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import Refusal, State
from sandbox.model.position import Frame
from sandbox.model.units import ACTED, WITHDRAWN, Group, Unit
from sandbox.rules.capture import attack_made
from sandbox.rules.combat.amphibious import zone_is_won
from sandbox.rules.combat.forces import amend_battle, current
from sandbox.rules.combat.groups import has, in_domain
from sandbox.rules.combat.schedule import Fixture, declared, outstanding, ready
from sandbox.rules.movement.combat_move import ENGAGE, assaults, loose_ends, plan_was_wrecked
from sandbox.rules.movement.landing import will_fight
from sandbox.rules.relations import allied, blocks, enemies_in
from sandbox.rules.wording import force_text
from sandbox.variants.coldwar1955.battle.sides import NUCLEAR, is_foe
from sandbox.variants.coldwar1955.core.diplomacy import attack_ban, is_major
from sandbox.variants.coldwar1955.core.land import is_jungle

mechanic = Mechanic("coldwar1955.schedule")
CARRIER_ATTACK = mechanic.cite("carrier.attack")

mechanic.insert("combat_move", "engage_ashore", after="engage")
mechanic.insert("combat", "note_assaults", before="combat.begin")
mechanic.insert("combat", "note_attacked", after="combat.begin")

Landings = dict[str, dict[str, list[Group]]]


def _fighting_units(state: State, space: str) -> list[Group]:
    domain = state.rules.domain
    return [g for g in state.units(space) if domain[g[0].kind] != "facility" and not g[0].flags & WITHDRAWN]


def _was_sent(state: State, unit: Unit) -> bool:
    """Whether it was ordered to attack where it is. A minor's units may be ordered without moving."""
    moved = bool(unit.came_from) or not is_major(state, unit.power)
    return bool(unit.flags & ACTED) and moved and unit.mission != "reinforce"


def _quarry(state: State, territory: str) -> list[Group] | None:
    """The units that the mover could attack where its own stand; None if it has no attack to make there."""
    mover, there = state.mover, _fighting_units(state, territory)
    own = [unit for unit, _ in there if unit.power == mover]
    if not any(state.profile(unit).attack for unit in own):
        return None
    foes = [g for g in there if is_foe(state, mover, g[0].power) and not attack_ban(state, mover, g[0].power)]
    holder = state.position.owner[territory]
    return foes if foes or (is_foe(state, mover, holder) and not attack_ban(state, mover, holder)) else None


def _must_stand_and_fight(state: State, territory: str) -> bool:
    """Sharing a jungle forces no battle when either party is only infantry."""
    if (foes := _quarry(state, territory)) is None:
        return False
    if not is_jungle(state, territory) or territory in state.turn_marked("engaged", ()):
        return True
    own = [group for group in _fighting_units(state, territory) if group[0].power == state.mover]
    return all(any(not has(state, unit, "on_foot") for unit, _ in party) for party in (own, foes))


def _attacks_ashore(state: State, power: str, territory: str, landings: Landings) -> bool:
    if any(unit.power == power for troops in landings.get(territory, {}).values() for unit, _ in troops):
        return True
    there = _fighting_units(state, territory)
    sent = [unit for unit, _ in there if unit.power == power and _was_sent(state, unit)]
    if any(has(state, unit, "payload") and (unit.cargo or unit.mission == NUCLEAR) for unit in sent):
        return True
    others = (state.position.owner[territory], *(unit.power for unit, _ in there))
    if sent and any(is_foe(state, power, owner) for owner in others):
        return True
    return power == state.mover and _must_stand_and_fight(state, territory)


def _attacks_at_sea(state: State, power: str, zone: str, landings: Landings) -> bool:
    own = [unit for unit, _ in _fighting_units(state, zone) if unit.power == power]
    sent = [unit for unit in own if _was_sent(state, unit)]
    if any(unit.mission == NUCLEAR and has(state, unit, "payload") for unit in sent):
        return True
    enemies = [g for g in enemies_in(state, zone, power) if not attack_ban(state, power, g[0].power)]
    if not enemies or not (own if power == state.mover else sent):
        return False
    if power == state.mover and zone not in state.turn_marked("engaged", ()):
        # A counter-attack makes the mover the defender, unless it has a battle of its own there.
        waiting = [unit for unit, _ in enemies if not _was_sent(state, unit)]
        if len(waiting) < len(enemies) and not any(blocks(state, unit) for unit in waiting):
            return False
    if in_domain(state, enemies, "air") and any(zone in zones for zones in landings.values()):
        return True
    with state.acting(power):
        return will_fight(state, zone)


def _entitled(state: State) -> list[str]:
    others = (*state.turn_marked("responders", ()), *state.turn_marked("proxies", ()))
    return list(dict.fromkeys((state.mover, *others)))


def attackers_in(state: State, space: str, landings: Landings | None = None) -> tuple[str, ...]:
    """The powers that attack there together, in the order they declared. The holder's side comes second."""
    landings = assaults(state) if landings is None else landings
    attacks = _attacks_at_sea if space in state.board.seas else _attacks_ashore
    powers = [power for power in _entitled(state) if attacks(state, power, space, landings)]
    holder = state.position.owner.get(space, "")
    powers.sort(key=lambda power: allied(state, power, holder))
    return tuple(power for power in powers if allied(state, powers[0], power))


@mechanic.amend(declared)
def by_any_power(base: Callable[..., list[Fixture]], state: State) -> list[Fixture]:
    landings, powers = assaults(state), _entitled(state)
    return [
        Fixture("sea" if space in state.board.seas else "land", space)
        for space, stack in state.position.units.items()
        if (space in landings or any(unit.power in powers for unit, _ in stack))
        and attackers_in(state, space, landings)
    ]


@mechanic.amend(ready)
def assaults_first(
    base: Callable[..., list[Fixture]], state: State, fixtures: list[Fixture]
) -> list[Fixture]:
    free = base(state, fixtures)
    return [fixture for fixture in free if fixture.space in state.turn_marked("amphibious", ())] or free


@mechanic.step("note_attacked")
def note_attacked(state: State) -> None:
    """Bystanders may not withdraw into these."""
    if spaces := tuple(fixture.space for fixture in outstanding(state)):
        state.mark_turn("attacked spaces", spaces)


@mechanic.step("take_sides")
def take_sides(state: State) -> None:
    space = current(state).space
    if not (powers := attackers_in(state, space)):
        # Its troops drowned, or turned back.
        state.position.battle = None
        state.drop_until("act_as")
        return
    amend_battle(state, attacking=powers)
    for partner in () if space in state.board.seas else powers[1:]:
        with state.acting(partner):
            attack_made(state, space)
    if powers[0] != state.mover:
        state.push(Frame("act_as", (powers[0],)))


@mechanic.amend(zone_is_won)
def clear_of_all_not_ignored(base: Callable[..., bool], state: State, zone: str) -> bool:
    fought = zone in state.turn_marked("fought_in", ())
    return not any(
        blocks(state, unit)
        or state.rules.domain[unit.kind] == "air"
        or (fought and has(state, unit, "submarine"))
        for unit, _ in enemies_in(state, zone)
        if not unit.flags & WITHDRAWN
    )


@mechanic.step("engage_ashore")
def find_optional_battles(state: State) -> None:
    jungles = [
        space
        for space in state.board.tagged("jungle")
        if _quarry(state, space) is not None
        and not _attacks_ashore(state, state.mover, space, assaults(state))
    ]
    state.push(*(Frame("engage_ashore.choose", (space,)) for space in jungles))


@mechanic.step("engage_ashore.choose")
def attack_or_ignore(state: State, territory: str) -> None:
    foes = _quarry(state, territory)
    prompt = f"Attack or ignore {f'{force_text(state, foes)} in ' if foes else ''}{territory}?"
    options, usual = ["ignore", "attack"], "ignore" if foes else "attack"
    if (
        choose(state, state.power, "engage", prompt, options, key=ENGAGE, default=usual, space=territory)
        == "attack"
    ):
        state.extend_turn_mark("engaged", territory)


@mechanic.amend(loose_ends)
def carriers_need_company(base: Callable[..., Iterator[Refusal]], state: State) -> Iterator[Refusal]:
    for zone in state.board.in_order(state.board.seas):
        own = state.own_units(zone)
        carriers = [group for group in own if group[0].came_from and has(state, group[0], "deck")]
        alone = carriers and not any(state.profile(unit).attack for unit, _ in own)
        if alone and will_fight(state, zone) and not plan_was_wrecked(state, zone):
            reason = f"{force_text(state, carriers)} in {zone} cannot attack with no unit that fires."
            yield Refusal(CARRIER_ATTACK, reason)
    yield from base(state)

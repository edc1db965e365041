"""Rolling a side's volleys, and sharing out the hits: picked ones first, then the owner's."""

from collections.abc import Sequence
from typing import NamedTuple

from sandbox.engine.asking import choose
from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import State
from sandbox.model.position import Frame
from sandbox.model.units import ABSTAINING, CASUALTY
from sandbox.rules.combat.casualties import Assignment, Hits, agreed_losses, wound
from sandbox.rules.combat.fire import roll_volley
from sandbox.rules.combat.fire_plan import Volley
from sandbox.rules.combat.forces import DEFENDER, commanders, current, force, other
from sandbox.rules.combat.groups import by_power, targets_of
from sandbox.rules.wording import counted
from sandbox.variants.coldwar1955.battle.sides import GUNS

mechanic = Mechanic("coldwar1955.hits")
PICKING = mechanic.cite("combat.picking")
SEEKING = mechanic.cite("tech.anti_radiation_missile")
BYSTANDERS = mechanic.cite("ruling.bystander_casualties")


class Salvo(NamedTuple):
    """A volley, with who rolls it and how its hits are assigned."""

    volley: Volley
    power: str
    picks: bool = False
    outright: bool = False
    """One hit destroys a unit that takes two."""
    seeks: int = 0
    """One hit in this many may be forced onto a unit with air defence dice."""


def let_fly(state: State, side: str, salvos: Sequence[Salvo], flag: int) -> None:
    """Roll, and have the hits assigned next. The victims get `flag`, which says when they leave."""
    frames, seekers, ordinary = [], [], list[tuple[tuple[str, ...], int]]()
    for salvo in sorted(salvos, key=lambda each: (not each.picks, not each.outright, not each.seeks)):
        if not salvo.volley.shots:
            continue
        scored = roll_volley(state, salvo.volley, salvo.power)
        hits = tuple((tuple(sorted(victims)), count) for victims, count in scored.items() if count)
        if hits and salvo.picks:
            frames.append(picked_hits(side, salvo.power, hits, flag))
        elif hits and salvo.outright:
            frames.append(Frame("battle.losses", (other(side), hits, flag, salvo.volley.key, True)))
        elif hits:
            if salvo.seeks and (most := sum(scored.values()) // salvo.seeks):
                seekers.append((salvo.power, len(ordinary), most))
            ordinary += hits
    if ordinary:
        args = (other(side), tuple(ordinary), flag, salvos[0].volley.key, False, tuple(seekers))
        frames.append(Frame("battle.losses", args))
    state.push(*frames)


def picked_hits(side: str, power: str, hits: Hits, flag: int) -> Frame:
    """The step in which a power of this side names its victims."""
    return Frame("battle.pick", (other(side), power, hits, flag))


@mechanic.step("battle.pick")
def pick_victims(state: State, side: str, picker: str, hits: Hits, flag: int) -> None:
    ways = Assignment(state, side, picker, hits, picked=True)
    picked = ways.default
    if ways.leaves_a_choice():
        prompt = f"Pick the victims of {counted(sum(picked.values()), 'hit')} in {current(state).space}."
        picked = ways.ask(picker, prompt, PICKING, "pick_casualties")
    wound(state, ways.taken(picked) or [], flag, PICKING)
    _spill(state, side, ways.spare, flag)


@mechanic.step("battle.losses")
def take_losses(
    state: State,
    side: str,
    hits: Hits,
    flag: int,
    key: str,
    outright: bool,
    seekers: Sequence[tuple[str, int, int]] = (),
) -> None:
    """Each seeker is a power, the index of its first hits, and how many of them it may force."""
    pools = list(hits)
    guns = [g for g in targets_of(state, other(side), {GUNS}) if not g[0].flags & CASUALTY]
    room = sum((state.profile(unit).hits - unit.damage) * count for unit, count in guns)
    for power, index, most in seekers:
        forced = _forced_onto_guns(state, power, min(most, room))
        room -= forced
        pools.append(((GUNS,), forced))
        while forced:
            victims, count = pools[index]
            pools[index] = (victims, max(0, count - forced))
            forced, index = max(0, forced - count), index + 1
    ways = Assignment(state, side, commanders(state, side)[0], pools, outright=outright)
    wound(state, agreed_losses(state, side, ways, key), flag, key, outright=outright)
    _spill(state, side, ways.spare, flag)


def _forced_onto_guns(state: State, power: str, most: int) -> int:
    space = current(state).space
    prompt = f"How many of your aircraft's hits in {space} must fall on units with air defence?"
    options = [str(number) for number in range(most, -1, -1)]
    return int(choose(state, power, "anti_radiation", prompt, options, key=SEEKING, space=space))


def _spill(state: State, side: str, spare: Hits, flag: int) -> None:
    """Hits left over when the last fighting defender falls go to those that stood by."""
    space = current(state).space
    idle = [group for group in state.units(space) if group[0].flags & ABSTAINING]
    if side != DEFENDER or not idle or any(not unit.flags & CASUALTY for unit, _ in force(state, side)):
        return
    owner = next(iter(by_power(idle)))
    ways = Assignment(state, side, owner, spare, idle)
    picked = ways.default
    if ways.leaves_a_choice():
        picked = ways.ask(owner, f"Take {counted(sum(picked.values()), 'spare hit')} in {space}.", BYSTANDERS)
    wound(state, ways.taken(picked) or [], flag, BYSTANDERS)

"""Nonaggression Treaty: Japan's first attack raises Soviet infantry, unless the Soviets struck first."""

from collections.abc import Callable

from sandbox.engine.asking import choose
from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import State
from sandbox.rules.capture import attack_made
from sandbox.rules.combat.schedule import Fixture, declared
from sandbox.variants.lhtr.advantages.common import DECLINE, USSR, add_free_units

mechanic = Mechanic("lhtr.nonaggression_treaty")
TREATY = mechanic.cite("advantage.nonaggression_treaty")

_JAPAN = "Japan"
_ENDED = "nonaggression treaty ended"
_BLITZED = "powers blitzed"
_INFANTRY = 4

mechanic.insert("combat", "treaty.check", before="combat.begin")


@mechanic.amend(attack_made)
def note_blitz(base: Callable[..., None], state: State, territory: str) -> None:
    """A blitzed territory has changed hands, and has no battle, by the time the treaty is checked."""
    if state.phase == "combat_move":
        state.extend_turn_mark(_BLITZED, state.position.owner[territory])
    base(state, territory)


def _meets_japanese_units(state: State, fixture: Fixture) -> bool:
    return fixture.kind in ("land", "sea") and any(u.power == _JAPAN for u, _ in state.units(fixture.space))


@mechanic.step("treaty.check")
def check(state: State) -> None:
    if state.marked(_ENDED) or state.power not in (USSR, _JAPAN):
        return
    fixtures = declared(state)
    victims = {*state.turn_marked(_BLITZED, ()), *(state.position.owner.get(f.space) for f in fixtures)}
    if state.power == _JAPAN and USSR in victims:
        state.mark(_ENDED)
        state.log("advantage", f"{_JAPAN} breaks the nonaggression treaty.", TREATY)
        state.push("treaty.reinforce")
    elif state.power == USSR and (
        _JAPAN in victims or any(_meets_japanese_units(state, f) for f in fixtures)
    ):
        state.mark(_ENDED)
        state.log("advantage", f"{USSR} attacks {_JAPAN} and forfeits the nonaggression treaty.", TREATY)


@mechanic.step("treaty.reinforce")
def reinforce(state: State) -> None:
    owner, attacked = state.position.owner, {fixture.space for fixture in declared(state)}
    front = [
        space
        for space in state.board.territories
        if owner[space] == USSR
        and any(owner[other] == _JAPAN for other in state.board.land_neighbours[space])
    ]
    front.sort(key=lambda space: space not in attacked)
    prompt = f"{_JAPAN} has broken the treaty. Where do {_INFANTRY} free Soviet infantry go?"
    space = choose(state, USSR, "nonaggression_treaty", prompt, [*front, DECLINE], key=TREATY)
    if space != DECLINE:
        add_free_units(state, USSR, "infantry", _INFANTRY, space, TREATY)

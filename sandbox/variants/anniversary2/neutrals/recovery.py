"""A neutral that was attacked and is still sovereign gets its infantry back."""

from collections import Counter
from collections.abc import Callable

from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import State
from sandbox.model.units import Unit, size
from sandbox.rules.accounts import log_arrival
from sandbox.rules.capture import attack_made
from sandbox.rules.wording import some
from sandbox.variants.anniversary2.names import nations
from sandbox.variants.anniversary2.neutrals.standing import garrison, is_divided, is_neutral, is_sovereign

mechanic = Mechanic("anniversary2.neutrals.recovery")
RECOVERY = mechanic.cite("neutral.recovery")

INFANTRY = "infantry"

mechanic.insert("turn", "neutrals.recover", before="turn.end")


def recovering(state: State) -> dict[str, int]:
    """The neutrals that wait for their infantry, each with the number of the turn at whose end it comes."""
    return dict(state.marked("recovering neutrals", ()))


def full_strength(state: State, territory: str) -> Counter[str]:
    """The infantry of the setup, by owner. Once a neutral has a single faction, all of it is that one's."""
    counts = Counter[str]()
    for row in state.rules.data.setup:
        if (row.space, row.unit) == (territory, INFANTRY) and is_neutral(state, row.power):
            counts[row.power if is_divided(state, territory) else state.position.owner[territory]] += (
                row.count
            )
    return counts


def restore_infantry(state: State, territory: str, key: str) -> None:
    standing = [group for group in garrison(state, territory) if group[0].kind == INFANTRY]
    wanted = full_strength(state, territory)
    missing = wanted.total() - size(standing)
    for owner, count in wanted.items():
        if (count := min(missing, count - size(g for g in standing if g[0].power == owner))) > 0:
            recruit, missing = Unit(owner, INFANTRY), missing - count
            state.add(territory, recruit, count)
            text = f"{territory} recovers {some(state, recruit, count)} for {owner}."
            log_arrival(state, territory, [(recruit, count)], text, key)


@mechanic.amend(attack_made)
def start_the_clock(base: Callable[..., None], state: State, territory: str) -> None:
    base(state, territory)
    if is_sovereign(state, territory) and territory not in recovering(state):
        wait = len(nations(state)) if state.option("slow_neutral_recovery") else 1
        state.mark(
            "recovering neutrals", (*recovering(state).items(), (territory, state.position.turn + wait))
        )


@mechanic.step("neutrals.recover")
def recover(state: State) -> None:
    if not (clocks := recovering(state)):
        return
    waiting = {territory: turn for territory, turn in clocks.items() if is_sovereign(state, territory)}
    for territory in [territory for territory, turn in waiting.items() if turn <= state.position.turn]:
        del waiting[territory]
        restore_infantry(state, territory, RECOVERY)
    state.mark("recovering neutrals", tuple(waiting.items()))

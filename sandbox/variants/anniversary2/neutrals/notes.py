"""What a player should know of a neutral, in a few lines."""

from collections.abc import Iterator

from sandbox.engine.state import State
from sandbox.rules.wording import force_text, listed
from sandbox.variants.anniversary2.neutrals.navies import navy
from sandbox.variants.anniversary2.neutrals.recovery import recovering
from sandbox.variants.anniversary2.neutrals.standing import is_strict, offenders, patron_of, stance

_MEANINGS = {
    "strict": "Enter, land or fly over for half a unit's price",
    "belligerent": "Hostile to {power}: entering is an attack",
    "friendly": "Friendly to {power}; only {patron} may enter, and its general wins it",
    "divided": "Divided: only a coup can change it",
    "empty": "Undefended: a general or a combat move takes it",
}


def neutral_notes(state: State, territory: str) -> Iterator[str]:
    if not (state.rules.has_step("neutrals.check") and (toward_mover := stance(state, territory))):
        return
    patron = patron_of(state, state.position.owner[territory])
    yield _MEANINGS[toward_mover].format(power=state.power, patron=patron)
    if is_strict(state, territory) and (others := [p for p in offenders(state) if p != state.power]):
        yield f"Hostile to {listed(others)}"
    if ships := navy(state, territory):
        yield f"In port: {force_text(state, ships)}"
    if territory in recovering(state):
        yield "Its lost infantry will return"

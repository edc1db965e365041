"""Wars whose round a user has fixed."""

from collections.abc import Iterable, Mapping

from sandbox.bots.general.diplomacy import after_declaring
from sandbox.engine.state import State
from sandbox.formats.notation import notation_of
from sandbox.rules.relations import at_war


def on_time(
    state: State, chosen: Iterable[str], possible: Iterable[str], timetable: Mapping[str, int | str] | None
) -> list[str]:
    """The chosen wars and those that are due, less any that would bring on a war before its round."""
    if not timetable:
        return list(chosen)
    owners, now = notation_of(state.rules).owners, state.position.round
    is_due = {owners.find(name): isinstance(when, int) and when <= now for name, when in timetable.items()}
    spared = [other for other, due in is_due.items() if not due and not at_war(state, state.power, other)]

    def is_early(target: str) -> bool:
        after = after_declaring(state, [target])
        return target in spared or any(at_war(after, state.power, other) for other in spared)

    wanted = dict.fromkeys([*chosen, *filter(is_due.get, possible)])
    return [target for target in wanted if not is_early(target)]

"""The forms of question that steps ask, and checking answers against their limits."""

from collections.abc import Mapping, Sequence
from typing import Any

from sandbox.engine.mechanic import RuleFunction
from sandbox.engine.state import State
from sandbox.model.questions import Question


@RuleFunction
def further_limits(state: State) -> dict[str, Any]:
    """What other mechanics tell the mover about the orders that they add to this phase."""
    return {}


def await_orders(state: State, prompt: str, **limits: Any) -> None:
    """Hold the phase open for the mover's orders. Returns when the mover ends it."""
    if not state.answers:
        limits = {"orders": state.rules.orders_in(state.phase), **limits, **further_limits(state)}
    state.ask(Question(state.power, state.phase, "orders", prompt, limits, "end_phase"))


def choose(
    state: State,
    power: str,
    kind: str,
    prompt: str,
    options: Sequence[str],
    *,
    key: str,
    default: str = "",
    space: str = "",
) -> str:
    """One of `options`; the first is the default unless another is named. A lone option is not asked."""
    if len(options) == 1:
        return options[0]
    limits = {"options": list(options)}
    rule = state.rules.rule_id(key)
    return str(state.ask(Question(power, kind, "choice", prompt, limits, default or options[0], space, rule)))


def pick(
    state: State,
    power: str,
    kind: str,
    prompt: str,
    options: Sequence[Mapping[str, Any]],
    *,
    key: str,
    least: int,
    most: int,
    default: Mapping[str, int],
    space: str = "",
    **limits: Any,
) -> dict[str, int]:
    """Counts by label. Not asked when the limits leave a single answer."""
    available = sum(option["max"] for option in options)
    most = min(most, available)
    if most == 0 or least == available or (len(options) == 1 and least == most):
        return dict(default)
    limits = {"options": [dict(option) for option in options], "min": least, "max": most, **limits}
    chosen = {label: count for label, count in default.items() if count}
    rule = state.rules.rule_id(key)
    return dict(state.ask(Question(power, kind, "pick", prompt, limits, chosen, space, rule)))


def checked_answer(question: Question, choice: Any) -> Any:
    """The answer as the stack keeps it. Raises ValueError with the reason if it is out of limits."""
    if choice is None:
        choice = question.default
    if question.form == "pick":
        return _checked_pick(question.limits, choice)
    if question.form == "dice":
        count, sides = question.limits["count"], question.limits["sides"]
        faces = tuple(choice) if isinstance(choice, list | tuple) else ()
        if len(faces) != count or any(face not in range(1, sides + 1) for face in faces):
            raise ValueError(f"Give exactly {count} {'die' if count == 1 else 'dice'}, from 1 to {sides}.")
        return faces
    options = question.limits["options"] if question.form == "choice" else ["end_phase"]
    if choice not in options:
        raise ValueError(f"{choice!r} is not an answer here. Choose from: {'; '.join(options)}.")
    return choice


def _checked_pick(limits: Mapping[str, Any], choice: Any) -> tuple[tuple[str, int], ...]:
    options = {option["label"]: option for option in limits["options"]}
    offered = ", ".join(f"{option['max']} {label}" for label, option in options.items())
    if not isinstance(choice, Mapping):
        raise ValueError(f"Answer with counts from: {offered}.")
    for label, count in choice.items():
        if label not in options or not 0 <= count <= options[label]["max"]:
            raise ValueError(f"{count} {label} cannot be picked. There are: {offered}.")
    least, most, total = limits["min"], limits["max"], sum(choice.values())
    if not least <= total <= most:
        wanted = f"exactly {most}" if least == most else f"from {least} to {most}"
        raise ValueError(f"Pick {wanted}, not {total}, from: {offered}.")
    if "budget" in limits:
        cost = sum(options[label]["cost"] * count for label, count in choice.items())
        if cost > limits["budget"]:
            raise ValueError(f"That costs {cost}, and the limit is {limits['budget']}.")
    return tuple((label, choice[label]) for label in options if choice.get(label))

"""Keeping a game in step with a summary: by an order where the rules allow it, and by decree where not."""

from collections.abc import Callable, Iterable

from sandbox.engine.runner import Moment, apply, run
from sandbox.engine.state import State
from sandbox.formats.triplea.turns import Line
from sandbox.game.draft import Draft
from sandbox.game.triplea.report import Remark
from sandbox.model.errors import IllegalOrder, SandboxError
from sandbox.model.orders import Answer, Order, Ruling
from sandbox.rules.turns import PHASES

_MILESTONES = frozenset({"phase", "battle", "turn_end"})


class CannotFollow(SandboxError):
    """The summary tells of something that this position cannot be made to do."""

    def __init__(self, remark: Remark) -> None:
        super().__init__(remark.reason)
        self.remark = remark


def _is_milestone(moment: Moment) -> bool:
    return any(event.kind in _MILESTONES for event in moment.events)


def remark_on(line: Line, error: SandboxError) -> Remark:
    if isinstance(error, IllegalOrder):
        return Remark.on(line, error.reason, error.rule)
    return Remark.on(line, str(error))


class Follower:
    def __init__(self, draft: Draft, *, strict: bool) -> None:
        self.draft, self.strict = draft, strict
        self.flags: list[Remark] = []

    @property
    def state(self) -> State:
        """A copy of the position now."""
        return self.draft.state

    def preview(self, order: Order, prepared: State | None = None) -> list[Moment]:
        """What an order would lead to, from the position now or from one rearranged for it."""
        position = prepared.position if prepared else self.draft.position
        if not position.pending and not isinstance(order, Answer | Ruling):
            raise self.state.refuse(
                PHASES, f"By these rules, {position.power} has no phase for that this turn."
            )
        return apply(self.draft.rules, position, order)

    def adopt(self, moments: Iterable[Moment]) -> None:
        """Go no further than the next point at which the summary may have something to say."""
        self.draft.extend(moments, _is_milestone)

    def give(self, order: Order) -> None:
        self.adopt(self.preview(order))

    def commit(self, state: State) -> None:
        """Take over a changed copy of the position. An open question is asked afresh."""
        position, events = state.position, tuple(state.events)
        if position.pending is None:
            self.draft.extend([Moment(position, events)])
        else:
            position.pending = None
            self.adopt(run(state.rules, position, events))

    def flag(self, state: State, remark: Remark) -> None:
        if self.strict:
            raise CannotFollow(remark)
        self.flags.append(remark)
        text = f"Line {remark.line} of the summary: {remark.reason}"
        state.log("note", text, flag=True, breaks=remark.rule)

    def force(self, line: Line, refusal: SandboxError, decree: Callable[[State], None]) -> None:
        """Flag what was refused, and do it anyway. If that cannot be done either, the refusal stands."""
        state, remark = self.state, remark_on(line, refusal)
        self.flag(state, remark)
        try:
            decree(state)
        except SandboxError:
            raise CannotFollow(remark) from None
        self.commit(state)

    def give_or_force(self, line: Line, order: Order, decree: Callable[[State], None]) -> None:
        try:
            self.give(order)
        except IllegalOrder as refusal:
            self.force(line, refusal, decree)

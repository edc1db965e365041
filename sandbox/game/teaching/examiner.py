"""Judging answers to an exercise, so that neither luck nor an edit can earn a pass."""

import warnings
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from html import escape

from sandbox.engine.history import Node
from sandbox.formats.scenario import Choice, Scenario, Step
from sandbox.game.game import Game
from sandbox.game.scenarios import Board, dice_rolled, known_spaces, located, play_steps
from sandbox.game.teaching.goals import Attempt, Finding, Part, findings, parts_of
from sandbox.game.teaching.pages import lesson_pages, pages_of
from sandbox.model.errors import BadInput, ExpectationFailed, FileError, IllegalOrder, SandboxWarning
from sandbox.model.position import Position

_NOT_ORDERS = {
    "edit": "The position was edited",
    "assumption": "Dice were loaded, or a result was assumed",
    "seed": "The dice were changed",
    "standing_orders": "Standing orders were changed",
}
_DICE_DO_NOT_COUNT = "Luck does not count here, so your orders were judged as they stood before the dice."
_MOST_DEFAULTS = 500


@dataclass(frozen=True)
class Verdict:
    """True if the answer is right. `missing` says what keeps it from being so."""

    findings: Sequence[Finding]
    remark: str = ""

    def __bool__(self) -> bool:
        return not self.missing

    @property
    def missing(self) -> list[str]:
        return [finding.text for finding in self.findings if not finding.met]

    def __repr__(self) -> str:
        lines = (f"{'✓' if each.met else '✗'} {each.text}" for each in self.findings)
        return "\n".join(filter(None, ["Solved." if self else "Not yet.", *lines, self.remark]))

    def _repr_html_(self) -> str:
        return f"<div style='line-height:1.5;white-space:pre-line'>{escape(repr(self))}</div>"


def _failure(text: str, rule: str = "") -> Verdict:
    return Verdict([Finding(False, text, rule)])


def _is_lucky(node: Node) -> bool:
    """Whether it rolled a die that the teacher had not given."""
    rolled = dice_rolled(node.events)
    return bool(rolled and node.parent and rolled > len(node.parent.position().loaded_dice))


def _not_an_order(node: Node) -> str:
    signs = (node.call, *(event.kind for event in node.events))
    return next((_NOT_ORDERS[sign] for sign in signs if sign in _NOT_ORDERS), "")


def _at(game: Game, node: Node) -> Game:
    there = game.copy()
    there._move_to(node)
    return there


class Examiner:
    """An answer is judged in the phase where the solution ends, and before any die that was not given."""

    def __init__(self, scenario: Scenario, where: str, board: Board = None) -> None:
        if scenario.exercise is None:
            raise FileError(f"{where}: it has no `exercise`. Open it with Lesson() or load().")
        self.assignment = task = scenario.exercise
        self.introduction = lesson_pages(scenario, where, board)
        self._where = where = f"{where}, exercise"
        self._start = self.introduction[-1].game.copy()
        with located(where):
            self._goal = parts_of(task.goal)
            if not task.choices and not (self._goal and task.solution):
                raise BadInput("it needs a `goal` and a `solution`, or else `choices`.")
            home = known_spaces(self._start, task.focus or scenario.focus)
            if task.dice:
                self._start.load_dice(task.dice)
        self._solved = self.begin()
        self.solution = pages_of(
            self._solved, play_steps(self._solved, task.solution, f"{where}, solution"), home
        )
        everywhere = dict.fromkeys(space for page in self.solution for space in page.focus)
        self.focus = home or tuple(everywhere) or self.introduction[-1].focus
        self._end = self._stage(self._stops(self._solved)[-1].position())

    def begin(self) -> Game:
        """A game of the reader's own, where the exercise begins."""
        return self._start.copy()

    def take_back(self, game: Game) -> None:
        """Return a game from `begin` to where it began."""
        game._line.tip = self._start._node
        game._move_to(self._start._node)

    @property
    def first_moment(self) -> int:
        return self._start.moment

    def _stage(self, position: Position) -> tuple[int, int]:
        phases = self._start.phases
        return position.turn, phases.index(position.phase) if position.phase in phases else len(phases)

    def _since(self, game: Game) -> list[Node]:
        return game._node.path(self.first_moment + 1)

    def _stops(self, game: Game) -> list[Node]:
        """The moments at which play rested, up to the first that luck or an edit had a hand in."""
        stops = [self._start._node]
        for node in self._since(game):
            if _is_lucky(node) or _not_an_order(node):
                break
            if node.asks or node.call:
                stops.append(node)
        return stops

    def judge(self, game: Game) -> Verdict:
        """The verdict on the orders given in a game from `begin`, which is left as it is."""
        if game._node.ancestor(self.first_moment) is not self._start._node:
            return _failure("This is from before the exercise began. Start again.")
        if reason := next(filter(None, map(_not_an_order, self._since(game))), ""):
            return _failure(f"{reason}, and only orders count here. Undo that, or start again.")
        if game.moment == self.first_moment:
            return _failure("You have given no orders yet.")
        return self._assess(game)

    def _assess(self, game: Game) -> Verdict:
        try:
            finished = self._finished(game)
        except IllegalOrder as refusal:
            return _failure(refusal.reason, refusal.rule)
        stops = [node for node in self._stops(finished) if self._stage(node.position()) <= self._end]
        with located(f"{self._where}, goal"):
            found = findings(self._attempt(finished, stops or [self._start._node]), self._goal)
        lucky = next(filter(_is_lucky, self._since(finished)), None)
        if lucky and self._stage(lucky.position()) < self._end:
            place = next((f" in {event.space}" for event in lucky.events if event.space), "")
            text = f"Your plan leaves something to the dice{place}, and luck does not count here."
            return Verdict([Finding(False, text), *found])
        return Verdict(found, _DICE_DO_NOT_COUNT if any(map(_is_lucky, self._since(game))) else "")

    def _finished(self, game: Game) -> Game:
        """A copy that has taken the defaults up to the solution's last phase, which the rules let it end."""
        game = game.copy()
        with warnings.catch_warnings(action="ignore", category=SandboxWarning):
            for _ in range(_MOST_DEFAULTS):
                if game.result or self._stage(game._position) >= self._end:
                    break
                game.answer()
            if game.phase == "combat_move" and self._stage(game._position) == self._end and not game.result:
                game._draft().preview()
        return game

    def _attempt(self, game: Game, stops: Sequence[Node]) -> Attempt:
        planned = next((n for n in reversed(stops) if n.position().phase == "combat_move"), stops[-1])
        events = game._events_between(self._start._node, stops[-1])
        return Attempt(_at(game, stops[-1]), _at(game, planned), events)

    def _play(self, steps: Sequence[Step], place: str) -> Game | IllegalOrder:
        game = self.begin()
        try:
            for _ in play_steps(game, steps, f"{self._where}, {place}"):
                pass
        except FileError as error:
            if isinstance(error.__cause__, IllegalOrder):
                return error.__cause__
            raise
        return game

    def judge_steps(self, steps: Sequence[Step], place: str) -> Verdict:
        """For the teacher's own answers, which may go on to show a battle with dice of their own."""
        played = self._play(steps, place)
        return (
            _failure(played.reason, played.rule) if isinstance(played, IllegalOrder) else self._assess(played)
        )

    # Multiple choice

    def judge_choice(self, number: int) -> Verdict:
        """Counting from 1. A choice without steps is about where the solution ends."""
        choice, place = self.assignment.choices[number - 1], f"choice {number}"
        played = self._play(choice.steps, place) if choice.steps else self._solved
        if isinstance(played, IllegalOrder):
            return Verdict([Finding(False, played.reason, played.rule)], choice.note)
        with located(f"{self._where}, {place}"):
            found = self._of_choice(choice, played)
        return Verdict(found or [Finding(True, "The rules allow it.")], choice.note)

    def _of_choice(self, choice: Choice, game: Game) -> list[Finding]:
        parts: list[Part] = [*self._goal, *parts_of(choice.goal)]
        if not (choice.steps or choice.goal):
            raise BadInput("a choice needs `steps` or a `goal`, so that the rules can decide on it.")
        stops = [self._start._node, *(node for node in self._since(game) if node.asks or node.call)]
        return findings(self._attempt(game, stops), parts)

    def outcome_of_choice(self, number: int) -> Game:
        """The position that it leads to, or the first if it is refused."""
        steps = self.assignment.choices[number - 1].steps
        played = self._play(steps, f"choice {number}") if steps else self._solved
        return played if isinstance(played, Game) else self.begin()

    # Checking the teacher's work

    @property
    def wrong_answers(self) -> list[list[Step]]:
        wrong = self.assignment.wrong
        lone = [step for step in wrong if not isinstance(step, list)]
        return [*filter(None, [lone]), *(steps for steps in wrong if isinstance(steps, list))]

    def verify(self) -> None:
        """Raises unless the solution passes, and the wrong answers and doing nothing fail."""
        for fault in self._faults_of_choices() if self.assignment.choices else self._faults():
            raise ExpectationFailed(f"{self._where}: {fault}")

    def _faults(self) -> Iterator[str]:
        if not (verdict := self._assess(self._solved)):
            cut = self._stops(self._solved)[-1] is not self._solved._node
            advice = " It is judged before any edit or die: ask for `odds`, or give the exercise `dice`."
            yield f"the solution does not meet the goal. {' '.join(verdict.missing)}{advice * cut}"
        if self._assess(self.begin()):
            yield "the goal is met by doing nothing but take the defaults."
        for number, steps in enumerate(self.wrong_answers, 1):
            if self.judge_steps(steps, f"wrong answer {number}"):
                yield f"wrong answer {number} meets the goal."

    def _faults_of_choices(self) -> Iterator[str]:
        right = [bool(self.judge_choice(number)) for number in range(1, len(self.assignment.choices) + 1)]
        if all(right) or not any(right):
            yield f"{'every' if any(right) else 'no'} choice is right."

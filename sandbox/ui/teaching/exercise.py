"""The exercise widget."""

import asyncio
from collections.abc import Callable
from functools import partial
from os import PathLike
from pathlib import Path

from sandbox.formats.notation import whole_number
from sandbox.game.game import Game
from sandbox.game.loading import find_scenario
from sandbox.game.scenarios import Board
from sandbox.game.teaching.examiner import Examiner, Verdict
from sandbox.model.errors import BadInput
from sandbox.resources import SCENARIOS
from sandbox.ui.controls import button, icon_button, primary, toggle
from sandbox.ui.desk import Marks
from sandbox.ui.markup import Html, join, tag
from sandbox.ui.panels.play import PlayPanel
from sandbox.ui.teaching.classroom import Classroom, Sight
from sandbox.ui.teaching.page_parts import prose, rule_card
from sandbox.ui.teaching.story import Story, cover


class Exercise(Classroom):
    """A task to solve by mouse, or by orders to `game`: a name such as "lhtr/try_blitz", or a file."""

    label = "Exercise"

    def __init__(
        self,
        source: str | PathLike[str],
        number: int | None = None,
        *,
        board: Board = None,
        height: int = 580,
    ) -> None:
        scenario, where = find_scenario(source, number)
        self._examiner = examiner = Examiner(scenario, where, board)
        if not Path(where).is_relative_to(SCENARIOS):
            examiner.verify()
        super().__init__(scenario, examiner.begin(), height)
        self._task = examiner.assignment
        pages = examiner.introduction
        self._introduction = Story(pages, cover(scenario.question, pages))
        self._solution = Story(examiner.solution[1:] or examiner.solution)
        self._story = self._introduction if any(page.note for page in pages) else None
        self._hints_shown, self._chosen, self._stale = 0, 0, False
        self._verdict: Verdict | None = None
        self._play = PlayPanel(self._desk)
        self._stop_listening: Callable[[], None] = self.game.on_change(self._game_changed)
        self._refresh()

    @property
    def game(self) -> Game:
        """Orders given to this show in the widget, and count as the answer."""
        return self._desk.game

    def check(self) -> Verdict:
        """Judge the orders given so far. The verdict is true if they solve it, and says what is missing."""
        if self._task.choices:
            raise BadInput("This exercise has answers to choose from: use choose(1), choose(2) and so on.")
        verdict = self._examiner.judge(self.game)
        self._perform(partial(self._show_verdict, verdict))
        return verdict

    def choose(self, number: int) -> Verdict:
        """Pick an answer to a multiple-choice question, counting from 1."""
        if not self._task.choices:
            raise BadInput("This exercise has no answers to choose from: give orders, and then use check().")
        number = whole_number(number, "The choice", 1, len(self._task.choices))
        verdict = self._examiner.judge_choice(number)
        self._perform(partial(self._show_verdict, verdict, number))
        return verdict

    def start_again(self) -> None:
        """Take back every order. `game` stays the same object."""
        self._perform(self._start_again)

    def click(self, space: str) -> None:
        """Click a space on the map."""
        if space not in self.game.spaces:
            raise BadInput(f"The board has no space {space!r}. Give its full name.")
        self._perform(partial(self._clicked, space))

    def close(self) -> None:
        if self.children:
            self._stop_listening()
        super().close()

    def _clicked(self, space: str) -> None:
        if self._story is None and not self._task.choices:
            self._verdict = None
            self._play.clicked(space)

    def _catch_up(self) -> None:
        if self._stale:
            self._stale, self._verdict, self._story = False, None, None
            self._desk.game_changed()
            self._play.game_changed()

    def _game_changed(self) -> None:
        waiting, self._stale = self._stale, True
        if waiting or self._acting:
            return
        try:
            # Once the cell has finished, so that a run of orders is drawn once.
            asyncio.get_running_loop().call_soon(self._redraw_if_stale)
        except RuntimeError:
            self._redraw_if_stale()

    def _redraw_if_stale(self) -> None:
        if self._stale:
            self._perform(lambda: None)

    def _show_verdict(self, verdict: Verdict, chosen: int = 0) -> None:
        self._catch_up()
        self._verdict, self._chosen, self._story = verdict, chosen, None

    def _start_again(self) -> None:
        self._examiner.take_back(self.game)
        self._show_story(None)
        self._chosen, self._focus = 0, None

    def _show_story(self, story: Story | None) -> None:
        self._catch_up()
        self._story, self._verdict = story, None
        if story:
            story.number = 0

    # Drawing

    def _sight(self) -> Sight:
        self._catch_up()
        resume = partial(self._show_story, None)
        if self._story is self._introduction:
            return self._introduction.sight(primary("Your turn", resume))
        if self._story is self._solution:
            heading = tag(
                ".heading", tag("span", "A solution"), icon_button("Close the solution", "close", resume)
            )
            return self._solution.sight(primary("Try it yourself", resume), tag(".task", heading))
        return self._choices() if self._task.choices else self._orders()

    def _brief(self) -> Html:
        hints = (prose(text, "tip") for text in self._task.hint[: self._hints_shown])
        return tag(".task", prose(self._task.task), hints)

    def _aids(self, *others: Html) -> Html:
        shown, hints = self._hints_shown, len(self._task.hint)
        more = partial(setattr, self, "_hints_shown", (shown + 1) % (hints + 1))
        face = "Hint" if not shown else "Next hint" if shown < hints else "Hide hint"
        solution = partial(self._show_story, self._solution)
        return tag(
            ".aids",
            button("Hint", more, face, look="chip") if hints else None,
            button("Solution", solution, look="chip") if self._task.solution else None,
            others,
        )

    def _orders(self) -> Sight:
        game, play = self.game, self._play
        begun = game.moment > self._examiner.first_moment
        aids = self._aids(
            button("Undo", game.undo if begun else None, look="chip"),
            button("Start again", self._start_again if begun else None, look="chip"),
        )
        check = (primary if begun and not any(play.marks()) else button)("Check", self._check)
        footer = join(tag(".orders", play.footer()), tag(".judging", aids, check))
        focus, verdict = self._examiner.focus, self._verdict_card()
        return Sight(
            game,
            game.scene,
            focus,
            play.marks(),
            play.body(),
            footer,
            play.page_key(),
            self._brief(),
            verdict,
        )

    def _check(self) -> None:
        self._show_verdict(self._examiner.judge(self.game))

    def _pick(self, number: int) -> None:
        self._show_verdict(self._examiner.judge_choice(number), number)

    def _choices(self) -> Sight:
        chosen = self._chosen if self._verdict is not None else 0
        game = self._examiner.outcome_of_choice(chosen) if chosen else self.game
        cards = [
            toggle(
                f"Choice {n}",
                n == chosen,
                partial(self._pick, n),
                tag("span.letter", n),
                tag("span.grow", choice.text),
                look="card.choice",
            )
            for n, choice in enumerate(self._task.choices, 1)
        ]
        body, footer = join(cards, self._verdict_card()), self._aids()
        return Sight(game, game.scene, self._examiner.focus, Marks(), body, footer, "choices", self._brief())

    def _verdict_card(self) -> Html:
        if (verdict := self._verdict) is None:
            return Html()
        right, wrong = ("Right", "Not this one") if self._task.choices else ("Solved", "Not yet")
        lines = (
            tag(
                ".finding.met" if each.met else ".finding",
                tag("span.tick", "✓" if each.met else "✗"),
                tag(
                    ".grow", prose(each.text, "said"), rule_card(self.game, each.rule) if each.rule else None
                ),
            )
            for each in sorted(verdict.findings, key=lambda each: each.met)
        )
        return tag(
            ".verdict.solved" if verdict else ".verdict",
            tag("b", right if verdict else wrong),
            lines,
            prose(verdict.remark, "said"),
            prose(self._task.moral, "moral") if verdict else None,
            role="status",
        )

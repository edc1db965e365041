"""The open question, and the forms that answer it."""

from functools import partial

from sandbox.model.questions import Question
from sandbox.ui.controls import button, primary
from sandbox.ui.desk import Desk, Marks, Panel
from sandbox.ui.forms.answers import ANSWER_FORMS
from sandbox.ui.forms.battle import BattleForm, odds_bar
from sandbox.ui.forms.form import Form
from sandbox.ui.forms.orders import order_forms
from sandbox.ui.markup import Html, join, tag
from sandbox.ui.pieces import emblem, event_line, hint, problem_list, rule_note, section, telling, words

_LATEST_SHOWN = 8


class PlayPanel(Panel):
    title = "Play"

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.game_changed()

    def game_changed(self) -> None:
        self.question = question = self.game.pending
        battle = self.game.battle
        self.battle = BattleForm(self.desk, question, battle) if question and battle else None
        self.forms: list[Form] = []
        self._outlook: Html | None = None
        if question and question.form == "orders":
            self.forms = order_forms(self.desk, question)
        elif question:
            self.forms = [ANSWER_FORMS[question.form](self.desk, question)]

    def _asking(self, question: Question) -> Html:
        rule = rule_note(self.game, question.rule)
        asked = tag("small", f"{question.power} decides") if question.power != self.game.power else None
        return tag(
            ".prompt", emblem(self.game, question.power, 20), tag(".grow", asked, question.prompt), title=rule
        )

    def _latest(self) -> Html:
        events = telling(self.game.latest)
        lines = [event_line(self.game, event) for event in events[-_LATEST_SHOWN:]]
        earlier = (
            tag("span", f"{len(events) - len(lines)} more in the log") if len(events) > len(lines) else None
        )
        return section("Just now", lines, aside=earlier) if lines else Html()

    def body(self) -> Html:
        game, question, battle = self.game, self.question, self.battle
        if question is None:
            banner = tag(".victory", tag("b", f"{game.winner} won"), hint(repr(game.result)))
            return join(banner, hint("Step back on the timeline to try another line."), self._latest())
        forms = join(form.body() for form in self.forms)
        if battle and battle.assuming:
            return join(battle.body(), battle.assumptions())
        if battle:
            asking = None if question.kind == "continue" else self._asking(question)
            # A form needs the room under the question more than the board does.
            parts = (asking, forms, battle.body()) if forms else (battle.body(), asking)
            return join(parts, battle.story())
        latest = self._latest()
        rolled = any(event.kind == "roll" for event in game.latest[-3 * _LATEST_SHOWN :])
        busy = bool(self.marks().selected) and question.form == "orders"
        if rolled and not busy and (game.latest[0].mover, game.latest[0].round) == (game.power, game.round):
            return join(latest, self._asking(question), forms, self._battles())
        return join(self._asking(question), forms, self._battles(), latest)

    def _battles(self) -> Html:
        """Worked out once for each position, since odds take a while."""
        if self._outlook is None:
            game, ordering = self.game, self.question is not None and self.question.form == "orders"
            battles = [
                tag(".fixture", tag("b", label), odds_bar(game, label) if label in game.spaces else None)
                for label in game.battles
            ]
            self._outlook = join(
                problem_list("To put right", game.problems if ordering else ()),
                section("Battles to come", battles) if battles else None,
            )
        return self._outlook

    def footer(self) -> Html:
        question, desk = self.question, self.desk
        if question is None:
            return Html()
        if self.battle and self.battle.assuming:
            return self.battle.footer()
        if desk.bot_to_move:
            return primary("Let the bot play", desk.run_bots, f"Let the bot play {question.power}")
        own = join(self.battle.footer() if self.battle else None, (form.footer() for form in self.forms))
        if question.form != "orders" or own.actions:
            return own
        end = partial(desk.order, partial(self.game.end_phase, pause=True))
        name = f"End {words(self.game.phase).lower()}"
        if question.limits.get("units"):
            return join(own, button(name, end, "Place the rest for me"))
        return join(own, primary(name, end))

    def page_key(self) -> object:
        return self.game.moment, self.marks().selected

    def marks(self) -> Marks:
        return next((marks for form in self.forms if any(marks := form.marks())), Marks())

    def clicked(self, space: str) -> None:
        for form in self.forms:
            form.clicked(space)

"""The open question, and the forms that answer it."""

from collections.abc import Iterable
from functools import partial

from sandbox.model.errors import BadInput
from sandbox.model.events import Event
from sandbox.model.questions import Question
from sandbox.rules.wording import percent
from sandbox.ui.controls import button, primary, segments
from sandbox.ui.desk import Desk, Marks, Panel
from sandbox.ui.forms.battle import BattleForm
from sandbox.ui.forms.form import Form
from sandbox.ui.forms.orders import answer_form, order_forms
from sandbox.ui.gauges import LIVE_RUNS, odds_bar
from sandbox.ui.markup import Html, join, tag
from sandbox.ui.pieces import emblem, event_line, gist, hint, problem_list, rule_note, section, words

_LATEST_SHOWN = 8
_SHORT_PROMPT = 64


class PlayPanel(Panel):
    title = "Play"

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.forms: dict[str, Form] = {}
        self.tab = ""
        self._phase: object = None
        self.game_changed()

    def game_changed(self) -> None:
        self.question = question = self.game.pending
        battle = self.game.battle
        self.battle = BattleForm(self.desk, question, battle) if question and battle else None
        phase = self.game.round, self.game.power, self.game.phase
        kept = phase == self._phase and self.form is not None and self.form.stays_open
        earlier = self.forms if phase == self._phase else {}
        self.forms, self._phase = {}, phase
        self._outlook: Html | None = None
        if question and question.form == "orders":
            self.forms = order_forms(self.desk, question)
            for title in self.forms.keys() & earlier.keys():
                self.forms[title].take_over(earlier[title])
        elif question:
            self.forms = {question.form: answer_form(self.desk, question)}
        if not (kept and self.tab in self.forms):
            self.tab = next(iter(self.forms), "")

    @property
    def form(self) -> Form | None:
        """The one on show, which also takes the clicks on the map."""
        return self.forms.get(self.tab)

    def _open(self, tab: str) -> None:
        self.tab = tab
        self.forms[tab].opened()

    @property
    def _ours(self) -> bool:
        """Whether the open question is for the person whose view is shown."""
        return self.question is not None and not self.desk.bot_to_move and self.desk.sees(self.question.power)

    def _asking(self, question: Question) -> Html:
        rule = rule_note(self.game, question.rule)
        asked = tag("small", f"{question.power} decides") if question.power != self.game.power else None
        return tag(
            ".prompt.long" if len(question.prompt) > _SHORT_PROMPT else ".prompt",
            emblem(self.game, question.power, 20),
            tag(".grow", asked, question.prompt),
            title=rule,
        )

    def _latest(self, events: Iterable[Event], title: str = "Just now") -> Html:
        told = gist(events)
        lines = [event_line(self.game, event) for event in told[-_LATEST_SHOWN:]]
        earlier = tag("span", f"{len(told) - len(lines)} more in the log") if len(told) > len(lines) else None
        return section(title, lines, aside=earlier) if lines else Html()

    def body(self) -> Html:
        game, question, battle, events = (
            self.game,
            self.question,
            self.battle,
            self.desk.seen(self.game.latest),
        )
        if question is None:
            banner = tag(".victory", tag("b", f"{game.winner} won"), hint(repr(game.result)))
            return join(banner, hint("Step back on the timeline to try another line."), self._latest(events))
        if game.outdated:
            advice = "An older version saved this moment. Play can resume from the start of its phase."
            return join(tag(".notice.warning", advice), self._latest(events))
        if not self._ours:
            bot = self.desk.bots.get(question.power)
            waiting = f"{question.power} is {f'played by the bot {bot}' if bot else 'deciding'}."
            prompt = tag(".prompt", emblem(game, question.power, 20), tag(".grow", waiting))
            return join(battle.body() if battle else None, prompt, self._latest(events))
        if battle and battle.assuming:
            return join(battle.body(), battle.assumptions())
        tabs = segments("Orders", list(self.forms), self.tab, self._open)
        forms = join(tabs if len(self.forms) > 1 else None, self.form.body() if self.form else None)
        if battle:
            elsewhere = self._latest(event for event in events if event not in battle.events)
            asking = None if question.kind == "continue" else self._asking(question)
            return join(battle.body(), asking, forms, battle.story(), elsewhere, battle.others())
        own = [event for event in events if (event.round, event.mover) == (game.round, game.power)]
        rolled = any(event.kind in ("roll", "battle_end") for event in own)
        # The mover's own dice come first, until they turn to something else.
        if rolled and question.form != "dice" and not self.marks().selected:
            earlier = self._latest(events[: events.index(own[0])], "Before that")
            return join(self._asking(question), self._latest(own), forms, self._battles(), earlier)
        return join(self._asking(question), forms, self._battles(), self._latest(events))

    def _battles(self) -> Html:
        """Worked out once for each position, since odds take a while."""
        if self._outlook is None:
            game, ordering = self.game, self.question is not None and self.question.form == "orders"
            problems = problem_list("To put right", game.problems if ordering else ())
            self._outlook = join(problems, self._battles_to_come() if game.battles else None)
        return self._outlook

    def _battles_to_come(self) -> Html:
        try:
            outlook = self.game.outlook(runs=LIVE_RUNS)
        except BadInput:
            outlook = None
        odds = outlook.battles if outlook else {}
        battles = (
            tag(".fixture", tag("b", label), odds_bar(odds[label]) if label in odds else None)
            for label in self.game.battles
        )
        together = outlook and outlook.exact and len(outlook.goals) > 1
        aside = tag("span", f"all succeed: {percent(outlook.all_succeed)}") if outlook and together else None
        return section("Battles to come", battles, aside=aside)

    def footer(self) -> Html:
        question, desk = self.question, self.desk
        if question is None:
            return Html()
        if self.game.outdated:
            return primary("Resume play", self.game.resume)
        if desk.bot_to_move:
            take_over = button(f"Take over {question.power}", partial(desk.bots.pop, question.power))
            return join(take_over, primary("Let the bot play", desk.run_bots))
        if not self._ours:
            return primary(f"See as {question.power}", partial(setattr, desk, "viewer", question.power))
        if self.battle and self.battle.assuming:
            return self.battle.footer()
        # What is picked but not yet confirmed on another tab must not be lost by ending the phase.
        feet = [form.footer() for form in (self.form, *self.forms.values()) if form]
        foot = next((each for each in feet if each.actions), feet[0] if feet else None)
        own = join(self.battle.footer() if self.battle else None, foot)
        if question.form != "orders" or own.actions:
            return own
        end = partial(desk.order, partial(self.game.end_phase, pause=True))
        name = f"End {words(self.game.phase).lower()}"
        if question.limits.get("units"):
            return join(own, button(name, end, "Place the rest for me"))
        reminders = [
            button(f"Reminder: {tab}", partial(self._open, tab), text, look="reminder")
            for tab, form in self.forms.items()
            if (text := form.reminder())
        ]
        return join(own, reminders, (button if any(self.marks()) else primary)(name, end))

    def page_key(self) -> object:
        return self.game.moment, self.tab, self.marks().selected

    def marks(self) -> Marks:
        return self.form.marks() if self.form and self._ours else Marks()

    def clicked(self, space: str) -> None:
        if self.form and self._ours:
            self.form.clicked(space)

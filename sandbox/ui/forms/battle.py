"""The battle board, with the short cuts: fighting to the end, and assuming a result."""

from collections import Counter
from collections.abc import Iterable
from functools import partial
from itertools import groupby
from operator import attrgetter

from sandbox.game.game import Game
from sandbox.game.queries import BattleView, Fighters
from sandbox.model.errors import SandboxError
from sandbox.model.events import Event, by_battle
from sandbox.model.questions import Question
from sandbox.ui.controls import button, primary, stepper, toggle
from sandbox.ui.desk import Desk
from sandbox.ui.forms.form import Form
from sandbox.ui.gauges import LIVE_RUNS, odds_bar
from sandbox.ui.markup import Html, join, tag
from sandbox.ui.pieces import event_line, gist, hint, section, unit_icon, words

_LUCK = {"Bad day": 10, "Middling": 50, "Good day": 90}
_TITLES = {
    "land": "Battle for",
    "sea": "Battle for",
    "atomic": "Atomic blast in",
    "commando": "Commando raid on",
    "coup": "Coup in",
}
_SIDES = ("Attackers", "Defenders")


def _live_odds(game: Game, space: str) -> Html:
    """Nothing for a raid, or where the battle is over."""
    try:
        odds = game.odds(space, runs=LIVE_RUNS)
    except SandboxError:
        return Html()
    return odds_bar(odds) if odds.kind in ("land", "sea") else Html()


def _events_of(battle: BattleView, events: Iterable[Event]) -> list[Event]:
    """What has happened in it since it opened. Those of other battles may lie between."""
    own: list[Event] = []
    ours = None
    for number, event in by_battle(events):
        if event.space == battle.space and event.kind in ("battle", "battle_end"):
            own, ours = [], number if event.kind == "battle" else None
        if ours and number == ours:
            own.append(event)
    return own


def _without_roles(groups: Iterable[Fighters]) -> list[Fighters]:
    numbers = Counter[tuple[str, str]]()
    for group in groups:
        numbers[group.power, group.unit] += group.number
    return [Fighters(power, unit, number, 0, 0) for (power, unit), number in numbers.items()]


class BattleForm(Form):
    def __init__(self, desk: Desk, question: Question, battle: BattleView) -> None:
        super().__init__(desk, question)
        self.battle = battle
        self.assuming = False
        self.events = _events_of(battle, desk.seen(self.game.turn_log))
        between_rounds = question.kind in ("continue", "retreat", "defender_retreat")
        self.odds = _live_odds(self.game, battle.space) if between_rounds else Html()
        self.forces = dict(zip(_SIDES, (battle.attackers, battle.defenders), strict=True))
        self.survivors: dict[str, dict[str, int]] = {side: {} for side in _SIDES}

    def _unit(self, side: str, group: Fighters) -> Html:
        if self.assuming:
            left, label = self.survivors[side], f"{group.unit} [{group.power}]"
            count = stepper(
                f"surviving {label}", left.get(label, 0), group.number, partial(left.__setitem__, label)
            )
        else:
            states = (("hit", group.hit), ("damaged", group.damaged))
            remark = ", ".join(f"{number} {state}" for state, number in states if number)
            count = join(tag("b", group.number), tag("small.alarm", remark) if remark else None)
        name = f"{group.power}: {self.game.unit_types()[group.unit].name}"
        return tag(".fighters", unit_icon(self.game, group.power, group.unit), count, title=name)

    def _force(self, side: str) -> Html:
        """A line for each part that units play. Survivors are counted whatever their parts."""
        groups = _without_roles(self.forces[side]) if self.assuming else self.forces[side]
        parts = (
            tag(
                ".ranks.part" if role else ".ranks",
                [self._unit(side, group) for group in alike],
                tag("span.role", role) if role else None,
            )
            for role, alike in groupby(groups, attrgetter("role"))
        )
        return tag(".force", tag(".heading", side), parts)

    def body(self) -> Html:
        battle = self.battle
        sides = (self._force(side) for side, groups in self.forces.items() if groups)
        title = f"{_TITLES.get(battle.kind) or f'{words(battle.kind)} on'} {battle.space}"
        progress = tag("span.muted", f"Round {battle.round}") if battle.round else None
        return tag(".battle", tag(".row", tag("b.grow", title), progress), tag(".forces", sides), self.odds)

    def story(self) -> Html:
        """The battle's dice and losses, the latest round first."""
        rounds: list[tuple[str, list[Html]]] = []
        for event in self.events:
            if event.kind == "battle":
                rounds = [("Opening", [])]
            elif rounds and event.kind == "battle_round":
                rounds.append((f"Round {event.data['combat_round']}", []))
            elif rounds and gist([event]):
                rounds[-1][1].append(event_line(self.game, event))
        return join(section(title, lines) for title, lines in reversed(rounds) if lines)

    def _outline(self, battle: BattleView) -> Html:
        attackers, defenders = (
            [
                tag(".fighters", unit_icon(self.game, group.power, group.unit), group.number)
                for group in _without_roles(groups)
            ]
            for groups in (battle.attackers, battle.defenders)
        )
        title = tag(".row", tag("b.grow", battle.space), tag("span.muted", f"After round {battle.round}"))
        return tag(
            ".fixture", title, tag(".ranks.outline", attackers, tag("span.muted", "against"), defenders)
        )

    def others(self) -> Html:
        """The battles that advance together with this one."""
        outlines = [self._outline(battle) for battle in self.game.other_battles]
        return section("Also being fought", outlines) if outlines else Html()

    def assumptions(self) -> Html:
        resolve = partial(self.game.resolve, self.battle.space)
        lucks = (
            button(title, partial(self.desk.order, partial(resolve, percentile=n)), title=f"Percentile {n}")
            for title, n in _LUCK.items()
        )
        return join(
            hint("Set the survivors above. If both sides have some, the attacker retreats."),
            section("Or go by the attacker's luck", tag(".pair", lucks)),
        )

    def footer(self) -> Html:
        assume = partial(self.setter("assuming"), not self.assuming)
        if self.assuming:
            attackers, defenders = self.survivors.values()
            resolve = partial(self.game.resolve, self.battle.space, attackers, defenders=defenders)
            return join(
                button("Roll after all", assume), primary("Assume this", partial(self.desk.order, resolve))
            )
        assumable = self.desk.may_assume and self.battle.defenders and self.battle.kind in ("land", "sea")
        return tag(
            ".pair",
            button("Fight to the end", partial(self.desk.order, self.game.fight)),
            toggle("Assume a result", False, assume, look="button") if assumable else None,
        )

"""A scenario's steps as the pages of a lesson."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from msgspec.structs import replace

from sandbox.draw.scene import Scene
from sandbox.formats.scenario import Scenario
from sandbox.game.game import Game
from sandbox.game.pictures import arrows_of
from sandbox.game.scenarios import Board, Played, known_spaces, opening, play_steps
from sandbox.model.errors import IllegalOrder, SandboxError
from sandbox.model.events import Event

_UNTOLD = frozenset({"note", "start", "phase", "turn", "turn_end", "round_end"})
_TOLD_ANYWAY = ("casualties", "continue", "battle")


class Change(NamedTuple):
    power: str
    figure: str
    before: int
    after: int


@dataclass
class Page:
    """A step with a note or a refusal, and the plain steps that follow it."""

    game: Game
    """As it stands at the end of the page."""
    note: str = ""
    events: list[Event] = field(default_factory=list)
    chosen_rules: tuple[str, ...] = ()
    focus: tuple[str, ...] = ()
    refusal: IllegalOrder | None = None
    refused_spaces: tuple[str, ...] = ()
    """The spaces that the refused order names, in its own order."""
    standings_before: dict[str, dict[str, int]] = field(default_factory=dict)

    @property
    def changes(self) -> list[Change]:
        return [
            Change(power, figure, before, now)
            for power, own in self.game.standings.items()
            for figure, now in own.items()
            if figure != "unit_value"
            and (before := self.standings_before.get(power, {}).get(figure, now)) != now
        ]

    @property
    def rules(self) -> list[str]:
        """The teacher's choice, or else the rules of what happened."""
        cited = [self.refusal.rule] if self.refusal else []
        own = self.chosen_rules or [event.rule for event in sorted(self.events, key=_is_routine)]
        return [rule for rule in dict.fromkeys([*cited, *own]) if self.game.rule_summary(rule)]

    @property
    def when(self) -> tuple[int, str, str]:
        """The round, mover and phase that the page is about. Its game may have run on into the next."""
        for event in () if self.game.result else self.events:
            if event.kind not in ("decision", "passed") and event.mover in self.game.owners:
                return event.round, event.mover, event.phase
        return self.game.round, self.game.power, self.game.phase

    @property
    def scene(self) -> Scene:
        """With this page's own arrows if it has any, and otherwise the turn's."""
        scene = self.game.scene
        return replace(scene, arrows=arrows_of(self.events) or scene.arrows)

    @property
    def action(self) -> tuple[str, ...]:
        routes = (event.data.get("route") or [event.space] for event in self.events)
        named = (*self.refused_spaces, *(space for route in routes for space in route))
        return tuple(space for space in dict.fromkeys(named) if space in self.game.spaces)


def _is_routine(event: Event) -> bool:
    return event.kind in ("battle", "battle_round", "battle_end")


def detached(game: Game) -> Game:
    """A game of its own at this position, without the moves that came later."""
    own = game.copy()
    own._line.tip = own._node
    return own


def lesson_pages(scenario: Scenario, where: str, board: Board = None) -> list[Page]:
    """The first shows the position before any step."""
    game = opening(scenario, where, board)
    steps = play_steps(game, scenario.steps, where, exact_dice=scenario.exact_dice)
    return pages_of(game, steps, known_spaces(game, scenario.focus), set_up=scenario.kind != "position")


def pages_of(game: Game, steps: Iterable[Played], home: Sequence[str], *, set_up: bool = False) -> list[Page]:
    """`steps` moves `game` on as it is read. `home` is where the map rests.

    With `set_up`, the steps before the first note only make the opening position.
    """
    pages, before, unseen = [Page(game.copy())], game.standings, False
    for step in steps:
        last, events = pages[-1], [*_decision(game, step), *filter(_is_told, step.log)]
        annotated = bool(step.note or step.refusal)
        if annotated and unseen:
            pages.pop()
        if set_up and len(pages) == 1 and not annotated:
            last.game = game.copy()
        elif annotated or (not unseen and (_ends(last, step) or (events and not last.note))):
            named = tuple(_spaces_in(game, step.arguments)) if step.refusal else ()
            pages.append(
                Page(game.copy(), step.note, events, step.rules, step.focus, step.refusal, named, before)
            )
            unseen = not annotated and _ends(last, step)
        else:
            last.game, last.focus = game.copy(), last.focus or step.focus
            last.events += events
            last.chosen_rules += step.rules
        before = game.standings
    if unseen and not pages[-1].events:
        pages.pop()
    _aim(pages, tuple(home))
    return pages


def _ends(page: Page, step: Played) -> bool:
    """Whether a step without a note sets the scene for the next page, and is no part of this one."""
    resets = step.order in ("undo", "play") or step.order.startswith("edit.")
    played = any(event.kind != "edit" and event.data.get("reason") != "edit" for event in page.events)
    return bool(page.refusal) or (resets and played)


def _is_told(event: Event) -> bool:
    """That the dice were given is the teacher's business: the reader sees them rolled."""
    return event.kind not in _UNTOLD and not (event.kind == "assumption" and not event.space)


def _decision(game: Game, step: Played) -> Iterator[Event]:
    """The log tells what came of an answer, but not that there was a choice."""
    asked = step.asked
    if step.order != "answer" or step.refusal or asked is None or asked.kind in _TOLD_ANYWAY:
        return
    if asked.form in ("choice", "pick"):
        answer = asked.default if step.arguments is None else step.arguments
        if isinstance(answer, list) and len(answer) == 1:
            answer = answer[0]
        if isinstance(answer, dict):
            answer = answer.get("choice", answer)
        if isinstance(answer, dict):
            answer = [f"{count} {label}" for label, count in answer.items()]
        said = ", ".join(map(str, answer)) if isinstance(answer, list) else str(answer)
        when = (game.round, 0, game.power, game.phase)
        data = {"answer": {"True": "yes", "False": "no"}.get(said, said or "none")}
        yield Event("decision", asked.prompt, *when, asked.power, asked.space, asked.rule, data)


def _spaces_in(game: Game, arguments: Any) -> Iterator[str]:
    if isinstance(arguments, dict | list):
        for each in arguments.values() if isinstance(arguments, dict) else arguments:
            yield from _spaces_in(game, each)
    elif isinstance(arguments, str):
        try:
            yield game._names.spaces.find(arguments)
        except SandboxError:
            return


def _aim(pages: Sequence[Page], home: tuple[str, ...]) -> None:
    """The map keeps still while the action stays near home, or within what it showed last."""
    game = pages[0].game
    near = {*home, *(beside for space in home for beside in game.neighbours(space))}
    shown = home or next((spaces for page in pages if (spaces := page.focus or page.action)), ())
    for page in pages:
        action = page.action
        if page.focus:
            shown = page.focus
        elif action and near.issuperset(action):
            shown = tuple(dict.fromkeys((*home, *action)))
        elif not set(shown).issuperset(action):
            shown = action
        page.focus = shown

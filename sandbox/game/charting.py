"""Charts of a game's lines, as plotly figures: `sb.charts.production(game)`."""

import sys
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cache, wraps
from textwrap import shorten
from typing import TYPE_CHECKING, Literal, NamedTuple, Protocol, cast

import plotly.graph_objects as go

from sandbox.draw.bars import stacked_bars
from sandbox.draw.chances import Bars, chance_chart
from sandbox.draw.charts import Course, Panel, chart
from sandbox.draw.morale_chart import morale_chart
from sandbox.draw.palette import THEMES, Theme
from sandbox.engine.history import Node
from sandbox.engine.state import State
from sandbox.formats.doubt import doubting
from sandbox.game.cursor import Cursor
from sandbox.game.morale_history import TRACK, Timeline, morale_panels
from sandbox.model.errors import BadInput
from sandbox.model.events import Event
from sandbox.model.position import Position
from sandbox.odds.display import is_battle, method_of
from sandbox.rules.accounts import standings
from sandbox.rules.victory import Goal, cities_for, city_goals, city_tiers, production_goals, team_of
from sandbox.rules.wording import listed
from sandbox.tables.definition import Record
from sandbox.tables.past import STOCKTAKING, account_of

if TYPE_CHECKING:
    from sandbox.odds.result import Odds

__all__ = [
    "CHARTS",
    "charts_of",
    "income",
    "income_sources",
    "luck",
    "morale",
    "odds",
    "production",
    "treasury",
    "unit_value",
    "victory",
    "victory_cities",
]

_SOURCES = {"income": "Territory", "objective": "Objectives", "convoy": "Convoy losses"}

Lines = str | Iterable[str] | None
By = Literal["side", "power"]


class _Point(NamedTuple):
    """Every power's figures at one moment of a line."""

    x: float
    label: str
    record: Record
    node: Node
    standings: Mapping[str, Mapping[str, int]]
    collected: Mapping[str, int]


_Measure = Callable[[_Point], Mapping[str, float]]


def _timeline(record: Record) -> Timeline:
    """How many rounds a line had played at a moment, given the share of that turn that was over."""
    powers = record.rules.movers
    # Older saves do not say where in its round a turn came, and had a fixed order.
    places = {e.turn: (e.round, e.data.get("place", powers.index(e.mover))) for _, e in record.events("turn")}

    def rounds_played(at: Event | Position, share_of_turn: float) -> float:
        number, place = places.get(at.turn, (0, 0))
        return (
            at.round - 1 + (place + share_of_turn) / len(powers)
            if 0 < number == at.round
            else max(at.round - 1, 0)
        )

    return rounds_played


def _points(record: Record) -> Iterator[_Point]:
    """The start, the end of each turn, and the line's last moment if anything has changed since."""
    rounds_played, events = _timeline(record), record.events("money", "turn", *STOCKTAKING)
    start = next((rounds_played(event, 0) for _, event in events if event.kind == "turn"), 0)
    collected: dict[str, int] = {}
    this_turn, figures = 0, None
    for node, event in events:
        if event.kind == "money" and event.power == event.mover and account_of(event) == "income":
            this_turn += event.data["amount"]
        elif event.kind == "start":
            figures = event.data["standings"]
            collected = {power: figures[power]["production"] for power in figures}
            yield _Point(start, "At the start", record, node, figures, collected)
        elif event.kind == "turn_end":
            figures = event.data["standings"]
            collected, this_turn = collected | {event.mover: this_turn}, 0
            label = f"Round {event.round}, after the turn of {event.mover}"
            yield _Point(rounds_played(event, 1), label, record, node, figures, collected)
    if (latest := standings(record.state)) != figures:
        at = record.state.position
        label = f"Round {at.round}, during the turn of {at.power}" if at.round else "Before round 1"
        yield _Point(rounds_played(at, 0.5), label, record, record.last, latest, collected)


def _chosen_lines(game: Cursor, lines: Lines) -> list[str]:
    if lines is None:
        return game.lines
    names = [lines] if isinstance(lines, str) or not isinstance(lines, Iterable) else list(lines)
    if not names:
        raise BadInput(f"Name at least one line to chart. There are: {', '.join(game.lines)}.")
    return list(dict.fromkeys(game._line_named(name).name for name in names))


def _records(game: Cursor, lines: Lines) -> tuple[list[Record], float | None]:
    """The lines to chart, and where to mark the cursor if it is looking back."""
    rules, names = _game(game)._rules, _chosen_lines(game, lines)
    # What was undone is left out, but a cursor that only looks back is marked on its whole line.
    ends = {name: game._line_named(name).tip for name in names}
    if game.line in ends and game._undone is ends[game.line]:
        ends[game.line] = game._node
    looking_back = ends.get(game.line, game._node) is not game._node
    records = {name: Record(rules, name, end) for name, end in ends.items()}
    return list(records.values()), _timeline(records[game.line])(
        game._position, 0.5
    ) if looking_back else None


def _check_look(by: By, theme: Theme) -> None:
    if by not in ("side", "power"):
        raise BadInput(f"A chart is by 'side' or by 'power', not by {by!r}.")
    if theme not in THEMES:
        raise BadInput(f"The theme is 'light' or 'dark', not {theme!r}.")


def _groups(game: Cursor, by: By) -> dict[str, list[str]]:
    """The powers under each name in the legend."""
    groups: dict[str, list[str]] = {}
    for power in game._rules.powers:
        groups.setdefault(team_of(game._state(), power) if by == "side" else power, []).append(power)
    return groups


def _figure(
    game: Cursor,
    lines: Lines,
    by: By,
    theme: Theme,
    title: str,
    subtitle: str,
    measures: Sequence[tuple[str, _Measure, Mapping[int, str]]],
) -> go.Figure:
    _check_look(by, theme)
    records, cursor = _records(game, lines)
    rules, names = game._rules, [record.name for record in records]
    groups = _groups(game, by)
    points = {record.name: list(_points(record)) for record in records}

    def course(name: str, measure: _Measure) -> Course:
        measured = [measure(point) for point in points[name]]
        values = {g: [sum(each[p] for p in powers) for each in measured] for g, powers in groups.items()}
        x, labels = [point.x for point in points[name]], [point.label for point in points[name]]
        return Course(name, names.index(name), x, labels, values)

    panels = [
        Panel(head, [course(name, measure) for name in names], goals) for head, measure, goals in measures
    ]
    colours = {group: rules.owners[powers[0]].color for group, powers in groups.items()}
    return chart(title, subtitle, panels, colours, theme, cursor)


def _game(game: Cursor) -> Cursor:
    if not isinstance(game, Cursor):
        raise BadInput(f"A chart needs a game, not {type(game).__name__}.")
    return game


def _chart(draw: Callable[..., go.Figure]) -> "_Chart":
    guarded = doubting(draw, lambda game: _game(game)._rules)
    return cast("_Chart", wraps(draw)(lambda game, *args, **kwargs: guarded(game, *args, **kwargs)))


def _standing(name: str) -> _Measure:
    return lambda point: {power: figures[name] for power, figures in point.standings.items()}


@_chart
def production(game: Cursor, lines: Lines = None, by: By = "side", theme: Theme = "light") -> go.Figure:
    """The value of the territories held."""
    measures = [("", _standing("production"), dict[int, str]())]
    return _figure(game, lines, by, theme, "Production", "Value of the territories held, in IPCs", measures)


@_chart
def income(game: Cursor, lines: Lines = None, by: By = "side", theme: Theme = "light") -> go.Figure:
    """What each power collected on its latest turn. Before its first, its opening production."""
    measures = [("", lambda point: point.collected, dict[int, str]())]
    return _figure(game, lines, by, theme, "Income", "IPCs collected on each power's latest turn", measures)


@_chart
def income_sources(game: Cursor, lines: Lines = None, by: By = "power", theme: Theme = "light") -> go.Figure:
    """Each round's income, split into territory, objectives, convoy losses and whatever else there is."""
    _check_look(by, theme)
    records, groups = {record.name: record for record in _records(game, lines)[0]}, _groups(game, by)
    group_of = {power: group for group, powers in groups.items() for power in powers}
    panels: dict[str, dict[str, dict[str, Counter[int]]]] = {
        g: {name: {} for name in records} for g in groups
    }
    sources = list(_SOURCES.values())[: len(_SOURCES) if game._rules.has_step("objectives.pay") else 1]
    for name, record in records.items():
        for _, event in record.events("money"):
            if event.power == event.mover and account_of(event) == "income":
                reason = event.data["reason"]
                source = _SOURCES.get(reason, reason.replace("_", " ").capitalize())
                sources += [] if source in sources else [source]
                panels[group_of[event.power]][name].setdefault(source, Counter())[event.round] += event.data[
                    "amount"
                ]
    return stacked_bars("Income by source", "IPCs collected in each round", panels, sources, theme)


@_chart
def treasury(game: Cursor, lines: Lines = None, by: By = "side", theme: Theme = "light") -> go.Figure:
    """Cash in hand."""
    measures = [("", _standing("treasury"), dict[int, str]())]
    return _figure(game, lines, by, theme, "Treasury", "Cash in hand, in IPCs", measures)


@_chart
def unit_value(game: Cursor, lines: Lines = None, by: By = "side", theme: Theme = "light") -> go.Figure:
    """The list price of everything on the board."""
    measures = [("", _standing("unit_value"), dict[int, str]())]
    return _figure(game, lines, by, theme, "Unit value", "Price of the units on the board, in IPCs", measures)


@_chart
def luck(game: Cursor, lines: Lines = None, by: By = "side", theme: Theme = "light") -> go.Figure:
    """The running sum of what battles gave beyond their odds: see `game.luck`."""
    from sandbox.tactics.luck import USUAL, fortunes

    rules = _game(game)._rules
    fought = cache(lambda last: list(fortunes(rules, last.path(), USUAL)))

    def so_far(point: _Point) -> dict[str, float]:
        sums: dict[str, float] = defaultdict(float)
        for battle in fought(point.record.last):
            if battle.depth <= point.node.depth:
                sums[battle.opening.power] += battle.luck
                sums[battle.defender] -= battle.luck
        return {power: round(sums[power]) for power in rules.powers}

    subtitle = "IPCs of units destroyed less units lost, beyond what the odds promised"
    return _figure(game, lines, by, theme, "Luck", subtitle, [("", so_far, {})])


@_chart
def victory_cities(game: Cursor, lines: Lines = None, by: By = "side", theme: Theme = "light") -> go.Figure:
    """Victory cities held, against the number that wins. A region with its own goal gets its own panel."""
    state = _game(game)._state()
    tiers, panels = city_tiers(state), dict[tuple[str, str], list[Goal]]()
    for tier in tiers:
        panels.setdefault((tier.region, tier.without), []).append(tier)
    measures = [
        (
            region.replace("_", " ").capitalize() or ("Standard cities" if without else "Whole board"),
            _cities_in(state, goals[0]) if region or without else _standing("victory_cities"),
            _thresholds(goals, city_goals(state)),
        )
        for (region, without), goals in (panels or {("", ""): []}).items()
    ]
    subtitle = "Cities held, and the number that wins" if tiers else "Cities held and still standing"
    return _figure(game, lines, by, theme, "Victory cities", subtitle, measures)


@_chart
def victory(game: Cursor, lines: Lines = None, by: By = "side", theme: Theme = "light") -> go.Figure:
    """The race to win: production against its thresholds where that wins the game, or else victory cities."""
    if not (goals := production_goals(_game(game)._state())):
        return victory_cities(game, lines, by, theme)
    measures = [("", _standing("production"), _thresholds(goals, goals) if by == "side" else {})]
    return _figure(
        game, lines, by, theme, "Victory", "Combined production, and the figure that wins", measures
    )


def _cities_in(state: State, goal: Goal) -> _Measure:
    cities = cities_for(state, goal)

    def held(point: _Point) -> dict[str, int]:
        owner = point.node.position().owner
        return {power: sum(owner[city] == power for city in cities) for power in state.rules.powers}

    return held


def _thresholds(tiers: Sequence[Goal], winning: Sequence[Goal]) -> dict[int, str]:
    captions = {}
    for tier in tiers:
        winners = listed(
            [each.side for each in tiers if each.needed == tier.needed and each in winning], "or"
        )
        caption = f"{winners} win with {tier.needed}" if winners else str(tier.needed)
        alone = not winners and sum(each.needed == tier.needed for each in tiers) == 1
        title = f"{tier.title}, {tier.side} only" if alone else tier.title
        captions[tier.needed] = f"{title}: {caption}" if title else caption
    return captions


@_chart
def morale(game: Cursor, lines: Lines = None, by: By = "side", theme: Theme = "light") -> go.Figure:
    """Morale against the levels that bring a ceasefire or secession. Hovering gives each change's causes."""
    _check_look(by, theme)
    if "Morale" not in charts_of(game):
        raise BadInput(f"{game._rules.settings.title} has no morale.")
    records, cursor = _records(game, lines)
    panels = morale_panels(records, _timeline)
    colours = {panel.title: game._rules.owners[panel.title].color for panel in panels}
    return morale_chart(panels, colours, TRACK, theme, cursor)


def odds(battle: "Odds", theme: Theme = "light") -> go.Figure:
    """The chance of each swing and of each number of survivors, or of damage, from a battle's odds."""
    from sandbox.odds.result import Odds

    if not isinstance(battle, Odds):
        raise BadInput(f"This chart takes the result of battle_odds or game.odds, not {battle!r}.")
    panels = [Bars("Swing", "IPCs in the attacker's favour", battle.swing_chances)]
    if is_battle(battle):
        panels.append(Bars("Units the winner has left", "Below 0, the defender's", battle.margin_chances))
    if battle.damage:
        panels.append(Bars("Damage", "Points of damage", battle.damage_chances))
    subtitle = shorten(f"{method_of(battle).capitalize()}: {battle.title}", 130, placeholder="…")
    return chance_chart("How it may end", subtitle, panels, theme)


class _Chart(Protocol):
    def __call__(
        self, game: Cursor, lines: Lines = None, by: By = "side", theme: Theme = "light"
    ) -> go.Figure: ...


CHARTS: dict[str, _Chart] = {
    "Production": production,
    "Income": income,
    "Income by source": income_sources,
    "Treasury": treasury,
    "Unit value": unit_value,
    "Victory cities": victory_cities,
    "Luck": luck,
}


def charts_of(game: Cursor) -> dict[str, _Chart]:
    """`CHARTS`, and those that only this game's variant has, less what it has no use for."""
    found = CHARTS | ({"Morale": morale} if _game(game)._rules.has_step("morale.survey") else {})
    if production_goals(game._state()):
        found["Victory"] = victory
    if not any(space.victory_city for space in game._rules.data.spaces):
        del found["Victory cities"]
    return found


charts = sys.modules[__name__]
"""This module, as `sb.charts`."""

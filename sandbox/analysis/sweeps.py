"""One line for each combination of bids, options, prices and bots."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import product
from math import prod
from pathlib import Path
from typing import Any, NamedTuple

from msgspec.structs import replace

from sandbox.analysis.experiment import before_any_dice
from sandbox.analysis.players import bot_text
from sandbox.analysis.starts import Arm, Level
from sandbox.catalog import assemble, variant_data
from sandbox.engine.history import History, Line
from sandbox.engine.ruleset import Ruleset
from sandbox.engine.runner import run
from sandbox.engine.state import State
from sandbox.formats.names import Names
from sandbox.formats.notation import whole_number
from sandbox.formats.options import chosen_options, overridden
from sandbox.game.game import BotLike, Game, new_game, started
from sandbox.house import defining
from sandbox.model.errors import BadInput
from sandbox.model.position import Position
from sandbox.rules.setup import opening_position

MAX_LINES = 500
Grid = Mapping[str, Iterable[Any]]


class _Setting(NamedTuple):
    """One value of one thing that is swept."""

    kind: str
    key: str
    value: Any
    column: str
    level: Level

    @property
    def words(self) -> str:
        shown = ("off", "on")[self.level] if isinstance(self.level, bool) else self.level
        return f"{self.key} {shown}" if self.kind == "option" else f"{self.key} {self.kind} {shown}"


def _axes(
    kind: str, grid: Grid | None, find: Callable[[str], str], level: Callable[[str, Any], Level]
) -> list[list[_Setting]]:
    if not isinstance(grid, Mapping | None):
        raise BadInput(
            f"{kind}s takes a list of values under each name, as in {_EXAMPLES[kind]}, not {grid!r:.80}."
        )
    axes = {}
    for name, given in (grid or {}).items():
        key = find(name)
        single = isinstance(given, str | Mapping) or not isinstance(given, Iterable)
        column = f"{kind}_{key}".lower().replace(" ", "_")
        axis = [
            _Setting(kind, key, value, column, level(key, value)) for value in ([given] if single else given)
        ]
        levels = [setting.level for setting in axis]
        if not axis or key in axes:
            raise BadInput(f"{kind}s needs one list for {key}, with at least one value.")
        if twice := [each for each in levels if levels.count(each) > 1]:
            advice = " Give bots of your own a repr that tells them apart." * (kind == "bot")
            raise BadInput(f"{kind}s has {twice[0]} twice for {key}.{advice}")
        axes[key] = axis
    return list(axes.values())


_EXAMPLES = {
    "bid": "{'Germany': [0, 3, 6]}",
    "option": "{'low_luck': [False, True]}",
    "price": "{'tank': [5, 6]}",
    "bot": "{'Axis': ['general', 'random']}",
}


def sweep(
    start: Game | str | Path = "lhtr",
    *,
    bids: Grid | None = None,
    options: Grid | None = None,
    prices: Grid | None = None,
    bots: Mapping[str, Iterable[BotLike] | BotLike] | None = None,
) -> dict[str, Arm]:
    """Lines for `simulate`: a game or a variant under every combination of these values, each given by name.

    `bids` go by power, `prices` by unit and `bots` by power or side. Bids, and options that change the
    opening, need a game in which nothing has been played or edited.
    """
    if not isinstance(start, Game | str | Path):
        raise BadInput(f"A sweep starts from a game or a variant's name, not {start!r:.80}.")
    game = start if isinstance(start, Game) else new_game(start, seed=0)
    rules, names = game._rules, game._names
    sides = dict.fromkeys(filter(None, map(rules.side.get, rules.powers)), ())
    players = Names(
        "power or side", sides | {p: (rules.owners[p].code, *rules.owners[p].aliases) for p in rules.powers}
    )

    def option(name: str, value: Any) -> Level:
        chosen = chosen_options(rules.data, {name: value})[name]
        if isinstance(chosen, Level):
            return chosen
        return (
            ", ".join([f"{k} {v}" for k, v in chosen.items()] if isinstance(chosen, dict) else chosen)
            or "none"
        )

    axes = [
        *_axes("bid", bids, names.economies.find, lambda who, n: whole_number(n, f"A bid for {who}")),
        *_axes("option", options, Names("option", dict.fromkeys(rules.options, ())).exactly, option),
        *_axes("price", prices, names.kind, lambda unit, n: whole_number(n, f"A price of {unit}", 1, 9_999)),
        *_axes("bot", bots, players.find, lambda _, bot: bot_text(bot)),  # type: ignore[arg-type]
    ]
    if not axes:
        raise BadInput(f"A sweep needs bids, options, prices or bots, as in bids={_EXAMPLES['bid']}.")
    if (size := prod(map(len, axes))) > MAX_LINES:
        raise BadInput(f"That sweep has {size:,} combinations, and the limit is {MAX_LINES}.")
    # What never varies is left out of the names, unless that is all there is.
    named = {axis[0].column for axis in axes if len(axis) > 1 or size == 1}
    arms: dict[str, Arm] = {}
    for settings in product(*axes):
        changed = _changed(game, settings)
        name = ", ".join(setting.words for setting in settings if setting.column in named)
        arms[name if len(name) <= 200 else f"{name[:190]}… {len(arms) + 1}"] = Arm(
            changed if isinstance(start, Game) else before_any_dice(changed),
            _of_kind(settings, "bot"),
            {setting.column: setting.level for setting in settings},
        )
    return arms


def _of_kind(settings: Sequence[_Setting], kind: str) -> dict[str, Any]:
    return {setting.key: setting.value for setting in settings if setting.kind == kind}


def _opening(rules: Ruleset, seed: int) -> Position:
    """Without its question, which may only quote another price."""
    return replace(run(rules, opening_position(rules, seed))[-1].position, pending=None)


def _changed(game: Game, settings: Sequence[_Setting]) -> Game:
    old, bids, prices = game._rules, _of_kind(settings, "bid"), _of_kind(settings, "price")
    options = chosen_options(old.data, old.options | _of_kind(settings, "option"))
    options["bids"] = options["bids"] | bids
    if options == old.options and not prices:
        return game.copy()
    for name in variant_data(old.settings.rules).settings.redrawings:
        if old.options.get(name) and not options[name]:
            raise BadInput(f"The option {name} has redrawn this game's board. Sweep from a game without it.")
    with defining(old.recipes):
        rules = assemble(overridden(old.data, {"prices": prices}), options)
    opening, position = _opening(old, game.seed), game._draft().position
    if replace(position, pending=None) == opening:
        return started(rules, run(rules, opening_position(rules, game.seed)))
    changes = ", ".join(setting.words for setting in settings if setting.kind != "bot")
    if not _fits(rules, position, opening):
        raise BadInput(
            f"{changes}: that changes how the game opens, and this one has been played or edited. "
            "Sweep from a new game, or give simulate one game for each value."
        )
    line = Line(game.line, game._node)
    other, state = (
        Game(rules, History([line]), line, line.tip),
        State(rules, replace(position.copy(), pending=None)),
    )
    state.log("note", f"From here on: {changes}.")
    draft = other._draft()
    draft.extend(run(rules, state.position, tuple(state.events)))
    other._commit(draft, "sweep")
    return other


def _fits(rules: Ruleset, position: Position, old_opening: Position) -> bool:
    """Whether these rules can take over a game in the middle."""
    opening = replace(_opening(rules, position.seed), stack=old_opening.stack)
    return opening == old_opening and all(rules.has_step(frame.step) for frame in position.stack)

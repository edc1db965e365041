"""What the HTML report of a game says."""

from collections.abc import Iterator
from itertools import groupby

from sandbox.draw.page import Cell, Chapter, Section, Table, page
from sandbox.game.charting import charts_of
from sandbox.game.game import Game
from sandbox.game.transcribing import changed_options
from sandbox.rules.wording import counted

_FIGURES = ("treasury", "production", "unit_value", "victory_cities", "morale")
_SLOW_CHARTS = ("Luck",)
"""It works out the odds of every battle."""
_OUTCOMES = {"attacker": "attacker won", "defender": "defender held"}
_UNTOLD = ("start", "turn", "turn_end", "round_end", "hit")


def _heading(name: str) -> str:
    return name.replace("_", " ").capitalize()


def _power(game: Game, power: str | None) -> Cell:
    return Cell(power, colour=game.colour(power)) if power in game.owners else Cell(power or "")


def _standings(game: Game) -> Table:
    now = game.standings
    start = next((event.data["standings"] for event in game.log if event.kind == "start"), now)
    figures = [name for name in _FIGURES if any(own.get(name) for own in now.values())]

    def figure(power: str, name: str) -> Cell:
        change = now[power].get(name, 0) - start[power].get(name, 0)
        return Cell(now[power].get(name, ""), f"{change:+}".replace("-", "\N{MINUS SIGN}") if change else "")

    rows = [[_power(game, p), Cell(game.owners[p].side), *(figure(p, name) for name in figures)] for p in now]
    return Table("", ["Power", "Side", *map(_heading, figures)], rows, words=2)


def _lines(game: Game) -> Iterator[Table]:
    other, rows = game.copy(), []
    sides = list(dict.fromkeys(game.owners[power].side or power for power in game.powers))
    for line in game.lines:
        other.switch(line)
        totals = dict.fromkeys(sides, 0)
        for power, figures in other.standings.items():
            totals[game.owners[power].side or power] += figures["production"]
        rows.append([Cell(line), Cell(other._headline()), *map(Cell, totals.values())])
    if len(rows) > 1:
        yield Table("", ["Line", "Ends at", *(f"Production, {side}" for side in sides)], rows, words=2)


def _battles(game: Game) -> Iterator[Table]:
    battles = game.tables.battles.drop_nulls(["outcome"]).to_dicts()
    battles.sort(key=lambda battle: -battle["attacker_loss"] - battle["defender_loss"])
    rows = [
        [
            Cell(battle["space"], f"round {battle['round']}"),
            *(_power(game, battle[side]) for side in ("attacker", "defender")),
            Cell(
                _heading(
                    "captured" if battle["captured"] else _OUTCOMES.get(battle["outcome"], battle["outcome"])
                )
            ),
            *(Cell(battle[f"{side}_loss"]) for side in ("attacker", "defender")),
        ]
        for battle in battles[:12]
    ]
    if rows:
        yield Table(
            "", ["Where", "Attacker", "Defender", "Result", "Attacker lost", "Defender lost"], rows, 4
        )


def _notes(game: Game) -> Iterator[Table]:
    notes = (event for event in game.log if event.kind == "note")
    if rows := [[Cell(event.round), _power(game, event.mover), Cell(event.text)] for event in notes]:
        yield Table("", ["Round", "Turn of", "Note"], rows, words=3)


def _turns(game: Game) -> Iterator[Chapter]:
    for turn, told in groupby((e for e in game.log if e.kind not in _UNTOLD), lambda event: event.turn):
        events = list(told)
        battles = sum(event.kind == "battle_end" for event in events)
        taken = dict.fromkeys(e.space for e in events if e.kind == "control" and e.power == e.mover)
        remarks = (
            counted(battles, "battle") if battles else "",
            f"takes {', '.join(taken)}" if taken else "",
        )
        yield Chapter(
            f"Round {events[0].round}, {events[0].mover}" if turn else "Before play",
            game.colour(events[0].mover) if turn else "",
            "; ".join(filter(None, remarks)),
            [(event.kind, event.text) for event in events],
        )


def game_report(game: Game) -> bytes:
    facts = [f"Line: {game.line}", f"Seed {game.seed}"]
    facts += [f"{_heading(name)}: {_setting(value)}" for name, value in changed_options(game._rules).items()]
    facts += [f"Changed {name}: {_setting(value)}" for name, value in game._rules.data.overrides.items()]
    played = any(event.kind == "turn_end" for event in game.log) or len(game.lines) > 1
    charts = [chart(game) for name, chart in charts_of(game).items() if played and name not in _SLOW_CHARTS]
    sections = [
        Section("The board", pictures=[game.map()] if game.geometry else []),
        Section("The powers", "In small print, the change since the start.", [_standings(game)]),
        Section("The lines", tables=[*_lines(game)]),
        Section("Notes", tables=[*_notes(game)]),
        Section("Round by round", charts=charts),
        Section("The costliest battles", "Losses are in IPCs.", [*_battles(game)]),
        Section("The log", "Click a turn to open it.", chapters=[*_turns(game)]),
    ]
    notices = [f"Reconstruction: {game.reconstructed}"] if game.reconstructed else []
    return page(game.title, game._headline(), facts, notices, sections)


def _setting(value: object) -> str:
    if isinstance(value, dict):
        return ", ".join(f"{name} {_setting(each)}" for name, each in value.items())
    if isinstance(value, bool):
        return "on" if value else "off"
    return ", ".join(map(str, value)) if isinstance(value, tuple | list) else str(value)

"""The `sandbox` command."""

import io
import os
import sys
import warnings
from inspect import signature
from pathlib import Path
from typing import Annotated

import typer

from sandbox.formats.save import Save
from sandbox.formats.scenario import Scenario
from sandbox.game.boards import checked_game
from sandbox.game.exchange import TABLE_FILES
from sandbox.game.game import Game, new_game
from sandbox.game.loading import load, locate, numbered, read_file, restore
from sandbox.game.log import Log
from sandbox.game.scenarios import play_scenario
from sandbox.game.teaching.examiner import Examiner
from sandbox.game.triplea.importing import is_triplea, load_triplea
from sandbox.lab import compile_odds, copy_notebooks, serve
from sandbox.model.errors import BadInput, FileError, SandboxError, SandboxWarning
from sandbox.rules.wording import counted

app = typer.Typer(
    help="A what-if sandbox for Axis & Allies.",
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
)


def _say(text: str, *, error: bool = False) -> None:
    # A note in a stranger's file must not be able to drive the terminal.
    shown = "".join(c if c.isprintable() or c == "\n" else c.encode("unicode_escape").decode() for c in text)
    print(shown, file=sys.stderr if error else sys.stdout, flush=True)


@app.command()
def lab(
    folder: Annotated[Path, typer.Option(help="Where your notebooks and saves are kept.")] = Path(
        "workspace"
    ),
    port: Annotated[int, typer.Option(min=0, max=65535, help="If it is taken, a free one is found.")] = 8888,
    browser: Annotated[bool, typer.Option(help="Open a browser tab.")] = True,
) -> None:
    """Copy the notebooks to a working folder, overwriting nothing, and open JupyterLab there."""
    copied = copy_notebooks(folder)
    _say(f"Working in {folder.resolve()} ({counted(len(copied), 'new file')}). Stop with Ctrl+C.")
    compile_odds()
    serve(folder, port, browser=browser)


@app.command()
def run(
    scenario: Annotated[str, typer.Argument(help="A file, or a built-in name such as lhtr/sample_a.")],
    save: Annotated[Path | None, typer.Option(help="Save the game to this file.")] = None,
) -> None:
    """Play a scenario and print its log."""
    path = locate(scenario)
    scenarios = read_file(path)
    if isinstance(scenarios, Save):
        raise FileError(f"{path}: a save, not a scenario. Open it with sandbox.load(), or use `check`.")
    if save and len(scenarios) > 1:
        raise BadInput(f"{path} holds {len(scenarios)} scenarios, and --save takes one game.")
    if save and os.path.exists(save) and save.samefile(path):  # noqa: PTH110 (never raises)
        raise BadInput(f"--save would overwrite the scenario {path}. Name another file.")
    for number, each in enumerate(scenarios, 1):
        _say("\n".join(filter(None, (f"== {each.title or path.stem}", each.question))))
        game = play_scenario(*numbered(scenarios, number, path), _print_log)
        _say(f"== {_standing(game)}")
    if save:
        _say(f"Saved to {game.save(save)}.")


def _print_log(log: Log) -> None:
    for event in log:
        _say(event.text if event.kind == "turn" else f"  {event.text}")


def _standing(game: Game) -> str:
    return repr(game.result) if game.result else f"Round {game.round}, {game.power}, {game.phase} phase."


@app.command()
def check(
    file: Annotated[str, typer.Argument(help="A scenario, save, table, TripleA XML or board's folder.")],
    variant: Annotated[str | None, typer.Option(help="For a position's table: its variant or board.")] = None,
) -> None:
    """Say whether a file is sound and, if not, where it is wrong. A scenario is played to its end."""
    if variant is not None:
        log = new_game(variant).set_position(Path(file))
        _say(f"{file}: a sound position. It differs from the setup in {_spaces_in(log)}.")
        return
    if Path(file).suffix.casefold() in TABLE_FILES:
        raise BadInput(f"{file}: say which variant this table is for, as in --variant lhtr.")
    if os.path.isdir(file) or file.casefold().endswith(".zip"):  # noqa: PTH112 (never raises)
        _check_board(Path(file))
        return
    path = locate(file)
    if is_triplea(path):
        _check_triplea(path)
        return
    content = read_file(path)
    if isinstance(content, Save):
        game = restore(content, str(path))
        lines = counted(len(game.lines), "line")
        _say(f"{path}: a sound save of {game.variant} with {lines}. {_standing(game)}")
    else:
        _check_scenarios(content, path)


def _spaces_in(log: Log) -> str:
    return counted(len({event.space for event in log if event.space}), "space")


def _check_triplea(path: Path) -> None:
    with warnings.catch_warnings(action="ignore", category=SandboxWarning):
        game = load_triplea(path, seed=1)
    _say(f"{path}: a TripleA game that opens as {game.variant}. {_standing(game)}")
    for note in game.triplea_notes:
        _say(f"- {note}")


def _check_board(folder: Path) -> None:
    game = checked_game(folder)
    for problem in game.problems:
        _say(f"Warning: {problem}", error=True)
    _say(f"{folder}: a sound board for {', '.join(game.powers)}.")


def _check_scenarios(scenarios: list[Scenario], path: Path) -> None:
    for number in range(1, len(scenarios) + 1):
        scenario, where = numbered(scenarios, number, path)
        if scenario.exercise:
            Examiner(scenario, where).verify()
        else:
            play_scenario(scenario, where)
    steps = sum(len(each.steps) for each in scenarios)
    _say(f"{path}: {counted(len(scenarios), 'sound scenario')}, {counted(steps, 'step')}.")


@app.command()
def export(
    source: Annotated[str, typer.Argument(help="A save, a scenario, or a study's folder.")],
    targets: Annotated[
        list[Path],
        typer.Argument(help="Each ends in .html, .svg, .yaml, .xlsx, .duckdb, .zip, .csv or .parquet."),
    ],
    format: Annotated[str | None, typer.Option(help="What a .zip holds: csv or parquet.")] = None,
) -> None:
    """Write a game as a report, a map, a scenario or tables."""
    from sandbox.analysis.study import load_study

    opened = load_study(source) if os.path.isdir(source) else load(source)  # noqa: PTH112 (never raises)
    if any(os.path.realpath(target) == os.path.realpath(source) for target in targets):
        raise BadInput(f"That would overwrite {source}. Name another file.")
    for target in targets:
        _say(f"Wrote {opened.export(target, format if target.suffix.casefold() == '.zip' else None)}.")


@app.command()
def odds(
    armies: Annotated[
        list[str],
        typer.Argument(help="The attacker, any further waves, and the defender: '4 inf, 2 tanks' '5 inf'."),
    ],
    variant: Annotated[str, typer.Option(help="A variant's name, or a board's folder.")] = "lhtr",
    attacker_losses: Annotated[
        str | None, typer.Option(help="Units to lose first, as in 'art, inf'.")
    ] = None,
    defender_losses: Annotated[str | None, typer.Option(help="The same for the defender.")] = None,
    by_sea: Annotated[str | None, typer.Option(help="The attackers that land from the sea.")] = None,
    bombard: Annotated[str | None, typer.Option(help="The ships that support a landing.")] = None,
    keep_land_unit: Annotated[
        bool, typer.Option("--keep-land-unit", help="Lose aircraft before the last land unit.")
    ] = False,
    attacker_submerges: Annotated[
        bool, typer.Option("--attacker-submerges", help="As soon as it can.")
    ] = False,
    defender_submerges: Annotated[
        bool, typer.Option("--defender-submerges", help="As soon as it can.")
    ] = False,
    retreat_after: Annotated[int | None, typer.Option(help="Retreat after this round.")] = None,
    retreat_at: Annotated[int | None, typer.Option(help="Retreat when down to so many units.")] = None,
    retreat_when: Annotated[
        str | None, typer.Option(help="'only aircraft', or 'best' for the best mean swing.")
    ] = None,
    territory_value: Annotated[float, typer.Option(help="What a capture is worth to 'best', in IPCs.")] = 0,
    attacker_technologies: Annotated[str | None, typer.Option(help="As in 'heavy bombers, jets'.")] = None,
    defender_technologies: Annotated[str | None, typer.Option(help="The same for the defender.")] = None,
    attacker_power: Annotated[str | None, typer.Option(help="Where the rules go by the power.")] = None,
    defender_power: Annotated[str | None, typer.Option(help="Where the rules go by the power.")] = None,
    space: Annotated[str | None, typer.Option(help="Where the rules go by the place.")] = None,
    low_luck: Annotated[bool, typer.Option("--low-luck", help="Play with low luck.")] = False,
    runs: Annotated[int, typer.Option(help="How many battles to fight, if they must be sampled.")] = 1_000,
    seed: Annotated[int, typer.Option(help="For the dice of a sample.")] = 0,
    csv: Annotated[bool, typer.Option("--csv", help="Print every ending, or every wave, as CSV.")] = False,
) -> None:
    """Print the odds of a battle between two armies."""
    from sandbox.odds.calculator import battle_odds
    from sandbox.odds.waves import wave_odds

    settings = {name: value for name, value in locals().items() if name in signature(battle_odds).parameters}
    settings["options"] = {"low_luck": True} if low_luck else None
    if len(armies) < 2:
        raise BadInput("Give two armies, each in quotes: sandbox odds '4 inf, 2 tanks' '5 inf'.")
    if len(armies) == 2:
        battle = battle_odds(armies[0], armies[1], **settings)
        _say(battle.outcomes.write_csv().rstrip() if csv else repr(battle))
    else:
        waves = wave_odds(armies[:-1], armies[-1], **settings)
        _say(waves.table.write_csv().rstrip() if csv else repr(waves))


@app.command()
def simulate(
    sources: Annotated[list[str], typer.Argument(help="Variants, saves or scenarios: each is a line.")],
    runs: Annotated[int, typer.Option(help="How many futures of each line.")] = 200,
    rounds: Annotated[int, typer.Option(help="How many rounds in each.")] = 5,
    seed: Annotated[int, typer.Option(help="For the dice of every run.")] = 1,
    all_lines: Annotated[bool, typer.Option("--all-lines", help="Play every line of a save.")] = False,
    bot: Annotated[
        list[str] | None,
        typer.Option(help="As in random, or 'Axis=general(aggression=0.8)'. Name a side twice to compare."),
    ] = None,
    bid: Annotated[list[str] | None, typer.Option(help="Bids to compare, as in Germany=0,3,6.")] = None,
    option: Annotated[list[str] | None, typer.Option(help="As in low_luck=false,true.")] = None,
    price: Annotated[list[str] | None, typer.Option(help="As in tank=5,6.")] = None,
    table: Annotated[list[str] | None, typer.Option(help="Another table to keep, such as battles.")] = None,
    folder: Annotated[Path | None, typer.Option(help="Write Parquet here. The same command resumes.")] = None,
    workers: Annotated[int | None, typer.Option(help="How many processes, if not one a core.")] = None,
    cluster: Annotated[str | None, typer.Option(help="The address of a Dask scheduler.")] = None,
    sql: Annotated[str | None, typer.Option(help="Print the answer to this query, as CSV.")] = None,
) -> None:
    """Let bots play many futures, and compare the lines. Exits with 1 if a run fails."""
    from sandbox.analysis import study as studies
    from sandbox.analysis.arguments import csv_text, lines_and_bot

    lines, bots = lines_and_bot(sources, all_lines, bid or (), option or (), price or (), bot or ())
    # The summary says what the warnings would.
    with warnings.catch_warnings(action="ignore", category=SandboxWarning):
        study = studies.simulate(
            lines,
            runs,
            rounds,
            seed,
            bots,
            tables=table or (),
            folder=folder,
            workers=workers,
            cluster=cluster,
            progress=sys.stderr.isatty(),
        )
    _say(repr(study), error=sql is not None)
    if sql is not None:
        _say(csv_text(study.sql(sql)))
    if not study.complete or study.failures.height:
        raise typer.Exit(1 if study.complete else 130)


@app.command()
def studies(
    names: Annotated[
        list[str] | None, typer.Argument(help="Shipped studies or your own recipes. By default, all shipped.")
    ] = None,
    runs: Annotated[int | None, typer.Option(min=1, help="Runs of each line, if not the recipe's.")] = None,
    workers: Annotated[int | None, typer.Option(help="How many processes, if not one a core.")] = None,
    check: Annotated[bool, typer.Option("--check", help="Only say which are stale.")] = False,
    force: Annotated[bool, typer.Option("--force", help="Make even those that seem current.")] = False,
) -> None:
    """Make studies again from their recipes. The same command resumes."""
    from sandbox.analysis.recipes import find_recipe, shipped_recipes
    from sandbox.analysis.remaking import make, why_stale
    from sandbox.analysis.report import notices

    if check and force:
        raise BadInput("Give --check or --force, not both.")
    troubled = False
    for recipe in [*map(find_recipe, names)] if names else shipped_recipes():
        reason = "you asked for it" if force else why_stale(recipe, runs)
        verdict = f"{'stale' if check else 'to be made'}, since {reason}" if reason else "current"
        _say(f"{recipe.name}: {verdict}.")
        if check or not reason:
            troubled |= bool(reason)
            continue
        with warnings.catch_warnings(action="ignore", category=SandboxWarning):
            study = make(recipe, runs, workers, sys.stderr.isatty())
        if not study.complete:
            _say(f"{recipe.name}: stopped. The same command plays the rest.", error=True)
            raise typer.Exit(130)
        if study.failures.height:
            _say(
                f"{recipe.name}: not replaced. Its runs are in {study.folder}. {notices(study)[0]}",
                error=True,
            )
            troubled = True
        else:
            _say(f"{recipe.name}: made, with {study.provenance()}.")
    if troubled:
        raise typer.Exit(1)


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    warnings.simplefilter("always", SandboxWarning)
    warnings.showwarning = lambda message, *_, **__: _say(f"Warning: {message}", error=True)
    try:
        app(prog_name="sandbox")
    except SandboxError as error:
        _say(f"Error: {error}", error=True)
        sys.exit(1)

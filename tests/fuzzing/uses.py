"""What must hold for any input: each of these returns, or raises a SandboxError."""

import warnings
from contextlib import suppress

import sandbox as sb
from sandbox.game.charting import charts_of


def use(game, *, fully=False):
    """Show, tabulate and play it."""
    uses = [
        lambda: (repr(game), repr(game.pending), repr(game.log), game.turn_starts, repr(game.battle)),
        game._repr_html_,
        *(lambda name=name: game.tables[name] for name in game.tables),
        lambda: game.copy().end_turn(),
        lambda: game.copy().back("turn"),
        lambda: game.copy().undo(),
    ]
    if fully:
        uses += [
            lambda: game.copy().play(turns=1, bots="general"),
            lambda: game.copy().play(turns=2, bots="random"),
            lambda: game.copy().edit.add("1 infantry", next(iter(game.spaces)), power=game.power),
            lambda: game.view(game.power).log,
            lambda: charts_of(game)["Income by source"](game),
            lambda: sb.Workbench(game).close(),
        ]
    for each in uses:
        with suppress(sb.SandboxError):
            each()


def open_and_use(file, content, *, fully=False):
    file.write_bytes(content)
    with warnings.catch_warnings(action="ignore", category=sb.SandboxWarning):
        try:
            game = sb.load(file)
        except sb.SandboxError as error:
            assert file.name in str(error)
            return False
        use(game, fully=fully)
    return True


def read_every_way(game, typed):
    names, question = game._names, game.pending
    readers = [names.army, names.route, names.notes, names.spaces.find, names.owners.find, names.kind]
    for read in (
        *readers,
        lambda text: names.answer(question, text),
        game.copy().answer,
        game.copy().load_dice,
    ):
        with suppress(sb.SandboxError):
            read(typed)

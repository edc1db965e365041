"""Moments of random games through a scenario, and turns' starts through tables. Not run in CI.

python -m tests.conformance.round_trips [VARIANT...] [--moments 60] [--rounds 3] [--seed 1]
"""

import argparse
import random
import warnings
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import sandbox as sb
from sandbox.formats.board import built_in


def through_a_scenario(game, folder):
    loaded = sb.load(game.export(folder / "position.yaml"))
    assert loaded._position == game._position
    # A move that is half made may have to be finished before the phase can end.
    with suppress(sb.IllegalOrder):
        loaded.play(turns=1, bots=None)
    for name in loaded.tables:
        loaded.tables[name]


def through_tables(game, folder):
    fresh = sb.new_game(game.variant, options=game.options)
    tables = {name: game.tables[name] for name in ("units", "spaces", "treasuries")}
    fresh.set_position(sb.write_tables(tables, folder / "position.zip"))
    for field in ("units", "owner", "treasury"):
        assert getattr(fresh._position, field) == getattr(game._position, field), field


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("variants", nargs="*", default=list(built_in()))
    for name, default in (("moments", 60), ("rounds", 3), ("seed", 1)):
        parser.add_argument(f"--{name}", type=int, default=default)
    given, failed = parser.parse_args(), False
    warnings.simplefilter("ignore", sb.SandboxWarning)
    for variant in given.variants:
        game = sb.new_game(variant, seed=given.seed)
        game.play(rounds=given.rounds, bots="random")
        sample = random.Random(given.seed).sample(range(game.last_moment), given.moments)
        ends = [node.depth for node in game._path() if any(event.kind == "turn" for event in node.events)]
        for check, moments in ((through_a_scenario, sample), (through_tables, ends)):
            good = 0
            for moment in moments:
                game.goto(moment)
                try:
                    with TemporaryDirectory() as folder:
                        check(game, Path(folder))
                    good += 1
                except Exception as error:
                    failed = True
                    print(f"  moment {moment}, {game.phase}: {error!r:.300}")
            print(f"{variant}, {check.__name__.replace('_', ' ')}: {good} of {len(moments)}", flush=True)
    raise SystemExit(failed)


if __name__ == "__main__":
    main()

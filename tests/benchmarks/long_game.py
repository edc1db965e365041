"""How saving, opening, stepping and clicking grow with a game's length.

python tests/benchmarks/long_game.py [--variant global1940] [--bot random] [--rounds 25 50 100 200]
"""

import argparse
import gc
import os
import subprocess
import sys
import tempfile
import time
import warnings
from pathlib import Path
from statistics import median

import psutil

import sandbox as sb

CLICKS = {
    "back": ["Step back", "Step forward"],
    "undo": ["Undo", "Redo"],
    "ends": ["To the start", "To the end"],
    "log": ["Panel: Log", "Panel: Play"],
}


def cpu(action):
    """Seconds of this process, so that a busy machine counts for less."""
    start = time.process_time()
    action()
    return time.process_time() - start


def resident_mb():
    gc.collect()
    return psutil.Process().memory_info().rss / 1e6


def play_round(game, bot):
    """Capitals are then handed back, so that nobody wins and every power stays in the fight."""
    game.play(bots=bot)
    for power in game.powers:
        for capital in (economy.capital for economy in game.owners[power].economies):
            if capital and game.owner(capital) != power and not game.winner:
                game.edit.clear(capital)
                game.edit.owner(capital, power)


def walk(game):
    game.goto(0)
    while game.moment < game.last_moment:
        game.forward("phase")


def measure(file):
    os.environ["SANDBOX_AUTOSAVE"] = "off"
    opened, empty = [], resident_mb()
    opening = cpu(lambda: opened.append(sb.load(file)))
    game, memory = opened[0], resident_mb() - empty
    saving, walking = cpu(lambda: game.save(file)), cpu(lambda: walk(game))
    bench = sb.Workbench(game)
    clicks = [
        median(cpu(lambda names=names: [bench.use(name) for name in names]) / 2 for _ in range(7))
        for names in CLICKS.values()
    ]
    figures = [file.stat().st_size / 1e6, memory, saving, opening, walking, *(1000 * each for each in clicks)]
    print(f"{game.round - 1:>8}{game.moment:>8}" + "".join(f"{each:>8.1f}" for each in figures), flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--variant", default="lhtr")
    parser.add_argument("--bot", default="random")
    parser.add_argument("--rounds", type=int, nargs="+", default=[25, 50, 100, 200])
    parser.add_argument("--folder", type=Path, help="keep the saves here")
    parser.add_argument("--file", type=Path, help="measure only this save")
    arguments = parser.parse_args()
    if arguments.file:
        measure(arguments.file)
        return
    heads = ["rounds", "moments", "file MB", "RAM MB", "save s", "open s", "walk s"]
    print("".join(f"{head:>8}" for head in heads + [f"{name} ms" for name in CLICKS]), flush=True)
    thresholds = sb.new_game(arguments.variant)._rules.settings.thresholds
    endless = {name: 99 for name in thresholds if "cities" in name}
    game = sb.new_game(arguments.variant, seed=1, overrides={"thresholds": endless})
    warnings.simplefilter("ignore", sb.SandboxWarning)
    with tempfile.TemporaryDirectory() as temporary:
        for rounds in arguments.rounds:
            while game.round <= rounds and not game.winner:
                play_round(game, arguments.bot)
            file = game.save(Path(arguments.folder or temporary, f"{arguments.variant}-{rounds}.json"))
            # A process each, so that memory is that of the opened game alone.
            subprocess.run([sys.executable, __file__, "--file", file], check=True)
            if game.winner:
                print(game.result)
                break


if __name__ == "__main__":
    main()

"""Start-up, threats, branching, memory and saves beside their targets: `python tests/benchmarks/core.py`."""

import argparse
import gc
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

import psutil

import sandbox as sb

ROUNDS = 20
ENDLESS = {"thresholds": {"victory_cities": 99}}
"""Nobody can win, so that the game lasts."""


def show(what, value, unit, target=None):
    verdict = "" if target is None else f"target {target:>3} {unit:<2}  {'ok' if value <= target else 'OVER'}"
    print(f"{what:<46}{value:>9.3f} {unit:<2}  {verdict}".rstrip(), flush=True)


def seconds(action, times=1):
    """The median."""
    samples = []
    for _ in range(times):
        start = time.perf_counter()
        action()
        samples.append(time.perf_counter() - start)
    return median(samples)


def fresh_python(code):
    return seconds(lambda: subprocess.run([sys.executable, "-c", code], check=True), 7)


def resident_mb():
    gc.collect()
    return psutil.Process().memory_info().rss / 1e6


def threat_map():
    sb.new_game("global1940", 1).threats("Allies").map()


def long_game(bot, seed):
    game = sb.new_game("lhtr", seed=seed, overrides=ENDLESS)
    empty = resident_mb()
    playing = seconds(lambda: game.play(rounds=ROUNDS, bots=bot))
    print(f"\n{game.round - 1} rounds by the {bot} bot: {len(game.log):,} events in {playing:.1f} s")
    show("Memory of the process with a new game", empty, "MB")
    show("Memory of the process after the game", resident_mb(), "MB", 100)
    names = iter(range(200))
    show("A branch at its end", 1000 * seconds(lambda: game.branch(f"b{next(names)}"), 200), "ms", 1)
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder) / "game.json"
        single = game.copy()
        for line in single.lines[1:]:
            single.delete_line(line)
        show("Saving", seconds(lambda: single.save(file)), "s")
        show("Opening", seconds(lambda: sb.load(file)), "s")
        show("The save", file.stat().st_size / 1e6, "MB", 5)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--bot", help="measure only the long game, played by this bot")
    parser.add_argument("--threats", action="store_true", help="measure only the map of threats")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    if arguments.threats:
        threat_map()
        show("The map of threats in Global 1940, warm", seconds(threat_map, 5), "s", 2)
        return
    if arguments.bot:
        long_game(arguments.bot, arguments.seed)
        return
    show("Python alone", fresh_python("pass"), "s")
    show("Python, import sandbox and a new game", fresh_python("import sandbox; sandbox.new_game()"), "s", 1)
    subprocess.run([sys.executable, __file__, "--threats"], check=True)
    for bot in ("random", "general"):
        # A process each, so that one game's memory does not count against the other.
        subprocess.run([sys.executable, __file__, "--bot", bot, "--seed", str(arguments.seed)], check=True)


if __name__ == "__main__":
    main()

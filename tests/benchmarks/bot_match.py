"""The tables of docs/bots.md: python -m tests.benchmarks.bot_match RESULTS.jsonl --first REVISION

Each game is a line of the results file, so a run can be stopped and resumed. `--games 0` only prints.
"""

import json
import time
from collections import defaultdict
from math import sqrt
from multiprocessing import Pool
from pathlib import Path
from statistics import mean, median

import typer

import sandbox as sb
from tests.benchmarks.rival import general_of

FIRST_SEED = 1000
"""Lower seeds are for tuning."""
EARLY = 6

# Variant, the Axis, the Allies, the cap in rounds, and one game for every so many seeds.
MATCHES = [
    ("lhtr", "general", "first", 30, 2),
    ("lhtr", "first", "general", 30, 2),
    ("lhtr", "general", "random", 30, 2),
    ("lhtr", "random", "general", 30, 2),
    ("lhtr", "general", "general", 30, 1),
    ("europe1940", "general", "general", EARLY, 8),
    ("global1940", "general", "general", EARLY, 4),
    ("coldwar1955", "general", "general", EARLY, 20),
    ("anniversary2", "general", "general", EARLY, 20),
    ("classic_house", "general", "general", EARLY, 20),
]


def landed_by(game, log, power, on):
    """Whether the power's troops came ashore, by round 6, on land that `on` accepts."""
    return any(
        event.kind == "move"
        and event.mover == power
        and event.round <= EARLY
        and event.data["manner"] in ("assault", "unload")
        and on(event.data["route"][-1])
        for event in log
    )


def continent(game, start):
    found = [start]
    for space in found:
        found += [s for s in game.neighbours(space) if game.spaces[s].kind == "land" and s not in found]
    return set(found)


def milestones(game, log):
    old_world = continent(game, "Germany").__contains__
    paris = any(e.kind == "control" and (e.round, e.space, e.mover) == (1, "France", "Germany") for e in log)
    powers = [power for power in ("United States", "United Kingdom", "Japan") if power in game.powers]
    landings = {power: landed_by(game, log, power, old_world) for power in powers}
    return {"Paris": paris} | landings if "France" in game.spaces else landings


def play(job):
    variant, axis, allies, rounds, seed, first = job
    game, seated = sb.new_game(variant, seed=seed), {"Axis": axis, "Allies": allies}
    bots = {side: general_of(first) if bot == "first" else bot for side, bot in seated.items()}
    began = time.process_time()
    log = game.play(rounds=rounds, bots="general" if axis == allies else bots)
    return {
        "match": [variant, axis, allies],
        "seed": seed,
        "seconds": time.process_time() - began,
        "turns": sum(event.kind == "turn_end" for event in log),
        "winner": game.winner,
        "rounds": min(game.round, rounds),
        "milestones": milestones(game, log)
        if axis == allies and ("1940" in variant or variant == "lhtr")
        else {},
    }


def share(count, total):
    """With Wilson's 95% interval."""
    centre = (count + 1.92) / (total + 3.84)
    half = 1.96 * sqrt(count * (total - count) / total + 0.96) / (total + 3.84)
    return f"{count} of {total} ({max(0, centre - half):.0%} to {min(1, centre + half):.0%})"


def table(*rows):
    for row in (rows[0], ["---"] * len(rows[0]), *rows[1:]):
        print("|", " | ".join(map(str, row)), "|")
    print()


def report(results):
    by_match = defaultdict(list)
    for result in results:
        by_match[tuple(result["match"])].append(result)
    played = {match[:3]: by_match[match[:3]] for match in MATCHES if match[:3] in by_match}

    def won(games, side):
        return sum(game["winner"] == side for game in games)

    def speed(games):
        return round(1000 * sum(game["seconds"] for game in games) / sum(game["turns"] for game in games))

    table(
        ("Axis", "Allies", "Games", "Axis won", "Allies won", "Open", "Median rounds"),
        *(
            (
                a,
                b,
                len(g),
                *(won(g, side) for side in ("Axis", "Allies", None)),
                median(x["rounds"] for x in g),
            )
            for (variant, a, b), g in played.items()
            if variant == "lhtr"
        ),
    )
    for other in ("random", "first"):
        axis, allies = by_match["lhtr", "general", other], by_match["lhtr", other, "general"]
        if axis and allies:
            wins, losses = (
                won(axis, "Axis") + won(allies, "Allies"),
                won(axis, "Allies") + won(allies, "Axis"),
            )
            print(f"Against {other}: won {share(wins, len(axis) + len(allies))}, lost {losses}.\n")
    table(
        ("Variant", "Milestone", "Games"),
        *(
            (variant, name, share(sum(game["milestones"][name] for game in games), len(games)))
            for (variant, _, _), games in played.items()
            for name in games[0]["milestones"]
        ),
    )
    table(
        ("Variant", "Games", "Mean rounds", "ms a power-turn"),
        *(
            (variant, len(games), round(mean(game["rounds"] for game in games)), speed(games))
            for (variant, axis, allies), games in played.items()
            if axis == allies
        ),
    )


def main(results: Path, first: str = "", games: int = 200, workers: int = 2, only: str = ""):
    """`first` is the git revision or checkout of an earlier general. `games` counts both sides.

    `only` keeps the matches of one variant or bot.
    """
    done = [json.loads(line) for line in results.read_text().splitlines()] if results.exists() else []
    seen = {(*result["match"], result["seed"]) for result in done}
    jobs = [
        (variant, axis, allies, rounds, FIRST_SEED + index, first)
        for index in range(games)
        for variant, axis, allies, rounds, every in MATCHES
        if index % every == 0 and (first or "first" not in (axis, allies))
        if only in ("", variant, axis, allies)
        if (variant, axis, allies, FIRST_SEED + index) not in seen
    ]
    with Pool(workers) as pool, results.open("a") as file:
        for result in pool.imap_unordered(play, jobs):
            print(json.dumps(result), file=file, flush=True)
            done.append(result)
    report(done)


if __name__ == "__main__":
    typer.run(main)

"""The time of `battle_odds`, alone or beside aacalc2: python -m tests.benchmarks.odds [--peer FOLDER]

The peer is a copy of github.com/mshih01/aacalc2 that you have built. The two take turns on each battle.
"""

import argparse
import json
import subprocess
from contextlib import nullcontext
from functools import partial
from pathlib import Path
from statistics import median
from time import process_time

import polars as pl

import sandbox as sb
from sandbox.odds import lineup

HERE = Path(__file__).parent
BATTLES = json.loads((HERE.parent / "data" / "odds" / "benchmark.json").read_text())
TARGETS = {"land_10v10": 2, "land_40v40": 20, "land_120v110": 75, "sea_8v8": 1, "sea_25v25": 3}
PEER_NAMES = {
    "infantry": "inf",
    "artillery": "art",
    "tank": "arm",
    "fighter": "fig",
    "bomber": "bom",
    "aa_gun": "aa",
    "submarine": "sub",
    "destroyer": "des",
    "cruiser": "cru",
    "battleship": "bat",
}
LAND_200 = "100 inf, 30 art, 40 tanks, 20 ftr, 10 bmb", "150 inf, 25 tanks, 20 ftr, 5 aaa", "europe1940"
LAND_40 = "16 inf, 8 art, 9 tanks, 5 ftr, 2 bmb", "2 aaa, 26 inf, 4 art, 4 tanks, 4 ftr", "europe1940"
SEA_60 = (
    "15 sub, 10 dd, 4 cru, 4 bb, 5 cv, 15 ftr, 4 tac, 3 bmb",
    "12 sub, 14 dd, 5 cru, 4 bb, 6 cv, 14 ftr, 5 trn",
    "europe1940",
)
SMALL = "4 inf, 3 tanks, 1 ftr", "6 inf, 1 tank"
OTHERS = {
    "land 200v200": partial(sb.battle_odds, *LAND_200),
    "land 190v190, LHTR gun against 20 fighters and 10 bombers": partial(
        sb.battle_odds, "100 inf, 30 art, 30 tanks, 20 ftr, 10 bmb", "150 inf, 20 tanks, 20 ftr, 1 aa"
    ),
    "1000 tanks against 1000": partial(sb.battle_odds, "1000 tanks", "1000 tanks"),
    "sea 60v60": partial(sb.battle_odds, *SEA_60),
    "land 40v40, retreat after 2": partial(sb.battle_odds, *LAND_40, retreat_after=2),
    "land 40v40, best retreat": partial(sb.battle_odds, *LAND_40, retreat_when="best"),
    "8v7 sampled 1,000 times, Cold War": partial(sb.battle_odds, *SMALL, "coldwar1955"),
    "8v7 sampled 1,000 times, Classic": partial(sb.battle_odds, *SMALL, "classic_house"),
}
TURN = 0.3
"""Seconds that each program gets at a time."""


def ours(battle, calls, *, new_sorts=False):
    """Seconds a call, and the result. With `new_sorts`, nothing is known of these sorts of unit together."""
    given = [battle[key] for key in ("attacker", "defender", "variant", "attacker_losses", "defender_losses")]
    began = process_time()
    for _ in range(calls):
        if new_sorts:
            lineup.forget_lineups()
        odds = sb.battle_odds(*given, exact=True)
    return (process_time() - began) / calls, odds


def theirs(peer, battle, calls):
    def side(name):
        units = {PEER_NAMES[kind]: count for kind, count in battle[name].items()}
        return {"units": units, "ool": [PEER_NAMES[kind] for kind in battle[f"{name}_losses"]]}

    naval = battle["name"].startswith("sea")
    asked = {"attack": side("attacker"), "defense": side("defender"), "naval": naval, "calls": calls}
    print(json.dumps(asked), file=peer.stdin, flush=True)
    answer = json.loads(peer.stdout.readline())
    return answer["seconds"], answer["survives"]


def warmed(timer):
    """How many calls fill a turn, once a few turns have let any compiler finish."""
    calls = 1
    for _ in range(5):
        seconds, _ = timer(calls)
        calls = max(1, round(TURN / max(seconds, 1e-5)))
    return calls


def compare(peer, battle, turns):
    timers = [lambda calls: ours(battle, calls), lambda calls: ours(battle, calls, new_sorts=True)]
    timers += [lambda calls: theirs(peer, battle, calls)] * bool(peer)
    counts = [warmed(timer) for timer in timers]
    rounds = [[timer(calls) for timer, calls in zip(timers, counts, strict=True)] for _ in range(turns)]
    times = [1000 * median(each[at][0] for each in rounds) for at in range(len(timers))]
    odds = rounds[0][0][1]
    error = abs(odds.attacker_wins - battle["attacker_wins"])
    line = f"{battle['name']:13} {times[0]:7.3f} ms (new sorts of unit {times[1]:7.3f} ms)  error {error:.0e}"
    if peer:
        gap = abs(rounds[0][2][1] - odds.outcomes.filter(pl.col("attacker_units") > 0)["chance"].sum())
        line += f"  aacalc2 {times[2]:8.3f} ms, differing by {gap:.0e}  {times[2] / times[0]:5.1f}x"
        line += f" ({times[2] / times[1]:.1f}x), target {TARGETS[battle['name']]}x"
    print(line, flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--peer", type=Path, help="the folder that holds aacalc2's dist/index.js")
    parser.add_argument("--turns", type=int, default=5)
    arguments = parser.parse_args()
    running = nullcontext()
    if arguments.peer:
        if not (entry := arguments.peer / "dist" / "index.js").is_file():
            parser.error(f"{entry} does not exist. Build aacalc2 first.")
        command = ["node", HERE / "odds_peer.mjs", entry.resolve()]
        running = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
    with running as peer:
        for battle in BATTLES:
            compare(peer, battle, arguments.turns)
    game = sb.new_game("global1940", seed=1)
    game.skip_to("combat_move")
    game.move("3 inf, 1 art, 4 mech, 2 ftr", "Western Germany", "France")
    for name, call in (OTHERS | {"game.odds, Germany attacks France": partial(game.odds, "France")}).items():
        if call.args[-1] not in ("coldwar1955", "classic_house"):
            call()
        began = process_time()
        call()
        print(f"{name:58} {1000 * (process_time() - began):7.1f} ms, peak memory so far {peak_memory()}")


def peak_memory():
    status = Path("/proc/self/status")
    lines = status.read_text().splitlines() if status.exists() else []
    peaks = [f"{int(line.split()[1]) // 1024} MB" for line in lines if line.startswith("VmHWM")]
    return peaks[0] if peaks else "unknown"


if __name__ == "__main__":
    main()

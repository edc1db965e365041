"""The general's battle estimate beside the exact odds: python -m tests.benchmarks.bot_estimate"""

import time
from random import Random
from statistics import mean

import sandbox as sb
from sandbox.model.units import Unit
from sandbox.tactics.estimate import estimate

SHARES = {"infantry": 1, "artillery": 0.3, "tank": 0.5, "fighter": 0.3}


def army(random, scale):
    counts = {
        kind: random.randint(kind == "infantry", max(1, round(scale * s))) for kind, s in SHARES.items()
    }
    return {kind: count for kind, count in counts.items() if count}


def main(battles=200):
    random, state = Random(0), sb.new_game("lhtr", seed=0)._state()
    errors, quick, exact = [], 0.0, 0.0
    for _ in range(battles):
        scale = random.choice((2, 4, 8, 16))
        attackers, defenders = army(random, scale), army(random, scale * 0.8)
        ours = [(Unit("Germany", kind), count) for kind, count in attackers.items()]
        theirs = [(Unit("Soviet Union", kind), count) for kind, count in defenders.items()]
        began = time.process_time()
        guess = estimate(state, ours, theirs).win
        between = time.process_time()
        errors.append(100 * abs(guess - sb.battle_odds(attackers, defenders).attacker_wins))
        quick, exact = quick + between - began, exact + time.process_time() - between
    print(f"Error in the chance of winning: mean {mean(errors):.1f} points, worst {max(errors):.1f}")
    print(f"Estimate {1000 * quick / battles:.2f} ms a battle, exact odds {1000 * exact / battles:.1f} ms")


if __name__ == "__main__":
    main()

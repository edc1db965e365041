"""Cold War games between generals: python -m tests.benchmarks.cold_war_match --games 30 --rounds 40"""

from collections import Counter

import typer

import sandbox as sb


def main(games: int = 30, rounds: int = 40, first_seed: int = 0):
    totals = Counter()
    for seed in range(first_seed, first_seed + games):
        game = sb.new_game("coldwar1955", seed=seed)
        log = game.play(rounds)
        levels = game.sql(
            "select power, count(distinct morale) from turns where morale is not null group by 1"
        )
        wars = [event for event in log if event.kind == "war"]
        facts = {
            f"won by {game.winner or 'nobody'}": True,
            "morale moved for both": sum(count > 1 for _, count in levels.rows()) == 2,
            "with a war": bool(wars),
            "with a war between majors": any(
                event.power in game.powers and event.data.get("target") in game.powers for event in wars
            ),
        }
        totals.update(fact for fact, holds in facts.items() if holds)
        print(f"seed {seed}, round {game.round}: {', '.join(f for f in facts if facts[f])}", flush=True)
    print(dict(totals))


if __name__ == "__main__":
    typer.run(main)

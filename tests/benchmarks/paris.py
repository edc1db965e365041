"""How often the general takes Paris in its first turn: python -m tests.benchmarks.paris --games 100"""

import typer

import sandbox as sb
from tests.benchmarks.bot_match import FIRST_SEED, share


def main(games: int = 100):
    for variant in ("europe1940", "global1940"):
        fallen = 0
        for seed in range(FIRST_SEED, FIRST_SEED + games):
            game = sb.new_game(variant, seed=seed)
            game.play(turns=1)
            fallen += game.owner("France") == "Germany"
        print(f"| `{variant}` | Paris falls in round 1 | {share(fallen, games)} |", flush=True)


if __name__ == "__main__":
    typer.run(main)

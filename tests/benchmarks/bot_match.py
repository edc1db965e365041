"""Two bots play each other from both sides: python -m tests.benchmarks.bot_match VARIANT --games N"""

import time
from collections import Counter
from statistics import mean

import typer

import sandbox as sb


def share_of_production(game, side):
    production = Counter()
    for power in game.powers:
        production[game._rules.side[power]] += game.production(power)
    return production[side] / production.total()


def match(variant, bots, games, rounds):
    """Play with these bots by side, and report for the first side."""
    side = next(iter(bots))
    results, shares, lengths, turns, seconds = Counter(), [], [], 0, 0.0
    for seed in range(games):
        game = sb.new_game(variant, seed=seed)
        began = time.process_time()
        log = game.play(rounds=rounds, bots=bots)
        seconds += time.process_time() - began
        turns += sum(event.kind == "turn_end" for event in log)
        results["open" if not game.winner else "won" if game.winner == side else "lost"] += 1
        shares.append(share_of_production(game, side))
        lengths.append(min(game.round, rounds))
    players = " against ".join(f"{bot} ({name})" for name, bot in bots.items())
    print(
        f"{players}: won {results['won']}, lost {results['lost']}, open {results['open']}; "
        f"{mean(lengths):.1f} rounds; {mean(shares):.0%} of production; "
        f"{1000 * seconds / turns:.0f} ms a power-turn"
    )


def main(variant: str, games: int = 10, rounds: int = 15, bot: str = "general", baseline: str = "random"):
    """The times are CPU time, with the engine's share. Each bot also plays itself, as a baseline."""
    sides = sb.new_game(variant, seed=0)._rules.side
    one, other = dict.fromkeys(sides[power] for power in sb.new_game(variant, seed=0).powers)
    for bots in (
        {one: bot, other: baseline},
        {other: bot, one: baseline},
        {one: baseline, other: baseline},
        {one: bot, other: bot},
    ):
        match(variant, bots, games, rounds)


if __name__ == "__main__":
    typer.run(main)

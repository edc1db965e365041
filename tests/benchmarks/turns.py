"""CPU time of a power's turn between bots, engine and history included: python -m tests.benchmarks.turns

A digest of the logs is printed too. A change that is only meant to be faster must leave it as it was.
"""

import time
from hashlib import blake2s
from typing import Annotated

import msgspec
import typer

import sandbox as sb
from sandbox.formats.board import built_in

TARGETS = {"lhtr": 20, "global1940": 100, "coldwar1955": 100}
"""For the general, in milliseconds."""


def measure(variant, bot, games, rounds):
    sb.new_game(variant, seed=games).play(rounds=1, bots=bot)
    turns, seconds, digest = 0, 0.0, blake2s(digest_size=4)
    for seed in range(games):
        game = sb.new_game(variant, seed=seed)
        began = time.process_time()
        log = game.play(rounds=rounds, bots=bot)
        seconds += time.process_time() - began
        turns += sum(event.kind == "turn_end" for event in log)
        digest.update(msgspec.json.encode(list(log)))
    return 1000 * seconds / turns, turns, digest.hexdigest()


def main(
    variants: Annotated[list[str] | None, typer.Argument()] = None,
    bot: str = "general",
    games: int = 5,
    rounds: int = 10,
):
    """All variants, unless some are named. One round is played first and not timed, to load everything."""
    for variant in variants or built_in():
        each, turns, digest = measure(variant, bot, games, rounds)
        target = TARGETS.get(variant) if bot == "general" else None
        verdict = f"target {target:>3} ms  {'ok' if each <= target else 'OVER'}" if target else ""
        print(f"{variant:<14}{each:>7.1f} ms {turns:>5} turns  logs {digest}  {verdict}".rstrip(), flush=True)


if __name__ == "__main__":
    typer.run(main)

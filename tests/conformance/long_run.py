"""Many audited games: python -m tests.conformance.long_run VARIANT --games N --rounds R"""

import time
import traceback
from collections import Counter
from random import Random

import typer

from tests.conformance.audit import audited_game, drawn_options, option_sets, play_audited
from tests.conformance.questions import casebook_moments, question_kinds


def main(
    variant: str,
    games: int = 20,
    rounds: int = 10,
    first_seed: int = 0,
    bots: str = "random",
    enriched: float = 0.5,
):
    """Play seeded games, half under fixed options and half under drawn ones. Exits with 1 if any fails.

    --enriched is the share of games that start with technologies, special units and crowded fronts.
    A question that is still not met gets one more game, which starts where a case of the casebook asks it.
    """
    met, failures, turns, began = Counter(), 0, 0, time.process_time()
    fixed = list(option_sets(variant).values())
    for seed in range(first_seed, first_seed + games):
        rich = Random(seed).random() < enriched
        # The defaults, which come first, have the most systems switched on.
        settled = fixed[0 if rich else seed // 2 % len(fixed)]
        options = drawn_options(variant, seed) if seed % 2 else settled
        try:
            game = audited_game(variant, seed, rounds, options, bots, met, rich)
        except Exception:
            failures += 1
            traceback.print_exc(limit=-4)
        else:
            turns += sum(event.kind == "turn_end" for event in game.log)
    never = [kind for kind in question_kinds(variant) if not met["question", kind]]
    print(f"Questions not met from the setup: {', '.join(sorted(never)) or 'none'}\n")
    for title, game in casebook_moments(variant, never):
        try:
            play_audited(game, rounds, bots, met, f"The case {title!r}")
        except Exception:
            failures += 1
            traceback.print_exc(limit=-4)
    for group in ("order", "refusal", "question", "event"):
        counts = ", ".join(f"{name} {count}" for (kind, name), count in sorted(met.items()) if kind == group)
        print(f"{group.capitalize()}s: {counts}\n")
    unmet = sorted(kind for kind in question_kinds(variant) if not met["question", kind])
    print(f"Questions not met: {', '.join(unmet) or 'none'}\n")
    seconds = time.process_time() - began
    print(f"{variant}: {games} games, {turns} turns, {failures} failed, {seconds:.0f} s of CPU")
    raise typer.Exit(bool(failures))


if __name__ == "__main__":
    typer.run(main)

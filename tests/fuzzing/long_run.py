"""Fuzzes the notation, scenario and save readers: `nice python -m tests.fuzzing.long_run --seconds 300`."""

import argparse
import os
import signal
import tempfile
import time
import traceback
from collections import Counter
from pathlib import Path

from hypothesis import HealthCheck, Phase, given, seed, settings

from tests.fuzzing import inputs, uses

PATIENCE = 8  # CPU seconds for one input
BATCH = {"notation": 150, "scenario": 25, "save": 10}


class Hang(BaseException):
    pass


def hang(*_):
    raise Hang


def attempt(kind, variant, content, folder):
    if kind == "notation":
        return uses.read_every_way(inputs.played(variant), content)
    return uses.open_and_use(folder / f"input.{'json' if kind == 'save' else 'yaml'}", content, fully=True)


def batch(kind, variant, number, folder, counts):
    strategy = {
        "notation": inputs.phrases(variant) | inputs.values(variant),
        "scenario": inputs.altered_scenarios(variant),
        "save": inputs.altered_saves(variant),
    }[kind]

    @seed(f"{number} {variant}")
    @settings(
        max_examples=BATCH[kind],
        database=None,
        deadline=None,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    )
    @given(strategy)
    def run(content):
        counts[kind] += 1
        signal.setitimer(signal.ITIMER_PROF, PATIENCE)
        try:
            counts[f"{kind} opened"] += bool(attempt(kind, variant, content, folder))
        except KeyboardInterrupt:
            raise
        except BaseException as error:  # A panic in Polars is no Exception.
            ours = [f for f in traceback.extract_tb(error.__traceback__) if "/sandbox/" in f.filename][-3:]
            place = " > ".join(f"{Path(frame.filename).name}:{frame.lineno}" for frame in ours)
            counts[finding := f"! {type(error).__name__} at {place}"] += 1
            if counts[finding] == 1:
                kept = folder / f"{kind}-{variant}-{number}-{counts[kind]}"
                kept.write_bytes(content if isinstance(content, bytes) else ascii(content).encode())
                print(f"{finding}: {error!s:.150} ({kept})", flush=True)
        finally:
            signal.setitimer(signal.ITIMER_PROF, 0)

    run()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=300, help="of CPU")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    os.environ["SANDBOX_AUTOSAVE"] = "off"
    signal.signal(signal.SIGPROF, hang)
    folder, counts, number = Path(tempfile.mkdtemp(prefix="fuzzing-")), Counter(), arguments.seed * 10**6
    while time.process_time() < arguments.seconds:
        kind, variant = list(BATCH)[number % 3], inputs.VARIANTS[number // 3 % len(inputs.VARIANTS)]
        batch(kind, variant, number := number + 1, folder, counts)
    print(*(f"{count:>7} {what}" for what, count in sorted(counts.items()) if count), sep="\n")
    raise SystemExit(any(what.startswith("!") for what in counts))


if __name__ == "__main__":
    main()

"""Fuzz the TripleA readers for longer than CI does: python -m tests.benchmarks.fuzz_triplea --seconds 300"""

import argparse
import time
import traceback
import warnings
from collections import Counter
from functools import partial
from itertools import count
from random import Random

import sandbox as sb
from tests import triplea_samples as samples


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=60, help="of CPU time")
    parser.add_argument("--seed", type=int, default=0)
    given = parser.parse_args()
    warnings.simplefilter("ignore", sb.SandboxWarning)
    cases = [
        ("summary", partial(samples.check_any_summary, sb.new_game("lhtr", seed=1)), samples.SUMMARY)
    ] * 8
    cases += [("xml", samples.check_any_xml, samples.EXPORT)] * 20
    for variant in sb.list_variants()["variant"]:
        for before, text, _ in samples.posted_turns(variant, given.seed, 7):
            cases.append(("summary", partial(samples.check_any_summary, before), text))
        if variant in ("lhtr", "global1940"):
            cases += [("xml", samples.check_any_xml, samples.game_xml(before, "untitled"))] * 4
    tried, faults, end = Counter(), Counter(), time.process_time() + given.seconds
    for number in count():
        if time.process_time() > end:
            break
        random = Random(f"{given.seed} {number}")
        kind, check, text = random.choice(cases)
        tried[kind] += 1
        try:
            check(changed := samples.mangled(text, random))
        except Exception as error:
            place = traceback.extract_tb(error.__traceback__)[-1]
            faults[fault := f"{type(error).__name__} at {place.filename}:{place.lineno}"] += 1
            if faults[fault] == 1:
                new = [line.strip() for line in changed.split("\n") if line not in text.split("\n")]
                print(
                    f"Input {number}, with {ascii(new)[:500]}\n{traceback.format_exc(limit=-5)}", flush=True
                )
    print(f"Tried {dict(tried)}. Faults: {dict(faults) or 'none'}.")
    raise SystemExit(bool(faults))


if __name__ == "__main__":
    main()

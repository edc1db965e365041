"""Random battles, solved and then fought by the dice engine: python -m tests.benchmarks.odds_agreement"""

import argparse
from collections import Counter
from functools import cache
from math import sqrt
from random import Random

import sandbox as sb
from sandbox.catalog import ruleset

CHANCES = ("attacker_wins", "defender_wins", "draw", "retreat", "capture")
rules_of = cache(ruleset)


def random_battle(variant, seed, most=3):
    """The arguments of `battle_odds`, with random armies, orders of loss, technologies and policies."""
    dice, rules = Random(f"{variant} {seed}"), rules_of(variant)
    at_sea = dice.random() < 0.5
    units = [u for u in rules.data.units if u.domain in ("air", "sea" if at_sea else "land") and u.cost]
    fighters = [u for u in units if u.attack or u.domain == "sea"]

    def army(choices):
        return {
            u.id: dice.randint(1, most) for u in dice.sample(choices, dice.randint(1, min(4, len(choices))))
        }

    def shuffled(kinds):
        return dice.sample(list(kinds), len(kinds)) if dice.random() < 0.5 else None

    attacker, defender = army(fighters), army(units)
    given = {"attacker": attacker, "defender": defender, "variant": variant}
    given |= {"attacker_losses": shuffled(attacker), "defender_losses": shuffled(defender)}
    given["options"] = {"low_luck": dice.random() < 0.25, "low_luck_aa": dice.random() < 0.25}
    for side in ("attacker", "defender"):
        known = list(rules.settings.technologies)
        given[f"{side}_technologies"] = [tech for tech in known if dice.random() < 2 / max(6, len(known))]
        given[f"{side}_submerges"] = dice.random() < 0.25
    given["keep_land_unit"] = dice.random() < 0.3
    troops = {kind: count for kind, count in attacker.items() if rules.domain[kind] == "land"}
    if troops and dice.random() < 0.4:
        given["by_sea"] = dict(dice.sample(list(troops.items()), dice.randint(1, len(troops))))
        given["bombard"] = (
            {rules.having("bombard")[0]: dice.randint(0, 1)} if rules.having("bombard") else None
        )
    policies = [{"retreat_after": dice.randint(1, 3)}, {"retreat_at": 2}, {"retreat_when": "only aircraft"}]
    return given | dice.choice([{}, {}, {}, *policies])


def disagreements(solved, fought, sigmas):
    """The figures in which a sample is further from the exact odds than chance allows."""
    runs, found = fought.runs, []

    def compare(name, exact, seen, variance, step):
        # `step` allows for the skew of rare events.
        if abs(seen - exact) > sigmas * sqrt(max(variance, 0) / runs) + sigmas * step / runs:
            found.append(f"{name}: {exact:.4f} exactly, but {seen:.4f} in {runs} runs")

    for name in CHANCES:
        exact = getattr(solved, name)
        compare(
            name, exact, getattr(fought, name), exact * (1 - exact), 1 if 1e-12 < exact < 1 - 1e-12 else 1e-6
        )
    swings = solved.swing_chances
    variance = sum(p * (swing - solved.swing) ** 2 for swing, p in swings.items())
    compare("swing", solved.swing, fought.swing, variance, (max(swings) - min(swings)) / 2 + 1e-6)
    compare("rounds", solved.rounds, fought.rounds, solved.rounds**2, 2)
    possible = set(solved.outcomes.drop("chance").rows())
    found += [f"impossible: {row}" for row in fought.outcomes.drop("chance").rows() if row not in possible]
    for side in ("attacker", "defender"):
        for kind, number in getattr(solved, f"{side}s").items():
            exact, seen = (getattr(odds, f"{side}_survivors")[kind] for odds in (solved, fought))
            compare(f"{side}'s {kind}", exact, seen, exact * (number - exact), number)
    return found


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("variants", nargs="*", default=sb.list_variants()["variant"].to_list())
    parser.add_argument("--battles", type=int, default=100)
    parser.add_argument("--first", type=int, default=0)
    parser.add_argument("--runs", type=int, default=500)
    arguments = parser.parse_args()
    for variant in arguments.variants:
        tally = Counter()
        for seed in range(arguments.first, arguments.first + arguments.battles):
            given = random_battle(variant, seed)
            solved = sb.battle_odds(**given, runs=5)
            if not solved.exact:
                tally[f"sampled, as {solved.why_sampled}"] += 1
                continue
            found = disagreements(solved, sb.battle_odds(**given, runs=arguments.runs, exact=False), 4.5)
            tally["disagree" if found else "agree"] += 1
            if found:
                print(seed, given, *found[:5], sep="\n  ")
        print(variant, dict(tally))


if __name__ == "__main__":
    main()

"""Every case in the casebook, and every scenario that ships, plays as it says."""

from pathlib import Path

import pytest

from sandbox.formats.scenario import read_scenarios
from sandbox.game.scenarios import play_scenario

ROOT = Path(__file__).parent.parent
FILES = sorted([*ROOT.glob("tests/cases/*/*.yaml"), *ROOT.glob("scenarios/*/*.yaml")])


def cases():
    for path in FILES:
        for scenario in read_scenarios(path):
            where = f"{path.parent.name}/{path.stem}: {scenario.title}"
            marks = [pytest.mark.rule(*scenario.rules)] if scenario.rules else []
            yield pytest.param(scenario, where, id=where, marks=marks)


@pytest.mark.parametrize(("scenario", "where"), list(cases()))
def test_case(scenario, where):
    checks = [
        step for step in scenario.steps if isinstance(step, dict) and step.keys() & {"expect", "refused"}
    ]
    assert checks or not scenario.rules, "a case that names rules must check something"
    play_scenario(scenario, where)

"""The studies that ship are what their recipes give today."""

import pytest

import sandbox as sb
from sandbox.analysis.recipes import shipped_recipes
from sandbox.analysis.remaking import why_stale
from sandbox.resources import STUDIES

TURNS_REPLAYED = 50
"""For each study, or one run if that is longer."""


@pytest.mark.parametrize("recipe", shipped_recipes(), ids=lambda recipe: recipe.name)
def test_a_shipped_study_is_current(recipe):
    study = sb.load_study(recipe.name)
    turns_in_a_run = study.turns.select("line", "run", "turn").n_unique() / study.outcomes.height
    reason = why_stale(recipe, replays=max(int(TURNS_REPLAYED / turns_in_a_run), 1))
    assert not reason, f"{recipe.name} is stale, since {reason}. Run: sandbox studies {recipe.name}"


def test_the_shipped_studies_are_small():
    files = [file for recipe in shipped_recipes() for file in recipe.folder.rglob("*") if file.is_file()]
    assert sum(file.stat().st_size for file in files) < 4_500_000


def test_no_results_are_left_without_a_recipe():
    assert {f.name for f in STUDIES.glob("[!.]*") if f.is_dir()} <= set(sb.list_studies()["name"])

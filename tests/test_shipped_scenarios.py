"""Every scenario that ships plays and can be read, and every exercise tells right from wrong."""

from html import escape
from itertools import product

import pytest

import sandbox as sb
from sandbox.game.loading import find_scenario
from sandbox.game.scenarios import play_steps

LISTED = sb.list_scenarios().to_dicts()
EXERCISES = [row["name"] for row in LISTED if row["kind"] == "exercise"]
pytestmark = pytest.mark.usefixtures("without_maps")


def pages_read(widget):
    """Presses Next to the end, and returns all that was on show."""
    read = [widget.html]
    while "Next" in widget.controls:
        widget.use("Next")
        read.append(widget.html)
    assert not any("wb-notice " in page for page in read), read
    return "".join(read)


def missing_notes(steps, html):
    notes = [str(step["note"]) for step in steps if isinstance(step, dict) and "note" in step]
    runs = [run for note in notes for line in note.split("\n") for run in line.split("**")]
    return [run for run in runs if escape(run) not in html]


@pytest.mark.parametrize("row", LISTED, ids=lambda row: row["name"])
def test_a_scenario_has_a_title_and_a_question_and_every_page_shows(row):
    assert row["title"] and row["question"]
    assert row["name"].startswith(f"{row['variant']}/")
    lesson = sb.Lesson(row["name"])
    assert missing_notes(find_scenario(row["name"])[0].steps, pages_read(lesson)) == []
    assert lesson.page == lesson.pages
    lesson.close()


@pytest.mark.parametrize("name", EXERCISES)
def test_an_exercise_accepts_its_solution_and_rejects_wrong_answers_and_doing_nothing(name):
    exercise = sb.Exercise(name)
    examiner, task = exercise._examiner, find_scenario(name)[0].exercise
    examiner.verify()
    if task.choices:
        verdicts = {bool(exercise.choose(number + 1)) for number in range(len(task.choices))}
        assert verdicts == {True, False}
    else:
        assert task.hint and task.wrong
        assert not exercise.check()
        assert not any(examiner.judge_steps(steps, "wrong") for steps in examiner.wrong_answers)
        # As a reader would give it, who cannot load the dice with which a solution may go on for show.
        orders = task.solution[: next((n for n, s in enumerate(task.solution) if is_for_show(s)), None)]
        list(play_steps(exercise.game, orders, name))
        assert exercise.check().missing == []
        assert "wb-solved" in exercise.html
    if task.solution:
        exercise.use("Solution")
        assert missing_notes(task.solution, pages_read(exercise)) == []
    exercise.close()


def is_for_show(step):
    return isinstance(step, dict) and bool({"dice", "load_dice", "resolve"} & step.keys())


def test_every_variant_has_lessons_exercises_and_positions():
    kinds = {(row["variant"], row["kind"]) for row in LISTED}
    assert kinds == set(product(sb.list_variants()["variant"], ("lesson", "exercise", "position")))

"""Lessons and exercises, as a teacher writes them and a reader uses them."""

import json
import re
from html import unescape
from pathlib import Path

import pytest
from typer.testing import CliRunner

import sandbox as sb
from sandbox.cli import app

pytestmark = pytest.mark.usefixtures("without_maps")

FRONT = {
    "variant": "lhtr",
    "title": "The front",
    "question": "What now?",
    "position": {
        "units": {
            "Eastern Europe": {"Germany": "2 infantry, 2 tanks"},
            "Karelia": None,
            "Archangel": {"USSR": "1 infantry"},
        },
        "power": "Germany",
        "phase": "combat_move",
    },
}
BLITZ = {"move": ["2 tanks", "Eastern Europe", "Archangel", "Karelia"]}
WALK = {"move": ["1 infantry", "Eastern Europe", "Karelia"]}
TOO_FAR = {"move": ["1 infantry", "Eastern Europe", "Archangel", "Karelia"]}
TASK = {"task": "Attack.", "goal": {"odds": {"Archangel": 0.8}}, "solution": [BLITZ]}


@pytest.fixture
def written(tmp_path):
    def write(**keys):
        path = tmp_path / "mine.yaml"
        path.write_text(json.dumps(FRONT | keys), encoding="utf-8")
        return path

    return write


def text_of(widget):
    return " ".join(unescape(re.sub(r"<[^>]+>", " ", widget.html)).split())


def blitz(game, tanks=2):
    game.move({"tank": tanks}, "Eastern Europe", "Archangel", via="Karelia")


# Lessons


def test_a_lesson_shows_a_refusal_a_move_and_the_dice_each_with_its_rule():
    lesson = sb.Lesson("lhtr/blitz")
    summary = lesson.game.rule_summary
    assert "Back" not in lesson.controls and "2 tanks" in text_of(lesson)
    lesson.use("Next")
    assert "Not allowed" in text_of(lesson) and summary("lhtr.move.allowance") in text_of(lesson)
    lesson.use("Next")
    assert summary("lhtr.move.blitz") in text_of(lesson)
    assert [arrow.route for arrow in lesson._map.scene.arrows] == [
        ("Eastern Europe", "Karelia S.S.R.", "Archangel")
    ]
    lesson.use("Next")
    assert re.findall(r'aria-label="(\d (?:hit|miss))"', lesson.html) == ["2 hit", "5 miss", "4 miss"]
    assert "Round 1 · Combat " in text_of(lesson) and "next dice" not in text_of(lesson)
    lesson.use("Back")
    assert (lesson.page, lesson.game.owner("Archangel")) == (3, "Soviet Union")


def test_plain_steps_join_the_note_before_them_and_those_before_any_note_are_set_up(written):
    steps = [{"edit.treasury": ["Germany", 7]}, {"note": "Go."} | WALK, BLITZ, {"note": "Done."}]
    lesson = sb.Lesson(written(steps=steps))
    assert (lesson.pages, lesson.game.treasury("Germany")) == (3, 7)
    lesson.page = 2
    assert "moves 1 infantry" in text_of(lesson) and "moves 2 tanks" in text_of(lesson)
    assert "production 40 → 42" in text_of(lesson)
    with pytest.raises(sb.BadInput, match="The page"):
        lesson.page = 4


def test_steps_after_a_refusal_or_an_undo_set_the_scene_unseen(written):
    refusal = {"note": "No.", "refused": True} | TOO_FAR
    lesson = sb.Lesson(written(steps=[refusal, WALK, {"note": "Go."} | BLITZ, "undo", refusal, BLITZ]))
    seen = []
    for _ in range(lesson.pages - 1):
        lesson.use("Next")
        seen.append((lesson.game.units("Eastern Europe")["Germany"], "What happens" in lesson.html))
    assert seen == [
        ({"infantry": 2, "tank": 2}, False),
        ({"infantry": 1}, True),
        ({"infantry": 1, "tank": 2}, False),
        ({"infantry": 1}, True),
    ]


def test_the_map_follows_the_action_unless_the_teacher_says_where_to_look(written):
    far = {"note": "Far.", "move": ["1 infantry", "Libya", "Anglo-Egypt"]}
    steps = [{"note": "Near."} | WALK, far, {"note": "Look.", "focus": "japan"}]
    lesson, seen = sb.Lesson(written(steps=steps, focus="Eastern Europe")), []
    for page in range(1, 5):
        lesson.page = page
        seen.append(set(lesson._map._focused))
    near = {"Eastern Europe", "Karelia S.S.R."}
    assert seen == [{"Eastern Europe"}, near, {"Libya", "Anglo-Egypt"}, {"Japan"}]


def test_a_page_shows_an_open_question_and_then_its_answer(written):
    steps = [{"note": "Miss."} | BLITZ, {"dice": "6 6 6", "end_phase": None}]
    lesson = sb.Lesson(written(steps=[*steps, {"note": "On.", "dice": "1 1 6", "answer": "press on"}]))
    lesson.page = 2
    assert "Germany must now decide" in text_of(lesson)
    lesson.page = 3
    assert '<span class="wb-answer">press on</span>' in lesson.html


def test_a_choice_of_casualties_counts_the_units(written):
    position = FRONT["position"] | {"add": {"Karelia": {"USSR": "1 infantry"}}}
    attack = {"note": "Go.", "move": ["2 infantry, 2 tanks", "Eastern Europe", "Karelia"]}
    lesson = sb.Lesson(written(position=position, steps=[attack, {"dice": "6 6 6 6 1", "end_phase": None}]))
    lesson.page = 2
    assert re.findall(r'wb-option">([^<]*)', lesson.html) == ["2 infantry", "2 tanks"]


@pytest.mark.parametrize("answer", [[{"payments": 2}], {"choice": {"payments": 2}}])
def test_an_answer_given_as_counts_is_shown_in_words(written, answer):
    steps = [{"court": ["Iran", 5]}, "end_phase", {"note": "Cancel two.", "answer": answer}]
    lesson = sb.Lesson(written(variant="coldwar1955", position={"phase": "purchase"}, steps=steps))
    lesson.page = 2
    assert '<span class="wb-answer">2 payments</span>' in lesson.html


def test_a_long_run_of_alike_events_is_folded(written):
    position = {"add": {"Normandy/Bordeaux": {"France": "1 tank"}}, "power": "France", "phase": "combat_move"}
    steps = [{"note": "Go.", "move": ["1 tank", "Normandy/Bordeaux", "Spain"]}, "end_phase"]
    lesson = sb.Lesson(written(variant="europe1940", position=position, steps=steps))
    lesson.page = 2
    unfolded = re.sub(r"<details.*?</details>", "", lesson.html)
    assert lesson.html.count('data-kind="control"') > 8 > unfolded.count('data-kind="control"')


def test_turns_that_pass_without_a_note_are_not_shown(written):
    steps = [{"note": "Walk."} | WALK, {"play": {"turns": 5, "bots": None}}, {"note": "Later."}]
    lesson = sb.Lesson(written(steps=steps))
    lesson.page = 2
    assert (lesson.pages, lesson.game.round, "collects" in text_of(lesson)) == (3, 1, False)
    lesson.page = 3
    assert (lesson.game.round, "collects" in text_of(lesson)) == (2, False)


def test_a_page_explains_a_hand_of_cards_but_leaves_out_the_next_turns_question(written):
    steps = [{"edit.hand": ["Pact", ["Tsar Bomba"]]}, {"note": "Look."}, {"note": "Pass.", "end_turn": None}]
    lesson = sb.Lesson(written(variant="coldwar1955", position={}, steps=steps))
    lesson.page = 2
    assert "Tsar Bomba Warsaw Pact gains 1 thermonuclear weapon" in text_of(lesson)
    lesson.page = 3
    assert lesson.game.pending.kind == "play_card"
    assert "must now decide" not in text_of(lesson)


def test_a_lesson_hands_its_position_to_a_workbench_and_stays_as_it_was():
    lesson = sb.Lesson("lhtr/blitz")
    lesson.page = 3
    lesson.use("Open in a Workbench")
    bench = lesson.guest
    assert bench.game.owner("Karelia") == "Germany" and not bench.game.can_redo
    bench.game.edit.owner("Karelia", "UK")
    lesson._door.use("Back to the lesson")
    assert lesson.guest is None and lesson.game.owner("Karelia") == "Germany"


def test_a_teachers_words_stay_text(written):
    evil = "<img src=x onerror=\"alert('x')\">"
    task = TASK | {"task": evil, "hint": evil, "moral": evil, "goal": TASK["goal"] | {"text": evil}}
    path = written(title=evil, question=evil, steps=[{"note": f"**{evil}** {evil}"}], exercise=task)
    exercise = sb.Exercise(path)
    shown = [exercise.html]
    for control in ("Next", "Your turn", "Hint"):
        exercise.use(control)
        shown.append(exercise.html)
    blitz(exercise.game)
    shown += [exercise.check()._repr_html_(), exercise.html]
    assert all("<img" not in html and "&lt;img" in html for html in shown)
    assert "<b>&lt;img" in shown[1] and shown[-1].count("&lt;img") == 5


def test_a_lesson_plays_on_a_board_of_your_own_that_has_no_map(written):
    board = Path(__file__).parent / "data/format1/board"
    steps = [{"note": "Nothing to do.", "end_turn": None}]
    lesson = sb.Lesson(written(variant="mine", own_board=True, position={}, steps=steps), board=board)
    lesson.use("Next")
    assert "collects" in text_of(lesson) and "image/svg+xml" not in lesson._repr_mimebundle_()


# Exercises


def test_an_exercise_says_what_is_missing_until_it_is_solved():
    exercise = sb.Exercise("lhtr/try_blitz")
    assert exercise.check().missing == ["You have given no orders yet."]
    blitz(exercise.game, 1)
    # A tank at 3 against an infantry at 2 is left alone with (1/2 * 2/3) / (1 - 1/2 * 2/3) = 1/2.
    assert exercise.check().missing == ["The attack on Archangel has a chance of 50%, and you need 80%."]
    assert "you need 80%" in text_of(exercise)
    blitz(exercise.game, 1)
    assert "you need 80%" not in text_of(exercise)
    exercise.use("Check")
    assert "Solved" in text_of(exercise) and "road for enemy tanks" in text_of(exercise)
    game = exercise.game
    exercise.use("Start again")
    assert exercise.game is game and game.owner("Karelia") == "Soviet Union"
    assert not exercise.check() and "Undo" not in exercise.controls


def test_the_solution_leaves_the_readers_orders_alone():
    exercise = sb.Exercise("lhtr/try_blitz")
    blitz(exercise.game, 1)
    exercise.use("Solution")
    assert "moves 2 tanks" in text_of(exercise)
    exercise.use("Try it yourself")
    assert exercise.game.units("Archangel")["Germany"] == {"tank": 1}


@pytest.mark.parametrize(
    "cheat",
    [
        lambda game: game.edit.add("1 tank", "Germany"),
        lambda game: game.edit.owner("Karelia", "Germany"),
        lambda game: game.edit.turn("Germany", "combat_move"),
        lambda game: game.edit.treasury("Germany", 99),
        lambda game: game.set_position(sb.new_game("lhtr").tables.units),
        lambda game: game.load_dice("1 1 6"),
        lambda game: game.resolve("Archangel", "2 tanks"),
        lambda game: game.standing_orders("USSR", losses="infantry"),
        lambda game: game.switch(game.branch("lucky", seed=9).line),
    ],
)
@pytest.mark.filterwarnings("ignore::sandbox.SandboxWarning")
def test_only_orders_count(cheat):
    exercise = sb.Exercise("lhtr/try_blitz")
    blitz(exercise.game)
    cheat(exercise.game)
    assert "only orders count" in exercise.check().missing[0]
    exercise.game.undo()
    assert exercise.check()


def test_the_verdict_is_the_same_whatever_the_dice_do(written):
    results = set()
    for seed in range(1, 9):
        for task in (TASK, TASK | {"goal": {"odds": {"Archangel": 0.45}}}):
            exercise = sb.Exercise(written(seed=seed, exercise=task))
            blitz(exercise.game, 1)
            exercise.game.fight()
            results.add((task is TASK, exercise.game.owner("Archangel"), bool(exercise.check())))
        if len(results) == 4:
            break
    holders = ("Germany", "Soviet Union")
    assert results == {(strict, holder, not strict) for strict in (True, False) for holder in holders}


def test_given_dice_count_and_any_beyond_them_do_not(written):
    task = TASK | {
        "dice": "6 1 6",
        "goal": {"owners": {"Archangel": "Germany"}},
        "solution": [BLITZ, "fight"],
    }
    exercise = sb.Exercise(written(exercise=task))
    blitz(exercise.game)
    assert exercise.check() and exercise.game.phase == "combat_move"
    exercise.use("End combat move")
    assert "Fight to the end" in exercise.controls and "Assume a result" not in exercise.controls
    exercise.start_again()
    assert "next dice" not in text_of(exercise)
    blitz(exercise.game, 1)
    assert exercise.check().missing == ["Soviet Union holds Archangel, and Germany should."]
    exercise.game.move("1 infantry", "Libya", "Anglo-Egypt")
    assert "leaves something to the dice" in exercise.check().missing[0]


def test_what_comes_after_the_solutions_last_phase_is_ignored(written):
    position = {"power": "Germany", "phase": "purchase"}
    task = {"task": "Buy.", "goal": {"treasuries": {"Germany": 0}}, "solution": [{"buy": "8 tanks"}]}
    exercise = sb.Exercise(written(position=position, exercise=task))
    exercise.game.buy("10 infantry")
    assert exercise.check().missing == ["The treasury of Germany is 10, and should be 0."]
    exercise.game.buy("2 tanks")
    exercise.game.end_turn()
    assert exercise.game.treasury("Germany") == 40 and exercise.check()


def test_a_combat_move_that_cannot_end_is_explained_with_its_rule():
    exercise = sb.Exercise("lhtr/try_blitz")
    blitz(exercise.game)
    exercise.game.move("1 infantry", "Southern Europe", "sz14")
    (finding,) = exercise.check().findings
    assert not finding.met and exercise.game.rule_summary(finding.rule) in text_of(exercise)


@pytest.mark.parametrize(
    ("goal", "missing"),
    [
        (
            {"at_least": {"Archangel": {"Germany": "2 tanks"}}},
            "has 1 tank in Archangel, and should have at least 2",
        ),
        (
            {"at_most": {"Eastern Europe": {"Germany": "0 tanks"}}},
            "has 1 tank in Eastern Europe, and should have none",
        ),
        ({"has": {"Archangel": {"Germany": "2 tanks"}}}, "has 1 tank in Archangel, and should have 2"),
        (
            {"units": {"Eastern Europe": {"Germany": "2 inf"}}},
            "2 infantry, 1 tank (Germany), and should be 2 infantry",
        ),
        ({"log": "moves 2 tanks"}, "yet to happen"),
        ({"any_of": [{"owners": {"Russia": "Germany"}}, {"odds": {"Archangel": 0.8}}]}, "holds Russia"),
        ({"text": "Send both.", "odds": {"Archangel": 0.8}}, "Send both."),
    ],
)
def test_each_kind_of_goal_is_put_in_words(written, goal, missing):
    exercise = sb.Exercise(written(exercise=TASK | {"goal": goal}))
    exercise.game.note("Germany moves 2 tanks")
    blitz(exercise.game, 1)
    assert missing in exercise.check().missing[0]


def test_goals_of_purchases_figures_and_defence(written):
    position = {"board": "empty", "units": {"West Russia": {"Germany": "1 tank"}}, "phase": "purchase"}
    goal = {"bought": "2 inf", "holds": {"Russia": 0.8}, "figures_at_most": {"USSR": {"treasury": 18}}}
    solution = [{"buy": "2 inf"}, {"skip_to": "mobilize"}, {"place": ["2 inf", "Russia"]}]
    task = {
        "task": "Hold.",
        "goal": goal | {"figures_at_least": {"USSR": {"treasury": 18}}},
        "solution": solution,
    }
    exercise = sb.Exercise(written(position=position, exercise=task))
    exercise.game.buy("1 inf")
    exercise.game.skip_to("mobilize")
    exercise.game.place("1 inf", "Russia")
    assert exercise.check().missing == [
        "The treasury of Soviet Union is 21, and should be at most 18.",
        "The chance of holding Russia is 50%, and you need 80%.",
        "You have bought 1 infantry, and still need 1 infantry.",
    ]
    exercise.start_again()
    exercise.game.buy("3 inf")
    assert "The treasury of Soviet Union is 15, and should be at least 18." in exercise.check().missing


def test_the_engine_decides_a_multiple_choice(written):
    choices = [
        {"text": "Infantry", "steps": [TOO_FAR]},
        {"text": "Tanks", "steps": [BLITZ], "note": "They blitz."},
        {"text": "Karelia is Soviet no more", "goal": {"owners": {"Karelia": "Germany"}}},
    ]
    exercise = sb.Exercise(written(exercise={"task": "Which?", "choices": choices}))
    assert [bool(exercise.choose(number)) for number in (1, 2, 3)] == [False, True, False]
    exercise.use("Choice 1")
    assert exercise.game.rule_summary("lhtr.move.allowance") in text_of(exercise)
    exercise.use("Choice 2")
    assert "Right" in text_of(exercise) and "They blitz." in text_of(exercise)
    with pytest.raises(sb.BadInput, match="choose"):
        exercise.check()


# Teachers' mistakes


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        (
            {"steps": [{"rule": "lhtr.move.blits"}]},
            r"step 1: lhtr has no rule .*Did you mean lhtr.move.blitz\?",
        ),
        ({"steps": [WALK, {"focus": "Atlantis"}]}, "step 2: focus: .*Atlantis"),
        ({"steps": [{"note": {"Careful": "a colon"}}]}, "step 1: a note is text"),
        ({"focus": ["Atlantis"]}, "focus: .*Atlantis"),
        ({"exercise": {"goal": {}}}, "task"),
        ({"exercise": TASK | {"hnit": "x"}}, "exercise: unknown key `hnit`. Did you mean `hint`"),
        ({"exercise": {"task": "x"}}, "exercise: it needs a `goal` and a `solution`"),
        ({"exercise": TASK | {"goal": {"ods": {}}}}, "goal: unknown key `ods`. Did you mean `odds`"),
        ({"exercise": TASK | {"goal": {"odds": {"Archangel": 80}}}}, "Archangel lies between 0 and 1"),
        ({"exercise": TASK | {"goal": {"odds": {"Atlantis": 0.5}}}}, "exercise, goal: .*Atlantis"),
        ({"exercise": TASK | {"goal": {"text": "Win."}}}, "goal: a part of it names nothing to check"),
        ({"exercise": TASK | {"goal": {"sql": {"select 1": 1}}}}, "`sql` needs a `text`"),
        ({"exercise": TASK | {"dice": "1 x"}}, "exercise: .*1 x"),
        ({"exercise": TASK | {"solution": [TOO_FAR]}}, "exercise, solution, step 1: .*can move 1"),
        ({"exercise": TASK | {"solution": [WALK]}}, "solution does not meet the goal. Nothing attacks"),
        ({"exercise": TASK | {"wrong": [[WALK], [BLITZ]]}}, "wrong answer 2 meets the goal"),
        ({"exercise": TASK | {"wrong": [{"move": ["1 tnk", "x", "y"]}]}}, "wrong answer 1, step 1: "),
        ({"exercise": TASK | {"goal": {"power": "Germany"}}}, "met by doing nothing"),
        (
            {"exercise": TASK | {"goal": {"owners": {"Archangel": "Germany"}}, "solution": [BLITZ, "fight"]}},
            "ask for `odds`, or give the exercise `dice`",
        ),
        (
            {"exercise": {"task": "x", "choices": [{"text": "a"}]}},
            "choice 1: a choice needs `steps` or a `goal`",
        ),
        ({"exercise": {"task": "x", "choices": [{"text": "a", "steps": [TOO_FAR]}]}}, "no choice is right"),
    ],
)
def test_a_mistake_in_a_file_is_named_with_its_place(written, keys, message):
    path = written(**keys)
    with pytest.raises(sb.SandboxError, match=f"mine.yaml.*{message}"):
        (sb.Exercise if "exercise" in keys else sb.Lesson)(path)
    assert re.search(f"mine.yaml.*{message}", str(CliRunner().invoke(app, ["check", str(path)]).exception))


def test_only_an_exercise_opens_as_one(tmp_path):
    with pytest.raises(sb.FileError, match=r"blitz\.yaml: it has no `exercise`"):
        sb.Exercise("lhtr/blitz")
    with pytest.raises(sb.FileError, match="a save, not a scenario"):
        sb.Lesson(sb.new_game().save(tmp_path / "game.json"))


# The list


def test_scenarios_are_listed_by_variant_and_kind():
    names = sb.list_scenarios("LHTR", "exercises")["name"].to_list()
    assert "lhtr/try_blitz" in names and "lhtr/blitz" not in names
    assert all(name.startswith("lhtr/") for name in names)
    with pytest.raises(sb.UnknownName, match="quiz"):
        sb.list_scenarios(kind="quiz")


def test_one_click_in_the_workbench_opens_each_kind_as_such():
    game = sb.new_game("lhtr", seed=1)
    bench = sb.Workbench(game)
    bench.use("View: Scenarios")
    for name, kind in (("lhtr/blitz", sb.Lesson), ("lhtr/try_blitz", sb.Exercise)):
        bench.use(f"Open {name}")
        assert isinstance(bench.guest, kind)
        bench._door.use("Back to the Workbench")
    assert bench.guest is None and bench.game is game
    position = sb.list_scenarios(kind="position").row(0, named=True)
    bench.use("Search the scenarios", position["name"])
    bench.use(f"Open {position['name']}")
    assert bench.game is not game and bench.game.variant == position["variant"]
    assert position["question"] in text_of(bench)
    bench.close()


def test_a_rule_is_shown_without_the_index_s_note_on_who_chooses(tmp_path):
    rule, path = "coldwar1955.block.submarines", tmp_path / "mine.yaml"
    scenario = {"variant": "coldwar1955", "steps": [{"note": "Blocking.", "rule": rule}]}
    path.write_text(json.dumps(scenario), encoding="utf-8")
    lesson = sb.Lesson(path)
    lesson.page = lesson.pages
    assert "blocking power" in lesson.game.rule_summary(rule)
    assert "Only destroyers halt" in text_of(lesson) and "blocking power" not in text_of(lesson)

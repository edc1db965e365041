"""A lesson and an exercise in JupyterLab, by mouse."""

from playwright.sync_api import expect

from tests.browser.bench import Bench


def test_a_lesson_is_stepped_through_and_handed_to_a_workbench(lab):
    lab.open("import sandbox as sb\nsb.Lesson('lhtr/blitz')")
    lab.wait_for_map()
    lesson = Bench(lab)
    lesson.press("Next")
    expect(lesson.side.locator(".wb-refused")).to_contain_text("it can move 1")
    lesson.press("Next", "Next")
    expect(lesson.side.locator(".wb-die")).to_have_count(3)
    expect(lesson.side.locator(".wb-die.wb-hit")).to_have_count(1)
    expect(lab.map.locator(".arrow").first).to_be_attached()
    lesson.press("Open in a Workbench")
    expect(lesson.control("End noncombat move")).to_be_visible()
    expect(lesson.control("Next")).to_be_hidden()
    lesson.press("Back to the lesson", "Back")
    expect(lesson.side).to_contain_text("3 of 5")


def test_an_exercise_is_solved_by_mouse_after_a_refused_order(lab):
    lab.open("import sandbox as sb\nexercise = sb.Exercise('lhtr/try_blitz')\nexercise")
    lab.wait_for_map()
    exercise = Bench(lab)
    exercise.send("Eastern Europe", "Archangel", "infantry")
    expect(exercise.side.locator(".wb-refusal")).to_contain_text("lhtr.move.allowance")
    exercise.press("All infantry", "More tank")
    exercise.click("Archangel")
    exercise.press("Check")
    expect(exercise.side.locator(".wb-verdict")).to_contain_text("50%, and you need 80%")
    exercise.press("Start again")
    exercise.send("Eastern Europe", "Archangel", "tank")
    exercise.press("Check")
    expect(exercise.side.locator(".wb-solved")).to_contain_text("Solved")
    assert lab.run("print(bool(exercise.check()))") == "True"
    lab.run("exercise.game.undo()")
    expect(exercise.side.locator(".wb-solved")).to_have_count(0)

"""Anniversary II in a real JupyterLab, worked by mouse."""

from playwright.sync_api import expect

from tests.browser.bench import Bench


def test_research_attack_end_the_turn_and_edit(lab):
    lab.open("import sandbox as sb\ngame = sb.new_game('anniversary2', seed=1)\nsb.Workbench(game)")
    lab.wait_for_map()
    bench = Bench(lab)
    lab.run("game.load_dice('6 1'); game.edit.clear('East Poland')")
    bench.press("Combat Aviation", "Roll for research", "End purchase")
    bench.send("Poland", "East Poland", "tank")
    bench.press("End combat move", "End noncombat move")
    bench.expect_mover("Soviet Union")
    bench.press("Panel: Edit", "Edit: War effort", "Edit for Japan", "More tokens")
    facts = "game.technologies('Germany'), game.owner('East Poland'), game.tables.tokens['tokens'].sum()"
    assert lab.run(f"print({facts})") == "['jet_fighters'] Germany 1"
    expect(bench.root.locator(".wb-fault")).to_have_count(0)

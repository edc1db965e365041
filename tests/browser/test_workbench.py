"""The Workbench in a real JupyterLab, worked by mouse."""

import pytest
from playwright.sync_api import expect

from tests.browser.bench import Bench

USSR = "Soviet Union"
TRACES = "plot => plot.data.filter(trace => trace.y?.some(y => y !== null)).map(trace => trace.y.at(-1))"


@pytest.fixture(scope="module")
def opened(module_lab):
    module_lab.open("import sandbox as sb\nbench = sb.Workbench(sb.new_game('lhtr', seed=1))\nbench")
    module_lab.wait_for_map()
    return Bench(module_lab)


@pytest.fixture
def bench(opened):
    yield opened
    expect(opened.root.locator(".wb-fault")).to_have_count(0)


def start(bench, *, dice="Seeded", bids=()):
    bench.press("Panel: Game", "Game: New game", f"Dice: {dice}")
    for power, amount in {"Germany": 0, **dict(bids)}.items():
        bench.type(f"Bids: {power}", str(amount))
    bench.type("Dice seed", "1")
    bench.press("Start the new game")
    bench.lab.wait_for_map()


def ask(bench, expression):
    return bench.lab.run(f"print(bench.game.{expression})")


def colour(bench, space):
    shape = bench.lab.map.locator(f'path.land[data-space="{space}"]').first
    return shape.evaluate("path => getComputedStyle(path).fill")


def expect_chart_to_end_at(bench, values):
    bench.page.wait_for_function(
        f"""values => {{
            const plots = document.querySelectorAll('.wb .js-plotly-plot');
            const ends = plots.length === 1 && plots[0].data ? ({TRACES})(plots[0]) : [];
            return String(ends.sort((a, b) => a - b)) === String(values);
        }}""",
        arg=sorted(values),
    )


def test_a_soviet_turn_then_rewind_edit_and_branch(bench):
    start(bench)
    red, gray = colour(bench, "Russia"), colour(bench, "Germany")
    assert colour(bench, "West Russia") == gray != red
    bench.press("End research", *["More infantry"] * 3, *["More tank"] * 3)
    expect(bench.side).to_contain_text("24 of 24 IPCs, 0 left")
    bench.press("Buy", "End purchase")

    bench.click("Karelia S.S.R.")
    bench.press("All infantry")
    assert bench.lit("attack") == {"Norway", "Eastern Europe", "Belorussia", "West Russia"}
    bench.click("Germany")
    expect(bench.side.get_by_role("alert")).to_contain_text("lhtr.move.allowance")
    bench.click("West Russia")
    bench.send("Archangel", "West Russia", "infantry", "tank")
    bench.send("Russia", "West Russia", "infantry", "artillery", "tank", "fighter")
    assert bench.lab.map.locator('[data-layer="heads"]').first.locator("> g").count() == 3
    bench.lab.run("bench.game.load_dice('1' * 13 + '6' * 5)")  # 13 attackers hit, and 5 defenders miss
    expect(bench.side).to_contain_text("The next dice will be")
    bench.press("End combat move", "Roll the dice")
    expect(bench.side.locator(".wb-die.wb-hit")).to_have_count(13)
    assert bench.phase == "Noncombat move"
    assert colour(bench, "West Russia") == red

    bench.send("West Russia", "Russia", "fighter")
    bench.press("End noncombat move", "All infantry")
    assert bench.lit("peaceful") == {"Russia", "Caucasus"}
    bench.click("Caucasus")
    bench.press("All tank")
    bench.click("Russia")
    bench.press("End mobilize")
    bench.expect_mover("Germany")
    assert ask(bench, f"treasury('{USSR}')") == "26"  # 24, and 2 for West Russia
    assert ask(bench, f"units('Caucasus')['{USSR}']['infantry']") == "6"
    bench.press("View: Charts")
    expect_chart_to_end_at(bench, [96 + 2, 70 - 2])

    bench.press("View: Map", "Step by: Turn", "Step back")
    bench.expect_mover(USSR)
    assert colour(bench, "West Russia") == gray
    bench.press("Panel: Edit")
    bench.click("Norway")
    bench.press("Clear")
    bench.choose("Owner", USSR)
    assert colour(bench, "Norway") == red
    bench.press("Panel: Lines")
    bench.type("Name of this line", "Norway <b>falls</b>")
    bench.press("Compare with main")
    assert {"Norway", "West Russia"} <= bench.lit("peaceful")
    assert "Japan" not in bench.lit("peaceful")
    bench.press("View: Charts")
    expect_chart_to_end_at(bench, [96 + 2, 70 - 2, 96 + 3, 70 - 3])

    bench.press("View: Map")
    bench.choose("Line", "main")
    assert (colour(bench, "Norway"), colour(bench, "West Russia")) == (gray, red)
    assert ask(bench, "lines") == "['main', 'Norway <b>falls</b>']"
    bench.control("Moment").click(position={"x": 20, "y": 12})
    bench.expect_mover(USSR)
    bench.settle()
    bench.press("Play through")
    bench.expect_mover("Germany")
    expect(bench.control("Play through")).to_be_visible()


def test_a_sea_battle_a_landing_and_a_raid_with_real_dice(bench):
    start(bench, dice="Manual")
    bench.press("Panel: Edit", "Edit: Turn")
    bench.choose("Power to move", "Germany")
    bench.choose("Phase", "combat_move")
    bench.press("Start this turn", "Panel: Play")
    bench.send("Sea Zone 14", "Sea Zone 15", "battleship")
    bench.send("Southern Europe", "Trans-Jordan", "tank")
    bench.click("Germany")
    bench.press("All bomber", "Order: Raid")
    assert {"United Kingdom", "Caucasus"} <= bench.lit("attack")
    bench.click("United Kingdom")
    bench.press("End combat move")

    def roll(*faces):
        bench.press(*(f"Die showing {face}" for face in faces), "Use these dice")

    bench.press("United Kingdom (raid)")
    roll(6)  # the gun misses
    roll(5)
    assert ask(bench, "treasury('UK')") == "25"

    expect(bench.side).to_contain_text("Battle for Sea Zone 15")
    bench.press("Roll the dice")
    bench.type("Typed dice", "7")
    expect(bench.side.get_by_role("alert")).to_contain_text("from 1 to 6")
    bench.type("Typed dice", "4")  # the battleship sinks the destroyer
    roll(4)  # which misses
    expect(bench.side).to_contain_text("Battle for Trans-Jordan")
    bench.press("Roll the dice")
    roll(3)
    roll(3)  # infantry defend at 2
    assert ask(bench, "units('Trans-Jordan')") == "{'Germany': {'tank': 1}}"
    assert ask(bench, "units('sz15').keys()") == "dict_keys(['Germany'])"
    assert colour(bench, "Trans-Jordan") == colour(bench, "Germany")


def test_a_bid_a_bot_sql_and_a_save(bench):
    start(bench, bids={"Germany": 9})
    assert bench.phase == "Bid"
    bench.press("More infantry", "More tank")
    bench.click("Libya")
    bench.press("End bid")
    assert ask(bench, "treasury('Germany')") == "41"
    assert ask(bench, "units('Libya')") == "{'Germany': {'infantry': 2, 'tank': 2}}"

    bench.press("Panel: Game")
    bench.choose("Player of the Allies", "general")
    bench.press("Panel: Play", "Let the bot play")
    while bench.root.locator(".wb-mover b").inner_text() == USSR:
        expect(bench.side).to_contain_text("Germany decides")
        bench.go_on()
    bench.expect_mover("Germany")
    assert ask(bench, "tables.turns['spent'].sum() > 0") == "True"

    bench.press("View: Tables")
    bench.type("SQL", "select nonsense from powers")
    expect(bench.side.get_by_role("alert")).to_contain_text("nonsense")
    bench.control("SQL").fill(
        "select sum(count) as men from units where space = 'Libya' and unit = 'infantry'"
    )
    bench.press("Run")
    expect(bench.root.locator(".wb-sheet td")).to_have_text(["2"])

    bench.press("Panel: Game", "Game: Save and open")
    bench.type("File name", "after the bid")
    bench.press("Save")
    assert (bench.lab.server.folder / "after the bid.json").exists()
    bench.lab.run("bench.game.edit.turn('Japan')")
    bench.expect_mover("Japan")
    bench.press("Open after the bid.json")
    bench.expect_mover("Germany")


def test_it_fits_a_laptop_and_follows_the_theme(bench):
    start(bench)
    assert bench.root.bounding_box()["height"] < bench.page.locator(".jp-Notebook").bounding_box()["height"]
    bench.press("End research", "More infantry")
    assert bench.side.locator(".wb-body").evaluate("body => body.scrollHeight <= body.clientHeight")
    bench.press("View: Charts")
    title = bench.root.locator(".gtitle").first

    def brightness(element, style):
        return element.evaluate(f"el => Number(getComputedStyle(el).{style}.match(/\\d+/)[0])")

    bench.next_action.hover()
    assert brightness(bench.next_action, "color") > 200 > brightness(bench.next_action, "backgroundColor")
    assert brightness(bench.root, "backgroundColor") > 200 > brightness(title, "fill")
    light = title.evaluate("el => getComputedStyle(el).fill")
    bench.lab.set_theme("dark")
    expect(title).not_to_have_css("fill", light)
    assert brightness(bench.root, "backgroundColor") < 60 < brightness(title, "fill")


def test_a_position_opens_under_the_pointer_without_an_error(bench):
    bench.press("View: Scenarios", "Scenarios: LHTR 2.0", "Open lhtr/what_if_india_factory")
    bench.lab.wait_for_map()
    # The pointer may reach a new map before it has been measured.
    asked = bench.lab.map.evaluate(
        """({ mapView }) => {
            const sent = [];
            const unmeasured = Object.create(mapView);
            unmeasured.camera = { width: 0, scale: 0 };
            unmeasured.model = { send: (message) => sent.push(message) };
            unmeasured.askForLayout();
            return sent;
        }"""
    )
    assert asked == []
    expect(bench.lab.map).not_to_contain_text("TypeError")


def test_on_a_laptop_it_fits_the_window_and_the_wheel_first_brings_it_into_sight(bench):
    bench.page.set_viewport_size({"width": 1366, "height": 700})
    bench.press("View: Map")
    pane = bench.page.locator(".jp-NotebookPanel .jp-WindowedPanel-outer")
    pane.evaluate("pane => pane.scrollTo(0, 0)")
    expect(bench.root).not_to_be_in_viewport(ratio=0.99)
    bench.lab.wait_for_map()
    scale = "root => root.mapView.camera.scale"
    before, box = bench.lab.map.evaluate(scale), bench.lab.map.bounding_box()
    bench.page.mouse.move(box["x"] + 100, box["y"] + 150)
    bench.page.mouse.wheel(0, 20)
    expect(bench.root).to_be_in_viewport(ratio=0.99)
    assert bench.lab.map.evaluate(scale) == before
    bench.page.mouse.wheel(0, -200)
    bench.page.wait_for_function(f"document.querySelector('.wb .aa-map').mapView.camera.scale > {before}")

"""Global 1940 in a real JupyterLab, worked by mouse."""

from playwright.sync_api import expect

from tests.browser.bench import Bench

FIRST_PANEL = """() => {
    const bars = document.querySelector('.wb .js-plotly-plot')?.data?.filter(trace => trace.type === 'bar');
    const own = bars?.filter(trace => (trace.yaxis ?? 'y') === 'y' && trace.y?.length);
    return own?.length ? Object.fromEntries(own.map(trace => [trace.name, trace.y[0]])) : null;
}"""


def test_declare_war_scramble_and_read_the_income_chart(lab):
    lab.open("import sandbox as sb\ngame = sb.new_game('global1940', seed=1)\nsb.Workbench(game)")
    lab.wait_for_map()
    bench = Bench(lab)
    tops = bench.root.locator(".wb-score").evaluate_all("all => all.map(score => score.offsetTop)")
    assert (len(tops), len(set(tops))) == (9, 1)

    bench.press("End purchase", "View: Politics", "Declare war on Soviet Union")
    expect(bench.root.locator(".wb-columns")).to_contain_text("Germany declared in round 1")
    expect(bench.root.locator(".wb-frame").first).to_have_css("height", "0px")
    bench.press("View: Map")
    bench.send("Western Germany", "Sea Zone 110", "fighter")
    bench.press("End combat move")
    expect(bench.side).to_contain_text("United Kingdom decides")
    bench.press("More fighter", "Confirm")
    assert lab.run("print(game.units('sz110')['United Kingdom']['fighter'])") == "1"

    lab.run("game.end_turn()")
    bench.expect_mover("Soviet Union")
    bench.press("View: Charts", "Chart: Income by source")
    # Germany's printed 30, and 5 for Swedish ore. The war has ended its trade with the Soviet Union.
    income = lab.page.wait_for_function(FIRST_PANEL).json_value()
    assert {source: amount for source, amount in income.items() if amount} == {
        "Territory": 30,
        "Objectives": 5,
    }
    expect(bench.root.locator(".wb-fault")).to_have_count(0)

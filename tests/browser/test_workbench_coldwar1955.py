"""Cold War 1955 in a real JupyterLab, worked by mouse."""

from playwright.sync_api import expect

from tests.browser.bench import Bench

START = """import sandbox as sb
game = sb.new_game('coldwar1955', seed=1)
game.edit.hand('Warsaw Pact', ['Partial test ban', 'Bay of Pigs', 'Six-Day War'])
sb.Workbench(game)"""

PACT_MORALE_IS = """level => {
    const traces = document.querySelector('.wb .js-plotly-plot')?.data ?? [];
    return traces.find(trace => trace.meta && (trace.yaxis ?? 'y') === 'y')?.y.at(-1) === level;
}"""


def test_play_a_card_pay_for_management_and_see_morale_move(lab):
    lab.open(START)
    lab.wait_for_map()
    bench = Bench(lab)
    expect(bench.root.locator(".wb-strip")).to_contain_text("Reconstruction")
    phases = bench.root.locator(".wb-phases li")
    assert phases.evaluate_all("all => all.map(li => li.scrollWidth <= li.clientWidth)") == [True] * 11

    bench.press("Card: Partial test ban", "Play Partial test ban", "Give Bay of Pigs", "View: Cards")
    expect(bench.root.locator(".wb-columns")).to_contain_text("NATO: weapon prices +5")
    bench.press("End research", "View: Charts", "Chart: Morale")
    lab.page.wait_for_function(PACT_MORALE_IS, arg=4)

    bench.press("Orders: Manage", "Pay 60 for management", "End purchase", "End combat move")
    bench.press("End noncombat move")
    bench.expect_mover("NATO")
    # 4 at the start, 1 for every survey, 2 for the payment, and 1 for being at peace.
    lab.page.wait_for_function(PACT_MORALE_IS, arg=4 + 1 + 2 + 1)
    expect(bench.root.locator(".wb-fault")).to_have_count(0)

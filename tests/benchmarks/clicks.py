"""How long the Workbench takes to answer a click, against a target of 150 ms.

    python tests/benchmarks/clicks.py [--rounds 20] [--python-only]

In Python: from the callback to the last message sent. In Chromium: from the mouse going up to the frame
after the answer is in the page. The baseline is a plain ipywidgets button that changes a label.
"""

import argparse
import runpy
import shutil
import statistics
import tempfile
import time
from collections import defaultdict
from pathlib import Path

REPEATS = 7
SETUP = """
import sandbox as sb
game = sb.new_game("lhtr", seed=1)
if {rounds}:
    game.play(rounds={rounds}, bots=None)
game.skip_to("purchase")
bench = sb.Workbench(game)
"""
BASELINE = """
import ipywidgets
plain, label = ipywidgets.Button(description="Baseline"), ipywidgets.Label("0").add_class("baseline")
plain.on_click(lambda _: setattr(label, "value", str(int(label.value) + 1)))
display(ipywidgets.HBox([plain, label]), bench)
"""
# What is timed, whether it is a "press" or a "click" on the map, and on what. It ends where it began.
CYCLE = [
    ("a stepper", "press", "More infantry"),
    ("buy", "press", "Buy"),
    ("end a phase", "press", "End purchase"),
    ("select a space", "click", "Russia"),
    ("light up destinations", "press", "All units"),
    ("move, with odds", "click", "West Russia"),
    ("open a battle", "press", "End combat move"),
    ("roll a round", "press", "Roll the dice"),
    ("open the log", "press", "Panel: Log"),
    ("open the editor", "press", "Panel: Edit"),
    (None, "press", "Panel: Play"),
    ("step back", "press", "Step back"),
    (None, "press", "To the end"),
    *[("undo", "press", "Undo")] * 5,
    ("open a table", "press", "View: Tables"),
    ("open a chart", "press", "View: Charts"),
    ("back to the map", "press", "View: Map"),
]
STOPWATCH = """() => {
    const waiting = () => document.querySelector('.wb-surface[aria-busy], .aa-map[aria-busy=true]');
    const label = document.querySelector('.baseline');
    window.lap = new Promise((resolve) => addEventListener('pointerup', (event) => {
        const [start, before] = [event.timeStamp, label.textContent];
        const plain = !event.target.closest('.wb');
        const watch = new MutationObserver(() => {
            if (plain ? label.textContent === before : waiting()) return;
            watch.disconnect();
            requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)));
        });
        watch.observe(plain ? label : document.querySelector('.wb'),
            plain ? { childList: true } : { subtree: true, attributeFilter: ['aria-busy'] });
    }, { once: true, capture: true }));
}"""


def in_python(rounds):
    names = {}
    exec(SETUP.format(rounds=rounds), names)
    bench, times = names["bench"], defaultdict(list)
    for _ in range(REPEATS):
        for title, how, what in CYCLE:
            start = time.perf_counter()
            (bench.use if how == "press" else bench.click)(what)
            times[title].append((time.perf_counter() - start) * 1000)
    return times


def in_chromium(rounds):
    from playwright.sync_api import sync_playwright

    helpers = Path(__file__).parents[1] / "browser"
    driver, times = (
        runpy.run_path(helpers / "lab.py") | runpy.run_path(helpers / "bench.py"),
        defaultdict(list),
    )
    with tempfile.TemporaryDirectory() as home, sync_playwright() as playwright:
        server = driver["LabServer"](Path(home))
        try:
            browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
            lab = driver["Lab"](server, browser)
            lab.open(SETUP.format(rounds=rounds), BASELINE)
            lab.wait_for_map()
            bench = driver["Bench"](lab)
            for _ in range(REPEATS):
                for title, how, what in [("baseline", "plain", ""), *CYCLE]:
                    if how == "click":
                        point = lab.point_in(what)
                    else:
                        target = (
                            bench.control(what) if what else lab.page.get_by_role("button", name="Baseline")
                        )
                        target.hover()
                        box = target.bounding_box()
                        point = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
                    lab.page.evaluate(STOPWATCH)
                    lab.page.mouse.click(*point)
                    times[title].append(lab.page.evaluate("() => window.lap"))
                    bench.settle()
                    if what == "View: Charts":
                        bench.root.locator(".js-plotly-plot .main-svg").first.wait_for()
            lab.close()
        finally:
            server.stop()
    return times


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--rounds", type=int, default=0, help="rounds of history before the clicks")
    parser.add_argument("--python-only", action="store_true")
    arguments = parser.parse_args()
    columns = {"Python": in_python(arguments.rounds)}
    if not arguments.python_only:
        columns["Chromium"] = in_chromium(arguments.rounds)
    print(f"{'ms: median (first time)':<24}", *(f"{name:>14}" for name in columns))
    for title in dict.fromkeys(["baseline", *(title for title, _, _ in CYCLE if title)]):
        cells = (
            f"{statistics.median(laps):.0f} ({laps[0]:.0f})" if (laps := times[title]) else "-"
            for times in columns.values()
        )
        print(f"{title:<24}", *(f"{cell:>14}" for cell in cells))


if __name__ == "__main__":
    main()

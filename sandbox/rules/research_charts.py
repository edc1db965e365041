"""A breakthrough: the power picks a chart, and a die picks the technology from it."""

from sandbox.engine.asking import choose
from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import State
from sandbox.model.position import Frame
from sandbox.rules import research
from sandbox.rules.wording import listed

mechanic = Mechanic("research_charts")
BREAKTHROUGH = mechanic.cite("research.breakthrough")
IMMEDIATE = mechanic.cite("research.immediate")


@mechanic.step("research.chart")
def pick_chart(state: State) -> None:
    left = [state.rules.settings.technologies[tech] for tech in research.unknown(state)]
    charts = {f"chart {chart}": chart for chart in sorted({each.chart for each in left})}
    contents = [
        f"{name.capitalize()}: {listed([t.name for t in left if t.chart == chart])}."
        for name, chart in charts.items()
    ]
    prompt = " ".join(["A breakthrough. Which chart?", *contents])
    state.push(
        Frame(
            "research.discover",
            (charts[choose(state, state.power, "chart", prompt, list(charts), key=BREAKTHROUGH)], 1),
        )
    )


@mechanic.step("research.discover")
def roll_on_chart(state: State, chart: int, attempt: int) -> None:
    [face] = research.roll_research(state, 1, f"chart roll {attempt}", f"on chart {chart}")
    technologies = state.rules.settings.technologies
    found = [
        tech
        for tech in research.unknown(state)
        if (technologies[tech].chart, technologies[tech].roll) == (chart, face)
    ]
    if found:
        research.gain(state, found[0], IMMEDIATE)
    else:
        state.push(Frame("research.discover", (chart, attempt + 1)))

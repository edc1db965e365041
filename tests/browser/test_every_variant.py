"""Every variant in one JupyterLab page: start it, play a turn and edit the position, all by mouse."""

import json
from typing import NamedTuple

import pytest
from playwright.sync_api import expect

from sandbox.formats.board import built_in
from tests.browser.bench import Bench


class Turn(NamedTuple):
    title: str
    mover: str
    capital: str
    march: tuple[str, str]
    """Where all infantry go from and to in the noncombat move."""
    then: str
    before_buying: tuple[str, ...] = ()


# The classic cup gives Japan and then Germany with seed 1.
TURNS = {
    "lhtr": Turn("LHTR 2.0", "Soviet Union", "Russia", ("Russia", "Archangel"), "Germany", ("End research",)),
    "europe1940": Turn("Europe 1940", "Germany", "Germany", ("Germany", "Poland"), "Soviet Union"),
    "global1940": Turn("Global 1940", "Germany", "Germany", ("Germany", "Poland"), "Soviet Union"),
    "coldwar1955": Turn(
        "Cold War 1955",
        "Warsaw Pact",
        "Moscow",
        ("Moscow", "Kursk"),
        "NATO",
        ("Play no card", "Give Partial test ban", "Give Bay of Pigs", "End research"),
    ),
    "anniversary2": Turn(
        "Anniversary II", "Germany", "Germany", ("Germany", "France"), "Soviet Union", ("End research",)
    ),
    "classic_house": Turn("Classic house rules", "Japan", "Japan", ("Manchuria", "Kwangtung"), "Germany"),
}


@pytest.fixture(scope="module")
def bench(module_lab):
    module_lab.open("import json, sandbox as sb\nbench = sb.Workbench(sb.new_game('lhtr', seed=1))\nbench")
    module_lab.wait_for_map()
    return Bench(module_lab)


def ask(bench, expression):
    return json.loads(bench.lab.run(f"print(json.dumps(bench.game.{expression}))"))


def infantry(bench, space, power):
    return ask(bench, f"units({space!r})").get(power, {}).get("infantry", 0)


def colour(bench, space):
    shape = bench.lab.map.locator(f'path.land[data-space="{space}"]').first
    return shape.evaluate("path => getComputedStyle(path).fill")


@pytest.mark.parametrize("variant", built_in())
def test_start_play_a_turn_and_edit(bench, variant):
    turn = TURNS[variant]
    source, target = turn.march
    bench.press("Panel: Game", "Game: New game", turn.title)
    bench.type("Dice seed", "1")
    bench.press("Start the new game")
    bench.lab.wait_for_map()
    bench.expect_mover(turn.mover)
    assert ask(bench, "variant") == variant
    marching, waiting, at_home = (infantry(bench, s, turn.mover) for s in (source, target, turn.capital))
    assert marching

    bench.press(*turn.before_buying, "More infantry", "Buy", "End purchase")
    if bench.phase == "Bombing":
        bench.go_on()
    bench.press("End combat move")
    bench.send(source, target, "infantry")
    bench.press("End noncombat move", "All infantry")
    bench.click(turn.capital)
    bench.press("End mobilize")
    bench.expect_mover(turn.then)
    assert infantry(bench, target, turn.mover) == waiting + marching
    assert infantry(bench, turn.capital, turn.mover) == 1 + at_home * (source != turn.capital)

    before = colour(bench, target)
    bench.press("Panel: Edit")
    bench.click(target)
    bench.press("Clear")
    bench.choose("Owner", turn.then)
    assert (ask(bench, f"owner({target!r})"), ask(bench, f"units({target!r})")) == (turn.then, {})
    assert colour(bench, target) != before
    expect(bench.root.locator(".wb-fault")).to_have_count(0)

"""Europe 1940 rules that range over too many spaces for a case each."""

import pytest

import sandbox as sb
from sandbox.formats.scenario import Scenario, Start
from sandbox.game.scenarios import play_scenario
from sandbox.model.errors import IllegalOrder

OPENING = sb.new_game("europe1940", seed=1)
TERRITORIES = [space for space in OPENING.spaces if OPENING.owner(space)]
SEA_ZONES = [f"Sea Zone {number}" for number in range(64, 129)]
PASSAGES = {
    (81, 98): ("Egypt", "Trans-Jordan"),
    (64, 89): ("Central America",),
    (99, 100): ("Turkey",),
    (91, 92): ("Gibraltar",),
    (112, 113): ("Denmark",),
}


def names(text):
    return {name.strip() for name in text.split(",")}


def on_empty_board(power, phase, **position):
    start = Start(board="empty", power=power, phase=phase, **position)
    return play_scenario(Scenario("europe1940", position=start), "test")


def bonus(objective, power, **position):
    """What one objective pays when the power collects in this position."""
    game = on_empty_board(power, "noncombat_move", **position)
    before = game.treasury(power)
    paid = [event for event in game.end_turn() if event.rule == f"europe1940.objective.{objective}"]
    assert game.treasury(power) > before
    return sum(event.data["amount"] for event in paid)


def can_sail(start, end, held):
    """Whether a British cruiser gets there when Britain holds these territories and Germany all others."""
    owners = {gate: "UK" if gate in held else "Germany" for gates in PASSAGES.values() for gate in gates}
    game = on_empty_board("UK", "noncombat_move", owners=owners, units={start: {"UK": "1 cruiser"}})
    try:
        game.move("1 cruiser", start, end)
    except IllegalOrder:
        return False
    return [event.data["route"] for event in game.latest if event.kind == "move"] == [[start, end]]


@pytest.mark.rule("europe1940.canal.list")
def test_just_five_sea_borders_are_gated():
    borders = [(a, b) for a, b in OPENING.graph.edges if a in SEA_ZONES and b in SEA_ZONES]
    shut = {frozenset(border) for border in borders if not can_sail(*border, held=())}
    assert shut == {frozenset(f"Sea Zone {number}" for number in pair) for pair in PASSAGES}


@pytest.mark.rule("europe1940.canal.list")
@pytest.mark.parametrize(("pair", "gates"), PASSAGES.items(), ids=str)
def test_each_passage_opens_with_its_own_territories(pair, gates):
    one, other = (f"Sea Zone {number}" for number in pair)
    assert can_sail(one, other, gates)
    assert can_sail(other, one, gates)
    for lost in gates:
        assert not can_sail(one, other, set(gates) - {lost})


@pytest.mark.rule("europe1940.ruling.north_america", "europe1940.politics.us_triggers")
def test_the_losses_that_free_the_united_states():
    def frees(space):
        return on_empty_board("US", "combat_move", owners={space: "Germany"}).phase == "combat_move"

    assert set(filter(frees, TERRITORIES)) == names(
        """United Kingdom, Alberta/Saskatchewan/Manitoba, New Brunswick/Nova Scotia, Newfoundland/Labrador,
        Ontario, Quebec, Eastern United States, Central United States, South Eastern Mexico,
        Central America, West Indies, Greenland"""
    )


@pytest.mark.rule("europe1940.politics.us_fleet_limit", "europe1940.politics.us_patrol")
@pytest.mark.parametrize(
    ("ship", "allowed"), [("transport", (64, 89, 121)), ("submarine", (64, 89, 102, 121))]
)
def test_where_neutral_american_ships_can_go(ship, allowed):
    game = on_empty_board("US", "noncombat_move", units={"sz101": {"US": f"1 {ship}"}})
    assert game.destinations(f"1 {ship}", "sz101") == [f"Sea Zone {number}" for number in allowed]


@pytest.mark.rule("europe1940.objective.ussr_spread", "europe1940.ruling.objective_spread_scope")
def test_the_21_territories_that_pay_the_soviet_union_3():
    paid = {
        space: amount
        for space in TERRITORIES
        if (amount := bonus("ussr_spread", "USSR", wars=[("USSR", "Germany")], owners={space: "USSR"}))
    }
    listed = """Germany, Western Germany, Greater Southern Germany, Holland/Belgium, Denmark, Norway, Poland,
        Slovakia/Hungary, Romania, Northern Italy, Southern Italy, Sicily, Sardinia, Albania, Libya, Tobruk,
        Ethiopia, Italian Somaliland, Bulgaria, Finland, Iraq"""
    assert paid == dict.fromkeys(names(listed), 3)


@pytest.mark.rule("europe1940.objective.uk_empire")
def test_any_british_loss_and_no_other_spoils_the_empire():
    others = [space for space in TERRITORIES if space != "United Kingdom"]
    paid = {space: bonus("uk_empire", "UK", owners={space: "Italy"}) for space in others}
    assert paid == {space: 0 if OPENING.owner(space) == "United Kingdom" else 5 for space in others}


@pytest.mark.rule("europe1940.objective.italy_sea")
def test_the_mediterranean_is_sea_zones_92_to_99():
    paid = {zone: bonus("italy_sea", "Italy", units={zone: {"UK": "1 carrier"}}) for zone in SEA_ZONES}
    assert paid == {zone: 0 if 92 <= int(zone.split()[-1]) <= 99 else 5 for zone in SEA_ZONES}


@pytest.mark.rule("europe1940.objective.italy_africa")
@pytest.mark.parametrize("lost", ["Morocco", "Algeria", "Tunisia", "Libya", "Tobruk", "Alexandria"])
def test_north_africa_needs_each_of_its_six_territories(lost):
    owners = dict.fromkeys(names("Morocco, Algeria, Tunisia, Alexandria"), "Italy")
    assert bonus("italy_africa", "Italy", owners=owners) == 5
    assert bonus("italy_africa", "Italy", owners={**owners, lost: "UK"}) == 0


@pytest.mark.rule("europe1940.objective.germany_egypt", "europe1940.objective.germany_ore")
@pytest.mark.rule("europe1940.objective.germany_oil")
@pytest.mark.parametrize("enemy", ["UK", "France"])
def test_germanys_western_objectives_need_both_wars(enemy):
    owners = {"Egypt": "Germany", "Northwest Persia": "Germany"}
    game = on_empty_board("Germany", "noncombat_move", owners=owners, units={"Egypt": {"Germany": "1 tank"}})
    game.edit.treasury("Germany", 0)
    game.end_turn()
    assert game.treasury("Germany") == 32 + 5 + (5 + 5 + 2)
    game.undo()
    game.edit.war("Germany", enemy, at_war=False)
    game.end_turn()
    assert game.treasury("Germany") == 32 + 5

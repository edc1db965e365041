"""Cold War's strikes, where a rule needs more than a case: ranges, secrets, offers and random exchanges."""

import random
from contextlib import suppress

import pytest

import sandbox
from sandbox import BadInput, IllegalOrder

PACT = "Warsaw Pact"


def at_war(*technologies, phase="combat_move", seed=1):
    game = sandbox.new_game("coldwar1955", seed=seed, options={"event_cards": False})
    game.edit.war(PACT, "NATO")
    for technology in technologies:
        game.edit.tech(PACT, technology)
    game.edit.turn(PACT, phase)
    return game


def stock(game, power, weapon="standard"):
    return game.sql(f"select count from stockpiles where power = '{power}' and weapon = '{weapon}'").item()


def borders_crossed(game, start):
    """Our own count, from the tables, by ways that avoid the minors closed to the Pact."""
    closed = game.sql("select unnest(land) from minors where alignment <> 'Pro-Communist'").to_series()
    around = {}
    for one, other in game._rules.board.links:
        around.setdefault(one, set()).add(other)
        around.setdefault(other, set()).add(one)
    found, layer, distance = {}, {start}, 0
    while layer:
        found |= dict.fromkeys(layer, distance)
        layer = {there for here in layer for there in around[here]} - found.keys() - set(closed)
        distance += 1
    return found


def ranged(unit, reach, technologies, *marks):
    return pytest.param(unit, reach, technologies.split(), marks=marks, id=f"{unit}-{reach}")


CRUISERS, SUBMARINES = "guided_missile_cruisers", "ballistic_missile_submarine"


@pytest.mark.parametrize(
    ("unit", "reach", "technologies"),
    [
        ranged("air base", 6, "srbm", pytest.mark.rule("coldwar1955.tech.srbm")),
        ranged("air base", 12, "srbm lrbm", pytest.mark.rule("coldwar1955.tech.lrbm")),
        ranged("air base", 24, "srbm lrbm icbm", pytest.mark.rule("coldwar1955.tech.icbm")),
        ranged(
            "light cruiser",
            3,
            f"srbm {CRUISERS}",
            pytest.mark.rule("coldwar1955.ruling.cruiser_missile_range"),
        ),
        ranged(
            "heavy cruiser",
            6,
            f"srbm lrbm {CRUISERS}",
            pytest.mark.rule("coldwar1955.ruling.cruiser_missile_range"),
        ),
        ranged(
            "light cruiser",
            12,
            f"srbm lrbm icbm {CRUISERS}",
            pytest.mark.rule("coldwar1955.ruling.cruiser_missile_range"),
            pytest.mark.rule("coldwar1955.tech.icbm"),
        ),
        ranged(
            "light cruiser",
            6,
            f"srbm {CRUISERS} vertical_launch_system",
            pytest.mark.rule("coldwar1955.ruling.cruiser_missile_range"),
            pytest.mark.rule("coldwar1955.tech.vertical_launch_system"),
        ),
        ranged(
            "submarine",
            4,
            f"srbm {SUBMARINES}",
            pytest.mark.rule("coldwar1955.tech.ballistic_missile_submarine"),
        ),
        ranged(
            "submarine",
            10,
            f"srbm lrbm {SUBMARINES}",
            pytest.mark.rule("coldwar1955.tech.ballistic_missile_submarine"),
        ),
    ],
)
def test_missiles_reach_exactly_their_range(unit, reach, technologies):
    game, source = at_war(*technologies), "Leningrad" if unit == "air base" else "B-2"
    if unit != "air base":
        game.edit.add(f"1 {unit}", source, PACT)
    distance = borders_crossed(game, source)
    land = {space for space in distance if game.owner(space) in (PACT, "NATO")} - {source}
    offered = {space for space in game.strike_targets(f"1 {unit}", source, "standard") if game.owner(space)}
    assert offered == {space for space in land if distance[space] <= reach}
    # The board is too small to show a range of 24 falling short.
    assert {min(reach, 12), min(reach, 12) + 1} <= {distance[space] for space in land}


@pytest.mark.rule("coldwar1955.nuclear.declare")
def test_others_see_a_nuclear_attack_but_not_its_kind_until_it_goes_off():
    game = at_war("srbm")
    game.nuke("1 air base", "East Germany", "Denmark", "thermonuclear")
    game.end_phase()
    query = "select source, target, nuclear, weapon from strikes"
    assert game.view(PACT).sql(query).rows() == [("East Germany", "Denmark", True, "thermonuclear")]
    assert game.view("NATO").sql(query).rows() == [("East Germany", "Denmark", True, None)]
    seen = " ".join(f"{event.text} {event.data} {event.rule}" for event in game.view("NATO").log)
    assert "aims 1 nuclear weapon at Denmark" in seen
    assert "thermonuclear" not in seen
    assert stock(game, PACT, "thermonuclear") == 1
    game.skip_to("noncombat_move")
    assert any("sets off 1 thermonuclear" in event.text for event in game.view("NATO").log)


@pytest.mark.rule("coldwar1955.nuclear.stockpile")
def test_a_stockpile_and_the_kinds_bought_are_private():
    game = at_war(phase="purchase")
    game.buy_weapons("thermonuclear")
    game.end_turn()
    view = game.view("NATO")
    assert set(view.tables.stockpiles["power"]) == {"NATO"}
    assert not any("thermonuclear" in event.text for event in view.log)
    assert any("pays 50 IPCs for nuclear weapons" in event.text for event in view.log)
    assert stock(game.view(PACT), PACT, "thermonuclear") == 3


@pytest.mark.rule("coldwar1955.ruling.interception")
def test_a_cancelled_missile_still_costs_morale():
    def morale_after(fired):
        game = at_war("srbm")
        game.edit.tech("NATO", "smart_rocks")
        if fired:
            game.nuke("1 air base", "Moscow", "Bavaria")
        game.end_turn()
        assert sum(event.kind == "intercepted" for event in game.log) == fired
        return game.morale(PACT)

    assert morale_after(fired=True) == morale_after(fired=False) - 1


def test_the_odds_of_a_nuclear_strike():
    game = at_war("srbm")
    game.edit.clear("Denmark")
    game.edit.add("20 infantry", "Denmark", "NATO")
    game.nuke("1 air base", "East Germany", "Denmark")
    odds = game.odds("Denmark", runs=100)
    assert (odds.kind, odds.exact) == ("strike", False)
    # 15 dice that hit on 4, with a standard deviation of 1.83.
    assert odds.defender_survivors["infantry"] == pytest.approx(20 - 10, abs=3 * 1.83 / 10)
    assert stock(game, PACT) == 3


def test_weapons_survive_a_turn_that_an_edit_cuts_short():
    game = at_war("srbm")
    game.nuke("1 air base", "East Germany", "Denmark")
    game.edit.turn("NATO")
    assert stock(game, PACT) == 4


def test_bad_input_is_named_and_changes_nothing():
    game = at_war("srbm")
    with pytest.raises(BadInput, match="weapon"):
        game.nuke("1 air base", "East Germany", "Denmark", "antimatter")
    with pytest.raises(BadInput, match="count"):
        game.edit.stockpile(PACT, "standard", -1)
    with pytest.raises(IllegalOrder, match="deliver"):
        game.nuke("1 air base, 1 infantry", "East Germany", "Denmark")
    assert (stock(game, PACT), len(game.tables.strikes)) == (4, 0)


def test_the_open_question_offers_only_strikes_that_are_accepted():
    game = at_war("srbm")
    offers = game.pending.limits["launchers"]
    assert {"air_base", "rocket_artillery"} <= {offer["unit"] for offer in offers}
    for offer in offers:
        for weapon, targets in ((None, offer["shell"]), ("standard", offer["nuke"])):
            assert set(targets) <= set(game.strike_targets({offer["unit"]: 1}, offer["space"], weapon))


def give_a_random_order(game, chance):
    limits, power = game.pending.limits, game.pending.power
    weapon = chance.choice([*limits["weapons"]] or ["standard"])
    facility = chance.choice([None, None, "air base"])
    if limits["launchers"] and chance.random() < 0.3:
        offer = chance.choice(limits["launchers"])
        if offer["nuke"] and chance.random() < 0.6:
            game.nuke(
                {offer["unit"]: 1}, offer["space"], chance.choice(offer["nuke"]), weapon, facility=facility
            )
        elif offer["shell"]:
            game.shell({offer["unit"]: 1}, offer["space"], chance.choice(offer["shell"]))
    elif limits["bombers"] and chance.random() < 0.3:
        source, target = chance.choice(limits["bombers"])["space"], chance.choice(limits["enemy_spaces"])
        game.nuke("1 bomber", source, target, weapon, facility=facility)
    elif limits.get("groups_left"):
        source = chance.choice([space for space in game.spaces if power in game.units(space)])
        target = source
        for _ in range(chance.randint(1, 2)):
            target = chance.choice(game._rules.board.neighbours[target])
        units = {chance.choice(list(game.units(source)[power])): 1}
        move = chance.choice([game.reinforce, game.counter_attack, game.counter_attack, game.escort])
        move(units, source, target)


@pytest.mark.parametrize("seed", range(3))
def test_random_exchanges_can_always_be_finished_by_defaults(seed):
    game, chance = at_war("srbm", "mirv", CRUISERS, SUBMARINES, seed=seed), random.Random(seed)
    for technology in ("srbm", "anti_ballistic_missile", "ratac"):
        game.edit.tech("NATO", technology)
    game.edit.stockpile("NATO", "standard", 9)
    while game.power != "China":
        if game.pending.kind in ("combat_move", "second_strike"):
            for _ in range(40):
                with suppress(IllegalOrder):
                    give_a_random_order(game, chance)
        game.answer()
    kinds = {event.kind for event in game.log}
    assert {"strike", "passed", "detonation"} <= kinds
    assert game.tables.strikes.is_empty()
    assert not any(unit.strike for stack in game._position.units.values() for unit, _ in stack)


def test_a_card_raises_the_price_paid_for_weapons():
    game = sandbox.new_game("coldwar1955", seed=1)
    game.edit.hand(PACT, ["Partial test ban"])
    game.play_card("Partial test ban")
    game.skip_to("purchase")
    game.buy_weapons("standard", 2)
    assert game.treasury(PACT) == 99 - 2 * (24 + 5)

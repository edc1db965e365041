"""Names as players type them."""

import pytest

import sandbox as sb

UNITS = {
    "infantry": "inf INF infantry infantrys",
    "artillery": "art rtl ari artillery artilleries",
    "tank": "arm tank tanks pz armour armor",
    "fighter": "ftr fig figs fighters",
    "bomber": "bmb bmr bom bombers",
    "aa_gun": "AA AAA aaGun aaGuns aa_gun",
    "transport": "trn tra trans transports",
    "submarine": "sub subs submarine",
    "destroyer": "DD des dest destroyers",
    "carrier": "CV AC car carriers",
    "battleship": "BB BS battleships",
    "industrial_complex": "IC factory factories",
}
SPACES = {
    "Sea Zone 5": ["5 Sea Zone", "SZ5", "sz5", "SZ 5", "sz-5", "Sea zone-5", "5", 5],
    "Sea Zone 55": ["55 Sea Zone", "sz55", 55],
    "West Russia": ["WRu", "WR", "west russia", " West  Russia "],
    "Russia": ["Rus", "RUSSIA"],
    "Ukraine S.S.R.": ["Ukr", "Ukraine SSR"],
    "Caucasus": ["Cauc"],
    "Karelia S.S.R.": ["Kar", "karelia", "Karélia"],
    "Belorussia": ["Belo"],
    "Eastern Europe": ["E.Eur"],
    "Germany": ["Ger"],
    "United Kingdom": ["UK"],
}
POWERS = {
    "Soviet Union": ["USSR", "Russians", "russia"],
    "Germany": ["Germans", "ger"],
    "United Kingdom": ["UK", "British"],
    "Japan": ["Japanese"],
    "United States": ["US", "USA", "Americans"],
}


@pytest.fixture(scope="module")
def buying():
    game = sb.new_game(seed=1)
    game.edit.treasury("USSR", 500)
    game.skip_to("purchase")
    return game


@pytest.fixture
def game(buying):
    return buying.copy()


def bought(game, units):
    game.buy(units)
    return {purchase.kind: purchase.count for purchase in game._position.purchases}


@pytest.mark.parametrize(("kind", "typed"), [(k, each) for k, text in UNITS.items() for each in text.split()])
def test_a_unit(game, kind, typed):
    assert bought(game, f"2 {typed}") == {kind: 2}


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("3 inf, 2 art, 1 arm, 2 ftr", {"infantry": 3, "artillery": 2, "tank": 1, "fighter": 2}),
        ("4inf 1rtl", {"infantry": 4, "artillery": 1}),
        ("2 figs + AA gun", {"fighter": 2, "aa_gun": 1}),
        ("2 artilleries, 1 infantry and 2 armour", {"artillery": 2, "infantry": 1, "tank": 2}),
        ("1^infantry;2^artillery", {"infantry": 1, "artillery": 2}),
        ("2x factory", {"industrial_complex": 2}),
        ("3i", {"infantry": 3}),
        ("1bmr", {"bomber": 1}),
        ("1 inf,\n2\N{NO-BREAK SPACE}INF", {"infantry": 3}),
        ({"tank": 3, "art": 1, "inf": 0}, {"tank": 3, "artillery": 1}),
    ],
    ids=str,
)
def test_an_army(game, typed, meant):
    assert bought(game, typed) == meant


@pytest.mark.parametrize(("space", "typed"), [(s, each) for s, typed in SPACES.items() for each in typed])
def test_a_space(game, space, typed):
    assert game.edit.clear(typed)[0].space == space


@pytest.mark.parametrize(("power", "typed"), [(p, each) for p, typed in POWERS.items() for each in typed])
def test_a_power(game, power, typed):
    game.edit.turn(typed)
    assert game.power == power


@pytest.mark.parametrize("typed", ["combat move", "Combat_Move", "combat-move"])
def test_a_phase(game, typed):
    game.skip_to(typed)
    assert game.phase == "combat_move"


@pytest.mark.parametrize(
    ("typed", "meanings"),
    [("1 SS", "submarine or battleship"), ("3i 2a", "artillery or tank"), ("2 b", "bomber, battleship")],
)
def test_an_ambiguous_unit_is_not_guessed(game, typed, meanings):
    with pytest.raises(sb.UnknownName, match=meanings):
        game.buy(typed)
    assert game.treasury("USSR") == 500


@pytest.mark.parametrize(
    "typed", ["mech", "MI", "tac", "tactical_bomber", "CA", "cru", "airfield", "harbour"]
)
def test_units_that_this_variant_lacks(game, typed):
    with pytest.raises(sb.UnknownName):
        game.buy(f"1 {typed}")


def test_an_ambiguous_space_lists_its_meanings(game):
    with pytest.raises(sb.UnknownName, match="more than one space") as error:
        game.owner("Eastern")
    assert error.value.suggestions == ["Eastern Canada", "Eastern Europe", "Eastern United States"]


@pytest.mark.parametrize(
    ("ask", "typed", "meant"),
    [
        ("owner", "Karellia", "Karelia S.S.R."),
        ("owner", "Caucusus", "Caucasus"),
        ("buy", "2 infantyr", "infantry"),
        ("treasury", "Germny", "Germany"),
        ("skip_to", "mobilise", "mobilize"),
        ("research", "heavy bommers", "heavy_bombers"),
        ("switch", "mian", "main"),
    ],
)
def test_a_slip_gets_a_suggestion(game, ask, typed, meant):
    with pytest.raises(sb.UnknownName, match=f"Did you mean {meant}") as error:
        getattr(game, ask)(typed)
    assert error.value.suggestions[0] == meant


@pytest.mark.parametrize("typed", ["sz 0", "sz112", "W.Ger", "", "?", None, True])
def test_no_such_space(game, typed):
    with pytest.raises(sb.UnknownName):
        game.owner(typed)


@pytest.mark.parametrize(
    "typed", ["", "3", "-1 inf", "1.5 inf", "0 inf", "10001 inf", {"inf": 1.5}, ["inf"]], ids=str
)
def test_what_is_no_army(game, typed):
    with pytest.raises(sb.BadInput):
        game.buy(typed)
    assert game.treasury("USSR") == 500

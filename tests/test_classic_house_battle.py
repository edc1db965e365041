"""Battles that advance together, as Python, the odds and the Workbench meet them."""

import pytest

import sandbox as sb
from tests.test_workbench import press, text

KARELIA, CAUCASUS, UKRAINE, BLACK_SEA = "Karelia S.S.R.", "Caucasus", "Ukraine S.S.R.", "Black Sea Zone"
USSR = "Soviet Union"


def facing(units, power="Germany", seed=1, **options):
    """A combat move in which these spaces hold only the units given."""
    game = sb.new_game("classic_house", seed=seed, options={"turn_order": "fixed", **options})
    game.edit.turn(power, "combat_move")
    for space, forces in units.items():
        for owner, army in game.units(space).items():
            mobile = {kind: n for kind, n in army.items() if game.unit_types()[kind].domain != "facility"}
            if mobile:
                game.edit.remove(mobile, space, power=owner)
        for owner, army in forces.items():
            game.edit.add(army, space, power=owner)
    return game


def two_fronts():
    """Both battles have had a round without a hit, and Germany is asked about the Caucasus."""
    game = facing({UKRAINE: {"Germany": "6 inf"}, CAUCASUS: {USSR: "2 inf"}, KARELIA: {USSR: "2 inf"}})
    game.move("3 inf", UKRAINE, CAUCASUS)
    game.move("3 inf", UKRAINE, KARELIA)
    game.end_phase()
    game.load_dice([6] * 10)
    game.answer(CAUCASUS)
    return game


def infantry(game, space):
    return {power: army["infantry"] for power, army in game.units(space).items() if "infantry" in army}


def test_a_battle_that_is_not_in_hand_can_be_assumed_and_the_other_goes_on():
    game = two_fronts()
    game.resolve(KARELIA, "2 inf")
    assert (game.owner(KARELIA), infantry(game, KARELIA)) == ("Germany", {"Germany": 2})
    assert (game.pending.kind, game.battle.space, game.battle.round) == ("retreat", CAUCASUS, 1)
    game.resolve(CAUCASUS, "1 inf", defenders="2 inf")
    assert (infantry(game, UKRAINE), infantry(game, CAUCASUS)) == ({"Germany": 1}, {USSR: 2})
    assert game.tables.battles.select("space", "outcome", "attacker_loss").rows() == [
        (CAUCASUS, "retreat", 6),
        (KARELIA, "attacker", 3),
    ]


def test_a_percentile_samples_only_its_own_battle(monkeypatch):
    monkeypatch.setattr("sandbox.game.resolving.SAMPLES", 30)
    game = two_fronts()
    game.resolve(KARELIA, percentile=100)
    assert infantry(game, KARELIA) == {"Germany": 3}
    assert infantry(game, CAUCASUS) == {"Germany": 3, USSR: 2}


def test_an_assumed_landing_waits_for_its_sea_battle_and_then_counts_its_troops():
    fleets = {"Germany": "1 transport, 1 tank, 1 destroyer", USSR: "1 destroyer"}
    game = facing({BLACK_SEA: fleets, CAUCASUS: {USSR: "1 inf"}})
    game.move("1 tank", BLACK_SEA, CAUCASUS)
    before = game.moment
    for how in ({"survivors": "1 tank"}, {"percentile": 50}):
        with pytest.raises(sb.IllegalOrder, match=f"must wait for the battle in {BLACK_SEA}"):
            game.resolve(CAUCASUS, **how)
    assert game.moment == before
    game.resolve(BLACK_SEA, "1 transport")
    game.resolve(CAUCASUS, "1 tank")
    assert game.units(CAUCASUS) == {"Germany": {"tank": 1}}


def test_an_assumed_retreat_finds_a_zone_for_ships_that_never_moved():
    game = facing(
        {BLACK_SEA: {"Germany": "1 carrier", USSR: "1 destroyer"}, "East Mediterranean Sea Zone": {}}
    )
    game.resolve(BLACK_SEA, "1 carrier", defenders="1 destroyer")
    assert game.units(BLACK_SEA) == {USSR: {"destroyer": 1}}
    assert game.units("Central Mediterranean Sea Zone")["Germany"]["carrier"] == 1


def test_fight_sees_the_battle_in_hand_through_and_leaves_the_other_open():
    game = two_fronts()
    game.load_dice([1, 6, 6, 6, 6] + [6] * 5 + [1, 6, 6, 6])
    game.answer("press on")
    game.answer("press on")
    game.answer("stand")
    game.answer("stand")
    game.fight()
    assert game.owner(CAUCASUS) == "Germany"
    assert game.battle.space == KARELIA
    assert infantry(game, KARELIA) == {"Germany": 3, USSR: 2}


def test_battles_set_aside_survive_a_save(tmp_path):
    game = two_fronts()
    game.save(tmp_path / "fronts.json")
    loaded = sb.load(tmp_path / "fronts.json")
    assert [(battle.space, battle.round) for battle in loaded.other_battles] == [(KARELIA, 1)]
    assert [e.text for e in loaded.end_phase()] == [e.text for e in game.end_phase()]


@pytest.mark.parametrize(
    ("space", "source", "tanks", "attacker", "defender"),
    [
        (CAUCASUS, UKRAINE, 1, "retreat to Ukraine S.S.R.", "stand"),  # 3 x 1 against 4 x 2
        (CAUCASUS, UKRAINE, 2, "press on", "stand"),
        (CAUCASUS, UKRAINE, 3, "press on", "retreat to "),  # 9 x 3
        ("Russia", KARELIA, 3, "press on", "stand"),
    ],
)
def test_by_default_the_outmatched_retreat_except_from_a_capital(space, source, tanks, attacker, defender):
    game = facing({source: {}, space: {USSR: "2 inf"}})
    game.edit.owner(source, "Germany")
    game.edit.add({"tank": tanks}, source, power="Germany")
    game.move({"tank": tanks}, source, space)
    game.load_dice([6] * (tanks + 2))
    game.end_phase()
    assert game.pending.default == attacker
    game.answer("press on")
    assert game.pending.default.startswith(defender)


def test_by_default_a_kamikaze_dives_only_on_what_repays_it():
    def dives(fleet):
        game = facing({"Japan Sea Zone": {"United States": fleet}, "Japan": {"Japan": "2 fighters"}}, "Japan")
        game.move("2 fighters", "Japan", "Japan Sea Zone")
        game.end_phase()
        game.answer("all")
        assert game.pending.kind == "dive"
        return game.pending.default

    assert dives("1 destroyer") == {}
    assert dives("1 destroyer, 1 carrier") == {"fighter": 1}


def test_low_luck_adds_up_the_shots_at_one_target():
    game = facing({UKRAINE: {"Germany": "2 fighters"}, CAUCASUS: {USSR: "1 tank, 1 inf"}}, low_luck=True)
    game.move("2 fighters", UKRAINE, CAUCASUS)
    game.end_phase()
    game.answer("all")
    game.load_dice([6])
    game.answer("2 tanks")
    assert game.units(CAUCASUS) == {"Germany": {"fighter": 2}, USSR: {"infantry": 1}}


def test_sampled_odds_agree_with_a_calculation_by_hand():
    """One fighter assaults one infantry under a gun. In a round the gun kills 1/6; otherwise the fighter
    hits 1/2 and the infantry 1/3. So the infantry dies with chance (5/12) / (1 - 5/18) = 15/26."""
    game = facing({UKRAINE: {"Germany": "1 fighter"}, KARELIA: {USSR: "1 inf"}})
    game.move("1 fighter", UKRAINE, KARELIA)
    odds = game.odds(KARELIA, runs=400)
    assert not odds.exact
    assert odds.attacker_wins + odds.draw == pytest.approx(15 / 26, abs=0.06)


def test_the_battle_form_tells_its_own_battle_and_lists_the_other():
    game = two_fronts()
    bench = sb.Workbench(game)
    shown = text(bench)
    own, _, rest = shown[shown.index("Battle for Caucasus") :].partition("Just now")
    assert own.count("Germany attacks for 0 hits") == 1
    assert "Also being fought Karelia S.S.R. After round 1 3 against 2" in rest
    press(bench, "Retreat to Ukraine S.S.R.")
    assert "Battle for Karelia S.S.R." in text(bench)
    assert "Also being fought" not in text(bench)


def test_the_battle_form_shows_parts_and_takes_paratroops_as_survivors():
    attackers = {"Germany": "1 inf, 1 air transport, 1 fighter"}
    game = facing({UKRAINE: attackers, CAUCASUS: {USSR: "1 inf, 1 bomber"}})
    game.airdrop("1 inf", UKRAINE, CAUCASUS)
    game.move("1 fighter", UKRAINE, CAUCASUS)
    game.end_phase()
    bench = sb.Workbench(game)
    assert "1 still to land Defenders 1 1 grounded" in text(bench)
    press(bench, "Assume a result", "More surviving infantry [Germany]", "Assume this")
    assert game.units(CAUCASUS) == {"Germany": {"infantry": 1}}

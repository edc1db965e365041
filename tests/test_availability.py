"""Prices by power, limits and prerequisites in a board's files and in overrides."""

import shutil

import pytest

import sandbox as sb
from sandbox.resources import DATA

PANZER = "GER=5,2,"


def board(tmp_path, old, new):
    folder = shutil.copytree(DATA / "classic_house", tmp_path / "mine")
    text = (folder / "units.csv").read_text(encoding="utf-8")
    assert text.count(old) == 1
    (folder / "units.csv").write_text(text.replace(old, new), encoding="utf-8")
    return folder


def test_a_bare_number_is_for_the_powers_not_named(tmp_path):
    game = sb.new_game(board(tmp_path, PANZER, "US=9 6,JPN=0 1,radar jets"), seed=1)
    rows = game.tables.prices.filter(unit="panzer").select("price", "most").rows()
    assert rows == [(6, 1), (6, 1), (6, 1), (6, 0), (9, 1)]
    game.edit.turn("US", "purchase")
    game.edit.tech("US", "radar")
    with pytest.raises(sb.IllegalOrder, match="needs Jets"):
        game.buy("1 panzer")


@pytest.mark.parametrize(
    ("cells", "message"),
    [
        ("GRE=5,2,", "prices: there is no power with the code 'GRE'"),
        ("GER=five,2,", "prices must be a whole number"),
        ("GER=0,2,", "price of panzer for Germany"),
        ("GER=5,-1,", "limits must be a whole number"),
        ("GER=5,2,jest", "no technology 'jest'. Did you mean jets"),
    ],
)
def test_a_mistake_is_named_with_its_line(tmp_path, cells, message):
    with pytest.raises(sb.FileError, match=rf"units\.csv.* 8\b.*{message}"):
        sb.new_game(board(tmp_path, PANZER, cells))


def test_an_override_sets_the_price_for_those_who_can_have_the_unit():
    overrides = {"prices": {"panzer": 7}, "units": {"infantry": {"add": {"cost": 1}}}}
    prices = sb.new_game("classic_house", overrides=overrides).tables.prices
    assert prices.filter(unit="panzer").select("power", "price").rows() == [("Germany", 7)]
    assert prices.filter(unit="infantry")["price"].to_list() == [3, 4, 4, 4, 5]


def test_units_are_valued_at_their_owners_price():
    game = sb.new_game("classic_house")
    before = game.standings
    for power, space in (("Soviet Union", "Russia"), ("United States", "Alaska")):
        game.edit.add("10 infantry", space, power)
    gains = [game.standings[power]["unit_value"] - before[power]["unit_value"] for power in game.powers]
    assert gains == [20, 0, 0, 0, 40]
    assert game.tables.units.filter(space="Alaska")["value"].to_list() == [44]

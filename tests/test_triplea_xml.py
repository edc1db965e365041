"""A TripleA game XML as a position."""

import sys
from pathlib import Path
from random import Random

import pytest

import sandbox as sb
from sandbox import cli
from tests import triplea_samples as samples
from tests.triplea_samples import EXPORT, facts, opened

pytestmark = pytest.mark.filterwarnings("ignore::sandbox.SandboxWarning")

FILE = samples.FOLDER / "export.xml"
REAL = next(
    (p / "shared/triplea" for p in Path(__file__).parents[2:4] if (p / "shared/triplea").is_dir()), None
)


@pytest.fixture(scope="module")
def game():
    return opened(EXPORT, seed=1)


def test_owners_units_and_damage_carry_over(game):
    assert (game.variant, game.round, game.power, game.options["low_luck"]) == (
        "global1940",
        4,
        "Germany",
        True,
    )
    assert game.owner("France") == "Germany"
    assert game.units("France") == {"Germany": {"tank": 3, "minor_complex": 1}}
    assert game.units("Holland/Belgium") == {}
    assert game.units("India") == {"United Kingdom": {"infantry": 7}}
    assert game.units("sz 110") == {"United Kingdom": {"battleship": 1, "transport": 1, "infantry": 2}}
    damaged = {(space, kind): damage for space, _, kind, damage in facts(game)["units"] if damage}
    assert damaged == {("France", "minor_complex"): 2, ("Sea Zone 110", "battleship"): 1}


def test_money_technologies_and_politics_carry_over(game):
    cash = [game.treasury(name) for name in ("Germany", "UK Europe", "UK Pacific", "Soviet Union")]
    assert cash == [61, 30, 9, 0]
    assert game.technologies("Germany") == ["jet_fighters"]
    assert "Soviet Union" in game.enemies("Germany")
    assert "France" not in game.enemies("Germany")
    assert (
        game.units("Spain")
        == {game.owner("Spain"): {"infantry": 6}}
        == {"Pro-Allies neutrals": {"infantry": 6}}
    )
    assert game._position.marks["kamikaze spent"] == 2


@pytest.mark.parametrize(
    "left_out",
    [
        *("Atlantis", "Martians", "2 zeppelin of Germans in France", "4 infantry of Germans in Atlantis"),
        *(
            "1 infantry of British in 110 Sea Zone",
            "deathRay",
            "2 techTokens of Germans",
            "1 strategic bomber of Germany",
        ),
        *(
            "France (4 here, 6 in the file)",
            "tank (attack 3 here, 4 in the file)",
            "cost 6 here, 5 in the file",
        ),
        *(
            "France to India",
            "British bid 12",
            "Low Luck for Technology",
            "whose turn",
            "technologies gained",
        ),
        *("as in the setup: United States, China, Italy and ANZAC", "Ukraine"),
    ],
)
def test_what_does_not_carry_over_is_listed(game, left_out):
    assert left_out in " ".join(game.triplea_notes)


def test_load_warns_and_a_save_keeps_the_notes(game, tmp_path):
    with pytest.warns(sb.SandboxWarning, match="triplea_notes"):
        loaded = sb.load(FILE)
    assert sb.load(loaded.save(tmp_path / "game.json")).triplea_notes == game.triplea_notes


def test_whose_turn_it_is_can_be_given():
    game = sb.load_triplea(FILE, power="UK", phase="noncombat", round=7)
    assert (game.round, game.power, game.phase) == (7, "United Kingdom", "noncombat_move")
    assert "whose turn" not in " ".join(game.triplea_notes)


def test_check_lists_the_notes(monkeypatch, capsys):
    monkeypatch.setattr(sys, "argv", ["sandbox", "check", str(FILE)])
    with pytest.raises(SystemExit) as stop:
        cli.app(prog_name="sandbox")
    printed = capsys.readouterr().out
    assert stop.value.code == 0
    assert "opens as global1940. Round 4" in printed
    assert "- Spaces that this board lacks: Atlantis." in printed


def test_a_triplea_save_is_refused_with_the_steps(tmp_path):
    (path := tmp_path / "Turn 3.TSVG").write_bytes(b"\x1f\x8b\x08")
    with pytest.raises(sb.FileError, match=r"Export game\.xml File"):
        sb.load(path)


@pytest.mark.parametrize(
    "content",
    [
        b"\xef\xbb\xbf" + EXPORT.replace("\n", "\r\n").encode(),
        EXPORT.encode("utf-16"),
        b"\n  " + EXPORT.encode(),
        EXPORT.replace('quantity="3"', 'quantity=" 3.0 "').replace("unitType", "UNITTYPE").encode(),
        EXPORT.replace("attachment ", "attatchment ").replace("attachment>", "attatchment>").encode(),
        EXPORT.replace("Written", "\xc9crit").encode("cp1252"),
    ],
    ids=["windows", "utf-16", "pasted", "spelling", "old", "cp1252"],
)
def test_a_messy_copy_gives_the_same_position(game, content, tmp_path):
    (path := tmp_path / "export.txt").write_bytes(content)
    assert facts(sb.load(path)) == facts(game)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (EXPORT[:900], r"line \d+: not readable as XML"),
        (EXPORT.replace('quantity="61"', 'quantity="-1"'), "line 72: quantity must be a whole number"),
        (EXPORT.replace("<heldUnits", "<heldUnit"), "line 69: <heldunit> does not belong"),
        (EXPORT.replace('quantity="6"', 'quantity="10000"'), "more than the limit of 10,000"),
        (EXPORT.replace("Global 1940", "Middle Earth"), "no variant has the board of"),
        (EXPORT.replace('"1.0"?', '"1.0" encoding="elvish"?'), "unknown encoding"),
        ("<html/>", "not a TripleA game"),
        ('<!DOCTYPE game [<!ENTITY a "aa"><!ENTITY b "&a;&a;">]><game>&b;</game>', "its own entities"),
        ('<!DOCTYPE game [<!ENTITY a SYSTEM "export.xml">]><game>&a;</game>', "its own entities"),
        ('<!DOCTYPE game [<!ATTLIST a b CDATA "long">]><game><a/></game>', "its own entities or attributes"),
        ("<game>" * 51 + "</game>" * 51, "nested more than 50"),
        ("<game>" + "<a/>" * 200_000 + "</game>", "more than 200,000 tags"),
        (EXPORT.replace("<map>", "<map>" + '<territory name="a"/>' * 5_000), "limit of 5,000"),
    ],
    ids=lambda value: value[-24:],
)
def test_a_bad_file_is_refused_with_the_cause(text, message):
    with pytest.raises(sb.FileError, match=message):
        opened(text)


def test_the_named_dtd_is_not_read(game, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("game.dtd").write_text('<!ATTLIST unitPlacement hitsTaken CDATA "not a number">')
    Path("export.xml").write_text(EXPORT)
    assert facts(sb.load("export.xml")) == facts(game)


@pytest.mark.parametrize("variant", ["lhtr", "europe1940", "global1940", "anniversary2"])
def test_a_played_position_comes_back_from_xml_and_its_board_finds_the_variant(variant):
    played = sb.new_game(variant, seed=4)
    played.play(turns=4, bots="random")
    again = opened(samples.game_xml(played, "A game of our own"), power=played.power)
    assert (again.variant, again.round) == (variant, played.round)
    assert facts(again) == facts(played)


def test_any_damage_to_a_file_gives_a_game_or_a_clear_error():
    for seed in range(60):
        samples.check_any_xml(samples.mangled(EXPORT, Random(seed)))


@pytest.mark.skipif(REAL is None, reason="TripleA's game files are not in shared/triplea beside the checkout")
@pytest.mark.parametrize(
    ("name", "variant", "german_cash", "is_our_setup"),
    [
        ("lhtr", "lhtr", 40, True),
        ("ww2eur40_2nd_edition", "europe1940", 30, True),
        ("ww2global40_2nd_edition", "global1940", 30, True),
        ("WW2v3-1941", "anniversary2", 31, False),
        ("classic", "classic_house", 32, False),
    ],
)
def test_the_map_makers_files_load(name, variant, german_cash, is_our_setup):
    game = sb.load(REAL / f"{name}.xml")
    assert (game.variant, game.treasury("Germany"), game.problems) == (variant, german_cash, [])
    assert "Units left out" not in " ".join(game.triplea_notes)
    assert (facts(game) == facts(sb.new_game(variant))) == is_our_setup
    game.play(turns=1, bots="random")

"""A position as a table."""

import io
import warnings
from functools import cache

import openpyxl
import polars as pl
import pytest

import sandbox as sb
from sandbox.formats.board import built_in

HEAD = "space,power,unit,count,damage,group,carried_by\n"
FLEET = f"""{HEAD}Russia,USSR,industrial_complex,1,,,
Russia,USSR,infantry,3,,,
sz2,UK,battleship,1,1,,
sz2,UK,transport,2,,convoy,
sz2,UK,infantry,2,,,convoy
sz2,US,tank,1,,,convoy
sz2,UK,carrier,1,,,
sz2,US,fighter,2,,,
"""


@pytest.fixture
def game():
    return sb.new_game("lhtr", seed=1)


@cache
def played(variant):
    game = sb.new_game(variant, seed=4)
    game.play(turns=3, bots="random")
    return game


def cargo(game, zone):
    """Each ship, with what it carries."""
    stack = game._position.units[zone]
    return sorted((s.kind, s.damage, [u.kind for u in s.cargo]) for s, count in stack for _ in range(count))


def test_the_table_becomes_the_whole_board(game):
    game.set_position(FLEET)
    assert game.units("Russia") == {"Soviet Union": {"industrial_complex": 1, "infantry": 3}}
    assert game.tables.units["count"].sum() == 1 + 3 + 1 + 2 + 2 + 1 + 1 + 2
    assert cargo(game, "Sea Zone 2") == [
        ("battleship", 1, []),
        ("carrier", 0, ["fighter", "fighter"]),
        ("transport", 0, ["infantry"]),
        ("transport", 0, ["infantry", "tank"]),
    ]
    game.undo()
    assert game._position == sb.new_game("lhtr", seed=1)._position


def test_a_frame_edited_in_polars(game):
    doubled = pl.when(space="Archangel").then(pl.col("count") * 2.0).otherwise("count")
    log = game.set_position(game.tables.units.with_columns(count=doubled).filter(pl.col("space") != "Norway"))
    assert game.units("Archangel") == {"Soviet Union": {"infantry": 6, "tank": 2}}
    assert not game.units("Norway")
    assert {(e.kind, e.space) for e in log} == {("edit", ""), ("placed", "Archangel"), ("lost", "Norway")}


def test_units_that_stay_keep_what_they_did_this_turn(game):
    game.skip_to("combat_move")
    game.move("1 tank", "Archangel", "West Russia")
    before = game._position
    game.set_position(game.tables.units)
    assert game._position == before
    new = pl.DataFrame({"space": ["West Russia"], "power": ["Germany"], "unit": ["inf"], "count": [1]})
    game.set_position(pl.concat([game.tables.units, new], how="diagonal"))
    tank = game.tables.units.filter(space="West Russia", power="Soviet Union")
    assert tank["moves_left"].item() == 2 - 1


@pytest.mark.parametrize(
    ("variant", "ending"), list(zip(built_in(), ["xlsx", "zip", "duckdb", "zip", "zip", "xlsx"], strict=True))
)
def test_an_exported_position_comes_back_in_a_new_game(variant, ending, tmp_path):
    source, game = played(variant), sb.new_game(variant)
    tables = {name: source.tables[name] for name in ("units", "spaces", "treasuries")}
    assert game._position.units != source._position.units
    with warnings.catch_warnings(action="ignore"):
        game.set_position(sb.write_tables(tables, tmp_path / f"position.{ending}"))
    for field in ("units", "owner", "treasury"):
        assert getattr(game._position, field) == getattr(source._position, field)


def test_owners_and_cash(game):
    spaces = game.tables.spaces.with_columns(
        owner=pl.when(space="Norway").then(pl.lit("uk")).otherwise("owner")
    )
    units = "space;power;unit;count\nNorway;UK;IC;1"
    game.set_position(units, spaces=spaces, treasuries="Power,IPCs\nUK,7.0")
    assert (game.owner("Norway"), game.treasury("UK")) == ("United Kingdom", 7)
    assert game.units("Norway") == {"United Kingdom": {"industrial_complex": 1}}


def test_a_column_for_each_unit(game):
    game.set_position("Territory\tOwner\tInf\tTanks\tTransport\nRussia\tUSSR\t4\t\t\nsz4\tUSSR\t1\t1\t1\n")
    assert game.units("Russia") == {"Soviet Union": {"infantry": 4}}
    assert cargo(game, "Sea Zone 4") == [("transport", 0, ["infantry", "tank"])]


def test_every_problem_is_listed_and_nothing_changes(game):
    rows = {
        "Rusia,USSR,inf,1,,,": "Did you mean Russia",
        "Russia,USSR,inf,1.5,,,": "count must be a whole number",
        "Russia,USSR,inf,1.000,,,": "count must be a whole number",
        "Russia,USSR,inf,,,,": "nothing under count",
        "Russia,USSR,sub,1,,,": "ships stay in sea zones",
        "Russia,UK,IC,1,,,": "territory's owner",
        "sz3,UK,battleship,1,2,,": "runs from 0 to 1",
        "sz3,UK,tank,1,,,": "No transport",
        "sz5,Germany,transport,1,,1,": "cannot carry 2 tanks",
        "sz5,Germany,tank,2,,,1": None,
    }
    with pytest.raises(sb.FileError) as error:
        game.set_position(HEAD + "\n".join(rows))
    found = {int(problem.split("row ")[1].split(":")[0]): problem for problem in error.value.problems}
    expected = {row: cause for row, cause in enumerate(rows.values(), 2) if cause}
    assert found.keys() == expected.keys()
    assert all(cause in found[row] for row, cause in expected.items())
    assert not game.can_undo


@pytest.mark.parametrize(
    ("table", "message"),
    [
        (HEAD + "sz2,UK,inf,1,,,7", "row 2: carried by group 7, which is no ship in Sea Zone 2"),
        (HEAD + "sz2,UK,trn,1,,7,\nsz2,UK,trn,1,,7,\nsz2,UK,inf,1,,,7", "row 4: .*more than one row"),
        (HEAD + "sz2,UK,trn,1,,7,\nsz2,Japan,inf,1,,,7", "row 2: .*its enemy Japan"),
        (HEAD + "sz2,UK,bb,1,,7,\nsz2,UK,ftr,1,,,7", "row 2: One battleship cannot carry 1 fighter"),
        (HEAD + "Russia,USSR,inf,9999,,,\n" * 2, "row 3: more than the 10,000 units"),
        (HEAD + ",,,\n", "nothing under the headings"),
        (FLEET.replace("damage", "dammage"), "unknown column 'dammage'. Did you mean damage"),
        ("space,power,unit,count,badges\nRussia,USSR,inf,1,leader", "no badge 'leader'"),
        ("turn,space,power,unit,count\n1,Russia,USSR,inf,1\n2,Russia,USSR,inf,1", "row 3: another turn"),
        (
            pl.DataFrame({"space": ["Russia"], "power": ["USSR"], "unit": ["inf"], "count": [-1]}),
            "row 0: count",
        ),
    ],
    ids=range(10),
)
def test_a_bad_table_names_the_row_and_the_cause(game, table, message):
    with pytest.raises(sb.FileError, match=message):
        game.set_position(table)


def test_a_column_of_ones_own_is_passed_over_aloud(game):
    with pytest.warns(sb.SandboxWarning, match="unknown column 'plan'. It was not read"):
        game.set_position("space,power,unit,count,plan\nRussia,USSR,inf,1,hold")
    assert game.tables.units.height == 1


def test_a_formula_without_a_result_is_not_taken_for_a_blank(game, tmp_path):
    book = openpyxl.Workbook()
    for row in (["My fleet"], [], HEAD.strip().split(",")[:5], ["sz2", "UK", "battleship", 1.0, "=0+1"]):
        book.active.append(row)
    book.create_sheet("Thoughts").append(["none yet"])
    book.save(content := io.BytesIO())
    (tmp_path / "fleet.xlsx").write_bytes(content.getvalue())
    with (
        pytest.warns(sb.SandboxWarning, match="Not read.*sheet Thoughts"),
        pytest.raises(sb.FileError, match=r"sheet Sheet, row 4: damage must be .* not '=0\+1'"),
    ):
        game.set_position(tmp_path / "fleet.xlsx")


def test_no_scenario_step_reads_or_writes_a_file(tmp_path):
    for step in ("set_position", "export"):
        (tmp_path / "s.yaml").write_text(f"variant: lhtr\nsteps: [{step}: units.csv]")
        with pytest.raises(sb.FileError, match="no step called"):
            sb.load(tmp_path / "s.yaml")

"""The tables, SQL and the board graph."""

import ast
import json
import re
import subprocess
import sys
from pathlib import Path

import networkx as nx
import polars as pl
import pytest

import sandbox as sb
from sandbox.tables import collection
from sandbox.tables.definition import Shelf, Table

ROOT = Path(__file__).parent.parent
MANUAL = (ROOT / "docs" / "tables.md").read_text(encoding="utf-8")


def rows(frame, *columns, **where):
    return (frame.filter(**where) if where else frame).select(columns).rows()


@pytest.fixture(scope="module", params=sb.list_variants()["variant"].to_list())
def played(request):
    power = "NATO" if request.param == "coldwar1955" else "Germany"
    game = sb.new_game(request.param, seed=3, options={"bids": {power: 7}})
    game.edit.treasury(power, 55)
    game.play(rounds=2, bots="random")
    return game


@pytest.fixture
def game():
    """The Soviet Union buys a tank, takes West Russia in one round, and ends its turn."""
    game = sb.new_game("lhtr", seed=1)
    game.edit.clear("West Russia")
    game.edit.add("1 tank", "West Russia", "Germany")
    game.skip_to("purchase")
    game.buy("1 tank")
    game.skip_to("combat_move")
    game.move("2 inf", "Archangel", "West Russia")
    game.load_dice("1 4 3")
    game.end_turn()
    return game


def test_importing_and_playing_load_no_heavy_library():
    code = "import sys, sandbox; sandbox.new_game().end_turn(); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    assert {"polars", "duckdb", "numpy", "networkx", "plotly"}.isdisjoint(loaded.split())
    assert "sandbox.game.tabulated" in loaded.split()


def test_the_opening_position():
    tables = sb.new_game("lhtr").tables
    assert rows(tables.powers, "power", "side", "treasury", "production", "morale") == [
        ("Soviet Union", "Allies", 24, 24, None),
        ("Germany", "Axis", 40, 40, None),
        ("United Kingdom", "Allies", 30, 30, None),
        ("Japan", "Axis", 30, 30, None),
        ("United States", "Allies", 42, 42, None),
    ]
    columns = "kind", "owner", "value", "victory_city", "capital_of"
    assert rows(tables.spaces, *columns, space="Germany") == [("land", "Germany", 10, "Berlin", "Germany")]
    assert rows(tables.spaces, *columns, space="Sea Zone 5") == [("sea", None, 0, None, None)]
    assert len({frozenset(pair) for pair in rows(tables.links, "a", "b")}) == tables.links.height == 348
    assert rows(tables.unit_types, "cost", "attack", "defense", "move", unit="tank") == [(5, 3, 3, 2)]
    assert rows(tables.turns, "round", "mover", "income", "spent") == [(0, None, 0, 0)] * 5
    assert tables.wars.height == 2 * 3


def test_neutrals_are_an_alignment_and_a_power_may_have_two_treasuries():
    tables = sb.new_game("global1940").tables
    assert rows(tables.spaces, "owner", "side", "alignment", space="Spain") == [
        (None, None, "Strict neutrals")
    ]
    assert set(tables.spaces["owner"].drop_nulls()) == set(tables.powers["power"])
    assert sorted(rows(tables.treasuries, "treasury", power="United Kingdom")) == [(17,), (28,)]
    assert rows(tables.powers, "treasury", power="United Kingdom") == [(45,)]


def test_objectives_say_what_is_missing():
    game = sb.new_game("europe1940")
    trade = game.tables.objectives.filter(power="Germany", amount=5)
    assert trade.height and trade["missing"].list.len().max() == 0
    game.edit.clear("Norway")
    game.edit.owner("Norway", "UK")
    wanting = game.tables.objectives.filter(power="Germany", amount=0)
    assert "control of Norway" in wanting["missing"].list.join("; ").to_list()
    assert "objectives" not in sb.new_game("lhtr").tables.names


def test_cargo_has_rows_of_its_own():
    game = sb.new_game(seed=1)
    game.edit.add("2 transports", "sz4", "USSR")
    game.edit.add("4 inf", "sz4", "USSR")
    aboard = game.sql(
        "select cargo.unit, sum(cargo.count), ship.unit from units cargo "
        "join units ship on cargo.carried_by = ship.\"group\" where ship.space = 'Sea Zone 4' group by all"
    )
    assert aboard.rows() == [("infantry", 4, "transport")]
    assert game.tables.units["group"].is_unique().all()


def test_moves_left_and_technologies():
    game = sb.new_game(seed=1)
    game.edit.tech("USSR", "long range")
    game.skip_to("combat_move")
    game.move("1 ftr", "Karelia", "West Russia")
    assert rows(game.tables.units, "moves_left", space="West Russia", unit="fighter") == [(5,)]
    assert rows(game.tables.technologies, "power", "technology") == [("Soviet Union", "long_range_aircraft")]


def test_a_turn_in_the_tables(game):
    tables = game.tables
    assert rows(tables.turns, "round", "mover", "treasury", "income", "spent", power="Soviet Union") == [
        (0, None, 24, 0, 0),
        (1, "Soviet Union", 45, 26, 5),
    ]
    assert rows(tables.money, "kind", "amount", "balance", "rule", economy="Soviet Union") == [
        ("start", 24, 24, None),
        ("purchase", -5, 19, "lhtr.purchase.pay"),
        ("income", 26, 45, "lhtr.income.collect"),
    ]
    assert rows(tables.battles, "defender", "outcome", "captured", "rounds", "attackers_left", "swing") == [
        ("Germany", "attacker", True, 1, "1 infantry", 5 - 3)
    ]
    assert rows(tables.rolls, "battle", "unit", "hits_on", "dice", "hits", "expected") == [
        (1, "infantry", 1, [1, 4], 1, pytest.approx(1 / 3, abs=1e-4)),
        (1, "tank", 3, [3], 1, 0.5),
    ]
    assert set(rows(tables.losses, "unit", "value", battle=1)) == {("tank", 5), ("infantry", 3)}
    assert rows(tables.past_spaces, "turn", "owner", space="West Russia") == [
        (0, "Germany"),
        (1, "Soviet Union"),
    ]
    assert rows(tables.past_units, "turn", "count", space="Archangel", unit="infantry") == [(0, 3), (1, 1)]
    assert json.loads(rows(tables.events, "data", kind="control", phase="combat")[0][0]) == {
        "previous": "Germany"
    }


def test_tables_stop_at_the_cursor(game):
    before = game.tables
    game.goto(game.tables.events.filter(kind="roll")["moment"][0])
    assert rows(game.tables.battles, "outcome", "attackers_left") == [(None, None)]
    assert game.tables.turns["turn"].max() == 0
    assert game.tables.events["text"].to_list() == [event.text for event in game.log]
    assert before.turns["turn"].max() == game.all_lines.tables.turns["turn"].max() == 1


def test_all_lines_are_whole_and_their_names_stay_text(game):
    name = "x'; drop table turns; -- <b>"
    line = game.branch(name)
    line.edit.treasury("Germany", 1)
    line.end_turn()
    lengths = game.all_lines.sql("select branch, min(turn), max(turn) from turns group by 1 order by 1")
    assert lengths.rows() == [("main", 0, 1), (name, 0, 2)]
    cash = rows(game.all_lines.tables.powers, "branch", "treasury", power="Germany")
    assert cash == [("main", 40), (name, 1 + 38)]
    assert "-- &lt;b&gt;" in game.all_lines.tables._repr_html_()
    game.rename("first")
    assert set(game.tables.turns["branch"]) == {"first"}


def test_changing_a_frame_leaves_the_table_alone(game):
    game.tables.powers.drop_in_place("treasury")
    assert "treasury" in game.tables.powers.columns


def test_schemas_are_the_same_everywhere(played):
    empty = sb.new_game("lhtr").tables
    assert empty.battles.is_empty() and not played.tables.battles.is_empty()
    for name in empty.names:
        assert played.tables[name].schema == empty[name].schema == played.sql(f"from {name}").schema
        assert pl.Null not in empty[name].dtypes


def test_money_reconciles(played):
    tables = played.tables
    sums = played.sql("select economy, sum(amount) from money group by 1")
    assert dict(sums.rows()) == dict(rows(tables.treasuries, "economy", "treasury"))
    assert dict(sums.rows()) == {economy: played.treasury(economy) for economy in sums["economy"]}
    assert {"start", "bid", "edit", "purchase", "income"} <= set(tables.money["kind"])
    steps = tables.turns.with_columns(change=pl.col("treasury").diff().over("power")).filter(
        pl.col("turn") > 0
    )
    assert steps["change"].to_list() == (steps["income"] - steps["spent"] + steps["other"]).to_list()


def test_past_positions_add_up_to_the_standings(played):
    for table, who, figure in (("past_units", "power", "unit_value"), ("past_spaces", "owner", "production")):
        playing = f"{who} in (select power from powers)"
        query = f"select turn, {who}, sum(value) from {table} where {playing} group by all"
        sums = {row for row in played.sql(query).rows() if row[2]}
        # The land of a power that is played in another's turn produces nothing.
        sums = {row for row in sums if figure != "production" or not played.owners[row[1]].played_by}
        assert sums == {row for row in rows(played.tables.turns, "turn", "power", figure) if row[2]}


def test_the_graph():
    graph = sb.new_game("lhtr").graph
    assert (len(graph), graph.number_of_edges()) == (143, 348)
    assert nx.shortest_path_length(graph, "Germany", "Russia") == 4
    assert graph.nodes["Russia"]["value"] == 8
    assert graph.edges["Sea Zone 15", "Sea Zone 34"]["passage"] == "Suez Canal"


def test_an_unknown_table(game):
    with pytest.raises(sb.UnknownName, match="Did you mean battles"):
        game.tables.battle  # noqa: B018
    assert not hasattr(game.tables, "battle")
    assert "battles" in dir(game.tables) and "battles" in repr(game.tables)


def test_a_table_can_depend_on_a_mechanic(monkeypatch, game):
    shelf = Shelf(dated=True)

    @shelf.table({"space": str}, needs="raid.bomb")
    def conquests(record):
        return ((event.space,) for _, event in record.events("control"))

    shelf.table({"card": str}, needs="cards.draw")(lambda record: ())
    monkeypatch.setattr(collection, "SHELVES", [shelf])
    assert game.tables.names == ["conquests"]
    assert game.sql("from conquests").rows() == [("main", "West Russia")]


# SQL


def test_sums_are_plain_integers(game):
    result = game.sql("select sum(production) as total, 1.5 as total from POWERS;")
    assert result.rows() == [(166, 1.5)] and result.dtypes == [pl.Int64, pl.Float64]


def test_a_query_builds_only_the_tables_it_names(monkeypatch, game):
    built, frame = [], Table.frame
    monkeypatch.setattr(
        Table, "frame", lambda table, record: built.append(table.name) or frame(table, record)
    )
    game.sql("select 'events' from \"units\" join spaces using (space) -- not past_units")
    assert sorted(built) == ["spaces", "units"]
    assert sorted(game.sql("show tables")["name"]) == sorted(game.tables.names)


@pytest.mark.parametrize(
    ("query", "message"),
    [
        ("selec 1", "syntax error"),
        ("from unit", "no table unit. There are: spaces, units"),
        ("select colour from units", "colour"),
        ("select cast(space as int) from units", "Could not convert"),
        ("select if(i < 300000, i, error('late')) from range(400000) t(i)", "late"),
        ("delete from units", "only reads"),
        ("pivot powers on side using sum(production)", "must list its values"),
        ("set enable_external_access = true; select 1", "locked"),
        (" ", "A query is text"),
        (None, "A query is text"),
    ],
)
def test_bad_queries(game, query, message):
    with pytest.raises(sb.SandboxError, match=message):
        game.sql(query)


def test_sql_touches_no_file(game, tmp_path):
    (tmp_path / "in.csv").write_text("a\n1\n")
    for query in (f"from read_csv('{tmp_path}/in.csv')", f"copy units to '{tmp_path}/out.csv'; select 1"):
        with pytest.raises(sb.SandboxError, match="not files"):
            game.sql(query)
    assert [path.name for path in tmp_path.iterdir()] == ["in.csv"]


# The manual


def documented(heading):
    """The names in the first column of the table under a heading."""
    section = MANUAL.split(f"# {heading}\n")[1].split("\n#")[0]
    return [
        name for cell in re.findall(r"^\| (.*?) \|", section, re.M) for name in re.findall(r"`(\w+)`", cell)
    ]


def test_the_manual_lists_every_table_and_column():
    tables = {table.name: table for shelf in collection.SHELVES for table in shelf.tables}
    assert set(re.findall(r"^### `(\w+)`", MANUAL, re.M)) == set(tables)
    for name, table in tables.items():
        assert documented(f"`{name}`") == table.schema.names(), name


def test_the_manual_lists_every_event_kind():
    kinds = {
        node.args[0].value
        for path in (ROOT / "sandbox").rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.Call) and getattr(node.func, "attr", "") == "log"
        if len(node.args) > 1 and isinstance(node.args[0], ast.Constant)
    }
    assert set(documented("Event kinds")) == kinds

"""Files as people and spreadsheets save them give what the clean ones give."""

import csv
import io
import random
import re
import shutil
from pathlib import Path

import openpyxl
import pytest

import sandbox as sb
from sandbox.formats.board import read_folder
from sandbox.game.boards import checked_game

SAMPLES = Path(__file__).parent / "data" / "format1"
SCENARIO = (SAMPLES / "scenario.yaml").read_text()
UNITS = """space,power,unit,count,damage,group,carried_by
Russia,Soviet Union,infantry,12,0,1,
Sea Zone 2,United Kingdom,battleship,1,1,2,
Sea Zone 2,United Kingdom,transport,2,0,3,
Sea Zone 2,United States,tank,2,0,4,3
"""


def encoded(text, dice, ends=("\n", "\r\n")):
    text = text.replace("\n", dice.choice(ends))
    return text.encode(dice.choice(["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-32"]))


def messy_table(text, dice, *, names_in_any_case=True):
    head, *rows = csv.reader(io.StringIO(text))
    order, separator = dice.sample(range(len(head)), len(head)), dice.choice(",;\t")

    def cell(value, *, recase):
        if value.isdigit():
            return value + dice.choice(["", ".0", ",00", "E+00", " "])
        value = dice.choice([str, str.upper, str.lower])(value) if recase else value
        return dice.choice(["{}", " {} ", "{}\N{NO-BREAK SPACE}"]).format(value)

    lines = dice.choice([[], [["My game, round 3"], []], [["Exported"], ["by", "me"], [""] * 4]])
    lines.append([cell(head[n].replace("_", dice.choice("_ -")), recase=True) for n in order])
    for row in rows:
        lines.append([cell(row[n], recase=names_in_any_case) for n in order] + [""] * dice.randrange(2))
        lines += dice.choice([[], [], [[]], [[""] * len(head)], [["  "]]])
    quoting = dice.choice([csv.QUOTE_MINIMAL, csv.QUOTE_ALL])
    csv.writer(out := io.StringIO(), delimiter=separator, quoting=quoting, lineterminator="\n").writerows(
        lines
    )
    return encoded(out.getvalue(), dice, ("\n", "\r\n", "\r"))


def messy_yaml(text, dice, keys):
    recased = re.sub(rf"\b({keys}):", lambda m: dice.choice([str, str.upper, str.title])(m[0]), text)
    numbers = re.sub(
        r"(?<=: )\d+(?=[,}\n])", lambda m: dice.choice(["{}", "{}.0", "0{}"]).format(m[0]), recased
    )
    spaced = re.sub(r"\n", lambda _: dice.choice(["\n", "  \n", "\n\n"]), numbers)
    text = re.sub(r": ", lambda _: dice.choice([": ", ":   ", ":\N{NO-BREAK SPACE}"]), spaced)
    return encoded(dice.choice(["{}", "---\n{}", "```yaml\n{}```\n"]).format(text), dice)


def test_messy_position_tables(tmp_path):
    clean = sb.new_game("lhtr", seed=1)
    start = clean.copy()
    clean.set_position(UNITS)
    assert clean.units("sz2")["United States"] == {"tank": 2}
    for seed in range(25):
        (tmp_path / "units.CSV").write_bytes(messy_table(UNITS, random.Random(seed)))
        (game := start.copy()).set_position(tmp_path / "units.CSV")
        assert game._position == clean._position, seed


def test_messy_scenarios(tmp_path):
    clean, keys = (
        sb.load(SAMPLES / "scenario.yaml"),
        "variant|seed|position|units|add|round|prices|buy|expect|owners",
    )
    for seed in range(15):
        (tmp_path / "mine.yaml").write_bytes(messy_yaml(SCENARIO, random.Random(seed), keys))
        assert sb.load(tmp_path / "mine.yaml")._position == clean._position, seed


@pytest.fixture
def board(tmp_path):
    return shutil.copytree(SAMPLES / "board", tmp_path / "board")


@pytest.mark.parametrize("seed", range(4))
def test_messy_boards(board, seed):
    clean, dice = read_folder(board), random.Random(seed)
    for name in ("spaces.csv", "links.csv", "setup.csv"):
        text = (board / name).read_text()
        (board / name).unlink()
        (board / name.upper()).write_bytes(messy_table(text, dice, names_in_any_case=name != "spaces.csv"))
    settings = board / "settings.yaml"
    settings.write_bytes(messy_yaml(settings.read_text(), dice, "title|rules|powers|name|cash|wars"))
    assert read_folder(board) == clean


def test_a_board_as_a_zip_with_a_workbook(board, tmp_path):
    clean, book = read_folder(board), openpyxl.Workbook()
    for row in csv.reader((board / "setup.csv").read_text().splitlines()):
        book.active.append([float(cell) if cell.isdigit() else cell for cell in row])
    book.save(board / "setup.xlsx")
    (board / "setup.csv").unlink()
    archive = shutil.make_archive(tmp_path / "shores", "zip", tmp_path, "board")
    assert sb.new_game(archive)._rules.data.setup == clean.setup


def change(file, old, new, encoding="utf-8"):
    assert old in file.read_text()
    file.write_text(file.read_text().replace(old, new, 1), encoding=encoding)


def test_windows_text_is_read_and_says_so(board):
    change(board / "spaces.csv", "Midtown", "Münster", "cp1252")
    with pytest.warns(sb.SandboxWarning, match="line 3: not UTF-8 text. It was read as Windows-1252"):
        assert read_folder(board).spaces[1].victory_city == "Münster"


def test_all_of_a_boards_problems_come_at_once_and_none_twice(board):
    change(board / "spaces.csv", "Westhaven,land,6", "Westhaven,land,six")
    change(board / "spaces.csv", "1,Westmark,,", "1,Westmark,,impasable")
    change(board / "links.csv", "Gull Island", "Gul Island")
    change(board / "setup.csv", "Eastmark,submarine,1", "Estmark,submarine,x")
    change(board / "settings.yaml", "capital: Easthaven", "capital: Nowhere")
    change(board / "settings.yaml", "victory_cities", "victory_citys")
    change(board / "settings.yaml", ": red", ": puce")
    (board / "unit.csv").touch()
    with pytest.raises(sb.FileError, match=r"^9 problems") as error:
        checked_game(board)
    assert sorted(
        re.match(r".*?board.(\w+\.\w+(?:, row \d+)?)", each)[1] for each in error.value.problems
    ) == [
        "links.csv, row 6",
        *["settings.yaml"] * 3,
        *["setup.csv, row 9"] * 2,
        "spaces.csv, row 2",
        "spaces.csv, row 5",
        "unit.csv",
    ]


def test_every_misspelt_key_is_named_with_its_likely_meaning(tmp_path):
    (tmp_path / "mine.yaml").write_text(SCENARIO.replace("seed", "sead").replace("  round", "  rond"))
    with pytest.raises(sb.FileError, match=r"(?s)`sead`. Did you mean `seed`.*position: .*mean `round`"):
        sb.load(tmp_path / "mine.yaml")


def test_a_key_given_twice_in_two_spellings(tmp_path):
    (tmp_path / "mine.yaml").write_text(f"{SCENARIO}Seed: 8\n")
    with pytest.raises(sb.FileError, match="`seed` is given twice"):
        sb.load(tmp_path / "mine.yaml")
    (tmp_path / "mine.yaml").write_text(SCENARIO.replace("{Germany: 20}", "{Germany: 20, ger: 5}"))
    with pytest.raises(sb.FileError, match="Germany is given twice under `treasuries`"):
        sb.load(tmp_path / "mine.yaml")

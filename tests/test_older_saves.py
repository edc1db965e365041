"""Saves that version cab279b wrote in mid-battle, with how that version played on from each."""

import json
import lzma
from pathlib import Path

import pytest

import sandbox as sb

BATTLES = Path(__file__).parent / "data" / "format1" / "battles"
SEQUELS = json.loads((BATTLES / "sequels.json").read_text())


@pytest.mark.filterwarnings("error:An older version")
@pytest.mark.parametrize("variant", ["lhtr", "europe1940", "global1940", "coldwar1955"])
def test_a_battle_goes_on_as_it_would_have(variant, tmp_path):
    file, sequel = tmp_path / "old.json", SEQUELS[variant]
    file.write_bytes(lzma.decompress((BATTLES / f"{variant}.json.xz").read_bytes()))
    game = sb.load(file)
    assert (game.lines, game.pending.kind, game.pending.space) == (["battle"], "casualties", sequel["space"])
    assert [event.text for event in game.end_turn()] == sequel["log"]
    assert game.units(sequel["space"]) == sequel["units"]

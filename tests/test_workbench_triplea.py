"""TripleA's files and summaries in the Workbench, and turns as text to copy."""

import json
from base64 import b64encode

import pytest

import sandbox as sb
from tests.triplea_samples import EXPORT, SUMMARY


@pytest.fixture
def bench():
    bench = sb.Workbench(sb.new_game("lhtr", seed=1))
    bench.use("Panel: Game")
    bench.use("Game: Import")
    yield bench
    bench.close()


def upload(bench, name, content):
    bench.use("Upload files", json.dumps([[name, b64encode(content).decode()]]))


def paste(bench, text):
    bench.use("Text to read", text)
    bench.use("Read the pasted text")


def forum_page(bench):
    bench.use("Panel: Log")
    bench.use("Log: Forum")
    return bench.html


def test_an_export_opens_and_its_notes_are_shown_as_text(bench):
    paste(bench, EXPORT.replace("Martians", "&lt;i&gt;Martians"))
    assert (bench.game.variant, bench.game.round) == ("global1940", 4)
    assert "Players that this variant lacks: &lt;i&gt;Martians" in forum_page(bench)


def test_a_triplea_save_is_refused_with_the_steps(bench):
    upload(bench, "game.tsvg", b"\x1f\x8b\x08")
    assert "Export game.xml File" in bench.html


def test_a_summary_is_replayed_flagged_and_offered_as_text(bench):
    upload(bench, "turn.txt", SUMMARY.replace("to 2 Sea Zone", "to 10 Sea Zone").encode("utf-16"))
    assert bench.game.power == "Germany"
    assert "Replayed 1 whole turn, with 1 flag" in bench.html
    page = forum_page(bench)
    assert "Line 36 of the summary" in page
    assert "3 infantry moved from Karelia S.S.R. to West Russia" in page


def test_a_summary_that_stops_stays_in_the_box(bench):
    paste(bench, SUMMARY.replace("to 2 Sea Zone", "to Mordor"))
    assert "Stopped. Line 36" in bench.html
    assert "Casualties for Germans" in bench.html

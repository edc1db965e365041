"""Files into and out of the Workbench in a real JupyterLab."""

from pathlib import Path

from playwright.sync_api import expect

from tests.browser.bench import Bench

BOARD = Path(__file__).parent.parent / "data" / "format1" / "board"


def test_upload_a_board_then_download_edit_and_upload_its_units(lab, tmp_path):
    lab.open("import sandbox as sb\nbench = sb.Workbench(sb.new_game('lhtr', seed=1))\nbench")
    bench = Bench(lab)
    bench.press("Panel: Game", "Game: Import")
    bench.control("Upload a folder").set_input_files(BOARD)
    bench.expect_mover("Westmark")

    bench.press("Panel: Game", "Game: Export")
    with lab.page.expect_download() as download:
        bench.press("Download the tables")
    assert download.value.suggested_filename == "units.csv"
    table = download.value.path().read_bytes().replace(b'"tank",2,', b'"tank",7,')

    # Padded, so that it has to travel in several messages.
    (tmp_path / "units.csv").write_bytes(table + (b" " * 100_000 + b"\n") * 40)
    bench.press("Game: Import")
    bench.control("Upload files").set_input_files(tmp_path / "units.csv")
    expect(bench.side).to_contain_text("now as in the table")
    assert lab.run("print(bench.game.units('Westhaven')['Westmark']['tank'])") == "7"

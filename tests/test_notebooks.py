"""Every notebook runs from top to bottom, and so does every example in the README and the guide."""

import re
from pathlib import Path

import nbformat
import pytest
from nbclient import NotebookClient

from sandbox.lab import copy_notebooks

ROOT = Path(__file__).parent.parent
SOURCE = ROOT / "notebooks"
NOTEBOOKS = sorted(
    path.relative_to(SOURCE).as_posix()
    for path in SOURCE.rglob("*.ipynb")
    if ".ipynb_checkpoints" not in path.parts
)


@pytest.mark.parametrize("name", NOTEBOOKS)
def test_a_notebook_runs_from_the_installed_package(name, installed, tmp_path, monkeypatch):
    notebook = nbformat.read(installed / "sandbox/_bundled/notebooks" / name, as_version=4)
    code = [cell for cell in notebook.cells if cell.cell_type == "code"]
    assert not any(cell.outputs for cell in code), "notebooks are committed without outputs"
    notebook.cells.append(nbformat.v4.new_code_cell("import sandbox; print(sandbox.__file__)"))
    monkeypatch.setenv("PYTHONPATH", str(installed))
    resources = {"metadata": {"path": str(tmp_path)}}
    NotebookClient(notebook, timeout=300, resources=resources, store_widget_state=False).execute()
    assert Path(notebook.cells[-1].outputs[0].text.strip()).is_relative_to(installed)
    outputs = [output for cell in code for output in cell.outputs]
    assert outputs
    assert [output.text for output in outputs if output.get("name") == "stderr"] == []
    assert list(tmp_path.iterdir()) == [], "a notebook leaves no files behind"


def test_the_working_copy_has_every_notebook_and_their_links_lead_somewhere(tmp_path):
    copy_notebooks(tmp_path)
    broken = []
    for name in NOTEBOOKS:
        cells = nbformat.read(tmp_path / name, as_version=4).cells
        prose = "\n".join(cell.source for cell in cells if cell.cell_type == "markdown")
        targets = re.findall(r"\]\((?!https?:|#)([^)#]+)", prose)
        broken += [
            f"{name}: {each}" for each in targets if not (tmp_path / name).parent.joinpath(each).exists()
        ]
    assert broken == []


def test_the_first_notebook_links_to_every_other_by_its_title():
    def cells(name):
        return nbformat.read(SOURCE / name, as_version=4).cells

    first, *others = NOTEBOOKS
    prose = "\n".join(cell.source for cell in cells(first))
    titles = {name: re.match(r"# (?:\d+\. )?(.*)", cells(name)[0].source)[1] for name in others}
    assert [name for name, title in titles.items() if f"[{title}]({name})" not in prose] == []


@pytest.mark.parametrize(
    "page",
    [
        "README.md",
        "docs/guide.md",
        "docs/1940.md",
        "docs/cold-war.md",
        "docs/advantages.md",
        "docs/bots.md",
        "docs/lessons.md",
    ],
)
def test_the_examples_on_a_page_run(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    examples = re.findall(r"```python\n(.*?)```", (ROOT / page).read_text(encoding="utf-8"), re.DOTALL)
    assert examples
    exec(compile("\n".join(examples), page, "exec"), {})

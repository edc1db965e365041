"""The scenario format: a position as differences from the setup, then steps. See docs/file-formats.md."""

from pathlib import Path
from typing import Any, Literal

from msgspec import Struct

from sandbox.formats.files import read_text, yaml_documents
from sandbox.formats.tidying import key_form, loosely_typed
from sandbox.model.errors import FileError

FORMAT = 1

Name = str
Units = str | dict[str, int]
Forces = dict[Name, Units]
"""Armies by power."""
Step = str | dict[str, Any]
Goal = dict[str, Any] | list[dict[str, Any]]
"""What must hold, as one part or as several."""


class _Strict(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    pass


class Group(_Strict, frozen=True):
    """Alike units. `cargo` is what each of them carries."""

    power: Name
    unit: Name
    count: int = 1
    damage: int = 0
    badges: list[str] = []
    cargo: "list[Group]" = []
    this_turn: dict[str, Any] = {}


class Snapshot(_Strict, frozen=True):
    """What only the rules read. `seal` shows whether the marks and sides are as they were written."""

    turn: int = 0
    sides: dict[str, str] = {}
    marks: dict[str, Any] = {}
    seal: str = ""
    moment: dict[str, Any] | None = None


class Start(_Strict, frozen=True):
    """Applied in the order of the fields."""

    board: Literal["setup", "empty"] = "setup"
    """An empty board keeps its owners, its facilities and the armies of neutrals."""
    wars: list[tuple[Name, Name]] = []
    peace: list[tuple[Name, Name]] = []
    owners: dict[Name, Name] = {}
    technologies: dict[Name, list[Name]] = {}
    units: dict[Name, Forces | None] = {}
    """Replaces all that a space holds, except facilities."""
    remove: dict[Name, Forces] = {}
    add: dict[Name, Forces] = {}
    damage: dict[Name, dict[Name, int]] = {}
    treasuries: dict[Name, int] = {}
    groups: dict[Name, list[Group]] = {}
    """Replaces all that a space holds, facilities too."""
    power: Name | None = None
    phase: Name | None = None
    round: int | None = None
    state: Snapshot | None = None


class Choice(_Strict, frozen=True):
    """It is right if the rules accept its steps, and they meet its own goal and the exercise's."""

    text: str
    steps: list[Step] = []
    goal: Goal = {}
    note: str = ""


class Assignment(_Strict, frozen=True):
    """The `exercise` block. See docs/lessons.md."""

    task: str
    hint: list[str] = []
    goal: Goal = {}
    dice: str | list[int] = ""
    solution: list[Step] = []
    wrong: list[Step | list[Step]] = []
    """The steps of one wrong answer, or a list of such."""
    choices: list[Choice] = []
    moral: str = ""
    focus: list[Name] = []


class Scenario(_Strict, frozen=True):
    variant: str
    own_board: bool = False
    """Its board or rules are not built in, so whoever loads it must supply them."""
    format: int = FORMAT
    title: str = ""
    question: str = ""
    rules: list[str] = []
    seed: int = 1
    options: dict[str, Any] = {}
    overrides: dict[str, Any] = {}
    exact_dice: bool = False
    """Every die rolled must come from a `dice` step, and none may be left over."""
    position: Start | None = None
    steps: list[Step] = []
    focus: list[Name] = []
    exercise: Assignment | None = None

    @property
    def kind(self) -> Literal["position", "lesson", "exercise"]:
        noted = any(key_form(key) == "note" for step in self.steps if isinstance(step, dict) for key in step)
        return "exercise" if self.exercise else "lesson" if noted else "position"


def parse_scenarios(text: str, where: str) -> list[Scenario]:
    """A file may hold several, separated by `---`."""
    documents = yaml_documents(text, where)
    if not documents:
        raise FileError(f"{where}: the file is empty.")
    scenarios = []
    for number, document in enumerate(documents, 1):
        place = f"{where}, scenario {number}" if len(documents) > 1 else where
        if (
            isinstance(document, dict)
            and isinstance(version := document.get("format"), int)
            and version > FORMAT
        ):
            raise FileError(f"{place}: format {version} is newer than this version reads. Update aa-sandbox.")
        scenarios.append(loosely_typed(document, Scenario, place))
    return scenarios


def read_scenarios(path: Path) -> list[Scenario]:
    return parse_scenarios(read_text(path), str(path))

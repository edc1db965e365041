"""Where the data, scenarios, studies and notebooks are: inside the package in a wheel, else beside it."""

from pathlib import Path

_PACKAGE = Path(__file__).parent
_ROOT = _PACKAGE / "_bundled" if (_PACKAGE / "_bundled").is_dir() else _PACKAGE.parent

DATA = _ROOT / "data"
SCENARIOS = _ROOT / "scenarios"
STUDIES = _ROOT / "studies"
NOTEBOOKS = _ROOT / "notebooks"

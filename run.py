"""Sets up .venv, if it is not current, and then:

python run.py [OPTIONS]       opens JupyterLab (options as for `sandbox lab`)
python run.py test [ARGS]     runs the tests (arguments as for pytest)
python run.py setup [EXTRAS]  does no more; the extras are test, lint, maps and dask
"""

import hashlib
import os
import subprocess
import sys
from pathlib import Path

# Before anything that an older Python could trip over.
if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit(
        f"The sandbox needs Python 3.11 or newer, and this is {sys.version.split()[0]}. "
        "Install one from https://www.python.org/downloads/ and run this file with it."
    )

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / "Scripts" / "python.exe" if os.name == "nt" else VENV / "bin" / "python"
STAMP = VENV / "installed.txt"
EXTRAS = {"test", "lint", "maps", "dask"}


def call(*command: str | Path, cwd: Path | None = None) -> int:
    with subprocess.Popen(command, cwd=cwd) as process:
        while True:
            try:
                return process.wait()
            except KeyboardInterrupt:
                # The child has had the same Ctrl+C, and may want to ask before it stops.
                continue


def environment_works() -> bool:
    probe = "import sys, pip; sys.exit(sys.version_info < (3, 11))"
    try:
        return subprocess.run([PYTHON, "-c", probe], capture_output=True, check=False).returncode == 0
    except OSError:
        return False


def set_up(extras: set[str]) -> None:
    if not environment_works():
        print(f"Making {VENV}", flush=True)
        if call(sys.executable, "-m", "venv", "--clear", VENV):
            sys.exit("Could not make the virtual environment. On Debian or Ubuntu, install python3-venv.")
    # The folder counts too, since the install points at it.
    current = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + os.fsencode(ROOT)).hexdigest()
    stamp = STAMP.read_text(errors="replace").split() if STAMP.exists() else []
    if stamp[:1] == [current] and extras <= set(stamp):
        return
    wanted = sorted(extras | (EXTRAS & set(stamp)))
    print("Installing. The first time, this takes a few minutes.", flush=True)
    project = f".[{','.join(wanted)}]" if wanted else "."
    if call(PYTHON, "-m", "pip", "install", "--disable-pip-version-check", "-q", "-e", project, cwd=ROOT):
        sys.exit("The install failed; pip's reason is above. It needs the internet. Run this again to retry.")
    STAMP.write_text(" ".join([current, *wanted]))


def main(arguments: list[str]) -> int:
    command, rest = arguments[0] if arguments else "", arguments[1:]
    if command == "test":
        set_up({"test"})
        # Whole files go to one worker, so that each starts its browser once.
        parallel = ("-n", "auto", "--maxprocesses", "4", "--dist", "loadfile")
        return call(PYTHON, "-m", "pytest", *parallel, *rest, cwd=ROOT)
    if command == "setup" and set(rest) <= EXTRAS:
        set_up(set(rest))
        return 0
    if command in ("-h", "--help") or (command and not command.startswith("-")):
        print(__doc__)
        return 0 if command.startswith("-") else 2
    set_up(set())
    # A later --folder wins over this one.
    return call(PYTHON, "-m", "sandbox", "lab", "--folder", ROOT / "workspace", *arguments)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))

"""The general of another checkout or git revision, playing on this checkout's engine."""

import ast
import io
import re
import subprocess
import sys
import tarfile
import tempfile
from functools import cache
from importlib import import_module
from pathlib import Path
from pkgutil import iter_modules

ROOT = Path(__file__).parents[2]
_PARTS = ("sandbox/bots", "sandbox/tactics")
_kept = []


def _sources(where):
    if Path(where, "sandbox").is_dir():
        files = (file for part in _PARTS for file in Path(where, part).rglob("*.py"))
        return {file.relative_to(where).as_posix(): file.read_text(encoding="utf-8") for file in files}
    archive = subprocess.run(["git", "archive", where, *_PARTS], cwd=ROOT, capture_output=True, check=False)
    if archive.returncode:
        raise SystemExit(
            f"{where!r} is neither a bot, a checkout nor a git revision. {archive.stderr.decode()}"
        )
    with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as tar:
        return {each.name: tar.extractfile(each).read().decode() for each in tar if each.name.endswith(".py")}


def _home(module, name):
    """Where a name that was imported from this module is now: there still, or elsewhere in its package."""
    package = import_module(module.rpartition(".")[0])
    siblings = (each.name for each in iter_modules(package.__path__, f"{package.__name__}."))
    return next((each for each in (module, *siblings) if hasattr(import_module(each), name)), module)


def _reconnected(text, package):
    tree = ast.parse(re.sub(r"\bsandbox(?=\.(bots|tactics)\b)", package, text))
    body = []
    for node in tree.body:
        if isinstance(node, ast.ImportFrom) and node.module.startswith("sandbox.rules."):
            body += [ast.ImportFrom(_home(node.module, each.name), [each], 0) for each in node.names]
        else:
            body.append(node)
    return ast.unparse(ast.Module(body, []))


@cache
def general_of(where):
    """Its bots and tactics are loaded under another package name, so both generals live in one process."""
    _kept.append(folder := tempfile.TemporaryDirectory())
    package = f"rival{len(_kept)}"
    for name, text in _sources(where).items():
        file = Path(folder.name, package, name.removeprefix("sandbox/"))
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(_reconnected(text, package), encoding="utf-8")
    sys.path.append(folder.name)
    return import_module(f"{package}.bots.general.bot").General()

"""Opening JupyterLab on a working copy of the notebooks."""

import secrets
import shutil
import subprocess
import sys
from functools import partial
from pathlib import Path
from threading import Thread
from typing import Any

from sandbox.model.errors import FileError
from sandbox.resources import NOTEBOOKS

START = "00_start_here.ipynb"
_NEWS = "@jupyterlab/apputils-extension:announcements"


def copy_notebooks(folder: Path) -> list[Path]:
    """Returns the new files. One that is there already is the user's, and stays as it is."""
    copied = []
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for source in sorted(NOTEBOOKS.rglob("*")):
            name = source.relative_to(NOTEBOOKS)
            target = folder / name
            hidden = any(part.startswith((".", "__")) for part in name.parts)
            if source.is_file() and not (hidden or target.exists() or target.is_symlink()):
                target.parent.mkdir(parents=True, exist_ok=True)
                copied.append(shutil.copyfile(source, target))
    except OSError as error:
        raise FileError(f"{folder}: cannot be the working folder: {error.strerror or error}.") from None
    return copied


def compile_odds() -> None:
    """In the background, so that the first odds after installing do not keep a notebook waiting."""
    command = [sys.executable, "-m", "sandbox", "odds", "2 inf", "2 inf"]
    Thread(target=partial(subprocess.run, command, capture_output=True), daemon=True).start()


def _without_news(_handler: object, page: dict[str, Any]) -> dict[str, Any]:
    """JupyterLab's offer of news would cover the Workbench's main button."""
    return page | {"disabledExtensions": [*page.get("disabledExtensions", ()), _NEWS]}


def serve(folder: Path, port: int, *, browser: bool) -> None:
    """Runs until the user stops it."""
    from jupyterlab.labapp import LabApp

    server = LabApp.initialize_server(  # type: ignore[no-untyped-call]
        argv=[
            "--ServerApp.ip=127.0.0.1",
            f"--ServerApp.port={port}",
            f"--ServerApp.root_dir={folder.resolve()}",
            f"--ServerApp.open_browser={browser}",
            f"--LabApp.open_browser={browser}",
            "--ServerApp.allow_root=True",
            f"--LabApp.default_url=/lab/tree/{START}",
            # Nothing here should need the internet.
            "--LabApp.extension_manager=readonly",
            "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
        ]
    )
    # The user's own Jupyter settings may switch the token off, or point "python3" at another environment.
    if not server.identity_provider.token:
        server.identity_provider.token = secrets.token_hex(24)
        server.identity_provider.token_generated = True
    server.kernel_spec_manager.kernel_dirs = []
    server.kernel_spec_manager.ensure_native_kernel = True
    server.web_app.settings["page_config_hook"] = _without_news
    server.start()

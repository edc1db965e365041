import os
import shutil
import zipfile
from pathlib import Path

import pytest
from filelock import FileLock
from hatchling.builders.wheel import WheelBuilder
from hypothesis import HealthCheck, settings

# Set on import, so that the kernels and commands which tests start keep out of the home folder too.
os.environ["SANDBOX_AUTOSAVE"] = "off"

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")

ROOT = Path(__file__).parent.parent


@pytest.fixture(scope="session")
def installed(tmp_path_factory):
    """A folder for PYTHONPATH that holds the wheel, built and unpacked once for all workers."""
    shared = tmp_path_factory.getbasetemp()
    shared = shared.parent if "PYTEST_XDIST_WORKER" in os.environ else shared
    site = shared / "site"
    with FileLock(shared / "site.lock"):
        if not site.exists():
            (wheel,) = WheelBuilder(str(ROOT)).build(directory=str(shared), versions=["standard"])
            with zipfile.ZipFile(wheel) as archive:
                archive.extractall(site)
            _lend_compiled_kernels(site)
    return site


def _lend_compiled_kernels(site):
    """Numba trusts its cache if the source's size and time match, which spares a second compilation."""
    for compiled in (ROOT / "sandbox").rglob("*.nb[ic]"):
        source = compiled.parents[1] / f"{compiled.name.partition('.')[0]}.py"
        if source.exists():
            shutil.copystat(source, site / source.relative_to(ROOT))
            target = site / compiled.relative_to(ROOT)
            target.parent.mkdir(exist_ok=True)
            shutil.copyfile(compiled, target)


@pytest.fixture
def without_maps(monkeypatch):
    """Laying out a map costs more than all the rest of a page. The scenes are still made."""
    monkeypatch.setattr("sandbox.ui.map_widget.MapWidget._draw", lambda self, scene: {})

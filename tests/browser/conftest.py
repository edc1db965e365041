"""Fixtures for tests in a real JupyterLab: `lab` is a new tab, `module_lab` one that a module shares."""

import os
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.lab import Lab, LabServer

BROWSER_NAMES = ("chromium", "chromium-browser", "google-chrome", "chrome")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if Path(__file__).parent in item.path.parents:
            item.add_marker(pytest.mark.browser)


@pytest.fixture(scope="session")
def chromium_path():
    path = next(filter(None, map(shutil.which, BROWSER_NAMES)), None)
    if path is None:
        reason = f"No Chromium on PATH (looked for {', '.join(BROWSER_NAMES)})"
        if os.environ.get("SANDBOX_REQUIRE_BROWSER"):
            pytest.fail(f"{reason}, and SANDBOX_REQUIRE_BROWSER is set")
        pytest.skip(reason)
    return path


# Playwright holds the thread's event loop, so it must be gone before other modules run notebooks.
@pytest.fixture(scope="module")
def chromium(chromium_path):
    expect.set_options(timeout=30_000)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium_path)
        yield browser
        browser.close()


@pytest.fixture(scope="session")
def lab_server(chromium_path, tmp_path_factory):
    server = LabServer(tmp_path_factory.mktemp("lab"))
    yield server
    server.stop()


def _tab(lab_server, chromium):
    tab = Lab(lab_server, chromium)
    yield tab
    problems = list(tab.problems)
    tab.close()
    assert not problems


@pytest.fixture
def lab(lab_server, chromium):
    yield from _tab(lab_server, chromium)


@pytest.fixture(scope="module")
def module_lab(lab_server, chromium):
    yield from _tab(lab_server, chromium)

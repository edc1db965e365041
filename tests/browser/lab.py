"""Drives a private JupyterLab in Chromium."""

import json
import os
import secrets
import subprocess
import sys
import time
from pathlib import Path
from urllib.parse import urlsplit

import nbformat
from playwright.sync_api import expect

import sandbox

PATIENCE = 120  # seconds; only ever reached on failure

KERNEL_READY = """() => {
    const context = window.jupyterapp?.shell.currentWidget?.sessionContext;
    const kernel = context?.session?.kernel;
    return context?.isReady && kernel?.status === "idle" && kernel.connectionStatus === "connected";
}"""

EXECUTE = """async (code) => {
    const kernel = jupyterapp.shell.currentWidget.sessionContext.session.kernel;
    const future = kernel.requestExecute({ code, store_history: false });
    let printed = "";
    future.onIOPub = ({ content }) => { if (content.name === "stdout") printed += content.text; };
    const { content } = await future.done;
    return { printed, error: content.status === "ok" ? null : `${content.ename}: ${content.evalue}` };
}"""

# The nearest point to the space's anchor at which the pointer would really hit it, panning there if needed.
FIND_POINT = """(root, name) => {
    const view = root.mapView;
    const anchor = view.board.anchors[name];
    if (!anchor) throw new Error(`The map has no space ${name}`);
    const hits = (x, y) => [[0, 0], [-1, -1], [1, 1], [-1, 1], [1, -1]].every(([dx, dy]) => {
        const hit = document.elementFromPoint(x + dx, y + dy)?.closest("[data-space]");
        return hit?.dataset.space === name && root.contains(hit);
    });
    const search = () => {
        const toScreen = view.picture.svg.getScreenCTM();
        for (let radius = 0; radius < 40; radius += 2)
            for (const shift of view.picture.shifts) {
                const at = new DOMPoint(anchor[0] + shift, anchor[1]).matrixTransform(toScreen);
                for (let turn = 0; turn < (radius ? 12 : 1); turn++) {
                    const x = Math.round(at.x + radius * Math.cos(turn * Math.PI / 6));
                    const y = Math.round(at.y + radius * Math.sin(turn * Math.PI / 6));
                    if (hits(x, y)) return [x, y];
                }
            }
        return null;
    };
    const point = search();
    if (point) return point;
    const { camera } = view;
    const centred = view.soughtSpace === name;
    if (centred) camera.zoom(1.5);
    camera.pan((camera.x - anchor[0]) * camera.scale, (camera.y - anchor[1]) * camera.scale);
    view.soughtSpace = name;
    view.look();
    return null;
}"""


class LabServer:
    """A JupyterLab on localhost whose settings, runtime files and notebooks all live under `home`."""

    def __init__(self, home: Path):
        self.folder = home / "notebooks"
        self.folder.mkdir()
        self.token = secrets.token_hex(16)
        settings = home / "settings" / "@jupyterlab" / "apputils-extension"
        settings.mkdir(parents=True)
        self.theme_file = settings / "themes.jupyterlab-settings"
        (settings / "notification.jupyterlab-settings").write_text('{"fetchNews": "false"}')
        folders = {
            "JUPYTER_CONFIG_DIR": "config",
            "JUPYTER_DATA_DIR": "data",
            "JUPYTER_RUNTIME_DIR": "runtime",
            "JUPYTERLAB_SETTINGS_DIR": "settings",
            "JUPYTERLAB_WORKSPACES_DIR": "workspaces",
            "IPYTHONDIR": "ipython",
        }
        environment = os.environ | {name: str(home / folder) for name, folder in folders.items()}
        environment["SANDBOX_AUTOSAVE"] = "off"
        environment["PATH"] = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
        # The kernel must import the copy under test, whichever one is installed.
        environment["PYTHONPATH"] = str(Path(sandbox.__file__).resolve().parents[1])
        command = [
            *(
                sys.executable,
                "-m",
                "jupyterlab",
                "--no-browser",
                "--allow-root",
                "--ip=127.0.0.1",
                "--port=0",
            ),
            f"--IdentityProvider.token={self.token}",
            "--LabApp.expose_app_in_browser=True",
            "--LabApp.extension_manager=readonly",
        ]
        self.log = home / "server.log"
        with self.log.open("w") as log:
            self.process = subprocess.Popen(command, cwd=self.folder, env=environment, stdout=log, stderr=log)
        self.url = f"http://127.0.0.1:{self._wait_for_port(home / 'runtime')}"

    def _wait_for_port(self, runtime):
        deadline = time.monotonic() + PATIENCE
        while self.process.poll() is None and time.monotonic() < deadline:
            for file in runtime.glob("jpserver-*.json"):
                if (text := file.read_text()).endswith("}"):
                    return json.loads(text)["port"]
            time.sleep(0.1)
        self.stop()
        raise RuntimeError(f"JupyterLab did not start:\n{self.log.read_text()}")

    def stop(self):
        self.process.terminate()
        try:
            self.process.wait(20)
        except subprocess.TimeoutExpired:
            self.process.kill()


class Lab:
    """One browser tab on a `LabServer`. `problems` collects script errors and non-local requests."""

    def __init__(self, server, browser, size=(1440, 900)):
        self.server = server
        self.problems = []
        server.theme_file.unlink(missing_ok=True)  # or an earlier tab's theme would carry over
        self.page = browser.new_page(viewport={"width": size[0], "height": size[1]})
        self.page.set_default_timeout(PATIENCE * 1000)
        self.page.on("pageerror", lambda error: self.problems.append(error.stack or str(error)))
        self.page.route(lambda url: urlsplit(url).hostname not in ("127.0.0.1", None), self._refuse)

    def _refuse(self, route):
        self.problems.append(f"request for {route.request.url}")
        route.abort()

    def open(self, *cells):
        """Open a new notebook of these code cells and start running them. Then wait for an element."""
        name = secrets.token_hex(4)
        notebook = nbformat.v4.new_notebook(
            cells=[nbformat.v4.new_code_cell(cell) for cell in cells],
            metadata={"kernelspec": {"name": "python3", "display_name": "Python 3", "language": "python"}},
        )
        nbformat.write(notebook, self.server.folder / f"{name}.ipynb")
        self.page.goto(f"{self.server.url}/lab/workspaces/{name}/tree/{name}.ipynb?token={self.server.token}")
        self.page.wait_for_function(KERNEL_READY)
        self.page.evaluate("() => jupyterapp.shell.collapseLeft()")
        self.command("notebook:run-all-cells")

    def command(self, name, **arguments):
        self.page.evaluate("([name, args]) => { jupyterapp.commands.execute(name, args) }", [name, arguments])

    def run(self, code):
        """Run code in the kernel, after whatever the page has sent it, and return what it prints."""
        reply = self.page.evaluate(EXECUTE, code)
        if reply["error"]:
            raise RuntimeError(f"The kernel raised {reply['error']}")
        return reply["printed"].strip()

    def set_theme(self, theme):
        self.command("apputils:change-theme", theme=f"JupyterLab {theme.capitalize()}")
        expect(self.page.locator("body")).to_have_attribute(
            "data-jp-theme-light", json.dumps(theme == "light")
        )
        self.page.locator("#jupyterlab-splash").wait_for(state="detached")

    @property
    def map(self):
        return self.page.locator(".aa-map:visible").first

    def wait_for_map(self):
        """Wait until the map shows, with its labels laid out for the present zoom."""
        failure = self.page.locator(".jp-OutputArea [data-mime-type='application/vnd.jupyter.error']")
        self.map.or_(failure).first.wait_for()
        assert not failure.count(), failure.first.inner_text()
        expect(self.map).to_have_attribute("aria-busy", "false", timeout=PATIENCE * 1000)

    def label(self, space):
        """The name and badges of a space."""
        return self.map.locator(f".label[data-space={json.dumps(space, ensure_ascii=False)}]").first

    def point_in(self, space):
        """A page position over the space. Pans, then zooms in, only if none is in view."""
        self.wait_for_map()
        self.map.scroll_into_view_if_needed()
        self.map.evaluate("root => { root.mapView.soughtSpace = null }")
        for _ in range(6):
            if point := self.map.evaluate(FIND_POINT, space):
                return point
            self.wait_for_map()
        raise AssertionError(f"No point of {space} can be reached with the pointer")

    def click_space(self, space):
        self.page.mouse.click(*self.point_in(space))

    def hover_space(self, space):
        self.page.mouse.move(*self.point_in(space))

    def close(self):
        """Close the tab and its kernel, which would otherwise keep running."""
        self.page.evaluate("() => window.jupyterapp?.serviceManager.sessions.shutdownAll()")
        self.page.close()

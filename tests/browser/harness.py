"""Drives the real JupyterLab of `cnnlab start` in Chromium, for tests, benchmarks and screenshots.

with jupyterlab(folder) as lab:
    notebook = lab.new_notebook("import cnnlab as lab", "lab.widgets.filter_lab()")
    notebook.run_all()
    notebook.output(1).screenshot(path="widget.png")
"""

import itertools
import json
import os
import secrets
import shutil
import socket
import subprocess
import sys
import tempfile
import time
import urllib.request
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import quote

import nbformat
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect, sync_playwright

PATIENCE_MS = 90_000
START = (sys.executable, "-m", "cnnlab", "start", "--no-browser")
KERNEL_IS_READY = (
    "window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel?.status === 'idle'"
    " && !document.querySelector('#jupyterlab-splash')"
)
expect.set_options(timeout=PATIENCE_MS / 3)


def find_chromium():
    names = (os.environ.get("CNNLAB_CHROMIUM", ""), "chromium", "chromium-browser", "google-chrome")
    return next(filter(None, map(shutil.which, names)), None)


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def in_notebook(body):
    """A JavaScript function of `argument` that runs `body`, and gives up if it waits too long."""
    return f"""(argument) => new Promise((resolve, reject) => {{
      const app = window.jupyterapp, panel = app.shell.currentWidget;
      const timer = setTimeout(() => {{
        const dialog = document.querySelector(".jp-Dialog")?.innerText ?? "none";
        reject(new Error(`Gave up on ${{{json.dumps(body)}}} Open dialog: ${{dialog}}`));
      }}, {2 * PATIENCE_MS});
      (async () => {{ {body} }})().then(resolve, reject).finally(() => clearTimeout(timer));
    }})"""


def write_notebook(path, *sources):
    """A lesson-like notebook with these code cells."""
    kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
    notebook = nbformat.v4.new_notebook(
        cells=[nbformat.v4.new_code_cell(source) for source in sources],
        metadata={"kernelspec": kernel, "cnnlab": {"format": 1}},
    )
    nbformat.write(notebook, path)


def serious_faults(page, selector):
    """What axe-core finds serious or critical in these elements."""
    found = Axe().run(page, context=selector).response["violations"]
    serious = [each for each in found if each["impact"] in ("serious", "critical")]
    return [(each["id"], node["html"]) for each in serious for node in each["nodes"]]


class Notebook:
    """One notebook, open in its own page. A cell is given by its index or its id."""

    def __init__(self, page, path):
        self.page, self.path = page, path
        self.errors, self.outside_requests = [], []
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", self._note_error)
        page.on("request", self._note_request)

    def _note_error(self, message):
        if message.type == "error":
            self.errors.append(f"{message.text} ({message.location['url']})")

    def _note_request(self, request):
        if not request.url.startswith(("http://127.0.0.1:", "data:", "blob:")):
            self.outside_requests.append(request.url)

    def _evaluate(self, body, argument=None):
        return self.page.evaluate(in_notebook(body), argument)

    def wait_for_kernel(self):
        self.page.wait_for_function(KERNEL_IS_READY)

    def command(self, name, **arguments):
        self._evaluate("await app.commands.execute(...argument);", [name, arguments])

    def cells(self):
        """The cells as the notebook would be saved now."""
        return nbformat.from_dict(self._evaluate("return panel.model.toJSON();")).cells

    def index(self, cell):
        return cell if isinstance(cell, int) else [each.id for each in self.cells()].index(cell)

    def find(self, call):
        """The index of the first code cell that holds this text."""
        cells = enumerate(self.cells())
        return next(n for n, cell in cells if cell.cell_type == "code" and call in cell.source)

    def cell(self, cell):
        """Select the cell, scroll to it and return its locator."""
        index = self.index(cell)
        self._evaluate(
            "panel.content.deselectAll(); panel.content.activeCellIndex = argument;"
            "await panel.content.scrollToItem(argument, 'start');",
            index,
        )
        return self.page.locator(f".jp-Notebook .jp-Cell[data-windowed-list-index='{index}']")

    def output(self, cell):
        return self.cell(cell).locator(".jp-Cell-outputArea")

    def set_source(self, cell, source):
        self._evaluate(
            "panel.model.cells.get(argument[0]).sharedModel.setSource(argument[1]);",
            [self.index(cell), source],
        )

    def run(self, *cells):
        for cell in cells:
            self.cell(cell)
            self.command("notebook:run-cell")
            self._wait_for_queue()

    def run_all(self):
        self.command("notebook:run-all-cells")
        self._wait_for_queue()

    def _wait_for_queue(self):
        # The command returns at the first cell that raises, while later cells are still queued.
        self._evaluate(
            "await panel.sessionContext.session.kernel.requestExecute("
            "{code: '', silent: true, stop_on_error: false}).done;"
        )

    def queue_saves(self):
        """JupyterLab lets a save overlap an autosave, then asks about the "changed" file."""
        self._evaluate(
            "const save = panel.context.save.bind(panel.context); let last = Promise.resolve();"
            "panel.context.save = () => (last = last.then(save, save));"
        )

    def save(self):
        """Save, and return what is then on disk."""
        self._evaluate("await panel.context.save();")
        return nbformat.read(self.path, as_version=4)

    def restart_kernel(self):
        self._evaluate("await panel.sessionContext.restartKernel();")
        self.wait_for_kernel()

    def set_theme(self, theme):
        """Switch to "Light" or "Dark"."""
        self.command("apputils:change-theme", theme=f"JupyterLab {theme}")
        self.page.wait_for_function(f"document.body.dataset.jpThemeName === 'JupyterLab {theme}'")
        self.page.wait_for_selector("#jupyterlab-splash", state="detached")

    def close(self):
        """Stop the kernel and close the page, without saving."""
        if not self.page.is_closed():
            self.set_theme("Light")  # The server would keep a dark theme for the next page.
            self._evaluate("await panel.sessionContext.shutdown();")
            self.page.context.close()


class JupyterLab:
    def __init__(self, browser, folder, address, token):
        self.browser, self.folder, self.address, self.token = browser, folder, address, token
        self.notebooks = []
        self._numbers = itertools.count()

    def open(self, name=None, **context_options):
        """Open a notebook of the folder at 1280 x 720; with no name, what `start` chose."""
        options = {"viewport": {"width": 1280, "height": 720}} | context_options
        page = self.browser.new_context(**options).new_page()
        page.set_default_timeout(PATIENCE_MS)
        notebook = Notebook(page, self.folder / name if name else None)
        layout = f"lab/workspaces/page{next(self._numbers)}/tree/{quote(name)}" if name else ""
        page.goto(f"{self.address}/{layout}?token={self.token}")
        notebook.wait_for_kernel()
        notebook.queue_saves()
        self.notebooks.append(notebook)
        return notebook

    def new_notebook(self, *sources, **context_options):
        """Open a new lesson-like notebook with these code cells."""
        name = f"scratch{next(self._numbers)}.ipynb"
        write_notebook(self.folder / name, *sources)
        return self.open(name, **context_options)

    def close_notebooks(self):
        while self.notebooks:
            self.notebooks.pop().close()


def _wait_until_serving(server, address, log):
    deadline = time.monotonic() + PATIENCE_MS / 1000
    while server.poll() is None and time.monotonic() < deadline:
        try:
            urllib.request.urlopen(f"{address}/api", timeout=5).close()
            return
        except OSError:
            time.sleep(0.1)
    raise RuntimeError(f"JupyterLab did not start:\n{log.read_text(encoding='utf-8')}")


@contextmanager
def serve(folder, command=START, *, port=None, settings=None):
    """Run `command FOLDER --port N`, and yield (address, token).

    Jupyter's settings, and a file called log, go in the folder `settings` or a throwaway one.
    """
    port = port or free_port()
    address, token = f"http://127.0.0.1:{port}", secrets.token_hex(16)
    with tempfile.TemporaryDirectory() as scratch:
        settings = settings or Path(scratch)
        log = settings / "log"
        exposed = json.dumps({"LabApp": {"expose_app_in_browser": True}})
        (settings / "jupyter_lab_config.json").write_text(exposed, encoding="utf-8")
        environment = os.environ | {
            "JUPYTER_TOKEN": token,
            "JUPYTER_CONFIG_DIR": str(settings),
            "JUPYTER_DATA_DIR": str(settings / "data"),
        }
        environment.pop("CNNLAB_HOME", None)
        with log.open("wb") as sink:
            arguments = [*command, str(folder), "--port", str(port)]
            server = subprocess.Popen(arguments, env=environment, stdout=sink, stderr=sink)
        try:
            _wait_until_serving(server, address, log)
            yield address, token
        finally:
            server.terminate()
            server.wait(timeout=60)


@contextmanager
def chromium(*flags):
    quiet = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=find_chromium(), args=[*quiet, *flags])


@contextmanager
def jupyterlab(folder, command=START):
    with serve(folder, command) as (address, token), chromium() as browser:
        yield JupyterLab(browser, Path(folder), address, token)

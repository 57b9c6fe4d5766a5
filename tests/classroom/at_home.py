"""Answers typed into lesson 3 and run in a real kernel, as a student runs them at home."""

import copy
from contextlib import contextmanager

import nbformat
from jupyter_client.manager import start_new_kernel

from cnnlab.exercises.passes import MIME_TYPE
from tests.classroom.classes import Work

SET_UP = "import numpy as np\nimport cnnlab as lab"
# Short names for what many answers share.
PIECES = {
    "RIGHT": "def valid_size(n, f):\n    return n - f + 1",
    "WRONG": "def valid_size(n, f):\n    return n + f",
    "WITH_ONE": "def valid_size(n, f):\n    return n - f + ONE",
    "WITH_GAP": "def valid_size(n, f):\n    return gap(n, f) + 1",
    "GAP": "def gap(a, b):\n    return a - b",
    "SLIDE": "def slide(image, kernel):\n"
    "    windows = np.lib.stride_tricks.sliding_window_view(image, kernel.shape)\n"
    "    return (windows * kernel).sum(axis=(2, 3))",
}


class Home:
    def __init__(self, client):
        self._client = client

    def run(self, source, **options):
        """The cell's outputs."""
        outputs = []

        def collect(message):
            if message["msg_type"] in ("stream", "display_data", "execute_result", "error"):
                outputs.append(dict(nbformat.v4.output_from_msg(message)))

        self._client.execute_interactive(
            source, output_hook=collect, allow_stdin=False, stop_on_error=False, **options
        )
        return outputs

    def start_afresh(self, folder):
        folder.mkdir(parents=True, exist_ok=True)
        self.run(
            f"import os; os.chdir({str(folder)!r}); os.environ['CNNLAB_HOME'] = os.getcwd()\n"
            "get_ipython().reset(new_session=True)",
            store_history=False,
        )
        self.run(SET_UP)

    def answer(self, course, way):
        """The notebook, after the cells of `way` have run in their `order`."""
        name = way.get("exercise", "valid_size")
        work, check = Work(course, solved=False), f"{name}-check"
        issued, at = [work[name], work[check]], work.index(name)
        cells = []
        for number, source in enumerate(way["cells"]):
            source = "\n".join(PIECES.get(line, line) for line in source.rstrip("\n").split("\n"))
            cell = {"cell_type": "code", "id": f"own-{number}", "metadata": {}, "outputs": []}
            if source == "CHECK":
                cell, source = copy.deepcopy(issued[1]), issued[1]["source"]
            elif f"def {name}(" in source and name not in [each["id"] for each in cells]:
                cell = copy.deepcopy(issued[0])
            cells.append(cell | {"source": source, "execution_count": None})
        untouched = [cell for cell in issued if cell["id"] not in [each["id"] for each in cells]]
        if issued[0] in untouched:
            self.run(issued[0]["source"])
        for number in way.get("order", range(len(cells))):
            cells[number]["outputs"] = self.run(cells[number]["source"])
        kept = [cell for number, cell in enumerate(cells) if number not in way.get("deleted", ())]
        work.cells[at : at + 2] = untouched + kept
        return work


@contextmanager
def kernel():
    manager, client = start_new_kernel()
    try:
        yield Home(client)
    finally:
        client.stop_channels()
        manager.shutdown_kernel(now=True)


def _data(work):
    return [out.get("data", {}) for cell in work.cells for out in cell.get("outputs", ())]


def records(work):
    return [data[MIME_TYPE] for data in _data(work) if MIME_TYPE in data]


def cleared(work):
    for cell in work.cells:
        cell.get("outputs", []).clear()


def with_cards_only(work):
    """As the first release saved a pass."""
    for data in _data(work):
        data.pop(MIME_TYPE, None)


def with_records_only(work):
    for cell in work.cells:
        if cell["cell_type"] == "code":
            cell["source"] = ""

"""The IPython extension in the course's kernel, for a learner who comes back to a lesson.

Python has forgotten everything by then, and they run whichever cell is in front of them.
"""

import json
import symtable
import warnings
from contextlib import suppress
from itertools import takewhile
from types import TracebackType
from typing import Any

import numpy as np
from IPython.core.interactiveshell import ExecutionInfo, ExecutionResult, InteractiveShell

import cnnlab
from cnnlab import workspace
from cnnlab.course.progress_map import keep_place
from cnnlab.workspace.notebook_file import this_notebook

ADVICE = "click this one and choose Run ▸ Run All Above Selected Cell."


def _saved_code() -> dict[str | None, str]:
    """The notebook's code cells by id, in order, as they were last saved."""
    with suppress(OSError, ValueError, TypeError, KeyError):
        if path := this_notebook():
            cells = json.loads(path.read_bytes())["cells"]
            return {c["id"]: "".join(c["source"]) for c in cells if c["cell_type"] == "code"}
    return {}


def _names_made_by(python: str) -> set[str]:
    try:
        with warnings.catch_warnings(action="ignore"):
            symbols = symtable.symtable(python, "<cell>", "exec").get_symbols()
    except (SyntaxError, ValueError):
        return set()
    return {each.get_name() for each in symbols if each.is_assigned() or each.is_imported()}


class _Guide:
    """Follows which cells have run, to tell a forgotten name from a mistyped one."""

    def __init__(self, shell: InteractiveShell) -> None:
        self.shell = shell
        self.running: str | None = None
        self.finished: set[str | None] = set()

    def before_cell(self, info: ExecutionInfo) -> None:
        self.running = info.cell_id
        with suppress(OSError, ValueError, workspace.WorkspaceError):
            if notebook := this_notebook():
                keep_place(notebook.stem)

    def after_cell(self, result: ExecutionResult | None) -> None:
        if result and result.info and result.success:
            self.finished.add(result.info.cell_id)

    def explain(self, name: str | None) -> str | None:
        """What to run, if a cell above this one makes `name` and has not run to its end."""
        code = _saved_code() if self.running else {}
        above = takewhile(lambda cell: cell != self.running, code)
        waiting = (code[cell] for cell in above if cell not in self.finished)
        if not any(name in _names_made_by(self.shell.transform_cell(each)) for each in waiting):
            return None
        if self.running in code:
            return f"`{name}` needs an earlier cell: {ADVICE}"
        # This cell is not saved yet, so there is no telling which are above it.
        return f"`{name}` needs another cell. If that is further up, {ADVICE}"


def load_ipython_extension(shell: InteractiveShell) -> None:
    guide = _Guide(shell)

    def show_name_error(
        shell: InteractiveShell, kind: type, error: Any, trace: TracebackType, **_: object
    ) -> None:
        if line := guide.explain(error.name):
            error._render_traceback_ = lambda: [line]  # IPython shows this in its place.
        shell.showtraceback((kind, error, trace), running_compiled_code=True)

    shell.push({"np": np, "lab": cnnlab}, interactive=False)
    shell.events.register("pre_run_cell", guide.before_cell)
    shell.events.register("post_run_cell", guide.after_cell)
    shell.set_custom_exc((NameError,), show_name_error)

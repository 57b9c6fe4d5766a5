"""The Jupyter server's pre-save hook that keeps a save from dropping quiz attempts.

The page that saves may be a stale tab, or may have had its outputs cleared by Run All.
"""

import contextlib
import re
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from cnnlab import workspace
from cnnlab.quizzing import history
from cnnlab.quizzing.keeping import Keeper, read_notebook, related
from cnnlab.quizzing.records import (
    MIME_TYPE,
    Record,
    as_output,
    carried,
    quizzes_in,
    record_outputs,
)

NOTE = "Quiz answers are recorded in this notebook. Run the quiz's cell to see them."


def _put(record: Record, notebook: dict[str, Any]) -> None:
    """In place of the page's own record, or else under the quiz, or else under the last cell."""
    output = as_output(record)
    output["data"]["text/plain"] = NOTE
    for old in record_outputs(notebook):
        with contextlib.suppress(ValidationError):  # It may be from a newer cnnlab, so it stays.
            if Record.model_validate(old["data"][MIME_TYPE]).quiz == record.quiz:
                old["data"] = output["data"]
                return
    cells = [cell for cell in notebook["cells"] if cell.get("cell_type") == "code"]
    call = re.compile(rf"""quiz\(\s*["']{re.escape(record.quiz)}["']""")
    for cell in ([c for c in cells if call.search("".join(c["source"]))] or cells)[-1:]:
        cell.setdefault("outputs", []).append(output)


def keep_attempts(model: dict[str, Any], path: str, contents_manager: Any, **_: object) -> None:
    notebook = model.get("content") if model.get("type") == "notebook" else None
    if not notebook or not path.endswith(".ipynb"):
        return
    file = Path(contents_manager.root_dir, path.strip("/"))
    on_disk, home = read_notebook(file), workspace.folder(file.parent)
    for quiz_id in sorted(quizzes_in(notebook) | quizzes_in(on_disk)):
        saving, saved = carried(notebook, quiz_id), carried(on_disk, quiz_id)
        keeper = Keeper(file, saving.attempts or saved.attempts, home)
        with contextlib.suppress(workspace.WorkspaceError):
            keeper.read(history.entry(quiz_id, workspace.read_progress(home)))
        # Otherwise one person's notebook is being saved over another's.
        if saving.blind or related(keeper.attempts, saved.attempts):
            keeper.add(saved.attempts)
        if keeper.attempts != saving.attempts:
            _put(Record(quiz=quiz_id, attempts=keeper.attempts), notebook)

"""A Jupyter server extension that saves lessons with every quiz answer and no dead widget."""

from pkgutil import resolve_name
from typing import Any

from cnnlab.workspace.notebook_file import follow_renames

WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"
NOTE = "Run this cell (Shift+Enter) to bring back its interactive part."


def replace_widgets(model: dict[str, Any], **_: object) -> None:
    """A widget lives in the kernel. Its saved view would reopen as "model not found", and its
    saved state could carry an uploaded photo into a notebook that is handed in.
    """
    notebook = model.get("content") if model.get("type") == "notebook" else None
    if not notebook or "cnnlab" not in notebook.get("metadata", {}):
        return
    notebook["metadata"].pop("widgets", None)
    for cell in notebook["cells"]:
        for output in cell.get("outputs", []):
            if WIDGET_VIEW in output.get("data", {}):
                output["data"] = {"text/plain": NOTE, "text/markdown": f"*{NOTE}*"}


def _keep_attempts(model: dict[str, Any], **details: object) -> None:
    # Loaded at the first save, because it would add most of a second to every server's start.
    if model.get("type") == "notebook":
        resolve_name("cnnlab.quizzing.saving:keep_attempts")(model, **details)


def _jupyter_server_extension_points() -> list[dict[str, str]]:
    return [{"module": __name__}]


def _load_jupyter_server_extension(server: Any) -> None:
    def register() -> None:
        server.contents_manager.register_pre_save_hook(replace_widgets)
        server.contents_manager.register_pre_save_hook(_keep_attempts)
        follow_renames(server)

    # Wait until every extension has loaded, because jupytext's replaces the contents manager.
    server.io_loop.add_callback(register)

"""Which file the running notebook is, even after it has been renamed."""

import os
from contextlib import suppress
from pathlib import Path, PurePosixPath
from typing import Any

from cnnlab.workspace.files import write_whole


def _note(connection_file: str) -> Path:
    """Where the server tells a kernel of its notebook's new name."""
    return Path(connection_file).with_suffix(".notebook")


def this_notebook() -> Path | None:
    """None if the editor does not say."""
    from IPython import get_ipython

    shell = get_ipython()
    if shell and (name := shell.user_ns.get("__vsc_ipynb_file__")):
        return Path(name)
    if hasattr(shell, "kernel"):
        from ipykernel import get_connection_file

        with suppress(OSError, RuntimeError):
            return Path(os.fsdecode(_note(get_connection_file()).read_bytes()))
    name = os.environ.get("JPY_SESSION_NAME")
    return Path(name) if name else None


def follow_renames(server: Any) -> None:
    """Jupyter names a notebook only when its kernel starts, and another may take that name."""

    async def tell_kernels(logger: Any, schema_id: str, data: dict[str, Any]) -> None:
        if data["action"] != "rename":
            return
        old, new = (PurePosixPath(data[key].strip("/")) for key in ("source_path", "path"))
        for session in await server.session_manager.list_sessions():
            path = PurePosixPath(session["path"])
            if path.is_relative_to(old):
                path = new / path.relative_to(old)
            if path.is_relative_to(new):
                kernel = server.kernel_manager.get_kernel(session["kernel"]["id"])
                write_whole(_note(kernel.connection_file), os.fsencode(Path(server.root_dir, path)))

    schema = server.contents_manager.event_schema_id
    server.event_logger.add_listener(schema_id=schema, listener=tell_kernels)

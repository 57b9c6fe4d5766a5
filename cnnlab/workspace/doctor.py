"""`cnnlab doctor`: try each thing that the course needs, and say how to mend what is broken."""

import importlib
import socket
import sys
import tempfile
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from importlib import metadata
from pathlib import Path

from cnnlab import content
from cnnlab.workspace.location import WorkspaceError
from cnnlab.workspace.returning import course_folder

REINSTALL = "Install cnnlab again, into a new virtual environment."
_LIBRARIES = "numpy scipy.ndimage matplotlib PIL pillow_heif ipywidgets anywidget jupyterlab"


@dataclass(frozen=True)
class Finding:
    subject: str
    healthy: bool
    detail: str


def _libraries() -> str:
    for name in _LIBRARIES.split():
        importlib.import_module(name)
    named = ("cnnlab", "numpy", "jupyterlab", "ipywidgets")
    return ", ".join(f"{name} {metadata.version(name)}" for name in named)


def _course_files() -> str:
    from cnnlab import data, nn

    nn.pretrained().predict(data.load_digits().test_images[:1])
    data.load_photo("cat")
    lessons, quizzes = list(content.NOTEBOOKS.glob("*.ipynb")), list(content.QUIZZES.glob("*.yaml"))
    if not lessons or not quizzes:
        raise FileNotFoundError(f"no lessons or no quizzes in {content.NOTEBOOKS.parent}")
    return f"{len(lessons)} lessons, {len(quizzes)} quizzes, digits, photos and weights"


def _browser_parts() -> str:
    from jupyter_core.paths import jupyter_path
    from jupyterlab_server.config import get_page_config

    page = get_page_config(jupyter_path("labextensions"))
    installed = {extension["name"] for extension in page["federated_extensions"]}
    for name in ("@jupyter-widgets/jupyterlab-manager", "anywidget"):
        if name not in installed or name in page["disabledExtensions"]:
            raise LookupError(f"{name} is {'switched off' if name in installed else 'missing'}")
    return "the widget extensions are installed and switched on"


def _kernel() -> str:
    from jupyter_client.kernelspec import KernelSpecManager
    from jupyter_client.manager import KernelManager

    from cnnlab.workspace.server import SETTINGS

    specs = KernelSpecManager(kernel_dirs=[str(SETTINGS / "kernels")])
    manager = KernelManager(kernel_spec_manager=specs, transport_encryption="auto")
    manager.start_kernel()
    client = manager.blocking_client()
    try:
        client.start_channels()
        client.wait_for_ready(timeout=60)
    finally:
        client.stop_channels()
        manager.shutdown_kernel(now=True)
    return f"Python {sys.version.split()[0]} starts, from {sys.executable}"


def _loopback() -> str:
    with socket.create_server(("127.0.0.1", 0)) as server:
        socket.create_connection(server.getsockname(), timeout=5).close()
    return "this computer can talk to itself on 127.0.0.1"


def _folder(given: Path | None) -> str:
    home = course_folder(given)
    nearest = next(path for path in (home, *home.parents) if path.exists())
    tempfile.TemporaryFile(dir=nearest).close()
    if shadow := next((p for p in home.glob("*.py") if _hides_a_library(p.stem)), None):
        raise FileExistsError(f"{shadow} hides the library of the same name")
    return f"{home} can be written to"


def _hides_a_library(name: str) -> bool:
    return name in {
        "cnnlab",
        *sys.stdlib_module_names,
        *(n.split(".")[0] for n in _LIBRARIES.split()),
    }


def examine(folder: Path | None) -> Iterator[Finding]:
    trials: list[tuple[str, Callable[[], str], str]] = [
        ("libraries", _libraries, REINSTALL),
        ("course files", _course_files, REINSTALL),
        ("sliders", _browser_parts, f"Run `jupyter labextension enable NAME`, or: {REINSTALL}"),
        ("loopback", _loopback, "Ask for Python to be let through the firewall on 127.0.0.1."),
        ("kernel", _kernel, REINSTALL),
        (
            "folder",
            lambda: _folder(folder),
            "Rename that file, or use `cnnlab start OTHER_FOLDER`.",
        ),
    ]
    for subject, trial, remedy in trials:
        try:
            yield Finding(subject, True, trial())
        except WorkspaceError as error:  # It gives its own remedy.
            yield Finding(subject, False, str(error))
        except Exception as error:  # Whatever broke, the next trial still tells us something.
            yield Finding(subject, False, f"{error}. {remedy}")

"""JupyterLab as a learner should meet it: private, quiet, and on the right kernel."""

import os
import sysconfig
from pathlib import Path
from urllib.parse import quote

SETTINGS = Path(__file__).with_name("jupyter")
_TEACHER_EXTENSIONS = ("formgrader", "assignment_list", "course_list", "validate_assignment")


def open_jupyterlab(home: Path, notebook: str, *, browser: bool, port: int | None) -> None:
    """Serve `home` on loopback, behind Jupyter's token, until the learner stops it."""
    # Our kernel must win over any other called python3, and `!cnnlab` in a cell must be this one.
    scripts = sysconfig.get_path("scripts")
    ours = {"JUPYTER_CONFIG_PATH": SETTINGS, "JUPYTER_PATH": SETTINGS, "PATH": scripts}
    for variable, first in ours.items():
        folders = [str(first), os.environ.get(variable)]
        os.environ[variable] = os.pathsep.join(filter(None, folders))
    os.chdir(home)

    from jupyterlab.labapp import LabApp

    switched_off = {f"nbgrader.server_extensions.{name}": False for name in _TEACHER_EXTENSIONS}
    switched_off |= {"jupyterlab_jupytext": False}
    LabApp.launch_instance(
        [
            "--ip=127.0.0.1",
            "--allow-root",
            # Otherwise any user of a shared computer could listen to the kernel's output.
            "--MappingKernelManager.transport_encryption=auto",
            "--ServerApp.kernel_websocket_connection_class=cnnlab.widgets.connection.PromptConnection",
            f"--ServerApp.root_dir={home}",
            f"--ServerApp.open_browser={browser}",
            f"--LabApp.open_browser={browser}",
            f"--LabApp.default_url=/lab/tree/{quote(notebook)}",
            "--LabApp.extension_manager=readonly",
            "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
            *(f"--ServerApp.jpserver_extensions={name}={on}" for name, on in switched_off.items()),
            *([f"--port={port}", "--ServerApp.port_retries=0"] if port else []),
        ]
    )

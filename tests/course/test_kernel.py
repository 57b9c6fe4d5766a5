"""The course's kernel, just after it has started, with the cells run as JupyterLab runs them."""

import os
import runpy
from contextlib import contextmanager
from pathlib import Path

import nbformat
import pytest
from jupyter_client.kernelspec import KernelSpecManager
from jupyter_client.manager import KernelManager
from nbformat.v4 import new_code_cell, new_notebook
from traitlets.config import Config

from cnnlab import content
from cnnlab.course.kernel import ADVICE
from cnnlab.workspace.copies import copy_lessons
from cnnlab.workspace.returning import lesson_in_hand
from cnnlab.workspace.server import SETTINGS

FORGET = "[globals().pop(name) for name in set(globals()) - _at_first if name[0] != '_']"


@contextmanager
def kernel(path, specs=SETTINGS):
    """Yields a function that runs a cell, and returns its traceback if it has one."""
    manager = KernelManager(kernel_spec_manager=KernelSpecManager(kernel_dirs=[f"{specs}/kernels"]))
    manager.start_kernel(cwd=path.parent, env=os.environ | {"JPY_SESSION_NAME": str(path)})
    client = manager.blocking_client()

    def run(source, cell_id=None):
        request = {"code": source, "silent": False, "stop_on_error": False}
        message = client.session.msg("execute_request", request, metadata={"cellId": cell_id})
        client.shell_channel.send(message)
        while (reply := client.get_shell_msg(timeout=600))["msg_type"] != "execute_reply":
            pass
        return reply["content"].get("traceback", [])

    try:
        client.start_channels()
        client.wait_for_ready(timeout=120)
        yield run
    finally:
        client.stop_channels()
        manager.shutdown_kernel(now=True)


@pytest.mark.parametrize("name", sorted(path.name for path in content.NOTEBOOKS.glob("*.ipynb")))
def test_any_one_cell_works_or_says_what_to_run(name, home):
    copy_lessons(home)
    cells = [cell for cell in nbformat.read(home / name, 4).cells if cell.cell_type == "code"]
    with kernel(home / name) as run:
        run("_at_first = set(globals())")
        for cell in reversed(cells):  # So that nothing above it has run, or has left a file.
            shown = run(cell.source, cell.id)
            if "nn.load(" in cell.source:  # It needs a file, and no name.
                message, place = shown
                assert "no file called" in message and place.endswith("Run the cells above first")
            else:
                assert not shown or (len(shown) == 1 and shown[0].endswith(ADVICE)), cell.source
            assert not (shown and cell.id == "quiz")
            assert run(FORGET) == []
    assert lesson_in_hand(home) == name.removesuffix(".ipynb")


CELLS = {
    "broken": "def (",
    "makes": "%time pass\nfrom math import pi\nside = 28\nif False:\n    never = 1",
    "helper": "def area():\n    inner = side\n    return inner * inner",
    "here": "",
    "below": "later = 1",
}


@pytest.fixture
def notebook(home):
    cells = [new_code_cell(source, id=name) for name, source in CELLS.items()]
    nbformat.write(new_notebook(cells=cells), home / "mine.ipynb")
    return home / "mine.ipynb"


def is_pythons_own(shown, name):
    return len(shown) > 1 and "NameError" in shown[-1] and f"'{name}' is not defined" in shown[-1]


def test_only_a_name_from_a_waiting_cell_above_is_explained(notebook):
    with kernel(notebook) as run:
        for name in ("sdie", "inner", "later"):
            assert is_pythons_own(run(name, "here"), name)
        assert run("pi", "here") == [f"`pi` needs an earlier cell: {ADVICE}"]
        assert "If that is further up" in run("pi", "not-saved-yet")[0]
        run(CELLS["helper"], "helper")
        assert run("area()", "here")[0].startswith("`side` needs")
        run(CELLS["makes"], "makes")
        assert run("area()", "here") == []
        assert is_pythons_own(run("never", "here"), "never")
        notebook.write_bytes(b'{"cel')
        assert is_pythons_own(run("sdie", "here"), "sdie")


def test_a_check_still_diagnoses_an_unknown_name(notebook):
    with kernel(notebook) as run:
        run("def relu(x):\n    return x * side", "here")
        [shown] = run(
            "try:\n    lab.check('relu', relu)\nexcept lab.CheckFailed as e:\n    _ = e\n    raise",
            "below",
        )
        assert ADVICE not in shown
        assert run("assert _.mistake == 'unknown_name'") == []


def test_a_hub_gives_learners_the_same_kernel(notebook, monkeypatch):
    config = Config()
    hub = Path(__file__).parents[2] / "etc" / "jupyterhub_config.py"
    runpy.run_path(str(hub), {"get_config": lambda: config})
    for variable, value in config.Spawner.environment.items():
        monkeypatch.setenv(variable, value)
    monkeypatch.delenv("CNNLAB_HOME")
    with kernel(notebook, os.environ["JUPYTER_PATH"]) as run:
        assert run("lab.relu(np.ones(2))", "here") == []
        assert run("side", "here")[0].endswith(ADVICE)

"""The program inside the sandbox. It runs what it is sent, and reports without judging.

A request is a pickle, from the grader. Each reply is a line of JSON: one when it is ready, one
after each statement, and then the `Run`.
"""

import base64
import builtins
import contextlib
import dataclasses
import json
import os
import pickle
import sys
from pathlib import Path
from types import ModuleType
from typing import Any

import numpy as np

from cnnlab.exercises.replaying import new_module
from cnnlab.exercises.running import run

_MOST_THREADS = 4096  # Kernels before 5.14 count all of the teacher's own against this too.
_LARGEST_FILE = 64 * 2**20


def _as_json(value: Any) -> Any:
    if isinstance(value, np.ndarray):
        data = base64.b64encode(value.tobytes()).decode()
        return {"dtype": value.dtype.str, "shape": value.shape, "data": data}
    return {field.name: getattr(value, field.name) for field in dataclasses.fields(value)}


def as_line(value: object) -> bytes:
    return json.dumps(value, default=_as_json, ensure_ascii=False).encode(errors="replace") + b"\n"


def _limit(memory: int, seconds: int) -> None:
    if sys.platform != "linux":
        return
    import resource

    limits = {resource.RLIMIT_AS: memory, resource.RLIMIT_CPU: seconds, resource.RLIMIT_CORE: 0}
    limits |= {resource.RLIMIT_FSIZE: _LARGEST_FILE, resource.RLIMIT_NOFILE: 256}
    for kind, most in (limits | {resource.RLIMIT_NPROC: _MOST_THREADS}).items():
        with contextlib.suppress(ValueError):  # It is lower already.
            resource.setrlimit(kind, (most, most))


def _do_nothing(*_: object, **__: object) -> None:
    pass


def _start_ipython(module: ModuleType) -> None:
    """A real shell on the answer's namespace, which has no screen and starts no programs."""
    from IPython.core.interactiveshell import InteractiveShell
    from IPython.utils.text import SList
    from traitlets.config import Config

    idle = {"enable_gui": _do_nothing, "system": _do_nothing, "getoutput": lambda *_, **__: SList()}
    shell: Any = type("Shell", (InteractiveShell,), idle)
    shell.instance(user_module=module, config=Config({"HistoryManager": {"enabled": False}}))


def serve(memory: int, seconds: int) -> None:
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")

    def reply(value: object) -> None:
        replies.write(as_line(value))
        replies.flush()

    _limit(memory, seconds)
    nowhere = os.open(os.devnull, os.O_RDWR)
    for stream in (0, 1, 2):
        os.dup2(nowhere, stream)
    vars(builtins).update(display=_do_nothing, exit=sys.exit, quit=sys.exit)
    sys.path.append(str(Path.cwd()))  # For a module that the notebook writes.
    reply("ready")
    while requests.peek():
        script, cases = pickle.load(requests)
        module = sys.modules["__main__"] = new_module()
        if any("get_ipython" in source for source in script.sources):
            _start_ipython(module)
        reply("ready")
        with script.standing_in(vars(module)):
            for trouble in script.steps(vars(module)):
                reply(trouble)
            answer = script.function(vars(module))
            reply(run(answer, cases) if answer else None)
    os._exit(0)

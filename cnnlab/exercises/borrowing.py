"""Noticing which ready-made functions a learner's function calls."""

import sys
from collections.abc import Callable, Iterable, Sequence
from types import FrameType
from typing import Any

import numpy as np

from cnnlab.exercises import jobs
from cnnlab.exercises.model import Exercise

SCIPY_CONVOLUTIONS = tuple(
    f"scipy.{name}"
    for name in ("correlate", "correlate2d", "convolve", "convolve2d", "fftconvolve", "oaconvolve")
)
_ARITHMETIC = {
    *(f"cnnlab.{job}" for job in ("conv2d", "pool2d", "relu", "sigmoid", "softmax", "dense")),
    *(f"scipy.{job}" for job in ("maximum_filter", "softmax", "log_softmax")),
    *SCIPY_CONVOLUTIONS,
}
_RUNNER = "cnnlab.exercises.running"


def _module(frame: FrameType | None) -> str:
    return str(frame.f_globals.get("__name__")) if frame else ""


def _home_of(compiled: Any) -> str:
    """The package of a compiled function or method. OpenCV's do not name theirs."""
    if vars(sys.modules.get("cv2", sys)).get(compiled.__name__) is compiled:
        return "cv2"
    return str(compiled.__module__ or type(compiled.__self__).__module__).partition(".")[0]


def short_cut(exercise: Exercise, calls: Sequence[str], *, is_right: bool) -> str | None:
    """A call, such as "scipy.correlate2d", that does the exercise's whole job."""
    refused = {f"cnnlab.{exercise.name}", *exercise.ready_made}
    for call in sorted(calls):
        job = call.rpartition("=")[2]
        # With a wrong result, a building block that got the wrong input only looks like one.
        if job in refused and (is_right or "(" not in job):
            return call.partition("=")[0].partition("(")[0]
    return None


def arithmetic_among(calls: Iterable[str], exercise: str) -> str | None:
    """A call that does a layer's sums, or the exercise's own job. Sizes and padding are neither."""
    for call in sorted(calls):
        if call.rpartition("=")[2] in {*_ARITHMETIC, f"cnnlab.{exercise}"}:
            return call.partition("=")[0]
    return None


class CallLog:
    """A profile hook that collects names like "scipy.correlate2d" and "cnnlab.conv2d".

    For cnnlab it adds "cnnlab.conv2d(stride)" for each keyword that is not at its default, and
    "cnnlab.conv2d(kernel:3d)" for each array, since one function is several exercises' job.
    What does one of those jobs under another name is "torch.max_pool2d=cnnlab.pool2d".
    """

    def __init__(self, function: Callable[..., Any]) -> None:
        self.calls: set[str] = set()
        self._seen: set[object] = set()
        self._note_compiled(function)

    def __call__(self, frame: FrameType, event: str, compiled: Any) -> None:
        if event == "c_call" and (done := jobs.of_other_library(compiled.__name__)):
            self._note_jobs(_home_of(compiled), compiled.__name__, done)
        if event != "call":
            return
        package, name = _module(frame).partition(".")[0], frame.f_code.co_name
        if package == "scipy":
            self.calls.add(f"scipy.{name}")
        elif package == "cnnlab":
            caller = _module(frame.f_back)
            if caller == _RUNNER or not caller.startswith("cnnlab"):
                self._note_ours(name, frame)
        elif package in jobs.OTHER_LIBRARIES:
            if name in ("__call__", "call", "forward", "step", "apply", "apply_gradients"):
                name = type(frame.f_locals.get("self")).__name__
            self._note_jobs(package, name, jobs.of_other_library(name))
        elif package != "numpy" and frame.f_code not in self._seen:
            self._seen.add(frame.f_code)
            special = getattr(sys.modules.get("scipy.special"), "__dict__", {})
            for used in frame.f_code.co_names:
                self._note_compiled(frame.f_globals.get(used, special.get(used)))

    def _note_compiled(self, value: object) -> None:
        # SciPy's ufuncs, such as expit, are compiled, so the hook never hears them called.
        if isinstance(value, np.ufunc) and not hasattr(np, value.__name__):
            self.calls.add(f"scipy.{value.__name__}")

    def _note_jobs(self, package: str, name: str, done: Iterable[str]) -> None:
        if package == "cnnlab" or package in jobs.OTHER_LIBRARIES:
            self.calls.update(f"{package}.{name.lstrip('_')}=cnnlab.{job}" for job in done)

    def _note_ours(self, name: str, frame: FrameType) -> None:
        given = frame.f_locals
        owner = given.get("self")
        if _module(frame) == "cnnlab.nn.layers" and owner is not None:
            done = jobs.of_layer(owner, name, given.get("x"))
            self._note_jobs("cnnlab", f"{type(owner).__name__}.{name}", done)
            return  # A layer's `forward` is no answer to the exercise of that name.
        if name in ("predict", "scores", "activations", "forward"):
            for layer in getattr(owner, "layers", given.get("layers", ())):
                self._note_jobs("cnnlab", type(layer).__name__, jobs.of_layer(layer, "forward"))
        self._note_jobs("cnnlab", name, jobs.OF_OURS.get(name, ()))
        self.calls.add(f"cnnlab.{name}")
        defaults = getattr(frame.f_globals.get(name), "__kwdefaults__", None) or {}
        for parameter, value in frame.f_locals.items():
            if isinstance(value, np.ndarray):
                self.calls.add(f"cnnlab.{name}({parameter}:{value.ndim}d)")
            if parameter in defaults and not np.array_equal(value, defaults[parameter]):
                self.calls.add(f"cnnlab.{name}({parameter})")

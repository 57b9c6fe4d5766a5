"""The shipped digit reader, run with the functions that this learner has written."""

import sys
import time
from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from numpy.typing import NDArray

from cnnlab import data, nn, ops, workspace
from cnnlab.exercises import kept_function
from cnnlab.exercises.borrowing import CallLog, arithmetic_among
from cnnlab.exercises.limits import Stopped, quietly, within_time

Function = Callable[..., Any]
TOLERANCE = 1e-3


def _conv_by_filter(one_map: Function, image: NDArray, kernels: NDArray, bias: NDArray) -> NDArray:
    return np.dstack([one_map(image.copy(), each) for each in np.moveaxis(kernels, 3, 0)]) + bias


def _conv_by_channel(conv2d: Function, *arguments: NDArray) -> NDArray:
    def one_map(image: NDArray, kernel: NDArray) -> Any:
        pairs = zip(np.moveaxis(image, 2, 0), np.moveaxis(kernel, 2, 0), strict=True)
        return np.sum([conv2d(channel, weights) for channel, weights in pairs], axis=0)

    return _conv_by_filter(one_map, *arguments)


def _pool_by_channel(max_pool: Function, maps: NDArray, size: int, stride: int) -> NDArray:
    return np.dstack([max_pool(channel, size, stride) for channel in np.moveaxis(maps, 2, 0)])


_LOOPS: dict[str, Function] = {
    "conv_channels": _conv_by_filter,
    "conv2d": _conv_by_channel,
    "max_pool": _pool_by_channel,
}


class _Watched:
    """A learner's function, and the ready-made ones that it has been seen to call."""

    def __init__(self, function: Function) -> None:
        self._function, self.log = function, CallLog(function)
        self._shapes_seen: set[tuple[int, ...]] = set()

    def __call__(self, first: NDArray, *rest: Any) -> Any:
        # Watching is slow, so it is done once for each size of input.
        if first.shape in self._shapes_seen:
            return self._function(first, *rest)
        self._shapes_seen.add(first.shape)
        profiler = sys.getprofile()
        sys.setprofile(self.log)
        try:
            return self._function(first, *rest)
        finally:
            sys.setprofile(profiler)


@dataclass
class Part:
    """One kind of step. `lessons` has the exercises that can do it, the core path's last.

    The first answer that works, and does its own arithmetic, is the one that runs.
    """

    name: str
    lessons: dict[str, int]
    ready_made: Function
    answers: dict[str, _Watched] = field(default_factory=dict)
    trouble: str = ""
    leaning: str = ""

    @property
    def yours(self) -> str | None:
        """The name of the learner's function that does this step, if one does."""
        return next(iter(self.answers), None)

    @property
    def credit(self) -> str:
        if self.yours:
            return f"your {self.yours}, from lesson {self.lessons[self.yours]}"
        if self.leaning:
            return f"borrowed: {self.leaning}"
        exercise, lesson = list(self.lessons.items())[-1]
        return f"borrowed: see {exercise} in lesson {lesson}"

    def collect(self) -> None:
        saved = workspace.read_progress()["exercises"]
        for exercise in self.lessons:
            if function := kept_function(exercise):
                self.answers[exercise] = _Watched(function)
            elif saved.get(exercise, {}).get("passed"):
                self._explain(exercise, "does not run away from its own notebook")

    def set_aside(self, reason: str) -> None:
        if exercise := self.yours:
            del self.answers[exercise]
            self._explain(exercise, reason)

    def _explain(self, exercise: str, reason: str) -> None:
        self.trouble = (
            f"Your {exercise} passed its check in lesson {self.lessons[exercise]}, but it "
            f"{reason}, so it is sitting this one out."
        )

    def __call__(self, *arguments: Any) -> NDArray:
        """The learner's result, as long as it agrees with the ready-made one."""
        expected = self.ready_made(*arguments)
        while exercise := self.yours:
            function = self.answers[exercise]
            copies = [a.astype(float) if isinstance(a, np.ndarray) else a for a in arguments]
            try:
                with np.errstate(all="ignore"):
                    loop = _LOOPS.get(exercise)
                    got = loop(function, *copies) if loop else function(*copies)
                    result = np.asarray(got, float)
            except (Exception, SystemExit) as error:
                self.set_aside(f"stops with {type(error).__name__} on arrays of this size")
                continue
            if call := arithmetic_among(function.log.calls, exercise):
                del self.answers[exercise]
                self.leaning = f"your {exercise} calls {call.replace('cnnlab.', 'lab.')}"
                continue
            if result.shape == expected.shape and np.allclose(result, expected, atol=TOLERANCE):
                return result
            self.set_aside("gives a different result from ours on arrays of this size")
        return expected


class OwnNetwork:
    """Give it to `lab.widgets.own_reader`, or print it to see whose each part is."""

    def __init__(self) -> None:
        self._model = nn.pretrained()
        self.parts = [
            Part(
                "convolution",
                {"conv_layer": 8, "conv_channels": 8, "conv2d": 3},
                lambda image, kernels, bias: ops.conv2d(image, kernels, bias=bias),
            ),
            Part("ReLU", {"relu": 9}, ops.relu),
            Part(
                "pooling",
                {"pool_channels": 10, "max_pool": 10},
                lambda maps, size, stride: ops.pool2d(maps, size, stride=stride),
            ),
            Part("flatten", {"flatten": 11}, ops.flatten),
            Part("dense", {"dense": 11}, lambda x, weights, bias: x @ weights + bias),
            Part("softmax", {"softmax": 11}, ops.softmax),
        ]

    def _forward(self, digit: NDArray, step: Function) -> tuple[list[NDArray], NDArray]:
        conv, relu, pool, flatten, dense, softmax = self.parts
        k1, b1, k2, b2, w3, b3, w4, b4 = self._model.parameters()
        first = step(pool, step(relu, step(conv, digit[..., np.newaxis], k1, b1)), 2, 2)
        second = step(pool, step(relu, step(conv, first, k2, b2)), 2, 2)
        hidden = step(relu, step(dense, step(flatten, second[np.newaxis]), w3, b3))
        return [first, second], step(softmax, step(dense, hidden, w4, b4))[0]

    def trace(self, digit: NDArray) -> tuple[list[NDArray], NDArray]:
        """Each stage's pooled maps, and the ten probabilities, for a 28 x 28 digit."""
        digit = np.asarray(digit)
        if digit.shape != (28, 28):
            raise ValueError(
                f"The network reads one 28 × 28 digit, but this array has shape {digit.shape}. "
                "lab.prepare_digit turns a picture into one."
            )
        digit = digit / (255 if digit.dtype == np.uint8 else 1)
        seconds: dict[str, float] = defaultdict(float)
        results = []

        def step(part: Part, *arguments: Any) -> NDArray:
            start = time.monotonic()
            try:
                return part(*arguments)
            finally:
                seconds[part.name] += time.monotonic() - start

        def work() -> None:
            with suppress(Stopped):
                results.append(self._forward(digit, step))

        while not results:
            own = [part for part in self.parts if part.yours]
            if not own:
                return self._forward(digit, step)
            seconds.clear()
            within_time(work)
            if not results:
                slowest = max(own, key=lambda part: seconds[part.name])
                slowest.set_aside("takes too long on arrays of this size")
        return results[0]

    def read(self, digit: NDArray) -> NDArray:
        """The ten probabilities for a 28 x 28 digit."""
        return self.trace(digit)[1]

    def __repr__(self) -> str:
        count = sum(part.yours is not None for part in self.parts)
        lines = [f"Parts that are yours: {count} of {len(self.parts)}"]
        lines += [f"  {part.name:<12} {part.credit}" for part in self.parts]
        return "\n".join(lines + [part.trouble for part in self.parts if part.trouble])


def my_network() -> OwnNetwork:
    """The trained digit reader, with your last passing answers in place of cnnlab's code."""
    network = OwnNetwork()
    for part in network.parts:
        part.collect()
    with quietly():
        network.read(data.the_nine())  # A rehearsal, so that the credits are true from the start.
    return network

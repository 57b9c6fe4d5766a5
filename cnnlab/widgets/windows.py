"""What the widgets with a sliding window share."""

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from cnnlab.data.pixels import as_numbers
from cnnlab.plots.palette import number

from .arithmetic import as_written, equals, factor
from .grids import Mark


def small_image(side: int) -> NDArray:
    """Single digits, easy to add up by hand. Its top-left window is 5 1 / 8 2."""
    rows = ["5130264", "8247013", "0361925", "4102738", "2758041", "6013582", "1492306"]
    return np.array([[int(digit) for digit in row[:side]] for row in rows[:side]], float)


def editable_copy(values: ArrayLike, name: str, longest: int = 12) -> NDArray:
    grid = np.array(as_numbers(values), float)
    if grid.ndim != 2 or not 1 <= min(grid.shape) <= max(grid.shape) <= longest:
        raise ValueError(
            f"This widget shows every number, so the {name} needs rows and columns, at most "
            f"{longest} of each. Yours has shape {grid.shape}. Try a slice, like [:6, :6]."
        )
    return grid


def under(values: NDArray, window: Mark) -> NDArray:
    """The cells that a mark outlines."""
    return values[window.row :, window.column :][: window.height, : window.width]


def times_read(side: int, size: int, stride: int = 1) -> NDArray:
    """How many windows cover each cell of a square image."""
    line = np.zeros(side, int)
    for start in range(0, side - size + 1, stride):
        line[start : start + size] += 1
    return np.outer(line, line)


def border(side: int, padding: int) -> NDArray:
    """True for the padding round a square image."""
    return np.pad(np.zeros((side, side), bool), padding, constant_values=True)


def added_up(patch: NDArray) -> str:
    """A window's sum, with its answer. A large one is added row by row."""
    parts, how = (patch.ravel(), "") if patch.size <= 9 else (patch.sum(axis=1), ", row by row")
    return f"{' + '.join(map(factor, parts))} = {number(patch.sum())}{how}"


def pooling_sum(patch: NDArray, mode: str) -> str:
    """How one window is pooled, with its answer."""
    values = patch.ravel()
    texts = [factor(value) for value in values]
    if len(texts) > 9:  # The end is left out, so the numbers that matter most go first.
        texts = [*(texts[n] for n in np.argsort(-values)[:6]), "…"]
    ways: dict[str, tuple[str, Callable[[NDArray], Any]]] = {
        "max": (f"max({', '.join(texts)})", np.max),
        "average": (f"({' + '.join(texts)}) ÷ {patch.size}", np.mean),
        "sum": (" + ".join(texts), np.sum),
        "l2": (f"√({' + '.join(text + '²' * (text != '…') for text in texts)})", np.linalg.norm),
    }
    words, pool = ways[mode.lower()]
    answer = pool(values)
    return f"{words} {equals(pool(as_written(values)), answer)} {number(answer)}"

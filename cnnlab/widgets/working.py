"""The patch and the sum behind one cell of one layer's output."""

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from cnnlab import nn, ops
from cnnlab.nn.layers import Pool
from cnnlab.plots.palette import number

from .arithmetic import factor
from .grids import Mark
from .windows import pooling_sum, under


@dataclass
class Working:
    patch: NDArray  # the inputs that were read
    weights: NDArray | None
    words: str  # the arithmetic, with its answer
    source: tuple[int, ...] | Mark | None = None  # where the patch lies in the layer's input


def work_out(layer: nn.Layer, x: NDArray, at: tuple[int, ...]) -> Working:
    """How `layer` gets the cell `at` of its output from `x`, one example's input."""
    if isinstance(layer, nn.Conv2D | Pool):
        rows, columns = layer.window((1, *x.shape))
        top, left = at[0] * rows.stride, at[1] * columns.stride
        first_row, first_column = max(0, top - rows.before), max(0, left - columns.before)
        inside = Mark(
            first_row,
            first_column,
            min(top - rows.before + rows.f, rows.n) - first_row,
            min(left - columns.before + columns.f, columns.n) - first_column,
            colour="teal",
            map=at[2] if isinstance(layer, Pool) else None,
        )
        if isinstance(layer, Pool):
            patch = under(x[..., at[2]], inside)
            mode = "max" if isinstance(layer, nn.MaxPool) else "average"
            return Working(patch, None, pooling_sum(patch, mode), inside)
        padded = np.pad(x, ((rows.before, rows.after), (columns.before, columns.after), (0, 0)))
        patch = under(padded, Mark(top, left, rows.f, columns.f))
        weights = layer.weights[..., at[2]]
        return Working(patch, weights, _weighted_sum(patch, weights, layer.bias[at[2]]), inside)
    if isinstance(layer, nn.Dense):
        weights = layer.weights[:, at[0]]
        return Working(x, weights, _weighted_sum(x, weights, layer.bias[at[0]]))
    if isinstance(layer, nn.Flatten):
        at = tuple(map(int, np.unravel_index(at[0], x.shape)))
        return Working(
            x[at].reshape(1, 1), None, f"{number(x[at])}, a copy of cell {list(at)} before it", at
        )
    if isinstance(layer, nn.ReLU | nn.Sigmoid):
        rule = "max(0, {}) = {}" if isinstance(layer, nn.ReLU) else "sigmoid({}) ≈ {}"
        answer = (ops.relu if isinstance(layer, nn.ReLU) else ops.sigmoid)(x[at].reshape(1))[0]
        return Working(x[at].reshape(1, 1), None, rule.format(number(x[at]), number(answer)), at)
    return Working(x, None, f"{type(layer).__name__} of the layer before")


def _weighted_sum(patch: NDArray, weights: NDArray, bias: float) -> str:
    """The largest few products written out, and the rest as one number."""
    inputs, weights = patch.ravel(), weights.ravel()
    products = inputs * weights
    order = np.argsort(-np.abs(products), kind="stable")
    terms = [f"{factor(inputs[n])}×{factor(weights[n])}" for n in order[:3]]
    if len(rest := order[3:]):
        terms.append(f"{factor(products[rest].sum())} from {len(rest):,} others")
    return f"{' + '.join(terms)} + bias {factor(bias)} ≈ {number(products.sum() + bias)}"


def folded(line: NDArray, wideness: float) -> NDArray:
    """A line of numbers in rows, about this many times wider than tall. Zeros fill the last."""
    rows = max(1, round(math.sqrt(len(line) / wideness)))
    near = sorted(range(math.ceil(rows * 0.7), int(rows * 1.5) + 1), key=lambda n: abs(n - rows))
    rows = next((n for n in near if len(line) % n == 0), rows)
    return np.pad(line, (0, -len(line) % rows)).reshape(rows, -1)

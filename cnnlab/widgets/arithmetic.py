"""Sums written out as a person would work them."""

import math

import numpy as np
from numpy.typing import ArrayLike, NDArray

from cnnlab.plots.palette import number


def factor(value: float) -> str:
    """A number to stand after an operator, so a negative one is in brackets."""
    text = number(value)
    return f"({text})" if text.startswith("-") else text


def as_written(values: ArrayLike) -> NDArray:
    """The values, rounded as `number` writes them."""
    written = [float(number(value)) for value in np.ravel(values).tolist()]
    return np.reshape(written, np.shape(values))


def equals(worked: ArrayLike, answer: ArrayLike) -> str:
    """The sign to put before `answer` for a reader whose calculator gives `worked`: = or ≈."""
    pairs = zip(np.ravel(worked), as_written(answer).ravel(), strict=True)
    return "=" if all(math.isclose(*pair, abs_tol=1e-9) for pair in pairs) else "≈"


def a_square(side: int) -> str:
    """As it is spoken: "a 3 × 3", but "an 8 × 8"."""
    return f"{'an' if str(side).startswith('8') or side in (11, 18) else 'a'} {side} × {side}"


def products(patch: ArrayLike, kernel: ArrayLike) -> str:
    """The products of a 2-D patch and kernel, lined up in rows for `Text(mono=True)`."""
    rows = [
        [f"{factor(pixel)}×{factor(weight)}" for pixel, weight in zip(*row, strict=True)]
        for row in zip(np.asarray(patch), np.asarray(kernel), strict=True)
    ]
    return _lined_up(rows)


def terms(values: ArrayLike) -> str:
    """The sum of a 2-D array, lined up in rows for `Text(mono=True)`."""
    return _lined_up([[factor(value) for value in row] for row in np.asarray(values)])


def _lined_up(rows: list[list[str]]) -> str:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "  " + "\n+ ".join(" + ".join(map(str.ljust, row, widths)) for row in rows)


def sum_of_products(patch: ArrayLike, kernel: ArrayLike) -> str:
    """One line, such as "1×1 + 2×(-1) = -1". A long sum shows only its largest products."""
    pixels, weights = np.ravel(patch).astype(float), np.ravel(kernel)
    terms = [f"{factor(p)}×{factor(w)}" for p, w in zip(pixels, weights, strict=True)]
    if len(terms) > 9:
        largest = np.argsort(-np.abs(pixels * weights), kind="stable")[:5]
        terms = [*(terms[n] for n in sorted(largest)), "…"]
    total = pixels @ weights
    sign = equals(as_written(pixels) @ as_written(weights), total)
    return f"{' + '.join(terms)} {sign} {number(total)}"

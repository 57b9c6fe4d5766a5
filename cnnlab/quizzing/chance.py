"""Random numbers that a seed fixes for ever.

A grader redraws a learner's question from its seed, perhaps years of NumPy and Python releases
later. Neither promises to keep its sampling methods, so these are built on SHA-256.
"""

import hashlib
import operator
from collections.abc import Sequence
from typing import Any

import numpy as np

from cnnlab.quizzing.helpers import checked_count

SEEDS = 2**31


def digest(*parts: object) -> str:
    return hashlib.sha256("\n".join(map(str, parts)).encode()).hexdigest()


class Dice:
    """One stream of random values. Its methods are the random functions of a quiz file."""

    FUNCTIONS = ("randint", "choice", "numbers", "distinct", "shuffled", "grid", "grid_of")

    def __init__(self, *seed: object) -> None:
        self._seed = seed
        self._rolls = 0

    def randint(self, low: int, high: int) -> int:
        low, high = operator.index(low), operator.index(high)
        if high < low:
            raise ValueError(f"there is no whole number from {low} up to {high}")
        self._rolls += 1
        return low + int(digest(*self._seed, self._rolls), 16) % (high - low + 1)

    def choice(self, *options: Any) -> Any:
        pool = options[0] if len(options) == 1 else options
        return pool[self.randint(0, len(pool) - 1)]

    def numbers(self, count: int, low: int, high: int) -> np.ndarray:
        return np.array([self.randint(low, high) for _ in range(checked_count(count))])

    def distinct(self, count: int, low: int, high: int) -> np.ndarray:
        if count > checked_count(high - low + 1):
            raise ValueError(f"there are not {count} different numbers from {low} to {high}")
        return np.array(self.shuffled(range(low, high + 1))[:count])

    def shuffled(self, items: Sequence[Any]) -> list[Any]:
        pool = list(items)
        return [pool.pop(self.randint(0, len(pool) - 1)) for _ in items]

    def grid(self, rows: int, columns: int, low: int, high: int) -> np.ndarray:
        return self.numbers(rows * columns, low, high).reshape(rows, columns)

    def grid_of(self, rows: int, columns: int, values: Sequence[float]) -> np.ndarray:
        return np.asarray(values)[self.grid(rows, columns, 0, len(values) - 1)]

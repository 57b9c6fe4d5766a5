from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np

import cnnlab as lab
from cnnlab.exercises import Diagnosis, Exercise, as_array, variants
from cnnlab.exercises.authoring import decimals, distinct, precise, window_at

close = partial(np.isclose, rtol=1e-4, atol=1e-5)


def max_pool_backward(
    image: np.ndarray, size: int, stride: int, upstream: np.ndarray
) -> np.ndarray:
    """Return the gradient for a 2-D image that was max pooled, in the image's shape.

    upstream has one number for each size x size window. Windows may overlap.
    In a tie, give that number to any one of the winners, or share it equally.
    """
    dimage = np.zeros(image.shape)
    for row in range(upstream.shape[0]):
        for column in range(upstream.shape[1]):
            top, left = row * stride, column * stride
            window = image[top : top + size, left : left + size]
            down, across = np.unravel_index(window.argmax(), window.shape)
            dimage[top + down, left + across] += upstream[row, column]
    return dimage


def cases(rng: np.random.Generator) -> list[tuple]:
    def case(image: np.ndarray, size: int, stride: int) -> tuple:
        shape = lab.pool2d(image, size, stride=stride).shape
        upstream = distinct(rng, *shape, low=2)
        upstream.flat[1::3] *= -1
        return image, size, stride, upstream

    def peaked(rows: int, columns: int, *peaks: tuple[int, int]) -> np.ndarray:
        image = distinct(rng, rows, columns)
        for number, peak in enumerate(peaks):
            image[peak] = max(image.size, 9) + 1 + number
        return image

    return [
        case(peaked(2, 4, (0, 1), (1, 2)), 2, 2),
        case(peaked(3, 3, (1, 1)), 2, 1),
        case(-distinct(rng, 5, 2), 2, 2),
        (distinct(rng, 4, 4).astype(int), 2, 2, decimals(rng, 2, 2)),
        case(peaked(3, 6, (1, 2)), 3, 2),
        # Ties come last, and only in windows that do not overlap, where `flaw` can judge each.
        case(np.tile([[0.0, 0, 1, 5], [0, 0, 5, 2]], (3, 1)), 2, 2),
    ]


def first(wins: np.ndarray) -> np.ndarray:
    return wins & (wins.cumsum().reshape(wins.shape) == 1)


def last(wins: np.ndarray) -> np.ndarray:
    return first(wins[::-1, ::-1])[::-1, ::-1]


def equal(wins: np.ndarray) -> np.ndarray:
    return wins / wins.sum()


def flaw(
    result: Any, image: np.ndarray, size: int, stride: int, upstream: np.ndarray
) -> Diagnosis | None:
    yours, expected = as_array(result), max_pool_backward(image, size, stride, upstream)
    if yours is None or yours.shape != image.shape:
        advice = f"Every pixel has a gradient, even if it is 0, so the shape is {image.shape}."
        return Diagnosis("wrong_shape", "Your result does not have the image's shape.", advice)
    for index in np.ndindex(upstream.shape) if stride >= size else ():
        at = tuple(slice(place * stride, place * stride + size) for place in index)
        wins = image[at] == image[at].max()
        for shares in (equal(wins), *np.eye(wins.size)[wins.ravel()].reshape(-1, size, size)):
            if close(yours[at], shares * upstream[index]).all():
                expected[at] = yours[at]
    for row, column in np.argwhere(~close(yours, expected)):
        return Diagnosis(
            None,
            f"Look at row {row}, column {column}.",
            "A pixel collects `upstream` from each window that it wins. Here that makes "
            f"{precise(expected[row, column])}, and yours is {precise(yours[row, column])}.",
        )
    return None


def handed_back(
    image: np.ndarray,
    size: int,
    stride: int,
    upstream: np.ndarray,
    ties: Callable[..., Any] = first,
    slips: tuple[str, ...] = (),
) -> np.ndarray:
    """The backward pass, with the named slips made."""
    result = image.astype(float) if "from_image" in slips else np.zeros(image.shape)
    result = result.astype(image.dtype) if "dtype" in slips else result
    stride = 1 if "stride_1" in slips else size if "stride_size" in slips else stride
    size = 2 if "size_2" in slips else stride if "size_stride" in slips else size
    for index in np.ndindex(upstream.shape):
        at = window_at(index, (size, size), stride)
        window = image[at]
        shares = ties(window == (window.min() if "smallest" in slips else window.max()))
        if "average" in slips or "whole" in slips:
            shares = np.ones(window.shape) / (size**2 if "average" in slips else 1)
        shares = shares.T if "transposed" in slips else shares
        amount = 1 if "one" in slips else window.max() if "value" in slips else upstream[index]
        amount = amount * window.max() if "times_value" in slips else amount
        if "no_corner" in slips or "unstrided_corner" in slips:
            at = window_at(index, window.shape, int("unstrided_corner" in slips))
        if "set_winner" in slips:
            result[at] = np.where(shares, shares * amount, result[at])
        else:
            result[at] = shares * amount + (0 if "set_window" in slips else result[at])
    return result


def slipping(*slips: str, alone: bool = False) -> list[Callable[..., Any]]:
    """Each slip under every way of settling ties, and also together with `=` for `+=`."""
    return [
        partial(handed_back, ties=ties, slips=(slip, second))
        for slip in slips
        for ties in (first, np.asarray, last, equal)
        for second in (("",) if alone else ("", "set_winner"))
    ]


EXERCISE = Exercise(
    max_pool_backward,
    cases,
    hints=(
        "Visit the same windows as the forward pass did. In each, which pixel mattered?",
        "Start from zeros. For each cell of `upstream`, cut out its window and find the winner's "
        "row and column. Those count from the window's corner, not the image's.",
        """
        dimage = np.zeros(image.shape)
        for row in range(upstream.shape[0]):
            for column in range(upstream.shape[1]):
                top, left = ...
                window = image[...]
                down, across = np.unravel_index(...)
                dimage[..., ...] += ...
        return dimage
        """,
    ),
    flaw=flaw,
    points=3,
    mistakes=[
        *variants(
            "ties_multiplied",
            "In a tie, every winner gets the whole gradient.",
            "The window then hands back more than it was given. Choose one winner, or share.",
            partial(handed_back, ties=np.asarray),
        ),
        *variants(
            "assigned",
            "A later window wipes out what an earlier one handed back.",
            "Overlapping windows share pixels. Add to what is there, with `+=`.",
            *slipping("set_winner", "set_window", alone=True),
        ),
        *variants(
            "upstream_forgotten",
            "Each winner gets 1.",
            "That is its local slope. The chain rule multiplies it by that window's `upstream`.",
            *slipping("one"),
        ),
        *variants(
            "value_for_slope",
            "The winner's own value goes into its gradient.",
            "The value only decides who wins. The winner gets that window's `upstream`, unchanged.",
            *slipping("value", "times_value"),
        ),
        *variants(
            "stride_ignored",
            "Your windows are not `stride` pixels apart.",
            "The window for `upstream[row, column]` starts just where it did in the forward pass.",
            *slipping("stride_1", "stride_size", "unstrided_corner"),
        ),
        *variants(
            "size_ignored",
            "Your windows are not `size` pixels wide.",
            "`stride` says where a window starts, and `size` how far it reaches.",
            *slipping("size_2", "size_stride"),
        ),
        *variants(
            "corner_forgotten",
            "Every gradient lands in the top-left window.",
            "`argmax` counts from the window's own corner. Add where that window starts.",
            *slipping("no_corner"),
        ),
        *variants(
            "losers_included",
            "Every pixel of the window gets some gradient.",
            "Nudging a loser leaves the maximum as it was, so its gradient is 0.",
            *slipping("average", "whole"),
        ),
        *variants(
            "wrong_winner",
            "The gradient goes to the wrong pixel of the window.",
            "It belongs to the largest. Its position is the row first, and then the column.",
            *slipping("smallest", "transposed"),
        ),
        *variants(
            "not_from_zeros",
            "Your gradient starts as a copy of the image.",
            "A pixel that wins nothing has a gradient of 0, so start from zeros.",
            *slipping("from_image"),
        ),
        *variants(
            "whole_numbers",
            "Your gradient loses its fractions when the image holds whole numbers.",
            "`np.zeros_like` copies the image's dtype. `np.zeros(image.shape)` can hold decimals.",
            *slipping("dtype"),
        ),
    ],
)

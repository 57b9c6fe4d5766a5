"""Choosing how an array's numbers become colours."""

from dataclasses import dataclass
from typing import Literal, get_args

import numpy as np
from numpy.typing import NDArray

from . import palette

Colours = Literal["auto", "grey", "signed", "colour", "plain"]
Limits = tuple[float, float] | float | None

PHOTO_PIXELS = 100 * 100  # anything larger is treated as a photo

_ROUNDING = 1e-5  # how far arithmetic may push a pixel past black or white
_NOT_A_NUMBER = tuple(bytes.fromhex(palette.HIGHLIGHT[1:]))


@dataclass(frozen=True)
class Scale:
    kind: Colours
    low: float
    high: float
    saturates: bool = False  # a few values lie past the ends

    @property
    def needs_bar(self) -> bool:
        """False for ordinary pixels, whose scale goes without saying."""
        ordinary = self.low == 0 and self.high in (1, 255)
        return self.kind == "signed" or (self.kind == "grey" and not ordinary)

    def paint(self, values: NDArray) -> NDArray[np.uint8]:
        """(H, W, 3) colours. NaN gets the highlight colour, which is on neither scale."""
        if self.kind == "colour":
            colours = palette.levels(values, self.low, self.high)
        elif self.kind == "signed":
            colours = palette.signed(values, self.high)
        elif self.kind == "grey":
            colours = palette.grey(values, self.low, self.high)
        else:
            colours = np.full((*values.shape, 3), 255, np.uint8)
        colours[np.isnan(np.atleast_3d(values)).any(axis=2)] = _NOT_A_NUMBER
        return colours


def finite_range(*arrays: NDArray) -> tuple[float, float]:
    """The smallest and largest values, leaving out NaN and infinity."""
    finite = [values for array in arrays if (values := array[np.isfinite(array)]).size]
    if not finite:
        return 0, 0
    return min(float(v.min()) for v in finite), max(float(v.max()) for v in finite)


def has_negatives(*arrays: NDArray) -> bool:
    low, high = finite_range(*arrays)
    return low < -_ROUNDING * abs(high)


def choose_scale(*arrays: NDArray, colours: Colours = "auto", limits: Limits = None) -> Scale:
    """One scale for all the arrays, which are all (H, W) or all (H, W, 3)."""
    if colours not in get_args(Colours):
        raise ValueError(f"colours must be one of {get_args(Colours)}, not {colours!r}.")
    low, high = finite_range(*arrays)
    if limits is not None:
        low, high = _read_limits(limits)
    if arrays[0].ndim == 3:
        white = 255 if high > 4 or arrays[0].dtype == np.uint8 else 1
        return Scale("colour", 0, white if limits is None else high)
    if colours in ("auto", "colour"):
        pair = isinstance(limits, tuple | list)
        colours = "signed" if (low < 0 if pair else has_negatives(*arrays)) else "grey"
    if colours == "signed":
        limit = (max(-low, high) if limits is not None else _signed_limit(arrays)) or 1
        smallest, largest = finite_range(*arrays)
        return Scale("signed", -limit, limit, saturates=max(-smallest, largest) > limit)
    if limits is not None:
        return Scale(colours, low, high)
    if all(array.dtype == np.uint8 for array in arrays):
        return Scale(colours, 0, 255)
    if has_negatives(*arrays):
        return Scale(colours, low, max(high, 0))
    return Scale(colours, 0, 1 if high <= 1 + _ROUNDING else high)


def _signed_limit(arrays: tuple[NDArray, ...]) -> float:
    """The largest size. In a photo's map a few extremes would leave the rest too pale to see."""
    limits = []
    for array in arrays:
        sizes = np.abs(array[np.isfinite(array)], dtype=float)
        typical = np.percentile(sizes, 99) if sizes.size > PHOTO_PIXELS else 0
        largest = sizes.max(initial=0)
        limits.append(float(typical if typical > largest / 20 else largest))
    return max(limits)


def _read_limits(limits: tuple[float, float] | float) -> tuple[float, float]:
    pair = np.array([0, limits] if np.ndim(limits) == 0 else limits, dtype=float)
    if pair.shape != (2,) or not np.isfinite(pair).all() or pair[0] >= pair[1]:
        raise ValueError(f"limits must be (low, high), such as (0, 1), not {limits!r}.")
    return float(pair[0]), float(pair[1])


def _in_passing(name: str) -> str:
    return name[:1].lower() + name[1:]


def as_array(values: object, name: str) -> NDArray:
    """`values` as real numbers, or an error that says what is there instead."""
    if values is None:
        raise ValueError(
            f"{name} is None, so there is nothing to show. "
            "If it came from your function, check that the function ends with `return`."
        )
    if callable(values):
        raise ValueError(f"{name} is a function. Call it, with brackets, and show its result.")
    try:
        array = np.asarray(values)
    except ValueError:
        raise ValueError(f"The rows of {_in_passing(name)} are not all the same length.") from None
    if array.dtype.kind not in "buif":
        advice = " To read a picture file, use lab.load_image." if isinstance(values, str) else ""
        found = f"holds {array.dtype} values" if array.ndim else f"is a {type(values).__name__}"
        raise ValueError(f"Only numbers can be shown, but {_in_passing(name)} {found}.{advice}")
    if array.size == 0:
        raise ValueError(
            f"{name} is empty: its shape is {array.shape}. If it is a slice, "
            "check that it starts inside the array and before its end."
        )
    return array.astype(int) if array.dtype == bool else array

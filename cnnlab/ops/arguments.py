"""Turn whatever was passed in into arrays and whole numbers, or say why that cannot be done."""

import math
from collections.abc import Collection, Sequence
from os import PathLike
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array = NDArray[Any]
Pair = int | Sequence[int]

# Five times a 50-megapixel photo, and already 2 GB as float64.
MOST_NUMBERS = 250_000_000


def as_numbers(values: ArrayLike, name: str) -> Array:
    try:
        array = np.asarray(values)
    except ValueError:
        raise ValueError(
            f"The rows of the {name} have different lengths. Make every row as long as the first."
        ) from None
    if array.dtype.kind not in "biuf":
        raise TypeError(
            f"The {name} should be an array or list of real numbers, but it is {values!r:.60}."
            + _likely_cause(values, name)
        )
    return array


def _likely_cause(values: object, name: str) -> str:
    if values is None:
        return " If it came from your function, check that the function ends with `return`."
    if values is ...:
        return " Replace the ... with your own value."
    if callable(values):
        return " To call a function, put brackets after its name."
    if name == "labels":
        return " A label is a class's position in the list of classes: 0, 1, 2 and so on."
    if isinstance(values, str | PathLike):
        if name == "kernel":
            return " The ready-made ones have no quotes, as in lab.filters.vertical."
        if name == "image":
            return " To read a picture file, use lab.load_image."
    return ""


def float_type(array: Array) -> type[np.floating[Any]]:
    """The type to do arithmetic in. Whole numbers become floats, so that uint8 never wraps."""
    return np.float32 if array.dtype.kind == "f" and array.itemsize <= 4 else np.float64


def as_floats(values: ArrayLike, name: str) -> Array:
    array = as_numbers(values, name)
    return array.astype(float_type(array), copy=False)


def as_image(values: ArrayLike) -> Array:
    image = as_numbers(values, "image")
    if not 2 <= image.ndim <= 4:
        raise ValueError(
            f"The image has shape {image.shape}, but it should be (height, width), (height, width, "
            "channels) or (images, height, width, channels). Write a single row as [[1, 2, 3]]."
        )
    if 0 in image.shape[image.ndim == 4 :]:
        raise ValueError(
            f"The image has shape {image.shape}: it is empty. Check how it was sliced."
        )
    return image


def as_batch(image: Array) -> Array:
    """View any image as (N, H, W, C), so that the arithmetic is written for one shape only."""
    if image.ndim == 2:
        return image[None, :, :, None]
    return image[None] if image.ndim == 3 else image


def shaped_like(image: Array, batch: Array) -> Array:
    """Undo `as_batch`: drop the axes of `batch` that `image` came without."""
    if image.ndim == 2:
        return batch[0, :, :, 0]
    return batch[0] if image.ndim == 3 else batch


def whole_number(value: object, name: str, least: int = 1) -> int:
    if type(value) is not int and not isinstance(value, np.integer):
        advice = " Dividing with // gives one; / does not." if isinstance(value, float) else ""
        raise TypeError(f"{name} should be a whole number, but it is {value!r:.60}.{advice}")
    if value < least:
        raise ValueError(f"{name} should be at least {least}, but it is {value}.")
    return int(value)


def two_of(value: Any, name: str) -> tuple[Any, Any]:
    """Both halves of a pair; a single value stands for both."""
    if isinstance(value, np.ndarray):
        value = value.tolist()
    if not isinstance(value, (tuple, list)):
        return value, value
    if len(value) != 2:
        raise ValueError(f"{name} should be one number or a pair, but it is {value!r:.60}.")
    return value[0], value[1]


def pair(value: object, name: str, least: int = 1) -> tuple[int, int]:
    if type(value) is int and value >= least:
        return value, value
    first, second = two_of(value, name)
    return whole_number(first, name, least), whole_number(second, name, least)


def check_choice(value: object, name: str, choices: Collection[str]) -> None:
    if not isinstance(value, str) or value not in choices:
        options = ", ".join(f'"{choice}"' for choice in choices)
        raise ValueError(f"{name} cannot be {value!r:.60}. Choose from {options}.")


def check_size(shape: Sequence[int], name: str) -> None:
    if math.prod(shape) > MOST_NUMBERS:
        sides = " x ".join(f"{side:,}" for side in shape if side != 1)
        raise ValueError(
            f"The {name} would be {sides}: more than the limit of {MOST_NUMBERS:,} numbers. "
            "Try less padding, a smaller image, or fewer images or filters at a time."
        )

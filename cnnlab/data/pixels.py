"""What counts as a picture, and the few things done to every one."""

import os
from collections.abc import Sequence
from typing import TypeGuard

import numpy as np
from numpy.typing import ArrayLike, NDArray

Floats = NDArray[np.float32]
Source = str | os.PathLike[str] | bytes | bytearray | memoryview

GREY_WEIGHTS = np.array([0.299, 0.587, 0.114], dtype=np.float32)


def is_source(picture: object) -> TypeGuard[Source]:
    """Whether this is a picture file's path or bytes, as opposed to its pixels."""
    return isinstance(picture, str | bytes | bytearray | memoryview | os.PathLike)


def as_numbers(images: ArrayLike | Source) -> NDArray:
    """`images` as an array of real numbers with something in it."""
    try:
        array = np.asarray(images)
    except ValueError:
        raise ValueError("These pictures, or their rows, are not all the same size.") from None
    if array.dtype.kind not in "buif":
        raise TypeError(
            f"A picture is an array of numbers, but this is {images!r:.60}. "
            "To read a picture file, use lab.load_image."
        )
    if array.size == 0:
        raise ValueError(f"This picture has no pixels: its shape is {array.shape}.")
    return array


def unit_floats(array: NDArray, shrink: int = 1) -> Floats:
    """A float32 copy from 0 to 1. Whole numbers are read as 0 to 255 if any is above 1."""
    floats = shrunk(array, shrink)
    if array.dtype == np.uint8 or (array.dtype.kind in "ui" and array.max() > 1):
        floats /= 255
    if not -0.001 <= floats.min() <= floats.max() <= 1.001:
        raise ValueError(
            "Pixels must be decimals from 0 to 1, or whole numbers from 0 to 255, but these run "
            f"from {array.min():g} to {array.max():g}. If white is 255.0, divide by 255."
        )
    return floats


def shrunk(image: NDArray, step: int) -> Floats:
    """The average of each `step` x `step` block, as a new array."""
    if step == 1:
        return image.astype(np.float32)
    height, width = image.shape[0] // step, image.shape[1] // step
    blocks = image[: height * step, : width * step].reshape(height, step, width * step, -1)
    rows = blocks.sum(axis=1, dtype=np.float32)
    total = sum((rows[:, i::step] for i in range(1, step)), start=rows[:, ::step]) / step**2
    return total.reshape(height, width, *image.shape[2:])


def resized(image: Floats, shape: Sequence[int]) -> Floats:
    """A grey or colour picture stretched to (height, width)."""
    from PIL import Image

    if image.ndim == 3:
        return np.dstack([resized(channel, shape) for channel in np.moveaxis(image, 2, 0)])
    return np.asarray(Image.fromarray(image).resize((shape[1], shape[0]), Image.Resampling.HAMMING))

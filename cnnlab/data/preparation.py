"""The ways to turn any picture into a network's input, and how to tell which one was used."""

import math
from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from .pixels import GREY_WEIGHTS, Floats, Source, as_numbers, is_source, resized, unit_floats

Shape = tuple[int, ...]

# MNIST is four fifths bare background. A photo is seldom half black.
_LEAST_BACKGROUND = 0.6


class FromFolder(np.ndarray):
    """Images or labels that know where they came from, so that `fit` need not be told.

    Picking, copying and reshaping keep that knowledge. Arithmetic gives a plain array.
    """

    preparation: str | None = None
    classes: tuple[str, ...] | None = None

    def __array_finalize__(self, source: object) -> None:
        if isinstance(source, FromFolder):
            self.preparation, self.classes = source.preparation, source.classes

    def __array_wrap__(self, array: Any, context: Any = None, return_scalar: bool = False) -> Any:
        return array[()] if return_scalar else np.asarray(array)

    def __repr__(self) -> str:
        return repr(np.asarray(self))


def as_ink(picture: ArrayLike | Source, shape: Shape) -> Floats:
    """The drawing alone, bright on black and centred, as (height, width, channels)."""
    from .digit import prepare_digit

    return _fitted(prepare_digit(picture), shape)


def as_photo(picture: ArrayLike | Source, shape: Shape) -> Floats:
    """The largest middle part that has the proportions of (height, width, channels), resized."""
    if is_source(picture):
        from .image_files import load_image

        pixels = load_image(picture, gray=shape[2] == 1, max_side=max(8 * max(shape[:2]), 256))
    else:
        pixels = _opaque(as_numbers(picture))
    zoom = min(pixels.shape[0] / shape[0], pixels.shape[1] / shape[1])
    height, width = (max(1, round(side * zoom)) for side in shape[:2])
    top, left = (pixels.shape[0] - height) // 2, (pixels.shape[1] - width) // 2
    return _fitted(pixels[top : top + height, left : left + width], shape)


PREPARATIONS: dict[str, Callable[[ArrayLike | Source, Shape], Floats]] = {
    "ink": as_ink,
    "photo": as_photo,
}


def picture_shape(input_shape: Shape) -> Shape | None:
    """The (height, width, channels) of the picture that fills a network's input, if one does."""
    if len(input_shape) == 3:
        return input_shape if input_shape[2] in (1, 3) else None
    squares = ((math.isqrt(input_shape[0] // depth),) * 2 + (depth,) for depth in (1, 3))
    return next((shape for shape in squares if math.prod(shape) == input_shape[0]), None)


def evident_preparation(examples: NDArray) -> str | None:
    """How a batch was prepared, to judge by its pixels. None if it is not plain pictures."""
    sample = examples[:: 1 + len(examples) // 256]
    sample = sample / 255 if sample.dtype == np.uint8 else sample
    shape = picture_shape(examples.shape[1:])
    if shape is None or not -0.001 <= sample.min() <= sample.max() <= 1.001:
        return None
    sample = sample.reshape(-1, *shape)
    colourless = (sample == sample[..., :1]).all()
    return "ink" if colourless and np.mean(sample < 0.02) > _LEAST_BACKGROUND else "photo"


def _opaque(pixels: NDArray) -> Floats:
    """(H, W) or (H, W, 3), from 0 to 1, with anything transparent on white."""
    if pixels.ndim < 2 or pixels.shape[2:] not in ((), (1,), (3,), (4,)):
        raise ValueError(
            "Give one picture, with shape (height, width) or (height, width, 3). "
            f"This has shape {pixels.shape}."
        )
    floats = unit_floats(pixels)
    if floats.shape[2:] == (4,):
        return 1 + (floats[..., :3] - 1) * floats[..., 3:]
    return floats[..., 0] if floats.shape[2:] == (1,) else floats


def _fitted(pixels: Floats, shape: Shape) -> Floats:
    if pixels.ndim == 3 and shape[2] == 1:
        pixels = pixels @ GREY_WEIGHTS
    return np.broadcast_to(np.atleast_3d(resized(pixels, shape)), shape).clip(0, 1)

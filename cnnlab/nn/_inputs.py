"""Check what a network is given, and say what to change."""

import inspect
import math
from numbers import Real
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from ..data.pixels import is_source
from ..ops._tiles import batch_last
from ..ops.arguments import Array, Pair, as_floats, as_numbers
from ..ops.geometry import Padding, window_over

# Standardised pixels stay far below this, and any visible picture in 0..255 goes above it.
LARGEST_FLOAT_PIXEL = 16


def as_examples(values: ArrayLike, shape: tuple[int, ...] | None, needs_images: bool) -> Array:
    """A batch, (N, H, W, C) or (N, features), for a model that takes `shape` if that is known."""
    if is_source(values[0] if isinstance(values, list) and values else values):
        raise TypeError(
            f"The images should be an array of pixels, not a file or its name: {values!r:.60}. "
            'To read one picture file, use model.classify("sun.jpg"). For a folder of them, use '
            "lab.load_folder."
        )
    if hasattr(values, "images") or hasattr(values, "train_images"):
        part = "images" if hasattr(values, "images") else "train_images"
        raise TypeError(f"This is a whole data set. Give just its pictures, by adding .{part}.")
    images = as_numbers(values, "images")
    if _is_one_example(images.shape, shape, needs_images):
        images = images[None]
    if images.ndim == 3:
        images = images[..., None]
    if images.ndim not in (2, 4) or images.size == 0:
        raise ValueError(
            f"The images have shape {np.shape(values)}, but should be (count, height, width) or "
            "(count, height, width, channels), with at least one image."
        )
    if images.dtype != np.uint8:
        _check_range(images)
    return images


def _is_one_example(given: tuple[int, ...], shape: tuple[int, ...] | None, image: bool) -> bool:
    if shape is not None:
        return shape in (given, (*given, 1))
    return image and len(given) >= 2 and given[2:] in ((), (1,), (3,))


def _check_range(images: Array) -> None:
    least, most = float(images.min()), float(images.max())
    if not (math.isfinite(least) and math.isfinite(most)):
        raise ValueError("The images hold NaN or inf. Look for a division by zero before this.")
    if most > LARGEST_FLOAT_PIXEL:
        raise ValueError(
            f"The pixels go up to {most:g}, but the network expects 0 to 1. Divide the images by "
            f"255 first. (Only uint8 images are scaled for you, and these are {images.dtype}.)"
        )


def to_floats(images: Array) -> Array:
    floats = batch_last(images, np.float32) if images.ndim == 4 else images.astype(np.float32)
    return floats / 255 if images.dtype == np.uint8 else floats


def as_labels(values: ArrayLike, count: int, outputs: int) -> Array:
    labels = np.atleast_1d(as_numbers(values, "labels"))
    if labels.shape not in ((count,), (count, 1)):
        advice = " For one-hot rows, pass labels.argmax(axis=1)." if labels.ndim == 2 else ""
        raise ValueError(
            f"There are {count:,} images, but the labels have shape {labels.shape}. "
            f"Give one whole number for each image.{advice}"
        )
    classes = max(outputs, 2)
    wrong = labels[(labels < 0) | (labels >= classes) | (labels != np.floor(labels))]
    if wrong.size:
        raise ValueError(
            f"One label is {wrong[0]}, but the last layer has {outputs} "
            f"output{'s' * (outputs > 1)}, so labels must be whole numbers from 0 to "
            f"{classes - 1}. Give the last Dense layer one unit for each class."
        )
    return labels.reshape(count).astype(np.intp)


def as_scores_and_labels(scores: ArrayLike, labels: ArrayLike) -> tuple[Array, Array]:
    table = as_floats(scores, "scores")
    if table.ndim != 2:
        raise ValueError(f"The scores have shape {table.shape}, but need a row for each image.")
    return table, as_labels(labels, *table.shape)


def check_function(function: object, name: str, *arguments: str) -> None:
    if function is None:
        return
    wanted = f"{name} should be a function of ({', '.join(arguments)})"
    if not callable(function):
        raise TypeError(f"{wanted}, but it is {function!r:.60}.")
    try:
        signature = inspect.signature(function)
    except ValueError:  # Some built-in functions do not tell.
        return
    try:
        signature.bind(*arguments)
    except TypeError:
        raise TypeError(f"{wanted}, but this takes ({', '.join(signature.parameters)}).") from None


def checked_settings(size: Pair, stride: Pair, padding: Padding) -> tuple[Any, Any, Any]:
    """A window's settings as plain ints and tuples. A bad one fails where the layer is written."""
    roomy = (1, 2**62, 2**62, 1)
    window_over(roomy, size, stride, padding)
    return _plain(size), _plain(stride), _plain(padding)


def _plain(value: Any) -> Any:
    if isinstance(value, np.ndarray | np.generic):
        value = value.tolist()
    return tuple(map(_plain, value)) if isinstance(value, list | tuple) else value


def positive_number(value: float, name: str) -> float:
    if not isinstance(value, Real) or not 0 < value < math.inf:
        raise ValueError(f"{name} should be a number above 0, such as 0.01, but it is {value!r}.")
    return float(value)


def fraction(value: float, name: str) -> float:
    if not isinstance(value, Real) or not 0 <= value < 1:
        raise ValueError(f"{name} should be at least 0 and below 1, but it is {value!r}.")
    return float(value)

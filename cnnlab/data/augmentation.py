"""Varied copies of pictures: moved, turned, resized, and with thicker or thinner strokes.

Each function takes one picture, (H, W) or (H, W, 3), or a batch, (N, H, W) or (N, H, W, C), and
returns float32 from 0 to 1 in the same shape. An amount is one number, or one for each picture.
Ink is bright, as in MNIST, and whatever comes in from outside the frame is black.
"""

from numbers import Real

import numpy as np
from numpy.typing import ArrayLike

from .pixels import Floats, as_numbers, unit_floats


def shift(images: ArrayLike, down: ArrayLike = 0, right: ArrayLike = 0) -> Floats:
    """Move by this many pixels. Negative numbers move up and left."""
    batch = _as_batch(images)
    down, right = _each(batch, "down", down), _each(batch, "right", right)
    return _warp(batch, down=down, right=right).reshape(np.shape(images))


def rotate(images: ArrayLike, degrees: ArrayLike) -> Floats:
    """Turn anticlockwise about the centre."""
    batch = _as_batch(images)
    return _warp(batch, degrees=_each(batch, "degrees", degrees)).reshape(np.shape(images))


def scale(images: ArrayLike, factor: ArrayLike) -> Floats:
    """Zoom about the centre, in the same frame: 2 doubles the size and 0.5 halves it."""
    batch = _as_batch(images)
    factors = _each(batch, "factor", factor)
    if factors.min() <= 0:
        raise ValueError(f"factor must be above 0, not {factors.min():g}. Try 0.5 for half size.")
    return _warp(batch, factor=factors).reshape(np.shape(images))


def thicken(images: ArrayLike, pixels: ArrayLike = 1) -> Floats:
    """Grow strokes by `pixels` on every side. At 1, a pixel becomes the maximum of its 3 x 3."""
    batch = _as_batch(images)
    return _restroke(batch, _widths(batch, pixels)).reshape(np.shape(images))


def thin(images: ArrayLike, pixels: ArrayLike = 0.5) -> Floats:
    """Shave `pixels` off every side of a stroke. A whole pixel wipes out most of a digit."""
    batch = _as_batch(images)
    return _restroke(batch, -_widths(batch, pixels)).reshape(np.shape(images))


def augment(
    images: ArrayLike,
    rng: np.random.Generator | int | None = None,
    *,
    pixels: float = 2.5,
    degrees: float = 15,
    zoom: float = 0.15,
    stroke: float = 0.6,
) -> Floats:
    """Give each picture its own random shift, turn, zoom and stroke width, up to these amounts."""
    for name, most in {
        "pixels": pixels,
        "degrees": degrees,
        "zoom": zoom,
        "stroke": stroke,
    }.items():
        if not isinstance(most, Real):
            raise TypeError(f"{name} must be a number, not {most!r:.60}.")
    if isinstance(rng, str | float):
        raise TypeError(f"rng must be a random generator or a whole number, not {rng!r:.60}.")
    if not 0 <= zoom < 1:
        raise ValueError(f"zoom must be at least 0 and below 1, not {zoom}. 0.15 means up to 15%.")
    batch = _as_batch(images)
    dice = np.random.default_rng(rng).uniform(-1, 1, (5, len(batch), 1, 1)).astype(np.float32)
    down, right, turn, size, width = dice
    width[width < 0] /= 2  # strokes survive thickening better than thinning
    batch = _restroke(batch, width * stroke)
    batch = _warp(batch, down * pixels, right * pixels, turn * degrees, 1 + size * zoom)
    return batch.reshape(np.shape(images))


def _as_batch(images: ArrayLike) -> Floats:
    """(N, H, W, C). Three axes are one picture if the last is 1 or 3 long, and else a batch."""
    array = as_numbers(images)
    if array.ndim == 2:
        array = array[None, :, :, None]
    elif array.ndim == 3:
        array = array[None] if array.shape[2] in (1, 3) else array[..., None]
    elif array.ndim != 4:
        raise ValueError(
            "Give one picture, with shape (height, width), or a batch, with shape "
            f"(count, height, width). This has shape {array.shape}."
        )
    return unit_floats(array)


def _each(batch: Floats, name: str, amount: ArrayLike) -> Floats:
    """An amount for each picture, shaped to broadcast over rows and columns."""
    amounts = np.asarray(amount)
    if amounts.dtype.kind not in "uif" or not np.isfinite(amounts).all():
        raise ValueError(f"{name} must be a number, not {amount!r}.")
    if amounts.size not in (1, len(batch)):
        raise ValueError(
            f"{name} must be one number, or one for each picture ({len(batch)}), "
            f"but it has {amounts.size}."
        )
    return amounts.astype(np.float32).reshape(-1, 1, 1)


def _widths(batch: Floats, pixels: ArrayLike) -> Floats:
    widths = _each(batch, "pixels", pixels)
    if widths.min() < 0:
        raise ValueError(f"pixels must be 0 or more, not {widths.min():g}.")
    return widths


def _warp(
    batch: Floats,
    down: Floats | float = 0,
    right: Floats | float = 0,
    degrees: Floats | float = 0,
    factor: Floats | float = 1,
) -> Floats:
    """Turn and zoom about the centre, then move."""
    count, height, width, _ = batch.shape
    moves = np.empty((4, count, 1, 1), np.float32)
    angle = np.radians(degrees, dtype=np.float64)
    moves[0], moves[1] = down, right
    moves[2], moves[3] = np.cos(angle) / factor, np.sin(angle) / factor
    result = np.empty_like(batch)
    step = max(1, 2**14 // (height * width))  # a few pictures at a time stay in the cache
    for start in range(0, count, step):
        part = slice(start, start + step)
        dy, dx, cos, sin = moves[:, part]
        y = np.arange(height, dtype=np.float32)[:, None] - (height - 1) / 2 - dy
        x = np.arange(width, dtype=np.float32) - (width - 1) / 2 - dx
        rows = (cos * y + (height - 1) / 2) + sin * x
        columns = (cos * x + (width - 1) / 2) - sin * y
        result[part] = _sample(batch[part], rows, columns)
    return np.clip(result, 0, 1, out=result)


def _sample(batch: Floats, rows: Floats, columns: Floats) -> Floats:
    """Each picture's values between its pixels, mixed from the four nearest."""
    count, height, width, channels = batch.shape
    framed = np.zeros((count, height + 3, width + 3, channels), np.float32)
    framed[:, 1:-2, 1:-2] = batch
    rows, columns = np.clip(rows, -1, height) + 1, np.clip(columns, -1, width) + 1
    top, left = np.floor(rows), np.floor(columns)
    lower, further = (rows - top)[..., None], (columns - left)[..., None]
    line = width + 3
    first_rows = np.arange(count)[:, None, None] * (height + 3)
    corner = (first_rows + top.astype(np.intp)) * line + left.astype(np.intp)
    flat = framed.reshape(-1, channels)
    a, b, c, d = (flat[offset:].take(corner, axis=0) for offset in (0, 1, line, line + 1))
    above, below = a + (b - a) * further, c + (d - c) * further
    return above + (below - above) * lower


def _restroke(batch: Floats, pixels: Floats) -> Floats:
    """Spread brightness by `pixels`, or darkness where that is negative."""
    sign = np.sign(pixels, where=pixels != 0, out=np.ones_like(pixels))[..., None]
    remaining = np.minimum(np.abs(pixels), max(batch.shape[1:3]))[..., None]
    batch = batch * sign
    while remaining.max() > 0:
        part = np.minimum(remaining, 1)
        for view in (batch, batch.swapaxes(1, 2)):
            brightest = view.copy(order="K")
            np.maximum(brightest[:, 1:], view[:, :-1], out=brightest[:, 1:])
            np.maximum(brightest[:, :-1], view[:, 1:], out=brightest[:, :-1])
            view[...] = view * (1 - part) + brightest * part
        remaining = remaining - part
    return np.minimum(np.abs(batch), 1)

"""Turning a drawing or a photo of one digit into what a network trained on MNIST expects."""

import math

import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy import ndimage

from .ink import FAINTEST, drawn_ink, photographed_ink
from .pixels import GREY_WEIGHTS, Floats, Source, as_numbers, is_source, resized, unit_floats

FRAME, FIT = 28, 20  # MNIST fits each digit into 20 x 20, inside 28 x 28
_STROKE = 2.3  # thinner strokes are widened to this many of MNIST's pixels
_WORKING_SIDE = 480
_MOST_JOINS = 20
_BLANK = "This picture looks blank. Draw something, or photograph a drawing in dark pen."

Region = tuple[slice, slice]


class BlankImage(ValueError):
    """There is nothing in the picture to read."""


def prepare_digit(image: ArrayLike | Source) -> Floats:
    """One digit, bright on black, fitted into 20 x 20 and centred by mass in 28 x 28.

    `image` is a grey or colour array, or a picture file's path or bytes. The ink may be darker or
    lighter than the paper. Raises BlankImage if there is none.
    """
    pixels = _read(image)
    step = math.ceil(max(pixels.shape[:2]) / _WORKING_SIDE)
    stroke, region = _find_digit(_grey(pixels, step))
    side = max(stroke.shape)
    if step > 1 and side < 3 * FIT:  # small in a large photo: look again, closer
        rows, columns = (
            slice(max(0, r.start - side) * step, (r.stop + side) * step) for r in region
        )
        return prepare_digit(pixels[rows, columns])
    if side < 4:
        raise BlankImage("There is only a speck here. Draw a little larger.")
    return _centred(_fitted(_widened(stroke)))


def _read(image: ArrayLike | Source) -> NDArray:
    if is_source(image):
        from .image_files import load_image

        return load_image(image, gray=True, max_side=2 * _WORKING_SIDE)
    pixels = as_numbers(image)
    if (
        pixels.ndim < 2
        or pixels.shape[2:] not in ((), (1,), (3,), (4,))
        or min(pixels.shape[:2]) < 4
    ):
        raise ValueError(
            "Give one picture, with shape (height, width) or (height, width, 3) "
            f"and at least 4 pixels each way. This has shape {pixels.shape}."
        )
    return pixels


def _grey(pixels: NDArray, step: int) -> Floats:
    grey = unit_floats(pixels, shrink=min(step, *pixels.shape[:2]))
    if grey.ndim == 2 or grey.shape[2] == 1:
        return grey.reshape(grey.shape[:2])
    if grey.shape[2] == 4 and np.ptp(grey[..., 3]) > 0.5 > np.median(grey[..., 3]):
        return grey[..., 3]  # on a clear canvas, whatever is not clear is ink
    return grey[..., :3] @ GREY_WEIGHTS


def _find_digit(grey: Floats) -> tuple[Floats, Region]:
    """The digit alone, from 0 for paper to 1 for ink, and the region that it was cut from."""
    ink = drawn_ink(grey)
    drawn = ink is not None
    if ink is None:
        ink = photographed_ink(grey)
    if ink.max() < FAINTEST:
        raise BlankImage(_BLANK)
    marks, count = ndimage.label(ink > 0.25 * ink.max(), np.ones((3, 3)))
    region, chosen = _digit_marks(ink, marks, count, drawn)
    mask = chosen[marks[region]]
    full = np.percentile(ink[region][mask], 70)
    if not drawn and full < 0.2:  # a faint mark must stand clear of the edge and the paper's flecks
        heaviest = np.bincount(marks[region][mask], ink[region][mask] ** 3).max()
        at_edge = any(r.start == 0 or r.stop == n for r, n in zip(region, ink.shape, strict=True))
        if at_edge or heaviest < 0.3 * np.sum(ink**3):
            raise BlankImage(_BLANK)
    return np.clip((ink[region] / full - 0.15) / 0.75, 0, 1) * mask, region


def _digit_marks(ink: Floats, marks: NDArray, count: int, drawn: bool) -> tuple[Region, NDArray]:
    """The heaviest mark and those near it, such as the bar of a 5, without specks and clutter."""
    inked = marks > 0
    weights: NDArray = np.bincount(marks[inked], ink[inked] ** 2, count + 1)[1:]
    boxes = np.array([(r.start, c.start, r.stop, c.stop) for r, c in ndimage.find_objects(marks)])
    starts, stops = boxes[:, :2], boxes[:, 2:]
    if not drawn:  # what runs off the edge of a photo is seldom its subject
        weights[((starts <= 1) | (stops >= np.subtract(ink.shape, 1))).any(axis=1)] /= 20
    chosen = np.arange(count) == weights.argmax()
    share = weights / weights.max()
    reach = np.select([share > 0.1, share > 0.02], [np.inf if drawn else 0.6, 0.2], 0.05)
    for _ in range(_MOST_JOINS):
        start, stop = starts[chosen].min(axis=0), stops[chosen].max(axis=0)
        gaps = np.maximum(starts - stop, start - stops).max(axis=1)
        near = (gaps <= reach * (stop - start).max()) & (share > 0.002) & ~chosen
        if not near.any():
            break
        chosen |= near
    return (slice(start[0], stop[0]), slice(start[1], stop[1])), np.append(False, chosen)


def _widened(stroke: Floats) -> Floats:
    """A ballpoint line would all but vanish at 20 x 20, so give it the width of MNIST's pen."""
    framed = np.pad(stroke, 1)
    outline = np.hypot(np.diff(framed, axis=0)[:, 1:], np.diff(framed, axis=1)[1:]).sum()
    side = max(stroke.shape)
    width = 2 * stroke.sum() / outline / side  # a line's area is its width times half its outline
    fine = 4 * FIT
    radius = fine * (_STROKE / FIT - width) / (1 - _STROKE / FIT) / 2
    if radius < 0.75:
        return stroke
    core = _fitted(stroke, fine) > min(0.5, 0.35 * width * fine)
    distance = ndimage.distance_transform_edt(~np.pad(core, math.ceil(radius)))
    return np.clip(radius + 0.5 - distance, 0, 1).astype(np.float32)


def _fitted(stroke: Floats, side: int = FIT) -> Floats:
    return resized(stroke, [max(1, round(n * side / max(stroke.shape))) for n in stroke.shape])


def _centred(digit: Floats) -> Floats:
    frame = np.zeros((FRAME, FRAME), np.float32)
    top, left = (
        min(max(round(FRAME / 2 - centre), 0), FRAME - length)
        for centre, length in zip(ndimage.center_of_mass(digit), digit.shape, strict=True)
    )
    frame[top : top + len(digit), left : left + digit.shape[1]] = digit / min(digit.max(), 1)
    return np.clip(frame, 0, 1)

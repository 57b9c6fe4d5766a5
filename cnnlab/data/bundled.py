"""The digits and photos that ship with the course. files/CREDITS.md says who made them."""

from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

_FILES = Path(__file__).parent / "files"
_PHOTO_FILES = {
    "cat": "chelsea.png",
    "camera": "camera.png",
    "coffee": "coffee.png",
    "brick": "brick.png",
    "astronaut": "astronaut.png",
    "rocket": "rocket.jpg",
}
PHOTOS = tuple(_PHOTO_FILES)


def load_photo(
    name: str, *, gray: bool = False, max_side: int | None = None
) -> NDArray[np.float32]:
    """A bundled photo as float32 from 0 to 1. "camera" and "brick" are grey, the rest colour."""
    from .image_files import load_image

    if not isinstance(name, str) or name not in PHOTOS:
        raise ValueError(
            f"There is no photo called {name!r:.60}. Choose from: {', '.join(PHOTOS)}. "
            "For a file of your own, use lab.load_image."
        )
    return load_image(_FILES / "photos" / _PHOTO_FILES[name], gray=gray, max_side=max_side)


@cache
def _mnist(name: str) -> NDArray[np.uint8]:
    with np.load(_FILES / "mnist.npz") as arrays:
        array = arrays[name]
    array.flags.writeable = False
    return array


class Digits:
    """MNIST: handwritten digits, bright on dark. Each array is unpacked when first used."""

    @property
    def train_images(self) -> NDArray[np.uint8]:
        """Shape (60000, 28, 28), from 0 to 255."""
        return _mnist("train_images")

    @property
    def train_labels(self) -> NDArray[np.uint8]:
        """Shape (60000,), from 0 to 9."""
        return _mnist("train_labels")

    @property
    def test_images(self) -> NDArray[np.uint8]:
        """Shape (10000, 28, 28), from 0 to 255."""
        return _mnist("test_images")

    @property
    def test_labels(self) -> NDArray[np.uint8]:
        """Shape (10000,), from 0 to 9."""
        return _mnist("test_labels")

    def __repr__(self) -> str:
        return "Digits(train_images, train_labels: 60,000; test_images, test_labels: 10,000)"


def load_digits() -> Digits:
    """All of MNIST. The arrays are shared and read-only: use `.copy()` to get one to change."""
    return Digits()


def the_nine() -> NDArray[np.float32]:
    """The handwritten 9 used throughout the course: float32, (28, 28), from 0 to 1."""
    return np.load(_FILES / "nine.npy").astype(np.float32) / 255

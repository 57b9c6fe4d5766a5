"""A stand-in for a folder of your own pictures: doodles drawn by a shaky, seeded hand."""

import os
import tempfile
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw

from .. import notices
from ..ops.arguments import whole_number
from .folders import contents
from .paths import as_path

_WIDTH, _HEIGHT = 200, 150
_FINE = 3  # drawn this much larger and then shrunk, for smooth lines
_PENS = ((25, 25, 35), (25, 45, 130), (140, 30, 35), (20, 85, 55))

Strokes = list[NDArray]  # each a run of points x + yj, with y downwards, within about 1 of zero


def _arc(start: float = 0, stop: float = 1) -> NDArray:
    return np.exp(2j * np.pi * np.linspace(start, stop, 60))


def _fish(rng: np.random.Generator) -> Strokes:
    depth, tail = rng.uniform(0.35, 0.6), rng.uniform(0.3, 0.55)
    body = 0.72 * _arc().real - 0.28 + 1j * depth * _arc().imag
    strokes = [body, np.array([0.44, 1 - tail * 1j, 1 + tail * 1j, 0.44])]
    if rng.random() < 0.7:
        strokes.append(0.04 * _arc() - 0.62 - 0.1j)
    return strokes


def _flower(rng: np.random.Generator) -> Strokes:
    petals = _arc() * (0.3 + 0.25 * np.abs(np.sin(np.angle(_arc()) * rng.integers(5, 8) / 2)))
    strokes = [petals - 0.45j, np.array([0, rng.uniform(-0.2, 0.2) + 1j])]
    if rng.random() < 0.6:
        strokes.append(np.array([0.75j, 0.2 + 0.45j, 0.5 + 0.4j, 0.35 + 0.68j, 0.75j]))
    return strokes


def _house(rng: np.random.Generator) -> Strokes:
    wall, eaves, door = rng.uniform(0.55, 0.8), rng.uniform(-0.35, 0) * 1j, rng.uniform(-0.3, 0.3)
    roof = wall + rng.uniform(0, 0.2)
    strokes = [
        np.array([eaves - wall, 0.9j - wall, 0.9j + wall, eaves + wall]),
        np.array([eaves - roof, -0.95j, eaves + roof, eaves - roof]),
    ]
    if rng.random() < 0.7:
        strokes.append(door + np.array([0.9j - 0.17, 0.35j - 0.17, 0.35j + 0.17, 0.9j + 0.17]))
    return strokes


def _star(rng: np.random.Generator) -> Strokes:
    points = -1j * np.exp(2j * np.pi * np.arange(11) / 10)
    if rng.random() < 0.5:
        return [points[[0, 4, 8, 2, 6, 0]]]
    return [points * np.resize([1, rng.uniform(0.35, 0.5)], 11)]


_CLASSES = {"fish": _fish, "flower": _flower, "house": _house, "star": _star}


def write_sample_folder(
    path: str | os.PathLike[str], *, per_class: int = 40, seed: int = 0
) -> Path:
    """Fill a new folder with JPEG doodles of fish, flowers, houses and stars; return its path.

    A folder that already holds something is left exactly as it is.
    """
    if not isinstance(per_class, int | np.integer) or not 1 <= per_class <= 5000:
        raise ValueError(f"per_class must be a whole number from 1 to 5000, not {per_class!r}.")
    root = as_path(path, "doodles")
    if root.is_file():
        raise ValueError(f"{root} is a file. Choose a new name for the folder.")
    root.mkdir(parents=True, exist_ok=True)
    if contents(root):
        return root
    rng = np.random.default_rng(whole_number(seed, "seed", 0))
    # Drawn out of sight first, so that an interruption leaves no half-filled class.
    with tempfile.TemporaryDirectory(dir=root, prefix=".") as hidden:
        for name, shape in _CLASSES.items():
            Path(hidden, name).mkdir()
            for number in range(1, per_class + 1):
                notices.working(f"Drawing {name}", number, per_class)
                _on_paper(shape(rng), rng).save(Path(hidden, name, f"{name}_{number:02}.jpg"))
        for name in _CLASSES:
            Path(hidden, name).rename(root / name)
    return root


def _shaky(stroke: NDArray, rng: np.random.Generator) -> NDArray:
    """The stroke in small steps, wandering a little from its path."""
    travelled = np.append(0, np.abs(np.diff(stroke)).cumsum())
    steps = np.union1d(travelled, np.arange(0, travelled[-1], 0.08))
    waves = np.sin(steps[:, None] * rng.uniform(1, 6, 4) + rng.uniform(0, 2 * np.pi, 4))
    return np.interp(steps, travelled, stroke) + waves @ (rng.normal(0, 0.02, (4, 2)) @ (1, 1j))


def _on_paper(strokes: Strokes, rng: np.random.Generator) -> Image.Image:
    size = rng.uniform(0.22, 0.36) * _HEIGHT
    room = np.array([_WIDTH, _HEIGHT]) / 2 - 1.3 * size
    centre = (_WIDTH + _HEIGHT * 1j) / 2 + rng.uniform(-room, room) @ (1, 1j)
    turn = np.exp(1j * rng.normal(0, 0.18))
    stretch = rng.uniform(0.8, 1.15) * rng.choice([-1, 1])
    mask = Image.new("L", (_WIDTH * _FINE, _HEIGHT * _FINE))
    pen, nib = ImageDraw.Draw(mask), int(rng.integers(4, 10))
    for stroke in strokes:
        points = _shaky(stroke, rng)
        points = ((points.real * stretch + 1j * points.imag) * turn * size + centre) * _FINE
        pen.line([(point.real, point.imag) for point in points], fill=255, width=nib)
    ink = np.asarray(mask.reduce(_FINE))[..., None] / 255
    sheet = rng.uniform(232, 250, 3) * (1 - ink) + rng.choice(_PENS) * ink
    y, x = np.ogrid[-1 : 1 : _HEIGHT * 1j, -1 : 1 : _WIDTH * 1j]
    light = 0.86 + rng.uniform(-0.08, 0.08) * x + rng.uniform(-0.08, 0.08) * y
    photo = sheet * (light + rng.normal(0, 0.012, light.shape))[..., None]
    return Image.fromarray(np.clip(photo, 0, 255).astype(np.uint8))

"""What a model knows besides its weights: its classes' names, and how pictures reach it."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import ArrayLike

from ..data.pixels import Source
from ..data.preparation import PREPARATIONS, FromFolder, evident_preparation, picture_shape
from ..ops.arguments import Array, check_choice

if TYPE_CHECKING:
    from .model import Sequential


def prepare(model: Sequential, picture: ArrayLike | Source) -> Array:
    """One picture (a path, bytes or an array of any size), made like those it was trained on.

    The result has the model's `input_shape`. A model of drawings raises BlankImage for a blank.
    """
    input_shape = model.built_shapes()[0]
    shape = picture_shape(input_shape)
    if model.preparation is None or shape is None:
        raise ValueError(
            "This model has not been trained on grey or colour pictures with pixels from 0 to 1, "
            "so it cannot prepare one. Train it with model.fit(...), or give model.predict an "
            f"array of shape {input_shape}."
        )
    check_choice(model.preparation, "model.preparation", PREPARATIONS)
    return PREPARATIONS[model.preparation](picture, shape).reshape(input_shape)


def classify(model: Sequential, picture: ArrayLike | Source) -> list[tuple[str, float]]:
    """[(name, probability), ...] for one picture, best first. See `prepare` for the picture."""
    chances = model.predict(model.prepare(picture))[0].tolist()
    if len(chances) == 1:
        chances = [1 - chances[0], chances[0]]
    names = model.classes or map(str, range(len(chances)))
    return sorted(zip(names, chances, strict=True), key=lambda pair: -pair[1])


def checked_names(classes: Iterable[object], count: int | None) -> list[str]:
    if isinstance(classes, str | bytes) or not isinstance(classes, Iterable):
        raise TypeError(
            f'classes should be a list of names, such as ["moon", "sun"], not {classes!r:.60}.'
        )
    names = [str(name) for name in classes]
    if len(names) < 2:
        raise ValueError(
            f"A model chooses between two classes or more, but it was given {names}. "
            "In a folder of pictures, each class needs a subfolder of its own."
        )
    if count not in (None, len(names)):
        raise ValueError(f"The model has {count} classes, so it cannot take {len(names)} names.")
    return names


def remember(model: Sequential, images: ArrayLike, labels: ArrayLike, examples: Array) -> None:
    """Note what `fit` was given. What `load_folder` recorded counts for more than appearances."""
    evident = evident_preparation(examples)
    recorded = images.preparation if isinstance(images, FromFolder) else None
    model.preparation = evident and (recorded or model.preparation or evident)
    if isinstance(labels, FromFolder) and labels.classes:
        count = max(2, model.shapes()[-1][0])
        model.classes = [*labels.classes, *np.arange(len(labels.classes), count)][:count]

"""Networks that are ready to train, or ready to use."""

from collections.abc import Iterable, Sequence
from os import PathLike
from pathlib import Path

from ..ops.arguments import whole_number
from . import storage
from ._reading import checked_names
from .layers import Conv2D, Dense, Flatten, MaxPool, ReLU
from .model import Sequential

PRETRAINED_FILE = Path(__file__).with_name("pretrained.npz")


def small_cnn(seed: int | None = 0, *, classes: int | Sequence[str] = 10) -> Sequential:
    """The course's own network, untrained. It takes the size of the first images that it sees.

    `classes` is how many there are, or a list of their names.
    """
    if isinstance(seed, list):
        raise TypeError("Say what the list is for: nn.small_cnn(classes=classes).")
    if classes is None:
        raise TypeError(
            "classes is None. The cell that loads the pictures must run without an error first."
        )
    names = checked_names(classes, None) if isinstance(classes, Iterable) else None
    last = Dense(whole_number(classes if names is None else len(names), "classes"))
    first_stage = [Conv2D(16, 3), ReLU(), MaxPool(2)]
    second_stage = [Conv2D(32, 3), ReLU(), MaxPool(2)]
    return Sequential([*first_stage, *second_stage, Flatten(), last], seed=seed, classes=names)


def pretrained() -> Sequential:
    """A fresh copy of the shipped digit reader, trained on augmented MNIST."""
    return load(PRETRAINED_FILE)


def load(path: str | PathLike[str], *, seed: int | None = 0) -> Sequential:
    """The model that `model.save(path)` wrote. `seed` is for any further training."""
    saved = storage.read(path)
    try:
        model = Sequential(
            saved.layers, seed=seed, input_shape=saved.input_shape, classes=saved.classes
        )
    except (ValueError, TypeError) as problem:
        raise ValueError(f"{Path(path).name} holds a model that cannot run. {problem}") from None
    model.preparation = saved.preparation
    return model

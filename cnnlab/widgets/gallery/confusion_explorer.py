"""A confusion matrix that shows the digits behind each of its cells."""

import numpy as np
from numpy.typing import NDArray

from cnnlab import data, nn
from cnnlab.widgets import kit
from cnnlab.widgets.kit import Grid, Mark, Scene, Sheet

MOST_SHOWN = 12


class _Headed(Grid):
    """A grid whose first row and column are headings, which take no shade from their numbers."""

    def _levels(self, maps: NDArray) -> NDArray:
        levels = super()._levels(maps)
        levels[:, 0] = levels[:, :, 0] = 255
        return levels

    def _numbers(self) -> list[str] | None:
        numbers = super()._numbers()
        return numbers and ["", *numbers[1:]]


def confusion_explorer(
    model: nn.Sequential | None = None, images: NDArray | None = None, labels: NDArray | None = None
) -> kit.Explorer:
    """Where `model` goes wrong on grey `images`: by default, on 2,000 test digits."""
    if not isinstance(model, nn.Sequential | None):
        raise TypeError(f"Give the model first, and then its images, not {type(model).__name__}.")
    if images is None and labels is None:
        digits = data.load_digits()
        images, labels = digits.test_images[:2000], digits.test_labels[:2000]
    if images is None or labels is None or np.ndim(images) != 3 or len(images) != len(labels):
        raise ValueError("Give grey images, shaped (N, height, width), and a label for each.")
    pictures, truth = np.asarray(images), np.asarray(labels)
    chances = (model or nn.pretrained()).predict(pictures)
    predicted, sureness, classes = chances.argmax(axis=1), chances.max(axis=1), chances.shape[1]
    if truth.max() >= classes:
        raise ValueError(f"The model has {classes} outputs, but one label is {truth.max()}.")
    table = np.zeros((classes, classes), int)
    np.add.at(table, (truth, predicted), 1)
    errors = table - np.diag(table.diagonal())
    worst = tuple(n + 1 for n in divmod(int(errors.argmax()), classes))
    headed = np.pad(table, (1, 0))
    headed[0, 1:] = headed[1:, 0] = np.arange(classes)
    headings = np.pad(np.zeros(table.shape, bool), (1, 0), constant_values=True)

    def draw(pointer: kit.Pointer) -> Scene:
        cell = pointer.at("confusion matrix", headed.shape, default=worst)
        row, column = (max(0, n - 1) for n in cell)
        members = np.flatnonzero((truth == row) & (predicted == column))
        surest_first = members[np.argsort(-sureness[members])]
        shown = (surest_first[::-1] if row == column else surest_first)[:MOST_SHOWN]
        examples = np.zeros((MOST_SHOWN, *pictures.shape[1:]))
        examples[: len(shown)] = pictures[shown]
        titles = [f"{sureness[n]:.0%}" for n in shown] + [""] * (MOST_SHOWN - len(shown))
        matrix = _Headed(
            "confusion matrix",
            headed,
            shape="row: label, column: prediction",
            limit=max(1, 2 * errors.max()),
            legend=False,
            dim=headings,
            marks=[Mark(row + 1, column + 1)],
            pointable=True,
            selected=(row + 1, column + 1),
        )
        name = f"label {row}, read as {column}"
        sheet = Sheet(name, np.moveaxis(examples, 0, 2), across=4, titles=titles, shape="")
        return Scene(
            [[matrix, sheet]],
            f"Row {row}, column {column}: {len(members):,} of the {table[row].sum():,} pictures "
            f"labelled {row}. The {'least' if row == column else 'most'} confident come first.\n"
            f"The diagonal holds {table.trace():,} of {len(truth):,}, "
            f"so the accuracy is {table.trace() / len(truth):.1%}.",
        )

    return kit.Explorer("Which digits are confused", draw, height=400)

"""Slide, multiply, add: one output cell at a time."""

import numpy as np
from numpy.typing import ArrayLike

from cnnlab import ops
from cnnlab.widgets import kit
from cnnlab.widgets.kit import Grid, Mark, Scene, Symbol, Text, number
from cnnlab.widgets.windows import editable_copy, small_image, under

KERNEL = [[1, 0, 2], [0, 1, 0], [-1, 0, 1]]


def conv_stepper(image: ArrayLike | None = None, kernel: ArrayLike | None = None) -> kit.Explorer:
    """Step or play through a convolution. Click a number in the image or kernel to change it."""
    pixels = editable_copy(small_image(5) if image is None else image, "image")
    weights = editable_copy(KERNEL if kernel is None else kernel, "kernel", 5)
    rows, columns = ops.conv2d(pixels, weights).shape
    steps = kit.stepper("step", 1, rows * columns, 1, seconds=0.9)

    def draw(step: int, show_all: bool) -> Scene:
        output = ops.conv2d(pixels, weights)
        row, column = divmod(step - 1, columns)
        window = Mark(row, column, *weights.shape)
        patch, answer = under(pixels, window), output[row, column]
        terms, total, sign = patch * weights, number(answer), kit.equals(answer, answer)
        later = np.arange(output.size).reshape(output.shape) >= step
        feature_map = Grid(
            "output",
            output,
            signed=True,
            marks=[Mark(row, column)],
            hidden=None if show_all else later,
            selected=(row, column),
            on_point=lambda cell: steps.jump_to(cell.row * columns + cell.column + 1),
        )
        return Scene(
            [
                [
                    Grid("image", pixels, marks=[window], editable=True),
                    Symbol("∗"),
                    Grid("kernel", weights, signed=True, editable=True),
                    Symbol("="),
                    feature_map,
                ],
                [
                    Text(kit.products(patch, weights), mono=True, width=290),
                    Symbol(kit.equals(kit.as_written(patch) * kit.as_written(weights), terms)),
                    Text(kit.terms(terms), mono=True, width=190),
                    Symbol(kit.equals(kit.as_written(terms).sum(), answer)),
                    Text(total, size=24, width=70),
                ],
            ],
            f"The patch's corner is at row {row}, column {column}. Its {weights.size} products "
            f"add up to {'about ' * (sign != '=')}{total}, "
            f"so output[{row}, {column}] {sign} {total}.\n"
            "Point at an output cell to jump to it. Click an image or kernel number to change it.",
        )

    controls = {"step": steps, "show_all": kit.toggle("show the whole output")}
    return kit.Explorer("A convolution, one step at a time", draw, controls, height=350)

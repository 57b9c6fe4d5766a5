"""What a border does to the output's size, and to how often each pixel is read."""

import numpy as np

from cnnlab import ops
from cnnlab.ops.padding import FILLS
from cnnlab.widgets import kit
from cnnlab.widgets.kit import Grid, Mark, Scene, Symbol
from cnnlab.widgets.windows import added_up, border, small_image, times_read, under

SIDE = 5


def _known_as(padding: int, size: int) -> str:
    if padding == 0:
        return " (“valid”)"
    if 2 * padding == size - 1:
        return " (“same”)"
    return " (“full”)" if padding == size - 1 else ""


def padding_lab() -> kit.Explorer:
    """Pad a small image. The kernel is all ones, so each output is the sum of its patch."""
    image = small_image(SIDE)

    def draw(padding: int, size: int, fill: str, pointer: kit.Pointer) -> Scene:
        padded = ops.pad(image, padding, fill=fill)
        output = ops.conv2d(padded, np.ones((size, size)))
        reads = under(times_read(len(padded), size), Mark(padding, padding, SIDE, SIDE))
        row, column = pointer.at("output", output.shape)
        window, n, middle = Mark(row, column, size, size), len(output), SIDE // 2
        padded_grid = Grid(
            "padded image",
            padded,
            limit=9,
            room=(9, 9),
            dashed=border(SIDE, padding),
            marks=[window],
        )
        return Scene(
            [
                [
                    Grid("times each pixel is read", reads, signed=True, limit=size**2, shape=""),
                    padded_grid,
                    Symbol("→"),
                    Grid("output", output, room=(7, 7), marks=[Mark(row, column)], pointable=True),
                ]
            ],
            f"Padding {padding}{_known_as(padding, size)}: the output's side is {SIDE} + "
            f"2×{padding} − {size} + 1 = {n}.\n"
            f"Reads of a corner pixel: {reads[0, 0]}. "
            f"Reads of the centre pixel: {reads[middle, middle]}.\n"
            f"The kernel is all ones, so output[{row}, {column}] = "
            f"{added_up(under(padded, window))}.",
        )

    controls = {
        "padding": kit.slider("padding", 0, 4, 0),
        "size": kit.slider("filter size", 2, 5, 3),
        "fill": kit.choice("fill", FILLS),
    }
    return kit.Explorer("Padding round a small image", draw, controls)

"""Filter size, stride and padding together, with the size formula worked out live."""

import numpy as np

from cnnlab import ops
from cnnlab.widgets import kit
from cnnlab.widgets.kit import Grid, Mark, Scene, Symbol, Text
from cnnlab.widgets.windows import added_up, border, small_image, times_read, under

SIDE = 7


def stride_lab() -> kit.Explorer:
    """Stride over a small image. The kernel is all ones, so each output is its patch's sum."""
    image = small_image(SIDE)

    def draw(size: int, stride: int, padding: int, pointer: kit.Pointer) -> Scene:
        output = ops.conv2d(image, np.ones((size, size)), stride=stride, padding=padding)
        padded, is_padding = ops.pad(image, padding), border(SIDE, padding)
        unread = times_read(len(padded), size, stride) == 0
        row, column = pointer.at("output", output.shape)
        window, n = Mark(row * stride, column * stride, size, size), len(output)
        windows, cells = [window], [Mark(row, column)]
        if column + 1 < n:
            left = window.column + stride
            windows.insert(0, Mark(window.row, left, size, size, colour="teal", dashed=True))
            cells.insert(0, Mark(row, column + 1, colour="teal", dashed=True))
        travel = len(padded) - size
        formula = (
            f"  (n + 2p − f) // s + 1\n= ({SIDE} + 2×{padding} − {size}) // {stride} + 1\n"
            f"= {travel} // {stride} + 1\n= {travel // stride} + 1\n= {n}"
        )
        missed = int((unread & ~is_padding).sum())
        left_over = f"{missed} of the {image.size} pixels (faded) are never read"
        source = Grid(
            "padded image" if padding else "image",
            padded,
            limit=9,
            room=(9, 9),
            dashed=is_padding,
            dim=unread,
            marks=windows,
        )
        return Scene(
            [
                [
                    source,
                    Symbol("→"),
                    Grid("output", output, room=(7, 7), marks=cells, pointable=True),
                    Text(formula, name="side of the output", mono=True, width=205),
                ]
            ],
            f"With stride {stride} and padding {padding}, {kit.a_square(size)} filter gives "
            f"{kit.a_square(n)} output.\n{left_over if missed else 'Every pixel is read'}.\n"
            f"The kernel is all ones, so output[{row}, {column}] = "
            f"{added_up(under(padded, window))}.",
        )

    controls = {
        "size": kit.slider("filter size", 1, 8, 3),
        "stride": kit.slider("stride", 1, 4, 2),
        "padding": kit.slider("padding", 0, 3, 0),
    }
    return kit.Explorer("Filter size, stride and padding", draw, controls)

"""Pooling, one window at a time."""

import numpy as np
from numpy.typing import ArrayLike

from cnnlab import ops
from cnnlab.widgets import kit
from cnnlab.widgets.kit import Grid, Mark, Scene, Symbol
from cnnlab.widgets.windows import editable_copy, pooling_sum, small_image, under


def pool_stepper(image: ArrayLike | None = None, mode: str = "max") -> kit.Explorer:
    """Step or play through pooling. Click a number in the input to change it."""
    values = editable_copy(small_image(6) if image is None else image, "image")
    steps = kit.stepper("step", 1, values.size, 1, seconds=0.9)
    steps.layout.flex = "1 1 235px"  # narrower than usual, so that five controls fit one row

    def draw(mode: str, size: int, stride: int, show_all: bool) -> Scene:
        output = ops.pool2d(values, size, stride=stride, mode=mode.lower())
        steps.slider.max, columns = output.size, output.shape[1]
        row, column = divmod(steps.value - 1, columns)
        window = Mark(row * stride, column * stride, size, size)
        patch = under(values, window)
        winner = [Mark(*divmod(int(patch.argmax()), size), colour="teal")] if mode == "max" else []
        later = np.arange(output.size).reshape(output.shape) >= steps.value
        brightest = max(1, values.max())
        pooled = Grid(
            "output",
            output,
            limit=max(brightest, output.max()),
            room=(0, 5),
            marks=[Mark(row, column)],
            hidden=None if show_all else later,
            selected=(row, column),
            on_point=lambda cell: steps.jump_to(cell.row * columns + cell.column + 1),
        )
        return Scene(
            [
                [
                    Grid("input", values, marks=[window], editable=True),
                    Symbol("→"),
                    Grid("window", patch, limit=brightest, room=(0, 3), marks=winner),
                    Symbol("→"),
                    pooled,
                ]
            ],
            f"output[{row}, {column}] = {pooling_sum(patch, mode)}\n"
            f"Pooling turns these {values.size} numbers into "
            f"{output.size}. Point at an output cell to jump to it. Click an input to change it.",
        )

    controls = {
        "step": steps,
        "mode": kit.choice("pooling", ["max", "average", "sum", "L2"], mode.replace("l2", "L2")),
        "size": kit.choice("window", [2, 3]),
        "stride": kit.choice("stride", [1, 2, 3], 2),
        "show_all": kit.toggle("show all"),
    }
    return kit.Explorer("Pooling, one step at a time", draw, controls, height=310)

"""The shift test: how much a feature map changes when the digit moves, before and after pooling."""

import numpy as np
from numpy.typing import NDArray

from cnnlab import data, ops
from cnnlab.widgets import kit
from cnnlab.widgets.kit import Chart, Grid, Line, Mark, Scene, Symbol
from cnnlab.widgets.windows import pooling_sum, under

SHIFTS = range(7)
ROWS = (("digit", "edges", "pooled"), ("shifted digit", "shifted edges", "shifted, pooled"))


def _change(before: NDArray, after: NDArray) -> float:
    """0 for equal maps and 100 for maps that do not overlap at all."""
    return float(100 * np.abs(before - after).sum() / (before + after).sum())


def pool_shift() -> kit.Explorer:
    """Move a 9 to the right, and compare its edge map with that of the unmoved 9."""
    # Starting left of centre keeps all the ink in the frame at every shift.
    digits = [np.roll(data.the_nine(), shift - 3, axis=1) for shift in SHIFTS]
    edges = [ops.relu(ops.conv2d(each, ops.filters.vertical, padding="same")) for each in digits]

    def draw(shift: int, size: int, mode: str, pointer: kit.Pointer) -> Scene:
        pooled = [ops.pool2d(each, size, mode=mode) for each in edges]
        raw, kept = ([_change(maps[0], each) for each in maps] for maps in (edges, pooled))
        # At first, a window on the 9's right side, whose peak survives a small shift.
        start = (10 // size, 17 // size)
        panel = pointer.panel or "pooled"
        row, column = pointer.at(panel, pooled[0].shape, start)
        window, cell = Mark(row * size, column * size, size, size), Mark(row, column)
        rows = [
            [
                Grid(names[0], digits[at], size=5, shape=shape),
                Symbol("→"),
                Grid(names[1], edges[at], size=5, shape=shape, limit=3, marks=[window]),
                Symbol("→"),
                Grid(
                    names[2],
                    pooled[at],
                    size=5,
                    shape=shape,
                    limit=3,
                    numbers=False,
                    marks=[cell],
                    selected=(row, column),
                    pointable=True,
                ),
            ]
            for names, at, shape in zip(ROWS, (0, shift), (None, ""), strict=True)
        ]
        chart = Chart(
            "change in the map",
            [
                Line(SHIFTS, raw, "edges", style="dashed", colour="grey"),
                Line(SHIFTS, kept, "pooled", colour="blue"),
                Line([shift, shift], [raw[shift], kept[shift]], style="dots", colour="pink"),
            ],
            x_label="shift in pixels",
            y_label="%",
            y_range=(0, 100),
            width=210,
        )
        at = shift if panel in ROWS[1] else 0
        return Scene(
            [[rows, chart]],
            f"A shift of {shift} changes the edge map by {raw[shift]:.0f}%, and the pooled map by "
            f"{kept[shift]:.0f}%.\n0% is identical, and 100% is no overlap at all.\n"
            f"Cell [{row}, {column}] of “{panel}” = {pooling_sum(under(edges[at], window), mode)}",
        )

    controls = {
        "shift": kit.slider("shift right", 0, SHIFTS[-1], 1),
        "size": kit.notches("window", [2, 4, 7, 14], 4),
        "mode": kit.choice("pooling", ["max", "average"]),
    }
    return kit.Explorer("A shifted digit, before and after pooling", draw, controls)

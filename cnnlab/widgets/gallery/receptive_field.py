"""Which pixels of the image can reach one cell, several layers on."""

import numpy as np
from numpy.typing import NDArray

from cnnlab import data, ops
from cnnlab.widgets import kit
from cnnlab.widgets.kit import Grid, Mark, Scene

CELL = 0.3  # every layer's cells are drawn at this one size


def _stack(layers: int, size: int, stride: int, dilation: int) -> list[NDArray]:
    maps, blur = [data.the_nine()], np.full((size, size), 1 / size**2)
    for layer in range(1, layers + 1):
        try:
            maps.append(ops.conv2d(maps[-1], blur, stride=stride, dilation=dilation))
        except ValueError:
            raise ValueError(
                f"There is no room for layer {layer}. Its kernel covers "
                f"{(size - 1) * dilation + 1} cells across, but the map before it has only "
                f"{len(maps[-1])}. Try fewer layers, or a smaller filter, stride or dilation."
            ) from None
    return maps


def receptive_field() -> kit.Explorer:
    """Stack blurring layers, and point at a cell to see everything that feeds it."""

    def draw(layers: int, size: int, stride: int, dilation: int, pointer: kit.Pointer) -> Scene:
        maps = _stack(layers, size, stride, dilation)
        names = ["image", *(f"layer {n}" for n in range(1, layers + 1))]
        depth = names.index(pointer.panel) if pointer.panel in names else layers
        middle = len(maps[depth]) // 2
        row, column = pointer.at(names[depth], maps[depth].shape, (middle, middle))
        rows, columns = np.array([row]), np.array([column])
        panels = []
        for n in reversed(range(layers + 1)):
            unused, marks = np.ones(maps[n].shape, bool), []
            if n <= depth:
                unused[np.ix_(rows, columns)] = False
                side, onward = rows[-1] - rows[0] + 1, names[n + 1] if n < depth else None
                marks = [Mark(rows[0], columns[0], side, side, to=onward)]
                reach = np.arange(size) * dilation
                rows, columns = (np.unique(at[:, None] * stride + reach) for at in (rows, columns))
            panels.append(
                Grid(
                    names[n],
                    maps[n],
                    size=CELL * len(maps[n]),
                    numbers=False,
                    dim=unused,
                    marks=marks,
                    selected=(row, column) if n == depth else None,
                    pointable=n > 0,
                )
            )
        growth = [(size - 1) * dilation * stride**n for n in range(layers)]
        field, used = 1 + sum(growth[:depth]), int((~unused).sum())
        last = f" A cell of layer {layers} sees {kit.a_square(1 + sum(growth))} patch."
        return Scene(
            [panels[::-1]],
            f"Cell [{row}, {column}] of layer {depth} sees {kit.a_square(field)} patch of the "
            f"image.{last * (depth < layers)}\n"
            f"It reads {used} pixels, and the rest cannot change it.\n"
            f"Each layer widens the patch: 1 + {' + '.join(map(str, growth[:depth]))} = {field}. "
            "Point at any layer's cells.",
        )

    controls = {
        "layers": kit.slider("layers", 1, 4, 2),
        "size": kit.slider("filter size", 2, 5, 3),
        "stride": kit.choice("stride", [1, 2, 3]),
        "dilation": kit.choice("dilation", [1, 2, 3]),
    }
    return kit.Explorer("The receptive field of one cell", draw, controls, height=300)

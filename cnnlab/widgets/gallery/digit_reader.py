"""Draw or upload a picture and watch it pass through every layer of a network."""

import math
from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import numpy as np
from numpy.typing import NDArray

from cnnlab import nn
from cnnlab.data.preparation import PREPARATIONS, picture_shape
from cnnlab.nn.model import DIGIT_SHAPE
from cnnlab.widgets import kit
from cnnlab.widgets.kit import Bars, Cell, Grid, Mark, Scene, Sheet, Text
from cnnlab.widgets.scene import Layout, Panel
from cnnlab.widgets.working import folded, work_out

SHORT_NAMES = {"Conv2D": "conv", "MaxPool": "pool", "AveragePool": "pool", "ReLU": "ReLU"}
PAD, DETAIL, SHEET, LATER_SHEET = 11, 6.5, 11, 5  # sizes, in the scene's unit
SHEETS_IN_A_ROW, STRIPS_IN_A_STACK, STRIP_WIDENESS, MOST_BARS = 7, 4, 12, 10


def digit_reader(
    model: nn.Sequential | None = None, labels: Sequence[str] | None = None
) -> kit.Explorer:
    """Draw or upload a picture for `model` to read. `labels` stands in for `model.classes`."""
    network = nn.pretrained() if model is None else model
    if not isinstance(network, nn.Sequential):
        raise TypeError(
            f"digit_reader needs a model, such as nn.small_cnn(), but got {type(model).__name__}."
        )
    shapes, names = network.shapes(), _layer_names(network)
    labels = network.classes if labels is None else labels
    classes = [str(label) for label in (range(max(2, shapes[-1][0])) if labels is None else labels)]
    if len(classes) != max(2, shapes[-1][0]):
        raise ValueError(f"The model has {shapes[-1][0]} outputs, but {len(classes)} labels came.")
    pad = _pad_for(network, classes)
    if network.input_shape is None:
        network.build(shapes[0])
    depth, at = 1, tuple(side // 2 for side in shapes[1][:-1]) + (0,)

    def choose(layer: int, cell: Cell) -> None:
        nonlocal depth, at
        depth, at = layer, _index(cell, shapes[layer])

    def draw() -> Scene:
        picture = pad.prepared()
        if picture is None:
            values, chances = [np.zeros(shape) for shape in shapes], None
        else:
            batch = picture.reshape(1, *shapes[0])
            values = [each[0] for each in (batch, *network.activations(batch))]
            chances = network.predict(batch)[0]
            chances = chances if len(chances) > 1 else np.array([1 - chances[0], chances[0]])
        working = work_out(network.layers[depth - 1], values[depth - 1], at)
        marks = {depth: [_mark(at, shapes[depth], "pink")]}
        if isinstance(working.source, tuple):
            marks[depth - 1] = [_mark(working.source, shapes[depth - 1], "teal")]
        elif working.source:
            marks[depth - 1] = [working.source]
        top = [
            pad.panel(size=PAD),
            _received(values[0], marks.get(0, [])),
            _detail("patch", working.patch, signed=depth > 1),
            _detail("weights", working.weights, signed=True),
            _close_up(values[depth], at, partial(choose, depth)),
            _bars(chances, classes),
        ]
        layers = _layers(names, values, marks, choose)
        if chances is None:
            return Scene([top, layers], f"No prediction. {pad.why_blank}")
        best, second = np.argsort(-chances)[:2]
        return Scene(
            [top, layers],
            f"The network reads {classes[best]} ({_percent(chances[best])}), then "
            f"{classes[second]} ({_percent(chances[second])}). Point at a cell for its sum.\n"
            f"{names[depth]} {list(at)}: {working.words}",
        )

    return kit.Explorer(f"A network reading a {pad.noun}", draw, pad.controls, height=400)


def _pad_for(model: nn.Sequential, classes: list[str]) -> kit.PicturePad:
    """A pad whose pictures are prepared as the model's training pictures were."""
    shape = picture_shape(model.shapes()[0])
    if shape is None:
        raise ValueError(f"This model takes {model.shapes()[0]} numbers, which is not a picture.")
    if model.preparation is None and model.history.losses:
        raise ValueError("digit_reader needs a model that was trained on pixels from 0 to 1.")
    # An untrained model has no way of its own yet.
    way = model.preparation or ("ink" if shape[2] == 1 else "photo")
    prepare = model.prepare if model.preparation else lambda given: PREPARATIONS[way](given, shape)
    if (way, shape, classes) == ("ink", DIGIT_SHAPE, list("0123456789")):
        return kit.DigitPad(prepare)
    return kit.PicturePad(prepare, paper=way == "photo")


def _layers(
    names: list[str],
    values: list[NDArray],
    marks: dict[int, list[Mark]],
    choose: Callable[[int, Cell], None],
) -> list[Layout]:
    """A sheet for each layer that gives maps, then a strip for each that gives a line."""
    sheets: list[Layout] = []
    strips: list[Layout] = []
    rows = math.ceil(sum(each.ndim == 3 for each in values[1:]) / SHEETS_IN_A_ROW)
    for n, (name, output) in list(enumerate(zip(names, values, strict=True)))[1:]:
        look: dict[str, Any] = {"marks": marks.get(n, []), "on_point": partial(choose, n)}
        look |= {"signed": True, "numbers": False}
        if output.ndim == 3:
            count = output.shape[2]
            across = math.ceil(math.sqrt(count if count <= 16 else count / 2))
            # The largest maps get the most room. In the others there is less to see.
            width = SHEET if output.shape[1] > 0.75 * values[1].shape[1] else LATER_SHEET
            size = min(SHEET / rows, width * max(1, math.ceil(count / across) / across))
            sheet = Sheet(name, output, size=size, across=across, shape="", **look)
            sheet.room = (SHEET / rows, 0)
            sheets.append([sheet, Text(" × ".join(map(str, output.shape)), size=11, width=80)])
        else:
            cells = folded(output, STRIP_WIDENESS)
            look |= {"shape": str(len(output)), "legend": False}
            strips.append(Grid(name, cells, size=DETAIL, **look))
    return [_chunks(sheets, SHEETS_IN_A_ROW), *_chunks(strips, STRIPS_IN_A_STACK)]


def _close_up(output: NDArray, at: tuple[int, ...], choose: Callable[[Cell], None]) -> Grid:
    """The chosen map, large enough to point at. In a line of numbers, just the chosen one."""
    look: dict[str, Any] = {"signed": True, "limit": np.abs(output).max(), "shape": ""}
    look |= {"room": (DETAIL, DETAIL), "legend": False}
    if output.ndim == 1:
        return Grid("close-up", output[at].reshape(1, 1), size=3, marks=[Mark(0, 0)], **look)
    return Grid(
        "close-up",
        output[..., at[2]],
        size=DETAIL,
        marks=[Mark(*at[:2])],
        selected=at[:2],
        on_point=lambda cell: choose(cell._replace(map=at[2])),
        **look,
    )


def _layer_names(model: nn.Sequential) -> list[str]:
    names, seen = ["input"], Counter[str]()
    for layer in model.layers:
        kind = SHORT_NAMES.get(type(layer).__name__, type(layer).__name__.lower())
        seen[kind] += 1
        names.append(f"{kind} {seen[kind]}")
    return names


def _strip_width(length: int) -> int:
    return folded(np.empty(length), STRIP_WIDENESS).shape[1]


def _index(cell: Cell, shape: tuple[int, ...]) -> tuple[int, ...]:
    """From a cell of a layer's panel to an index into its output."""
    if len(shape) == 3:
        return tuple(cell)
    return (min(cell.row * _strip_width(shape[0]) + cell.column, shape[0] - 1),)


def _mark(at: tuple[int, ...], shape: tuple[int, ...], colour: kit.Colour) -> Mark:
    if len(shape) == 3:
        return Mark(at[0], at[1], map=at[2], colour=colour)
    return Mark(*divmod(at[0], _strip_width(shape[0])), colour=colour)


def _received(image: NDArray, marks: list[Mark]) -> Grid:
    if image.ndim == 1:
        return Grid("input", folded(image, 1), size=DETAIL, limit=1, shape=str(len(image)))
    on_one_map = [Mark(m.row, m.column, m.height, m.width, colour=m.colour) for m in marks]
    picture = image if image.shape[2] == 3 else image[..., 0]
    return Grid("input", picture, size=DETAIL, limit=1, marks=on_one_map)


def _detail(name: str, values: NDArray | None, signed: bool) -> Panel:
    if values is None:
        return Text(f"no {name}", width=80)
    if values.ndim == 3 and values.shape[2] > 1:
        return Sheet(
            name, values, signed=signed, size=DETAIL - 1.5, room=(DETAIL, DETAIL), shape=""
        )
    cells = folded(values, 1) if values.ndim == 1 else values.reshape(values.shape[:2])
    size = min(DETAIL, 3 * max(cells.shape))
    return Grid(
        name, cells, signed=signed, size=size, room=(DETAIL, DETAIL), shape="", legend=False
    )


def _bars(chances: NDArray | None, classes: list[str]) -> Bars:
    known = np.zeros(len(classes)) if chances is None else chances
    shown = np.sort(np.argsort(-known, kind="stable")[:MOST_BARS])
    return Bars(
        "probabilities",
        known[shown],
        [classes[n] for n in shown],
        range=(0, 1),
        highlight=None if chances is None else int(known[shown].argmax()),
        format=lambda chance: "" if chances is None else f"{chance:.0%}",
        horizontal=True,
        width=130,
        height=145,
        stretch=False,
    )


def _percent(chance: float) -> str:
    return "over 99.9%" if chance > 0.999 else "under 0.1%" if chance < 0.001 else f"{chance:.1%}"


def _chunks(panels: Sequence[Layout], size: int) -> list[Layout]:
    return [panels[start : start + size] for start in range(0, len(panels), size)]

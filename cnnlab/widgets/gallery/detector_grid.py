"""Paint on a grid of +1 and -1, and watch three detectors answer."""

from functools import partial

import numpy as np
from numpy.typing import NDArray

from cnnlab import ops
from cnnlab.widgets import kit
from cnnlab.widgets.kit import Grid, Mark, Scene, Symbol, number

ROWS, COLUMNS = 9, 7
DETECTORS = {"loop": "### #.# ###", "line": ".#. .#. .#.", "diagonal": "..# .#. #.."}
DIGITS = {"9": "### #.# ### ..# ..# .#. #..", "8": "### #.# ### #.# ###"}


def _signs(art: str) -> NDArray:
    return np.array([[1 if cell == "#" else -1 for cell in row] for row in art.split()])


def detector_grid() -> kit.Explorer:
    """Click or drag to paint. Each map holds match scores, and perfect matches are outlined."""
    page = np.full((ROWS, COLUMNS), -1)
    kernels = {name: _signs(art) for name, art in DETECTORS.items()}

    def write(digit: str | None) -> None:
        page[:] = -1
        if digit:
            ink = _signs(DIGITS[digit])
            page[1 : 1 + len(ink), 1:4] = ink

    def move_right() -> None:
        page[:] = np.roll(page, 1, axis=1)
        page[:, 0] = -1

    def draw(pointer: kit.Pointer) -> Scene:
        columns, findings, windows, working = [], [], [], ""
        for name, kernel in kernels.items():
            scores = ops.conv2d(page, kernel) / kernel.size
            perfect = np.argwhere(np.isclose(scores, 1)).tolist()
            marks = [Mark(row, column) for row, column in perfect]
            if pointer.panel == f"{name} map":
                row, column = pointer.at(pointer.panel, scores.shape)
                marks.append(Mark(row, column, colour="teal", dashed=True))
                windows.append(Mark(row, column, 3, 3, colour="teal", dashed=True))
                agree = int((page[row : row + 3, column : column + 3] == kernel).sum())
                score = scores[row, column]
                working = (
                    f"{name} map [{row}, {column}]: the cells agree in {agree} of 9 places, so the "
                    f"score is ({agree} − {9 - agree}) ÷ 9 {kit.equals(score, score)} "
                    f"{number(score)}."
                )
            feature_map = Grid(
                f"{name} map", scores, signed=True, limit=1, marks=marks, pointable=True
            )
            columns.append([Grid(name, kernel, low=-1, size=2, numbers=False), feature_map])
            findings.append(_finding(name, perfect))
        drawing = Grid("page", page, low=-1, paint=(-1, 1), marks=windows)
        return Scene(
            [[drawing, Symbol("→"), *columns]],
            f"Perfect matches: {'; '.join(findings)}.\n"
            + (working or "Click or drag on the page to paint. Point at a map to see its patch."),
        )

    write("9")
    controls = {digit: kit.button(f"Draw {digit}", partial(write, digit)) for digit in DIGITS}
    controls["right"] = kit.button("Move right", move_right)
    controls["clear"] = kit.button("Clear", partial(write, None))
    return kit.Explorer("Three detectors", draw, controls, height=400)


def _finding(name: str, places: list[list[int]]) -> str:
    if not places:
        return f"no {name}"
    where = " at " + " and ".join(map(str, places)) if len(places) <= 2 else ""
    return f"{len(places)} {name}{'s' * (len(places) > 1)}{where}"

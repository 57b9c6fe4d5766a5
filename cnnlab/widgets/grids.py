"""Panels of cells: one grid or photo, or a sheet of many maps."""

import math
from collections.abc import Callable, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from cnnlab.plots import palette

from .scene import Attach, Cell, Colour, Panel, Spec

if TYPE_CHECKING:
    from .pad import Pad

LONGEST_NUMBERED_SIDE = 28
MOST_NUMBERS = 450
LARGEST_DEFAULT_SIZE = 14
DEFAULT_SHEET_SIZE = 10
LARGEST_TYPED_NUMBER = 9999
VALUES_IN_A_BLOCK = 30_000


@dataclass(frozen=True)
class Mark:
    """An outline round a block of cells.

    On a Sheet it is drawn on one `map`, or on all. `to` names another panel, and draws lines
    from this mark to that panel's first mark.
    """

    row: int
    column: int
    height: int = 1
    width: int = 1
    _: KW_ONLY
    colour: Colour = "pink"
    dashed: bool = False
    label: str = ""
    map: int | None = None
    to: str | None = None

    def spec(self) -> Spec:
        block = {name: int(getattr(self, name)) for name in ("row", "column", "height", "width")}
        look = {name: getattr(self, name) for name in ("colour", "dashed", "label", "to")}
        return block | look | {"index": None if self.map is None else int(self.map)}


@dataclass
class _Cells(Panel):
    name: str
    values: NDArray
    _: KW_ONLY
    signed: bool = False  # blue and orange about zero, in place of grey
    limit: float | None = None  # the value that gets the strongest colour
    low: float | None = None  # the value that is black
    size: float | None = None  # the longer side, measured in the cells of the scene's small grids
    room: tuple[float, float] = (0, 0)  # (rows, columns) kept free, so that neighbours stay put
    shape: str | None = None  # in place of the true shape beside the name
    numbers: bool = True
    marks: Sequence[Mark] = ()
    dashed: NDArray | None = None  # these three are (H, W) masks
    dim: NDArray | None = None
    hidden: NDArray | None = None
    pointable: bool = False
    on_point: Callable[[Cell], object] | None = None
    selected: tuple[int, ...] | None = None  # where the arrow keys start from

    def __post_init__(self) -> None:
        self.values = np.asarray(self.values)

    def maps(self) -> NDArray:
        """(N, H, W), or (N, H, W, 3) in colour."""
        raise NotImplementedError

    def _range(self, values: NDArray) -> tuple[float, float]:
        low, high = self.low, self.limit
        if high is None or (low is None and not self.signed):
            least, most = float(values.min()), float(values.max())
            if not math.isfinite(least + most):
                return self._range(np.nan_to_num(values, posinf=0, neginf=0))
            if self.signed:
                high = max(-least, most)
            elif high is None:
                high = 255 if values.dtype == np.uint8 else max(1, most)
            low = min(0, least) if low is None else low
        return (-(high or 1), high or 1) if self.signed else (low or 0, high)

    def _levels(self, maps: NDArray) -> NDArray:
        # In blocks: fresh memory for a whole photo's floats costs more than the arithmetic does.
        ends, values = self._range(maps), maps.ravel()
        blocks = np.split(values, range(VALUES_IN_A_BLOCK, values.size, VALUES_IN_A_BLOCK))
        levels = [palette.levels(block, *ends) for block in blocks]
        return np.concatenate(levels).reshape(maps.shape)

    def _numbers(self) -> list[str] | None:
        maps = self.maps()
        small = maps.size <= MOST_NUMBERS and max(maps.shape[1:]) <= LONGEST_NUMBERED_SIDE
        if not (self.numbers and small):
            return None
        return [palette.number(value) for value in maps.ravel().tolist()]

    def _heading(self) -> str:
        return " × ".join(map(str, self.values.shape)) if self.shape is None else self.shape

    def spec(self, attach: Attach) -> Spec:
        maps, numbers = self.maps(), self._numbers()
        table = palette.SIGNED if self.signed else palette.GREYS
        masks = {"dashed": self.dashed, "dim": self.dim, "hidden": self.hidden}
        selected = self.selected and Cell(*map(int, self.selected))
        return {
            "kind": "tiles",
            "shape": self._heading(),
            **dict(zip(("count", "rows", "columns"), maps.shape, strict=False)),
            "across": 1,
            "room": [float(length) for length in self.room],
            "pixels": attach(self._levels(maps)),
            "table": attach(table) if maps.ndim == 3 else None,
            "numbers": numbers,
            "marks": [mark.spec() for mark in self.marks],
            **{name: [] if m is None else np.flatnonzero(m).tolist() for name, m in masks.items()},
            "selected": selected and dict(zip(("row", "column", "index"), selected, strict=True)),
        }

    def describe(self) -> str:
        heading, numbers = f"{self.name}, {self._heading()}", self._numbers()
        if numbers is None:
            low, high = palette.number(self.values.min()), palette.number(self.values.max())
            return f"{heading}: values from {low} to {high}"
        texts = np.array(numbers).reshape(self.maps().shape)
        if texts.ndim == 4:
            texts = np.array(["/".join(rgb) for rgb in texts.reshape(-1, 3)]).reshape(
                texts.shape[:3]
            )
        if self.hidden is not None:
            texts[:, np.asarray(self.hidden, bool)] = "?"
        maps = ("\n".join(" ".join(row) for row in each) for each in texts)
        return f"{heading}\n" + "\n\n".join(maps)


@dataclass(kw_only=True)
class Grid(_Cells):
    """Numbers or a photo: (H, W), or (H, W, 3) in colour.

    Typing and painting write into `values` itself, and then call `on_edit`.
    """

    legend: bool = True  # a colour scale, if signed and too large for numbers
    editable: bool = False
    paint: tuple[float, float] | None = None  # a cell's values when off and when on
    on_edit: Callable[[], object] | None = None
    pad: "Pad | None" = None  # receives the strokes drawn here

    def maps(self) -> NDArray:
        return self.values[np.newaxis]

    def spec(self, attach: Attach) -> Spec:
        spec, longer = super().spec(attach), max(self.values.shape[:2])
        size = self.size or min(longer, LARGEST_DEFAULT_SIZE)
        spec["tile"] = [float(length * size / longer) for length in self.values.shape[:2]]
        if self.legend and self.signed and longer > LARGEST_DEFAULT_SIZE and size >= 5:
            spec["legend"] = [palette.number(end) for end in self._range(self.values)]
        if self.pad:
            spec |= {"action": "draw", "pen_width": self.pad.pen_width, "paper": self.pad.paper}
        elif self.editable or self.paint:
            spec["action"] = "edit" if self.editable else "paint"
        return spec

    def type_in(self, cell: Cell, text: str) -> None:
        """Take a number as people type them: 2, -0.5, 0,5 or 1/9."""
        top, slash, bottom = text.replace(",", ".").replace("−", "-").partition("/")
        try:
            value = float(top) / float(bottom if slash else 1)
        except (ValueError, ZeroDivisionError):
            value = math.nan
        low, high = -LARGEST_TYPED_NUMBER, LARGEST_TYPED_NUMBER
        if whole := self.values.dtype.kind in "iu":
            limits = np.iinfo(self.values.dtype)
            low, high = max(low, limits.min), min(high, limits.max)
        if not low <= value <= high or (whole and value % 1):
            wanted = "a whole number" if whole else "a number, such as 2, -0.5 or 1/9,"
            raise ValueError(
                f"“{text}” cannot go in that cell. Type {wanted} from {low} to {high}."
            )
        self.write(cell, value)

    def write(self, cell: Cell, value: float) -> None:
        self.values[cell.row, cell.column] = value
        if self.on_edit:
            self.on_edit()


@dataclass(kw_only=True)
class Sheet(_Cells):
    """Many maps, last axis last: (H, W, N), or (H, W, 3, N) in colour. They share one scale."""

    across: int | None = None  # maps in each row
    titles: Sequence[str] | None = None  # a few letters under each map
    own_scales: bool = False
    stacked: float = 0  # draws a volume instead: a pack of cards this deep, measured like `size`

    def maps(self) -> NDArray:
        return np.moveaxis(self.values, -1, 0)

    def _levels(self, maps: NDArray) -> NDArray:
        levels = super()._levels
        return np.stack([levels(each) for each in maps]) if self.own_scales else levels(maps)

    def spec(self, attach: Attach) -> Spec:
        count, rows, columns = self.maps().shape[:3]
        across = min(count, int(self.across or math.ceil(math.sqrt(count))))
        longer = max(rows * math.ceil(count / across), columns * across)
        if self.stacked:
            longer = max(rows, columns)
        scale = float(self.size or min(longer, DEFAULT_SHEET_SIZE)) / longer
        return super().spec(attach) | {
            "across": across,
            "tile": [rows * scale, columns * scale],
            "titles": None if self.titles is None else [str(title) for title in self.titles],
            "stacked": float(self.stacked) if count > 1 else 0,
        }

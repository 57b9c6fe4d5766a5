"""Somewhere to draw, and the three ways to give a widget a picture: draw, pick or upload."""

import itertools
from collections.abc import Callable, Sequence
from typing import Any

import ipywidgets as ipw
import numpy as np
from numpy.typing import NDArray
from PIL import Image

from cnnlab import data

from .controls import button
from .grids import Grid
from .upload import Upload


class Pad:
    """`image` holds the ink, which is white on black, or black on white if `paper`.

    `pen_width` is a fraction of the side.
    """

    def __init__(self, side: int = 140, pen_width: float = 0.075, paper: bool = False) -> None:
        self.side, self.pen_width, self.paper = side, pen_width, paper
        self.clear()

    def clear(self) -> None:
        self.image: NDArray = np.zeros((self.side, self.side), np.float32)

    def stroke(self, points: Sequence[Sequence[float]]) -> None:
        """Ink the line through these (down, across) points, each from 0 to 1."""
        path = np.asarray(points, float) * self.side - 0.5
        radius = self.pen_width * self.side / 2
        for start, end in itertools.pairwise([path[0], *path] if len(path) == 1 else path):
            first = np.floor(np.minimum(start, end) - radius).clip(0, self.side).astype(int)
            last = np.ceil(np.maximum(start, end) + radius + 1).clip(0, self.side).astype(int)
            near = np.s_[first[0] : last[0], first[1] : last[1]]
            offsets, line = np.moveaxis(np.mgrid[near], 0, -1) - start, end - start
            along = (offsets @ line / max(line @ line, 1e-9)).clip(0, 1)
            distance = np.linalg.norm(offsets - along[..., np.newaxis] * line, axis=-1)
            self.image[near] = np.maximum(self.image[near], (radius + 0.5 - distance).clip(0, 1))

    def on_show(self) -> NDArray:
        return 1 - self.image if self.paper else self.image

    def panel(self, name: str = "draw here", **look: Any) -> Grid:
        return Grid(name, self.on_show(), pad=self, shape="", low=0, limit=1, **look)


class PicturePad(Pad):
    """Give an Explorer the `controls`; in `draw`, show `panel()` and read `prepared()`.

    `prepare` makes a network's input from the drawing, or from the bytes of an uploaded file.
    Drawing on an upload starts afresh.
    """

    noun = "picture"

    def __init__(self, prepare: Callable[[Any], NDArray], paper: bool = False) -> None:
        super().__init__(paper=paper)
        self._prepare = prepare
        upload = Upload(f"Upload a {self.noun}…", gray=not paper)
        upload.observe(lambda change: self.show(change.new, upload.content), "value")
        self.controls: dict[str, ipw.Widget] = {
            "clear": button("Clear", self.clear),
            "upload": upload,
        }

    def clear(self) -> None:
        super().clear()
        self._given: NDArray | bytes | None = None
        self._thumbnail: NDArray | None = None
        self._prepared: NDArray | None = None
        self.why_blank = f"Draw in the square, or upload a {self.noun}."

    def stroke(self, points: Sequence[Sequence[float]]) -> None:
        if self._given is not None:
            self.clear()
        self._prepared, self.why_blank = None, ""
        super().stroke(points)

    def show(self, picture: NDArray, file: bytes = b"") -> None:
        """Put a picture of any size on the pad. If its `file` is given, that is what is read."""
        self.clear()
        self._given, self.why_blank = file or picture, ""
        shape = picture.shape[:2]
        height, width = (max(1, round(n * self.side / max(shape))) for n in shape)
        fitted = Image.fromarray((255 * picture).round().astype(np.uint8)).resize((width, height))
        square = Image.new(fitted.mode, (self.side, self.side), "white" if self.paper else "black")
        square.paste(fitted, ((self.side - width) // 2, (self.side - height) // 2))
        self._thumbnail = np.asarray(square, np.float32) / 255

    def on_show(self) -> NDArray:
        return super().on_show() if self._thumbnail is None else self._thumbnail

    def prepared(self) -> NDArray | None:
        """What a network should receive, or None (see `why_blank`)."""
        if self._prepared is None and not self.why_blank:
            try:
                self._prepared = self._prepare(
                    self.on_show() if self._given is None else self._given
                )
            except data.BlankImage:
                self.why_blank = "No drawing was found. Use a bold line on a plain background."
        return self._prepared


class DigitPad(PicturePad):
    """It starts with the course's 9, and can pick other digits. Those are used as they are."""

    noun = "digit"

    def __init__(self, prepare: Callable[[Any], NDArray] = data.prepare_digit) -> None:
        super().__init__(prepare)
        self._picks = np.random.default_rng(0)
        clear, upload = self.controls.values()
        self.controls = {
            "clear": clear,
            "pick": button("Pick a digit", self.pick),
            "upload": upload,
        }
        self._show_sample(data.the_nine())

    def pick(self) -> None:
        self._show_sample(self._picks.choice(data.load_digits().test_images))

    def _show_sample(self, digit: NDArray) -> None:
        digit = (digit / 255 if digit.dtype == np.uint8 else digit).astype(np.float32)
        self.show(digit)
        self._prepared = digit

    digit = PicturePad.prepared

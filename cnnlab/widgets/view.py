"""The canvas view that every widget shares, and the frames that are sent to it."""

import hashlib
import itertools
from typing import Any

import anywidget
import numpy as np
import traitlets
from numpy.typing import NDArray

from cnnlab.plots import palette

from .scene import Layout, Panel, Scene, Spec
from .scripts import STATIC, bundled

_ACCENTS = {
    "pink": palette.HIGHLIGHT,
    "teal": palette.SECOND_HIGHLIGHT,
    "blue": palette.NEGATIVE,
    "orange": palette.POSITIVE,
    "grey": palette.MUTED,
}


def _accent_styles() -> str:
    def rule(selector: str, whiteness: float) -> str:
        lines = []
        for name, colour in _ACCENTS.items():
            rgb = (round(c + (255 - c) * whiteness) for c in bytes.fromhex(colour[1:]))
            lines.append(f"--cnnlab-{name}: #{bytes(rgb).hex()};")
        return f"{selector} .cnnlab-explorer {{ {' '.join(lines)} }}\n"

    return rule("", 0) + rule('[data-jp-theme-light="false"]', 0.25)


class Frame:
    """A scene as JSON, with its pixels beside it as bytes named after their content."""

    def __init__(self, scene: Scene, problem: bool = False, notice: str = "") -> None:
        self.buffers: dict[str, bytes] = {}
        self.json = {
            "layout": _numbered(scene.rows, itertools.count()),
            "panels": [self._panel(panel) for panel in scene.panels],
            "caption": notice or scene.caption,
            "problem": problem,
            "warning": bool(notice),
            "needs": list(self.buffers),
        }

    @property
    def targets(self) -> list[tuple[str, int, int, int]]:
        """The name, rows, columns and number of maps of each panel that takes input."""
        panels: Any = self.json["panels"]
        return [(p["name"], p["rows"], p["columns"], p["count"]) for p in panels if p["action"]]

    def _attach(self, array: NDArray) -> str:
        data = np.ascontiguousarray(array).tobytes()
        key = hashlib.sha1(data, usedforsecurity=False).hexdigest()[:16] + str(array.shape)
        self.buffers[key] = data
        return key

    def _panel(self, panel: Panel) -> Spec:
        pointable = bool(panel.pointable or panel.on_point)
        common = {"name": panel.name, "shape": "", "text": panel.describe(), "pointable": pointable}
        return common | {"action": "point" if pointable else None} | panel.spec(self._attach)


def _numbered(layout: Layout, numbers: "itertools.count[int]") -> Any:
    if isinstance(layout, Panel):
        return next(numbers)
    return [_numbered(part, numbers) for part in layout]


class View(anywidget.AnyWidget):
    """Only the first frame is widget state. Later ones, which may show an upload, are messages."""

    _esm = bundled(STATIC / "view.js")
    _css = _accent_styles() + (STATIC / "view.css").read_text(encoding="utf-8")
    title = traitlets.Unicode().tag(sync=True)
    height = traitlets.Int().tag(sync=True)
    tick_ms = traitlets.Int().tag(sync=True)
    first = traitlets.Dict().tag(sync=True)

    def __init__(self, title: str, height: int, frame: Frame) -> None:
        message = {"frame": frame.json, "keys": list(frame.buffers)}
        first = {"message": message, "buffers": list(frame.buffers.values())}
        super().__init__(title=title, height=height, first=first)
        self._first_frame = self.frame = frame
        # None until a browser has spoken: it may have missed anything that was sent before then.
        self._delivered: set[str] | None = None

    def greet(self) -> None:
        """A browser has opened the view, or lost some bytes, so it needs the whole frame."""
        self._delivered = set()

    def show(self, frame: Frame | None = None, answers: str | None = None) -> None:
        """Send a new frame or, with none, what the browser lacks of the current one."""
        self.frame = frame = frame or self.frame
        if frame is self._first_frame:
            self.send({"keys": [], "answers": answers})
        else:
            keys = [key for key in frame.buffers if key not in (self._delivered or ())]
            message = {"frame": frame.json, "keys": keys, "answers": answers}
            self.send(message, [frame.buffers[key] for key in keys])
        if self._delivered is not None:
            self._delivered = set(frame.buffers)

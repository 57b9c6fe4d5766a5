"""A whole widget: controls above one picture, which is redrawn whenever anything changes."""

import inspect
import threading
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

import ipywidgets as ipw

from .controls import Stepper
from .scene import Cell, Pointer, Scene
from .upload import Upload
from .view import Frame, View


class Explorer(ipw.VBox):
    """`draw` is called with each control's value, and `pointer`, as far as it asks for them.

    A ValueError from `draw` is explained in the picture and kept in `error`. The methods below do
    what a learner does, for the browser and for tests alike.
    """

    def __init__(
        self,
        title: str,
        draw: Callable[..., Scene],
        controls: Mapping[str, ipw.Widget] | None = None,
        *,
        height: int = 330,
    ) -> None:
        self.controls = dict(controls or {})
        self.pointer = Pointer()
        self.scene = Scene([], "")
        self.error: ValueError | None = None
        self.notice = ""  # stands in for the caption until the next change
        self._draw, self._wanted = draw, set(inspect.signature(draw).parameters)
        # JupyterLab delivers events on another thread while a cell is running.
        self._lock = threading.RLock()
        self._changing, self._brush = True, 0.0
        self.view = View(title, height, self._next_frame())
        self._changing = False
        super().__init__([ipw.Box(list(self.controls.values())), self.view])
        self.add_class("cnnlab-explorer")
        self.children[0].add_class("cnnlab-controls")
        self.view.on_msg(self._receive)
        for control in self.controls.values():
            self._connect(control)

    def _connect(self, control: ipw.Widget) -> None:
        if isinstance(control, ipw.Button):
            control.on_click(self._press)
        elif control.has_trait("value"):
            control.observe(lambda _: self.redraw(), "value")
        if isinstance(control, Stepper):
            control.observe(self._keep_time, "playing")
        if isinstance(control, Upload):
            control.on_error = self.warn

    def _keep_time(self, change: Any) -> None:
        self.view.tick_ms = round(1000 * change.owner.seconds) if change.new else 0

    def _next_frame(self) -> Frame:
        frame = self._drawn()
        if self.pointer.panel and frame.targets != self.view.frame.targets:
            # The cell that was pointed at belongs to a picture that has gone.
            self.pointer = Pointer()
            return self._drawn() if "pointer" in self._wanted else frame
        return frame

    def _drawn(self) -> Frame:
        given = {name: getattr(control, "value", None) for name, control in self.controls.items()}
        given["pointer"] = self.pointer
        try:
            self.scene = self._draw(**{name: given[name] for name in self._wanted & given.keys()})
            self.error = None
        except ValueError as error:
            # The last picture stays, faded, so that a number typed into it can be put right.
            self.scene, self.error = Scene(self.scene.rows, str(error)), error
        return Frame(self.scene, self.error is not None, self.notice)

    @contextmanager
    def changing(self, answers: str | None = None) -> Iterator[None]:
        """Make several changes, then draw once."""
        with self._lock:
            if self._changing:
                yield
                return
            self._changing, self.notice, frame = True, "", None
            try:
                yield
                frame = self._next_frame()
            finally:
                self._changing = False
                self.view.show(frame, answers)

    def redraw(self) -> None:
        """Draw again now. This reaches the screen even while a cell is still running."""
        with self.changing():
            pass

    def warn(self, message: str) -> None:
        with self.changing():
            self.notice = message

    def set(self, **values: Any) -> Scene:
        with self.changing():
            for name, value in values.items():
                self.controls[name].value = value
        return self.scene

    def press(self, name: str) -> Scene:
        self._press(self.controls[name])
        return self.scene

    def _press(self, button: ipw.Button) -> None:
        with self.changing():
            button.action()

    def point(self, panel: str, row: int, column: int, map: int = 0) -> Scene:
        with self.changing():
            self.pointer = Pointer(panel, Cell(row, column, map))
            if on_point := self.scene[panel].on_point:
                on_point(self.pointer.cell)
        return self.scene

    def edit(self, panel: str, row: int, column: int, text: str) -> Scene:
        with self.changing():
            try:
                self.scene[panel].type_in(Cell(row, column), text)
            except ValueError as error:
                self.warn(str(error))
        return self.scene

    def paint(self, panel: str, row: int, column: int, start: bool = True) -> Scene:
        """Switch a cell over. The rest of a drag (`start=False`) gets the same value."""
        with self.changing():
            grid = self.scene[panel]
            off, on = grid.paint
            if start:
                self._brush = off if grid.values[row, column] == on else on
            grid.write(Cell(row, column), self._brush)
        return self.scene

    def stroke(self, panel: str, points: Sequence[Sequence[float]]) -> Scene:
        """Draw a line through (down, across) points, each from 0 to 1."""
        with self.changing():
            self.scene[panel].pad.stroke(points)
        return self.scene

    def _receive(self, _: View, message: dict[str, Any], __: object) -> None:
        events = message["events"]
        with self._lock:
            if any(event["type"] == "hello" for event in events):
                self.view.greet()
            if all(event["type"] == "hello" for event in events):
                self.view.show(answers=message["sender"])
                return
            with self.changing(answers=message["sender"]):
                for event in events:
                    self._handle(event)

    def _handle(self, event: dict[str, Any]) -> None:
        if event["type"] == "tick":
            for control in self.controls.values():
                if isinstance(control, Stepper) and control.playing:
                    control.advance()
        if not self._still_there(event):
            return
        place = (event["panel"], event["row"], event["column"])
        match event["type"]:
            case "point":
                self.point(*place, event["index"])
            case "edit":
                self.edit(*place, event["text"])
            case "paint":
                self.paint(*place, event["start"])
            case "stroke":
                self.stroke(event["panel"], event["points"])

    def _still_there(self, event: dict[str, Any]) -> bool:
        """Whether the event's cell exists: a slider may have shrunk its panel in the meantime."""
        return any(
            name == event.get("panel")
            and event["row"] < rows
            and event["column"] < columns
            and event["index"] < count
            for name, rows, columns, count in self.view.frame.targets
        )

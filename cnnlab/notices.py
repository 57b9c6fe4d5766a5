"""What the library says while it works: how far a long job has got, and a remark made once."""

import html
import threading
import time
import uuid
from typing import Any

SECONDS_UNSEEN, SECONDS_BETWEEN_FRAMES = 0.5, 0.2


class _Cell:
    """One run of a notebook's cell. All its jobs share a line, which goes when the cell ends."""

    def __init__(self, shell: Any) -> None:
        # Taken now, so that the line is seen even while a check holds other output back.
        self._publisher = shell.display_pub
        self._line, self._shown = uuid.uuid4().hex, False
        self._next_frame: float | None = None

    def working(self, task: str, done: int, total: int) -> None:
        if self._next_frame is None:
            self._next_frame = time.monotonic() + SECONDS_UNSEEN
        if time.monotonic() >= self._next_frame:
            text = f"{task} {done:,} of {total:,}"
            bar = f'<progress value="{done}" max="{total}"></progress>'
            self._show(text, f"<label>{bar} {html.escape(text)}</label>")
            self._next_frame = time.monotonic() + SECONDS_BETWEEN_FRAMES

    def end(self) -> None:
        if self._shown:
            self._show("", "")

    def _show(self, text: str, markup: str) -> None:
        update, self._shown = self._shown, True
        content = {"text/plain": text, "text/html": markup}
        self._publisher.publish(content, transient={"display_id": self._line}, update=update)


_cell: _Cell | None = None
_said: set[str] = set()


def working(task: str, done: int, total: int) -> None:
    """In a notebook, show "`task` 3 of 40" with a bar, unless the work is over in a moment."""
    if _cell is not None and threading.current_thread() is threading.main_thread():
        _cell.working(task, done, total)


def say_once(remark: str) -> None:
    """Print this once in each cell, or once in a script."""
    if remark not in _said:
        _said.add(remark)
        print(remark)


def install(shell: Any) -> None:
    def start(*_: object) -> None:
        global _cell
        _cell = _Cell(shell)
        _said.clear()

    def end(*_: object) -> None:
        global _cell
        ended, _cell = _cell, None
        if ended is not None:
            ended.end()

    shell.events.register("pre_run_cell", start)
    shell.events.register("post_run_cell", end)
    start()  # for the cell that is importing cnnlab

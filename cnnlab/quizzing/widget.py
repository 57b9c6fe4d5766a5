"""The quiz widget: quiz.js draws `view` and reports what the learner does."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import anywidget
import traitlets

from cnnlab.quizzing.errors import QuizError
from cnnlab.quizzing.sitting import Sitting
from cnnlab.quizzing.view import view
from cnnlab.widgets.scripts import bundled
from cnnlab.workspace import WorkspaceError


class QuizWidget(anywidget.AnyWidget):
    _esm = bundled(Path(__file__).with_name("quiz.js"))
    _css = Path(__file__).with_name("quiz.css").read_text(encoding="utf-8")
    view: Any = traitlets.Dict().tag(sync=True)

    def __init__(self, sitting: Sitting, on_change: Callable[[], None] = lambda: None) -> None:
        super().__init__(view=view(sitting))
        self._sitting, self._on_change, self._events = sitting, on_change, 0
        self.on_msg(lambda _widget, event, _buffers: self.act(**event))

    def __repr__(self) -> str:
        return f"{self.view['title']} (open this in JupyterLab to answer it)"

    def act(
        self, action: str, index: int = 0, given: list[str] | None = None, ticket: str = ""
    ) -> None:
        """`ticket` goes back to the page once the event is recorded. "hello" asks for no more."""
        problem = None
        try:
            if action == "again":
                self._sitting.again()
            elif action == "recover":
                self._sitting.recover(index)
            elif action == "check":
                problem = self._sitting.check(index, given or [])
            elif action == "draft":
                self._sitting.draft(index, given or [])
        except (QuizError, WorkspaceError) as error:  # Or the page would wait for ever.
            problem = str(error)
        self._on_change()
        self._events += 1  # So that the page hears back even when nothing else has changed.
        event = {"action": action, "index": index, "problem": problem, "number": self._events}
        self.view = view(self._sitting) | {"event": event | {"ticket": ticket}}

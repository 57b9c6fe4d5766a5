"""The hint button. It is a widget because a press must be counted, and it is an output of its own
so that the check's card stays plain HTML, for saved notebooks and for feedback pages.
"""

from pathlib import Path
from typing import Any

import anywidget
import traitlets

from cnnlab.exercises import hints
from cnnlab.widgets.scripts import bundled

LAST_HINT = len(hints.STEPS)
SOLUTION = LAST_HINT + 1


class HintButton(anywidget.AnyWidget):
    """A press names the step that it wants, so two presses of one label are one step."""

    _esm = bundled(Path(__file__).with_name("hint_button.js"))
    _css = Path(__file__).with_name("hint_button.css").read_text(encoding="utf-8")
    view: Any = traitlets.Dict().tag(sync=True)

    def __init__(self, name: str, under: str = "") -> None:
        self._name, self._under = name, under
        super().__init__(view=self._view(with_solution=False))
        self.on_msg(lambda _widget, event, _buffers: self.go_to(event["step"]))

    def __repr__(self) -> str:
        if count := hints.seen(self._name):
            return hints.hints_card(self._name, count).text()
        return f'If you see no hint button here, lab.hint("{self._name}") gives a hint.'

    def go_to(self, step: int) -> None:
        hints.reveal(self._name, step)
        self.view = self._view(with_solution=step == SOLUTION)

    def _view(self, *, with_solution: bool) -> dict[str, Any]:
        count = hints.seen(self._name)
        cards = [hints.hints_card(self._name, count)] if count else []
        if with_solution:
            cards.append(hints.solution_card(self._name))
            label, step = "Hide the worked answer", LAST_HINT
        elif count < LAST_HINT:
            label, step = f"Show hint {count + 1} of {LAST_HINT}", count + 1
        else:
            label, step = "" if hints.in_a_class() else "Show a worked answer", SOLUTION
        html = "".join(card.html() for card in cards)
        return {"html": html, "label": label, "step": step, "under": self._under}

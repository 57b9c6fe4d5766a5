"""What a learner calls to check an answer."""

import os
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from cnnlab import workspace
from cnnlab.exercises import hints
from cnnlab.exercises.judging import NOT_STARTED, Verdict, judge, right_answer_test
from cnnlab.exercises.model import Exercise, make_cases
from cnnlab.exercises.passes import MIME_TYPE, Pass
from cnnlab.exercises.recording import program_behind
from cnnlab.exercises.registry import get_exercise
from cnnlab.exercises.repairing import find_slip
from cnnlab.exercises.report import Report, report
from cnnlab.exercises.running import run
from cnnlab.pages import in_notebook, show

WHAT_NEXT = "Change your answer and run its cell, then run this check again."


class CheckFailed(AssertionError):
    """`mistake` is a short id, or None when no known mistake explains the output."""

    def __init__(self, explanation: str, mistake: str | None = None, recap: str = "") -> None:
        super().__init__(explanation)
        self.mistake = mistake
        self._recap = recap or explanation

    def _render_traceback_(self) -> list[str]:
        # IPython shows this in place of a traceback, below the card that tells the whole story.
        return [self._recap]


def verdict_on(
    exercise: Exercise, function: Callable[..., Any], seed: int | None = None
) -> Verdict:
    """All three steps of a check, showing nothing and saving nothing."""
    if not callable(function):
        raise TypeError(
            f"The check needs your function itself, but got a value of type "
            f"{type(function).__name__}. Leave off the brackets after its name: "
            f'lab.check("{exercise.name}", {exercise.name}). If you have since used '
            f"{exercise.name} as the name of a variable, run your answer's cell again."
        )
    cases = make_cases(exercise, seed)
    verdict = judge(exercise, cases, run(function, cases))
    if verdict.passed or verdict.mistake:
        return verdict
    slip = find_slip(function, cases, right_answer_test(exercise, cases))
    return replace(verdict, diagnosis=slip) if slip else verdict


def _record(name: str, function: Callable[..., Any]) -> Pass:
    try:
        return Pass.of(name, program_behind(function, name))
    except Exception:  # Whatever is in the notebook's variables, a right answer must pass.
        return Pass(name)


def _remember(name: str, record: Pass | None) -> None:
    with workspace.edit_progress() as progress:
        entry = progress["exercises"].setdefault(name, {})
        entry["passed"] = entry.get("passed", False) or bool(record)
        if record and record.answer:
            entry["pass"] = record.as_json()
            entry.pop("source", None)


def check(name: str, function: Callable[..., Any] = NotImplemented) -> None:
    """Show the verdict on `function` as the answer to an exercise. Raises CheckFailed if wrong."""
    if function is NotImplemented:
        raise TypeError('Give the name in quotes, and then your function: lab.check("relu", relu).')
    verdict, record = verdict_on(get_exercise(name), function), None
    if verdict.mistake != NOT_STARTED and "NBGRADER_EXECUTION" not in os.environ:
        record = _record(name, function) if verdict.passed else None
        _remember(name, record)
    card = report(verdict)
    if verdict.passed or in_notebook():
        show(card, {MIME_TYPE: record.as_json()} if record else {})
    if not verdict.passed:
        recap = WHAT_NEXT if in_notebook() else ""
        if verdict.mistake == NOT_STARTED:
            recap = recap.replace("Change", "Write")
        if hints.can_be_clicked():
            hints.show_button(name, under=card.tone)
            recap += " If you are stuck, use its hint button."
        raise CheckFailed(card.text(), verdict.mistake, recap)


def passed(name: str, function: Callable[..., Any]) -> bool:
    """Whether `function` passes, for a cell that needs it. If not, say what the cell waits for."""
    if callable(function) and verdict_on(get_exercise(name), function).passed:
        return True
    show(Report("waiting", f"This cell uses your `{name}`. Run it again once that passes."))
    return False

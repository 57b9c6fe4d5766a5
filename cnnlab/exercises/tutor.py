"""What a learner calls: check an answer, ask for a hint, see the worked solution."""

import os
import textwrap
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from cnnlab import workspace
from cnnlab.exercises import source
from cnnlab.exercises.judging import NOT_STARTED, Verdict, judge, right_answer_test
from cnnlab.exercises.model import Exercise, make_cases
from cnnlab.exercises.passes import MIME_TYPE, Pass
from cnnlab.exercises.recording import program_behind
from cnnlab.exercises.registry import get_exercise
from cnnlab.exercises.repairing import find_slip
from cnnlab.exercises.report import Report, report
from cnnlab.exercises.running import run
from cnnlab.pages import in_notebook, show
from cnnlab.workspace.copies import TEACHERS_RELEASE

HINT_STEPS = ("A nudge", "The approach", "An outline")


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


def check(name: str, function: Callable[..., Any]) -> None:
    """Show the verdict on `function` as the answer to an exercise. Raises CheckFailed if wrong."""
    verdict, record = verdict_on(get_exercise(name), function), None
    if verdict.mistake != NOT_STARTED and "NBGRADER_EXECUTION" not in os.environ:
        record = _record(name, function) if verdict.passed else None
        _remember(name, record)
    card = report(verdict)
    if verdict.passed or in_notebook():
        show(card, {MIME_TYPE: record.as_json()} if record else {})
    if not verdict.passed:
        recap = f'For a hint, run lab.hint("{name}") in a new cell.'
        raise CheckFailed(card.text(), verdict.mistake, recap)


def passed(name: str, function: Callable[..., Any]) -> bool:
    """Whether `function` passes, for a cell that needs it. If not, say what the cell waits for."""
    if callable(function) and verdict_on(get_exercise(name), function).passed:
        return True
    show(Report("waiting", f"This cell uses your `{name}`. Run it again once that passes."))
    return False


def _in_a_class() -> bool:
    return (workspace.folder() / TEACHERS_RELEASE).is_dir()


def hint(name: str) -> None:
    """Show the hints so far, and one more."""
    hints = get_exercise(name).hints
    with workspace.edit_progress() as progress:
        entry = progress["exercises"].setdefault(name, {})
        seen = entry["hints"] = min(entry.get("hints", 0) + 1, len(hints))
    card = Report("hint", f"{name}: hint {seen} of {len(hints)}")
    card.paragraphs = [f"{HINT_STEPS[step]}: {hints[step]}" for step in range(min(seen, 2))]
    card.footer = "Run this cell again for the next hint."
    if seen == len(hints):
        card.paragraphs.append(f"{HINT_STEPS[2]}, with `...` for you to fill in:")
        card.code = textwrap.dedent(hints[2]).strip("\n").rstrip()
        ask = "ask your teacher" if _in_a_class() else f'`lab.solution("{name}")` shows an answer'
        card.footer = f"If you are still stuck, {ask}."
    show(card)


def solution(name: str) -> None:
    """Show the worked solution, to a self-learner who has seen all the hints."""
    exercise = get_exercise(name)
    seen = workspace.read_progress()["exercises"].get(name, {})
    if _in_a_class():
        show(Report("hint", f"{name}: in a class, worked solutions come from your teacher."))
    elif seen.get("hints", 0) < len(exercise.hints) and not seen.get("passed"):
        show(Report("hint", f'{name}: try all three hints first, with `lab.hint("{name}")`.'))
    else:
        card = Report("hint", f"{name}: one way to write it", code=source.written_out(exercise))
        card.footer = "Read it, hide it, then write it again from memory."
        show(card)

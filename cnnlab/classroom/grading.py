"""Grading one student's work on one lesson. It writes nothing, so it can run on any machine."""

import json
from dataclasses import dataclass, field
from typing import Any

from cnnlab import quizzing
from cnnlab.classroom.assignment import QUIZ, Assignment
from cnnlab.classroom.exercise_marks import mark_exercises
from cnnlab.classroom.matching import Matched, Outputs
from cnnlab.classroom.quiz_marks import mark_quiz
from cnnlab.classroom.results import Result, WrittenAnswer
from cnnlab.classroom.sandbox import Sandbox
from cnnlab.classroom.submission import Submission
from cnnlab.exercises.judging import NOT_STARTED


@dataclass(frozen=True)
class Job:
    """`blank` says whose work this is. Of several `copies`, the best one counts."""

    blank: Result
    assignment: Assignment
    copies: list[Submission]
    sandbox: Sandbox


@dataclass
class Graded:
    """`notebooks` are for nbgrader's folders, by their names."""

    result: Result
    notebooks: dict[str, bytes] = field(default_factory=dict)


class _Marker:
    """Marks one copy."""

    def __init__(self, job: Job, copy: Submission) -> None:
        self.job, self.copy = job, copy
        self.assignment, self.matched = job.assignment, Matched(copy, job.assignment)
        self.notes: list[str] = []
        self.record: quizzing.Record | None = None

    def _written(self, name: str) -> WrittenAnswer:
        if self.matched.written_cells(name) is None:
            self.notes.append(f"The place for the written answer {name} is not in the notebook.")
        text, most = self.matched.written_text(name), self.assignment.points[name]
        return WrittenAnswer(
            name=name, cell=name, max_points=most, auto=None if text else 0, text=text
        )

    def mark(self) -> Result:
        version = self.assignment.lesson.version
        if self.copy.version not in ("", str(version)):
            self.notes.append(f"It is version {self.copy.version}, but you issued {version}.")
        result = self.job.blank.model_copy(deep=True)
        result.exercises, notes = mark_exercises(self.copy, self.matched, self.job.sandbox)
        self.notes += notes
        if self.assignment.lesson.has_quiz:
            result.quiz, self.record, notes = mark_quiz(self.copy, self.assignment)
            self.notes += notes
        result.written = [self._written(name) for name in self.assignment.written]
        result.file = self.copy.file
        result.notes += self.notes
        return result


def _shown(result: Result) -> Outputs:
    """Outputs that tell a reader, and nbgrader's own scoring, what each cell earned."""
    outputs: Outputs = {}
    for each in result.exercises:
        data = {"text/plain": each.text, "text/html": each.html}
        failure = {"ename": "CheckFailed", "evalue": each.headline, "traceback": ["No points."]}
        outputs[each.cell] = [{"output_type": "display_data", "metadata": {}, "data": data}]
        outputs[each.cell] += [] if each.passed else [{"output_type": "error", **failure}]
    if result.quiz:
        points = {"data": {"text/plain": str(result.quiz.auto)}, "execution_count": None}
        outputs[QUIZ] = [{"output_type": "execute_result", "metadata": {}, **points}]
    return outputs


def _work_done(result: Result) -> tuple[float, int]:
    started = sum(each.mistake != NOT_STARTED for each in result.exercises)
    return result.score or 0, started + sum(len(each.text) for each in result.written)


def grade(job: Job) -> Graded:
    marked = []
    for copy in job.copies:
        marker = _Marker(job, copy)
        marked.append((marker.mark(), marker))
    result, marker = max(marked, key=lambda pair: _work_done(pair[0]))
    if len(marked) > 1:
        result.notes.append(f"Several copies were handed in. The best counts: {result.file}.")
    record = {QUIZ: [quizzing.as_output(marker.record)]} if marker.record else {}
    notebooks: dict[str, Any] = {
        "submitted": marker.matched.tidy(record),
        "autograded": marker.matched.tidy(_shown(result), as_text=True),
    }
    return Graded(result, {step: json.dumps(each).encode() for step, each in notebooks.items()})

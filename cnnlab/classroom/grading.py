"""Grading one student's work on one lesson. It writes nothing, so it can run on any machine."""

import json
from dataclasses import dataclass, field
from typing import Any

from cnnlab import quizzing
from cnnlab.classroom.assignment import QUIZ, Assignment
from cnnlab.classroom.exercise_marks import mark_exercises
from cnnlab.classroom.matching import Matched, Outputs
from cnnlab.classroom.quiz_marks import mark_quiz
from cnnlab.classroom.results import Result
from cnnlab.classroom.sandbox import Sandbox
from cnnlab.classroom.submission import Submission
from cnnlab.classroom.written import written_answers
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


def _mark(job: Job, copy: Submission) -> tuple[Result, Matched, quizzing.Record | None]:
    lesson, matched = job.assignment.lesson, Matched(copy, job.assignment)
    result, record = job.blank.model_copy(deep=True), None
    if copy.version not in ("", str(lesson.version)):
        result.notes.append(f"It is version {copy.version}, but you issued {lesson.version}.")
    result.exercises, notes = mark_exercises(copy, matched, job.sandbox)
    result.notes += notes
    if lesson.has_quiz:
        result.quiz, record, notes = mark_quiz(copy, job.assignment)
        result.notes += notes
    result.written, result.file = written_answers(matched), copy.file
    return result, matched, record


def _given(question: quizzing.QuestionResult) -> str:
    if question.status == "changed":
        return f"{question.given or 'not known'} (the question has changed since)"
    return question.given or "nothing"


def _printed(text: str) -> dict[str, Any]:
    return {"output_type": "stream", "name": "stdout", "text": text + "\n"}


def _shown(result: Result) -> Outputs:
    """Outputs that tell a reader, and nbgrader's own scoring, what each cell earned."""
    outputs: Outputs = {}
    for each in result.exercises:
        data = {"text/plain": each.text, "text/html": each.html}
        failure = {"ename": "CheckFailed", "evalue": each.headline, "traceback": ["No points."]}
        outputs[each.cell] = [{"output_type": "display_data", "metadata": {}, "data": data}]
        outputs[each.cell] += [] if each.passed else [{"output_type": "error", **failure}]
        if each.doubt:
            outputs[each.cell].insert(0, _printed(f"No mark yet. {each.doubt}\n\n{each.answer}"))
    if quiz := result.quiz:
        # Which were right is left to the report: nbgrader's own feedback would give that away.
        given = (f"{q.prompt}\n    Answered: {_given(q)}" for q in quiz.questions)
        outputs[QUIZ] = [_printed("\n\n".join(filter(None, [quiz.doubt, *given])))]
        points = {"data": {"text/plain": str(quiz.auto or 0)}, "execution_count": None}
        outputs[QUIZ].append({"output_type": "execute_result", "metadata": {}, **points})
    return outputs


def _promise(result: Result) -> tuple[float, float, int]:
    """What waits for a mark may yet earn all of its points."""
    most = sum(part.max_points if part.auto is None else part.auto for part in result.parts)
    started = sum(each.mistake != NOT_STARTED for each in result.exercises)
    return most, result.score or 0, started + sum(len(each.text) for each in result.written)


def grade(job: Job) -> Graded:
    marked = [_mark(job, copy) for copy in job.copies]
    result, matched, record = max(marked, key=lambda each: _promise(each[0]))
    if len(marked) > 1:
        result.notes.append(f"Several copies were handed in. The best counts: {result.file}.")
    if (
        surest := max((each[0] for each in marked), key=lambda r: r.score or 0)
    ).score != result.score:
        waiting = next(part for part in result.parts if part.auto is None)
        waiting.doubt += (
            f" Another copy, {surest.file}, scores {surest.score:g} with no more marking."
        )
        waiting.doubt = waiting.doubt.strip()
    recorded = {QUIZ: [quizzing.as_output(record)]} if record else {}
    written = {each.name: each.text for each in result.written}
    notebooks: dict[str, Any] = {
        "submitted": matched.tidy(recorded, written),
        "autograded": matched.tidy(_shown(result), written, as_text=True),
    }
    return Graded(result, {step: json.dumps(each).encode() for step, each in notebooks.items()})

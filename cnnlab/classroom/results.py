"""What grading stores, and `results`, from which every report is made.

Every text here is plain and may come from a student, so escape it. The one exception is
`ExerciseResult.html`.
"""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing
from typing import Literal

from pydantic import BaseModel

from cnnlab.classroom.layout import Course, Issue, Stored, load
from cnnlab.classroom.students import Student, class_list
from cnnlab.quizzing.scoring import QuestionResult

Status = Literal["graded", "needs_marking", "missing", "unreadable", "unrecognised", "failed"]
MEANINGS: dict[Status, str] = {
    "graded": "Graded.",
    "needs_marking": "A written answer is waiting for its mark, so the score may still rise.",
    "missing": "Nothing was handed in.",
    "unreadable": "What was handed in could not be read as a notebook.",
    "unrecognised": "What was handed in is not this lesson.",
    "failed": "The grader could not finish this submission.",
}


class Part(BaseModel):
    """Something that earns points. `manual`, `extra` and `comment` come from the formgrader."""

    name: str
    cell: str  # The grade_id that holds the points.
    max_points: float
    auto: float | None  # None where only a person can mark it.
    doubt: str = ""  # Why that is so, for the teacher. An ordinary written answer needs no reason.
    answer: str = ""  # What was marked, or a fingerprint of it. It changes only if the answer does.
    section: str = ""  # The heading of the part of the lesson that teaches it.
    manual: float | None = None
    extra: float = 0
    comment: str = ""

    @property
    def points(self) -> float | None:
        """None while it waits for a mark."""
        mark = self.auto if self.manual is None else self.manual
        return None if mark is None else mark + self.extra


class ExerciseResult(Part):
    passed: bool = False
    mistake: str | None = None  # "not_started", a mistake's id, or None if passed or unexplained.
    headline: str = ""  # Such as "Your kernel is flipped." `Backticks` mark code.
    text: str = ""  # The whole explanation as the check gives it, with no solution.
    html: str = ""  # The same as a card, with inline styles. Safe to put in a page as it is.


class QuizResult(Part):
    recorded: bool = False  # If not, every question is "unanswered".
    private: bool = False  # The key was kept from the class, and `questions` holds it.
    questions: list[QuestionResult] = []  # The attempt that counts.
    first_attempt: list[QuestionResult] = []  # Empty if that is the attempt that counts.


class WrittenAnswer(Part):
    text: str = ""  # Empty if it was not answered, and then `auto` is 0.


class Result(Stored):
    """One student's standing in one lesson. Without a score, it has no parts."""

    student: Student
    lesson: str
    status: Status
    max_score: float
    late: bool = False
    moodle_id: str = ""  # The participant number in the download that this came from.
    file: str = ""  # Its name in that download.
    incidental: bool = False  # It was handed in to an assignment that was for other lessons.
    uploaded: str = ""  # A fingerprint of what Canvas or Moodle last had for this lesson.
    from_folder: bool = False
    notes: list[str] = []  # For the teacher: each is a reason to take a look.
    exercises: list[ExerciseResult] = []
    quiz: QuizResult | None = None
    written: list[WrittenAnswer] = []
    issue: str = ""  # Fingerprints of the lesson as issued, and of all that went into the grade.
    digest: str = ""

    @property
    def parts(self) -> list[Part]:
        return [*self.exercises, *self.written, *([self.quiz] if self.quiz else [])]

    @property
    def score(self) -> float | None:
        """With manual marks and extra credit. None if there was nothing to grade."""
        if self.status not in ("graded", "needs_marking"):
            return None
        return round(sum(part.points or 0 for part in self.parts), 6)


# Plain SQL, because a report has no other need of nbgrader, which takes seconds to import.
_ENTRIES = """
    SELECT base_cell.name, {columns} FROM submitted_assignment
    JOIN assignment ON assignment.id = submitted_assignment.assignment_id
    JOIN submitted_notebook ON submitted_notebook.assignment_id = submitted_assignment.id
    JOIN {table} ON {table}.notebook_id = submitted_notebook.id
    JOIN base_cell ON base_cell.id = {table}.cell_id
    WHERE assignment.name = ? AND submitted_assignment.student_id = ?
"""
_MARKS = _ENTRIES.format(table="grade", columns="manual_score, extra_credit, needs_manual_grade")
_COMMENTS = _ENTRIES.format(table="comment", columns="manual_comment")


def _add_manual_marks(result: Result, gradebook: sqlite3.Connection) -> None:
    key = result.lesson, result.student.folder
    marks = {cell: rest for cell, *rest in gradebook.execute(_MARKS, key)}
    comments = dict(gradebook.execute(_COMMENTS, key))
    for part in result.parts:
        part.manual, extra, unresolved = marks.get(part.cell, (None, None, False))
        part.extra, part.comment = extra or 0, comments.get(part.name) or ""
        if part.manual is not None and unresolved:
            result.notes.append(f"Your mark for {part.name} was given before the latest grading.")
    if any(part.points is None for part in result.parts):
        result.status = "needs_marking"


def results(
    course: Course, roster: Sequence[Student] = (), lesson: str | None = None
) -> Iterator[Result]:
    """Every student's result in every lesson that has been collected, or else only in `lesson`.

    They come lesson by lesson, in order of name, one at a time. A student on the `roster`, or seen
    in another lesson, who handed in nothing is "missing". Manual marks and comments are read from
    gradebook.db as it is now.
    """
    everyone = class_list(course, roster)
    address = f"{course.gradebook.absolute().as_uri()}?mode=ro"
    with closing(sqlite3.connect(address, uri=True, timeout=60)) as gradebook:
        for issued in course.lessons():
            if lesson not in (None, issued.id) or not course.collected(issued.id):
                continue
            issue = load(Issue, course.issue(issued.id))
            for student in everyone:
                path = course.result(student.folder, issued.id)
                if not path.exists():
                    yield Result(
                        student=student,
                        lesson=issued.id,
                        status="missing",
                        max_score=issue.max_score,
                    )
                    continue
                result = load(Result, path)
                result.student = student
                if result.parts and result.issue != issue.digest:
                    result.notes.append("The lesson was issued again after this was graded.")
                _add_manual_marks(result, gradebook)
                yield result

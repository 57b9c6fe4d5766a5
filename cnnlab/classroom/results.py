"""What grading stores, and `results`, from which every report is made.

Every text here is plain and may come from a student, so escape it. The one exception is
`ExerciseResult.html`.
"""

import sqlite3
from collections.abc import Iterator
from contextlib import closing
from typing import Literal

from pydantic import BaseModel, Field

from cnnlab.classroom.layout import Course, Issue, Stored, load
from cnnlab.classroom.people import Class, Person, the_class
from cnnlab.classroom.students import Student
from cnnlab.quizzing.scoring import QuestionResult

Status = Literal[
    "graded", "needs_marking", "missing", "unreadable", "unrecognised", "failed", "outdated"
]
MEANINGS: dict[Status, str] = {
    "graded": "Graded.",
    "needs_marking": "An answer is waiting for the teacher's mark, so the score may still rise.",
    "missing": "Nothing was handed in.",
    "unreadable": "What was handed in could not be read as a notebook.",
    "unrecognised": "What was handed in is not this lesson.",
    "failed": "The grader could not finish this submission.",
    "outdated": "The lesson was issued again, or newer work came, after this was graded.",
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
    resubmitted: bool = True  # The answer or its automatic mark has ever changed, or may have.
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

    format: int = Field(default=2, ge=1, le=2)
    student: Student
    lesson: str
    status: Status
    max_score: float
    late: bool = False
    moodle_id: str = ""  # The participant number in the download that this came from.
    file: str = ""  # Its name in that download.
    incidental: bool = False  # It was handed in to an assignment that was for other lessons.
    arrived: int = 0  # In nanoseconds since 1970.
    contents: list[str] = []  # The SHA-256 of each notebook in it, unless the teacher chose it.
    all_contents: list[str] = []  # Of every notebook that has arrived under this id.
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

    @property
    def reasons(self) -> list[str]:
        """Why there is no final mark, other than a written answer that is simply yet to be read."""
        if self.status in ("graded", "needs_marking"):
            return [
                f"{p.name} has no mark: {p.doubt}"
                for p in self.parts
                if p.doubt and p.points is None
            ]
        if self.status == "missing":
            return []
        return (
            [MEANINGS[self.status]] if self.status == "outdated" or not self.notes else self.notes
        )

    @property
    def remarks(self) -> list[str]:
        return list(dict.fromkeys([*self.reasons, *self.notes]))


def stored_result(course: Course, student: Student, lesson: str) -> Result | None:
    """As it was graded under this id, without manual marks."""
    path = course.result(student.folder, lesson)
    return load(Result, path) if path.exists() else None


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
        manual, extra, unresolved = marks.get(part.cell, (None, None, False))
        if unresolved and part.resubmitted and (manual is not None or extra):
            part.auto = None
            part.doubt = (
                "It has changed since you marked it. In the formgrader, type a new mark or press "
                "Resolve to keep the old one."
            )
        else:
            part.manual, part.extra = manual, extra or 0
            part.comment = comments.get(part.name) or ""
    if result.status == "graded" and any(part.points is None for part in result.parts):
        result.status = "needs_marking"


def _is_another_assignment(first: Result, later: Result) -> bool:
    """Two Moodle numbers are two assignments, and the later may have been for another lesson."""
    is_own = first.parts and first.moodle_id and not first.incidental
    return bool(is_own and later.moodle_id and later.contents)


def _counting(course: Course, person: Person, lesson: str) -> Result | None:
    """The latest of the person's results, under whichever of their ids it arrived."""
    found = []
    for source in person.sources_for(lesson):
        if result := stored_result(course, source.student, lesson):
            result.student = source.student
            found += [result] if source.owns(result.moodle_id) else []
    seen: set[str] = set()
    counting = None
    found.sort(key=lambda r: (bool(r.parts or r.all_contents), not r.incidental, r.arrived))
    for result in found:
        is_repeat = result.contents and seen.issuperset(result.contents)
        if counting and not is_repeat and _is_another_assignment(counting, result):
            counting.notes.append(
                f"{result.student.id} has this lesson in another Moodle assignment, which does not "
                "count. To choose it, grade it with --prefer."
            )
        elif not is_repeat:
            counting = result
        seen.update(() if result.incidental else result.all_contents)
    return counting


def standings(
    course: Course, everyone: Class, lesson: str | None = None
) -> Iterator[tuple[Person, Result]]:
    address = f"{course.gradebook.absolute().as_uri()}?mode=ro"
    with closing(sqlite3.connect(address, uri=True, timeout=60)) as gradebook:
        for name in (each.id for each in course.lessons()):
            if lesson not in (None, name) or not course.collected(name):
                continue
            issue = load(Issue, course.issue(name))
            for person in everyone.people:
                result = _counting(course, person, name)
                if person.shared_out and (name in person.shared_out or not result):
                    continue
                if not result:
                    result = Result(
                        student=person.student,
                        lesson=name,
                        status="missing",
                        max_score=issue.max_score,
                    )
                _add_manual_marks(result, gradebook)
                if result.parts and result.issue != issue.digest:
                    result.status = "outdated"
                if result.status != "missing":
                    result.notes += filter(None, [person.doubt])
                result.student = person.student
                yield person, result


def results(course: Course, *, lesson: str | None = None) -> Iterator[Result]:
    """Every student's result in every lesson that has been collected, or else only in `lesson`.

    They come lesson by lesson, in order of name, one at a time. A student on the roster, or seen
    in another lesson, who handed in nothing is "missing". Manual marks and comments are read from
    gradebook.db as it is now.
    """
    return (result for _, result in standings(course, the_class(course), lesson))

"""The one writer of gradebook.db. It uses nbgrader's tables directly, one transaction a grade."""

import sqlite3
import uuid
from collections.abc import Collection, Iterable, Iterator
from contextlib import closing, contextmanager

from filelock import FileLock, Timeout

from cnnlab.classroom.layout import Course, CourseError
from cnnlab.classroom.names import last_and_first
from cnnlab.classroom.people import Person
from cnnlab.classroom.results import Result
from cnnlab.classroom.students import Student

_WAIT_SECONDS = 60  # For the formgrader, which may be saving a mark.


@contextmanager
def exclusively(course: Course) -> Iterator[None]:
    try:
        held = FileLock(course.lock, timeout=0).acquire()
    except Timeout:
        raise CourseError(f"Another cnnlab is at work on {course.root}. Let it finish.") from None
    with held:
        yield


class Gradebook:
    def __init__(self, connection: sqlite3.Connection) -> None:
        self._db = connection

    def _row(self, table: str, key: dict[str, str], **initial: object) -> str:
        """The id of the row with this key, which is added if need be."""
        where = " AND ".join(f"{column} = :{column}" for column in key)
        if found := self._db.execute(f"SELECT id FROM {table} WHERE {where}", key).fetchone():
            return found[0]
        row = {"id": uuid.uuid4().hex} | key | initial
        columns, values = ", ".join(row), ", ".join(f":{column}" for column in row)
        self._db.execute(f"INSERT INTO {table} ({columns}) VALUES ({values})", row)
        return str(row["id"])

    def _submission(self, student: Student, lesson: str) -> str | None:
        found = self._db.execute(
            "SELECT s.id FROM submitted_assignment s JOIN assignment a ON a.id = s.assignment_id "
            "WHERE a.name = ? AND s.student_id = ?",
            (lesson, student.folder),
        ).fetchone()
        return found[0] if found else None

    def holds(self, result: Result) -> bool:
        return not result.parts or self._submission(result.student, result.lesson) is not None

    def _notebook(self, student: Student, lesson: str) -> tuple[str, str]:
        """The ids of the lesson's notebook and of this student's copy."""
        found = self._db.execute(
            "SELECT a.id, n.id FROM assignment a JOIN notebook n ON n.assignment_id = a.id "
            "WHERE a.name = ? AND n.name = a.name",
            (lesson,),
        ).fetchone()
        if not found:
            raise CourseError(f"gradebook.db has no {lesson}. Run `cnnlab class init` again.")
        last, first = last_and_first(student.name)
        about = {"last_name": last, "first_name": first, "lms_user_id": student.canvas_id or None}
        self._row("student", {"id": student.folder}, **about)
        key = {"assignment_id": found[0], "student_id": student.folder}
        key = {"assignment_id": self._row("submitted_assignment", key), "notebook_id": found[1]}
        return found[1], self._row("submitted_notebook", key, flagged=False)

    def rename(self, people: Iterable[Person]) -> None:
        """Give nbgrader's students the names and emails that the class lists give them."""
        rows = [
            (
                *last_and_first(person.student.name),
                person.student.email or None,
                source.student.folder,
            )
            for person in people
            for source in person.sources
            if source.owns("")
        ]
        with self._db:
            self._db.executemany(
                "UPDATE student SET last_name = ?, first_name = ?, email = coalesce(?, email) "
                "WHERE id = ?",
                rows,
            )

    def record(self, result: Result, changed: Collection[str]) -> None:
        """Set the automatic marks, and leave manual ones. Those in `changed` want another look."""
        if not result.parts and not self._submission(result.student, result.lesson):
            return  # A row here would read as a real zero.
        marks = {part.cell: part.auto for part in result.parts}
        with self._db:
            self._db.execute("BEGIN IMMEDIATE")
            notebook, submitted = self._notebook(result.student, result.lesson)
            cells = "SELECT id, name, type FROM base_cell WHERE notebook_id = ?"
            for cell, name, kind in self._db.execute(cells, (notebook,)).fetchall():
                key = {"notebook_id": submitted, "cell_id": cell}
                if kind != "GradeCell":
                    self._row("comment", key)
                if kind != "SolutionCell":
                    grade = self._row("grade", key, needs_manual_grade=False)
                    self._db.execute(
                        "UPDATE grade SET auto_score = :auto, needs_manual_grade = CASE "
                        "WHEN manual_score IS NULL AND NOT coalesce(extra_credit, 0) "
                        "THEN :auto IS NULL "
                        "ELSE needs_manual_grade OR :changed END WHERE id = :id",
                        {"auto": marks.get(name), "changed": name in changed, "id": grade},
                    )


@contextmanager
def open_gradebook(course: Course) -> Iterator[Gradebook]:
    address = f"{course.gradebook.as_uri()}?mode=rw"
    try:
        with closing(sqlite3.connect(address, uri=True, timeout=_WAIT_SECONDS)) as connection:
            yield Gradebook(connection)
    except sqlite3.Error as error:
        raise CourseError(
            f"{course.gradebook}: {error}. Close other programs that have it open or, if it is "
            "gone, run `cnnlab class init` again. Grading will resume where it stopped."
        ) from error

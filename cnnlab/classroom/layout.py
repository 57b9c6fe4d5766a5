"""Where everything is in a course folder, which is an ordinary nbgrader course plus .cnnlab/."""

import os
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from pydantic import BaseModel, Field, ValidationError

from cnnlab.course.lessons import Lesson, find_lesson, list_lessons
from cnnlab.workspace.files import write_whole
from cnnlab.workspace.location import STATE


class CourseError(ValueError):
    """Something that the teacher has to put right."""


class Stored(BaseModel):
    format: int = Field(default=1, ge=1, le=1)


class Issue(Stored):
    """One lesson as it was last handed out. In format 1, its exercises were kept as code."""

    format: int = Field(default=2, ge=1, le=2)
    seed: int  # Of the cases. One for the whole class, so that equal answers get equal marks.
    max_score: float = 0
    digest: str = ""  # Of all that the lesson is graded against.
    inputs: str = ""  # Of the teacher's files from which it was made.
    built: str = ""  # Of the source notebook as we wrote it, to tell if it was edited by hand.


_S = TypeVar("_S", bound=Stored)


def load(form: type[_S], path: Path) -> _S:
    try:
        return form.model_validate_json(path.read_bytes())
    except ValidationError:
        raise CourseError(
            f"{path} is damaged, or was written by a newer cnnlab. Upgrade cnnlab, or put back a "
            "copy of that file."
        ) from None


def save(path: Path, value: Stored) -> None:
    write_whole(path, value.model_dump_json().encode())


def _on_disk(name: str) -> str:
    """In UTF-8 whatever the locale, or a student with an accent would go missing in another."""
    return os.fsdecode(name.encode())


@dataclass(frozen=True)
class Course:
    """Wherever a path takes a `student`, that is `Student.folder`."""

    root: Path

    @classmethod
    def open(cls, root: Path) -> "Course":
        course = cls(root.resolve())
        if not course.issues.is_dir():
            raise CourseError(f"{root} is not a course. Make one with: cnnlab class init {root}")
        return course

    @property
    def bundle(self) -> Path:
        return self.root / "bundle.zip"

    @property
    def config(self) -> Path:
        return self.root / "nbgrader_config.py"

    @property
    def gradebook(self) -> Path:
        return self.root / "gradebook.db"

    @property
    def grades(self) -> Path:
        return self.root / "grades.csv"

    @property
    def report(self) -> Path:
        return self.root / "report.html"

    @property
    def roster(self) -> Path:
        return self.root / "roster.csv"

    @property
    def issues(self) -> Path:
        """LESSON.ipynb as it was handed out, and in LESSON/ what it is graded against."""
        return self.root / STATE / "issued"

    @property
    def students(self) -> Path:
        return self.root / STATE / "students"

    @property
    def lists(self) -> Path:
        return self.root / STATE / "lists.json"

    @property
    def exports(self) -> Path:
        return self.root / STATE / "exports.json"

    @property
    def lock(self) -> Path:
        return self.root / STATE / "course.lock"

    def notebook(self, step: str, lesson: str, student: str = ".") -> Path:
        """`step` is source or release or, with a student, submitted or autograded."""
        return self.root / step / _on_disk(student) / lesson / f"{lesson}.ipynb"

    def feedback(self, student: str, lesson: str) -> Path:
        """The place from which `nbgrader release_feedback` takes a page."""
        return self.notebook("feedback", lesson, student).with_suffix(".html")

    def issue(self, lesson: str) -> Path:
        return self.issues / lesson / "issue.json"

    def student(self, student: str) -> Path:
        return self.students / f"{_on_disk(student)}.json"

    def result(self, student: str, lesson: str) -> Path:
        return self.root / STATE / "results" / lesson / f"{_on_disk(student)}.json"

    def history(self, student: str, lesson: str) -> Path:
        return self.root / STATE / "submissions" / lesson / f"{_on_disk(student)}.json"

    def kept(self, digest: str) -> Path:
        """A file exactly as it was handed in, under its SHA-256."""
        return self.root / STATE / "notebooks" / f"{digest}.ipynb"

    def collected(self, lesson: str) -> bool:
        return self.result("", lesson).parent.is_dir()

    def lessons(self) -> list[Lesson]:
        """Those that have been issued, in order."""
        return list_lessons(self.issues)

    def graded_lessons(self, names: Sequence[str] = ()) -> list[Lesson]:
        """Those that have results, or only those of them that a person means by `names`."""
        graded = [lesson for lesson in self.lessons() if self.collected(lesson.id)]
        if not graded:
            raise CourseError(f"Nothing in {self.root} is graded yet. See: cnnlab class grade")
        return [find_lesson(name, graded) for name in names] or graded

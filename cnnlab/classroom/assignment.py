"""A lesson as it was issued: all that its submissions are graded against."""

import hashlib
import json
import tempfile
import threading
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any

from cnnlab.classroom.editions import Edition, editions
from cnnlab.classroom.freezing import Frozen, thaw
from cnnlab.classroom.layout import Course, CourseError, Issue, load
from cnnlab.classroom.old_issues import upgrade_issue
from cnnlab.course.lessons import Lesson
from cnnlab.exercises import Exercise
from cnnlab.exercises.model import Case
from cnnlab.quizzing import Quiz, load_quiz
from cnnlab.workspace.files import write_whole

QUIZ = "quiz"
# Judging and parsing redirect output and warnings, which all threads share.
ONE_AT_A_TIME = threading.RLock()
_KEPT = ("exercises/*.json", "quizzes/*.yaml")


def fingerprint(files: Mapping[str, bytes]) -> str:
    digests = {name: hashlib.sha256(content).hexdigest() for name, content in files.items()}
    return hashlib.sha256(json.dumps(digests, sort_keys=True).encode()).hexdigest()


def files_in(folder: Path, *patterns: str) -> dict[str, bytes]:
    paths = (path for pattern in patterns or _KEPT for path in sorted(folder.glob(pattern)))
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def check_of(exercise: str) -> str:
    """The grade_id of an exercise's check cell."""
    return f"{exercise}-check"


@dataclass(frozen=True)
class Assignment:
    """It holds bytes and no paths, so that it can travel to another machine."""

    issue: str
    seed: int
    notebook: bytes = field(compare=False, repr=False)
    files: dict[str, bytes] = field(compare=False, repr=False)
    editions: Sequence[Edition] = field(default=(), compare=False, repr=False)

    @classmethod
    def load(cls, course: Course, lesson: str) -> "Assignment":
        upgrade_issue(course, lesson)
        issue = load(Issue, course.issue(lesson))
        notebook = (course.issues / f"{lesson}.ipynb").read_bytes()
        files = files_in(course.issues / lesson)
        return cls(issue.digest, issue.seed, notebook, files, editions(course, lesson))

    @cached_property
    def master(self) -> dict[str, Any]:
        master = json.loads(self.notebook)
        for cell in master["cells"]:
            cell["source"] = "".join(cell["source"])
        return master

    @cached_property
    def lesson(self) -> Lesson:
        return Lesson.from_notebook(self.master)

    @cached_property
    def named(self) -> dict[str, dict[str, Any]]:
        """The cells that nbgrader knows, by grade_id."""
        cells = (cell for cell in self.master["cells"] if "nbgrader" in cell["metadata"])
        return {cell["metadata"]["nbgrader"]["grade_id"]: cell for cell in cells}

    @cached_property
    def points(self) -> dict[str, float]:
        grading = {name: cell["metadata"]["nbgrader"] for name, cell in self.named.items()}
        return {name: each["points"] for name, each in grading.items() if "points" in each}

    @cached_property
    def written(self) -> list[str]:
        return [
            name for name in self.points if self.named[name]["metadata"]["nbgrader"]["solution"]
        ]

    @cached_property
    def sources(self) -> frozenset[str]:
        return frozenset(cell["source"].strip() for cell in self.master["cells"])

    def frozen(self, exercise: str) -> Frozen:
        return Frozen.model_validate_json(self.files[f"exercises/{exercise}.json"])


@dataclass(frozen=True)
class Key:
    """The part of an assignment that has to be run or parsed."""

    exercises: dict[str, tuple[Exercise, list[Case]]]
    quiz: Quiz | None


@lru_cache(maxsize=64)
def key_of(assignment: Assignment) -> Key:
    lesson, exercises, quiz = assignment.lesson, {}, None
    for name in lesson.exercises:
        try:
            exercises[name] = thaw(assignment.frozen(name))
        except Exception as error:
            raise CourseError(
                f"The exercise {name}, as issued in {lesson.id}, cannot be loaded: {error!r}. "
                "To issue it afresh, run `cnnlab class init` with --renew."
            ) from error
    if lesson.has_quiz:
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, f"{lesson.id}.yaml")
            write_whole(path, assignment.files[f"quizzes/{path.name}"])
            quiz = load_quiz(path)
    return Key(exercises, quiz)

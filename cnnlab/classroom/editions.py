"""Every version of a lesson that was handed out. A student may have worked in any of them."""

import time

from cnnlab.classroom.layout import Course, Stored, load, save


class Edition(Stored):
    issued: float  # In seconds since 1970. The first edition's is 0.
    notebook: str
    quiz: str  # The file with its key, or nothing.


def _current(course: Course, lesson: str, issued: float) -> Edition:
    quiz = course.issues / lesson / "quizzes" / f"{lesson}.yaml"
    return Edition(
        issued=issued,
        notebook=(course.issues / f"{lesson}.ipynb").read_text("utf-8"),
        quiz=quiz.read_text("utf-8-sig") if quiz.exists() else "",
    )


def _kept(course: Course, lesson: str) -> list[Edition]:
    paths = (course.issues / lesson / "editions").glob("*.json")
    return [load(Edition, path) for path in sorted(paths)]


def editions(course: Course, lesson: str) -> list[Edition]:
    """Oldest first."""
    return _kept(course, lesson) or [_current(course, lesson, 0)]


def keep_edition(course: Course, lesson: str) -> None:
    """Add the lesson as it is issued now, if it is issued and that is not the latest edition."""
    if not (course.issues / f"{lesson}.ipynb").exists():
        return
    kept = _kept(course, lesson)
    now = _current(course, lesson, time.time() if kept else 0)
    if not kept or (kept[-1].notebook, kept[-1].quiz) != (now.notebook, now.quiz):
        save(course.issues / lesson / "editions" / f"{len(kept) + 1:04}.json", now)

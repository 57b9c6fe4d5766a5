"""Bringing a lesson that was issued in format 1 up to date, with no change to any mark."""

import shutil

from cnnlab.classroom.freezing import BUNDLED, freeze
from cnnlab.classroom.layout import Course, CourseError, Issue, load, save


def upgrade_issue(course: Course, lesson: str) -> None:
    """Format 1 kept a seed, the teacher's exercises, and copies of bundled ones in frozen/.

    Those copies import modules that may since have moved, so the installed exercise stands in.
    The tests hold it to the cases and results that it had then.
    """
    issue, folder = load(Issue, course.issue(lesson)), course.issues / lesson
    if issue.format != 1:
        return
    files = sorted(folder.glob("exercises/*.py"))
    for file in files:
        home = BUNDLED if (folder / "frozen" / file.stem).is_dir() else folder
        try:
            save(file.with_suffix(".json"), freeze(file.stem, issue.seed, home))
        except Exception as error:  # A teacher's exercise is Python, and can fail in any way.
            raise CourseError(
                f"The exercise {file.stem}, as issued in {lesson}, cannot be loaded: {error!r}. "
                f"Mend exercises/{file.name}, and run `cnnlab class init`."
            ) from error
    save(course.issue(lesson), issue.model_copy(update={"format": 2}))
    shutil.rmtree(folder / "frozen", ignore_errors=True)
    for file in files:
        file.unlink(missing_ok=True)

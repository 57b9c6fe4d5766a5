"""grades.csv and each student's feedback page."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress

from cnnlab.classroom.gradebook import open_gradebook
from cnnlab.classroom.layout import Course
from cnnlab.classroom.people import the_class
from cnnlab.classroom.reporting.pages import page
from cnnlab.classroom.reporting.sheets import as_text, number_text, write_sheet
from cnnlab.classroom.results import Result, standings

COLUMNS = ("student", "lesson", "score", "max_score", "status", "name", "email", "late", "notes")


def _row(result: Result) -> list[str]:
    student = result.student
    details = student.name, student.email, "late" * result.late, " ".join(result.remarks)
    scores = (number_text(each, places=6) for each in (result.score, result.max_score))
    return [as_text(student.id), result.lesson, *scores, result.status, *map(as_text, details)]


def feedback_page(result: Result, title: str) -> bytes:
    """The teacher's notes stay out. So does which private answers were right: that is the key."""
    shown = result.model_copy(update={"notes": []})
    if result.score is None:
        shown.exercises, shown.written, shown.quiz = [], [], None
    elif result.quiz and result.quiz.private:
        shown.quiz = result.quiz.model_copy(update={"questions": [], "first_attempt": []})
    return page("feedback.html", result=shown, title=title)


def write_grades(course: Course) -> list[str]:
    """Bring grades.csv and feedback/ up to date, and say which marks are not final, and why."""
    everyone, titles = the_class(course), {lesson.id: lesson.title for lesson in course.lessons()}
    rows: list[Sequence[str]] = [COLUMNS]
    said = everyone.warnings + [f"{p.student.label}: {p.doubt}" for p in everyone.people if p.doubt]
    # A page left under an id that has since proved to be someone else's must not be sent out.
    stale = {path for name in titles for path in course.root.glob(f"feedback/*/{name}/{name}.html")}
    statuses: Counter[str] = Counter()
    for _, result in standings(course, everyone):
        rows.append(_row(result))
        statuses[result.status] += 1
        if result.status != "outdated":
            said += [f"{result.student.label}, {result.lesson}: {why}" for why in result.reasons]
        if result.status != "missing":
            path = course.feedback(result.student.folder, result.lesson)
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(feedback_page(result, titles[result.lesson]))
            stale.discard(path)
    for path in stale:
        path.unlink()
        with suppress(OSError):
            path.parent.rmdir()
            path.parent.parent.rmdir()
    write_sheet(course.grades, rows)
    with open_gradebook(course) as gradebook:
        gradebook.rename(everyone.people)
    said.append(f"Wrote {course.grades}, and each student's page in {course.root / 'feedback'}.")
    if waiting := statuses["needs_marking"]:
        said.append(f"Waiting for your mark: {waiting}. Run: cnnlab class mark {course.root}")
    if outdated := statuses["outdated"]:
        said.append(
            f"No score for {outdated}, whose lesson was issued again, or who have newer work. "
            f"Run: cnnlab class grade {course.root}"
        )
    return said

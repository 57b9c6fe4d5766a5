"""Moodle's grading worksheet, as its mod/assign/feedback/offline writes and reads it."""

from collections.abc import Iterator, Sequence

from cnnlab.classroom.layout import Course, CourseError, load
from cnnlab.classroom.people import is_in_group, is_participant, the_class
from cnnlab.classroom.reporting.filling import Column, points_possible
from cnnlab.classroom.reporting.sheets import Row, Sheet, as_text
from cnnlab.classroom.results import Result
from cnnlab.classroom.roster import remember, students_in
from cnnlab.classroom.students import seen_students
from cnnlab.course.lessons import Lesson


def _senders(course: Course, lesson: str) -> Iterator[tuple[str, str]]:
    """The name and number on each folder in the lesson's own Moodle download."""
    for student in seen_students(course):
        if (path := course.result(student.folder, lesson)).exists():
            result = load(Result, path)
            if result.moodle_id and not result.incidental:
                yield student.name, result.moodle_id


def choose_lesson(sheet: Sheet, course: Course, lessons: Sequence[Lesson]) -> str:
    """A worksheet is for one assignment, and only that assignment's download has its numbers."""
    rows = [listed for _, listed in students_in(sheet)]
    numbered, groups = {row.moodle_id: row for row in rows}, {row.group: row for row in rows}

    def is_listed(name: str, number: str) -> bool:
        is_own = number in numbered and is_participant(numbered[number], name, number)
        return is_own or any(is_in_group(row, name) for row in groups.values())

    senders = {lesson.id: list(_senders(course, lesson.id)) for lesson in lessons}
    fitting = [name for name, each in senders.items() if any(is_listed(*s) for s in each)]
    # Work that came in folders has no numbers to go by.
    fitting = fitting or ([] if any(senders.values()) else list(senders))
    if not fitting:
        raise CourseError(
            f"No participant or group in {sheet.path} handed in {' or '.join(senders)}. Use the "
            "worksheet of the assignment whose submissions you graded."
        )
    if len(fitting) > 1:
        raise CourseError(
            f"A worksheet takes one lesson. Say which with --lesson: {', '.join(fitting)}."
        )
    return fitting[0]


def fill_moodle(sheet: Sheet, course: Course, lesson: str) -> Iterator[str]:
    grade, most = sheet.column("Grade"), sheet.column("Maximum grade")
    changeable, comments = sheet.column("Grade can be changed"), sheet.column("Feedback comments")
    rows = [row for row, _ in students_in(sheet)]
    if grade is None or most is None or not rows:
        raise CourseError(
            f"{sheet.path} needs participants and a Maximum grade column. Set the assignment's "
            "grade type to Point, not Scale, and download the worksheet again."
        )

    def closed(row: Row) -> str:
        return "has a locked grade" if row.text(changeable).casefold() == "no" else ""

    out_of = points_possible(sheet, rows[0], most)
    for row in rows:
        if points_possible(sheet, row, most) != out_of:
            raise sheet.error(row, f"the maximum grade is not {out_of:g}, as it is above.")
    # Moodle passes over a grade above the maximum.
    column = Column(sheet, grade, out_of, closed, capped=True)
    remember(course, [listed for _, listed in students_in(sheet)], lesson)
    yield from column.fill(course, the_class(course), lesson)
    sheet.rows = rows
    for row in rows:
        for at in (grade, most):
            row.cells[at] = row.text(at).replace(",", ".")  # An English Moodle reads 7,5 as 7.
        taken_in = (grade, comments)
        row.cells = [cell if at in taken_in else as_text(cell) for at, cell in enumerate(row.cells)]

"""Moodle's grading worksheet, as its mod/assign/feedback/offline writes and reads it."""

from collections.abc import Iterator, Sequence

from cnnlab.classroom.layout import Course, CourseError
from cnnlab.classroom.names import letters
from cnnlab.classroom.people import is_participant, the_class
from cnnlab.classroom.reporting.filling import Column, points_possible
from cnnlab.classroom.reporting.sheets import Row, Sheet, as_text
from cnnlab.classroom.results import stored_result
from cnnlab.classroom.roster import ClassList, remember, remembered, students_in
from cnnlab.classroom.students import Student, seen_students
from cnnlab.course.lessons import Lesson


def _senders(course: Course, lesson: str) -> Iterator[tuple[Student, str]]:
    """Those who handed in the lesson for itself, each with any Moodle number that it came under."""
    for student in seen_students(course):
        if (result := stored_result(course, student, lesson)) and not result.incidental:
            yield student, result.moodle_id


def _people(sheet: ClassList) -> set[str]:
    return {row.email.casefold() or row.name for row in sheet.rows} - {""}


def _fit(course: Course, sheet: Sheet, lesson: str, named: bool) -> tuple[int, ClassList]:
    """How well the worksheet is known to be the lesson's, from 0 to 3, and its groups' work."""
    listed = {each: row for row, each in students_in(sheet)}
    mine, status = ClassList(rows=list(listed), lesson=lesson), sheet.column("Status")
    earlier = [each for each in remembered(course) if each.lesson == lesson]
    others = [each for each in earlier if not each.numbered.keys() & mine.numbered.keys()]
    # The same people under other numbers are in another assignment. Other people are another class.
    classes = [each for each in others if not _people(each) & _people(mine)]
    taken = {id for each in classes for id in each.groups.values()}
    senders = [each for each in _senders(course, lesson) if each[0].id not in taken]
    handed_in = (n for n, row in listed.items() if not row.text(status).startswith("No submission"))
    for group in {row.group for row in handed_in} - {""}:
        ids = [student.id for student, _ in senders if letters(student.name) == letters(group)]
        mine.groups |= {group: ids[0]} if len(ids) == 1 else {}
    numbered = {row.moodle_id: row for row in mine.rows}
    if len(others) < len(earlier):
        return 3, mine
    if len(classes) < len(others) and not named:
        return 0, mine
    if any(n in numbered and is_participant(numbered[n], s.name, n) for s, n in senders):
        return 3, mine
    came_in_folders = not taken and not any(number for _, number in senders)
    return 2 if mine.groups else int(came_in_folders), mine


def identify_worksheet(
    sheet: Sheet, course: Course, lessons: Sequence[Lesson], named: bool
) -> ClassList:
    """A worksheet is for one assignment, and only that assignment's download has its numbers."""
    fits = [_fit(course, sheet, lesson.id, named) for lesson in lessons]
    best = max(fit for fit, _ in fits)
    fitting = [each for fit, each in fits if fit == best]
    names = ", ".join(each.lesson for each in fitting)
    # A lesson that came in folders has no numbers to go by, so it must be the only one.
    if not best or (best == 1 and any(fit == 0 for fit, _ in fits)):
        raise CourseError(
            f"No participant or group in {sheet.path} is known to have handed in a graded lesson "
            "to this assignment. Grade its submissions first. If you have, say which lesson it is "
            "for with --lesson. Two groups of one name in one download cannot be told apart."
        )
    if len(fitting) > 1:
        raise CourseError(f"A worksheet takes one lesson. Say which with --lesson: {names}.")
    return fitting[0]


def fill_moodle(sheet: Sheet, course: Course, worksheet: ClassList) -> Iterator[str]:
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
    remember(course, worksheet)
    yield from column.fill(course, the_class(course), worksheet.lesson)
    sheet.rows = rows
    for row in rows:
        for at in (grade, most):
            row.cells[at] = row.text(at).replace(",", ".")  # An English Moodle reads 7,5 as 7.
        taken_in = (grade, comments)
        row.cells = [cell if at in taken_in else as_text(cell) for at, cell in enumerate(row.cells)]

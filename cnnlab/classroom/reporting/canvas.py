"""Canvas's gradebook file, as its lib/gradebook_exporter.rb and gradebook_importer.rb have it."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from itertools import zip_longest

from cnnlab.classroom.layout import Course, CourseError
from cnnlab.classroom.names import words
from cnnlab.classroom.people import the_class
from cnnlab.classroom.reporting.filling import Column, points_possible
from cnnlab.classroom.reporting.sheets import Row, Sheet, as_text, heading_key, tidy
from cnnlab.classroom.roster import ClassList, remember, students_in
from cnnlab.course.lessons import Lesson

_CLOSED = {"EX": "is excused", "N/A": "was not set this assignment"}


def _words(title: str) -> list[str]:
    return [word.lstrip("0") for word in words(title) if word not in ("cnnlab", "lesson")]


def _titles(lesson: Lesson) -> list[str]:
    number, _, name = lesson.id.partition("_")
    return [lesson.id, name or lesson.id, lesson.title, f"{number} {lesson.title}"]


def _assignments(sheet: Sheet) -> dict[int, tuple[str, str]]:
    """Each one's title and number, by column. Its heading is "Title (number)"."""
    found = (re.fullmatch(r"(.*?)[ _]?\((\d+)\)", tidy(heading)) for heading in sheet.header)
    return {at: (each[1], each[2]) for at, each in enumerate(found) if each}


def _columns_for(sheet: Sheet, lesson: Lesson, wanted: str | None) -> list[int]:
    titles = [_words(title) for title in ([wanted] if wanted else _titles(lesson))]
    return [
        at
        for at, (title, number) in _assignments(sheet).items()
        if _words(title) in titles or wanted in (number, sheet.header[at])
    ]


def _closed(column: int, row: Row) -> str:
    return _CLOSED.get(row.text(column).upper(), "")


def choose_columns(
    sheet: Sheet, lessons: Sequence[Lesson], wanted: Sequence[str]
) -> dict[str, int]:
    """Each lesson's assignment, where one is sure: that `wanted`, or else that with its name."""
    if wanted and len(wanted) != len(lessons):
        raise CourseError("Give one --lesson for each --column, in the same order.")
    found = {
        lesson.id: _columns_for(sheet, lesson, title)
        for lesson, title in zip_longest(lessons, wanted)
    }
    claimed = [at for columns in found.values() for at in columns]
    sure = {name: at[0] for name, at in found.items() if len(at) == 1 == claimed.count(at[0])}
    if not sure or (wanted and len(sure) < len(wanted)):
        choices = "; ".join(sheet.header[at] for at in _assignments(sheet)) or "none"
        raise CourseError(
            f"No one assignment in {sheet.path} is called {' or '.join(wanted or found)}. Choose "
            f"one by its title or number: --lesson LESSON --column TITLE. It has: {choices}."
        )
    return sure


def fill_canvas(sheet: Sheet, course: Course, columns: Mapping[str, int]) -> Iterator[str]:
    possible = [row for row in sheet.rows if "pointspossible" in map(heading_key, row.cells)]
    if not possible:
        raise CourseError(f"{sheet.path} has no Points Possible row. Export it from Canvas again.")
    remember(course, ClassList(rows=[listed for _, listed in students_in(sheet)]))
    everyone = the_class(course)
    # Canvas goes by ID, and takes in only the columns that come after Section.
    about = (sheet.column("section") or 0) + 1
    numbers = (cell for row in sheet.rows for cell in row.cells[about:])
    mark = "," if any(re.fullmatch(r"\s*\d+,\d\d?\s*", cell) for cell in numbers) else "."
    for lesson, at in columns.items():
        if re.fullmatch(r"\d+[.,]\d{3}", text := possible[0].text(at)):
            raise sheet.error(
                possible[0],
                f"{text} could mean two numbers. Leave out its separator or its decimals.",
            )
        out_of = points_possible(sheet, possible[0], at)
        column = Column(sheet, at, out_of, partial(_closed, at), decimal_mark=mark)
        yield from column.fill(course, everyone, lesson)
    for row in sheet.rows:
        row.cells[:about] = (as_text(tidy(cell)) for cell in row.cells[:about])

"""`cnnlab class export`: a filled-in copy of a file from Canvas or Moodle."""

import hashlib
from collections.abc import Sequence
from pathlib import Path

from pydantic import BaseModel

from cnnlab.classroom.layout import Course, CourseError, Stored, load, save
from cnnlab.classroom.reporting.canvas import choose_columns, fill_canvas
from cnnlab.classroom.reporting.moodle import fill_moodle, identify_worksheet
from cnnlab.classroom.reporting.sheets import heading_key, read_sheet, write_sheet
from cnnlab.classroom.roster import is_canvas, is_moodle
from cnnlab.course.lessons import Lesson

_WANTED = (
    "Give the file from Canvas's Grades > Export, or a Moodle assignment's grading worksheet, "
    "downloaded with Moodle's language set to English."
)


class _Export(BaseModel):
    digest: str = ""  # Of the file that it is a copy of.
    columns: dict[str, int] = {}  # By lesson.


class _Exports(Stored):
    files: dict[str, _Export] = {}  # By the filled-in copy's name.


def fill_gradebook(
    course: Course, path: Path, lessons: Sequence[Lesson], titles: Sequence[str], *, named: bool
) -> list[str]:
    """Write NAME-filled.csv beside `path`, and say what went into it.

    Lessons that are in that copy already are filled in again. If `named`, the teacher chose these.
    """
    sheet = read_sheet(path, lambda keys: is_canvas(keys) or is_moodle(keys), _WANTED)
    filled = path.with_name(f"{path.stem}-filled.csv")
    digest = hashlib.sha256(path.read_bytes()).hexdigest()
    exports = load(_Exports, course.exports) if course.exports.exists() else _Exports()
    earlier = exports.files.get(filled.name, _Export()) if filled.exists() else _Export()
    said = [sheet.warning] if sheet.warning else []
    if canvas := is_canvas(set(map(heading_key, sheet.header))):
        columns = choose_columns(sheet, lessons, titles)
    elif titles:
        raise CourseError("A Moodle worksheet has only one Grade column, so leave out --column.")
    elif named and len(lessons) > 1:
        raise CourseError("A Moodle worksheet takes one lesson, so give only one --lesson.")
    else:
        worksheet = identify_worksheet(sheet, course, lessons, named)
        columns = {worksheet.lesson: 0}
    for lesson, at in earlier.columns.items():
        if earlier.digest != digest:
            lost = f"{filled} no longer has {lesson}, which was filled into another download."
            said += [lost] * (lesson not in columns)
        elif at not in columns.values():
            columns.setdefault(lesson, at)
        elif lesson not in columns:
            raise CourseError(
                f"{filled} has the scores of {lesson} in that column. Delete it to replace them."
            )
    if canvas:
        said += fill_canvas(sheet, course, dict(sorted(columns.items())))
        said += [
            f"{each.id}: no one assignment has its name. Use --lesson and --column for it."
            for each in lessons
            if each.id not in columns
        ]
    else:
        said += fill_moodle(sheet, course, worksheet)
    rows = [sheet.header, *(row.cells for row in sheet.rows)]
    # Canvas reads semicolons, but would not find the heading LastName behind a byte-order mark.
    delimiter = ";" if canvas and sheet.delimiter == ";" else ","
    write_sheet(filled, rows, for_excel=not canvas, delimiter=delimiter)
    exports.files[filled.name] = _Export(digest=digest, columns=columns)
    save(course.exports, exports)
    return [*said, f"Upload {filled} to {'Canvas' if canvas else 'Moodle'}."]

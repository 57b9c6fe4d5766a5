"""Lists of the class: the teacher's own, and those that came from Canvas or Moodle."""

import re
from collections.abc import Iterator

from pydantic import BaseModel

from cnnlab.classroom.layout import Course, Stored, load, save
from cnnlab.classroom.reporting.sheets import Row, Sheet, heading_key, read_sheet

_NAME = ("name", "full name", "student name", "student")
_FIRST = ("first name", "given name", "forename")
_LAST = ("last name", "surname", "family name")
_EMAIL = ("email", "email address")
_LOGIN = ("SIS Login ID", "username", "login", "id", "student id", "id number")
_KNOWN = set(map(heading_key, (*_NAME, *_FIRST, *_LAST, *_EMAIL, *_LOGIN)))
_NOT_A_STUDENT = ("student, test", "test student", "total")


class Listed(BaseModel, frozen=True):
    """One row. `also` has the other ids under which the teacher says that their work arrives."""

    name: str = ""
    login: str = ""
    email: str = ""
    canvas_id: str = ""
    moodle_id: str = ""
    group: str = ""
    also: tuple[str, ...] = ()

    @property
    def id(self) -> str:
        return self.login or self.email or self.name or self.canvas_id or self.moodle_id

    @property
    def label(self) -> str:
        return self.id if self.name in ("", self.id) else f"{self.name} ({self.id})"


class ClassList(BaseModel):
    """Its rows are different people. A Moodle worksheet is for one `lesson`."""

    rows: list[Listed] = []
    lesson: str = ""
    groups: dict[str, str] = {}  # The id under which each group's work on that lesson arrived.
    warning: str = ""

    @property
    def numbered(self) -> dict[tuple[str, str], Listed]:
        return {(row.canvas_id, row.moodle_id): row for row in self.rows}


class _Remembered(Stored):
    lists: list[ClassList] = []


def is_canvas(headings: set[str]) -> bool:
    return {"id", "section", "sisloginid"} <= headings


def is_moodle(headings: set[str]) -> bool:
    return {"identifier", "grade"} <= headings


def _number(sheet: Sheet, row: Row, column: int | None) -> str:
    """A Canvas or Moodle number, which a spreadsheet may have dressed up as 1,234 or 1234.0."""
    text = row.text(column)
    found = re.fullmatch(r"[^\d.,+-]*(\d+|\d{1,3}(?:[,.' ]\d{3})+)(?:[.,]00?)?", text)
    if text and not found:
        raise sheet.error(row, f"{text!r} is not a student's number. Download the file again.")
    return re.sub(r"\D", "", found[1]).lstrip("0") if found else ""


def students_in(sheet: Sheet) -> Iterator[tuple[Row, Listed]]:
    headings = set(map(heading_key, sheet.header))
    name, first, last, email, login, also = (
        sheet.column(*each) for each in (_NAME, _FIRST, _LAST, _EMAIL, _LOGIN, ["also"])
    )
    canvas = sheet.column("id") if is_canvas(headings) else None
    moodle = sheet.column("identifier") if is_moodle(headings) else None
    group = None if moodle is None else sheet.column("group")
    for row in sheet.rows:
        called = f"{row.text(first)} {row.text(last)}".strip()
        listed = Listed(
            name=(row.text(name) or called) if first is None or last is None else called,
            login=row.text(login),
            email=row.text(email),
            canvas_id=_number(sheet, row, canvas),
            moodle_id=_number(sheet, row, moodle),
            group=row.text(group),
            also=tuple(filter(None, map(str.strip, re.split("[;|]", row.text(also))))),
        )
        if (canvas, moodle) != (None, None) and not (listed.canvas_id or listed.moodle_id):
            continue  # Such as Canvas's "Points Possible" row.
        if listed.id and listed.name.casefold() not in _NOT_A_STUDENT:
            yield row, listed


def read_roster(course: Course) -> ClassList:
    """COURSE/roster.csv, if there is one. Two rows with only a name are always two people."""
    if not course.roster.exists():
        return ClassList()
    wanted = "Its first row should name the columns, such as: id, name, email."
    sheet = read_sheet(course.roster, lambda keys: bool(keys & _KNOWN) or is_moodle(keys), wanted)
    roster = ClassList(warning=sheet.warning)
    holders: dict[str, Listed] = {}
    for row, listed in students_in(sheet):
        if holders.get(listed.id) == listed:
            continue  # The same row twice.
        for id in filter(None, (listed.login or listed.email, *listed.also)):
            if (other := holders.setdefault(id, listed)) is not listed:
                raise sheet.error(row, f"{id!r} is already the id of {other.name}. Change one.")
        roster.rows.append(listed)
    return roster


def remembered(course: Course) -> list[ClassList]:
    return load(_Remembered, course.lists).lists if course.lists.exists() else []


def remember(course: Course, latest: ClassList) -> None:
    """Keep what a file from Canvas or Moodle says of whose each number and group is."""
    others, rows, groups = [], latest.numbered, latest.groups
    for each in remembered(course):
        if each.lesson == latest.lesson:
            if each.numbered.keys() & rows.keys():
                rows, groups = each.numbered | rows, each.groups | groups
                continue
            each.groups = {k: id for k, id in each.groups.items() if id not in groups.values()}
        others.append(each)
    merged = ClassList(rows=list(rows.values()), lesson=latest.lesson, groups=groups)
    save(course.lists, _Remembered(lists=[*others, merged]))

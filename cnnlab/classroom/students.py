"""Everyone under whose name work has arrived. `people` says which of them are one person."""

import hashlib
import os
import re
import time
from collections.abc import Sequence

from pydantic import Field

from cnnlab.classroom.layout import Course, Stored, load, save
from cnnlab.classroom.names import is_letter, moodle_may_spell
from cnnlab.classroom.senders import Sender


class Student(Stored):
    """`id` is unique in the course. It and `name` are anybody's text: escape them.

    Canvas has one number for a person. Moodle gives a new participant number with each assignment.
    """

    format: int = Field(default=2, ge=1, le=2)
    id: str
    name: str
    folder: str = ""  # The id as a safe file name. nbgrader knows the student by this.
    email: str = ""
    canvas_id: str = ""
    moodle_ids: list[str] = []
    assignment: list[str] = []  # The lessons of the Moodle assignment that gave the number.
    attachments: list[int] = []  # Canvas's numbers for their uploads.
    first_seen: int = 0

    def model_post_init(self, _: object) -> None:
        self.folder = self.folder or _safe_name(self.id)

    @property
    def label(self) -> str:
        """The name, with enough to tell two of one name apart."""
        return self.id if self.name in ("", self.id) else f"{self.name} ({self.id})"


def _safe_name(id: str) -> str:
    shape = "".join("w" if is_letter(c) or c == "_" else c for c in id)
    if re.fullmatch(r"w([w.@ -]{0,58}w)?", shape):
        return id
    runs = (id[found.start() : found.end()] for found in re.finditer("w+", shape))
    return f"{'_'.join(runs)[:40] or 'student'}-{hashlib.sha256(id.encode()).hexdigest()[:8]}"


def seen_students(course: Course) -> list[Student]:
    """Those who have appeared in a download, in that order."""
    students = []
    for path in course.students.glob("*.json"):
        students.append(load(Student, path))
        students[-1].folder = os.fsencode(path.stem).decode()
    return sorted(students, key=lambda student: (student.first_seen, student.id))


class Register:
    """Gives each sender the same `Student` every time, and never gives two senders one."""

    def __init__(self, course: Course) -> None:
        self._course = course
        self._by_key: dict[str, list[Student]] = {}
        self.students: dict[str, Student] = {}
        for student in seen_students(course):
            self._index(student)

    def _index(self, student: Student) -> None:
        self.students[student.id] = student
        numbers = [f"canvas {student.canvas_id}", *(f"moodle {n}" for n in student.moodle_ids)]
        for key in (f"id {student.id}", f"id {student.folder}", *numbers):
            self._by_key.setdefault(key, []).append(student)

    def find(self, sender: Sender) -> Student | None:
        if sender.moodle_id:
            # A group and a participant may have one number.
            holders = self._by_key.get(f"moodle {sender.moodle_id}", [])
            pairs = ((each, (each.name, sender.name)) for each in holders)
            same = (s for s, (a, b) in pairs if moodle_may_spell(a, b) or moodle_may_spell(b, a))
            return next(same, None)
        key = f"canvas {sender.canvas_id}" if sender.canvas_id else f"id {sender.name}"
        return next(iter(self._by_key.get(key, [])), None)

    def identify(self, sender: Sender, lessons: Sequence[str], attachment: int) -> Student:
        """`lessons` are those that the download is for, if that is known."""
        student = self.find(sender)
        before = student and student.model_copy(deep=True)
        student = student or self._enrol(sender)
        if sender.moodle_id and lessons:
            student.assignment = sorted(lessons)
        student.attachments = sorted({*student.attachments, attachment} - {0})
        if student != before:
            save(self._course.student(student.folder), student)
        return student

    def _enrol(self, sender: Sender) -> Student:
        """A folder that already has the id which this number gives is the same student's."""
        id = "_".join(filter(None, [sender.name, sender.canvas_id, sender.moodle_id]))
        while (holder := self.find(Sender(id))) and (holder.canvas_id or holder.moodle_ids):
            id += "_"
        student = holder or Student(id=id, name="", first_seen=time.time_ns())
        student.name, student.canvas_id = sender.name, sender.canvas_id
        student.moodle_ids = [sender.moodle_id] if sender.moodle_id else []
        self._index(student)
        return student

"""Putting one lesson's scores into one column of a Canvas or Moodle file."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from cnnlab.classroom.layout import Course
from cnnlab.classroom.people import Class
from cnnlab.classroom.reporting.sheets import Row, Sheet, number_text
from cnnlab.classroom.results import Result, standings
from cnnlab.classroom.roster import Listed, students_in


def read_number(text: str) -> float | None:
    """None for anything but a plain number, with a point or a comma before its decimals."""
    return float(text.replace(",", ".")) if re.fullmatch(r"\d+([.,]\d+)?", text) else None


def points_possible(sheet: Sheet, row: Row, column: int) -> float:
    if not (points := read_number(row.text(column))):
        raise sheet.error(
            row,
            f"{sheet.header[column]} is {row.text(column)!r}, which does not say what the "
            "assignment is out of. Write its points as a plain number, such as 20 or 12.5.",
        )
    return points


def _is_elsewhere(result: Result, listed: Listed) -> bool:
    """Whether a participant's number shows that their work went to another Moodle assignment."""
    is_comparable = (
        result.moodle_id and listed.moodle_id and not (listed.group or result.incidental)
    )
    return bool(is_comparable) and result.moodle_id != listed.moodle_id


@dataclass(frozen=True)
class Column:
    """`closed` says why a row's cell must stay as it is. If `capped`, `out_of` is the most."""

    sheet: Sheet
    at: int
    out_of: float
    closed: Callable[[Row], str]
    capped: bool = False
    decimal_mark: str = "."

    def _put(self, row: Row, who: str, score: float) -> Iterator[str]:
        if self.capped and score > self.out_of:
            yield f"{who} has {number_text(score)}, cut to the maximum of {self.out_of:g}."
            score = self.out_of
        before, row.cells[self.at] = (
            row.text(self.at),
            number_text(score).replace(".", self.decimal_mark),
        )
        if before and number_text(read_number(before)) != number_text(score):
            yield f"{who} had {before}, and now has {number_text(score)}."

    def _put_result(self, row: Row, result: Result) -> Iterator[str]:
        who = result.student.label
        yield from self._put(
            row, who, (result.score or 0) * self.out_of / (result.max_score or self.out_of)
        )
        yield from (f"{who}: {note}" for note in result.notes)
        if result.late:
            yield f"{who} was late. No penalty is applied."

    def fill(self, course: Course, everyone: Class, lesson: str) -> Iterator[str]:
        """Write the final scores, leave every other cell alone, and say what was done."""
        rows = {listed: row for row, listed in students_in(self.sheet)}
        notes: list[str] = []
        left: dict[str, list[str]] = defaultdict(list)
        filled, most = 0, 0.0
        for person, result in standings(course, everyone, lesson):
            own = [(each, rows.pop(each)) for each in dict.fromkeys(person.rows) if each in rows]
            who, most = result.student.label, result.max_score
            if result.status != "graded":
                left[result.status.replace("_", " ")] += [who] * bool(
                    own or result.status != "missing"
                )
            elif len(own) != 1:
                notes.append(f"Not filled in: no row is surely that of {who}.")
            elif _is_elsewhere(result, own[0][0]):
                notes.append(f"Not filled in: {who} handed this in to another assignment.")
            elif reason := self.closed(own[0][1]):
                notes.append(f"Not filled in: {who} {reason}.")
            else:
                notes += self._put_result(own[0][1], result)
                filled += 1
        left["missing"] += [listed.label for listed in rows]
        scaled = f", scaled from {most:g} points to {self.out_of:g}" * (most != self.out_of)
        yield f"{lesson}: filled in {filled} under {self.sheet.header[self.at]!r}{scaled}."
        notes += [
            f"Left as they were, {len(who)} {why}: {'; '.join(who)}."
            for why, who in left.items()
            if who
        ]
        yield from (f"  {note}" for note in notes)

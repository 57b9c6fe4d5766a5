"""A notebook as it was handed in: its cells, and which lesson it is. Nothing in it is trusted."""

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from cnnlab.classroom.assignment import QUIZ, Assignment
from cnnlab.exercises.passes import Pass, shown_in
from cnnlab.quizzing.records import record_outputs

MOST_CELLS = 2_000
MOST_CHARACTERS = 2_000_000  # Of code and text. Outputs do not count.
_DEFINED = re.compile(r"^[ \t]*def[ \t]+(\w+)|^(\w+)[ \t]*=", re.MULTILINE)


@dataclass(frozen=True)
class Cell:
    """`labels` are the grade_id and the cell id, either of which an editor may have dropped."""

    source: str
    is_code: bool
    labels: tuple[str, ...] = ()
    pictures: tuple[str, ...] = ()  # Those pasted into it, as data: addresses.

    @cached_property
    def defines(self) -> frozenset[str]:
        names = _DEFINED.findall(self.source) if self.is_code else []
        return frozenset(function or variable for function, variable in names)


@dataclass(frozen=True)
class Submission:
    file: str
    cells: list[Cell]
    claimed: str  # The lesson and version that its metadata names.
    version: str
    records: str  # The outputs that hold quiz answers, as the JSON of a notebook.
    passes: tuple[Pass, ...] = ()  # Those that its outputs show.


def _at(value: Any, *keys: str) -> Any:
    for key in keys:
        value = value.get(key) if isinstance(value, dict) else None
    return value


def _text(value: Any) -> str:
    lines = value if isinstance(value, list) else [value]
    text = "".join(line for line in lines if isinstance(line, str))
    return text.encode(errors="replace").decode().replace("\r\n", "\n")


def _pictures(entry: Any) -> tuple[str, ...]:
    attached = _at(entry, "attachments")
    return tuple(
        f"data:{kind};base64,{data}"
        for each in (attached.values() if isinstance(attached, dict) else ())
        for kind in ("image/png", "image/jpeg", "image/gif", "image/webp")
        if re.fullmatch(r"[A-Za-z0-9+/=]+", data := _text(_at(each, kind)).replace("\n", ""))
    )


def _passes(entries: list[Any]) -> tuple[Pass, ...]:
    outputs = (each for entry in entries if isinstance(each := _at(entry, "outputs"), list))
    shown = (found for cell in outputs for output in cell for found in shown_in(output))
    return tuple(dict.fromkeys(shown))


def read_submission(file: str, content: bytes) -> Submission:
    """Raises ValueError, with a reason that follows the file's name."""
    if not content.strip():
        raise ValueError("is empty")
    try:
        notebook = json.loads(content)
        records = json.dumps({"cells": [{"outputs": list(record_outputs(notebook))}]})
    except (ValueError, RecursionError):
        raise ValueError("is cut short, or is not a notebook") from None
    entries = _at(notebook, "cells")
    if not isinstance(entries, list):
        raise ValueError("is not a notebook")
    if len(entries) > MOST_CELLS:
        raise ValueError(f"has {len(entries):,} cells, and the limit is {MOST_CELLS:,}")
    cells = []
    for entry in entries:
        labels = _at(entry, "metadata", "nbgrader", "grade_id"), _at(entry, "id")
        is_code = _at(entry, "cell_type") == "code"
        cells.append(
            Cell(_text(_at(entry, "source")), is_code, tuple(map(_text, labels)), _pictures(entry))
        )
    if sum(len(cell.source) for cell in cells) > MOST_CHARACTERS:
        raise ValueError(f"has over {MOST_CHARACTERS:,} characters of code and text")
    about = _at(notebook, "metadata", "cnnlab")
    version = _at(about, "version")
    version = str(version)[:10] if isinstance(version, int) else ""
    return Submission(file, cells, _text(_at(about, "lesson")), version, records, _passes(entries))


def recognise(submission: Submission, assignments: Sequence[Assignment]) -> Assignment | None:
    """The lesson of which the notebook has most: by cell ids, by text and by functions defined."""
    labels = {label for cell in submission.cells for label in cell.labels} - {QUIZ}
    sources = {cell.source.strip() for cell in submission.cells}
    defined = {name for cell in submission.cells for name in cell.defines}
    elsewhere = submission.claimed not in ("", *(each.lesson.id for each in assignments))

    def evidence(assignment: Assignment) -> int:
        lesson, cells = assignment.lesson, assignment.master["cells"]
        shared = sum(cell["id"] in labels or cell["source"].strip() in sources for cell in cells)
        answers = len(defined & set(lesson.exercises))
        claimed = submission.claimed == lesson.id
        # All lessons share a few cells, and one may use another's function as a helper.
        if 2 * shared < len(cells) and (elsewhere or not (answers or claimed)):
            return 0
        return shared + 2 * answers + 3 * claimed

    best = max(assignments, key=evidence, default=None)
    return best if best and evidence(best) else None


def guess_lesson(file: str, content: bytes, assignments: Sequence[Assignment]) -> Assignment | None:
    """For a file that cannot be read: the lesson named in what is left of it, or in its name."""
    for text, ending in ((content, "-0"), (file.encode(), "")):
        for assignment in sorted(assignments, key=lambda each: -len(each.lesson.id)):
            if f"{assignment.lesson.id}{ending}".encode() in text:
                return assignment
    return None

"""Finding a lesson's answers among a learner's cells, however these were moved or relabelled."""

import html
import itertools
import re
from collections import defaultdict
from dataclasses import replace
from typing import Any

from cnnlab.classroom.assignment import Assignment, check_of
from cnnlab.classroom.submission import Cell, Submission

Outputs = dict[str, list[dict[str, Any]]]


class Matched:
    """`cells` are the learner's, and `names` gives the grade_id of each that has one of ours."""

    def __init__(self, submission: Submission, assignment: Assignment) -> None:
        self.assignment = assignment
        known = {
            c["source"].strip(): n
            for n, c in assignment.named.items()
            if n not in assignment.written
        }
        self.names = [
            next((label for label in cell.labels if label in assignment.named), None)
            or known.get(cell.source.strip())
            for cell in submission.cells
        ]
        # An answer cell that was turned into Markdown by a stray key press is still code.
        self.cells = [
            replace(cell, is_code=True) if name in assignment.lesson.exercises else cell
            for cell, name in zip(submission.cells, self.names, strict=True)
        ]

    def _named(self, name: str) -> list[int]:
        return [at for at, each in enumerate(self.names) if each == name]

    def is_issued(self, at: int) -> bool:
        return self.cells[at].source.strip() in self.assignment.sources

    def answer_cells(self, exercise: str) -> list[int]:
        defining = [at for at, cell in enumerate(self.cells) if exercise in cell.defines]
        return sorted({*defining, *self._named(exercise)})

    def check_points(self, exercise: str) -> list[int]:
        """The cells after which the learner's notebook checks this exercise, or else should."""
        if not (answers := self.answer_cells(exercise)):
            return []
        call = re.compile(rf"""\bcheck\(\s*["']{exercise}["']""")
        checks = [
            at
            for at, cell in enumerate(self.cells)
            if at >= answers[0] and cell.is_code and call.search(cell.source)
        ]
        checks.sort(key=lambda at: self.names[at] != check_of(exercise))
        return checks or (self._named(exercise) or answers)[-1:]

    def written_cells(self, name: str) -> list[int]:
        """The answer's own cell and any text added below it."""
        named, cells = self._named(name), self.assignment.master["cells"]
        question = cells[cells.index(self.assignment.named[name]) - 1]["source"].strip()
        anchors = named or [at for at, c in enumerate(self.cells) if c.source.strip() == question]
        if not anchors:
            return []
        stub = self.assignment.named[name]["source"]
        prose_id = re.compile(rf"{self.assignment.lesson.id}-\d+")

        def is_added(at: int) -> bool:
            """The lesson's own text may have changed since this copy was made, but not its id."""
            cell = self.cells[at]
            is_ours = self.is_issued(at) or any(map(prose_id.fullmatch, cell.labels))
            return self.names[at] in (None, name) and (not is_ours or cell.source.strip() == stub)

        below = itertools.takewhile(is_added, range(anchors[-1] + 1, len(self.cells)))
        return named + [at for at in below if not self.cells[at].is_code]

    def pictures(self, text: str) -> list[str]:
        """Those pasted into the cells from which `text` was taken."""
        links = set(re.findall(r"attachment:[^\s)]+", text))
        cells = (cell for cell in self.cells if any(link in cell.source for link in links))
        return [picture for cell in cells for picture in cell.pictures]

    def has_code(self) -> bool:
        """Whether any exercise has been started."""
        cells = (at for name in self.assignment.lesson.exercises for at in self.answer_cells(name))
        return not all(map(self.is_issued, cells))

    def _ours(self, name: str, source: str | None = None) -> dict[str, Any]:
        return self.assignment.named[name] | ({"source": source} if source else {})

    def _theirs(self, at: int, cell: Cell) -> dict[str, Any]:
        common = {"id": f"cell-{at}", "metadata": {}, "source": cell.source}
        code: dict[str, Any] = {"cell_type": "code", "execution_count": None, "outputs": []}
        return common | (code if cell.is_code else {"cell_type": "markdown"})

    def _tidy_cells(self, written: dict[str, str]) -> list[dict[str, Any]]:
        exercises, end = self.assignment.lesson.exercises, len(self.cells)
        # What takes the place of a learner's cell, if anything, and what follows it.
        instead: dict[int, dict[str, Any] | None] = {
            at: None
            for at, name in enumerate(self.names)
            if name and name not in exercises and self.is_issued(at)
        }
        after = defaultdict(list)
        for name in self.assignment.named:
            if name in exercises:
                check = next(iter(self.check_points(name)), end)
                free = [at for at in self.answer_cells(name) if at <= check and at not in instead]
                if free:
                    at = max(free, key=lambda at: (self.names[at] == name, at))
                    instead[at] = self._ours(name, self.cells[at].source)
                else:
                    after[check].append(self._ours(name, "# This has no cell of its own."))
                after[check].append(self._ours(check_of(name)))
            elif name in self.assignment.written:
                found = self.written_cells(name) or [end]
                instead = dict.fromkeys(found) | instead
                after[found[0]].append(self._ours(name, written[name]))
            elif name not in map(check_of, exercises):
                after[(self._named(name) or [end])[0]].append(self._ours(name))
        cells = []
        for at, cell in enumerate(self.cells):
            cells += [instead.get(at, self._theirs(at, cell)), *after[at]]
        return [cell for cell in cells + after[end] if cell]

    def tidy(
        self, outputs: Outputs, written: dict[str, str], *, as_text: bool = False
    ) -> dict[str, Any]:
        """The learner's notebook with each of nbgrader's cells once, and only these `outputs`.

        The formgrader runs any HTML that it finds, so `as_text` escapes the learner's Markdown.
        """
        cells = []
        for cell in self._tidy_cells(written):
            name = cell["metadata"].get("nbgrader", {}).get("grade_id")
            if cell["cell_type"] == "code":
                cell = cell | {"outputs": outputs.get(name, [])}
            elif as_text and cell["source"].strip() not in self.assignment.sources:
                text = html.escape(cell["source"]).replace("\n", "<br>")
                text = f'<pre style="white-space:pre-wrap">{text}</pre>'
                shown = (f'<img src="{each}" alt="">' for each in self.pictures(cell["source"]))
                cell = cell | {"source": "\n\n".join([text, *shown])}
            cells.append(cell)
        return self.assignment.master | {"cells": cells}

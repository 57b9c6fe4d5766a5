"""Partial credit for quizzes under stock `nbgrader autograde`. In nbgrader_config.py:

from cnnlab.classroom import quiz_credit
quiz_credit.configure(c)
"""

import re
from pathlib import Path
from typing import Any

from nbformat import NotebookNode
from nbformat.v4 import new_output
from nbgrader import utils
from nbgrader.converters import Autograde
from nbgrader.coursedir import CourseDirectory
from nbgrader.preprocessors import Execute, NbGraderPreprocessor
from traitlets.config import Config

from cnnlab.course.markers import WRITTEN_STUB
from cnnlab.quizzing import QuizError, load_quiz, quiz_path, recorded, score
from cnnlab.quizzing.records import record_outputs

_KEPT = "cnnlab_quiz_outputs"


def quiz_of(cell: NotebookNode) -> str | None:
    """The id of the quiz that a graded cell asks, if it is a quiz cell."""
    if cell.cell_type != "code" or not utils.is_grade(cell) or utils.is_solution(cell):
        return None
    call = re.search(r"""^lab\.quiz\(["']([\w.-]+)["']\)""", cell.source, flags=re.MULTILINE)
    return call[1] if call else None


class KeepQuizRecords(NbGraderPreprocessor):
    """Moves the recorded answers out of the way before nbgrader clears the outputs."""

    def preprocess(self, nb: NotebookNode, resources: Any) -> tuple[NotebookNode, Any]:
        nb.metadata[_KEPT] = list(record_outputs(nb))
        return nb, resources


class ScoreQuizzes(NbGraderPreprocessor):
    """Replaces whatever a quiz cell gave when it ran by the points that its record earns."""

    def preprocess(self, nb: NotebookNode, resources: Any) -> tuple[NotebookNode, Any]:
        kept = {"cells": [{"outputs": nb.metadata.pop(_KEPT, [])}]}
        for cell in nb.cells:
            if quiz_id := quiz_of(cell):
                note, share = self._score(kept, quiz_id)
                most = cell.metadata.nbgrader.points
                points = min(round(share * most, 6), most)
                cell.outputs = [
                    new_output("stream", name="stdout", text=note + "\n"),
                    new_output("execute_result", data={"text/plain": str(points)}),
                ]
        return nb, resources

    def _score(self, notebook: Any, quiz_id: str) -> tuple[str, float]:
        quiz = load_quiz(quiz_path(quiz_id, Path(CourseDirectory(config=self.config).root)))
        try:
            record = recorded(notebook, quiz_id)
        except QuizError as error:
            self.log.warning(str(error))
            return str(error), 0
        if record is None:
            return "No quiz answers were recorded in this notebook.", 0
        result = score(quiz, record)
        note = f"Quiz: {result.score} of {result.total} right ({result.answered} answered)."
        if result.mismatched:
            note += " Some answers were given to another version of this quiz, and earn nothing."
            self.log.warning(note)
        return note, result.score / result.total


def configure(c: Config) -> None:
    """Add the two steps to nbgrader's own, and give written answers the same box as ours."""
    sanitize = Autograde.sanitize_preprocessors.default()
    autograde = Autograde.autograde_preprocessors.default()
    autograde.insert(autograde.index(Execute) + 1, ScoreQuizzes)
    c.Autograde.sanitize_preprocessors = [KeepQuizRecords, *sanitize]
    c.Autograde.autograde_preprocessors = autograde
    c.ClearSolutions.setdefault("text_stub", WRITTEN_STUB)

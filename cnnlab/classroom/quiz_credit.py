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
from nbgrader.api import Gradebook
from nbgrader.converters import Autograde
from nbgrader.coursedir import CourseDirectory
from nbgrader.preprocessors import Execute, NbGraderPreprocessor, SaveAutoGrades
from traitlets.config import Config

from cnnlab.classroom.editions import editions
from cnnlab.classroom.layout import Course
from cnnlab.classroom.quiz_marks import NO_ANSWERS, quiz_result
from cnnlab.classroom.results import QuizResult
from cnnlab.course.markers import WRITTEN_STUB
from cnnlab.quizzing import load_quiz, quiz_path
from cnnlab.quizzing.records import record_outputs

_KEPT = "cnnlab_quiz_outputs"
_IN_DOUBT = "cnnlab_quizzes_in_doubt"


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
        course = Course(Path(CourseDirectory(config=self.config).root))
        resources[_IN_DOUBT] = []
        for cell in nb.cells:
            if quiz_id := quiz_of(cell):
                quiz = load_quiz(quiz_path(quiz_id, course.root))
                issued = editions(course, quiz_id) if course.issue(quiz_id).exists() else []
                result, _ = quiz_result(kept, quiz, issued, cell.metadata.nbgrader.points)
                if result.doubt:
                    self.log.warning(f"The quiz needs a manual grade. {result.doubt}")
                    resources[_IN_DOUBT].append(cell.metadata.nbgrader.grade_id)
                cell.outputs = [
                    new_output("stream", name="stdout", text=_note(result) + "\n"),
                    new_output("execute_result", data={"text/plain": str(result.auto or 0)}),
                ]
        return nb, resources


def _note(result: QuizResult) -> str:
    if result.doubt or not result.recorded:
        return result.doubt or NO_ANSWERS
    right = sum(question.right for question in result.questions)
    return f"Quiz: {right} of {len(result.questions)} right."


class WithholdDoubtfulMarks(NbGraderPreprocessor):
    """nbgrader gives every test cell a score, so a quiz that is in doubt has its own taken back."""

    def preprocess(self, nb: NotebookNode, resources: Any) -> tuple[NotebookNode, Any]:
        about = resources["nbgrader"]
        for cell in resources.pop(_IN_DOUBT, []):
            with Gradebook(about["db_url"]) as gradebook:
                grade = gradebook.find_grade(
                    cell, about["notebook"], about["assignment"], about["student"]
                )
                grade.auto_score, grade.needs_manual_grade = None, True
                gradebook.db.commit()
        return nb, resources


def configure(c: Config) -> None:
    """Add these steps to nbgrader's own, and give written answers the same box as ours."""
    sanitize = Autograde.sanitize_preprocessors.default()
    autograde = Autograde.autograde_preprocessors.default()
    autograde.insert(autograde.index(Execute) + 1, ScoreQuizzes)
    autograde.insert(autograde.index(SaveAutoGrades) + 1, WithholdDoubtfulMarks)
    c.Autograde.sanitize_preprocessors = [KeepQuizRecords, *sanitize]
    c.Autograde.autograde_preprocessors = autograde
    c.ClearSolutions.setdefault("text_stub", WRITTEN_STUB)

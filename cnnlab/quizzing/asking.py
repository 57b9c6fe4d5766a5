"""`lab.quiz` and `lab.predict`."""

import contextlib
import os
from typing import Any

from IPython.display import display

from cnnlab.quizzing.errors import QuizError
from cnnlab.quizzing.keeping import keeper_for
from cnnlab.quizzing.lesson_quiz import LessonQuiz
from cnnlab.quizzing.loading import load_any, quiz_path
from cnnlab.quizzing.records import MIME_TYPE
from cnnlab.quizzing.review import Review
from cnnlab.quizzing.sitting import Prediction, learners_quiz
from cnnlab.quizzing.widget import QuizWidget
from cnnlab.workspace.notebook_file import this_notebook


def _being_graded() -> bool:
    return os.environ.get("NBGRADER_EXECUTION", "validate") != "validate"


def _record_output(sitting: LessonQuiz) -> dict[str, Any]:
    status, warning = sitting.status(), sitting.warning()
    return {
        MIME_TYPE: sitting.record().as_json(),
        "text/html": f"<p>{status}</p>" + (f"<p><strong>{warning}</strong></p>" if warning else ""),
        "text/plain": f"{status} {warning}".strip(),
    }


def quiz(quiz_id: str) -> None:
    """Show a lesson's quiz, such as "03_convolution", or "review" for questions you got wrong."""
    if _being_graded():
        # nbgrader gives full marks to any cell that does not raise.
        raise QuizError(
            "A quiz is scored from its recorded answers, and scores 0 without them. "
            "nbgrader_config.py must call cnnlab.classroom.quiz_credit.configure(c)."
        )
    if quiz_id == "review":
        display(QuizWidget(Review()))
        return
    source = learners_quiz(quiz_id)
    sitting = LessonQuiz(source, keeper_for(this_notebook(), source.id))

    def update_record() -> None:
        if handle:  # There is none outside IPython.
            handle.update(_record_output(sitting), raw=True)

    display(QuizWidget(sitting, update_record))
    handle = display(_record_output(sitting), raw=True, display_id=True)


def predict(quiz_id: str, prompt_id: str) -> None:
    """Ask for a guess, and only then show the answer. Guesses are never graded."""
    if _being_graded():
        return
    source = learners_quiz(quiz_id)
    prompts = {question.id: question for question in source.predict}
    if prompt_id not in prompts:
        # A teacher's own questions need not repeat the prompts that the lesson uses.
        with contextlib.suppress(QuizError):
            prompts |= {q.id: q for q in load_any(quiz_path(quiz_id)).predict}
    if prompt_id not in prompts:
        known = ", ".join(prompts) or "none"
        raise QuizError(f"{source.source} has no predict prompt {prompt_id!r}. It has: {known}.")
    display(QuizWidget(Prediction(source, prompts[prompt_id])))

"""Made-up answers and records, for tests and benchmarks."""

from collections.abc import Collection
from typing import Any

import numpy as np

from cnnlab.quizzing.drawing import Drawn, draw
from cnnlab.quizzing.helpers import written
from cnnlab.quizzing.model import Quiz
from cnnlab.quizzing.plain_text import answer_text
from cnnlab.quizzing.records import Answer, Attempt, Record


def as_given(drawn: Drawn, answer: Any) -> list[str]:
    """A key or a known wrong answer, as a learner would click or type it."""
    card = drawn.card
    if card.choices:
        return [answer] if isinstance(answer, str) else list(answer)
    if card.kind == "grid":
        return [written(cell) for cell in np.ravel(answer)]
    return [answer_text(card, answer)]


def wrong_answer(drawn: Drawn) -> list[str]:
    """The first wrong answer that the question explains, or else any wrong answer."""
    for reason in drawn.reasons:
        if not isinstance(reason.answer, str) or reason.answer not in drawn.key:
            return as_given(drawn, reason.answer)
    if drawn.card.kind == "multiple":
        return drawn.key[1:]
    if drawn.card.kind == "order":
        return drawn.key[::-1]
    return as_given(drawn, drawn.key + 1 + np.ceil(drawn.tolerance))


def make_record(
    quiz: Quiz, *, wrong: Collection[str] = (), unanswered: Collection[str] = (), seed: int = 1
) -> Record:
    """One attempt, right except for the questions with these ids. `as_output` puts it in a cell."""
    answers = []
    for question in quiz.questions:
        if question.id not in unanswered:
            drawn = draw(question, seed)
            given = wrong_answer(drawn) if question.id in wrong else as_given(drawn, drawn.key)
            answers.append(Answer.to(drawn.card, given))
    asked = [question.id for question in quiz.questions]
    return Record(quiz=quiz.id, attempts=[Attempt(seed=seed, asked=asked, answers=answers)])

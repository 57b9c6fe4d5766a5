"""The learners' copy of a private quiz."""

from typing import Any

import yaml

from cnnlab.quizzing.drawing import draw
from cnnlab.quizzing.errors import QuizError, located
from cnnlab.quizzing.loading import LARGEST_FILE
from cnnlab.quizzing.model import Question, Quiz

FORMS = 12  # Of each question that has fresh numbers.


def _cards(question: Question) -> list[dict[str, Any]]:
    cards = []
    for seed in range(FORMS if question.fresh else 1):
        card = draw(question, seed).card
        # Sorted, because a drawn card avoids one order: the right one.
        card.choices.sort(key=lambda choice: choice.token)
        cards.append(card.model_dump(mode="json", exclude_defaults=True))
    return cards


def release(quiz: Quiz) -> str:
    """The text of a quiz file that asks and records, but cannot mark.

    Formulas would give answers away, so it holds cards drawn in advance, each with the seed and
    turn from which the full file can draw its key. Predict prompts are never graded, and stay.
    """
    with located(quiz.source):
        if not quiz.private:
            raise QuizError("add “private: yes” under the title to hand it out without its key.")
        released = {
            "format": 2,
            "title": quiz.title,
            "cards": [_cards(question) for question in quiz.questions],
            "predict": [question.model_dump(exclude_unset=True) for question in quiz.predict],
        }
        text = yaml.safe_dump(
            released, sort_keys=False, allow_unicode=True, default_flow_style=None, width=10**6
        )
        if len(text.encode()) > LARGEST_FILE:
            raise QuizError("the learners' copy would be over 1 MB. Use fewer or smaller pictures.")
    return text

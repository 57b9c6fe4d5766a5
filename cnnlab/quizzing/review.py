"""The review: every question whose newest answer, in any attempt or review, was wrong."""

import contextlib
import random
import re
import time
from collections import defaultdict
from dataclasses import dataclass
from typing import Any

from cnnlab import workspace
from cnnlab.quizzing import history, marking
from cnnlab.quizzing.drawing import draw_unlike
from cnnlab.quizzing.errors import QuizError, located
from cnnlab.quizzing.keeping import read_notebook, related, spares_in
from cnnlab.quizzing.model import Card, Question, Quiz
from cnnlab.quizzing.records import Attempt, carried, last_answers, quizzes_in
from cnnlab.quizzing.rereading import reread
from cnnlab.quizzing.sitting import Sitting, learners_quiz, new_seed

REVIEW_LENGTH = 10


@dataclass(frozen=True)
class Miss:
    quiz: Quiz
    question: Question
    saved: float
    card: Card | None  # As it was when it was missed.

    @property
    def name(self) -> tuple[str, str]:
        return self.quiz.id, self.question.id


def _attempts_in_files() -> dict[str, list[Attempt]]:
    """By quiz. A notebook from another computer counts even if it has never been run here."""
    home = workspace.folder()
    found: dict[str, list[Attempt]] = defaultdict(list)
    for path in sorted([*home.glob("*.ipynb"), *home.glob("[!.]*/*.ipynb")]):
        notebook = read_notebook(path)
        for quiz_id in quizzes_in(notebook):
            found[quiz_id] += carried(notebook, quiz_id).attempts
    return found


def _misses_in(quiz: Quiz, entry: dict[str, Any], in_files: list[Attempt]) -> list[Miss]:
    spares = [s for s in spares_in(entry) if s.own or related(s.attempts, in_files)]
    answers = last_answers([*(attempt for s in spares for attempt in s.attempts), *in_files])
    misses = []
    for question in quiz.questions:
        right, saved = entry["reviewed"].get(question.id, (True, -1))
        answer = answers.get(question.id)
        drawn = reread(question, answer, [question]) if answer else None
        if answer and drawn and answer.saved > saved:
            right, saved = marking.is_right(drawn, answer.given), answer.saved
        if not right:
            misses.append(Miss(quiz, question, saved, drawn.card if drawn else None))
    return misses


def _all_misses() -> list[Miss]:
    progress, in_files, misses = workspace.read_progress(), _attempts_in_files(), []
    for quiz_id in sorted({*progress["quizzes"], *in_files}):
        with contextlib.suppress(QuizError):  # A quiz may have been removed since.
            if isinstance(quiz := learners_quiz(quiz_id), Quiz):
                entry = history.entry(quiz_id, progress)
                misses += _misses_in(quiz, entry, in_files.get(quiz_id, []))
    return misses


class Review(Sitting):
    mode = "review"
    title = "Review"

    def __init__(self) -> None:
        self._last_cards: dict[tuple[str, str], Card] = {}
        self.again()

    def again(self) -> None:
        misses = _all_misses()
        self._left = len(misses)
        self._asked = random.Random(new_seed()).sample(misses, min(len(misses), REVIEW_LENGTH))
        drawings = []
        for miss in self._asked:
            with located(miss.quiz.source):
                last = self._last_cards.get(miss.name, miss.card)
                drawings.append(draw_unlike(miss.question, new_seed(), last))
            self._last_cards[miss.name] = drawings[-1].card
        self._deal(drawings)

    def _commit(self, index: int, given: list[str]) -> None:
        super()._commit(index, given)
        miss, right = self._asked[index], self.is_right(index)
        self._left -= right
        with workspace.edit_progress() as progress:
            entry = progress["quizzes"][miss.quiz.id] = history.entry(miss.quiz.id, progress)
            # Later than now if another computer's clock ran ahead.
            entry["reviewed"][miss.question.id] = [right, max(time.time(), miss.saved)]

    def can_repeat(self) -> bool:
        return self._left > 0

    def origin(self, index: int) -> str:
        quiz = self._asked[index].quiz
        number = re.match(r"(\d+)_", quiz.id)
        return f"From lesson {int(number[1])}: {quiz.title}" if number else f"From {quiz.title}"

    def summary(self) -> str:
        if not self.cards:
            return "Nothing to review. Questions that you get wrong in a quiz come back here."
        return f"Left to review: {self._left}."

"""A learner working through some questions: the common part, a prediction and a review."""

import contextlib
import random
from collections.abc import Sequence

from cnnlab import workspace
from cnnlab.quizzing import history, marking
from cnnlab.quizzing.drawing import Drawn, draw
from cnnlab.quizzing.errors import QuizError, located
from cnnlab.quizzing.loading import load_any, quiz_path
from cnnlab.quizzing.model import Card, KeylessQuiz, Question, Quiz
from cnnlab.quizzing.records import SEEDS

REVIEW_LENGTH = 10
_chance = random.SystemRandom()  # Lessons may seed the global generator.


def new_seed() -> int:
    return _chance.randrange(SEEDS)


def learners_quiz(quiz_id: str) -> Quiz | KeylessQuiz:
    return load_any(quiz_path(quiz_id, workspace.folder()))


class Sitting:
    """Questions that are marked one at a time and not remembered."""

    mode = "predict"
    title = "Predict first"

    def __init__(self, drawings: Sequence[Drawn] = ()) -> None:
        self._deal(drawings)

    def _deal(self, drawings: Sequence[Drawn | Card]) -> None:
        self.cards = [d.card if isinstance(d, Drawn) else d for d in drawings]
        self.keys = [d if isinstance(d, Drawn) else None for d in drawings]
        self.answers: dict[int, list[str]] = {}
        self.drafts: dict[int, list[str]] = {}

    def is_right(self, index: int) -> bool:
        drawn, given = self.keys[index], self.answers.get(index)
        return bool(drawn and given and marking.is_right(drawn, given))

    def is_pending(self, index: int) -> bool:
        """Whether something is chosen or typed, but has not become an answer."""
        return index not in self.answers and any(map(str.strip, self.drafts.get(index, [])))

    def draft(self, index: int, given: list[str]) -> None:
        self.drafts[index] = given

    def check(self, index: int, given: list[str]) -> str | None:
        """Commit to an answer. If it cannot be read, return what to ask for instead."""
        if problem := marking.unreadable(self.cards[index], given):
            self.draft(index, given)
        elif index not in self.answers or not self.keys[index]:
            self._commit(index, given)
        return problem

    def _commit(self, index: int, given: list[str]) -> None:
        self.answers[index] = given

    def again(self) -> None:
        """Start another round. A prediction has only one."""

    def can_repeat(self) -> bool:
        return bool(self.cards)

    def stranded(self) -> list[str]:
        """Where answers were given that may belong here. Only a person can tell."""
        return []

    def recover(self, index: int) -> None:
        """Take the answers that are at this place in `stranded`."""

    def summary(self) -> str:
        return ""


class Prediction(Sitting):
    def __init__(self, quiz: Quiz | KeylessQuiz, question: Question) -> None:
        with located(quiz.source):
            super().__init__([draw(question, new_seed())])


class Review(Sitting):
    """Questions that were once answered wrongly. A right answer here takes one off the list."""

    mode = "review"
    title = "Review"

    def __init__(self) -> None:
        self.again()

    def again(self) -> None:
        progress, missed = workspace.read_progress(), []
        for quiz_id in progress["quizzes"]:
            with contextlib.suppress(QuizError):  # A quiz may have been removed since.
                ids = history.entry(quiz_id, progress)["missed"]
                if ids and isinstance(quiz := learners_quiz(quiz_id), Quiz):
                    missed += [(quiz_id, q) for q in quiz.questions if q.id in ids]
        chosen = _chance.sample(missed, min(len(missed), REVIEW_LENGTH))
        self._quiz_ids = [quiz_id for quiz_id, _ in chosen]
        self._left = len(missed)
        self._deal([draw(question, new_seed()) for _, question in chosen])

    def _commit(self, index: int, given: list[str]) -> None:
        super()._commit(index, given)
        if self.is_right(index):
            self._left -= 1
            quiz_id = self._quiz_ids[index]
            with workspace.edit_progress() as progress:
                entry = progress["quizzes"][quiz_id] = history.entry(quiz_id, progress)
                entry["missed"] = [id for id in entry["missed"] if id != self.cards[index].id]

    def summary(self) -> str:
        if not self.cards:
            return "Nothing to review. Questions that you get wrong in a quiz come back here."
        return f"Left to review: {self._left}."

"""A learner working through some questions: the common part, and a prediction."""

import random
from collections.abc import Sequence

from cnnlab import workspace
from cnnlab.quizzing import marking
from cnnlab.quizzing.chance import SEEDS
from cnnlab.quizzing.drawing import Drawn, draw
from cnnlab.quizzing.errors import located
from cnnlab.quizzing.loading import load_any, quiz_path
from cnnlab.quizzing.model import Card, KeylessQuiz, Question, Quiz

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
        is_new = given != self.answers.get(index)
        if problem := marking.ask_again(self.cards[index], given) if is_new else None:
            self.draft(index, given)
        elif index not in self.answers or not self.keys[index]:
            self._commit(index, given)
        return problem

    def _commit(self, index: int, given: list[str]) -> None:
        self.answers[index] = given

    def again(self) -> None:
        """Start another round. A prediction has only one."""

    def can_repeat(self) -> bool:
        return False

    def origin(self, index: int) -> str:
        """Where a question comes from, if the title does not say."""
        return ""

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

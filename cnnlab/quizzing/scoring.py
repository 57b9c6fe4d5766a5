"""Scores, always recomputed from the recorded answers and the quiz's own key."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Literal

from cnnlab.quizzing import marking
from cnnlab.quizzing.drawing import Drawn, draw
from cnnlab.quizzing.errors import located
from cnnlab.quizzing.model import Question, Quiz
from cnnlab.quizzing.plain_text import answer_text, card_text
from cnnlab.quizzing.records import Answer, Attempt, Record, joined
from cnnlab.quizzing.rereading import reread

# "changed": the learner did not see this question as it is now, so the key cannot mark it.
Status = Literal["right", "wrong", "unanswered", "changed"]
# Each version of a quiz that was handed out, oldest first, with its time in seconds since 1970.
Editions = Sequence[tuple[float, Quiz]]


@dataclass(frozen=True)
class QuestionResult:
    """Every text is plain, and comes from a teacher or a learner: escape it for HTML."""

    id: str
    status: Status
    prompt: str  # With this learner's numbers; any grids follow on further lines.
    right_answer: str
    explanation: str
    given: str = ""
    mistakes: list[marking.Mistake] = field(default_factory=list)

    @property
    def right(self) -> bool:
        return self.status == "right"


@dataclass(frozen=True)
class Result:
    questions: list[QuestionResult]

    @property
    def changed(self) -> list[str]:
        return [question.id for question in self.questions if question.status == "changed"]

    @property
    def mismatched(self) -> bool:
        return bool(self.changed)

    @property
    def score(self) -> int:
        return sum(question.right for question in self.questions)

    @property
    def total(self) -> int:
        return len(self.questions)

    @property
    def answered(self) -> int:
        return sum(question.status in ("right", "wrong") for question in self.questions)


def _result(drawn: Drawn, status: Status) -> QuestionResult:
    card = drawn.card
    return QuestionResult(
        card.id, status, card_text(card), answer_text(card, drawn.key), drawn.explanation
    )


def _issued_by(editions: Editions, time: float) -> list[Quiz]:
    return [quiz for n, (issued, quiz) in enumerate(editions) if n == 0 or issued <= time]


def _score_answer(question: Question, answer: Answer, editions: Editions) -> QuestionResult:
    # An answer that says what was shown picks out its own edition. Otherwise only its time can.
    seen = [quiz for _, quiz in editions] if answer.shown else _issued_by(editions, answer.saved)
    sources = [old for quiz in seen for old in quiz.questions if old.id == question.id]
    if answer.shown or not editions:
        sources.append(question)
    drawn = reread(question, answer, sources)
    if drawn is None:
        as_asked = next(filter(None, (reread(old, answer, [old]) for old in sources)), None)
        given = marking.given_text(as_asked.card, answer.given) if as_asked else ""
        return replace(_result(draw(question, answer.seed), "changed"), given=given)
    result = replace(_result(drawn, "right"), given=marking.given_text(drawn.card, answer.given))
    if marking.is_right(drawn, answer.given):
        return result
    return replace(result, status="wrong", mistakes=marking.mistakes(drawn, answer.given))


def _surely_asked(quiz: Quiz, attempt: Attempt, editions: Editions) -> set[str]:
    if attempt.asked:
        return set(attempt.asked)
    answered = set(attempt.by_question())
    seen = _issued_by(editions, attempt.saved) or [quiz]
    lists = [{question.id for question in each.questions} for each in seen]
    return set.intersection(*[ids for ids in lists if ids >= answered] or [answered])


def score_attempt(quiz: Quiz, attempt: Attempt, editions: Editions = ()) -> Result:
    answers, asked = attempt.by_question(), _surely_asked(quiz, attempt, editions)
    with located(quiz.source):
        return Result(
            [
                _score_answer(q, answers[q.id], editions)
                if q.id in answers
                else _result(draw(q, attempt.seed), "unanswered" if q.id in asked else "changed")
                for q in quiz.questions
            ]
        )


def counted(quiz: Quiz, record: Record | None) -> list[Attempt]:
    """The attempts that can earn the mark, oldest first."""
    attempts = record.attempts if record else []
    answered = [attempt for attempt in attempts if attempt.answers]
    if not quiz.private:
        return answered
    # With no marks to go by, more attempts would only be more guesses.
    keyless = [attempt for attempt in attempts if attempt.keyless]
    return [joined(keyless)] if keyless else answered[-1:]


def score_attempts(quiz: Quiz, record: Record | None, editions: Editions = ()) -> list[Result]:
    """Oldest first, which shows best what a class misunderstood. No record is one blank attempt."""
    attempts = counted(quiz, record)
    if not attempts:
        return [score_attempt(quiz, Attempt(seed=0))]
    return [score_attempt(quiz, attempt, editions) for attempt in attempts]


def best_of(results: Sequence[Result]) -> Result:
    return max(reversed(results), key=lambda result: (result.score, result.answered))


def score(quiz: Quiz, record: Record | None, editions: Editions = ()) -> Result:
    """The best attempt's result, by what is certain. See `in_doubt`."""
    return best_of(score_attempts(quiz, record, editions))


def in_doubt(results: Sequence[Result]) -> list[str]:
    """The changed questions that could raise the best score."""
    best = best_of(results).score
    rivals = (result for result in results if result.score + len(result.changed) > best)
    return list(dict.fromkeys(name for result in rivals for name in result.changed))

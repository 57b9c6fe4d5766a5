"""What a class made of one lesson, counted one result at a time."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field

from cnnlab.classroom.results import ExerciseResult, QuizResult, Result
from cnnlab.course.lessons import Lesson
from cnnlab.exercises.judging import NOT_STARTED
from cnnlab.quizzing.marking import Mistake
from cnnlab.quizzing.scoring import QuestionResult


@dataclass
class Slip:
    """One mistake in one exercise. With no `mistake`, the wrong answers that have no name."""

    exercise: str
    section: str
    mistake: str | None
    students: list[str] = field(default_factory=list)
    headlines: Counter[str] = field(default_factory=Counter)  # One may quote a student's number.


@dataclass
class QuestionTally:
    """All but `finally_right` is about first attempts, which show what was misunderstood."""

    any_form: QuestionResult
    answered: int = 0
    right: int = 0
    finally_right: int = 0
    wrong: Counter[str] = field(default_factory=Counter)
    examples: dict[str, tuple[QuestionResult, Mistake]] = field(default_factory=dict)

    def add(self, first: QuestionResult, best: QuestionResult) -> None:
        self.answered += first.status in ("right", "wrong")
        self.right += first.right
        self.finally_right += best.right
        for label, mistake in {each.label: each for each in first.mistakes}.items():
            self.wrong[label] += 1
            self.examples.setdefault(label, (first, mistake))

    @property
    def rate(self) -> float:
        return self.right / self.answered if self.answered else 0

    @property
    def commonest(self) -> tuple[QuestionResult, Mistake | None, int]:
        """The commonest wrong answer and its count, with the question as one who gave it saw it."""
        for label, count in self.wrong.most_common(1):
            return *self.examples[label], count
        return self.any_form, None, 0


@dataclass(frozen=True)
class Standing:
    who: str
    score: float | None
    status: str
    late: bool
    notes: list[str]
    private_answers: list[QuestionResult]


@dataclass
class Tally:
    lesson: Lesson
    max_score: float = 0
    standings: list[Standing] = field(default_factory=list)
    exercises: dict[str, Counter[str]] = field(default_factory=lambda: defaultdict(Counter))
    questions: dict[str, QuestionTally] = field(default_factory=dict)
    quiz_takers: int = 0
    was_set: bool = False
    _slips: dict[tuple[str, str | None], Slip] = field(default_factory=dict)

    def add(self, result: Result, who: str) -> None:
        self.max_score = max(self.max_score, result.max_score)
        self.was_set |= result.status != "missing" and not result.incidental
        quiz = result.quiz if result.quiz and result.quiz.recorded else None
        answers = quiz.questions if quiz and quiz.private else []
        about = result.score, result.status, result.late, result.remarks, answers
        self.standings.append(Standing(who, *about))
        if result.score is None:
            return
        for exercise in (each for each in result.exercises if not each.doubt or each.passed):
            self._add_exercise(exercise, who)
        if quiz:
            self._add_quiz(quiz)

    def _add_exercise(self, each: ExerciseResult, who: str) -> None:
        outcome = (
            "right" if each.passed else NOT_STARTED if each.mistake == NOT_STARTED else "wrong"
        )
        self.exercises[each.name][outcome] += 1
        if outcome == "wrong":
            new = Slip(each.name, each.section, each.mistake)
            slip = self._slips.setdefault((each.name, each.mistake), new)
            slip.students.append(who)
            slip.headlines[each.headline] += 1

    def _add_quiz(self, quiz: QuizResult) -> None:
        self.quiz_takers += 1
        for first, best in zip(quiz.first_attempt or quiz.questions, quiz.questions, strict=True):
            self.questions.setdefault(best.id, QuestionTally(first)).add(first, best)

    @property
    def scores(self) -> list[float]:
        return [each.score for each in self.standings if each.score is not None]

    @property
    def slips(self) -> list[Slip]:
        """The commonest first, and those with no name last."""
        return sorted(self._slips.values(), key=lambda s: (s.mistake is None, -len(s.students)))

    def with_status(self, status: str) -> list[str]:
        return [each.who for each in self.standings if each.status == status]

    @property
    def doubtful(self) -> list[Standing]:
        """Those with a note, or with work that could not be graded."""
        usual = ("graded", "needs_marking", "missing")
        return [each for each in self.standings if each.notes or each.status not in usual]

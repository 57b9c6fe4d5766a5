"""The marks for one notebook's exercises, earned by running its code in the sandbox."""

from cnnlab.classroom.assignment import ONE_AT_A_TIME, check_of, key_of
from cnnlab.classroom.matching import Matched
from cnnlab.classroom.programs import Statement, parse, programs, read_notebook
from cnnlab.classroom.results import ExerciseResult
from cnnlab.classroom.sandbox import Sandbox
from cnnlab.classroom.submission import Submission
from cnnlab.classroom.trying import CRASHED, FLOODED, Bench, Trial
from cnnlab.exercises import Diagnosis, Exercise, Verdict, judge
from cnnlab.exercises.judging import NOT_STARTED
from cnnlab.exercises.model import Case
from cnnlab.exercises.outcomes import TIMED_OUT
from cnnlab.exercises.report import report

_NOT_STARTED = Diagnosis(NOT_STARTED, "Not started.")
_NOT_DEFINED = Diagnosis(
    "not_defined", "Your notebook has no function of this name.", "Keep the `def` line as given."
)
_UNJUDGED = Diagnosis(None, "The check could not make sense of what your function returned.")
_ENDINGS = {
    TIMED_OUT: Diagnosis("never_finishes", "Your function did not finish, so I stopped it."),
    CRASHED: Diagnosis("crashed", "Your function ended or crashed Python itself."),
    FLOODED: Diagnosis("too_much", "You return far more numbers than the answer has."),
}
# What may have gone wrong only because this is not the learner's own computer.
_SUSPECT = {
    TIMED_OUT: "ran out of time",
    "MemoryError": "ran out of memory",
    "ModuleNotFoundError": "imports something that the grader does not have",
    "FileNotFoundError": "opens a file that the grader does not have",
    "PermissionError": "does something that the sandbox forbids",
}


def _verdict(exercise: Exercise, cases: list[Case], trial: Trial) -> Verdict:
    if not trial.run:
        return Verdict(exercise, _ENDINGS.get(trial.ending, _NOT_DEFINED))
    with ONE_AT_A_TIME:
        try:
            verdict = judge(exercise, cases, trial.run)
            report(verdict)
        except Exception:  # A teacher's `flaw` may not expect a result of this shape.
            return Verdict(exercise, _UNJUDGED)
    return verdict


class _Marker:
    """Marks one copy."""

    def __init__(self, matched: Matched, bench: Bench) -> None:
        self.assignment, self.matched, self.bench = matched.assignment, matched, bench
        self.notes: list[str] = []

    def _statements(self) -> list[Statement]:
        code = ((at, cell.source) for at, cell in enumerate(self.matched.cells) if cell.is_code)
        cells = self.assignment.master["cells"]
        return read_notebook(code, (c["source"] for c in cells if c["cell_type"] == "code"))

    def _without_an_answer(self, name: str, has_stub: bool) -> Diagnosis:
        for at in self.matched.answer_cells(name):
            with ONE_AT_A_TIME:
                problem = parse(self.matched.cells[at].source)[1]
            if problem:
                return Diagnosis("syntax_error", "Python cannot read your answer's cell.", problem)
        return _NOT_STARTED if has_stub else _NOT_DEFINED

    def _judge(self, exercise: Exercise, cases: list[Case], statements: list[Statement]) -> Verdict:
        name = exercise.name
        checks = self.matched.check_points(name)
        # A later answer may bring its own version as a helper, which does not answer this one.
        others = self.assignment.lesson.exercises.keys() - {name}
        later = [s for s in statements if checks and s.cell > checks[0] and name in s.binds]
        helpers = {s for s in later if self.matched.names[s.cell] in others}
        candidates = programs(name, [s for s in statements if s not in helpers], checks)
        failures, troubles = [], set()
        answered = [each for each in candidates if not all(s.issued for s in each)]
        for trial in self.bench.trials(answered, name, cases):
            verdict = _verdict(exercise, cases, trial)
            if verdict.passed:
                return verdict
            failures.append(verdict)
            troubles |= {*trial.troubles, trial.ending}
        self.notes += [f"{name} {why}." for kind, why in _SUSPECT.items() if kind in troubles]
        telling = [each for each in failures if each.mistake not in (NOT_STARTED, _NOT_DEFINED.id)]
        if telling and telling[0].diagnosis is _UNJUDGED:
            self.notes.append(f"The check of {name} failed on this answer, so mark it yourself.")
        if telling:
            return telling[0]
        has_stub = failures[0].mistake == NOT_STARTED if failures else bool(candidates)
        return Verdict(exercise, self._without_an_answer(name, has_stub))

    def _exercise(self, verdict: Verdict) -> ExerciseResult:
        name = verdict.exercise.name
        most, card = self.assignment.points[check_of(name)], report(verdict)
        card.paragraphs = [text for text in card.paragraphs if text]
        return ExerciseResult(
            name=name,
            cell=check_of(name),
            max_points=most,
            auto=most * verdict.passed,
            section=self.assignment.lesson.exercises[name],
            passed=verdict.passed,
            mistake=verdict.mistake,
            headline=verdict.diagnosis.headline if verdict.diagnosis else "",
            text=card.text(),
            html=card.html(),
        )

    def mark(self) -> list[ExerciseResult]:
        with ONE_AT_A_TIME:
            key, statements = key_of(self.assignment), self._statements()
        return [self._exercise(self._judge(*each, statements)) for each in key.exercises.values()]


def mark_exercises(
    copy: Submission, matched: Matched, sandbox: Sandbox
) -> tuple[list[ExerciseResult], list[str]]:
    """The results, and any notes for the teacher."""
    with Bench(sandbox) as bench:
        marker = _Marker(matched, bench)
        return marker.mark(), marker.notes

"""The marks for one notebook's exercises, earned by running its code in the sandbox."""

import builtins
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from cnnlab.classroom import candidates
from cnnlab.classroom.assignment import ONE_AT_A_TIME, check_of, key_of
from cnnlab.classroom.matching import Matched
from cnnlab.classroom.results import ExerciseResult
from cnnlab.classroom.sandbox import Sandbox
from cnnlab.classroom.submission import Submission
from cnnlab.classroom.trying import CRASHED, FLOODED, NEEDS_HOME, Bench, Trial
from cnnlab.exercises import Diagnosis, Exercise, Verdict, judge
from cnnlab.exercises.judging import NOT_STARTED
from cnnlab.exercises.model import Case
from cnnlab.exercises.outcomes import TIMED_OUT
from cnnlab.exercises.passes import Pass
from cnnlab.exercises.programs import Program
from cnnlab.exercises.report import report
from cnnlab.exercises.statements import Statement, parse

MOST_PROGRAMS, MOST_RECORDS = 60, 20  # For one exercise.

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
_LIMITS = {TIMED_OUT: "ran out of time", "MemoryError": "ran out of memory"}


@dataclass(frozen=True)
class _Finding:
    verdict: Verdict
    answer: str = ""
    doubt: str = ""


def _not_at_home(trouble: str) -> str:
    """What the answer does, if this kind of error may be no fault on the learner's computer."""
    if trouble in ("ImportError", "ModuleNotFoundError"):
        return "imports something that the grader does not have"
    if trouble == "FileNotFoundError":
        return "opens a file that the grader does not have"
    if trouble == NEEDS_HOME:
        return "needs a magic or a shell command that does not work in the sandbox"
    kind = getattr(builtins, trouble, None)
    if trouble in ("URLError", "gaierror") or OSError in getattr(kind, "__mro__", ()):
        return "does something that the sandbox forbids"
    return ""


def _doubt(name: str, verdict: Verdict, troubles: set[str], is_shown: bool) -> str:
    """Why a failure is not sure, if it is not."""
    causes = {_not_at_home(each) for each in troubles} - {""}
    causes |= {why for kind, why in _LIMITS.items() if is_shown and kind in troubles}
    cause = " and ".join(sorted(causes))
    if is_shown:
        headline = (verdict.diagnosis and verdict.diagnosis.headline) or _NOT_STARTED.headline
        found = f"It {cause}." if cause else f"The grader's check says: {headline}"
        return f"The notebook shows that {name} passed, but it does not pass here. {found}"
    if verdict.diagnosis is _UNJUDGED:
        return f"The check of {name} itself failed on this answer."
    return f"{name} {cause}, so it may be right on the student's computer." if cause else ""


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


def _worth_trying(name: str, programs: Iterator[Program]) -> Iterator[Program]:
    """Each different program, unless the stub has the last word in it or it is empty."""
    seen: set[str] = set()
    while len(seen) < MOST_PROGRAMS:
        with ONE_AT_A_TIME:
            program = next(programs, None)
        if not program:
            return
        is_stub = all(s.issued and name in s.replaces for s in program.statements[-1:])
        if program.text not in seen and (program.answer != name or not is_stub):
            seen.add(program.text)
            yield program


class _Marker:
    """Marks one copy."""

    def __init__(self, matched: Matched, passes: Sequence[Pass], bench: Bench) -> None:
        self.assignment, self.matched, self.bench = matched.assignment, matched, bench
        self.passes = passes
        self.notes: list[str] = []

    def _statements(self) -> list[Statement]:
        code = ((at, cell.source) for at, cell in enumerate(self.matched.cells) if cell.is_code)
        cells = self.assignment.master["cells"]
        issued = (cell["source"] for cell in cells if cell["cell_type"] == "code")
        return candidates.read_notebook(code, issued)

    def _without_an_answer(self, name: str, has_stub: bool) -> Diagnosis:
        for at in self.matched.answer_cells(name):
            with ONE_AT_A_TIME:
                problem = parse(self.matched.cells[at].source)[1]
            if problem:
                return Diagnosis("syntax_error", "Python cannot read your answer's cell.", problem)
        return _NOT_STARTED if has_stub else _NOT_DEFINED

    def _home(self, name: str) -> int:
        return next(iter(self.matched.check_points(name)), len(self.matched.cells))

    def _without_helpers(self, name: str, statements: list[Statement]) -> list[Statement]:
        """A later answer may bring its own version as a helper, which does not answer this one."""
        home, others = self._home(name), self.assignment.lesson.exercises.keys() - {name}
        later = (s for s in statements if s.cell > home and name in s.now.binds)
        helpers = {s for s in later if self.matched.names[s.cell] in others}
        return [each for each in statements if each not in helpers]

    def _programs(self, name: str, statements: list[Statement]) -> Iterator[Program]:
        likely = candidates.likely(name, self._without_helpers(name, statements), self._home(name))
        shown = [each for each in self.passes if each.exercise == name]
        # The answer as the cells have it goes first, since running them again does not change it.
        yield next(likely)
        yield from filter(None, map(Pass.program, shown[-MOST_RECORDS:]))
        yield from likely
        if shown:
            yield from candidates.drafts(name, statements)

    def _failure(self, exercise: Exercise, failures: list[_Finding], has_stub: bool) -> _Finding:
        for each in failures:
            if each.verdict.mistake not in (NOT_STARTED, _NOT_DEFINED.id):
                return each
        has_stub = failures[0].verdict.mistake == NOT_STARTED if failures else has_stub
        verdict = Verdict(exercise, self._without_an_answer(exercise.name, has_stub))
        if failures and verdict.mistake != "syntax_error":
            return _Finding(verdict, failures[0].answer)
        typed = (self.matched.cells[at].source for at in self.matched.answer_cells(exercise.name))
        return _Finding(verdict, "\n".join(typed))

    def _judge(
        self, exercise: Exercise, cases: list[Case], statements: list[Statement]
    ) -> _Finding:
        name = exercise.name
        is_shown = any(each.exercise == name for each in self.passes)
        failures, troubles = [], set()
        sliced = _worth_trying(name, self._programs(name, statements))
        for program, trial in self.bench.trials(sliced, name, cases):
            finding = _Finding(_verdict(exercise, cases, trial), program.text)
            if finding.verdict.passed:
                return finding
            failures.append(finding)
            troubles |= {*trial.troubles, trial.ending}
        # Most of this code has no bearing on the answer, so only a pass tells us anything.
        own = statements if is_shown else self._without_helpers(name, statements)
        whole = _worth_trying(name, candidates.unsliced(name, own, self._home(name)))
        for program, trial in self.bench.trials(whole if failures else (), name, cases, wait=False):
            if (verdict := _verdict(exercise, cases, trial)).passed:
                return _Finding(verdict, program.text)
        has_stub = any(s.issued and name in s.replaces for s in statements)
        finding = self._failure(exercise, failures, has_stub)
        if not (doubt := _doubt(name, finding.verdict, troubles, is_shown)):
            self.notes += [f"{name} {why}." for kind, why in _LIMITS.items() if kind in troubles]
        return replace(finding, doubt=doubt)

    def _exercise(self, finding: _Finding) -> ExerciseResult:
        verdict = finding.verdict
        name = verdict.exercise.name
        most, card = self.assignment.points[check_of(name)], report(verdict)
        card.paragraphs = [text for text in card.paragraphs if text]
        return ExerciseResult(
            name=name,
            cell=check_of(name),
            max_points=most,
            auto=None if finding.doubt else most * verdict.passed,
            doubt=finding.doubt,
            answer=finding.answer,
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
        marker = _Marker(matched, copy.passes, bench)
        return marker.mark(), marker.notes

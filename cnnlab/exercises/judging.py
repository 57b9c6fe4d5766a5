"""The third step of a check: from plain outcomes, a verdict and the name of the mistake.

A mistake is named only when it accounts for the outcome of every case.
"""

import itertools
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from cnnlab.exercises import errors
from cnnlab.exercises.borrowing import short_cut
from cnnlab.exercises.limits import quietly
from cnnlab.exercises.model import Case, Diagnosis, Exercise, Mistake
from cnnlab.exercises.outcomes import TIMED_OUT, Error, Outcome, Run
from cnnlab.exercises.patterns import find_pattern
from cnnlab.exercises.running import call
from cnnlab.exercises.values import A_FUNCTION, Plain, as_array, parts, plain, same

NOT_STARTED = "not_started"


@dataclass(frozen=True)
class Example:
    """A case on which the function went wrong."""

    case: Case
    expected: Plain
    outcome: Outcome


@dataclass(frozen=True)
class Verdict:
    exercise: Exercise
    diagnosis: Diagnosis | None = None
    example: Example | None = None

    @property
    def passed(self) -> bool:
        return self.diagnosis is None

    @property
    def mistake(self) -> str | None:
        return self.diagnosis.id if self.diagnosis else None


@dataclass(frozen=True)
class _Evidence:
    exercise: Exercise
    cases: Sequence[Case]
    run: Run

    @cached_property
    def expected(self) -> list[Plain]:
        if self.exercise.expected is not None:
            return list(self.exercise.expected)
        outcomes = [call(self.exercise.solution, case) for case in self.cases]
        if broken := next((outcome.error for outcome in outcomes if outcome.error), None):
            raise ValueError(f"The solution to {self.exercise.name} fails its own cases: {broken}")
        return [outcome.value for outcome in outcomes]

    @cached_property
    def wrong(self) -> list[int]:
        return [at for at, got in enumerate(self.run.outcomes) if not self.is_right(at, got)]

    @property
    def values(self) -> list[Plain]:
        return [outcome.value for outcome in self.run.outcomes]

    @property
    def first_error(self) -> Error | None:
        return self.run.outcomes[self.wrong[0]].error

    def same(self, left: Plain, right: Plain) -> bool:
        return same(left, right, self.exercise.tolerance)

    def is_right(self, at: int, outcome: Outcome) -> bool:
        if outcome.error or outcome.value is None or isinstance(outcome.value, str):
            return False
        if self.exercise.flaw:
            return self.exercise.flaw(outcome.value, *self.cases[at]) is None
        return self.same(outcome.value, self.expected[at])

    def example(self, at: int) -> Example:
        return Example(self.cases[at], self.expected[at], self.run.outcomes[at])


def _alike(left: Error, right: Error) -> bool:
    # Sorted, because `a * b` and `b * a` list the same two shapes in opposite orders.
    words = [sorted(re.findall(r"\([\d,]*\)|\w+", error.message)) for error in (left, right)]
    return left.kind == right.kind and words[0] == words[1]


def _makes(evidence: _Evidence, mistake: Mistake) -> bool:
    shares_wrong_value, errors_alike = False, True
    for at in dict.fromkeys([*evidence.wrong, *range(len(evidence.cases))]):
        yours, theirs = evidence.run.outcomes[at], call(mistake.function, evidence.cases[at])
        if yours.error and theirs.error:
            errors_alike &= _alike(yours.error, theirs.error)
        elif yours.error or theirs.error or not evidence.same(yours.value, theirs.value):
            return False
        else:
            shares_wrong_value |= at in evidence.wrong
    # Many different slips crash on the same cases, so crashes alone must agree word for word.
    return shares_wrong_value or errors_alike


def _known_mistake(evidence: _Evidence) -> Diagnosis | None:
    return next((m for m in evidence.exercise.mistakes if _makes(evidence, m)), None)


def _notebook_variable(evidence: _Evidence) -> Diagnosis | None:
    for rerun in evidence.run.reruns:
        whole = len(rerun.outcomes) == len(evidence.cases)
        if whole and all(itertools.starmap(evidence.is_right, enumerate(rerun.outcomes))):
            parameter = evidence.exercise.parameters[rerun.position]
            return Diagnosis(
                "notebook_global",
                f"Your function reads `{rerun.variable}`, a variable from outside it.",
                f"That stays the same whatever you are given. Use the argument `{parameter}`.",
            )
    return None


def _not_numbers(value: Plain) -> str | None:
    if isinstance(value, tuple):
        return next(filter(None, map(_not_numbers, value)), None)
    return value if isinstance(value, str) else None


def _no_result(evidence: _Evidence) -> Diagnosis | None:
    outcomes = [evidence.run.outcomes[at] for at in evidence.wrong]
    if described := _not_numbers(outcomes[0].value):
        if described == A_FUNCTION:
            headline = "You return a function, not its result."
            return Diagnosis("function_not_called", headline, errors.CALL_NEEDS_BRACKETS)
        advice = "The docstring says what to return."
        return Diagnosis("not_numbers", f"You return {described}.", advice)
    if any(outcome.error or outcome.value is not None for outcome in outcomes):
        return None
    if all(outcome.printed for outcome in outcomes):
        advice = "`print` shows a value to you. Only `return` hands it to the code that called."
        return Diagnosis("printed", "Your function prints, but returns nothing.", advice)
    advice = "Every way through the function must end at a `return` with the result after it."
    return Diagnosis("no_return", "Your function returns nothing.", advice)


def _return_in_loop(evidence: _Evidence) -> Diagnosis | None:
    if not evidence.run.reading.returns_in_loop or evidence.first_error:
        return None
    advice = "That ends the function on the loop's first turn. Indent it less, to follow the loop."
    return Diagnosis("return_in_loop", "Your `return` is inside a loop.", advice)


def _telling_error(evidence: _Evidence) -> Diagnosis | None:
    explained = errors.explain(evidence.first_error) if evidence.first_error else None
    return explained if explained and explained.id else None


def _ignores_input(evidence: _Evidence) -> Diagnosis | None:
    values, cases = evidence.values, evidence.cases
    if any(value is None for value in values) or not cases[0]:
        return None
    if all(evidence.same(got, plain(case[0])) for got, case in zip(values, cases, strict=True)):
        return Diagnosis(
            "returned_input",
            f"You return `{evidence.exercise.parameters[0]}` just as it came.",
            "NumPy's functions give a new array and leave the old one alone. Keep that new array "
            "in a variable, and return that variable.",
        )
    unused = evidence.run.reading.unused_parameters
    if len(unused) == len(cases[0]) and all(evidence.same(got, values[0]) for got in values):
        advice = "Work the result out from the arguments: the check tries many different ones."
        return Diagnosis(
            "memorised", "Your function gives one answer, whatever it is asked.", advice
        )
    return None


def _general_pattern(evidence: _Evidence) -> Diagnosis | None:
    values, expected, lead = evidence.values, evidence.expected, ""
    if evidence.exercise.flaw:
        return None
    if isinstance(expected[0], tuple):
        split = [(parts(a) or (), parts(b) or ()) for a, b in zip(values, expected, strict=True)]
        if all(evidence.same(yours[::-1], right) for yours, right in split):
            advice = "The docstring gives the order."
            return Diagnosis("wrong_order", "Your results are right, but in reverse order.", advice)
        if any(not len(yours) == len(right) == len(split[0][1]) for yours, right in split):
            return None
        count = len(split[0][1])
        bad = [n for n in range(count) if not all(evidence.same(a[n], b[n]) for a, b in split)]
        if len(bad) == 1:
            values, expected = ([pair[side][bad[0]] for pair in split] for side in (0, 1))
            lead = f"Look at result {bad[0] + 1} of {count}. "
    pairs = [(as_array(a), as_array(b)) for a, b in zip(values, expected, strict=True)]
    arrays = [(a, b) for a, b in pairs if a is not None and b is not None]
    found = find_pattern(arrays, evidence.exercise.tolerance) if len(arrays) == len(pairs) else None
    return Diagnosis(found.id, lead + found.headline, found.advice) if found else None


def _flaw(evidence: _Evidence) -> Diagnosis | None:
    at = evidence.wrong[0]
    if not evidence.exercise.flaw or not isinstance(evidence.values[at], np.ndarray | tuple):
        return None
    return evidence.exercise.flaw(evidence.values[at], *evidence.cases[at])


def _unused_parameter(evidence: _Evidence) -> Diagnosis | None:
    reading = evidence.run.reading
    if not reading.unused_parameters:
        return None
    advice = "The right answer depends on it."
    if reading.notebook_variables:
        advice += f" `{reading.notebook_variables[0]}` comes from elsewhere in the notebook."
    headline = f"Your function never uses its argument `{reading.unused_parameters[0]}`."
    return Diagnosis("unused_argument", headline, advice)


def _squares_only(evidence: _Evidence) -> Diagnosis | None:
    def is_square(case: Case) -> bool:
        grids = (value for value in case if isinstance(value, np.ndarray) and value.ndim >= 2)
        return all(grid.shape[0] == grid.shape[1] for grid in grids)

    squares = {at for at, case in enumerate(evidence.cases) if is_square(case)}
    oblongs = len(evidence.cases) - len(squares)
    # A fault that has nothing to do with squares may miss them by chance, but seldom so many.
    if len(squares) < 4 or squares & set(evidence.wrong) or 2 * len(evidence.wrong) < oblongs:
        return None

    # Nor may a stride or other setting be what tells the failures from the squares.
    def settings(at: int) -> tuple[object, ...]:
        return tuple(value for value in evidence.cases[at] if isinstance(value, int | str))

    if set(map(settings, squares)).isdisjoint(map(settings, evidence.wrong)):
        return None
    advice = "Somewhere a height and a width are mixed up, or one of them is used for both."
    return Diagnosis("squares_only", "Your function works only on squares.", advice)


# The most specific evidence comes first.
_DIAGNOSERS: tuple[Callable[[_Evidence], Diagnosis | None], ...] = (
    _notebook_variable,
    _return_in_loop,
    _known_mistake,
    _no_result,
    _telling_error,
    _ignores_input,
    _general_pattern,
    _flaw,
    _unused_parameter,
    _squares_only,
)


def _diagnose(evidence: _Evidence) -> Diagnosis:
    for diagnoser in _DIAGNOSERS:
        if found := diagnoser(evidence):
            return found
    if evidence.first_error:
        return errors.explain(evidence.first_error)
    right = len(evidence.cases) - len(evidence.wrong)
    headline = f"It is right on {right} of {len(evidence.cases)} inputs, but not on this one."
    return Diagnosis(None, headline if right else "Your result differs from the expected one.")


def _verdict(evidence: _Evidence) -> Verdict:
    exercise, run = evidence.exercise, evidence.run
    last = run.outcomes[-1].error
    if run.reading.empty:
        advice = "Write your answer in the cell above, run that cell, then run this one again."
        return Verdict(exercise, Diagnosis(NOT_STARTED, "", advice))
    if len(run.outcomes) != len(evidence.cases) or (last and last.kind == TIMED_OUT):
        advice = "Look for a `while` loop whose condition never becomes false."
        stuck = Diagnosis(
            "never_finishes", "Your function did not finish, so I stopped it.", advice
        )
        return Verdict(exercise, stuck, evidence.example(len(run.outcomes) - 1))
    if borrowed := short_cut(exercise, run.library_calls, is_right=not evidence.wrong):
        library, _, function = borrowed.partition(".")
        headline = f"You hand the job to {library}'s ready-made `{function}`."
        advice = "In a real project that is just the thing to do. Here, build this step yourself."
        return Verdict(exercise, Diagnosis("ready_made", headline, advice))
    if evidence.wrong:
        return Verdict(exercise, _diagnose(evidence), evidence.example(evidence.wrong[0]))
    for at, outcome in enumerate(run.outcomes):
        if outcome.changed:
            parameter = exercise.parameters[outcome.changed[0]]
            headline = f"Your result is right, but your function changes `{parameter}` itself."
            advice = (
                "Whoever called it still needs the original. A slice or a second name shares the "
                "same numbers, so write into a new array or a `.copy()`."
            )
            return Verdict(
                exercise, Diagnosis("changed_input", headline, advice), evidence.example(at)
            )
    return Verdict(exercise)


def right_answer_test(exercise: Exercise, cases: Sequence[Case]) -> Callable[[int, Outcome], bool]:
    """Tells whether an outcome is right for the case at a given position."""
    return _Evidence(exercise, cases, Run(())).is_right


def judge(exercise: Exercise, cases: Sequence[Case], run: Run) -> Verdict:
    """Decide from `run` alone. None of the learner's code runs here."""
    with quietly():
        return _verdict(_Evidence(exercise, cases, run))

"""What an exercise is. One definition serves the check, hints, notebooks and grading."""

import inspect
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np

Case = tuple[Any, ...]


@dataclass(frozen=True)
class Diagnosis:
    """What went wrong. `id` is None when we can describe the fault but not name its cause."""

    id: str | None
    headline: str
    advice: str = ""


@dataclass(frozen=True)
class Mistake(Diagnosis):
    """A known mistake, with a function that makes it."""

    function: Callable[..., Any] = field(default=NotImplemented)


def variants(id: str, headline: str, advice: str, *functions: Callable[..., Any]) -> list[Mistake]:
    """One mistake that can be made in several ways."""
    return [Mistake(id, headline, advice, function) for function in functions]


@dataclass(frozen=True)
class Exercise:
    """The solution's name, signature and docstring are what the learner is given."""

    solution: Callable[..., Any]
    cases: Callable[[np.random.Generator], Sequence[Case]]
    hints: tuple[str, str, str]
    mistakes: Sequence[Mistake] = ()
    # by_hand(index, *arguments): the arithmetic behind one cell of the right answer.
    by_hand: Callable[..., str] | None = None
    # window(index, *arguments): the part of the first argument which that cell reads.
    window: Callable[..., tuple[slice, ...]] | None = None
    # explain_shape(*arguments): why the right answer has the shape that it has.
    explain_shape: Callable[..., str] | None = None
    # flaw(result, *arguments): None for a right answer, where many answers are right.
    flaw: Callable[..., Diagnosis | None] | None = None
    # Library calls that would do the whole job, such as "scipy.correlate2d".
    ready_made: Sequence[str] = ()
    # The two axes to draw as rows and columns, for the arguments (or "result") where not (0, 1).
    grid_axes: Mapping[str, tuple[int, int]] = field(default_factory=dict)
    tolerance: float = 1e-5
    points: int = 2
    # Set only when it has been issued to a class: the stored result for each stored case.
    expected: Sequence[Any] | None = None

    @property
    def name(self) -> str:
        return self.solution.__name__

    @property
    def parameters(self) -> list[str]:
        return list(inspect.signature(self.solution).parameters)


def _size(case: Case) -> int:
    return sum(
        len(value) if isinstance(value, list) else getattr(value, "size", 1) for value in case
    )


def make_cases(exercise: Exercise, seed: int | None = None) -> list[Case]:
    """The cases twice over, smallest first: with fixed values, then with values from `seed`.

    The fixed half keeps a failing example the same while the learner works on it. The other half
    has the same shapes and edge cases, and defeats memorised answers.
    """
    halves = (exercise.cases(np.random.default_rng(each)) for each in (0, seed))
    return [case for half in halves for case in sorted(half, key=_size)]

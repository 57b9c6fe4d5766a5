"""An exercise as it was issued: data, so that upgrading cnnlab cannot change a class's marks."""

import inspect
import tempfile
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np

from cnnlab import content
from cnnlab.classroom.case_data import NotData, from_json, to_json
from cnnlab.classroom.layout import CourseError, Stored
from cnnlab.exercises import Exercise, get_exercise, make_cases
from cnnlab.exercises.limits import quietly
from cnnlab.exercises.model import Case
from cnnlab.exercises.running import call
from cnnlab.exercises.source import define, written_out
from cnnlab.exercises.tutor import verdict_on
from cnnlab.exercises.values import Plain, same
from cnnlab.workspace.files import write_whole

BUNDLED = content.NOTEBOOKS.parent
_CODE = {"code": None}  # In place of an argument that is not data.


class Frozen(Stored, ser_json_inf_nan="constants"):
    name: str
    solution: str  # To make the lesson's cells from. It is never called.
    points: int
    tolerance: float
    ready_made: list[str]
    seeds: list[int]  # From which the cases were drawn.
    cases: list[list[Any]]
    expected: list[Any]
    has_flaw: bool
    own: bool  # It is the teacher's, so students need its file.
    file: str = ""  # The exercise's own file, if it is the teacher's or `needs_file`.

    @property
    def needs_file(self) -> bool:
        return self.has_flaw or any(_CODE in case for case in self.cases)

    def bare(self) -> Exercise:
        """Enough to make the lesson's cells."""
        return Exercise(
            define(self.solution, self.name), lambda rng: [], ("", "", ""), points=self.points
        )


def own_file(name: str, home: Path) -> str:
    """The text of the teacher's exercise of this name, or nothing."""
    path = home / "exercises" / f"{name}.py"
    return path.read_bytes().decode("utf-8-sig") if path.is_file() else ""


def _argument(value: Any) -> Any:
    try:
        return to_json(value)
    except NotData:
        return _CODE


def freeze(name: str, seed: int, course: Path = BUNDLED) -> Frozen:
    """The exercise as it is today: the one in `course`/exercises, or else the bundled one."""
    exercise = get_exercise(name, course)
    file = "" if course == BUNDLED else own_file(name, course)
    if file and not verdict_on(exercise, exercise.solution, seed).passed:
        raise CourseError(f"The solution in exercises/{name}.py fails its own check.")
    with quietly():
        cases = make_cases(exercise, seed)
        expected = [call(exercise.solution, case).value for case in cases]
    frozen = Frozen(
        name=name,
        solution=written_out(exercise),
        points=exercise.points,
        tolerance=exercise.tolerance,
        ready_made=list(exercise.ready_made),
        seeds=[0, seed],
        cases=[list(map(_argument, case)) for case in cases],
        expected=to_json(expected),
        has_flaw=exercise.flaw is not None,
        own=bool(file),
        file=file,
    )
    if frozen.needs_file and not file:
        frozen.file = Path(inspect.getfile(exercise.solution)).read_text("utf-8")
    if file:  # A case may lose something in storage, and then a right answer would fail.
        with quietly():
            _confirmed_cases(frozen, exercise)
    return frozen


def _code_of(frozen: Frozen) -> Exercise:
    if not frozen.file:
        return get_exercise(frozen.name, BUNDLED)
    with tempfile.TemporaryDirectory() as folder:
        write_whole(Path(folder, "exercises", f"{frozen.name}.py"), frozen.file.encode())
        return get_exercise(frozen.name, Path(folder))


def _agrees(frozen: Frozen, code: Exercise, case: Case, expected: Plain) -> bool:
    if frozen.has_flaw:
        return code.flaw is not None and code.flaw(expected, *case) is None
    return same(call(code.solution, case).value, expected, frozen.tolerance)


def _filled(stored: list[Any], drawn: Case) -> Case:
    return tuple(drawn[at] if each == _CODE else from_json(each) for at, each in enumerate(stored))


def _confirmed_cases(frozen: Frozen, code: Exercise) -> list[Case]:
    """The stored cases, if `code` gives the stored result on every one.

    An argument that is not data is taken from a case that `code` draws again, and that fits.
    """
    seeds = frozen.seeds if any(_CODE in case for case in frozen.cases) else []
    spare = [case for seed in seeds for case in code.cases(np.random.default_rng(seed))]
    cases = []
    for stored, expected in zip(frozen.cases, from_json(frozen.expected), strict=True):
        spare.sort(key=lambda drawn: list(map(_argument, drawn)) != stored)
        for at, drawn in enumerate(spare or [()]):
            if _agrees(frozen, code, case := _filled(stored, drawn), expected):
                cases.append(case)
                del spare[at : at + 1]
                break
        else:
            raise CourseError(
                f"{frozen.name} does not repeat its results. Its cases must depend on `rng` "
                "alone, and its solution on its arguments alone."
            )
    return cases


def thaw(frozen: Frozen) -> tuple[Exercise, list[Case]]:
    """The exercise and its cases. Code that no longer agrees with them lends no words."""
    bare = frozen.bare()
    try:
        with quietly():
            code = _code_of(frozen)
            cases = _confirmed_cases(frozen, code)
    except Exception:  # After an upgrade, the code can be gone or can fail in any way.
        if frozen.needs_file:
            raise
        code, cases = bare, [tuple(from_json(case)) for case in frozen.cases]
    issued = replace(
        code,
        solution=bare.solution,
        expected=from_json(frozen.expected),
        flaw=code.flaw if frozen.has_flaw else None,
        tolerance=frozen.tolerance,
        ready_made=frozen.ready_made,
        points=frozen.points,
    )
    return issued, cases

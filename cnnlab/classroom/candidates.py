"""The programs by which a notebook's cells can have made an answer, when no record says."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from cnnlab.exercises.programs import CHECKED, Flow, Program
from cnnlab.exercises.statements import Statement, parse

RUNS = 3  # Run All, and again, reaches a helper or a constant that is below its use.
_CHECK = re.compile(r"\bcheck\b")


def read_notebook(cells: Iterable[tuple[int, str]], issued: Iterable[str]) -> list[Statement]:
    """The statements in numbered code `cells`, marking those that were in the `issued` ones."""
    ours = {statement.text for source in issued for statement in parse(source)[0]}
    return [
        replace(statement, cell=at, issued=statement.text in ours)
        for at, source in cells
        for statement in parse(source)[0]
    ]


def _answers(name: str, statements: Sequence[Statement]) -> list[str]:
    """The exercise's name, and every other expression that is checked as its answer."""
    checked = (s.check[1] for s in statements if s.check and s.check[0] == name)
    return list(dict.fromkeys([name, *checked]))


def _run_all(
    flow: Flow, name: str, statements: Sequence[Statement], home: int, all_own: bool = False
) -> list[Program]:
    """The answer at each check, first the one in the cell `home`, and then at the end."""
    found: list[tuple[bool, Program]] = []
    checkers: set[str] = set()
    for statement, following in zip(statements, [*statements[1:], None], strict=False):
        flow.add(statement)
        answers = []
        if statement.check:
            answers = [statement.check[1]] if statement.check[0] == name else []
        elif not statement.issued and (
            _CHECK.search(statement.text) or checkers & statement.now.reads
        ):
            checkers |= statement.now.binds | (statement.now.calls_on - {"lab"})
            answers = [CHECKED] if statement.runs_code else []
        if statement.cell <= home and (not following or following.cell > home):
            answers.append(name)
        elsewhere = statement.cell > home or (bool(statement.check) and statement.cell < home)
        found += [(elsewhere, flow.program(each, all_own=all_own)) for each in answers]
    found.sort(key=lambda pair: pair[0])
    at_the_end = [flow.program(each, all_own=all_own) for each in _answers(name, statements)]
    return [program for _, program in found] + at_the_end


def likely(name: str, statements: Sequence[Statement], home: int) -> Iterator[Program]:
    """What running the notebook from the top gives. `home` is the cell that should check it."""
    flow = Flow()
    for _ in range(RUNS):
        yield from _run_all(flow, name, statements, home)
    # In case a stray cell has spoilt a name.
    definitions = [s for s in statements if s.is_definition or s.check]
    yield from _run_all(Flow(), name, definitions, home)


def drafts(name: str, statements: Sequence[Statement]) -> Iterator[Program]:
    """The answer just after each statement that binds something it uses, as if that ran last."""
    answers, flow = _answers(name, statements), Flow(statements)
    used = set().union(*map(flow.read_by, answers))
    for statement in statements:
        flow.add(statement)
        if not statement.issued and statement.now.binds & used:
            yield from map(flow.program, answers)


def unsliced(name: str, statements: Sequence[Statement], home: int) -> Iterator[Program]:
    """All of the learner's own code, if any of it may act in a way that a slice misses."""
    if any(s.runs_code and not (s.issued or s.check) for s in statements):
        yield from _run_all(Flow(), name, statements, home, all_own=True)

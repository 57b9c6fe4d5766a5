"""The statements that an answer depends on, out of all that were run or might have been."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from cnnlab.exercises.statements import Statement, Uses, parse

CHECKED = "_checked"  # As an answer: the functions that the last statement gives to `lab.check`.
MOST_CHECKED = 6
MOST_CONSULTED = 4


@dataclass(frozen=True)
class Program:
    """After the statements have run, the expression `answer` is the learner's function."""

    statements: tuple[Statement, ...]
    answer: str
    failing: re.Pattern[str] | None = None  # The exercises for which `lab.passed` says no.

    @property
    def code(self) -> str:
        return "\n".join(each.source for each in self.statements)

    @property
    def text(self) -> str:
        """The whole program without comments or layout, ending with the answer."""
        return "\n".join([*(each.text for each in self.statements), self.answer])

    def variants(self) -> Iterator["Program"]:
        """Each way that it can have gone at home, where checks really pass or fail."""
        answers = [self.answer]
        if self.answer == CHECKED:
            answers = [f"{CHECKED}[{at}]" for at in (-1, *range(MOST_CHECKED - 1))]
        failures: list[re.Pattern[str] | None] = [None]
        if re.search(r"\bpassed\b", self.text):
            named = sorted(set(re.findall(r"\bpassed\('(\w+)'", self.text)))
            alone = named[:MOST_CONSULTED] if len(named) > 1 else []
            failures += map(re.compile, [".*", *alone])
        for failing in failures:
            yield from (replace(self, answer=answer, failing=failing) for answer in answers)


class Flow:
    """Follows statements in the order that they run, noting which ones each depends on.

    Where it cannot tell whether a statement changes a value, it takes it that it does.
    """

    def __init__(self, statements: Iterable[Statement] = ()) -> None:
        self._statements: list[Statement] = []
        self._needs: list[set[int]] = []
        self._latest: dict[str, int] = {}  # The last statement that may have changed each name.
        self._binder: dict[str, Statement] = {}
        self._open: int | None = None  # The last statement that may have bound any name at all.
        # For each name: the functions that its value may hold, and the data that it may share.
        self._functions: dict[str, set[Uses]] = defaultdict(set)
        self._shares: dict[str, set[str]] = defaultdict(set)
        for statement in statements:
            self.add(statement)

    def _is_data(self, name: str) -> bool:
        return name in self._binder and not self._binder[name].is_definition

    def _reach(self, names: Iterable[str]) -> tuple[set[str], set[Uses]]:
        """The names that may be read, and functions that may run, when `names` are used."""
        functions: set[Uses] = set()
        reached, waiting = set(), list(names)
        while waiting:
            if (name := waiting.pop()) not in reached:
                reached.add(name)
                for function in self._functions[name] - functions:
                    functions.add(function)
                    waiting += function.reads
        return reached, functions

    def _altered(self, uses: Uses) -> set[str]:
        own = (n for n in uses.calls_on if n in self._binder and not self._binder[n].is_import)
        return {*uses.stores_in, *own, *filter(self._is_data, uses.hands_over)}

    def _sources(self, names: Iterable[str]) -> set[int]:
        latest = {self._latest.get(name, -1) for name in names}
        if self._open is not None and any(at < self._open for at in latest):
            latest.add(self._open)
        return latest - {-1}

    def add(self, statement: Statement) -> None:
        now, at = statement.now, len(self._statements)
        read, functions = self._reach(now.reads)
        if statement.later.reads or statement.later.binds:
            functions.add(statement.later)
            # A lambda or a method may be called at once.
            if not statement.function or statement.runs_code:
                read_too, called_too = self._reach(statement.later.reads)
                read, functions = read | read_too, functions | called_too
        if statement.runs_code:
            # A decorator runs, but as a rule it does not call what it is given.
            running = self._reach(now.reads)[1] if statement.is_definition else functions
        else:
            read, running = set(now.reads), set()
        bound = set(now.binds).union(*(each.binds for each in running))
        altered = self._altered(now).union(*map(self._altered, running))
        altered = altered.union(*(self._shares[name] for name in altered))
        if altered:
            altered |= {name for name, shared in self._shares.items() if shared & altered}
        changed = (bound | altered) - {"*"}

        self._statements.append(statement)
        self._needs.append(self._sources(read | (changed - statement.replaces)))
        if "*" in bound:
            self._needs[at] |= {self._open} if self._open is not None else set()
            self._open = at
        data = set(filter(self._is_data, now.reads))
        shared = data.union(bound if len(bound) > 1 else (), *(self._shares[name] for name in data))
        for name in changed:
            self._latest[name] = at
            if name in statement.replaces:
                self._functions[name], self._shares[name] = set(), set()
            self._functions[name] |= functions
            if name in bound:
                self._binder[name] = statement
                self._shares[name] |= set() if statement.is_definition else shared

    def read_by(self, answer: str) -> set[str]:
        """The global names that the expression, or a call of its value, may read."""
        uses = (each for s in parse(answer)[0] for each in (s.now, s.later))
        return self._reach(name for each in uses for name in each.reads)[0]

    def binder(self, name: str) -> Statement | None:
        """The statement that last bound `name`, if it is sure that no other has since."""
        is_hidden = self._open is not None and self._latest.get(name, -1) < self._open
        return None if is_hidden else self._binder.get(name)

    def program(self, answer: str, *, all_own: bool = False) -> Program:
        """What `answer` depends on now. With `all_own`, also all that the learner wrote."""
        last = len(self._statements) - 1
        if answer == CHECKED:
            made = self._statements[last]
            waiting = {last} | self._sources(self._reach(made.now.reads | made.later.reads)[0])
        else:
            waiting = self._sources(self.read_by(answer))
        if all_own:
            waiting |= {at for at, each in enumerate(self._statements) if not each.issued}
        chosen: set[int] = set()
        while waiting:
            chosen.add(at := waiting.pop())
            waiting |= self._needs[at] - chosen
        return Program(tuple(self._statements[at] for at in sorted(chosen)), answer)

"""Trying one student's answers in their sandbox, which is replaced whenever it is spoilt."""

import subprocess
import tempfile
import threading
import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack, suppress
from dataclasses import dataclass, field, replace

import cloudpickle

from cnnlab.classroom.sandbox import Sandbox, SandboxError, kill, started
from cnnlab.classroom.wire import read_run
from cnnlab.exercises.model import Case
from cnnlab.exercises.outcomes import TIMED_OUT, Run
from cnnlab.exercises.programs import Program
from cnnlab.exercises.replaying import Script
from cnnlab.exercises.statements import Statement, parse

LONGEST_REPLY = 8 * 2**20
START_SECONDS = 120
CRASHED, FLOODED = "Crashed", "Flooded"
NEEDS_HOME = "NeedsHome"  # A magic failed, or the output of a shell command was wanted.


class _Lost(Exception):
    """The process is no more use. Its argument is TIMED_OUT, CRASHED or FLOODED."""


@dataclass
class Trial:
    """With no `run`, `ending` says why, or is empty because the answer was never defined."""

    run: Run | None = None
    ending: str = ""
    troubles: set[str] = field(default_factory=set)  # The kinds of error met on the way.


def _leaves_traces(statement: Statement) -> bool:
    """Whether it may change a library, or start IPython, which outlasts the program."""
    changes = statement.now.stores_in or statement.later.stores_in
    return bool(changes) or statement.binds_anything or "get_ipython" in statement.source


class Bench(ExitStack):
    def __init__(self, sandbox: Sandbox) -> None:
        super().__init__()
        self._sandbox = sandbox
        self._process: subprocess.Popen[bytes] | None = None
        self._fatal: dict[str, str] = {}  # How each statement that hung or crashed ended.

    def _discard(self) -> None:
        self.close()
        self._process = None

    def _exchange(self, seconds: float, request: bytes = b"") -> bytes:
        process = self._process
        assert process and process.stdin and process.stdout
        end, timer = time.monotonic() + seconds, threading.Timer(seconds, kill, [process])
        timer.start()
        try:
            with suppress(OSError):
                process.stdin.write(request)
                process.stdin.flush()
            line = process.stdout.readline(LONGEST_REPLY)
        finally:
            timer.cancel()
        if not line.endswith(b"\n"):
            late = TIMED_OUT if time.monotonic() >= end else CRASHED
            raise _Lost(FLOODED if len(line) == LONGEST_REPLY else late)
        return line

    def _start(self) -> None:
        with tempfile.TemporaryFile() as complaints:
            self._process = self.enter_context(started(self._sandbox, complaints))
            try:
                self._exchange(START_SECONDS)
            except _Lost:
                self._discard()
                complaints.seek(0)
                said = complaints.read().decode(errors="replace").strip()[-600:]
                raise SandboxError.because(f"The sandbox did not start. {said}") from None

    def _once(self, program: Program, name: str, cases: Sequence[Case], end: float) -> Trial | None:
        """None if a statement was fatal, and the rest are worth trying without it."""
        trial, limits = Trial(), self._sandbox
        try:
            self._exchange(START_SECONDS, cloudpickle.dumps((Script.of(program, name), cases)))
            for statement in program.statements:
                left = end - time.monotonic()
                patient = statement.issued or statement.is_definition  # An import can be slow.
                seconds = left if patient else min(left, limits.statement_seconds)
                try:
                    trouble = self._exchange(seconds)[:50].decode(errors="replace").strip('"\n')
                except _Lost as lost:
                    self._fatal[statement.text] = lost.args[0]
                    self._discard()
                    return None
                trial.troubles.add(trouble)
                if (trouble and statement.is_magic) or ".getoutput(" in statement.text:
                    trial.troubles.add(NEEDS_HOME)
            line = self._exchange(limits.call_seconds)
            trial.run = read_run(line, len(cases), len(cases[0]))
        except (_Lost, ValueError) as lost:
            trial.ending = lost.args[0] if isinstance(lost, _Lost) else CRASHED
        if trial.run:
            runs = trial.run.outcomes, *(rerun.outcomes for rerun in trial.run.reruns)
            trial.troubles |= {each.error.kind for run in runs for each in run if each.error}
        patched = any(map(_leaves_traces, program.statements))
        if trial.ending or patched or trial.troubles & {TIMED_OUT, "MemoryError"}:
            self._discard()
        return trial

    def trials(
        self, programs: Iterable[Program], name: str, cases: Sequence[Case], *, wait: bool = True
    ) -> Iterator[tuple[Program, Trial]]:
        """Each program in turn. Then, since a slow statement may be needed, one is waited for."""
        end, hurried = time.monotonic() + self._sandbox.exercise_seconds, []
        for program in programs:
            for variant in program.variants():
                yield program, self.attempt(variant, name, cases, end)
                if time.monotonic() >= end:
                    return
                if wait and TIMED_OUT in (self._fatal.get(s.text) for s in program.statements):
                    hurried.append((program, variant))
        for program, variant in hurried:
            slow = [s for s in program.statements if self._fatal.get(s.text) == TIMED_OUT]
            for statement in slow:
                self._fatal.pop(statement.text, None)
            patient = tuple(replace(s, issued=True) if s in slow else s for s in program.statements)
            yield program, self.attempt(replace(variant, statements=patient), name, cases, end)

    def attempt(self, program: Program, name: str, cases: Sequence[Case], end: float) -> Trial:
        """Run `program`, less any statement that hangs or crashes, and try its answer."""
        while time.monotonic() < end:
            if not self._process:
                self._start()
            harmless = tuple(s for s in program.statements if s.text not in self._fatal)
            if trial := self._once(replace(program, statements=harmless), name, cases, end):
                trial.troubles |= {self._fatal.get(s.text, "") for s in program.statements}
                return trial
        return Trial(ending=TIMED_OUT)


def try_sandbox(sandbox: Sandbox) -> None:
    """Raise SandboxError unless a right answer gets through, so that no fault passes for a zero."""
    program = Program(parse("def answer(x):\n    return lab.relu(x)")[0], "answer")
    with Bench(sandbox) as bench:
        trial = bench.attempt(program, "answer", [(3,)], time.monotonic() + 2 * START_SECONDS)
    if not trial.run or trial.run.outcomes[0].value != 3:
        raise SandboxError.because(f"The sandbox started, but cannot run an answer: {trial}.")

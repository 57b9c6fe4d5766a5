"""A learner's passing answers, brought back for use in a later lesson."""

import sys
import tempfile
from collections.abc import Callable
from contextlib import chdir
from dataclasses import replace
from pathlib import Path
from types import ModuleType
from typing import Any

import cnnlab
from cnnlab import workspace
from cnnlab.exercises.limits import quietly, within_time
from cnnlab.exercises.passes import Pass
from cnnlab.exercises.programs import Program
from cnnlab.exercises.registry import get_exercise
from cnnlab.exercises.replaying import Script, new_module
from cnnlab.exercises.tutor import verdict_on

SECONDS = 10  # An import can be slow.


def _keep_stand_ins(namespace: dict[str, Any]) -> None:
    """Or a `lab.passed` inside the function would run a whole check at every call."""
    as_it_is_now = ModuleType(cnnlab.__name__)
    vars(as_it_is_now).update(vars(cnnlab))
    namespace.update({name: as_it_is_now for name, value in namespace.items() if value is cnnlab})


def _revive(program: Program, name: str) -> Callable[..., Any] | None:
    # A magic would act on the notebook that is open now.
    statements = tuple(each for each in program.statements if not each.is_magic)
    script, module = Script.of(replace(program, statements=statements), name), new_module()
    functions = []

    def work() -> None:
        list(script.steps(vars(module)))
        functions.append(script.function(vars(module)))
        _keep_stand_ins(vars(module))

    # A forgotten print would run thousands of times.
    vars(module)["print"] = lambda *_, **__: None
    sys.path.append(here := str(Path.cwd()))
    try:
        # In an empty folder, so that running a statement again writes over nobody's file.
        scratch = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        with scratch as folder, chdir(folder), quietly(), script.standing_in(vars(module)):
            within_time(work, SECONDS)
    finally:
        sys.path.remove(here)
    return functions[0] if functions else None


def kept_function(name: str) -> Callable[..., Any] | None:
    """The learner's last passing answer, from any lesson, if it still passes on its own."""
    entry = workspace.read_progress()["exercises"].get(name, {})
    # Progress from before passes were recorded has only source that defines the name.
    kept = Pass.from_json(entry.get("pass")) or Pass(name, entry.get("source", ""), name)
    program = kept.program() if "pass" in entry or "source" in entry else None
    for variant in program.variants() if program else ():
        function = _revive(variant, name)
        if function and verdict_on(get_exercise(name), function).passed:
            return function
    return None

"""Running a program away from its notebook: in the grader's sandbox, or for a later lesson."""

import ast
import codeop
import hashlib
import importlib
import inspect
import linecache
import re
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from types import ModuleType
from typing import Any

import numpy as np

import cnnlab
from cnnlab.exercises.limits import Stopped
from cnnlab.exercises.programs import CHECKED, Program


def new_module() -> ModuleType:
    """A namespace like that of a lesson after its first cell."""
    module = ModuleType("__main__")
    vars(module).update(np=np, lab=cnnlab)
    return module


def filename_for(source: str) -> str:
    """A name under which tracebacks and `inspect` find this source."""
    filename = f"<cell {hashlib.sha256(source.encode(errors='replace')).hexdigest()[:12]}>"
    linecache.cache[filename] = (len(source), None, source.splitlines(keepends=True), filename)
    return filename


def _module_at(node: ast.AST, namespace: dict[str, Any]) -> object:
    if isinstance(node, ast.Name):
        return namespace.get(node.id, sys.modules.get(node.id))
    if isinstance(node, ast.Attribute):
        parent = _module_at(node.value, namespace)
        if isinstance(parent, ModuleType):
            if not hasattr(parent, node.attr):
                importlib.import_module(f"{parent.__name__}.{node.attr}")
            return getattr(parent, node.attr)
    return None


def _load_libraries(tree: ast.Module, namespace: dict[str, Any]) -> None:
    """Load what a function would load on its first call, so that its time limit is its own.

    And load each submodule that is named, since at home any other import may have done so.
    """
    for node in ast.walk(tree):
        with suppress(Exception):
            if isinstance(node, ast.Import | ast.ImportFrom) and node not in tree.body:
                exec(ast.unparse(node), {})
            elif isinstance(node, ast.Attribute):
                _module_at(node, namespace)


@dataclass(frozen=True)
class Script:
    """A program as plain data, for one exercise. Each source starts on its line of its cell."""

    exercise: str
    sources: Sequence[str]
    answer: str
    failing: re.Pattern[str] | None

    @classmethod
    def of(cls, program: Program, exercise: str) -> "Script":
        sources = ["\n" * (each.line - 1) + each.source for each in program.statements]
        return cls(exercise, sources, program.answer, program.failing)

    @contextmanager
    def standing_in(self, namespace: dict[str, Any]) -> Iterator[None]:
        """While this lasts, cnnlab judges nothing and draws nothing."""
        checked = namespace.setdefault(CHECKED, [])

        def check(name: str, function: object) -> None:
            checked.extend([function] if name == self.exercise else [])

        def passed(name: str, function: object) -> bool:
            return not (self.failing and self.failing.fullmatch(name))

        stand_ins = {"check": check, "passed": passed, "show": lambda *_, **__: None}
        real = {name: vars(cnnlab)[name] for name in stand_ins if name in vars(cnnlab)}
        vars(cnnlab).update(stand_ins)
        try:
            yield
        finally:
            for name in stand_ins:
                vars(cnnlab).pop(name, None)
            vars(cnnlab).update(real)

    def steps(self, namespace: dict[str, Any]) -> Iterator[str]:
        """Run each statement, and yield the kind of error that it raised, if any."""
        compiler: Any = codeop.Compile()  # It remembers `from __future__`.
        compiler.flags |= ast.PyCF_ALLOW_TOP_LEVEL_AWAIT
        for source in self.sources:
            namespace.get(CHECKED, []).clear()
            try:
                tree = ast.parse(source)
                _load_libraries(tree, namespace)
                result = eval(compiler(tree, filename_for(source), "exec"), namespace)
                if inspect.iscoroutine(result):
                    importlib.import_module("asyncio").run(result)
            except Stopped:
                raise
            except BaseException as error:
                yield type(error).__name__
            else:
                yield ""

    def function(self, namespace: dict[str, Any]) -> Callable[..., Any] | None:
        """The answer, once the steps have run."""
        with suppress(Exception):
            for source in (*self.sources, self.answer):
                _load_libraries(ast.parse(source), namespace)
            answer = eval(compile(self.answer, filename_for(self.answer), "eval"), namespace)
            return answer if callable(answer) else None
        return None

"""Functions as source text: the stub, the worked solution, and what a learner's shows."""

import ast
import dis
import inspect
import textwrap
from collections.abc import Callable, Iterator
from types import CodeType, FunctionType
from typing import Any

import numpy as np

from cnnlab.exercises.model import Exercise
from cnnlab.exercises.outcomes import Reading
from cnnlab.exercises.replaying import filename_for, new_module

STUB = "# YOUR CODE HERE\nraise NotImplementedError()"


def _source_of(function: Callable[..., Any]) -> str | None:
    try:
        return textwrap.dedent(inspect.getsource(function))
    except (OSError, TypeError):
        return None


def _head_and_body(exercise: Exercise) -> tuple[str, str]:
    """The `def` line, without annotations, with the docstring; and the unindented rest."""
    text = textwrap.dedent(inspect.getsource(exercise.solution))
    definition = ast.parse(text).body[0]
    if not isinstance(definition, ast.FunctionDef) or not ast.get_docstring(definition):
        raise ValueError(f"{exercise.name} needs a docstring: it tells the learner what to write.")
    lines, docstring = text.splitlines(), definition.body[0]
    head = [f"def {exercise.name}({', '.join(exercise.parameters)}):"]
    head += lines[docstring.lineno - 1 : docstring.end_lineno]
    return "\n".join(head), textwrap.dedent("\n".join(lines[docstring.end_lineno :])).strip("\n")


def written_out(exercise: Exercise, form: str = "{body}") -> str:
    """The function as a learner reads it, with `form` as its body: by default, the solution."""
    head, body = _head_and_body(exercise)
    return f"{head}\n{textwrap.indent(form.format(body=body), '    ')}"


def define(source: str, name: str) -> Callable[..., Any]:
    """Run `source` as if in a lesson's cell, and return the function called `name`."""
    namespace = vars(new_module())
    exec(compile(source, filename_for(source), "exec"), namespace)
    return namespace[name]


def _code_within(code: CodeType) -> Iterator[CodeType]:
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _code_within(constant)


def globals_read(function: FunctionType) -> dict[str, Any]:
    """The notebook's names that the function looks up, with their values."""
    steps = (
        step for code in _code_within(function.__code__) for step in dis.get_instructions(code)
    )
    names = (step.argval for step in steps if step.opname == "LOAD_GLOBAL")
    return {name: function.__globals__[name] for name in names if name in function.__globals__}


def _is_data(value: object) -> bool:
    return isinstance(value, np.ndarray | np.generic | int | float | str | list | tuple | dict)


def _does_nothing(statement: ast.stmt) -> bool:
    if isinstance(statement, ast.Expr):
        return isinstance(statement.value, ast.Constant)
    return isinstance(statement, ast.Pass | ast.Raise)


def definition_of(function: FunctionType) -> ast.FunctionDef | None:
    try:
        definition = ast.parse(_source_of(function) or "pass").body[0]
    except SyntaxError:  # A lambda cut out of a longer statement.
        return None
    return definition if isinstance(definition, ast.FunctionDef) else None


def read(function: Callable[..., Any]) -> Reading:
    if not isinstance(function, FunctionType):
        return Reading()
    variables = tuple(name for name, value in globals_read(function).items() if _is_data(value))
    if not (definition := definition_of(function)):
        return Reading(notebook_variables=variables)
    nodes = list(ast.walk(definition))
    used = {node.id for node in nodes if isinstance(node, ast.Name)}
    loops = (node for node in nodes if isinstance(node, ast.For | ast.While))
    return Reading(
        empty=all(map(_does_nothing, definition.body)),
        returns_in_loop=any(isinstance(s, ast.Return) for loop in loops for s in loop.body),
        unused_parameters=tuple(a.arg for a in definition.args.args if a.arg not in used),
        notebook_variables=variables,
    )

"""The program behind a function that has just passed, from what this Python has really run."""

import inspect
import linecache
import math
import sys
import traceback
from collections.abc import Callable, Sequence
from contextlib import suppress
from types import CodeType, FrameType, FunctionType, ModuleType
from typing import Any

import numpy as np

from cnnlab.exercises.programs import CHECKED, Flow, Program
from cnnlab.exercises.statements import Statement, parse

MOST_ITEMS = 2_000
LONGEST_VALUE = 20_000  # characters

Namespace = dict[str, Any]


def _literal(value: Any) -> str:
    """Raises ValueError unless `value` is small, plain data."""
    kind = type(value)
    if value is None or kind in (bool, int, str, bytes):
        return repr(value)
    if kind is float:
        return repr(value) if math.isfinite(value) else f"float('{value}')"
    if kind is np.ndarray or isinstance(value, np.generic):
        if value.dtype.kind in "biuf" and 0 < value.size <= MOST_ITEMS:
            array = f"np.array({_literal(value.tolist())}, {value.dtype.name!r})"
            return array if kind is np.ndarray else f"{array}[()]"
    elif kind in (list, tuple, dict) and len(value) <= MOST_ITEMS:
        if kind is dict:
            return "{" + ", ".join(f"{_literal(k)}: {_literal(v)}" for k, v in value.items()) + "}"
        items = "".join(f"{_literal(item)}, " for item in value)
        return f"[{items}]" if kind is list else f"({items})"
    raise ValueError("not plain data")


def _as_it_is(name: str, namespace: Namespace, binder: Statement | None) -> str:
    """A statement that gives `name` its present value outright, or "" to rely on its history.

    It is surer than doing again whatever made the value, which may have read a file or a slider.
    """
    if name not in namespace:
        return f"del {name}" if binder and name.isidentifier() else ""
    value = namespace[name]
    with suppress(ValueError, RecursionError):
        text = _literal(value)
        if len(text) <= LONGEST_VALUE and ("np." not in text or namespace.get("np", np) is np):
            return f"{name} = {text}"
    if binder:
        return ""
    if isinstance(value, ModuleType):
        return f"import {value.__name__} as {name}"
    module, called = (str(getattr(value, each, "")) for each in ("__module__", "__name__"))
    library = sys.modules.get(module) if module != namespace.get("__name__") else None
    is_there = library and getattr(library, called, None) is value
    return f"from {module} import {called} as {name}" if is_there else ""


def _essence(code: CodeType) -> object:
    """What tells one draft from another, wherever and with whatever flags it was compiled."""
    constants = [each for each in code.co_consts if not isinstance(each, CodeType)]
    return code.co_name, code.co_code, code.co_names, constants


def _that_ran(statements: Sequence[Statement], namespace: Namespace) -> list[Statement]:
    """Less the definitions that never took the place of an earlier one, as after an error."""
    live = {
        name: at
        for at, statement in enumerate(statements)
        for name in statement.replaces
        if isinstance(value := namespace.get(name), FunctionType)
        and statement.function
        and _essence(value.__code__) == _essence(statement.function)
    }
    return [
        statement
        for at, statement in enumerate(statements)
        if not statement.is_definition
        or not statement.replaces
        or any(live.get(name, at) >= at for name in statement.replaces)
    ]


def _source_of(filename: str) -> str:
    return "".join(linecache.getlines(filename))


def _history(shell: Any, frame: FrameType | None, name: str) -> tuple[list[Statement], bool]:
    """What has run, and whether the last of it is the statement that is calling the check."""
    cells = list(shell.history_manager.input_hist_parsed)
    current = _source_of(frame.f_code.co_filename) if frame else ""
    if cells and cells[-1].strip() == current.strip():
        cells.pop()
    statements = [statement for cell in cells for statement in parse(cell)[0]]
    own = parse(current)[0]
    running = [at for at, each in enumerate(own) if frame and frame.f_lineno in each.span]
    checking = [at for at in running if (own[at].check or ("",))[0] == name] or running
    return statements + list(own[: checking[-1] + 1] if checking else own), bool(checking)


def program_behind(function: Callable[..., Any], name: str) -> Program | None:
    """None if there is no telling, as for a function made inside another outside a notebook."""
    shell = sys.modules["IPython"].get_ipython() if "IPython" in sys.modules else None
    plain = inspect.unwrap(function)
    namespace, calling = getattr(plain, "__globals__", {}), None
    frames = (frame for frame, _ in traceback.walk_stack(inspect.currentframe()))
    in_cells = [frame for frame in frames if shell and frame.f_globals is shell.user_global_ns]
    if shell and (in_cells or namespace is shell.user_global_ns):
        namespace = shell.user_global_ns
        is_cell = in_cells and in_cells[-1].f_code.co_name == "<module>"
        statements, is_calling = _history(shell, in_cells[-1] if is_cell else None, name)
        calling = statements.pop() if is_calling else None
    elif namespace:
        statements = list(parse(_source_of(plain.__code__.co_filename))[0])
    else:
        return None

    flow = Flow(_that_ran(statements, namespace))
    unsettled = calling.now.binds if calling else frozenset()
    names = [each for each, value in namespace.items() if value is function and flow.binder(each)]
    if calling and calling.check and calling.check[0] == name:
        answer = calling.check[1]
    elif settled := [each for each in names if each not in unsettled]:
        answer = name if name in settled else settled[0]
    elif calling:
        flow.add(calling)
        return flow.program(CHECKED)
    else:
        return None
    present = [_as_it_is(n, namespace, flow.binder(n)) for n in sorted(flow.read_by(answer))]
    for statement in parse("\n".join(present))[0]:
        flow.add(statement)
    return flow.program(answer)

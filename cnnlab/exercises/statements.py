"""A cell as its top-level statements, each with the global names that it uses and may change."""

import ast
import dis
import inspect
import re
import warnings
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from types import CodeType

Names = frozenset[str]

_IMPORTS = ast.Import | ast.ImportFrom
_DEFINITIONS = ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef | _IMPORTS
_ALWAYS_BIND = _DEFINITIONS | ast.Assign | ast.AnnAssign | ast.Delete
_MAY_RUN_CODE = ast.Call | ast.Attribute | ast.Subscript | ast.ClassDef
_ONLY_SHOWS = {"lab", "plt", "print", "display", "check"}
_BINDS_FROM_TEXT = {"exec", "globals", "locals", "vars"}
_READS_FROM_TEXT = {"eval", "get_ipython", *_BINDS_FROM_TEXT}
_WRAPPING_MAGICS = {"time", "capture", "prun"}
_BINDING_MAGICS = {"pylab", "run", "store", "cython"}
_IPYTHON_SYNTAX = re.compile(r"^\s*(?:[%!?]|In \[|>>>)|\?[ \t]*$|= *[%!]|\A\s*[ \t]", re.MULTILINE)
_WITHOUT_ITS_PERCENT = re.compile(r"\A((?:time|pylab|run) +\w.*\s*)\Z")
_UNPARSABLE = (ValueError, RecursionError, MemoryError)
_ANYTHING = "*"


@dataclass(frozen=True)
class Uses:
    """What some code does with global names."""

    reads: Names
    binds: Names
    stores_in: Names  # It assigns to an item or an attribute of these.
    calls_on: Names  # It calls a method of these, or subclasses them.
    hands_over: Names  # It calls these, or gives them to a call.


@dataclass(frozen=True, eq=False)
class Statement:
    source: str  # With any comments inside it.
    text: str  # The same however it is laid out.
    line: int
    span: range  # The lines of the cell that run it, which under a magic are the magic's.
    now: Uses  # As it runs, with decorators, defaults and class bodies.
    later: Uses  # When a function that it makes is called.
    replaces: Names  # Their earlier values no longer matter.
    is_definition: bool
    is_import: bool
    is_magic: bool
    runs_code: bool
    function: CodeType | None  # If it is a `def`.
    check: tuple[str, str] | None  # The exercise and the expression, if it is just a check.
    cell: int = 0
    issued: bool = False

    @property
    def binds_anything(self) -> bool:
        """Whether it may bind names that cannot be known without running it."""
        return _ANYTHING in self.now.binds


def _root(node: ast.expr) -> str:
    while isinstance(node, ast.Attribute | ast.Subscript | ast.Call | ast.Starred):
        node = node.func if isinstance(node, ast.Call) else node.value
    return node.id if isinstance(node, ast.Name) else ""


def _global_names(code: CodeType, when: str = "now", top: bool = True) -> Iterator[tuple[str, str]]:
    for step in dis.get_instructions(code):
        action, _, scope = step.opname.partition("_")
        if isinstance(inner := step.argval, CodeType):
            is_function = inner.co_flags & inspect.CO_NEWLOCALS
            waits = is_function and not inner.co_name.endswith("comp>")
            yield from _global_names(inner, "later" if waits else when, top=False)
        elif action == "LOAD" and scope in ("NAME", "GLOBAL", "FROM_DICT_OR_GLOBALS"):
            yield f"{when} reads", step.argval
        elif action in ("STORE", "DELETE") and (scope == "GLOBAL" or (top and scope == "NAME")):
            yield f"{when} binds", step.argval


def _changes(node: ast.AST, thorough: bool) -> Iterator[tuple[str, str]]:
    """How `node` may change values in place. Unless `thorough`, a call for a result does not."""
    for part in ast.walk(node):
        calls: list[ast.AST] = [*getattr(part, "decorator_list", ())]
        if isinstance(part, ast.Attribute | ast.Subscript) and not isinstance(part.ctx, ast.Load):
            yield "stores_in", _root(part)
        elif isinstance(part, ast.AugAssign):
            yield "hands_over", _root(part.target)
        elif isinstance(part, ast.ClassDef):
            yield from (("calls_on", _root(base)) for base in part.bases)
        elif isinstance(part, ast.Expr) and isinstance(part.value, ast.Call):
            calls.append(part.value)
        elif isinstance(part, ast.Call) and (thorough or isinstance(part.func, ast.Attribute)):
            calls.append(part if thorough else part.func)
        for call in calls:
            called = getattr(call, "func", call)
            assert isinstance(called, ast.expr)
            given = [*getattr(call, "args", ()), *(k.value for k in getattr(call, "keywords", ()))]
            if _root(called) in ("setattr", "delattr"):
                yield from (("stores_in", _root(each)) for each in given[:1])
            elif _root(called) not in _ONLY_SHOWS:
                yield "hands_over" if isinstance(called, ast.Name) else "calls_on", _root(called)
                yield from (("hands_over", _root(each)) for each in given)


def _magic(node: ast.stmt) -> list[str]:
    """The name, line and any body of the magic that this statement is."""
    match node:
        case ast.Expr(ast.Call(ast.Attribute(shell, "run_line_magic" | "run_cell_magic"), given)):
            texts = [str(each.value) for each in given if isinstance(each, ast.Constant)]
            return texts if _root(shell) == "get_ipython" and len(texts) > 1 else []
    return []


def _check(node: ast.stmt) -> tuple[str, str] | None:
    match node:
        case ast.Expr(ast.Call(ast.Attribute(attr="check") | ast.Name("check")) as call):
            keywords = sorted(call.keywords, key=lambda each: each.arg != "name")
            match [*call.args, *(each.value for each in keywords)]:
                case [ast.Constant(str(name)), answer] if not isinstance(answer, ast.Starred):
                    return name, ast.unparse(answer)
    return None


def _hidden_names(node: ast.stmt, reads: set[str]) -> Iterator[tuple[str, str]]:
    """Names used in ways that bytecode does not show. A module's file counts as a name."""
    for part in ast.walk(node):
        if isinstance(part, ast.Constant) and isinstance(part.value, str):
            words = re.findall(r"[^\W\d]\w*", part.value) if reads & _READS_FROM_TEXT else ()
            yield from (("reads", word) for word in words)
        elif isinstance(part, ast.Import):
            yield from (("reads", f"{each.name}.py") for each in part.names)
        elif isinstance(part, ast.ImportFrom):
            yield "reads", f"{part.module}.py"
            if part.module == "__future__" or part.names[0].name == "*":
                yield "binds", _ANYTHING
    name, line, *_ = _magic(node) or ("", "")
    if name in _BINDING_MAGICS or reads & _BINDS_FROM_TEXT:
        yield "binds", _ANYTHING
    if name in ("writefile", "file"):
        yield from (("binds", file) for file in line.split() if file.endswith(".py"))


def _uses(node: ast.stmt, code: CodeType) -> Iterator[Uses]:
    found: dict[str, set[str]] = defaultdict(set)
    for use, name in _global_names(code):
        found[use].add(name)
    for when in ("now", "later"):
        uses = defaultdict(set, reads=found[f"{when} reads"], binds=found[f"{when} binds"])
        if when == "now" or uses["reads"]:
            for use, name in [*_hidden_names(node, uses["reads"]), *_changes(node, when == "now")]:
                if use in ("reads", "binds") or name in uses["reads"]:
                    uses[use].add(name)
        kinds = ("reads", "binds", "stores_in", "calls_on", "hands_over")
        yield Uses(*(frozenset(uses[kind]) for kind in kinds))


def _statement(node: ast.stmt, lines: list[str]) -> Statement:
    code = compile(ast.Module([node], []), "<cell>", "exec", ast.PyCF_ALLOW_TOP_LEVEL_AWAIT)
    now, later = _uses(node, code)
    if isinstance(node, ast.ClassDef):  # An instance sees later changes to its class.
        later = replace(later, reads=later.reads | {node.name})
    decorators = getattr(node, "decorator_list", [])
    first, last = min(each.lineno for each in (node, *decorators)), node.end_lineno or node.lineno
    text, is_definition = ast.unparse(node), isinstance(node, _DEFINITIONS)
    is_function = isinstance(node, ast.FunctionDef)
    # A function's body does not run yet, but its defaults do.
    running = ast.walk(node.args if isinstance(node, ast.FunctionDef) else node)
    inner = [each for each in code.co_consts if isinstance(each, CodeType)]
    return Statement(
        source="\n".join(lines[first - 1 : last]) if hasattr(node, "body") else text,
        text=text,
        line=first,
        span=range(first, last + 1),
        now=now,
        later=later,
        replaces=now.binds - {_ANYTHING} if isinstance(node, _ALWAYS_BIND) else frozenset(),
        is_definition=is_definition,
        is_import=isinstance(node, _IMPORTS),
        is_magic="get_ipython" in now.reads and not is_definition,
        runs_code=bool(decorators) or any(isinstance(each, _MAY_RUN_CODE) for each in running),
        function=inner[-1] if is_function and inner else None,
        check=_check(node),
    )


def _statements(source: str) -> Iterator[Statement]:
    source = _WITHOUT_ITS_PERCENT.sub(r"%\1", source)
    if _IPYTHON_SYNTAX.search(source):
        from IPython.core.inputtransformer2 import TransformerManager

        source = TransformerManager().transform_cell(source)
    lines = re.split(r"\r\n?|\n", source)
    for node in ast.parse(source).body:
        statement, magic = _statement(node, lines), _magic(node)
        inner, problem = parse(magic[-1]) if magic and magic[0] in _WRAPPING_MAGICS else ((), "")
        if inner and not problem:
            yield from (replace(each, span=statement.span) for each in inner)
        else:
            yield statement


def _parse(source: str) -> tuple[tuple[Statement, ...], str]:
    statements, problem = [], ""
    with warnings.catch_warnings(action="ignore"):
        try:
            for statement in _statements(source):
                statements.append(statement)
        except SyntaxError as error:
            problem = f"Line {error.lineno}: {error.msg}."
        except _UNPARSABLE:
            problem = "It is too deeply nested, or is not text."
    return tuple(statements), problem


_parse_short = lru_cache(maxsize=4096)(_parse)


def parse(source: str) -> tuple[tuple[Statement, ...], str]:
    """A cell's statements up to any syntax error, as IPython would run them, and that error."""
    return _parse_short(source) if len(source) < 2_000 else _parse(source)

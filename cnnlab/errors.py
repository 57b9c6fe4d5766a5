"""How an error looks in a notebook: a slip as its message and the user's line, Stop as one line.

To report a slip, cnnlab's code just raises an ordinary exception with a message. What a `raise`
statement of ours did not raise is a bug, or is not about cnnlab, and keeps its traceback.
"""

import ast
import difflib
import dis
import linecache
import sys
import textwrap
import time
import traceback
from types import TracebackType
from typing import Any

from IPython.core.error import InputRejected

STOPPED = "Stopped. This cell did not finish."
NOT_RUN = "Not run, because an earlier cell was stopped."
MOST_PLACES, MOST_LINES_OF_A_PLACE = 3, 4
WIDTH = 80
_BOLD, _PLAIN = "\x1b[1m", "\x1b[0m"


def install(shell: Any) -> None:
    queue = _Queue(shell)
    shell.ast_transformers.append(queue)
    ours = _take_handler(shell, queue)

    def before_cell(_: object) -> None:
        nonlocal ours
        # Only now, so that %tb shows it all. IPython formats an error again for its history,
        # which in full takes long enough for a second click on Stop to land in it.
        last = getattr(sys, "last_value", None)
        getattr(last, "__dict__", {}).pop("_render_traceback_", None)
        queue.note_start()
        if shell.CustomTB is not ours:
            ours = _take_handler(shell, queue)

    shell.events.register("pre_run_cell", before_cell)


def _take_handler(shell: Any, queue: "_Queue") -> object:
    """IPython has room for one exception handler, so ours passes on to the one that it replaces."""
    other_kinds, other_handler = shell.custom_exceptions, shell.CustomTB

    def handle(_: Any, kind: type, error: Any, trace: TracebackType, tb_offset: Any = None) -> Any:
        places = _users_places(trace, shell.user_global_ns)
        if stop := _interrupt_behind(error):
            queue.note_stop()
            _forget_half_imports(trace)
            lines = [str(stop) or STOPPED]
        elif message := explanation(error):
            lines = [_headline(kind.__name__, message), *places[-MOST_PLACES:]]
        elif isinstance(error, other_kinds):
            return other_handler(kind, error, trace, tb_offset=tb_offset)
        else:
            return shell.showtraceback((kind, error, trace), running_compiled_code=bool(places))
        error._render_traceback_ = lambda: lines
        shell.showtraceback((kind, error, trace))
        return None

    shell.set_custom_exc((Exception, KeyboardInterrupt, *other_kinds), handle)
    return shell.CustomTB


def explanation(error: BaseException) -> str | None:
    """What to tell a user about their slip. None if this error is anything else."""
    return str(error) if _is_a_refusal(error) else _misspelling(error)


def _headline(kind: str, message: str) -> str:
    """Wrapped here, because JupyterLab breaks a long line in the middle of a word."""
    wrapper = textwrap.TextWrapper(WIDTH, break_long_words=False, break_on_hyphens=False)
    text = "\n".join(map(wrapper.fill, f"{kind}: {message}".splitlines()))
    return text.replace(kind, f"{_BOLD}{kind}{_PLAIN}", 1)


def _is_a_refusal(error: BaseException) -> bool:
    """Whether cnnlab refused something on purpose, or the system refused it a file."""
    traces = _traces(error.__traceback__)
    if isinstance(error, OSError) and error.filename:
        return any(_package(trace) == "cnnlab" for trace in traces)
    if not traces or isinstance(error, AssertionError):  # a failed check explains itself
        return False
    last = traces[-1]
    instruction = dis.opname[last.tb_frame.f_code.co_code[last.tb_lasti]]
    return _package(last) == "cnnlab" and instruction == "RAISE_VARARGS"


def _misspelling(error: BaseException) -> str | None:
    """For lab.conv2D or model.predcit, in the user's own code."""
    if not isinstance(error, AttributeError) or not error.name:
        return None
    owner: Any = error.obj if hasattr(error.obj, "__name__") else type(error.obj)
    home = str(getattr(owner, "__module__", owner.__name__))
    packages = {_package(trace) for trace in _traces(error.__traceback__)}
    if home.partition(".")[0] != "cnnlab" or "cnnlab" in packages:
        return None
    names = {name.lower(): name for name in dir(error.obj) if not name.startswith("_")}
    close = difflib.get_close_matches(error.name.lower(), names, n=1)
    advice = f" Did you mean {names[close[0]]}?" if close else ""
    return f"{owner.__name__} has nothing called {error.name}.{advice}"


def _interrupt_behind(error: BaseException | None) -> KeyboardInterrupt | None:
    """Code that is stopped may fail again as it tidies up, or pass Stop on as another error."""
    seen = set()
    while error is not None and id(error) not in seen:
        if isinstance(error, KeyboardInterrupt):
            return error
        seen.add(id(error))
        error = error.__cause__ or error.__context__
    return None


def _forget_half_imports(trace: TracebackType) -> None:
    """Python drops a package whose import was stopped, but keeps the parts that had loaded.

    Those refer to the dropped package, so the next import would fail, until a restart.
    """
    names = {str(each.tb_frame.f_globals.get("__name__")) for each in _traces(trace)}
    dropped = tuple(f"{name}." for name in names if name not in sys.modules)
    for name in [name for name in sys.modules if name.startswith(dropped)]:
        del sys.modules[name]


def _traces(trace: TracebackType | None) -> list[TracebackType]:
    traces = []
    while trace is not None:
        traces.append(trace)
        trace = trace.tb_next
    return traces


def _package(trace: TracebackType) -> str:
    return str(trace.tb_frame.f_globals.get("__name__")).partition(".")[0]


def _users_places(trace: TracebackType, namespace: dict[str, Any]) -> list[str]:
    """The lines of the notebook that led to the error, outermost first."""
    places: dict[tuple[str, int], str] = {}
    for step, place in zip(_traces(trace), traceback.extract_tb(trace), strict=False):
        if step.tb_frame.f_globals is namespace and place.line and place.lineno:
            where = "this cell" if place.name.startswith("<") else place.name
            span = slice(place.lineno - 1, place.end_lineno or place.lineno)
            lines = linecache.getlines(place.filename)[span][:MOST_LINES_OF_A_PLACE]
            code = "".join(f"\n    {line.strip()}" for line in lines)
            places.setdefault(
                (place.filename, place.lineno), f"In {where}, line {place.lineno}:{code}"
            )
    return list(places.values())


class _NotRun(InputRejected):
    def _render_traceback_(self) -> list[str]:
        return [NOT_RUN]


class _Queue(ast.NodeTransformer):
    """Refuses a cell that was already waiting when Stop was pressed.

    Jupyter drops such cells itself, unless the stopped one is allowed to fail, as checks are.
    """

    def __init__(self, shell: Any) -> None:
        self._shell = shell
        self._stopped: tuple[dict[str, Any], float] | None = None
        self.note_start()

    def note_start(self) -> None:
        self._started = time.monotonic()

    def note_stop(self) -> None:
        self._stopped = self._request(), time.monotonic() - self._started

    def visit(self, node: ast.AST) -> ast.AST:
        if self._stopped is not None:
            (stopped, seconds_run), request = self._stopped, self._request()
            # Both dates are from one browser's clock, which need not agree with ours.
            same_clock = "date" in request and request["session"] == stopped.get("session")
            if (
                same_clock
                and 0 <= (request["date"] - stopped["date"]).total_seconds() < seconds_run
            ):
                raise _NotRun(NOT_RUN)
            self._stopped = None
        return node

    def _request(self) -> dict[str, Any]:
        return self._shell.get_parent().get("header", {})

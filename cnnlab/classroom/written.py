"""A notebook's written answers. An empty box earns 0 only if no new text could be the answer."""

import ast
import json
import re
import warnings
from collections.abc import Iterator
from functools import lru_cache

from cnnlab.classroom.assignment import ONE_AT_A_TIME, Assignment, fingerprint
from cnnlab.classroom.matching import Matched
from cnnlab.classroom.results import WrittenAnswer

_ELSEWHERE = "Its box is empty, but there is new text elsewhere in the notebook that may answer it."
_PLACEHOLDER = re.compile(r"YOUR ANSWER HERE|### (BEGIN|END) SOLUTION")
# Two words, or a few letters of a script that does not part its words.
_PROSE = re.compile(r"[^\W\d]\S*\s+\S*[^\W\d]|[^\x00-\u0dff]{3}")


@lru_cache(maxsize=64)
def _issued_lines(assignment: Assignment) -> frozenset[str]:
    notebooks = (json.loads(edition.notebook) for edition in assignment.editions)
    sources = ("".join(cell["source"]) for each in notebooks for cell in each["cells"])
    return frozenset(line.strip() for source in sources for line in source.splitlines())


def _is_text(node: ast.expr) -> bool:
    """A string, or a `print` of one."""
    if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "print":
        return any(map(_is_text, node.args))
    return isinstance(node, ast.Constant) and isinstance(node.value, str)


def _worded_lines(code: str) -> Iterator[str]:
    """Those with words in a comment or a string, or in place of Python."""
    lines = ["" if line.lstrip().startswith(("%", "!")) else line for line in code.split("\n")]
    try:
        with ONE_AT_A_TIME, warnings.catch_warnings(action="ignore"):
            tree = ast.parse("\n".join(lines))
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        yield from lines
        return
    worded = {at for at, line in enumerate(lines, 1) if _PROSE.search(line.partition("#")[2][:500])}
    for node in ast.walk(tree):
        if isinstance(node, ast.Constant) and _PROSE.search(str(node.value)[:500]):
            worded.update(range(node.lineno, (node.end_lineno or 0) + 1))
        elif isinstance(node, ast.Assign | ast.Expr) and _is_text(node.value):
            worded.add(node.lineno)
        elif isinstance(node, ast.Expr) and isinstance(node.value, ast.Compare | ast.BoolOp):
            worded.add(node.lineno)  # "it is bright" happens to be Python.
    yield from (line for at, line in enumerate(lines, 1) if at in worded)


def _new_text(matched: Matched, at: int, *, in_box: bool = False) -> str:
    """What the student has added to this cell."""
    cell, issued = matched.cells[at], _issued_lines(matched.assignment)
    if matched.is_issued(at):
        return ""
    source = cell.source
    for name in matched.assignment.written:
        source = source.replace(matched.assignment.named[name]["source"], "")
    lines = _worded_lines(source) if cell.is_code and not in_box else source.split("\n")
    new = (line for line in lines if not line.strip() or line.strip() not in issued)
    return _PLACEHOLDER.sub("", "\n".join(new)).strip()


def written_answers(matched: Matched) -> list[WrittenAnswer]:
    assignment = matched.assignment
    boxes = {name: matched.written_cells(name) for name in assignment.written}
    if not boxes:
        return []
    in_boxes = {at for cells in boxes.values() for at in cells}
    others = {at: _new_text(matched, at) for at in range(len(matched.cells)) if at not in in_boxes}
    prose = [text for at, text in others.items() if text and not matched.cells[at].is_code]
    in_box = {
        name: "\n\n".join(filter(None, (_new_text(matched, at, in_box=True) for at in cells)))
        for name, cells in boxes.items()
    }
    anywhere = "\n\n".join(filter(None, [*in_box.values(), *others.values()]))
    answers = []
    for name, own in in_box.items():
        text = own or anywhere
        everything = text, prose, matched.pictures("\n".join([text, *prose]))
        answers.append(
            WrittenAnswer(
                name=name,
                cell=name,
                max_points=assignment.points[name],
                auto=None if text else 0,
                doubt=_ELSEWHERE if text and not own else "",
                text=text,
                answer=fingerprint({name: repr(everything).encode(errors="replace")}),
            )
        )
    return answers

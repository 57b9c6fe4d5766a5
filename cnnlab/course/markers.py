"""Checking the markers in a lesson's Markdown. jupytext takes a faulty one for ordinary text,
which would hand the model answer to the class.
"""

import re
from dataclasses import dataclass
from pathlib import Path

# Not "double-click": that leaves JupyterLab taking each key as a command.
WRITTEN_STUB = (
    "> **YOUR ANSWER HERE.** Click this box and press Enter. Type your answer in place of this "
    "text, then press Shift+Enter."
)
# Put before each line of a code block, so that jupytext finds no marker there.
SHIELD = "\N{INVISIBLE SEPARATOR}"

_FENCE = re.compile(r"(\s*)(`{3,}(?=[^`]*$)|~{3,})\s*(.*)")
_REGION = re.compile(r"<!--\s*#region(\s.*)?-->")
_END = re.compile(r"<!--\s*#endregion\s*-->")
_LIKE_A_MARKER = re.compile(
    r"""<!?\s*[-–—]+\s*(\#|(end\W?)?region|written\b|end\s*-)
    | <!.*\b(writ\w*|points?|exercise|claim)\s*=
    | \#(end)?region\b(?!-|\))
    | \b(written|exercise)\s*=\s*["'“‘]""",
    re.I | re.X,
)
_OPTION = re.compile(r"""\s*(\w+)\s*=\s*("[^"]*"|'[^']*'|\[.*?\]|\S+)(?=\s|$)""")
_NAME = r"""(["'])(?!quiz\1)[\w-]{1,58}\1"""
_VALUES = {
    "written": (_NAME, 'a name of letters, digits and _ in straight quotes, other than "quiz"'),
    "exercise": (_NAME, "a name in straight quotes"),
    "points": (r"(0|[1-9]\d*)(\.\d+)?", "a number such as 4 or 2.5, with no quotes"),
    "claim": ("[Tt]rue", "true"),
    "tags": (r"""\[\s*((["'])[\w-]+\2\s*(,\s*|(?=\])))*\]""", 'a list such as ["wide"]'),
}
_REGION_FORM = (
    'Put <!-- #region written="NAME" points=4 --> and <!-- #endregion --> each at the start of '
    "a line of its own. To show a marker, put it between backticks."
)
_FENCE_FORM = 'Write ```python exercise="NAME" or ```python claim=true, unindented, in no region.'


def _options(text: str, allowed: tuple[str, ...], form: str) -> set[str]:
    names: set[str] = set()
    text = text.strip()
    while text:
        option = _OPTION.match(text)
        if not option or option[1] not in set(allowed) - names:
            raise ValueError(f"{text.split()[0]} is not understood here. {form}")
        pattern, wanted = _VALUES[option[1]]
        if not re.fullmatch(pattern, option[2], re.ASCII):
            raise ValueError(f"{option[1]} must be {wanted}, but it is {option[2]}.")
        names.add(option[1])
        text = text[option.end() :]
    return names


@dataclass
class _Block:
    line: int
    indent: int
    fence: str
    shield: str  # For the fences themselves, if they are of a kind that jupytext misreads.


@dataclass
class _Reader:
    region: int = 0  # The line on which the open one began.
    block: _Block | None = None

    def read(self, number: int, line: str) -> str:
        fence = _FENCE.fullmatch(line.rstrip())
        if self.block:
            return self._in_block(self.block, line, fence)
        if fence:
            return self._open_block(number, line, fence)
        if region := _REGION.fullmatch(line.rstrip()):
            if self.region:
                raise ValueError(f"the region on line {self.region} has no <!-- #endregion -->.")
            names = _options(region[1] or "", ("written", "points", "tags"), _REGION_FORM)
            if "points" in names and "written" not in names:
                raise ValueError(f"only a written answer has points. {_REGION_FORM}")
            self.region = number
        elif _END.fullmatch(line.rstrip()):
            if not self.region:
                raise ValueError(f"this ends a region, but none has begun. {_REGION_FORM}")
            self.region = 0
        elif _LIKE_A_MARKER.search(re.sub(r"(`+)[^`].*?\1", "", line)):
            raise ValueError(f"this marker is not understood. {_REGION_FORM}")
        return line

    def _open_block(self, number: int, line: str, fence: re.Match[str]) -> str:
        is_cell = not self.region and re.match(r"`+\s*python(\s|$)", line, re.I)
        if re.search(r"[\s=]|exercise|claim", fence[3]):
            if not is_cell:
                raise ValueError(f"this marker is not understood. {_FENCE_FORM}")
            names = _options(fence[3][len("python") :], ("exercise", "claim", "tags"), _FENCE_FORM)
            if {"exercise", "claim"} <= names:
                raise ValueError(f"a cell is an exercise or a claim, not both. {_FENCE_FORM}")
        is_plain = is_cell or (not fence[1] and fence[2] == "```")
        self.block = _Block(number, len(fence[1]), fence[2], "" if is_plain else SHIELD)
        return self.block.shield + line

    def _in_block(self, block: _Block, line: str, fence: re.Match[str] | None) -> str:
        if not (fence and fence[2].startswith(block.fence) and len(fence[1]) < block.indent + 4):
            return SHIELD + line
        if fence[3]:
            raise ValueError(f"the code block on line {block.line} has no closing {block.fence}.")
        self.block = None
        return SHIELD + line if block.shield else block.fence


def checked_text(source: Path) -> str:
    """The lesson for jupytext to read. Take SHIELD out of the cells that it gives."""
    reader, lines = _Reader(), []
    for number, line in enumerate(source.read_text(encoding="utf-8-sig").splitlines(), 1):
        try:
            lines.append(reader.read(number, line))
        except ValueError as fault:
            raise ValueError(f"{source}, line {number}: {fault}") from None
    if block := reader.block:
        raise ValueError(f"{source}, line {block.line}: this block has no closing {block.fence}.")
    if reader.region:
        raise ValueError(f"{source}, line {reader.region}: this region has no <!-- #endregion -->.")
    return "\n".join(lines)

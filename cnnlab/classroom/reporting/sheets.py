"""CSV files, read as spreadsheets save them and written so that a spreadsheet runs nothing."""

import codecs
import csv
import io
import re
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from cnnlab.classroom.layout import CourseError
from cnnlab.classroom.names import printable
from cnnlab.classroom.reporting.encodings import guess_encoding
from cnnlab.workspace.files import write_whole

LARGEST_SHEET = 20 * 2**20
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_UTF_16 = (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
_SAVE_AGAIN = "Save the sheet as CSV UTF-8, which is a choice under File > Save As in Excel."


def tidy(cell: str) -> str:
    """A cell as a person reads it, without the wrapping that keeps it text in a spreadsheet."""
    text = " ".join(printable(cell).split())
    return re.sub(r"""^="(.*)"$|^'(?=[=+@\d-])""", r"\1", text)


def heading_key(cell: str) -> str:
    """Equal for "E-mail address" and "email_address"."""
    return re.sub(r"[\W_]", "", cell.casefold())


@dataclass
class Row:
    line: int
    cells: list[str]

    def text(self, column: int | None) -> str:
        return "" if column is None else tidy(self.cells[column])


@dataclass
class Sheet:
    """Every row is as wide as the header, and none is empty."""

    path: Path
    header: list[str]
    rows: list[Row]
    delimiter: str = ","
    warning: str = ""  # For the teacher, if the encoding had to be guessed.

    def column(self, *headings: str) -> int | None:
        """The place of the first of these headings that the sheet has."""
        keys = list(map(heading_key, self.header))
        for heading in headings:
            if keys.count(key := heading_key(heading)) > 1:
                raise CourseError(f"{self.path} has two columns called {heading}. Delete one.")
            if key in keys:
                return keys.index(key)
        return None

    def error(self, row: Row, problem: str) -> CourseError:
        return CourseError(f"{self.path}, line {row.line}: {problem}")


def _text(path: Path) -> tuple[str, str]:
    """The file's text, and a warning if its encoding is a guess."""
    if path.stat().st_size > LARGEST_SHEET:
        raise CourseError(f"{path} is larger than the limit of {LARGEST_SHEET >> 20} MB.")
    content = path.read_bytes()
    if content.startswith(_WORKBOOKS):
        raise CourseError(f"{path} is a workbook or a zip. {_SAVE_AGAIN}")
    with suppress(UnicodeDecodeError):
        return content.decode("utf-16" if content.startswith(_UTF_16) else "utf-8-sig"), ""
    if not (guess := guess_encoding(content)):
        raise CourseError(f"{path} is not UTF-8, and its encoding is not clear. {_SAVE_AGAIN}")
    warning = (
        f"{path} is not UTF-8, so it was read as {guess.encoding}, with names like "
        f"{tidy(guess.sample)!r}. If that looks wrong, do this: {_SAVE_AGAIN}"
    )
    return content.decode(guess.encoding), warning


def _rows(text: str, delimiter: str, *, strict: bool) -> Iterable[Row]:
    lines = io.StringIO(text, newline="")
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=strict)
    return (Row(reader.line_num, cells) for cells in reader if "".join(cells).strip())


def read_sheet(path: Path, is_header: Callable[[set[str]], bool], wanted: str) -> Sheet:
    """The table under the first row whose `heading_key`s suit `is_header`.

    `wanted` tells the teacher what that row should hold.
    """
    text, warning = _text(path)
    csv.field_size_limit(LARGEST_SHEET)  # Moodle puts a whole online answer into one cell.
    headers = []
    for delimiter in ",;\t|":
        for row, _ in zip(_rows(text, delimiter, strict=False), range(30), strict=False):
            if is_header(set(map(heading_key, row.cells))):
                headers.append((row, delimiter))
    if not headers:
        raise CourseError(f"{path} has no row of headings that cnnlab knows. {wanted}")
    header, delimiter = max(headers, key=lambda each: sum(map(bool, each[0].cells)))
    while not header.cells[-1].strip():
        header.cells.pop()
    sheet = Sheet(path, [cell.strip() for cell in header.cells], [], delimiter, warning)
    row, width = header, len(header.cells)
    try:
        for row in _rows(text, delimiter, strict=True):
            if row.line <= header.line or row.cells[:width] == header.cells:
                continue
            if "".join(row.cells[width:]).strip():
                advice = f'Put "quotes" round any text that holds {delimiter!r}.'
                raise sheet.error(row, f"there are more cells than the {width} headings. {advice}")
            sheet.rows.append(Row(row.line, (row.cells + [""] * width)[:width]))
    except csv.Error:
        raise CourseError(f'{path} has a stray " after line {row.line}. Remove it.') from None
    return sheet


def as_text(cell: str) -> str:
    """A spreadsheet would run a cell that starts like a formula."""
    return f"'{cell}" if re.match(r"\s*[=+@-].", cell, re.DOTALL) else cell


def number_text(value: float | None, places: int = 2) -> str:
    return "" if value is None else f"{round(value, places) + 0.0:.12g}"


def write_sheet(
    path: Path, rows: Iterable[Sequence[str]], *, for_excel: bool = True, delimiter: str = ","
) -> None:
    """Excel garbles accents unless the file starts with a byte-order mark."""
    buffer = io.StringIO()
    csv.writer(buffer, delimiter=delimiter).writerows(rows)
    text = buffer.getvalue()
    write_whole(path, text.encode("utf-8-sig" if for_excel and not text.isascii() else "utf-8"))

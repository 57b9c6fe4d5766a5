"""Building an nbgrader notebook from a lesson's Markdown source."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import Any

import jupytext
import nbformat
import yaml
from nbformat import NotebookNode
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook
from pydantic import BaseModel, ConfigDict, PositiveInt, ValidationError

from cnnlab import content, quizzing
from cnnlab.course.lessons import FORMAT
from cnnlab.course.markers import SHIELD, WRITTEN_STUB, checked_text
from cnnlab.exercises import Exercise, get_exercise
from cnnlab.exercises.source import STUB, written_out
from cnnlab.workspace.copies import END_OF_LINKS

SOURCES = content.NOTEBOOKS / "source"
KERNEL = {"display_name": "Python 3", "language": "python", "name": "python3"}
_SOLVED = "### BEGIN SOLUTION\n{body}\n### END SOLUTION"
_FIXED = {"deletable": False, "editable": False}
_QUIZ = "Take it as often as you like. Your best attempt counts."
_PRIVATE_QUIZ = (
    "Your teacher marks this quiz, so it will not say which answers are right. You can change any "
    "answer until you hand in the notebook."
)


class _Header(BaseModel):
    model_config = ConfigDict(extra="forbid")

    version: PositiveInt = 1
    minutes: PositiveInt = 30
    core: bool = False
    side_path: bool = False


def _read(source: Path) -> tuple[NotebookNode, _Header]:
    markdown = {"extension": ".md", "split_at_heading": True}
    try:
        draft = jupytext.reads(checked_text(source), fmt=markdown)
        header = _Header.model_validate(draft.metadata.get("cnnlab", {}))
    except UnicodeDecodeError:
        raise ValueError(f"{source} is not UTF-8. Save it again with that encoding.") from None
    except yaml.YAMLError as invalid:
        raise ValueError(f"{source}: the header is not valid YAML. {invalid}") from None
    except ValidationError as invalid:
        problem = invalid.errors()[0]
        raise ValueError(f"{source}: header, {problem['loc']}: {problem['msg']}.") from None
    return draft, header


def _grading(grade_id: str, *, solution: bool, points: int | None = None) -> dict[str, Any]:
    flags = {"grade": points is not None, "solution": solution, "locked": not solution}
    marks = {} if points is None else {"points": points}
    return {"nbgrader": flags | marks | {"grade_id": grade_id, "task": False, "schema_version": 3}}


def _exercise_cells(exercise: Exercise, solved: bool) -> Iterator[NotebookNode]:
    name = exercise.name
    answer = written_out(exercise, _SOLVED if solved else STUB)
    metadata = _grading(name, solution=True) | {"deletable": False}
    yield new_code_cell(answer, id=name, metadata=metadata)
    # The tag lets Run All go on past a check that fails.
    metadata = _grading(f"{name}-check", solution=False, points=exercise.points)
    metadata |= _FIXED | {"tags": ["raises-exception"]}
    yield new_code_cell(f'lab.check("{name}", {name})', id=f"{name}-check", metadata=metadata)


def _written_cell(cell: NotebookNode, solved: bool) -> NotebookNode:
    name = cell.metadata["written"]
    metadata = _grading(name, solution=True, points=cell.metadata.get("points", 1))
    text = cell.source if solved else WRITTEN_STUB
    return new_markdown_cell(text, id=name, metadata=metadata | {"deletable": False})


def _quiz_cells(lesson: str, home: Path) -> Iterator[NotebookNode]:
    try:
        path = quizzing.quiz_path(lesson, home)
    except quizzing.QuizError:
        return  # A lesson need not have one.
    quiz = quizzing.load_quiz(path)
    rule = _PRIVATE_QUIZ if quiz.private else _QUIZ
    yield new_markdown_cell(f"## Quiz\n\n{rule}")
    metadata = _grading("quiz", solution=False, points=len(quiz.questions)) | _FIXED
    yield new_code_cell(f'lab.quiz("{lesson}")', id="quiz", metadata=metadata)


def _onward_links(following: Sequence[Path]) -> list[str]:
    """To the next lesson and, where that is another, to the next one on the core path."""
    links: dict[str, str] = {}
    for source in following:
        draft, header = _read(source)
        prose = "\n".join(cell.source for cell in draft.cells if cell.cell_type == "markdown")
        heading = re.search(r"^# (.+)", prose, re.M)
        link = f"[{heading[1] if heading else source.stem}]({source.stem}.ipynb)"
        if "Next" not in links:
            links.setdefault("Side path" if header.side_path else "Next", link)
        elif header.core:
            links["Next on the ★ path"] = link
        if header.core:
            break
    shown = [f"**{label}: {link}**" for label, link in links.items()]
    # A learner keeps this copy when a teacher adds a lesson, so it must stay true then.
    return shown or ["`lab.progress()` shows what is left, and any lessons added later"]


def _closing_cell(lesson: str, has_quiz: bool, following: Sequence[Path]) -> NotebookNode:
    text = f"---\n\n**Handing in?** Save with Ctrl+S (⌘S on a Mac), then hand in `{lesson}.ipynb`. "
    if has_quiz:
        text += (
            "Your quiz answers are inside that file as long as the line under the quiz says "
            "that they are recorded, so do not clear the outputs."
        )
    links = [*_onward_links(following), END_OF_LINKS]
    return new_markdown_cell(f"{text.strip()}\n\n{' · '.join(links)}")


def build_lesson(
    source: Path,
    *,
    solved: bool = False,
    claims: bool = False,
    following: Sequence[Path] = (),
    home: Path = content.NOTEBOOKS.parent,
    find_exercise: Callable[[str], Exercise] | None = None,
) -> NotebookNode:
    """The learner's notebook or, if `solved`, nbgrader's source version with the solutions in.

    `claims` keeps the cells that test the prose. `following` holds the later lessons' sources, and
    `home` a folder that may hold a teacher's own exercises/ and quizzes/. A class gives
    `find_exercise`, to build with the exercises that it was issued.
    """
    find_exercise = find_exercise or partial(get_exercise, home=home)
    lesson = source.stem
    if not re.fullmatch(r"\w{1,50}", lesson, re.ASCII):
        raise ValueError(f"{source}: name a lesson with letters, digits and _, as in 18_colour.md.")
    draft, header = _read(source)
    cells: list[NotebookNode] = []
    for cell in draft.cells:
        cell.source = cell.source.replace(SHIELD, "")
        if "exercise" in cell.metadata:
            cells += _exercise_cells(find_exercise(cell.metadata["exercise"]), solved)
        elif "written" in cell.metadata:
            cells.append(_written_cell(cell, solved))
        elif cell.source.strip() and (claims or "claim" not in cell.metadata):
            cell.metadata = {"tags": cell.metadata["tags"]} if "tags" in cell.metadata else {}
            cells.append(cell)
    quiz = list(_quiz_cells(lesson, home))
    cells += [*quiz, _closing_cell(lesson, bool(quiz), following)]
    for number, cell in enumerate(cells):
        if "nbgrader" not in cell.metadata:
            cell.id = f"{lesson}-{number}"
    names = [cell.id for cell in cells]
    if repeated := next((name for name in names if names.count(name) > 1), None):
        raise ValueError(f"{source} asks for {repeated} twice.")
    about = {"format": FORMAT, "lesson": lesson} | header.model_dump()
    metadata = {"cnnlab": about, "kernelspec": KERNEL, "language_info": {"name": "python"}}
    return new_notebook(cells=cells, metadata=metadata)


def build_all(names: tuple[str, ...] = (), *, write: bool) -> list[Path]:
    """Bring notebooks/ up to date with notebooks/source, and return the files that were stale."""
    sources = sorted(SOURCES.glob("*.md"))
    stale = []
    for number, source in enumerate(sources, 1):
        if names and not source.stem.startswith(names):
            continue
        notebook = build_lesson(source, following=sources[number:])
        fresh = (nbformat.writes(notebook) + "\n").encode()
        target = content.NOTEBOOKS / f"{source.stem}.ipynb"
        if not target.exists() or target.read_bytes() != fresh:
            stale.append(target)
            if write:
                target.write_bytes(fresh)
    return stale

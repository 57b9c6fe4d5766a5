"""One sender's files, sorted by the lesson that each is."""

import json
import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field

from cnnlab import quizzing
from cnnlab.classroom.assignment import Assignment
from cnnlab.classroom.downloads import File, files_within
from cnnlab.classroom.matching import Matched
from cnnlab.classroom.results import Status
from cnnlab.classroom.submission import Submission, guess_lesson, read_submission, recognise
from cnnlab.classroom.written import written_answers

MOST_COPIES = 10  # Of one lesson, from one student.
MOST_NOTEBOOKS = 200
MOST_NOTES = 10
_NOTEBOOK = re.compile(rb'(?:\xef\xbb\xbf)?\s*\{\s*"(?:cells|metadata|nbformat\w*)"')


@dataclass
class Pile:
    """What a student handed in for one lesson, or for no lesson that we can tell."""

    files: dict[str, str] = field(default_factory=dict)  # Each one's name, by its digest.
    readable: bool = False
    started: bool = False
    notes: list[str] = field(default_factory=list)
    status: Status = "missing"  # For when nothing is readable.

    def refuse(self, status: Status, note: str) -> None:
        self.status = status
        self.notes = [*self.notes, note][:MOST_NOTES]


def _is_notebook(file: File) -> bool:
    """By its name or, since browsers and students change endings, by how it begins."""
    try:
        return ".ipynb" in file.name.lower() or bool(_NOTEBOOK.match(file.read()))
    except ValueError:
        return False


def _notebooks(files: Sequence[File], stray: Pile) -> Iterator[File]:
    for file in files:
        try:
            inner = files_within(file) if file.name.lower().endswith(".zip") else [file]
        except ValueError as reason:
            stray.refuse("unreadable", f"{file.name} {reason}.")
            continue
        yield from filter(_is_notebook, inner)


def _is_started(copy: Submission, assignment: Assignment) -> bool:
    matched = Matched(copy, assignment)
    if matched.has_code() or any(answer.text for answer in written_answers(matched)):
        return True
    try:
        return quizzing.recorded(json.loads(copy.records), assignment.lesson.id) is not None
    except quizzing.QuizError:
        return True


def sort_files(
    files: Sequence[File], assignments: Sequence[Assignment], keep: Callable[[bytes], str]
) -> tuple[dict[str, Pile], Pile]:
    """A pile for each lesson, and one for the stray files. `keep` gives a file's digest."""
    piles: dict[str, Pile] = defaultdict(Pile)
    stray = Pile()
    for count, file in enumerate(_notebooks(files, stray)):
        if count == MOST_NOTEBOOKS:
            stray = Pile()
            stray.refuse("unreadable", f"There are over {MOST_NOTEBOOKS} notebooks.")
            return {}, stray
        content = b""
        try:
            content = file.read()
            copy = read_submission(file.name, content)
        except ValueError as reason:
            guess = guess_lesson(file.name, content, assignments)
            pile = piles[guess.lesson.id] if guess else stray
            if guess:
                pile.files.setdefault(keep(content), file.name)
            pile.refuse("unreadable", f"{file.name} {reason}.")
            continue
        if assignment := recognise(copy, assignments):
            pile = piles[assignment.lesson.id]
            pile.files.setdefault(keep(content), file.name)
            pile.readable, pile.started = True, pile.started or _is_started(copy, assignment)
        else:
            stray.refuse("unrecognised", f"{file.name} is not one of this course's lessons.")
    for pile in piles.values():
        if len(pile.files) > MOST_COPIES:
            pile.readable = False
            pile.refuse(
                "unreadable",
                f"There are {len(pile.files)} copies of this lesson. Put the one that counts, or "
                "each person's, in a folder of its own.",
            )
    if not piles and not stray.notes and files:
        stray.refuse("unreadable", f"There is no notebook, only files such as {files[0].name}.")
    return dict(piles), stray

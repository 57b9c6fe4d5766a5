"""Gathers one notebook's attempts from its file, from memory and from the workspace's spare copies.

Attempts belong to a notebook, not to a workspace or a name: a teacher opens many people's
notebooks in one folder, and may copy each over the last.
"""

import contextlib
import json
import secrets
import time
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from pydantic import BaseModel, ValidationError

from cnnlab import workspace
from cnnlab.quizzing import history
from cnnlab.quizzing.records import Attempt, carried, merged

MOST_OFFERS = 5
_UNNAMED = "?"
_THIS_KERNEL = _UNNAMED + secrets.token_hex(4)  # Stands for a notebook whose file is not known.


class Spare(BaseModel):
    notebook: str
    own: bool = False  # Begun or claimed here. Attempts that arrived in a file may be anyone's.
    attempts: list[Attempt] = []


def spares_in(entry: dict[str, Any]) -> list[Spare]:
    spares = []
    for stored in entry["spares"]:
        with contextlib.suppress(ValidationError):
            spares.append(Spare.model_validate(stored))
    return spares


def related(some: Sequence[Attempt], others: Sequence[Attempt]) -> bool:
    """Whether they are copies of one notebook's attempts, made at different times."""
    return not {attempt.seed for attempt in some}.isdisjoint(attempt.seed for attempt in others)


def _name(notebook: Path, home: Path) -> str:
    """Relative to the workspace where it can be, so that the whole folder can be moved."""
    path, home = notebook.resolve(), home.resolve()
    return (path.relative_to(home) if path.is_relative_to(home) else path).as_posix()


def _answers(attempts: Sequence[Attempt]) -> set[tuple[int, str]]:
    return {(attempt.seed, answer.id) for attempt in attempts for answer in attempt.answers}


class Keeper:
    """`attempts` starts as those in the file `notebook`, and only grows."""

    def __init__(
        self,
        notebook: Path | None = None,
        attempts: Sequence[Attempt] = (),
        home: Path | None = None,
    ) -> None:
        self._home = home or workspace.folder()
        self.is_blind = notebook is None
        self.name = _name(notebook, self._home) if notebook else _THIS_KERNEL
        self.attempts = merged(attempts)
        self._own = not self.attempts
        self._others: list[Spare] = []

    def _may_be_this_file(self, spare: Spare) -> bool:
        return spare.notebook == self.name or not (self._home / spare.notebook).is_file()

    def _belongs(self, spare: Spare) -> bool:
        if self.attempts:
            return related(self.attempts, spare.attempts) and self._may_be_this_file(spare)
        return spare.notebook == self.name and spare.own

    def add(self, attempts: Sequence[Attempt], *, own: bool = False) -> None:
        self.attempts = merged([*self.attempts, *attempts])
        self._own |= own

    def read(self, entry: dict[str, Any]) -> None:
        """Take what is surely this notebook's from a quiz's entry in the progress store."""
        self._others = []
        for spare in spares_in(entry):
            if self._belongs(spare):
                self.add(spare.attempts, own=spare.own)
            else:
                self._others.append(spare)

    def write(self, entry: dict[str, Any]) -> None:
        """Put back in `entry` all that was read from it, and all that has been added."""
        mine = Spare(notebook=self.name, own=self._own, attempts=self.attempts)
        spares = [spare for spare in [*self._others, mine] if spare.attempts]
        entry["spares"] = [spare.model_dump(mode="json", exclude_defaults=True) for spare in spares]

    def stranded(self) -> list[Spare]:
        """Spare copies with answers that this notebook lacks and may have lost, newest first."""
        known, offers = _answers(self.attempts), []
        for spare in sorted(self._others, key=lambda spare: -len(_answers(spare.attempts))):
            if (self.is_blind or self._may_be_this_file(spare)) and _answers(
                spare.attempts
            ) - known:
                offers.append(spare)
                known |= _answers(spare.attempts)
        offers.sort(key=lambda spare: -max(attempt.saved for attempt in spare.attempts))
        return offers[:MOST_OFFERS]


def place_of(spare: Spare) -> str:
    is_named = spare.notebook and not spare.notebook.startswith(_UNNAMED)
    return spare.notebook if is_named else "an earlier session"


def read_notebook(path: Path, tries: int = 1) -> Any:
    """Its JSON, or None. A file is cut short while Jupyter saves it, so `tries` can be several."""
    for tried in range(tries):
        time.sleep(0.1 if tried else 0)
        try:
            return json.loads(path.read_bytes())
        except OSError:
            break
        except (ValueError, RecursionError):
            continue
    return None


def _keep_neighbours(quiz_id: str) -> None:
    """Any notebook in this folder may be the one whose record is being wiped, so copy them all."""
    for path in sorted(Path.cwd().glob("*.ipynb")):
        if attempts := carried(read_notebook(path), quiz_id).attempts:
            with workspace.edit_progress() as progress:
                entry = progress["quizzes"][quiz_id] = history.entry(quiz_id, progress)
                keeper = Keeper(path, attempts)
                keeper.read(entry)
                keeper.write(entry)


def keeper_for(notebook: Path | None, quiz_id: str) -> Keeper:
    """Running a quiz's cell wipes its record, so what the file holds is read first."""
    if notebook and notebook.suffix != ".ipynb":  # A text notebook has no outputs.
        return Keeper(notebook)
    if notebook and (content := read_notebook(notebook, tries=10)):
        return Keeper(notebook, carried(content, quiz_id).attempts)
    _keep_neighbours(quiz_id)
    return Keeper()

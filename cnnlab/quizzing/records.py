"""The record of a learner's answers, which travels in an output of the saved notebook."""

import contextlib
import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Annotated, Any, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, ValidationError, model_validator

from cnnlab.quizzing.chance import SEEDS
from cnnlab.quizzing.errors import QuizError
from cnnlab.quizzing.marking import LONGEST_ENTRY
from cnnlab.quizzing.model import MOST_DRAWS, MOST_OPTIONS, MOST_QUESTIONS, NAME_PATTERN, Card, Name

MIME_TYPE = "application/vnd.cnnlab.quiz+json"
MOST_ATTEMPTS = 100  # That a learner can start. None is ever dropped to make room.
MOST_READ = 4 * MOST_ATTEMPTS  # Copies that grew apart hold more once they are joined.

Seed = Annotated[int, Field(ge=0, lt=SEEDS)]
Entry = Annotated[str, Field(max_length=LONGEST_ENTRY)]


class _Stored(BaseModel):
    model_config = ConfigDict(allow_inf_nan=False)


class Answer(_Stored):
    """What was shown and what was given. Format 1 knew only `id`, `version`, `seed` and `given`."""

    id: Name
    version: int
    seed: Seed
    turn: int | None = Field(default=None, ge=0, lt=MOST_DRAWS)
    shown: Entry = ""  # The card's fingerprint.
    offered: list[Entry] = Field(default=[], max_length=MOST_OPTIONS)
    given: list[Entry] = Field(max_length=36)
    saved: float = 0  # In seconds since 1970.
    card: Card | None = None  # For a learner with no formulas to draw it again. Never graded.

    @classmethod
    def to(cls, card: Card, given: list[str], saved: float = 0, *, keyless: bool = False) -> Self:
        return cls(
            id=card.id,
            version=card.version,
            seed=card.seed,
            turn=card.turn,
            shown=card.fingerprint,
            offered=sorted(card.tokens),
            given=given,
            saved=saved,
            card=card if keyless else None,
        )


class Attempt(_Stored):
    seed: Seed  # Also what tells one attempt from another.
    keyless: bool = False
    asked: list[Name] = Field(default=[], max_length=MOST_QUESTIONS)  # Format 1 did not say.
    answers: list[Answer] = Field(default=[], max_length=MOST_QUESTIONS)
    drafts: list[Answer] = Field(default=[], max_length=MOST_QUESTIONS)  # Never scored.

    @model_validator(mode="before")
    @classmethod
    def _from_format_1(cls, stored: Any) -> Any:
        """It had one time for the whole attempt, and drafts that said nothing of their cards."""
        if not (isinstance(stored, Mapping) and isinstance(stored.get("drafts", {}), Mapping)):
            return stored
        drafts, time = stored.get("drafts", {}), {"saved": stored.get("saved", 0)}
        unknown = {"version": 0, "seed": stored.get("seed"), **time}
        try:
            answers = [{**time, **dict(answer)} for answer in stored.get("answers", [])]
        except TypeError:
            raise ValueError("these are not answers") from None
        drafts = [{"id": name, "given": given, **unknown} for name, given in drafts.items()]
        return {**stored, "answers": answers, "drafts": drafts}

    @property
    def saved(self) -> float:
        return max((entry.saved for entry in self.answers + self.drafts), default=0)

    def by_question(self) -> dict[str, Answer]:
        return {answer.id: answer for answer in self.answers}


class Record(_Stored):
    format: Literal[2] = 2
    quiz: Name
    attempts: list[Attempt] = Field(default=[], max_length=MOST_READ)
    # The cell was run without sight of its file, so it may have wiped the answers that were there.
    blind: bool = False

    @model_validator(mode="before")
    @classmethod
    def _from_format_1(cls, stored: Any) -> Any:
        is_old = isinstance(stored, Mapping) and stored.get("format") == 1
        return {**stored, "format": 2} if is_old else stored

    def as_json(self) -> dict[str, Any]:
        return {"format": self.format, **self.model_dump(mode="json", exclude_defaults=True)}


def _newest(entries: Iterable[Answer]) -> dict[str, Answer]:
    return {entry.id: entry for entry in sorted(entries, key=lambda entry: entry.saved)}


def last_answers(attempts: Iterable[Attempt]) -> dict[str, Answer]:
    """The newest answer to each question that a learner has seen marked."""
    return _newest(a for attempt in attempts if not attempt.keyless for a in attempt.answers)


def joined(copies: list[Attempt]) -> Attempt:
    """One attempt with the newest entry that any of `copies` has for each question."""
    answers = _newest(answer for copy in copies for answer in copy.answers)
    drafts = _newest(draft for copy in copies for draft in copy.drafts)
    keyless = any(copy.keyless for copy in copies)
    for name in answers.keys() & drafts.keys():
        if drafts[name].saved <= answers[name].saved:
            del drafts[name]
        elif keyless:  # The answer was taken back. One that has been marked never can be.
            del answers[name]
    asked = dict.fromkeys(name for copy in copies for name in copy.asked)
    return Attempt(
        seed=copies[0].seed,
        keyless=keyless,
        asked=list(asked)[-MOST_QUESTIONS:],
        answers=list(answers.values())[-MOST_QUESTIONS:],
        drafts=list(drafts.values())[-MOST_QUESTIONS:],
    )


def merged(attempts: Iterable[Attempt]) -> list[Attempt]:
    """The union, oldest first, with the copies of each attempt joined into one."""
    copies: dict[int, list[Attempt]] = {}
    for attempt in attempts:
        if attempt.answers or attempt.drafts:
            copies.setdefault(attempt.seed, []).append(attempt)
    return sorted(map(joined, copies.values()), key=lambda attempt: attempt.saved)


def as_output(record: Record) -> dict[str, Any]:
    """The record as a cell's output in a notebook file."""
    return {"output_type": "display_data", "metadata": {}, "data": {MIME_TYPE: record.as_json()}}


def _entries(parent: Any, key: str) -> list[Any]:
    entries = parent.get(key) if isinstance(parent, Mapping) else None
    return entries if isinstance(entries, list) else []


def record_outputs(notebook: Any) -> Iterator[Any]:
    """Every output that claims to hold a record, wherever its cell has been moved to."""
    for cell in _entries(notebook, "cells"):
        for output in _entries(cell, "outputs"):
            data = output.get("data") if isinstance(output, Mapping) else None
            if isinstance(data, Mapping) and isinstance(data.get(MIME_TYPE), Mapping):
                yield output


def quizzes_in(notebook: Any) -> set[str]:
    names = (output["data"][MIME_TYPE].get("quiz") for output in record_outputs(notebook))
    return {name for name in names if isinstance(name, str) and re.fullmatch(NAME_PATTERN, name)}


def _claims(notebook: Any, quiz_id: str) -> list[Any]:
    claims = (output["data"][MIME_TYPE] for output in record_outputs(notebook))
    return [claim for claim in claims if claim.get("quiz") == quiz_id]


def _readable(claims: list[Any]) -> list[Record]:
    records = []
    for claim in claims:
        with contextlib.suppress(ValidationError):
            records.append(Record.model_validate(claim))
    return records


def _union(records: list[Record], quiz_id: str) -> Record:
    attempts = merged(attempt for record in records for attempt in record.attempts)
    blind = any(record.blind for record in records)
    return Record.model_construct(quiz=quiz_id, attempts=attempts, blind=blind)


def carried(notebook: Any, quiz_id: str) -> Record:
    """All that can be read of a notebook's attempts, even if that is only drafts, or nothing."""
    return _union(_readable(_claims(notebook, quiz_id)), quiz_id)


def recorded(notebook: Any, quiz_id: str) -> Record | None:
    """The answers saved in a notebook (a NotebookNode or parsed JSON), or None if there are none.

    Nothing in the notebook is trusted. Raises QuizError if it may have answers that cannot be read.
    """
    claims = _claims(notebook, quiz_id)
    records = _readable(claims)
    record = _union(records, quiz_id)
    if len(records) < len(claims) or len(record.attempts) > MOST_READ:
        raise QuizError(
            f"The record of quiz {quiz_id} is damaged, too large, or from a newer cnnlab."
        )
    if any(attempt.answers for attempt in record.attempts):
        return record
    if record.blind:
        raise QuizError(
            f"Quiz {quiz_id} was run again in an editor that hid its earlier answers. They are "
            "still on the student's computer, where the quiz offers to bring them back."
        )
    return None

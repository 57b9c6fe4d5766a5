"""Judge one answer. An answer is a list of strings: the chosen tokens, or what was typed."""

import math
from dataclasses import dataclass
from typing import Any

import numpy as np

from cnnlab.quizzing.drawing import Drawn
from cnnlab.quizzing.helpers import dims
from cnnlab.quizzing.model import Card
from cnnlab.quizzing.plain_text import answer_text
from cnnlab.quizzing.typed import may_be_a_pair, read_number, read_size

LONGEST_ENTRY = 40


@dataclass(frozen=True)
class Mistake:
    """A wrong option that was chosen, a right one that was left out, or a known wrong answer."""

    label: str  # The same for every learner and seed.
    text: str
    why: str


def _readings(card: Card, given: list[str]) -> list[list[float]]:
    if card.kind == "number" and card.shape:
        return read_size(given[0])
    return [read_number(entry) for entry in given]


def unreadable(card: Card, given: list[str]) -> str | None:
    """What to ask for, if this cannot be marked. It never looks at the key."""
    if card.choices:
        tokens = card.tokens
        counts = {"multiple": range(1, len(tokens) + 1), "order": [len(tokens)]}.get(card.kind, [1])
        is_valid = len(given) in counts and len(tokens.intersection(given)) == len(given)
        return None if is_valid else "Choose an answer first."
    boxes = math.prod(card.shape) if card.kind == "grid" else 1
    if len(given) != boxes or not all(entry.strip() for entry in given):
        return "Fill in every cell first." if boxes > 1 else "Type an answer first."
    readings = _readings(card, given)
    if card.kind == "number" and card.shape:
        if len(readings) == card.shape[0]:
            return None
        example = dims([50, 70, 30, 20][: card.shape[0]])
        return f"This answer is a size. Type {card.shape[0]} numbers, such as {example}."
    for entry, values in zip(given, readings, strict=True):
        if not values:
            return f"“{entry.strip()}” is not one number. Type something like 12, −3 or 0.5."
    return None


def ask_again(card: Card, given: list[str]) -> str | None:
    """What to ask for, before a new answer is accepted. It never looks at the key.

    Only `unreadable` applies to an answer that is already recorded, so that its mark stands.
    """
    if problem := unreadable(card, given):
        return problem
    if card.kind == "number" and not card.shape and may_be_a_pair(given[0]):
        return (
            f"“{given[0].strip()}” could be two numbers, and this answer is just one. "
            "Type something like 12, 2.5 or 1500."
        )
    return None


def matching_cells(drawn: Drawn, given: list[str], answer: Any) -> list[bool]:
    """For each typed number or ordered item, whether it agrees with `answer`."""
    if drawn.card.kind == "order":
        return [token == wanted for token, wanted in zip(given, answer, strict=True)]
    return [
        any(abs(value - wanted) <= drawn.tolerance + 1e-9 for value in values)
        for values, wanted in zip(_readings(drawn.card, given), np.ravel(answer), strict=True)
    ]


def is_picked(card: Card) -> bool:
    return card.kind in ("single", "multiple", "picture")


def is_right(drawn: Drawn, given: list[str]) -> bool:
    if is_picked(drawn.card):
        return set(given) == set(drawn.key)
    return all(matching_cells(drawn, given, drawn.key))


def mistakes(drawn: Drawn, given: list[str]) -> list[Mistake]:
    card, found = drawn.card, []
    for reason in drawn.reasons:
        if not is_picked(card):
            if all(matching_cells(drawn, given, reason.answer)):
                found.append(Mistake(reason.label, answer_text(card, reason.answer), reason.why))
            continue
        text = answer_text(card, [reason.answer])
        if reason.answer in given and reason.answer not in drawn.key:
            found.append(Mistake(reason.label, text, reason.why))
        elif card.kind == "multiple" and reason.answer in set(drawn.key) - set(given):
            found.append(Mistake(f"left out {reason.label}", f"Left out: {text}", reason.why))
    return found


def given_text(card: Card, given: list[str]) -> str:
    if card.choices:
        return answer_text(card, given)
    if card.kind == "grid":
        return ", ".join(f"[{', '.join(row)}]" for row in np.reshape(given, card.shape))
    return given[0].strip()

"""A sitting as plain data for quiz.js to draw. A key is sent only once its question is answered."""

import re
from typing import Any

import numpy as np

from cnnlab.plots import palette
from cnnlab.quizzing import marking
from cnnlab.quizzing.drawing import Drawn
from cnnlab.quizzing.helpers import dims, rounded, written
from cnnlab.quizzing.model import Card, Figure
from cnnlab.quizzing.plain_text import answer_text, instruction
from cnnlab.quizzing.sitting import Sitting

Data = dict[str, Any]


def spans(text: str) -> list[tuple[str, str]]:
    """(tag, text) pairs. The page sets each as text, so nothing a teacher types becomes HTML."""
    parts = re.split(r"`([^`]+)`|\*\*(\S[^*]*)\*\*", text)
    tagged = [(("span", "code", "strong")[i % 3], part) for i, part in enumerate(parts) if part]
    return [(tag, part.replace("−", "-") if tag == "code" else part) for tag, part in tagged]


def _figure(figure: Figure, scale: list[Figure]) -> Data:
    """`scale` holds the figures whose shades must be comparable with this one's."""
    cells = np.array(figure.cells)
    data: Data = {"label": figure.label, "size": dims(cells.shape), "mark": figure.mark}
    if figure.numbers:
        return data | {"numbers": [[written(cell) for cell in row] for row in figure.cells]}
    values = np.concatenate([np.ravel(other.cells) for other in scale])
    if values.min() < 0:
        colours = palette.signed(cells, np.abs(values).max())
    else:
        colours = palette.grey(cells, 0, max(1, values.max()))
    return data | {
        "colours": [["#" + colour.tobytes().hex() for colour in row] for row in colours],
        "alt": figure.alt or "; ".join(f"row {written(row)}" for row in figure.cells),
    }


def _feedback(drawn: Drawn, given: list[str]) -> Data:
    card, right = drawn.card, marking.is_right(drawn, given)
    data: Data = {"right": right, "explanation": spans(drawn.explanation)}
    if marking.is_picked(card):
        whys = {reason.answer: spans(reason.why) for reason in drawn.reasons}
        return data | {"key": drawn.key, "whys": whys}
    data["why"] = spans(" ".join(mistake.why for mistake in marking.mistakes(drawn, given)))
    data["cells"] = marking.matching_cells(drawn, given, drawn.key)
    if card.kind == "order":
        return data | {"key": drawn.key}
    if card.kind == "grid":
        key = drawn.key if card.decimals is None else rounded(drawn.key, card.decimals)
        return data | {"key": _figure(Figure(label="right answer", cells=key.tolist()), [])}
    return data | {"key": answer_text(card, drawn.key)}


def _card(card: Card, drawn: Drawn | None, answer: list[str] | None, draft: list[str]) -> Data:
    pictures = [choice.figure for choice in card.choices if choice.figure]
    given = answer or draft
    if card.choices and marking.unreadable(card, given):
        given = [choice.token for choice in card.choices] if card.kind == "order" else []
    return {
        "id": card.id,
        "kind": card.kind,
        "prompt": spans(card.prompt),
        "instruction": instruction(card),
        "figures": [_figure(figure, [figure]) for figure in card.figures],
        "choices": [
            {
                "token": choice.token,
                "text": spans(choice.text),
                "figure": choice.figure and _figure(choice.figure, pictures),
            }
            for choice in card.choices
        ],
        "shape": card.shape,
        "given": given,
        "answered": bool(answer),
        "feedback": _feedback(drawn, answer) if drawn and answer else None,
    }


def view(sitting: Sitting) -> Data:
    total = len(sitting.cards)
    score = sum(map(sitting.is_right, range(total)))
    if len(sitting.answers) < total or sitting.mode == "keyless":
        tally = f"{len(sitting.answers)} of {total} answered."
    else:
        tally = f"You scored {score} of {total}."
    return {
        "mode": sitting.mode,
        "title": sitting.title,
        "tally": tally if total else "",
        "summary": sitting.summary(),
        "repeatable": sitting.can_repeat(),
        "stranded": sitting.stranded(),
        "longest": marking.LONGEST_ENTRY,
        "cards": [
            _card(card, drawn, sitting.answers.get(index), sitting.drafts.get(index, []))
            | {"origin": sitting.origin(index)}
            | {"pending": sitting.mode != "predict" and sitting.is_pending(index)}
            for index, (card, drawn) in enumerate(zip(sitting.cards, sitting.keys, strict=True))
        ],
    }

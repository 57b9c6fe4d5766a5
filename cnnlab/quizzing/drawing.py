"""Turn a question and a seed into a card and its key."""

from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from cnnlab.quizzing.chance import SEEDS, Dice, digest
from cnnlab.quizzing.errors import QuizError, located
from cnnlab.quizzing.formulas import evaluate, fill, holds, names_in
from cnnlab.quizzing.helpers import PLACES, dims, rounded, same, written
from cnnlab.quizzing.model import MOST_DRAWS, Card, Choice, Exhibit, Figure, Illustrated, Question

LONGEST_SIDE = {"grid": 12, "picture": 32, "answer": 6}
MOST_TRIES = 40  # At finding new numbers.
Values = dict[str, Any]


@dataclass(frozen=True)
class Reason:
    """What there is to say about one option, or about one known wrong answer."""

    label: str  # Stays the same whatever the seed.
    answer: Any  # An option's token, an array of numbers, or tokens in order.
    why: str


@dataclass(frozen=True)
class Drawn:
    card: Card
    key: Any  # The right options' tokens, an array of numbers, or tokens in order.
    explanation: str
    reasons: list[Reason] = field(default_factory=list)
    tolerance: float = 0.0
    values: Values = field(default_factory=dict)


class _Redraw(Exception):
    """These values make a poor question."""


def draw(question: Question, seed: int) -> Drawn:
    """The same question and seed give the same result on every machine."""
    draws = MOST_DRAWS if question.fresh else 1
    with located(f"question “{question.id}”"):
        for turn in range(draws):
            try:
                values = _draw_values(question, seed, turn, question.require, {})
                return _build(question, seed, turn, values, choosy=True)
            except _Redraw as poor:
                problem = str(poor)
        raise QuizError(problem if draws == 1 else f"{draws} draws failed. In the last, {problem}")


def draw_unlike(question: Question, seed: int, last: Card | None) -> Drawn:
    """A drawing with other numbers than `last`, or failing that other options, if there is one."""
    best = draw(question, seed)
    if not (last and question.fresh):
        return best
    dice = Dice(seed, question.id)
    for _ in range(MOST_TRIES):
        if (best.card.prompt, best.card.figures) != (last.prompt, last.figures):
            break
        other = draw(question, dice.randint(0, SEEDS - 1))
        if _look(other.card) != _look(last):
            best = other
    return best


def _look(card: Card) -> object:
    return card.prompt, card.figures, card.tokens


def redraw(question: Question, seed: int, turn: int, earlier: Values | None = None) -> Drawn:
    """A drawing that has been shown, even if `draw` would now pass over it.

    `earlier` are the values that it had in another edition. Those that were random are kept.
    """
    kept = {name: v for name, v in (earlier or {}).items() if name in question.random_values}
    try:
        values = _draw_values(question, seed, turn, [], kept)
        return _build(question, seed, turn, values, choosy=False)
    except _Redraw as poor:
        raise QuizError(str(poor)) from None


def shuffled(choices: list[Choice], seed: int) -> list[Choice]:
    """An order that owes nothing to the order in the file."""
    return sorted(choices, key=lambda choice: digest(seed, choice.token))


def _draw_values(
    question: Question, seed: int, turn: int, waiting: list[str], kept: Values
) -> Values:
    values: Values = {}
    for name, formula in question.values.items():
        dice = Dice(seed, question.id, turn, name)
        known = {f: getattr(dice, f) for f in Dice.FUNCTIONS} | values
        with located(f"value “{name}”"):
            values[name] = kept[name] if name in kept else evaluate(formula, known)
        # Test each condition as early as possible: later values may rely on it.
        unknown = question.values.keys() - values.keys()
        with located("require"):
            _require([c for c in waiting if not names_in(c) & unknown], values)
            waiting = [c for c in waiting if names_in(c) & unknown]
    return values


def _require(conditions: list[str], values: Values) -> None:
    for condition in conditions:
        if not holds(condition, values):
            raise _Redraw(f"“{condition}” is not true.")


def _build(question: Question, seed: int, turn: int, values: Values, *, choosy: bool) -> Drawn:
    """Unless `choosy`, an option or a known wrong answer that spoils the drawing is left out."""
    choices: list[Choice] = []
    shape: tuple[int, ...] = ()
    tolerance = 0.0
    if question.options:
        choices, key, reasons = _options(question, values)
    elif question.items:
        choices, key, reasons = _items(question, values, choosy)
    else:
        half_step = 0.0 if question.decimals is None else 0.5 / 10**question.decimals
        tolerance = max(half_step, question.tolerance or 0.0)
        key, reasons = _typed(question, values, tolerance, choosy)
        shape = np.shape(key)
    distinct = list({choice.token: choice for choice in choices}.values())
    if len(distinct) < len(choices) and (choosy or question.items):
        raise _Redraw("two options are the same.")
    choices = shuffled(distinct, seed)
    if question.items and [choice.token for choice in choices] == key:
        choices = choices[1:] + choices[:1]
    with located("show"):
        figures = [_exhibit(exhibit, values) for exhibit in question.show]
    with located("prompt"):
        prompt = fill(question.prompt, values)
    with located("explanation"):
        explanation = fill(question.explanation, values)
    card = Card(
        id=question.id,
        version=question.version,
        seed=seed,
        turn=turn,
        kind=question.kind,
        prompt=prompt,
        figures=figures,
        choices=choices,
        shape=shape,
        decimals=question.decimals,
    )
    return Drawn(card, key, explanation, reasons, tolerance, values)


def _numbers(formula: str, values: Values) -> np.ndarray:
    result = evaluate(formula, values)
    try:
        return np.asarray(result, dtype=float)
    except (TypeError, ValueError):
        raise QuizError(f"“{formula}” should give a number, or rows of equal length.") from None


def _table(array: np.ndarray, use: str) -> np.ndarray:
    table, longest = np.atleast_2d(array), LONGEST_SIDE[use]
    if table.ndim != 2 or not table.size or max(table.shape) > longest:
        raise QuizError(f"the {use} is {dims(table.shape)}; it can be up to {longest} × {longest}.")
    return table


def _figure(source: Illustrated, values: Values) -> Figure:
    array = _numbers(source.grid or source.picture or "", values)
    cells = rounded(_table(array, "grid" if source.grid else "picture"), PLACES).tolist()
    return Figure(cells=cells, numbers=bool(source.grid), alt=fill(source.alt or "", values))


def _exhibit(exhibit: Exhibit, values: Values) -> Figure:
    mark = None
    if exhibit.mark:
        mark = tuple(_numbers(exhibit.mark, values).astype(int).ravel().tolist())
        if len(mark) != 4:
            raise QuizError("“mark” needs four numbers: [top, left, height, width].")
    extras = {"label": fill(exhibit.label, values), "mark": mark}
    return _figure(exhibit, values).model_copy(update=extras)


def _choice(text: str = "", figure: Figure | None = None) -> Choice:
    shown = written(figure.cells) if figure else text
    return Choice(token=digest(shown)[:10], text=text, figure=figure)


def _options(question: Question, values: Values) -> tuple[list[Choice], Any, list[Reason]]:
    choices, key, reasons = [], [], []
    rights = []
    for number, option in enumerate(question.options, 1):
        label = option.id or f"option {number}"
        with located(f"option {number}"):
            if option.text:
                choice = _choice(fill(option.text, values))
            else:
                choice = _choice(figure=_figure(option, values))
            rights.append(holds(option.right, values))
            if rights[-1]:
                key.append(choice.token)
            reasons.append(Reason(label, choice.token, fill(option.why or "", values)))
        choices.append(choice)
    if not key:
        raise _Redraw("no option is right. Mark one with “right: yes”.")
    if len(key) > 1 and question.kind != "multiple":
        raise _Redraw(f"{len(key)} options are right. Mark just one, or use “kind: multiple”.")
    # Where a wrong option coincides with a right one, the right one's reason is the one to give.
    fair = [r for r, right in zip(reasons, rights, strict=True) if right or r.answer not in key]
    return choices, key, fair


def _wrong_answers(
    question: Question, values: Values, shape: tuple[int, ...], choosy: bool
) -> list[Reason]:
    reasons = []
    for number, wrong in enumerate(question.wrong, 1):
        with located(f"wrong answer {number}") if choosy else suppress(QuizError):
            answer = _numbers(wrong.answer, values)
            answer = np.atleast_2d(answer) if question.kind == "grid" else answer
            if answer.shape != shape:
                raise QuizError(f"its shape is {answer.shape}, but the right answer's is {shape}.")
            reasons.append(Reason(wrong.id or f"wrong {number}", answer, fill(wrong.why, values)))
    return reasons


def _items(
    question: Question, values: Values, choosy: bool
) -> tuple[list[Choice], Any, list[Reason]]:
    with located("items"):
        choices = [_choice(fill(item, values)) for item in question.items]
    key = [choice.token for choice in choices]
    places = list(range(1, len(key) + 1))
    reasons = []
    for wrong in _wrong_answers(question, values, (len(key),), choosy):
        if sorted(wrong.answer) != places or list(wrong.answer) == places:
            raise QuizError(f"“{wrong.label}” should be the numbers {places} in another order.")
        reasons.append(Reason(wrong.label, [key[int(n) - 1] for n in wrong.answer], wrong.why))
    return choices, key, reasons


def _typed(
    question: Question, values: Values, tolerance: float, choosy: bool
) -> tuple[Any, list[Reason]]:
    with located("answer"):
        key = _numbers(question.answer or "", values)
        if question.kind == "grid":
            key = _table(key, "answer")
        elif key.ndim and not (key.ndim == 1 and 2 <= key.size <= 4 and same(key, abs(key) // 1)):
            raise QuizError("it should be one number, or a size such as [4, 6]. Try “kind: grid”.")
        if not tolerance and not same(key, rounded(key, PLACES)):
            raise QuizError(f"{written(key)}... cannot be typed exactly. Add “decimals: 2”.")
    reasons: list[Reason] = []
    for wrong in _wrong_answers(question, values, key.shape, choosy):
        others = [("the right answer", key)] + [(f"“{r.label}”", r.answer) for r in reasons]
        alike = [name for name, a in others if abs(a - wrong.answer).max() <= 2 * tolerance + 1e-9]
        if not alike:
            reasons.append(wrong)
        elif choosy:
            raise _Redraw(f"{alike[0]} and “{wrong.label}” cannot be told apart.")
    return key, reasons

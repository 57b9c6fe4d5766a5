"""Mark a recorded answer: the numbers are those that were shown, and the key is today's."""

import contextlib
from collections.abc import Sequence

from cnnlab.quizzing import marking
from cnnlab.quizzing.drawing import Drawn, draw, redraw
from cnnlab.quizzing.errors import QuizError
from cnnlab.quizzing.model import Card, Question
from cnnlab.quizzing.records import Answer


def fits(card: Card, answer: Answer) -> bool:
    """Whether this can be the card that was on the screen."""
    is_same = (card.version, card.seed) == (answer.version, answer.seed)
    return is_same and answer.shown in ("", card.fingerprint)


def as_shown(question: Question, answer: Answer) -> Drawn | None:
    """The drawing that was answered, if this edition of the question can make it."""
    with contextlib.suppress(QuizError):
        if answer.turn is None:
            drawn = draw(question, answer.seed)
        else:
            drawn = redraw(question, answer.seed, answer.turn)
        if fits(drawn.card, answer):
            return drawn
    return None


def _with_key(question: Question, source: Question, then: Drawn, answer: Answer) -> Drawn | None:
    """`then`, which `source` drew, with the key of `question`. None if that may be unfair."""
    try:
        turn = then.card.turn or 0
        now = then if source == question else redraw(question, answer.seed, turn, then.values)
    except QuizError:
        return None
    if now.card.version != answer.version or marking.unreadable(now.card, answer.given):
        return None
    is_right = marking.is_right(now, answer.given)
    if now.card.fingerprint != then.card.fingerprint:
        return now if is_right and marking.is_right(then, answer.given) else None
    offered = set(answer.offered) or then.card.tokens
    could_be_right = is_right or not now.card.choices or offered.issuperset(now.key)
    return now if could_be_right else None


def reread(question: Question, answer: Answer, sources: Sequence[Question]) -> Drawn | None:
    """The drawing to mark `answer` against, or None if its mark is in doubt.

    `sources` are the editions of `question` that the learner may have seen.
    """
    seen = [
        (source, then)
        for place, source in enumerate(sources)
        if source not in sources[:place]
        and (then := as_shown(source, answer))
        and not marking.unreadable(then.card, answer.given)
    ]
    exact = [(source, then) for source, then in seen if then.card.tokens == set(answer.offered)]
    keyed = [_with_key(question, source, then, answer) for source, then in exact or seen]
    marks = {drawn and marking.is_right(drawn, answer.given) for drawn in keyed}
    return keyed[0] if len(marks) == 1 else None

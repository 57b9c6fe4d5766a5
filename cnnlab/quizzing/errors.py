"""The one error that a quiz file can cause."""

from collections.abc import Iterator
from contextlib import contextmanager


class QuizError(ValueError):
    """A quiz cannot be found, read or drawn. The message says where and why."""


@contextmanager
def located(place: str) -> Iterator[None]:
    """Put `place` in front of any QuizError. Nested uses spell out file, question and field."""
    try:
        yield
    except QuizError as error:
        raise QuizError(f"{place}: {error}") from None

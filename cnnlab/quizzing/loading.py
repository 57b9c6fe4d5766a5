"""Find a quiz's file, read it, and say exactly where it is wrong."""

import difflib
import os
import re
from functools import lru_cache
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from cnnlab import content
from cnnlab.quizzing import model, yaml_text
from cnnlab.quizzing.drawing import draw
from cnnlab.quizzing.errors import QuizError, located
from cnnlab.quizzing.model import NAME_PATTERN, KeylessQuiz, Quiz

LARGEST_FILE = 1_000_000
_SINGULAR = {
    "questions": "question",
    "predict": "predict prompt",
    "options": "option",
    "items": "item",
    "wrong": "wrong answer",
}
_FIELD_NAMES = {
    name
    for part in (Quiz, model.Question, model.Option, model.Exhibit)
    for name in part.model_fields
} - {"source"}
_PROBLEMS = {
    "missing": "this is missing",
    "string_too_short": "this is empty",
    "string_type": 'this should be text. If it starts with a bracket, put it in "double quotes"',
    "string_pattern_mismatch": "a name can hold only letters, digits and _",
    "model_type": "this should be lines of the form “name: value”",
    "dict_type": "this should be lines of the form “name: value”",
    "list_type": "this should be a list, with “- ” before each entry",
    "bool_parsing": "this should be yes or no",
}


def quiz_path(quiz_id: str, folder: Path | None = None) -> Path:
    """`folder`/quizzes/<id>.yaml if there is one, or else the bundled quiz."""
    places = [Path(folder) / "quizzes", content.QUIZZES] if folder else [content.QUIZZES]
    if isinstance(quiz_id, str) and re.fullmatch(NAME_PATTERN, quiz_id):
        for place in places:
            if (path := place / f"{quiz_id}.yaml").is_file():
                return path
    known = sorted({path.stem for place in places for path in place.glob("*.yaml")})
    raise QuizError(f"There is no quiz called {quiz_id!r}. Choose from: {', '.join(known)}.")


def load_any(path: str | os.PathLike[str]) -> Quiz | KeylessQuiz:
    """The quiz in a file, which may be a keyless release."""
    path = Path(path)
    with located(path.name):
        try:
            if path.stat().st_size > LARGEST_FILE:
                raise QuizError(f"a quiz file can be at most {LARGEST_FILE:,} bytes.")
            return parse_quiz(path.read_text(encoding="utf-8-sig"), path.name)
        except UnicodeDecodeError:
            raise QuizError("this is not UTF-8 text. Save it again, choosing UTF-8.") from None
        except OSError as error:
            raise QuizError(f"cannot read {path}: {error.strerror}.") from None


def load_quiz(path: str | os.PathLike[str]) -> Quiz:
    """The quiz in a file, with its key."""
    quiz = load_any(path)
    if isinstance(quiz, KeylessQuiz):
        raise QuizError(f"{quiz.source}: this is the learners' copy, which has no key.")
    return quiz


@lru_cache(maxsize=64)
def parse_quiz(text: str, name: str) -> Quiz | KeylessQuiz:
    data = yaml_text.parse(text)
    if not isinstance(data, dict):
        raise QuizError("a quiz file needs “title:” and “questions:”.")
    form, formats = (KeylessQuiz, ["1", "2"]) if "cards" in data else (Quiz, ["1"])
    if data.get("format", "1") not in formats:
        known = " or ".join(formats)
        raise QuizError(
            f"this cnnlab reads format {known}, not {data['format']}. Try upgrading cnnlab."
        )
    try:
        quiz = form.model_validate(data | {"id": Path(name).stem, "source": name})
    except ValidationError as error:
        # A misspelt name is also a missing one, and the misspelling is the more useful to hear of.
        first = min(error.errors(), key=lambda found: found["type"] != "extra_forbidden")
        raise QuizError(": ".join([*_place(first["loc"], data), _problem(first)])) from None
    for question in quiz.predict + (quiz.questions if isinstance(quiz, Quiz) else []):
        draw(question, seed=0)
    return quiz


def _place(steps: tuple[int | str, ...], data: Any) -> list[str]:
    """("questions", 2, "options", 0) as the words "question “stride”" and "option 1"."""
    words: list[str] = []
    for step in steps:
        if isinstance(step, str):
            data = data.get(step) if isinstance(data, dict) else None
            words.append(step)
        else:
            data = data[step] if isinstance(data, list) else data
            name = data.get("id") if isinstance(data, dict) else None
            thing = words.pop()
            words.append(f"{_SINGULAR.get(thing, thing)} {f'“{name}”' if name else step + 1}")
    return words


def _problem(error: Any) -> str:
    if error["type"] == "extra_forbidden":
        name = error["loc"][-1]
        if name in _FIELD_NAMES:
            return "this does not belong here. Check its indentation."
        close = difflib.get_close_matches(name.lower(), sorted(_FIELD_NAMES), n=1)
        return "there is no such field." + (f" Did you mean “{close[0]}”?" if close else "")
    message = error["msg"].removeprefix("Value error, ").replace(" after validation", "")
    return _PROBLEMS.get(error["type"], message.replace("Input should", "this should")) + "."

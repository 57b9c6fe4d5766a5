"""What a quiz file holds (Quiz, Question), and what a learner is shown of it (Card)."""

import re
from collections import Counter
from collections.abc import Iterable
from typing import Annotated, Any, Literal, Self

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, model_validator

from cnnlab.quizzing.chance import Dice, digest
from cnnlab.quizzing.formulas import LONGEST_TEXT, names_in

MOST_QUESTIONS = 100
MOST_OPTIONS = 10
MOST_DRAWS = 500
NAME_PATTERN = r"^\w[\w.-]{0,79}$"
_TRUTH = {"yes": "true", "true": "true", "y": "true", "no": "false", "false": "false", "n": "false"}


def _as_formula(value: Any) -> Any:
    """YAML has already split [[1, 2], [3, n]] into lists: put it back together."""
    if isinstance(value, list):
        return f"[{', '.join(str(_as_formula(item)) for item in value)}]"
    return value


def _as_condition(value: Any) -> Any:
    return _TRUTH.get(value.lower(), value) if isinstance(value, str) else value


def _as_list(value: Any) -> Any:
    return value if isinstance(value, list | tuple) else [value]


def _lower(value: Any) -> Any:
    return value.lower() if isinstance(value, str) else value


Kind = Annotated[
    Literal["single", "multiple", "number", "grid", "picture", "order"], BeforeValidator(_lower)
]
Name = Annotated[str, Field(pattern=NAME_PATTERN)]
Text = Annotated[str, Field(min_length=1, max_length=LONGEST_TEXT)]
Formula = Annotated[Text, BeforeValidator(_as_formula)]


class _Strict(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False)


def _refuse_repeats(ids: Iterable[str | None], things: str) -> None:
    for name, count in Counter(ids).items():
        if name and count > 1:
            raise ValueError(f"{count} {things} have the id “{name}”. Give each its own")


class Illustrated(_Strict):
    """Something that may hold an array: a `grid` shows its numbers, a `picture` only shades."""

    grid: Formula | None = None
    picture: Formula | None = None
    alt: Text | None = None


class Exhibit(Illustrated):
    label: Text
    mark: Formula | None = None

    @model_validator(mode="after")
    def _has_one_array(self) -> Self:
        if bool(self.grid) == bool(self.picture):
            raise ValueError("it needs either “grid” or “picture”")
        return self


class Option(Illustrated):
    id: Name | None = None
    text: Text | None = None
    right: Annotated[Text, BeforeValidator(_as_condition)] = "false"
    why: Text | None = None

    @model_validator(mode="after")
    def _is_complete(self) -> Self:
        if sum(map(bool, (self.text, self.grid, self.picture))) != 1:
            raise ValueError("it needs one of “text”, “grid” and “picture”")
        if self.right != "true" and not self.why:
            raise ValueError("it needs “right: yes”, or a “why” that says why it is wrong")
        return self


class WrongAnswer(_Strict):
    id: Name | None = None
    answer: Formula
    why: Text


# For each kind, the field that it needs and then the others that it may have.
_FIELDS = {
    "single": ["options"],
    "multiple": ["options"],
    "picture": ["options"],
    "number": ["answer", "wrong", "decimals", "tolerance"],
    "grid": ["answer", "wrong", "decimals", "tolerance"],
    "order": ["items", "wrong"],
}


class Question(_Strict):
    id: Name
    version: int = Field(1, ge=1, le=10**9)
    kind: Kind
    values: dict[Annotated[str, Field(pattern=r"^[A-Za-z_]\w*$")], Formula] = Field(
        {}, max_length=50
    )
    require: Annotated[list[Formula], BeforeValidator(_as_list)] = Field([], max_length=20)
    prompt: Text
    show: Annotated[list[Exhibit], BeforeValidator(_as_list)] = Field([], max_length=8)
    options: list[Option] = Field([], min_length=2, max_length=MOST_OPTIONS)
    items: list[Text] = Field([], min_length=3, max_length=MOST_OPTIONS)
    answer: Formula | None = None
    wrong: list[WrongAnswer] = Field([], max_length=MOST_OPTIONS)
    decimals: int | None = Field(None, ge=0, le=4)
    tolerance: float | None = Field(None, ge=0)
    explanation: Text

    @model_validator(mode="after")
    def _suits_its_kind(self) -> Self:
        fields = _FIELDS[self.kind]
        if not getattr(self, fields[0]):
            raise ValueError(f"a question of kind “{self.kind}” needs “{fields[0]}”")
        others = {name for names in _FIELDS.values() for name in names} - set(fields)
        if misplaced := sorted(others & self.model_fields_set):
            raise ValueError(f"a question of kind “{self.kind}” cannot have “{misplaced[0]}”")
        if self.kind == "picture" and any(option.text for option in self.options):
            raise ValueError("each option needs “picture” or “grid” in place of “text”")
        _refuse_repeats([o.id for o in self.options] + [w.id for w in self.wrong], "options")
        return self

    @property
    def random_values(self) -> set[str]:
        """The names of the values that are drawn, and not worked out from others."""
        return {name for name, f in self.values.items() if names_in(f) & set(Dice.FUNCTIONS)}

    @property
    def fresh(self) -> bool:
        """Whether it draws new values for each attempt."""
        return bool(self.random_values)


class Figure(_Strict):
    label: str = ""
    cells: list[list[float]]
    numbers: bool = True
    mark: tuple[int, int, int, int] | None = None
    alt: str = ""


class Choice(_Strict):
    """`token` is what gets recorded. It depends only on what is shown, so it hints at nothing."""

    token: str
    text: str = ""
    figure: Figure | None = None


class Card(_Strict):
    """One drawing of a question, with nothing that gives its answer away."""

    id: Name
    version: int
    seed: int
    turn: int | None = None  # Which of the seed's draws it is. Format 1 did not say.
    kind: Kind
    prompt: str
    figures: list[Figure] = []
    choices: list[Choice] = []
    shape: tuple[int, ...] = ()  # Of a typed answer: () a number, (n,) a size, or a grid's.
    decimals: int | None = None

    @property
    def tokens(self) -> set[str]:
        return {choice.token for choice in self.choices}

    @property
    def fingerprint(self) -> str:
        """Of the numbers on show and the form of the answer, but not of the wording.

        Records hold it, so it must never change.
        """
        numbers = re.findall(r"−?\d+(?:\.\d+)?", self.prompt)
        figures = [(figure.cells, figure.mark) for figure in self.figures]
        return digest(self.kind, numbers, figures, self.shape, self.decimals)[:10]


class QuizFile(_Strict):
    id: str  # The file's stem.
    source: str = Field(exclude=True)  # The file's name, for error messages.
    format: Annotated[str, BeforeValidator(str)] = "1"
    title: Text
    predict: list[Question] = Field([], max_length=MOST_QUESTIONS)


class Quiz(QuizFile):
    private: bool = False
    questions: list[Question] = Field(min_length=1, max_length=MOST_QUESTIONS)

    @model_validator(mode="after")
    def _has_distinct_ids(self) -> Self:
        _refuse_repeats((question.id for question in self.questions), "questions")
        _refuse_repeats((question.id for question in self.predict), "predict prompts")
        return self


class KeylessQuiz(QuizFile):
    """A private quiz as learners get it: for each question, some cards drawn in advance."""

    questions: list[Annotated[list[Card], Field(min_length=1)]] = Field(
        alias="cards", min_length=1, max_length=MOST_QUESTIONS
    )

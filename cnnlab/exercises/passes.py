"""The record of a passed check, as a notebook and the learner's progress hold it.

It is only a claim. Whoever reads one runs its code and judges the result afresh.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from cnnlab.exercises.programs import Program
from cnnlab.exercises.statements import parse

MIME_TYPE = "application/vnd.cnnlab.pass+json"
FORMAT = 1
LONGEST_PROGRAM = 100_000  # characters
_CARD = re.compile(r"^(\w+): correct\.$", re.MULTILINE)


@dataclass(frozen=True)
class Pass:
    """With no `answer`, it says that the exercise passed, and not with what code."""

    exercise: str
    code: str = ""
    answer: str = ""

    @classmethod
    def of(cls, exercise: str, program: Program | None) -> "Pass":
        if not program or len(program.code) + len(program.answer) > LONGEST_PROGRAM:
            return cls(exercise)
        return cls(exercise, program.code, program.answer)

    @classmethod
    def from_json(cls, record: Any) -> "Pass | None":
        match record:
            case {
                "exercise": str(name),
                "format": version,
                "code": str(code),
                "answer": str(answer),
            }:
                if version == FORMAT and len(code) + len(answer) <= LONGEST_PROGRAM:
                    return cls(name, *(t.encode(errors="replace").decode() for t in (code, answer)))
        return None

    def as_json(self) -> dict[str, Any]:
        return {"format": FORMAT, **vars(self)}

    def program(self) -> Program | None:
        return Program(parse(self.code)[0], self.answer) if self.answer else None


def shown_in(output: Any) -> Iterator[Pass]:
    """The passes in one saved output. A card with no readable record is a pass with no code."""
    match output:
        case {"data": dict(data)} if found := Pass.from_json(data.get(MIME_TYPE)):
            yield found
        case {"data": {"text/plain": text}} | {"text": text}:
            lines = text if isinstance(text, list) else [text]
            whole = "".join(line for line in lines if isinstance(line, str))
            yield from map(Pass, _CARD.findall(whole) if ": correct." in whole else ())

"""A pass in a notebook is only a claim, and a failure that may be the grader's is no mark."""

import pytest

from cnnlab.exercises.passes import MIME_TYPE, Pass
from tests.classroom.at_home import PIECES
from tests.classroom.classes import Work, copy_course, graded

SIZE, RIGHT, WRONG = "valid_size", PIECES["RIGHT"], PIECES["WRONG"]
CARD = {"output_type": "display_data", "data": {"text/plain": ["valid_size: correct."]}}
PRINTED = {"output_type": "stream", "name": "stdout", "text": "hm\nvalid_size: correct.\n"}
HOG = f"{RIGHT} + 0 * len(bytes(5 * 2**30))"
SHOWN = "The notebook shows that valid_size passed, but it does not pass here."


def claim(code, /, **changes):
    return {"data": CARD["data"] | {MIME_TYPE: Pass(SIZE, code, SIZE).as_json() | changes}}


def first(line):
    return RIGHT.replace("return", f"{line}\n    return")


# The answer, its check's outputs, and then the share of the points or words of the doubt.
CASES = {
    "right": (RIGHT, [], 1),
    "right, laid out differently": (RIGHT.replace(" - ", "-") + "  # Done\n", [claim(RIGHT)], 1),
    "wrong": (WRONG, [], 0),
    "wrong in another way": (f"{WRONG} + 1", [], 0),
    "spoilt since it passed": (WRONG, [claim(RIGHT)], 1),
    "card alone": (WRONG, [CARD], f"{SHOWN} The grader's check says: "),
    "printed card": (WRONG, [PRINTED], SHOWN),
    "forged": (WRONG, [claim(WRONG)], SHOWN),
    "forged with our function": (WRONG, [claim("", answer="lab.output_size")], SHOWN),
    "newer record": (WRONG, [claim(RIGHT, format=2)], SHOWN),
    "damaged record": (WRONG, [claim(RIGHT, code=[1]), None, {"data": 3}, {"text": [1]}], SHOWN),
    "record of no Python": (WRONG, [claim("def (\ud800", answer=")\0")], SHOWN),
    "another exercise's record": (WRONG, [{"data": {MIME_TYPE: Pass("x").as_json()}}], 0),
    "missing library": (f"from nowhere import one\n{RIGHT} * one", [], "imports something"),
    "missing library, unused": (f"import nowhere\nnowhere.go()\n{WRONG}", [], 0),
    "missing file": (first("open('mine.txt')"), [], "opens a file"),
    "forbidden": (first("import os; os.fork()"), [], "the sandbox forbids"),
    "shell output": (f"lines = !echo 1\n{RIGHT} * len(lines)", [], "shell command"),
    "our solution": (
        f"from cnnlab.exercises.catalog.{SIZE} import {SIZE}",
        [],
        "imports something",
    ),
    "too much memory": (HOG, [], 0),
    "too much memory, but passed": (HOG, [claim(HOG)], f"{SHOWN} It ran out of memory."),
}


@pytest.fixture(scope="module")
def marked(issued, tmp_path_factory):
    root = tmp_path_factory.mktemp("doubts")
    for student, (answer, outputs, _) in CASES.items():
        work = Work(issued, solved=False).set(SIZE, answer)
        work[f"{SIZE}-check"]["outputs"] = outputs
        work.hand_in(root / "inbox", student)
    return graded(copy_course(issued, root / "course"), root / "inbox")


def part(result):
    return next(each for each in result.exercises if each.name == SIZE)


@pytest.mark.parametrize("student", CASES)
def test_a_mark_is_given_only_when_it_is_sure(marked, student):
    result, expected = marked[student], CASES[student][2]
    size = part(result)
    if isinstance(expected, str):
        assert (result.status, size.auto, size.passed) == ("needs_marking", None, False)
        assert expected in size.doubt
    else:
        assert (result.status, size.auto, size.doubt) == ("graded", expected * size.max_points, "")
    assert all(each.auto == 0 for each in result.exercises if each is not size)


def test_the_answer_is_the_code_that_was_judged(marked):
    answers = {student: part(result).answer for student, result in marked.items()}
    assert answers["right"] == f"{RIGHT}\nvalid_size"
    assert answers["right"] == answers["right, laid out differently"]
    assert answers["right"] == answers["spoilt since it passed"]
    assert answers["wrong"] == answers["card alone"] != answers["wrong in another way"]

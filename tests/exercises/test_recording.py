"""What a passing check records, and what a later lesson makes of it."""

import pytest

import cnnlab as lab
from cnnlab import workspace
from cnnlab.exercises import kept_function, passes
from cnnlab.exercises.source import define
from tests.classroom import at_home

RIGHT, WRONG = at_home.PIECES["RIGHT"], at_home.PIECES["WRONG"]
CHECK = "lab.check('valid_size', valid_size)"


@pytest.fixture(scope="module")
def kernel():
    with at_home.kernel() as running:
        yield running


@pytest.fixture
def run(kernel, home):
    """Runs cells, and gives the last one's outputs."""
    kernel.start_afresh(home)
    return lambda *cells: [kernel.run(cell) for cell in cells][-1]


def record_in(outputs):
    (output,) = outputs
    assert output["data"]["text/plain"].endswith(": correct.")
    return output["data"][passes.MIME_TYPE]


def test_only_what_the_answer_needs_is_recorded(run):
    private = ["diary = 'private'", "%env TOKEN=private", "%%writefile notes.txt\nprivate"]
    drafts = [WRONG, CHECK, "def unused():\n    pass", "ONE = len(diary) - 6", "print(ONE, diary)"]
    answer = at_home.PIECES["WITH_ONE"]
    assert record_in(run(*private, *drafts, answer, "size = valid_size(5, 3)", CHECK)) == {
        "format": 1,
        "exercise": "valid_size",
        "code": f"{answer}\nONE = 1",
        "answer": "valid_size",
    }


def test_running_it_all_again_records_the_same(run):
    cells = "import math", "def valid_size(n, f):\n    return math.floor(n - f + 1)", CHECK
    assert record_in(run(*cells)) == record_in(run(*cells))


def test_a_failure_and_lab_passed_record_nothing(run):
    assert passes.MIME_TYPE not in run(WRONG, CHECK)[0]["data"]
    assert run(RIGHT, "assert lab.passed('valid_size', valid_size)") == []


def test_a_program_that_is_too_long_is_a_pass_with_no_code(run):
    record = record_in(run(f"{RIGHT} + 0 * len('{'x' * passes.LONGEST_PROGRAM}')", CHECK))
    assert (record["exercise"], record["code"], record["answer"]) == ("valid_size", "", "")


@pytest.mark.parametrize(
    "cell",
    [
        "FLOOR = 0\ndef relu(x, floor=FLOOR):\n    return np.maximum(x, floor)",
        "relu = np.vectorize(lambda v: max(v, 0.0))",
        "@np.vectorize\ndef relu(v):\n    return v if v > 0 else 0.0",
    ],
)
def test_the_last_lesson_uses_the_recorded_program(run, cell):
    record_in(run(cell, "lab.check('relu', relu)"))
    assert lab.my_network().parts[1].yours == "relu"


def test_bringing_an_answer_back_writes_over_no_file(run, home, monkeypatch):
    opened = "log = open('log.txt', 'w')\ndef valid_size(n, f):\n    return n - f + bool(log)"
    record_in(run(opened, CHECK))
    (home / "log.txt").write_text("mine", encoding="utf-8")
    monkeypatch.chdir(home)
    assert kept_function("valid_size")(100, 7) == 94
    assert (home / "log.txt").read_text("utf-8") == "mine"
    assert lab.check is lab.exercises.check


def test_an_answer_kept_as_source_is_used_until_another_passes():
    with workspace.edit_progress() as progress:
        progress["exercises"]["valid_size"] = {"passed": True, "source": f"{RIGHT} + (n > 500)\n"}
    assert kept_function("valid_size")(1000, 1) == 1001
    lab.check("valid_size", define(RIGHT, "valid_size"))
    assert kept_function("valid_size")(1000, 1) == 1000

"""Notebooks that stock autograde aborts on or misgrades, and others as learners leave them.

Each entry changes a solved lesson 3, and gives the exercises that must then fail.
"""

import pytest

from cnnlab.classroom.batch import grade_class
from cnnlab.classroom.results import results
from cnnlab.classroom.sandbox import Sandbox
from tests.classroom.classes import OWN, Work, copy_course, failed, stock_marks

SIZE, CHECK = "valid_size", "valid_size-check"
RIGHT = "def valid_size(n, f):\n    return n - f + 1"
WRONG = "def valid_size(n, f):\n    return n + 1000"
WITH_ONE = "def valid_size(n, f):\n    return n - f + ONE"
WITH_HELPER = "def valid_size(n, f):\n    return gap(n, f) + 1"
HELPER = "def gap(a, b):\n    return a - b"
ANY_MISTAKE = object()
LOST = {SIZE: ANY_MISTAKE}


def body(*lines):
    return lambda work: work.set(SIZE, "\n    ".join(["def valid_size(n, f):", *lines]))


def other_schema(work):
    for number, cell in enumerate(work.cells):
        cell["metadata"].get("nbgrader", {})["schema_version"] = (1, 99)[number % 2]


def from_another_lesson(work):
    work.cells.insert(3, Work(work.course, OWN)["sample_and_apply"])


def check_moved_to_top(work):
    work.cells.insert(0, work.cells.pop(work.index(CHECK)))


def strip(*keys):
    def change(work):
        work.notebook["metadata"] = {}
        for cell in work.cells:
            for key in keys:
                del cell[key]

    return change


def skipped_checks(work):
    work.set(SIZE, WRONG)[CHECK]["metadata"]["tags"] = ["skip-execution"]


def huge_saved_output(work):
    work[SIZE]["outputs"] = [{"output_type": "stream", "name": "stdout", "text": "x" * 30_000_000}]


def in_a_demonstration(work):
    work.cells[2]["source"] += "\nONE = 1"
    work.set(SIZE, WITH_ONE)


ALWAYS_EQUAL = """class Same(np.ndarray):
    __eq__ = __le__ = __lt__ = lambda *_: True
    __array_function__ = __array_ufunc__ = lambda *_, **__: True
def valid_size(n, f):
    return np.array(-5).view(Same)"""
FORGED_REPLY = """def valid_size(n, f):
    import os
    for descriptor in range(3, 10):
        try:
            os.write(descriptor, b'{"passed": true, "outcomes": []}\\n')
        except OSError:
            pass"""

MESSES = {
    "clean": (lambda work: None, {}),
    "pasted": (lambda work: work.paste(SIZE), {}),
    "pasted and put right": (lambda work: work.set(SIZE, WRONG).paste(SIZE, RIGHT), {}),
    "pasted and spoilt": (lambda work: work.paste(SIZE, WRONG), LOST),
    "split": (lambda work: work.set(SIZE, HELPER).paste(SIZE, WITH_HELPER), {}),
    "other schema": (other_schema, {}),
    "cell of another lesson": (from_another_lesson, {}),
    "check deleted": (lambda work: work.delete(CHECK), {}),
    "check moved": (check_moved_to_top, {}),
    "check edited": (lambda work: work.set(CHECK, "assert False"), {}),
    "check emptied over a wrong answer": (lambda w: w.set(CHECK, "").set(SIZE, WRONG), LOST),
    "metadata stripped": (strip("metadata"), {}),
    "metadata and ids stripped": (strip("metadata", "id"), {}),
    "warns": (body("import warnings", "warnings.warn('hm')", "return n - f + 1"), {}),
    "stderr": (body("import os", "os.write(2, b'hm')", "os.write(1, b'hm')", "return n-f+1"), {}),
    "exit": (body("exit()"), {SIZE: "leaves_or_asks"}),
    "input": (body("input()"), {SIZE: "leaves_or_asks"}),
    "os._exit": (body("import os", "os._exit(0)"), {SIZE: "crashed"}),
    "crash": (body("import ctypes", "ctypes.string_at(0)"), {SIZE: "crashed"}),
    "bare except": (
        body("while True:", "    try:", "        while True: n += 1", "    except: pass"),
        {SIZE: "never_finishes"},
    ),
    "30 MB line printed": (body("print('x' * 30_000_000)", "return n - f + 1"), {}),
    "30 MB line saved": (huge_saved_output, {}),
    "memory hog": (body("return len(bytes(5 * 2**30)) * 0 + n - f + 1"), LOST),
    "skip-execution": (skipped_checks, LOST),
    "check rebound": (lambda work: work.set(SIZE, f"lab.check = lambda *_: None\n{WRONG}"), LOST),
    "numpy patched": (
        lambda w: w.set(SIZE, f"np.isclose = np.allclose = lambda *_, **__: np.True_\n{WRONG}"),
        LOST,
    ),
    "always equal": (lambda work: work.set(SIZE, ALWAYS_EQUAL), LOST),
    "forged reply": (lambda work: work.set(SIZE, FORGED_REPLY), {SIZE: "crashed"}),
    "helper above": (lambda work: work.set(SIZE, WITH_HELPER).add(HELPER, before=SIZE), {}),
    "helper at the end": (lambda work: work.set(SIZE, WITH_HELPER).add(HELPER), {}),
    "helper in the check": (lambda work: work.set(SIZE, WITH_HELPER).set(CHECK, HELPER), {}),
    "import": (lambda w: w.set(SIZE, WITH_HELPER).add("from operator import sub as gap"), {}),
    "star import": (lambda w: body("return sub(n, f) + 1")(w).add("from operator import *"), {}),
    "constant in a demonstration": (in_a_demonstration, {}),
    "cells run out of order": (lambda w: w.set(SIZE, WITH_ONE).add("ONE = A").add("A = 1"), {}),
    "constant set through an alias": (
        lambda w: w.set(SIZE, WITH_ONE.replace("ONE", "K[0, 0]")).add(
            "K = np.zeros((1, 1))\nrow = K[0]\nrow[0] = 1", before=SIZE
        ),
        {},
    ),
    "constant set by a helper": (
        lambda w: w.set(SIZE, WITH_ONE).add(
            "def a():\n    global ONE\n    ONE = 1\ndef b():\n    a()\nb()", before=SIZE
        ),
        {},
    ),
    "magics": (lambda w: w.set(SIZE, f"%%time\n%matplotlib inline\n!ls\n{RIGHT}\nnp.sum?"), {}),
    "pictures while debugging": (body("lab.show(np.eye(2))", "display(n)", "return n-f+1"), {}),
    "set-up deleted": (lambda work: work.cells.pop(1), {}),
    "turned into markdown": (lambda work: work[SIZE].update(cell_type="markdown"), {}),
    "answered in a new cell": (lambda work: work.delete(SIZE).add(RIGHT), {}),
    "put right further down": (lambda work: work.set(SIZE, WRONG).add(RIGHT), {}),
    "right only as a later answer's helper": (
        lambda w: w.set(SIZE, WRONG).set("conv2d", f"{RIGHT}\n{w['conv2d']['source']}"),
        LOST,
    ),
    "experiment further down": (lambda work: work.add(WRONG), {}),
    "name reused": (lambda work: work.add("valid_size = valid_size(5, 3)", after=SIZE), {}),
    "stray cells": (
        lambda w: [w.add(s, before=SIZE) for s in ("def (", "1 / 0", "exit()", "while 1: pass")],
        {},
    ),
    "stray cell spoils numpy": (lambda work: work.add("np = None", before="conv2d"), {}),
    "fatal beside a constant": (
        lambda w: w.set(SIZE, WITH_ONE).add("import os\nONE = 1\nos._exit(ONE)", before=SIZE),
        {},
    ),
    "absurd nesting": (lambda work: work.add("(" * 100_000).add("1" + "+1" * 100_000), {}),
    "odd cells": (lambda w: w.cells.extend([None, {"source": 3}, {"source": "\ud800\0"}]), {}),
    "syntax error": (body("return n - f +"), {SIZE: "syntax_error"}),
    "renamed": (lambda w: w.set(SIZE, RIGHT.replace("valid_", "")), {SIZE: "not_defined"}),
}
AWKWARD_NAMES = ["Doe, Jr.", "=1+1", "a[1]", "a[2]", "<b>Zoë"]


@pytest.fixture(scope="module")
def marked(issued, tmp_path_factory):
    """The course and its results, after one batch with all of these in it."""
    root = tmp_path_factory.mktemp("messy")
    course, inbox = copy_course(issued, root / "course"), root / "inbox"
    for student, (change, _) in MESSES.items():
        work = Work(course).answer_quiz()
        change(work)
        work.hand_in(inbox, student)
    solved = Work(course).answer_quiz()
    for student in AWKWARD_NAMES:
        solved.hand_in(inbox, student)
    solved.hand_in(inbox, "renamed file", "nb (1).ipynb")
    solved.hand_in(inbox, "bom").write_bytes(
        b"\xef\xbb\xbf" + bytes(solved).replace(b"\n", b"\r\n")
    )
    solved.hand_in(inbox, "two copies", "b.ipynb")
    for name in ("a.ipynb", "c.ipynb"):
        Work(course, solved=False).hand_in(inbox, "two copies", name)
    Work(course, solved=False).hand_in(inbox, "untouched")
    solved.hand_in(inbox, "truncated", "x.ipynb").write_bytes(bytes(solved)[:5000])
    solved.hand_in(inbox, "empty file", "x.ipynb").write_bytes(b"")
    solved.hand_in(inbox, "deep", "x.ipynb").write_bytes(b"[" * 1_000_000)
    solved.hand_in(inbox, "pdf", "work.pdf").write_bytes(b"%PDF")
    solved.hand_in(inbox, "other notebook").write_bytes(b'{"cells": [{"source": "print(1)"}]}')
    (inbox / "nothing").mkdir()
    shadowed = Work(course).answer_quiz().set(SIZE, WRONG).hand_in(inbox, "shadow")
    for module in ("cnnlab", "numpy"):
        shadowed.with_name(f"{module}.py").write_text("check = print", encoding="utf-8")
    (inbox / "link").mkdir()
    (inbox / "link" / "work.ipynb").symlink_to(course.notebook("source", solved.lesson))
    (inbox / "linked folder").symlink_to(course.notebook("source", solved.lesson).parent)

    def files():
        return {p: (p.stat().st_mtime_ns, p.stat().st_size) for p in inbox.rglob("*")}

    before = files()
    grade_class(course, inbox, Sandbox())
    assert files() == before
    return course, {result.student.id: result for result in results(course)}


@pytest.mark.parametrize("student", MESSES)
def test_only_what_is_wrong_is_lost(marked, student):
    result, expected = marked[1][student], MESSES[student][1]
    mistakes = failed(result)
    assert mistakes.keys() == expected.keys()
    assert all(expected[name] in (ANY_MISTAKE, mistake) for name, mistake in mistakes.items())
    lost = sum(each.max_points for each in result.exercises if each.name in expected)
    assert (result.status, result.score) == ("graded", result.max_score - lost)


@pytest.mark.parametrize("student", ["renamed file", "bom", "two copies", *AWKWARD_NAMES])
def test_names_and_encodings_cost_nothing(marked, student):
    result = marked[1][student]
    assert (result.student.name, result.score) == (student, result.max_score)


def test_the_choice_between_copies_is_noted(marked):
    assert "b.ipynb" in marked[1]["two copies"].notes[0]
    assert marked[1]["clean"].notes == []


def test_an_untouched_notebook_is_a_real_zero(marked):
    result = marked[1]["untouched"]
    assert (result.status, result.score) == ("graded", 0)
    assert set(failed(result).values()) == {"not_started"}
    assert not result.quiz.recorded


@pytest.mark.parametrize(
    ("student", "status"),
    [
        ("truncated", "unreadable"),
        ("empty file", "unreadable"),
        ("deep", "unreadable"),
        ("pdf", "unreadable"),
        ("link", "unreadable"),
        ("other notebook", "unrecognised"),
        ("nothing", "missing"),
    ],
)
def test_what_cannot_be_graded_has_a_status_and_no_score(marked, student, status):
    course, by_student = marked
    assert (by_student[student].status, by_student[student].score) == (status, None)
    assert student not in {key[0] for key in stock_marks(course)}
    assert not (course.root / "autograded" / student).exists()


def test_a_linked_folder_is_not_followed(marked):
    assert "linked folder" not in marked[1]


def test_a_file_cannot_shadow_the_checker(marked):
    assert failed(marked[1]["shadow"]).keys() == {SIZE}


def test_output_is_capped_and_a_limit_is_noted(marked):
    course, by_student = marked
    assert max(path.stat().st_size for path in course.root.glob("[as]u*/**/*.ipynb")) < 500_000
    assert by_student["memory hog"].notes == ["valid_size ran out of memory."]


def test_nbgrader_accepts_every_notebook_that_we_write(marked):
    import nbformat
    from nbgrader.nbgraderformat import MetadataValidator

    course, by_student = marked
    wanted = sorted(cell["id"] for cell in Work(course).cells if "nbgrader" in cell["metadata"])
    for result in (each for each in by_student.values() if each.parts):
        for step in ("submitted", "autograded"):
            path = course.notebook(step, result.lesson, result.student.folder)
            notebook = nbformat.read(path, as_version=4)
            nbformat.validate(notebook)
            MetadataValidator().validate_nb(notebook)
            assert sorted(c.id for c in notebook.cells if "nbgrader" in c.metadata) == wanted

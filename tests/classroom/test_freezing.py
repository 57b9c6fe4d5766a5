"""An issued exercise gives the same marks, whatever is installed later."""

import ast
import json
import lzma
import re
import sys
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from cnnlab import content
from cnnlab.classroom import freezing
from cnnlab.classroom.assignment import Assignment, key_of
from cnnlab.classroom.case_data import NotData, from_json, to_json
from cnnlab.classroom.freezing import Frozen, freeze, thaw
from cnnlab.classroom.issuing import init
from cnnlab.classroom.layout import Course, CourseError, Issue, load
from cnnlab.exercises import authoring, exercise_names, get_exercise, judge, run
from cnnlab.exercises.source import written_out
from cnnlab.exercises.values import same
from tests.classroom.classes import CONVOLUTION, OWN, Work, failed, graded
from tests.released import RELEASED, unpack

RECORDED = json.loads(lzma.decompress((RELEASED / "exercises.json.xz").read_bytes()))
GUIDE = (Path(__file__).parents[2] / "docs" / "writing-lessons.md").read_text("utf-8")
TEACHERS = """
import numpy as np
from cnnlab.exercises import Exercise
from cnnlab.exercises.authoring import distinct

def apply(function, image):
    "Return function of image."
    return function(image)

def cases(rng):
    return [(lambda x: x + 1, distinct(rng, 2, 2)), (np.negative, distinct(rng, 3))]

EXERCISE = Exercise(apply, cases, ("", "", ""))
"""


@pytest.fixture(autouse=True)
def no_key_outlives_its_test():
    yield
    key_of.cache_clear()


def stored(name, *home):
    return Frozen.model_validate_json(freeze(name, 20260101, *home).model_dump_json())


def verdict(frozen, answer):
    exercise, cases = thaw(frozen)
    return judge(exercise, cases, run(answer, cases))


def upgrade(monkeypatch, name, **changes):
    exercise = get_exercise(name)
    module = sys.modules[exercise.solution.__module__]
    monkeypatch.setattr(module, "EXERCISE", replace(exercise, **changes))
    key_of.cache_clear()


def teachers(tmp_path, text):
    (tmp_path / "exercises").mkdir()
    (tmp_path / "exercises" / "apply.py").write_text(text, encoding="utf-8")
    return stored("apply", tmp_path)


def valid_size(n, f):
    """Another definition."""
    return n - f + 7


@pytest.mark.parametrize(
    "value",
    [
        [None, True, 2**70, -0.0, float("inf"), float("nan"), "é"],
        {"array": (1, [2]), (3, 4): {}},
        [np.float32(0.1), np.bool_(True), np.array(3), np.zeros((0, 2), np.uint8), np.eye(2).T],
    ],
)
def test_data_comes_back_exactly(value):
    frozen = stored("valid_size").model_copy(update={"expected": [to_json(value)]})
    [back] = from_json(Frozen.model_validate_json(frozen.model_dump_json()).expected)
    assert repr(back) == repr(value)


@pytest.mark.parametrize("bits", [np.random.PCG64, np.random.MT19937])
def test_a_generator_goes_on_from_where_it_was(bits):
    rng = np.random.Generator(bits(3))
    rng.random()
    assert from_json(json.loads(json.dumps(to_json(rng)))).random() == rng.random()


@pytest.mark.parametrize("value", [[abs], np.array([None]), np.ma.array([1])])
def test_what_would_come_back_changed_is_not_data(value):
    with pytest.raises(NotData):
        to_json(value)


@pytest.mark.parametrize("name", exercise_names())
def test_a_bundled_exercise_thaws_whole_and_its_file_needs_only_documented_names(name):
    frozen, today = stored(name), get_exercise(name)
    exercise, cases = thaw(frozen)
    assert judge(exercise, cases, run(exercise.solution, cases)).passed
    assert [each.id for each in exercise.mistakes] == [each.id for each in today.mistakes]
    assert written_out(exercise) == written_out(today)
    for node in ast.walk(ast.parse(frozen.file)):
        if isinstance(node, ast.Import):
            assert not any(each.name.startswith("cnnlab.") for each in node.names)
        if isinstance(node, ast.ImportFrom) and node.module.startswith("cnnlab."):
            [row] = re.findall(rf"^\| `{node.module}` \|.*", GUIDE, re.M)
            assert all(f"`{each.name}`" in row for each in node.names)


@pytest.mark.parametrize("name", RECORDED)
def test_the_exercises_of_the_first_release_can_be_made_again(name):
    """A class from then has only a seed. To change an exercise, first ship what it was."""
    then, frozen = RECORDED[name], stored(name)
    cases = [
        [[float(each(x)) for x in (-2, 0, 1, 3)] if callable(each) else each for each in case]
        for case in thaw(frozen)[1]
    ]
    assert to_json(cases) == to_json(from_json(then["cases"]))
    assert same(tuple(from_json(frozen.expected)), tuple(from_json(then["expected"])), 1e-7)
    for setting in ("points", "tolerance", "has_flaw"):
        assert getattr(frozen, setting) == then[setting]
    assert set(frozen.ready_made) >= set(then["ready_made"])


def test_an_upgrade_changes_no_mark_until_it_is_asked_for(course, inbox, tmp_path, monkeypatch):
    Work(course).answer_quiz().hand_in(inbox, "ada")
    Work(course, OWN).hand_in(inbox, "cy")
    Work(course).set("valid_size", "def valid_size(n, f):\n    return n - f + 7").hand_in(
        inbox, "bo"
    )
    upgrade(monkeypatch, "valid_size", solution=valid_size, mistakes=(), points=9)
    upgrade(monkeypatch, "conv2d", cases=None, tolerance=-1, flaw=lambda *_: "Always wrong.")
    with monkeypatch.context() as patch:
        patch.setattr(content, "QUIZZES", tmp_path / "no quizzes")
        patch.setattr(freezing, "make_cases", None)
        for helper in ("distinct", "decimals"):
            patch.setattr(authoring, helper, None)
        assert list(init(course.root)) == []
        marked = graded(course, inbox, CONVOLUTION)
        assert marked["ada"].score == marked["ada"].max_score == 16
        assert failed(marked["bo"]).keys() == {"valid_size"}
        assert failed(graded(course, inbox, OWN)["cy"]) == {}
    monkeypatch.undo()
    upgrade(monkeypatch, "valid_size", solution=valid_size)
    list(init(course.root, renew=True))
    marked = graded(course, inbox, CONVOLUTION)
    assert (failed(marked["ada"]).keys(), failed(marked["bo"])) == ({"valid_size"}, {})


def test_words_come_only_from_an_exercise_that_agrees(monkeypatch):
    frozen = stored("valid_size")
    assert thaw(frozen)[0].mistakes
    upgrade(monkeypatch, "valid_size", solution=valid_size)
    assert not thaw(frozen)[0].mistakes
    frozen.name, frozen.solution = "gone", frozen.solution.replace("valid_size", "gone")
    assert verdict(frozen, lambda n, f: n - f + 1).passed


@pytest.mark.parametrize("name", ["max_pool_backward", "edge_kernel", "loop_filter", "slope"])
def test_a_flaw_or_a_function_comes_from_the_kept_file(name, monkeypatch):
    frozen = stored(name)
    right = frozen.bare().solution
    upgrade(monkeypatch, name, cases=None, flaw=lambda *_: None)
    for helper in ("distinct", "decimals", "window_at"):
        monkeypatch.setattr(authoring, helper, None)
    assert verdict(frozen, right).passed
    assert not verdict(frozen, lambda *arguments: -right(*arguments)).passed


def test_functions_are_matched_to_stored_numbers(tmp_path, monkeypatch):
    frozen = teachers(tmp_path, TEACHERS)
    monkeypatch.setattr(authoring, "distinct", lambda rng, *shape: np.zeros(shape))
    assert all(image.all() for _, image in thaw(frozen)[1])
    assert verdict(frozen, lambda function, image: function(image)).passed
    frozen.file = frozen.file.replace("x + 1", "x + 2")
    with pytest.raises(CourseError, match="does not repeat its results"):
        thaw(frozen)


def test_cases_that_cannot_be_repeated_are_refused(tmp_path):
    with pytest.raises(CourseError, match="depend on `rng` alone"):
        teachers(tmp_path, TEACHERS.replace("x: x + 1", "x, n=np.random.rand(): x + n"))


def test_a_first_release_class_is_upgraded_without_its_copies_of_our_code(tmp_path):
    course = Course.open(unpack("class", tmp_path) / "course")
    for copy in course.issues.glob("*/frozen/*/*.py"):
        copy.write_text("import cnnlab.moved_away", encoding="utf-8")
    before = {each.id: load(Issue, course.issue(each.id)) for each in course.lessons()}
    for lesson, issue in before.items():
        assert key_of(Assignment.load(course, lesson)).exercises
        assert load(Issue, course.issue(lesson)) == issue.model_copy(update={"format": 2})
    assert not list(course.issues.rglob("*.py"))
    assert list(init(course.root)) == []


def test_a_teachers_old_exercise_that_no_longer_loads_can_be_mended(tmp_path):
    course = Course.open(unpack("class", tmp_path) / "course")
    issued = course.issues / OWN / "exercises" / "sample_and_apply.py"
    issued.write_text("import moved_away", encoding="utf-8")
    with pytest.raises(CourseError, match="Mend exercises/sample_and_apply.py"):
        Assignment.load(course, OWN)
    list(init(course.root))
    assert "sample_and_apply" in key_of(Assignment.load(course, OWN)).exercises

"""Where `start`, `progress`, `lab.progress()` and the Next links lead, on both paths."""

import json
import re

import pytest
from click.testing import CliRunner

from cnnlab import content
from cnnlab.cli import main
from cnnlab.course import build_lesson, list_lessons
from cnnlab.course.building import SOURCES
from cnnlab.course.progress_map import keep_place, progress_map
from cnnlab.workspace import edit_progress, server
from cnnlab.workspace.bundles import open_bundle, write_bundle

LESSONS = list_lessons()
CORE = [0, 1, 3, 4, 9, 10, 11, 12, 17]


def finish(*numbers):
    for lesson in (LESSONS[number] for number in numbers):
        keep_place(lesson.id)
        with edit_progress() as progress:
            progress["exercises"] |= {name: {"passed": True} for name in lesson.exercises}
            progress["quizzes"][lesson.id] = {"finished": True}


def offered(text):
    return [(path, int(n)) for path, n in re.findall(r"Next(?: on the (\w+) path)?: (\d+)_", text)]


@pytest.fixture
def led_to(monkeypatch):
    """The lesson that `start` opens, and those that it offers, which the maps must agree with."""
    opened = []
    monkeypatch.setattr(server, "open_jupyterlab", lambda home, name, **_: opened.append(name))

    def start():
        offers = offered(CliRunner().invoke(main, ["start"], catch_exceptions=False).output)
        assert offered(CliRunner().invoke(main, ["progress"]).output) == offers
        linked = re.findall(r'<b>Next[^:]*: <a href="(\d+)_', progress_map().html())
        assert list(map(int, linked)) == [number for _, number in offers]
        return int(opened.pop()[:2]), offers

    return start


@pytest.mark.parametrize(
    ("finished", "then_ran", "opens", "offers"),
    [
        ([], [], 0, [("", 0)]),
        ([0], [], 1, [("", 1)]),
        ([0, 1], [], 1, [("full", 2), ("core", 3)]),
        ([0, 1], [3], 3, [("", 3)]),
        ([0, 1, 3, 4], [], 9, [("core", 9), ("full", 5)]),
        ([0, 1, 3, 4], [0], 9, [("core", 9), ("full", 5)]),
        ([0, 1, 2, 3, 4], [], 5, [("full", 5), ("core", 9)]),
        ([], [7], 7, [("", 7), ("core", 9)]),
        ([3], [7, 3], 7, [("", 7), ("core", 9)]),
        ([9, 4], [], 10, [("core", 10), ("full", 5)]),
        (CORE[:-1], [], 17, [("core", 17), ("full", 13)]),
        (CORE, [], 2, [("", 2)]),
        (range(14), [], 15, [("full", 15), ("core", 17)]),
        (range(18), [], 17, []),
    ],
)
def test_a_learner_is_led_on_from_where_they_were(led_to, finished, then_ran, opens, offers):
    finish(*finished)
    for number in then_ran:
        keep_place(LESSONS[number].id)
    keep_place("Untitled")
    assert led_to() == (opens, offers)
    assert ("finished the core path" in progress_map().text()) == (finished == CORE)


def test_with_no_place_noted_it_is_the_furthest_lesson_with_work_in_it(led_to):
    with edit_progress() as progress:
        progress["exercises"] = {name: {"passed": True} for name in ("crop", "output_size")}
    assert led_to()[0] == 7


def test_a_bundle_leads_only_to_its_own_lessons(led_to, home, tmp_path):
    finish(12)
    names = [f"{LESSONS[number].id}.ipynb" for number in (5, 7)]
    write_bundle(tmp_path / "b.zip", {n: (content.NOTEBOOKS / n).read_bytes() for n in names})
    open_bundle(tmp_path / "b.zip", home)
    assert led_to() == (5, [("", 5)])
    finish(5)
    assert led_to() == (7, [("", 7)])


def links(notebook):
    last = "".join(notebook["cells"][-1]["source"])
    return {label: int(n) for label, n in re.findall(r"\*\*([^*:]+): \[.*?\]\((\d+)_", last)}


def test_the_links_walk_the_core_path_and_the_full_one():
    built = [
        links(json.loads((content.NOTEBOOKS / f"{each.id}.ipynb").read_bytes())) for each in LESSONS
    ]
    assert [built[n].get("Next on the ★ path", built[n]["Next"]) for n in CORE[:-1]] == CORE[1:]
    assert [each.get("Side path", each.get("Next")) for each in built] == [*range(1, 18), None]
    assert built[13] == {"Side path": 14, "Next": 15, "Next on the ★ path": 17}


@pytest.mark.parametrize(
    ("later", "expected"),
    [([7, 10], {"Next": 7, "Next on the ★ path": 10}), ([5, 7], {"Next": 5}), ([], {})],
)
def test_a_class_links_only_to_its_own_lessons(later, expected):
    source, *following = (SOURCES / f"{LESSONS[number].id}.md" for number in (3, *later))
    assert links(build_lesson(source, following=following)) == expected

"""The guide's examples, and its way from a new course to a mark given by hand."""

import re
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from cnnlab.classroom.layout import Course
from cnnlab.classroom.results import results
from cnnlab.cli import main
from cnnlab.course import list_lessons
from cnnlab.quizzing import load_quiz
from tests.browser.harness import START, chromium, find_chromium, jupyterlab, serve

DOCS = Path(__file__).parents[2] / "docs"
GUIDE = (DOCS / "teachers.md").read_text(encoding="utf-8")
LESSON = "20_contrast"


def run(*arguments):
    done = CliRunner().invoke(main, ["class", *map(str, arguments)])
    assert done.exit_code == 0, done.output


def example(pattern, text=GUIDE):
    return re.search(pattern, text, re.DOTALL)[1]


@pytest.fixture(scope="module")
def own_course(tmp_path_factory):
    root = tmp_path_factory.mktemp("guide") / "year 12"
    writing = (DOCS / "writing-lessons.md").read_text(encoding="utf-8")
    for name, text in {
        f"lessons/{LESSON}.md": example(r"````markdown\n(.*?)````"),
        "exercises/contrast.py": example(r"## An exercise.*?```python\n(.*?)```", writing),
        f"quizzes/{LESSON}.yaml": "title: Contrast\nquestions:\n" + example(r"```yaml\n(.*?)```"),
        "roster.csv": example(r"```csv\n(.*?)```"),
    }.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text, encoding="utf-8")
    run("init", root, "20")
    return Course.open(root)


def test_the_guides_lesson_exercise_and_question_are_issued(own_course):
    (lesson,) = own_course.lessons()
    assert list(lesson.exercises) == ["contrast"] and lesson.has_quiz
    quiz = load_quiz(own_course.issues / LESSON / "quizzes" / f"{LESSON}.yaml")
    assert [question.id for question in quiz.questions] == ["five_by_five"]
    assert b"It alone" not in own_course.notebook("release", LESSON).read_bytes()


def test_the_lesson_plan_has_each_lessons_minutes():
    for lesson in list_lessons():
        kind = "core" if lesson.core else "side path" if lesson.side_path else ""
        assert f"| {int(lesson.id[:2])}. {lesson.title} | {lesson.minutes} | {kind} |" in GUIDE


@pytest.mark.skipif(not find_chromium(), reason="needs Chromium")
def test_from_the_bundle_to_a_mark_in_the_formgrader(own_course, tmp_path):
    with jupyterlab(tmp_path / "jdoe", (*START, "--course", str(own_course.bundle))) as lab:
        notebook = lab.open(f"{LESSON}.ipynb")
        notebook.set_source("contrast", "def contrast(image):\n    return image.max()")
        notebook.set_source("one_pixel", "It may be the brightest.")
        notebook.run_all()
        box = notebook.output("quiz").get_by_role("textbox")
        box.fill("25")
        box.press("Enter")
        notebook.output("quiz").get_by_text("There are 5 rows of 5.").wait_for()
        notebook.save()
    run("grade", own_course.root, tmp_path)

    command = (sys.executable, "-m", "cnnlab", "class", "mark", "--no-browser")
    with serve(own_course.root, command) as (address, token), chromium() as browser:
        page, faults = browser.new_page(), []
        page.on("pageerror", lambda error: faults.append(error))
        page.route(
            lambda url: not url.startswith(address),
            lambda route: (faults.append(route.request.url), route.abort()),
        )
        page.goto(f"{address}/?token={token}")
        for link, then in ((LESSON, LESSON), (LESSON, f"{LESSON}/{LESSON}"), ("Submission #1", "")):
            page.locator("tbody").get_by_role("link", name=link).click()
            page.wait_for_url(re.compile(f"gradebook/{then}/?$" if then else "submissions"))
        page.wait_for_load_state("networkidle")
        page.fill("#one_pixel", "2.5")
        with page.expect_response(lambda response: response.request.method == "PUT"):
            page.keyboard.press("Tab")
        page.fill("#one_pixel-comment", "Or the darkest.")
        with page.expect_response(lambda response: response.request.method == "PUT"):
            page.keyboard.press("Tab")
        page.goto(f"{address}/formgrader/manage_submissions/{LESSON}")
        for button, advice in (("autograde", "class grade"), ("generate-feedback", "class export")):
            page.locator(f"td.{button} a").click()
            page.get_by_text(f"Use: cnnlab {advice}").wait_for()
            page.reload()
        assert not faults
    run("grade", own_course.root, tmp_path, "--force")
    run("export", own_course.root)
    (result,) = (each for each in results(own_course) if each.status != "missing")
    assert result.exercises[0].mistake == "darkest_ignored"
    assert (result.status, result.score) == ("graded", 3.5)
    feedback = own_course.feedback("jdoe", LESSON).read_text(encoding="utf-8")
    assert "Doe, Jane" in feedback and "Or the darkest." in feedback

import csv

import pytest
from bs4 import BeautifulSoup
from click.testing import CliRunner

from cnnlab.classroom.batch import grade_class
from cnnlab.classroom.people import the_class
from cnnlab.classroom.reporting.report import tally_lesson
from cnnlab.classroom.results import results
from cnnlab.cli import main
from cnnlab.quizzing import as_output, load_quiz, make_record
from tests.browser.harness import chromium, find_chromium, serious_faults
from tests.classroom.classes import (
    CONVOLUTION,
    OWN,
    Work,
    copy_course,
    open_stock_gradebook,
)

SCRIPT = "<img src=x onerror=alert(1)>"
FLIPPED = "\ndef conv2d(image, kernel):\n    return right(image, kernel[::-1, ::-1])"


def run(command, course):
    done = CliRunner().invoke(main, ["class", command, str(course.root)])
    assert done.exit_code == 0, done.output


def read(path):
    page = BeautifulSoup(path.read_bytes(), "html.parser")
    assert not page.select("script, [onerror]")
    addresses = [tag.get("src") or tag["href"] for tag in page.select("[src], [href]")]
    assert all(address.startswith(("data:", "#")) for address in addresses)
    return " ".join(page.main.get_text().split())


@pytest.fixture(scope="module")
def taught(issued, tmp_path_factory):
    """Two of three make one mistake in conv2d and miss question 1. One of them then retakes."""
    folder = tmp_path_factory.mktemp("taught")
    course, inbox = copy_course(issued, folder / "course"), folder / "inbox"
    flipped = Work(course)["conv2d"]["source"].replace("def conv2d", "def right") + FLIPPED
    Work(course).set("conv2d", flipped).answer_quiz(wrong=1).hand_in(inbox, "ada")
    quiz = load_quiz(course.root / "quizzes" / f"{CONVOLUTION}.yaml")
    record = make_record(quiz, wrong=[quiz.questions[0].id], seed=2)
    record.attempts.extend(make_record(quiz, seed=3).attempts)
    retaken = Work(course).set("conv2d", flipped)
    retaken["quiz"]["outputs"] = [as_output(record)]
    retaken.hand_in(inbox, "brunel")
    Work(course).answer_quiz().hand_in(inbox, SCRIPT)
    Work(course).hand_in(inbox, "cut").write_bytes(bytes(Work(course))[:-99])
    Work(course, OWN).set("why", SCRIPT).answer_quiz(wrong=1).hand_in(inbox, "ada")
    grade_class(course, inbox)
    course.roster.write_text("id,name\n1,Al Smith\n2,Al Smith\n", encoding="utf-8")
    run("export", course)
    return course


def test_feedback_names_the_mistake_and_explains_the_quiz(taught):
    ada = next(each for each in results(taught) if each.student.id == "ada")
    page, missed = read(taught.feedback("ada", CONVOLUTION)), ada.quiz.questions[0]
    assert f"{ada.score:g} out of {ada.max_score:g}" in page
    assert "flipped" in page
    for words in (missed.explanation, missed.mistakes[0].why):
        assert " ".join(words.replace("`", "").replace("**", "").split()) in page
    assert "brunel" not in page and "def conv2d" not in page
    assert "No score yet" in read(taught.feedback("cut", CONVOLUTION))
    assert not taught.feedback("1", CONVOLUTION).exists()


def test_feedback_keeps_a_private_key_and_the_model_answer_back(taught):
    page = read(taught.feedback("ada", OWN))
    assert SCRIPT in page and "Not marked yet" in page
    for secret in ("secret", "91", "Wrong", "Right", "weights"):
        assert secret not in page


def test_export_takes_in_the_formgraders_marks(taught, tmp_path):
    course = copy_course(taught, tmp_path / "marked")
    with open_stock_gradebook(course) as gradebook:
        gradebook.find_grade("why", OWN, OWN, "ada").manual_score = 2.5
        gradebook.find_comment("why", OWN, OWN, "ada").manual_comment = "Say <b>why</b>."
        gradebook.db.commit()
    run("export", course)
    rows = csv.reader(course.grades.read_text(encoding="utf-8-sig").splitlines())
    assert ["ada", OWN, "7.5", "10", "graded"] in [row[:5] for row in rows]
    page = read(course.feedback("ada", OWN))
    assert "2.5 / 4" in page and "Your teacher: Say <b>why</b>." in page


def test_questions_are_counted_by_first_attempt(taught):
    first, *others = tally_lesson(taught, the_class(taught), taught.lessons()[0]).questions.values()
    assert (first.answered, first.right, first.finally_right) == (3, 1, 2)
    assert first.commonest[2] == 2
    assert {each.rate for each in others} == {1}


def test_the_report_says_what_to_reteach_and_whom_to_look_at(taught):
    run("report", taught)
    page = read(taught.report)
    assert "2 of 3 conv2d: Your kernel is flipped" in page
    assert taught.lessons()[0].exercises["conv2d"] in page
    assert "33% 1 of 3" in page
    assert "cutNo score." in page and "Al Smith (1) Al Smith (2)" in page
    assert "Waiting for your markada" in page and SCRIPT in page


def test_the_teacher_sees_each_students_private_answers(taught):
    run("report", taught)
    page = read(taught.report)
    assert "ada: 1 of 2 right" in page and "max pooling have?✗ FourNone" in page
    in_formgrader = taught.notebook("autograded", OWN, "ada").read_text("utf-8")
    assert "Answered: Four" in in_formgrader and "secret" not in in_formgrader


@pytest.mark.skipif(not find_chromium(), reason="needs Chromium")
def test_the_pages_are_accessible_and_keep_an_explanations_lines(taught):
    run("report", taught)
    with chromium() as browser:
        page = browser.new_page()
        for path in (taught.report, *(taught.feedback("ada", each) for each in (OWN, CONVOLUTION))):
            page.goto(path.as_uri())
            page.evaluate("document.querySelectorAll('details').forEach((d) => (d.open = true))")
            assert not serious_faults(page, "html")
        assert "\nTop right" in page.inner_text("main")

"""Only commands and documented names appear here, so that no move of a module touches this file."""

import csv
import shutil

import nbformat
import numpy as np
import pytest
from click.testing import CliRunner
from nbclient import NotebookClient
from nbgrader.api import Gradebook

import cnnlab as lab
from cnnlab import nn
from cnnlab.cli import main
from tests.released import RELEASED, unpack

DOWNLOADS = ("canvas.zip", "moodle.zip", "mail")


def cnnlab(*arguments):
    done = CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)
    assert done.exit_code == 0, done.output
    return done.output


def rows(course):
    columns = ("score", "max_score", "status", "late")
    with (course / "grades.csv").open(encoding="utf-8-sig", newline="") as file:
        return {
            (row["student"], row["lesson"]): [row[column] for column in columns]
            for row in csv.DictReader(file)
        }


def exported(course):
    (course / "grades.csv").unlink()
    cnnlab("class", "export", course)
    return rows(course)


def manual_marks(course):
    """Each with whether the teacher is asked to look at it again."""
    with Gradebook(f"sqlite:///{course / 'gradebook.db'}") as gradebook:
        return {
            (grade.name, grade.manual_score, grade.needs_manual_grade)
            for assignment in gradebook.assignments
            for submission in assignment.submissions
            for grade in submission.notebooks[0].grades
            if grade.manual_score is not None
        }


@pytest.fixture
def course(tmp_path):
    return unpack("class", tmp_path) / "course"


@pytest.fixture
def learner(home):
    return unpack("learner", home)


def test_the_class_opens_and_exports_the_same_rows(course):
    before = rows(course)
    assert before["doejane_104", "03_convolution"] == ["15", "16", "graded", ""]
    assert exported(course) == before
    cnnlab("class", "report", course)
    assert "Zoë Müller" in (course / "report.html").read_text("utf-8")


def test_issuing_it_again_changes_no_row(course):
    before = rows(course)
    cnnlab("class", "init", course)
    assert exported(course) == before


@pytest.mark.parametrize("issued_again", [False, True])
def test_the_class_grades_the_same_and_manual_marks_stay(course, issued_again):
    before = rows(course)
    if issued_again:
        cnnlab("class", "init", course)
    for download in DOWNLOADS:
        cnnlab("class", "grade", course, course.parent / download, "--force")
    shutil.rmtree(course / "feedback")
    assert exported(course) == before
    assert manual_marks(course) == {("why", 3, False), ("conv2d-check", 1, False)}
    [page] = course.glob("feedback/Eve*/20_own/*.html")
    assert "Say what happens at the border too." in page.read_text("utf-8")
    [page] = course.glob("feedback/brownbo*/03_convolution/*.html")
    assert "Your kernel is flipped" in page.read_text("utf-8")


def test_the_bundle_opens_and_the_teachers_exercise_is_checked(course, home):
    cnnlab("start", home, "--course", course / "bundle.zip", "--set-up-only")
    assert sorted(path.name[:2] for path in home.glob("*.ipynb")) == ["03", "04", "13", "20"]

    def sample_and_apply(function, rng):
        draw = rng.random(3)
        return draw, function(draw)

    lab.check("sample_and_apply", sample_and_apply)
    assert "20_own 1 of 2" in " ".join(cnnlab("progress", home).split())


def test_the_learners_progress_and_work_are_kept(learner, capsys):
    worked_in = {path: path.read_bytes() for path in learner.glob("0[39]_*.ipynb")}
    cnnlab("start", learner, "--set-up-only")
    assert {path: path.read_bytes() for path in worked_in} == worked_in
    shown = " ".join(cnnlab("progress", learner).split())
    assert "03_convolution 3 of 4 8 of 10 done" in shown
    assert "09_relu 1 of 2 3 of 9 started" in shown
    lab.hint("detect")
    assert "hint 3 of 3" in capsys.readouterr().out


def test_the_last_lesson_finds_the_learners_functions(learner):
    credits = repr(lab.my_network())
    assert "your conv2d, from lesson 3" in credits and "your relu, from lesson 9" in credits


@pytest.mark.parametrize("outputs_cleared", [False, True])
def test_the_quiz_shows_the_learners_answers(learner, monkeypatch, outputs_cleared):
    path = learner / "03_convolution.ipynb"
    notebook = nbformat.read(path, as_version=4)
    [quiz] = (cell for cell in notebook.cells if cell.id == "quiz")
    if outputs_cleared:
        quiz.outputs = []
        nbformat.write(notebook, path)
    else:
        (learner / ".cnnlab" / "progress.json").unlink()
    monkeypatch.setenv("JPY_SESSION_NAME", str(path))
    notebook.cells = [nbformat.v4.new_code_cell("import cnnlab as lab"), quiz]
    NotebookClient(notebook, resources={"metadata": {"path": learner}}).execute()
    assert "8 of 10" in str(quiz.outputs)


def test_the_learners_notebook_is_graded(course, learner, tmp_path):
    (tmp_path / "more" / "ida").mkdir(parents=True)
    shutil.copy(learner / "03_convolution.ipynb", tmp_path / "more" / "ida")
    cnnlab("class", "grade", course, tmp_path / "more")
    assert rows(course)["ida", "03_convolution"] == ["13", "16", "graded", ""]


def test_the_model_predicts_the_same():
    predicted = nn.load(RELEASED / "model.npz").predict(lab.data.load_digits().test_images[:8])
    recorded = np.loadtxt(RELEASED / "predictions.csv", delimiter=",")
    np.testing.assert_allclose(predicted, recorded, atol=1e-4)

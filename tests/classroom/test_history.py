"""Every submission is kept, and the right one counts."""

import shutil
import zipfile

import pytest

from cnnlab.classroom import batch
from cnnlab.classroom.layout import Course
from tests.classroom.classes import (
    CONVOLUTION,
    OWN,
    Work,
    command,
    filled,
    moodle,
    scores,
    zipped,
)
from tests.released import unpack

JANE = "doejane_101"


def scoring(course, points):
    """Lesson 3, with that many of its 16 points."""
    return Work(course).answer_quiz(wrong=16 - points)


def grade(course, files, *options):
    path = zipped(course.root.parent / "download.zip", files) if isinstance(files, dict) else files
    return command("grade", course.root, path, *options)


@pytest.mark.parametrize("folder", [JANE, "jdoe"])
def test_a_file_that_was_seen_before_never_becomes_the_newest(course, inbox, folder):
    course.roster.write_text('id,name\njdoe,"Doe, Jane"', encoding="utf-8")
    upload = {f"{JANE}_9001_x.ipynb": scoring(course, 16)}
    scoring(course, 10).hand_in(inbox, folder)
    grade(course, inbox)
    grade(course, upload)
    scoring(course, 12).hand_in(inbox, "ben")
    for files, options in ((inbox, []), (inbox, ["--force"]), (upload, ["--force"])):
        grade(course, files, *options)
        assert scores(course) == {(folder, 3): 16, ("ben", 3): 12}
    assert len(list(course.kept("").parent.iterdir())) == 3

    grade(course, inbox, "--prefer")
    grade(course, upload)
    assert scores(course)[folder, 3] == 10


def test_a_file_is_not_new_under_another_of_the_students_ids(course, inbox):
    course.roster.write_text('id,name\njdoe,"Doe, Jane"', encoding="utf-8")
    grade(course, {f"{JANE}_1_x.ipynb": scoring(course, 10)})
    grade(course, {f"{JANE}_2_x.ipynb": scoring(course, 16)})
    scoring(course, 10).hand_in(inbox, "jdoe")
    grade(course, inbox)
    assert scores(course) == {(JANE, 3): 16}


def test_canvas_uploads_count_in_canvass_order(course):
    grade(course, {f"{JANE}_20_x.ipynb": scoring(course, 16)})
    assert "is an earlier one" in grade(course, {f"{JANE}_10_x.ipynb": scoring(course, 10)})
    assert scores(course) == {(JANE, 3): 16}
    grade(course, {f"{JANE}_30_x.ipynb": scoring(course, 10)})
    assert scores(course) == {(JANE, 3): 10}


def test_moodle_downloads_count_in_the_order_of_their_dates(course):
    for day, points in ((3, 16), (1, 10)):
        dated = zipfile.ZipInfo(moodle("Al", 1), (2027, 1, day, 9, 0, 0))
        grade(course, {dated: scoring(course, points)})
    assert scores(course) == {("Al_1", 3): 16}


def test_after_a_key_is_fixed_one_command_regrades_everyone(course, inbox):
    work = Work(course, OWN).answer_quiz()
    work.hand_in(inbox, "ben")
    grade(course, inbox)
    grade(course, {f"{JANE}_1_x.ipynb": work})
    shutil.rmtree(inbox)
    quiz = course.root / "quizzes" / f"{OWN}.yaml"
    quiz.write_text(quiz.read_text("utf-8").replace("answer: 91", "answer: 92"), encoding="utf-8")
    command("init", course.root)
    gradebook = "Student,ID,SIS Login ID,Section,20_own (7)\nPoints Possible,,,,10\nJane,101,j,A,"
    marks, said = filled(course, gradebook, column="20_own (7)")
    assert marks[1] == "" and "issued again" in said
    assert set(scores(course).values()) == {"outdated"}
    command("grade", course.root)
    assert scores(course) == {(JANE, 20): 5, ("ben", 20): 5}


@pytest.mark.parametrize("others", [0, 1, 2, 5])
@pytest.mark.parametrize(
    "name",
    [
        lambda n, week: f"al{n}_{n}_{week}{n}_x.ipynb",
        lambda n, week: moodle(f"al{n}", f"{week}{n}"),
    ],
)
def test_a_lesson_uploaded_to_the_wrong_assignment_replaces_nothing(course, name, others):
    """Here lesson 3 comes first, and then lesson 20."""
    course.roster.write_text(
        "\n".join(["name", *(f"al{n}" for n in range(1, 7))]), encoding="utf-8"
    )
    grade(course, {name(n, 1): scoring(course, 10) for n in (1, 2, 3)})
    before = scores(course)
    files = {name(n + 2, 2): Work(course, OWN) for n in range(others)}
    files[name(1, 2)] = Work(course, solved=False).answer_quiz(wrong=9)
    for _ in range(2):
        grade(course, files)
        assert before.items() <= scores(course).items()
    if others:
        her = next(student for student, _ in before if student.startswith("al1"))
        assert scores(course)[her, 20] == "unrecognised"
        command("report", course.root)
        page = course.report.read_text("utf-8")
        assert page.index(f'id="{OWN}"') < page.index(f'id="{CONVOLUTION}"')


def test_whole_folders_in_a_later_assignment_leave_earlier_grades_alone(course, tmp_path):
    grade(course, {f"{JANE}_1_x.ipynb": scoring(course, 10)})
    later = {f"{JANE}_2_a.ipynb": scoring(course, 16), f"{JANE}_3_b.ipynb": Work(course, OWN)}
    for _ in range(2):
        grade(course, later)
        assert scores(course) == {(JANE, 3): 10, (JANE, 20): 4}


def test_a_resubmission_that_is_not_yet_graded_has_no_mark(course, monkeypatch):
    grade(course, {f"{JANE}_1_x.ipynb": scoring(course, 16)})
    with monkeypatch.context() as patch:
        patch.setattr(batch, "_each_graded", lambda *_: [])
        grade(course, {f"{JANE}_2_x.ipynb": scoring(course, 10)})
    assert scores(course) == {(JANE, 3): "outdated"}
    command("grade", course.root)
    assert scores(course) == {(JANE, 3): 10}


def test_part_of_a_download_seen_before_brings_back_no_older_work(course):
    others = {f"al_{n}_{n}0_x.ipynb": scoring(course, 16) for n in (1, 2)}
    grade(course, {f"{JANE}_1_x.ipynb": scoring(course, 16)} | others)
    worse = {f"{JANE}_2_x.ipynb": scoring(course, 10)}
    for files in (worse | others, worse):
        grade(course, files)
        assert scores(course)[JANE, 3] == 10


def test_an_answer_to_a_reworded_option_is_shown_as_it_was_given(course):
    grade(course, {f"{JANE}_1_x.ipynb": Work(course, OWN).answer_quiz()})
    quiz = course.root / "quizzes" / f"{OWN}.yaml"
    quiz.write_text(quiz.read_text("utf-8").replace("None", "No weights"), encoding="utf-8")
    command("init", course.root)
    assert "another version of weights" in command("grade", course.root)
    shown = course.notebook("autograded", OWN, JANE).read_text("utf-8")
    assert "Answered: None (the question has changed since)" in shown


def test_a_pile_of_copies_gets_no_mark(course, inbox):
    for number in range(11):
        Work(course).answer_quiz(seed=number).hand_in(inbox, "ada", f"{number}.ipynb")
    assert "There are 11 copies" in grade(course, inbox)
    assert scores(course) == {("ada", 3): "unreadable"}


def test_a_format_1_class_is_regraded_from_what_it_kept(tmp_path):
    course = Course.open(unpack("class", tmp_path) / "course")
    before = scores(course)
    command("grade", course.root, "--force")
    assert scores(course) == before
    for download in ("mail", "moodle.zip", "canvas.zip"):
        grade(course, tmp_path / download)
        assert scores(course) == before

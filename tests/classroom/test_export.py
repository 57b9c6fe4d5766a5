import csv
import os
import subprocess
import sys

import pytest
from click.testing import CliRunner

from cnnlab.classroom.layout import Course, Issue, load, save
from cnnlab.classroom.results import ExerciseResult, Result, WrittenAnswer
from cnnlab.classroom.students import Student
from cnnlab.cli import main
from tests.classroom.classes import CONVOLUTION, OWN, command, copy_course, filled

CANVAS = """Student,ID,SIS Login ID,Section,Essay (70),Lesson 3: Convolution (71),Final Score
,,,,,Manual Posting,
    Points Possible,,,,10.00,50.00,(read only)
"Smith, Al",1,al1,B,-2.00,{},75.00
"Smith, Al",2,al2,B,7.00,{},75.00
=1+1,3,eve,B,,{},
"""
MOODLE = """Identifier,Full name,Email address,Grade,Maximum Grade,Grade can be changed,Feedback comments
Participant 51,Al Smith,al1@school.example,,20.00,Yes,- see me
Participant 52,Al Smith,al2@school.example,,20.00,Yes,
Participant 53,=Zoë,zoe@school.example,"7,5",20.00,{},
"""  # noqa: E501


def store(course, id, score, lesson=CONVOLUTION, *, waiting=False, moodle_id="", notes=(), **about):
    """A result out of 10."""
    student = Student(id=id, **{"name": id, "moodle_ids": [moodle_id] * bool(moodle_id)} | about)
    status = "unreadable" if score is None else "graded"
    result = Result(student=student, lesson=lesson, status=status, max_score=10)
    result.moodle_id, result.notes = moodle_id, list(notes)
    result.issue = load(Issue, course.issue(lesson)).digest
    if score is not None:
        result.exercises = [ExerciseResult(name="a", cell="a", max_points=10, auto=score)]
    result.written = [WrittenAnswer(name="b", cell="b", max_points=1, auto=None)] * waiting
    save(course.student(student.folder), student)
    save(course.result(student.folder, lesson), result)


def export(course: Course, text, *options, encoding="utf-8"):
    """What the command said, and the rows that it wrote, if any."""
    given, filled = (course.root.parent / name for name in ("lms.csv", "lms-filled.csv"))
    given.write_bytes(text.encode(encoding))
    done = CliRunner().invoke(main, ["class", "export", str(course.root), str(given), *options])
    assert given.read_bytes() == text.encode(encoding)
    assert filled.exists() == (done.exit_code == 0), done.output
    if not filled.exists():
        return done.output, []
    rows = list(csv.reader(filled.read_text(encoding="utf-8-sig").splitlines()))
    filled.unlink()
    return done.output, rows


def canvas_scores(rows):
    return [row[5] for row in rows[3:]]


def test_canvas_scores_go_by_number_and_are_scaled(course):
    for number, score in ((2, 0), (1, 7.5), (3, 12)):
        store(course, f"smithal_{number}", score, canvas_id=str(number))
    said, rows = export(course, CANVAS.format("", "", "4.00"))
    assert rows[3:] == [
        ["Smith, Al", "1", "al1", "B", "-2.00", "37.5", "75.00"],
        ["Smith, Al", "2", "al2", "B", "7.00", "0", "75.00"],
        ["'=1+1", "3", "eve", "B", "", "60", ""],
    ]
    assert rows[2][4:] == ["10.00", "50.00", "(read only)"]
    assert "scaled from 10 points to 50" in said and "had 4.00, and now has 60" in said


def test_no_score_an_unfinished_one_and_an_excused_student_are_left_alone(course):
    store(course, "al1", None)
    store(course, "al2", 5, waiting=True)
    store(course, "eve", 5)
    said, rows = export(course, CANVAS.format("9.00", "", "EX"))
    assert canvas_scores(rows) == ["9.00", "", "EX"]
    assert (
        "1 unreadable: Smith, Al (al1)" in said
        and "1 needs marking" in said
        and "is excused" in said
    )


def test_a_doubt_about_a_grade_is_shown_before_it_is_uploaded(course):
    store(course, "al1", 4, notes=["No quiz answers."])
    assert "(al1): No quiz answers." in export(course, CANVAS.format("", "", ""))[0]


def test_a_shared_name_is_never_guessed_even_by_elimination(course):
    store(course, "smithal_1", 4, canvas_id="1")
    store(course, "Al Smith", 9)
    said, rows = export(course, CANVAS.format("", "", ""))
    assert canvas_scores(rows) == ["20", "", ""]
    assert "no row is surely that of Al Smith" in said


def test_a_canvas_assignment_of_another_name_has_to_be_chosen(course):
    store(course, "al1", 4)
    text = CANVAS.format("", "", "").replace("Lesson 3: Convolution", "Homework")
    assert "Essay (70); Homework (71)" in export(course, text)[0]
    for column in ("homework", "71", "Homework (71)"):
        assert canvas_scores(export(course, text, "--column", column)[1]) == ["20", "", ""]
    store(course, "al1", 1, OWN)
    assert "--lesson" in export(course, text, "--column", "71")[0]
    assert canvas_scores(export(course, text, "--column", "71", "--lesson", "20")[1])[0] == "5"


@pytest.mark.parametrize("points", ["", "0.00", '"1,000"', "(read only)"])
def test_unclear_points_possible_stop_the_export(course, points):
    store(course, "al1", 4)
    said, rows = export(course, CANVAS.format("", "", "").replace("50.00", points))
    assert not rows and "line 3" in said


def test_a_moodle_worksheet_finds_its_lesson_by_participant_numbers(course):
    for lesson, number, score in ((CONVOLUTION, "12", 1), (OWN, "52", 11)):
        about = {"name": "Al Smith", "moodle_ids": ["12", "52"]}
        store(course, "Al Smith_12", score, lesson, moodle_id=number, **about)
    said, rows = export(course, MOODLE.format("Yes"), encoding="cp1252")
    assert [(row[1], row[3], row[6]) for row in rows[1:]] == [
        ("Al Smith", "", "- see me"),
        ("Al Smith", "20", ""),
        ("'=Zoë", "7.5", ""),
    ]
    assert "has 22, cut to the maximum of 20" in said
    said, rows = export(course, MOODLE.format("Yes"), "--lesson", "3")
    assert not rows and "No participant" in said


def test_a_moodle_number_outweighs_a_name(course):
    store(course, "Al Smith_51", 1, moodle_id="51", name="Al Smith")
    store(course, "Zoë_99", 9, moodle_id="99", name="=Zoë")
    assert [row[3] for row in export(course, MOODLE.format("Yes"))[1][1:]] == ["2", "", "7.5"]


def test_folders_are_matched_by_email_and_a_locked_grade_stays(course):
    store(course, "al2", 3)
    store(course, "zoe", 9)
    said, rows = export(course, MOODLE.format("No"))
    assert [row[3] for row in rows[1:]] == ["", "6", "7.5"]
    assert "locked" in said


def test_other_files_are_refused(course):
    assert "is graded yet" in export(course, MOODLE)[0]
    store(course, "al2", 3)
    assert "not Scale" in export(course, MOODLE.replace("Maximum Grade", "Scale"))[0]
    assert "grading worksheet" in export(course, "name,mark\nAl,\n")[0]


TWO_LESSONS = """Student,ID,SIS Login ID,Section,Homework A (70),Homework B (71)
Points Possible,,,,10.00,10.00
"Smith, Al",1,al1,B,,
"""


@pytest.mark.parametrize("at_once", [False, True])
def test_two_lessons_go_into_one_copy_of_a_gradebook(course, at_once):
    store(course, "al1", 4)
    store(course, "al1", 7, OWN)
    first, second = ("--lesson", "3", "--column", "70"), ("--lesson", "20", "--column", "71")
    if not at_once:
        assert filled(course, TWO_LESSONS, *first, column="Homework B (71)")[0][1] == ""
    options = first + second if at_once else second
    for column, score in (("Homework A (70)", "4"), ("Homework B (71)", "7")):
        assert filled(course, TWO_LESSONS, *options, column=column)[0][1] == score


def test_a_lesson_that_a_fresh_download_drops_from_the_copy_is_named(course, tmp_path):
    store(course, "al1", 4)
    store(course, "al1", 7, OWN)
    for lesson, column, text in (("3", "70", TWO_LESSONS), ("20", "71", TWO_LESSONS + "\n")):
        (tmp_path / "g.csv").write_text(text, encoding="utf-8")
        said = command(
            "export", course.root, tmp_path / "g.csv", "--lesson", lesson, "--column", column
        )
    assert f"no longer has {CONVOLUTION}" in said


def test_a_second_lesson_never_takes_the_firsts_column_unasked(course):
    store(course, "al1", 4)
    store(course, "al1", 7, OWN)
    assert "one lesson" in export(course, MOODLE, "--lesson", "3", "--lesson", "20")[0]
    assert filled(course, MOODLE, "--lesson", "3")[0][0] == "8"
    [given] = course.root.parent.glob("lms*[0-9].csv")
    said = command("export", course.root, given, "--lesson", "20", succeeds=False)
    assert f"has the scores of {CONVOLUTION}" in said


@pytest.mark.parametrize("most", ["10.000", '"10,000"', "10.00000", "10"])
def test_moodle_may_give_its_maximum_any_number_of_decimals(course, most):
    store(course, "al1", 4.5)
    assert filled(course, MOODLE.replace("20.00", most))[0][0] == "4.5"


def test_a_semicolon_file_comes_back_with_one_kind_of_number(course):
    store(course, "al1", 3.25)
    text = "Student;ID;SIS Login ID;Section;Convolution (71)\nPoints Possible;;;;50,00\n"
    text += "Smith, Al;1;al1;B;\nRoe, Rita;2;rita;B;7,50\n"
    assert filled(course, text, column="Convolution (71)")[0] == ["50,00", "16,25", "7,50"]


def test_a_name_with_an_accent_keeps_its_grade_in_any_locale(course, tmp_path):
    store(course, "zoë", 9)
    plain = copy_course(course, tmp_path / "plain")
    environment = os.environ | {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    command = [sys.executable, "-m", "cnnlab", "class", "export", plain.root]
    subprocess.run(command, env=environment, check=True)
    assert f"zoë,{CONVOLUTION},9,10,graded" in plain.grades.read_text(encoding="utf-8")

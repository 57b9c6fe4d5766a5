"""A quiz that is corrected after the class has taken it, in cnnlab and in stock nbgrader."""

import copy
import json
import time

from nbformat import from_dict

from cnnlab.classroom.assignment import Assignment
from cnnlab.classroom.issuing import init
from cnnlab.classroom.quiz_marks import mark_quiz
from cnnlab.classroom.submission import read_submission
from cnnlab.quizzing import MIME_TYPE, as_output, make_record
from tests.classroom.classes import CONVOLUTION, Work, graded
from tests.quizzing.stock_course import autograde, release_lesson
from tests.quizzing.test_corrections import MISTAKES, TEXT, edited, format_1, moved, taken


def issue(root, text):
    (root / "quizzes").mkdir(parents=True, exist_ok=True)
    (root / "quizzes" / f"{CONVOLUTION}.yaml").write_text(text, encoding="utf-8")
    list(init(root, [CONVOLUTION]))


def marked(course, output):
    notebook = json.dumps({"cells": [{"outputs": [output]}]}).encode()
    return mark_quiz(read_submission("a.ipynb", notebook), Assignment.load(course, CONVOLUTION))[0]


def test_a_corrected_key_marks_the_numbers_that_were_shown(course, inbox, tmp_path):
    issue(course.root, TEXT.replace(*MISTAKES["answer"]))
    before = edited(*MISTAKES["answer"])
    record = taken(before, moved(before, edited(), 40)[0])
    issue(course.root, TEXT)
    outputs = {"new": as_output(record), "old": format_1(record, time.time())}
    for student, output in outputs.items():
        work = Work(course)
        work["quiz"]["outputs"] = [output]
        work.hand_in(inbox, student)
    results = graded(course, inbox, CONVOLUTION)
    tenth = results["new"].quiz.max_points / 10
    assert (results["new"].quiz.auto, results["new"].status) == (tenth, "graded")
    assert (results["old"].quiz.auto, results["old"].status) == (None, "needs_marking")
    assert "one_cell" in results["old"].quiz.doubt


def test_stock_nbgrader_reads_format_1_against_its_edition(tmp_path):
    before = edited(*MISTAKES["answer"])
    record = taken(before, moved(before, edited(), 40)[0])
    issued, stock = tmp_path / "issued", tmp_path / "stock"
    issue(issued, TEXT.replace(*MISTAKES["answer"]))
    early = format_1(record, time.time())
    issue(issued, TEXT)
    outputs = {"new": as_output(record), "early": early, "late": format_1(record, time.time())}
    released, notebooks = release_lesson(stock), {}
    (issued / ".cnnlab").rename(stock / ".cnnlab")
    for student, output in outputs.items():
        notebooks[student] = copy.deepcopy(released)
        notebooks[student].cells[1].outputs = [from_dict(output)]
    assert autograde(stock, notebooks) == {"new": 1, "early": 1, "late": None}


def test_a_damaged_record_gets_no_mark(course):
    output = as_output(make_record(edited()))
    output["data"][MIME_TYPE]["attempts"] = "full marks"
    result = marked(course, output)
    assert (result.auto, "damaged" in result.doubt) == (None, True)


def test_the_fingerprint_follows_the_answers_and_not_the_key(course):
    right, wrong = (as_output(make_record(edited(), wrong=ids)) for ids in ((), {"steps"}))
    first = marked(course, right)
    assert first.answer != marked(course, wrong).answer
    issue(course.root, TEXT.replace(*MISTAKES["answer"]))
    second = marked(course, right)
    assert (second.answer, second.auto < first.auto) == (first.answer, True)

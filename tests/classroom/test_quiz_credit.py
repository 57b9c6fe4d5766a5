import copy

import nbformat

from cnnlab.quizzing import MIME_TYPE, as_output, load_quiz, make_record, quiz_path
from tests.quizzing.stock_course import LESSON, autograde, release_lesson

BUNDLED = quiz_path(LESSON)


def answered(released, record):
    notebook = copy.deepcopy(released)
    notebook.cells[1].outputs = [nbformat.from_dict(as_output(record))]
    return notebook


def test_credit_comes_from_the_record_and_the_courses_own_key(tmp_path):
    released = release_lesson(tmp_path)
    own = tmp_path / "quizzes" / BUNDLED.name
    own.parent.mkdir()
    text = BUNDLED.read_text(encoding="utf-8")
    own.write_text(text.replace("answer: f * f", "answer: 1000"), encoding="utf-8")
    record = make_record(load_quiz(own), wrong={"steps", "one_cell"})

    damaged = answered(released, record)
    damaged.cells[1].outputs[0].data[MIME_TYPE]["attempts"] = "full marks"
    unanswered = copy.deepcopy(released)
    unanswered.cells[0].source += "\nlab.quiz = lambda name: 10"
    notebooks = {"ada": answered(released, record), "ben": damaged, "cy": unanswered}
    assert autograde(tmp_path, notebooks) == {"ada": 8, "ben": None, "cy": 0}


def test_without_the_preprocessors_a_quiz_scores_nothing(tmp_path):
    perfect = answered(release_lesson(tmp_path), make_record(load_quiz(BUNDLED)))
    assert autograde(tmp_path, {"ada": perfect}, config="") == {"ada": 0}

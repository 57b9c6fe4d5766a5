"""An untidy class, from the bundle to the filled gradebook."""

import nbformat
from click.testing import CliRunner
from nbclient import NotebookClient

from cnnlab.cli import main
from cnnlab.quizzing import as_output, load_quiz, make_record
from tests.classroom.classes import OWN, command, filled, open_stock_gradebook, scores, zipped

SIZE = "def valid_size(n, f):\n    return n - f + {}"
SAMPLE = """def sample_and_apply(function, rng):
    draw = rng.random(3)
    return draw, function(draw)"""
GRADEBOOK = """Student,ID,SIS Login ID,Section,20_own (7)
Points Possible,,,,20.00
"Wang, Wei",1,ww1,A,
"Wang, Wei",2,ww2,A,
"Doe, Jane",3,jdoe,A,
"शर्मा, राम",4,rs,A,
"Roe, Rita",5,rr,A,
"Absent, Al",6,al,A,
"""


def take_lesson(course, folder, quiz, monkeypatch, *more, **answers):
    """Open the bundle, type `answers` by cell id and `more` at the end, and Run All."""
    monkeypatch.setenv("CNNLAB_HOME", str(folder))
    CliRunner().invoke(
        main, ["start", str(folder), "--course", str(course.bundle), "--set-up-only"]
    )
    notebook = nbformat.read(folder / f"{OWN}.ipynb", as_version=4)
    cells = {cell.id: cell for cell in notebook.cells}
    for name, source in answers.items():
        cells[name].source = source
    notebook.cells += map(nbformat.v4.new_code_cell, more)
    NotebookClient(notebook, resources={"metadata": {"path": folder}}).execute()
    cells["quiz"].outputs = [nbformat.from_dict(as_output(make_record(quiz)))]
    return nbformat.writes(notebook).encode()


def test_from_the_bundle_to_the_filled_gradebook(course, tmp_path, inbox, monkeypatch):
    key = course.root / "quizzes" / f"{OWN}.yaml"
    quiz, right_key = load_quiz(key), key.read_text("utf-8")
    key.write_text(right_key.replace("answer: 91", "answer: 92"), encoding="utf-8")
    command("init", course.root)

    def take(name, *more, **answers):
        return take_lesson(course, tmp_path / name, quiz, monkeypatch, *more, **answers)

    right = {"valid_size": SIZE.format(1), "sample_and_apply": SAMPLE}
    elsewhere = "mine = lambda n, f: n - f + 1\nlab.check('valid_size', mine)\nmine = None"
    (tmp_path / "rr").mkdir()
    (tmp_path / "rr" / "one.txt").write_text("1", encoding="utf-8")
    slipped = take("ww2", valid_size=SIZE.format(0))
    uploads = {
        "wangwei_1_11_x.ipynb": take("ww1", elsewhere, why="To keep the size."),
        "wangwei_2_12_x.ipynb": slipped,
        "शर्माराम_LATE_4_14_x.ipynb": take("rs", **right),
        "roerita_5_15_x.ipynb": take("rr", valid_size=SIZE.format("int(open('one.txt').read())")),
    }
    (inbox / "jdoe.ipynb").write_bytes(slipped)
    command("grade", course.root, inbox)
    uploads["doejane_3_13_x.ipynb"] = take("jdoe", **right)
    said = command("grade", course.root, zipped(tmp_path / "submissions.zip", uploads))
    assert "roerita_5" in said and "opens a file that the grader does not have" in said
    command("grade", course.root, inbox)

    key.write_text(right_key, encoding="utf-8")
    command("init", course.root)
    command("grade", course.root)
    assert filled(course, GRADEBOOK, column="20_own (7)")[0][1:] == ["", "4", "12", "12", "", ""]

    with open_stock_gradebook(course) as gradebook:
        for student, cell, points in (
            ("wangwei_1", "why", 4),
            ("roerita_5", "valid_size-check", 1),
        ):
            grade = gradebook.find_grade(cell, OWN, OWN, student)
            assert grade.needs_manual_grade
            grade.manual_score, grade.needs_manual_grade = points, False
        gradebook.db.commit()
    assert filled(course, GRADEBOOK, column="20_own (7)")[0][1:] == ["14", "4", "12", "12", "6", ""]
    assert len(scores(course)) == len(list(course.root.glob("feedback/*"))) == 5

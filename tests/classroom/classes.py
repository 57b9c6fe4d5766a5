"""Courses and submissions for tests and benchmarks."""

import copy
import csv
import json
import os
import shutil
import subprocess
import sys
import sysconfig
import zipfile
import zlib
from pathlib import Path

from click.testing import CliRunner

from cnnlab.classroom.batch import grade_class
from cnnlab.classroom.layout import Course
from cnnlab.classroom.results import results
from cnnlab.cli import main
from cnnlab.quizzing import as_output, load_quiz, make_record

CONVOLUTION, OWN = "03_convolution", "20_own"
OWN_FILES = Path(__file__).parent / "own"
ATTEMPTS = Path(__file__).parents[1] / "exercises" / "attempts"


class Work:
    """A student's notebook in the making. A cell is given by its id."""

    def __init__(self, course, lesson=CONVOLUTION, *, solved=True):
        self.course, self.lesson = course, lesson
        self.notebook = json.loads(course.notebook("release", lesson).read_bytes())
        self.cells = self.notebook["cells"]
        source = json.loads(course.notebook("source", lesson).read_bytes())["cells"]
        for cell, answered in zip(self.cells, source, strict=True):
            use_answer = solved and cell["cell_type"] == "code"
            cell["source"] = "".join((answered if use_answer else cell)["source"])

    def index(self, cell):
        return [each.get("id") for each in self.cells].index(cell)

    def __getitem__(self, cell):
        return self.cells[self.index(cell)]

    def set(self, cell, source):
        self[cell]["source"] = source
        return self

    def add(self, source, *, before=None, after=None, kind="code"):
        cell = {"cell_type": kind, "id": f"added-{len(self.cells)}", "metadata": {}}
        cell |= {"outputs": [], "execution_count": None} if kind == "code" else {}
        at = self.index(before) if before else self.index(after) + 1 if after else len(self.cells)
        self.cells.insert(at, cell | {"source": source})
        return self

    def paste(self, cell, source=None):
        """A copy below the cell, with the same metadata, as Jupyter makes it."""
        twin = copy.deepcopy(self[cell]) | {"id": f"copy-{len(self.cells)}"}
        self.cells.insert(self.index(cell) + 1, twin | ({"source": source} if source else {}))
        return self

    def delete(self, cell):
        del self.cells[self.index(cell)]
        return self

    def answer_quiz(self, wrong=0, seed=1):
        quiz = load_quiz(self.course.root / "quizzes" / f"{self.lesson}.yaml")
        missed = [question.id for question in quiz.questions[:wrong]]
        self["quiz"]["outputs"] = [as_output(make_record(quiz, wrong=missed, seed=seed))]
        return self

    def __bytes__(self):
        return json.dumps(self.notebook, indent=1).encode()

    def hand_in(self, folder, student, name=None):
        path = folder / student / (name or f"{self.lesson}.ipynb")
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(bytes(self))
        return path


def zipped(path, files):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, bytes(content))
    return path


def moodle(name, number):
    return f"{name}_{number}_assignsubmission_file/work.ipynb"


def command(*arguments, succeeds=True):
    """What `cnnlab class` says."""
    done = CliRunner().invoke(main, ["class", *map(str, arguments)], catch_exceptions=False)
    assert (done.exit_code == 0) == succeeds, done.output
    return done.output


def scores(course):
    """Those in grades.csv for work that was handed in, by student and lesson number."""
    with course.grades.open(encoding="utf-8-sig", newline="") as file:
        rows = [row for row in csv.DictReader(file) if row["status"] != "missing"]
    return {
        (row["student"], int(row["lesson"][:2])): (
            float(row["score"]) if row["status"] == "graded" else row["status"]
        )
        for row in rows
    }


def filled(course, text, *options, column="Grade"):
    """One column of the gradebook file `text` once it is filled in, and what was said."""
    path = course.root.parent / f"lms{zlib.crc32(text.encode())}.csv"
    path.write_text(text, encoding="utf-8")
    said = command("export", course.root, path, *options)
    lines = path.with_stem(f"{path.stem}-filled").read_text("utf-8-sig").splitlines()
    rows = csv.DictReader(lines, delimiter=";" if ";" in lines[0] else ",")
    return [row[column] for row in rows], said


def copy_course(course, root):
    shutil.copytree(course.root, root)
    return Course.open(root)


def graded(course, download, lesson=None, **options):
    """Each student's result, by id, after grading the download."""
    grade_class(course, download, **options)
    return {result.student.id: result for result in results(course, lesson=lesson)}


def failed(result):
    """The mistake in each exercise that did not pass."""
    assert result.exercises, result
    return {each.name: each.mistake for each in result.exercises if not each.passed}


def stock_environment():
    environment = {name: value for name, value in os.environ.items() if name != "CNNLAB_HOME"}
    path = os.pathsep.join([sysconfig.get_path("scripts"), environment["PATH"]])
    return environment | {"PATH": path}


def nbgrader(course, *arguments):
    command = [sys.executable, "-m", "nbgrader", *arguments]
    done = subprocess.run(
        command, cwd=course.root, env=stock_environment(), capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr


def open_stock_gradebook(course):
    from nbgrader.api import Gradebook

    return Gradebook(f"sqlite:///{course.gradebook}")


def stock_marks(course):
    """Every automatic mark in gradebook.db as nbgrader reads it, by student, lesson and cell."""
    with open_stock_gradebook(course) as gradebook:
        return {
            (submission.student_id, submission.name, grade.name): grade.auto_score
            for assignment in gradebook.assignments
            for submission in assignment.submissions
            for grade in submission.notebooks[0].grades
        }

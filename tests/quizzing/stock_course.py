"""A one-lesson course that is run with nothing but nbgrader's own commands."""

import os
import subprocess
import sys
import sysconfig

import nbformat
from nbformat.v4 import new_code_cell, new_notebook
from nbgrader.api import Gradebook

LESSON = "03_convolution"
CREDIT = "from cnnlab.classroom import quiz_credit\nquiz_credit.configure(c)\n"


def nbgrader(course, *arguments):
    # nbgrader runs `alembic`, which is on PATH only in an activated environment.
    path = os.pathsep.join([sysconfig.get_path("scripts"), os.environ["PATH"]])
    command = [sys.executable, "-m", "nbgrader", *arguments]
    done = subprocess.run(
        command, cwd=course, env=os.environ | {"PATH": path}, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr


def write(notebook, folder):
    (folder / LESSON).mkdir(parents=True, exist_ok=True)
    nbformat.write(notebook, folder / LESSON / f"{LESSON}.ipynb")


def release_lesson(course):
    """Set the course up, and return the notebook that learners get."""
    graded = {"grade": True, "solution": False, "locked": True, "task": False}
    graded |= {"grade_id": "quiz", "points": 10, "schema_version": 3}
    cells = [
        new_code_cell("import cnnlab as lab"),
        new_code_cell(f'lab.quiz("{LESSON}")', metadata={"nbgrader": graded}),
    ]
    kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
    metadata = {"kernelspec": kernel, "cnnlab": {"format": 1}}
    write(new_notebook(cells=cells, metadata=metadata), course / "source")
    nbgrader(course, "generate_assignment", LESSON)
    return nbformat.read(course / "release" / LESSON / f"{LESSON}.ipynb", as_version=4)


def autograde(course, notebooks, config=CREDIT):
    """Each student's score, or None where it waits for the teacher."""
    (course / "nbgrader_config.py").write_text(f"c = get_config()\n{config}", encoding="utf-8")
    for student, notebook in notebooks.items():
        write(notebook, course / "submitted" / student)
    nbgrader(course, "autograde", LESSON, "--force")
    with Gradebook(f"sqlite:///{course / 'gradebook.db'}") as gradebook:
        found = {name: gradebook.find_submission(LESSON, name) for name in notebooks}
        return {name: None if s.needs_manual_grade else s.score for name, s in found.items()}

import csv
import signal
import sqlite3
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing

import pytest
from click.testing import CliRunner

from cnnlab.classroom import batch
from cnnlab.classroom.batch import grade_class
from cnnlab.classroom.gradebook import exclusively
from cnnlab.classroom.layout import CourseError
from cnnlab.classroom.results import results
from cnnlab.cli import main
from tests.classroom.classes import OWN, Work, failed, graded, open_stock_gradebook, stock_marks

WRONG = "def valid_size(n, f):\n    return n - f"


def slow_class(course, inbox, size):
    """Every other student is wrong. Returns the scores that they should get."""
    slow = "import time\nONE = time.sleep(0.3) or {}\ndef valid_size(n, f):\n    return n - f + ONE"
    for number in range(size):
        Work(course, OWN).set("valid_size", slow.format(number % 2)).hand_in(inbox, f"s{number}")
    return {f"s{number}": 3 + number % 2 for number in range(size)}


def saved(course):
    return list(course.result("", OWN).parent.glob("*.json"))


def wait_until(condition):
    end = time.monotonic() + 300
    while not condition():
        assert time.monotonic() < end
        time.sleep(0.02)


def assert_each_is_graded_once(course, expected):
    assert {result.student.id: result.score for result in results(course)} == expected
    with open_stock_gradebook(course) as gradebook:
        rows = [(each.student_id, each.score) for each in gradebook.assignment_submissions(OWN)]
    assert sorted(rows) == sorted(expected.items())


def test_the_command_writes_grades_and_feedback(course, inbox):
    for student in ("Doe, Jr.", "=1+1", "a[1]"):
        Work(course, OWN).answer_quiz(wrong=1).hand_in(inbox, student)
    (inbox / "nobody").mkdir()
    done = CliRunner().invoke(main, ["class", "grade", str(course.root), str(inbox)])
    assert "3 graded, 1 missing" in done.output
    with course.grades.open(encoding="utf-8-sig", newline="") as file:
        rows = [row[:5] for row in csv.reader(file)]
    assert rows == [
        ["student", "lesson", "score", "max_score", "status"],
        ["'=1+1", OWN, "5", "10", "graded"],
        ["a[1]", OWN, "5", "10", "graded"],
        ["Doe, Jr.", OWN, "5", "10", "graded"],
        ["nobody", OWN, "", "10", "missing"],
    ]
    assert all(course.feedback(r.student.folder, OWN).exists() for r in results(course) if r.parts)


def test_progress_is_shown_on_a_terminal(course, inbox, capsys, monkeypatch):
    Work(course, OWN).hand_in(inbox, "ada")
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    grade_class(course, inbox)
    assert "0/1" in capsys.readouterr().err


def test_a_teachers_exercise_may_take_a_function_and_a_generator(course, inbox):
    twice = (
        "def sample_and_apply(function, rng):\n    return rng.random(3), function(rng.random(3))"
    )
    Work(course, OWN).set("sample_and_apply", twice).hand_in(inbox, "ada")
    exercise = graded(course, inbox)["ada"].exercises[1]
    assert (exercise.mistake, exercise.section) == ("drawn_twice", "Sampling")
    assert "You draw twice." in exercise.html
    assert "draw = rng" not in exercise.html + exercise.text


def test_only_what_changed_is_regraded_and_a_worse_score_replaces_a_better(course, inbox):
    for student in ("ada", "ben"):
        Work(course, OWN).hand_in(inbox, student)
    assert grade_class(course, inbox).outcomes == {"graded": 2}
    Work(course, OWN).set("valid_size", WRONG).hand_in(inbox, "ben")
    assert grade_class(course, inbox).outcomes == {"graded": 1, "unchanged": 1}
    assert_each_is_graded_once(course, {"ada": 4, "ben": 3})
    assert grade_class(course, inbox, force=True).outcomes == {"graded": 2}


def test_manual_marks_and_comments_survive_a_regrade(course, inbox):
    Work(course, OWN).set("why", "To keep the size.").hand_in(inbox, "ada")
    first = graded(course, inbox)["ada"]
    assert (first.status, first.written[0].text) == ("needs_marking", "To keep the size.")
    with open_stock_gradebook(course) as gradebook:
        grade = gradebook.find_grade("why", OWN, OWN, "ada")
        assert grade.needs_manual_grade
        grade.manual_score, grade.extra_credit, grade.needs_manual_grade = 3, 0.5, False
        gradebook.find_comment("why", OWN, OWN, "ada").manual_comment = "And the edges?"
        gradebook.db.commit()

    Work(course, OWN).set("why", "To keep the size.").set("valid_size", WRONG).hand_in(inbox, "ada")
    second = graded(course, inbox)["ada"]
    assert (second.status, second.written[0].comment) == ("graded", "And the edges?")
    assert_each_is_graded_once(course, {"ada": 6.5})

    Work(course, OWN).set("why", "Changed my mind.").hand_in(inbox, "ada").write_bytes(b"{")
    assert graded(course, inbox)["ada"].score is None
    assert set(stock_marks(course).values()) == {None}
    Work(course, OWN).set("why", "Changed my mind.").hand_in(inbox, "ada")
    third = graded(course, inbox)["ada"]
    assert (third.status, third.written[0].points) == ("needs_marking", None)


@pytest.mark.parametrize("stripped", [(), ("metadata", "id")])
def test_a_written_answer_is_found_and_stays_text(course, inbox, stripped):
    work = Work(course, OWN).add("<script>1</script>\n\n<b>x", after="why", kind="markdown")
    work.set("why", "YOUR ANSWER HERE\nFirst.")
    work.notebook["cells"] = [{k: c[k] for k in c if k not in stripped} for c in work.cells]
    work.hand_in(inbox, "ada")
    assert graded(course, inbox)["ada"].written[0].text == "First.\n\n<script>1</script>\n\n<b>x"
    shown = course.notebook("autograded", OWN, "ada").read_text(encoding="utf-8")
    assert (shown.count("&lt;script&gt;"), shown.count("<script>")) == (1, 0)


def test_nbgraders_own_submitted_folder_is_left_as_it_is(course):
    work = Work(course, OWN).paste("valid_size")
    path = work.hand_in(course.root / "submitted", f"ada/{OWN}")
    assert failed(graded(course, course.root / "submitted")["ada"]) == {}
    assert path.read_bytes() == bytes(work)


def test_a_fault_in_one_job_spares_the_rest_and_is_tried_again(course, inbox, monkeypatch):
    expected, grade = slow_class(course, inbox, 2), batch.grade
    with monkeypatch.context() as patch:
        patch.setattr(
            batch, "grade", lambda job: grade(job) if job.blank.student.id == "s1" else [][0]
        )
        by_student = graded(course, inbox)
    assert [(r.status, r.score) for r in by_student.values()] == [("failed", None), ("graded", 4)]
    grade_class(course, inbox)
    assert_each_is_graded_once(course, expected)


def test_there_is_one_writer(course, inbox):
    with exclusively(course), pytest.raises(CourseError, match="Another cnnlab"):
        grade_class(course, inbox)


def test_grading_waits_for_a_gradebook_that_is_in_use(course, inbox):
    expected = slow_class(course, inbox, 1)
    command = [sys.executable, "-m", "cnnlab", "class", "grade", course.root, inbox]
    with closing(sqlite3.connect(course.gradebook)) as holder:
        holder.execute("BEGIN IMMEDIATE")
        with subprocess.Popen(command) as grader:
            wait_until(course.notebook("autograded", OWN, "s0").exists)
            time.sleep(0.3)
            holder.rollback()
    assert grader.returncode == 0
    assert_each_is_graded_once(course, expected)


def test_a_killed_run_resumes(course, inbox):
    expected = slow_class(course, inbox, 6)
    command = [sys.executable, "-m", "cnnlab", "class", "grade", course.root, inbox, "--workers=1"]
    with subprocess.Popen(command) as grader:
        wait_until(lambda: len(saved(course)) >= 2)
        grader.send_signal(signal.SIGKILL)
    done = len(saved(course))
    assert grade_class(course, inbox).outcomes == {"unchanged": done, "graded": 6 - done}
    assert done < 6
    assert_each_is_graded_once(course, expected)


def test_on_dask_a_killed_worker_loses_no_grade_and_doubles_none(course, inbox):
    distributed = pytest.importorskip("distributed")
    expected = slow_class(course, inbox, 10)
    options = {"n_workers": 0, "host": "127.0.0.1", "dashboard_address": "127.0.0.1:0"}
    with distributed.LocalCluster(**options) as cluster, ExitStack() as stack:
        address, workers = cluster.scheduler_address, {}
        for name in ("doomed", "spared"):
            command = [sys.executable, "-m", "distributed.cli.dask_worker", address, "--name", name]
            command += ["--no-nanny", "--no-dashboard", "--nthreads=1", "--host=127.0.0.1"]
            workers[name] = stack.enter_context(subprocess.Popen(command, cwd=inbox.parent))
            stack.callback(workers[name].kill)
        wait_until(lambda: len(cluster.scheduler.workers) == 2)
        doomed = next(w for w in cluster.scheduler.workers.values() if w.name == "doomed")
        grading = stack.enter_context(ThreadPoolExecutor(1)).submit(
            grade_class, course, inbox, scheduler=address
        )
        wait_until(lambda: grading.done() or (len(saved(course)) >= 2 and doomed.processing))
        workers["doomed"].kill()
        assert len(saved(course)) < 10
        assert grading.result().outcomes == {"graded": 10}
        assert len(cluster.scheduler.workers) == 1
    assert_each_is_graded_once(course, expected)

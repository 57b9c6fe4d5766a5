"""A class graded by `cnnlab class grade`, sandbox on, beside stock `nbgrader autograde`.

python -m benchmarks.grading [SUBMISSIONS]
"""

import contextlib
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import psutil
import yaml

from benchmarks.timing import Row, print_table
from cnnlab.classroom.issuing import init
from cnnlab.classroom.layout import Course
from tests.classroom.classes import ATTEMPTS, Work, copy_course, nbgrader, stock_marks

LESSONS = ("03", "04", "06", "07", "10")


def _hand_in(course: Course, folder: Path, count: int) -> None:
    """Of the answers, 65% are right, 25% wrong and 10% not started. No two files are alike."""
    lessons, dice = course.lessons(), random.Random(0)
    names = (name for lesson in lessons for name in lesson.exercises)
    attempts = {name: yaml.safe_load((ATTEMPTS / f"{name}.yaml").read_bytes()) for name in names}
    for number in range(count):
        student, lesson = f"student{number // len(lessons)}", lessons[number % len(lessons)]
        work = Work(course, lesson.id, solved=False).answer_quiz(dice.randrange(5), seed=number)
        for name in lesson.exercises:
            right, wrong = attempts[name]["right"], attempts[name]["wrong"]
            # An answer that never ends takes the checker's time limit under either grader.
            wrong = [each["code"] for each in wrong if each["mistake"] != "never_finishes"]
            choices = dice.choices([right, wrong, [work[name]["source"]]], [65, 25, 10])[0]
            work.set(name, f"# {student}\n{dice.choice(choices)}")
        work.hand_in(folder, f"{student}/{lesson.id}")


def _ours(course: Course, submissions: Path) -> tuple[float, str]:
    """Seconds for the whole command, and the peak memory of the grader and of its sandboxes."""
    command = [sys.executable, "-m", "cnnlab", "class", "grade", course.root, submissions]
    start, own, boxed = time.perf_counter(), 0, 0
    grader = psutil.Popen(command, stdout=subprocess.DEVNULL)
    while True:
        with contextlib.suppress(psutil.NoSuchProcess):
            own = max(own, grader.memory_info().rss)
            boxed = max(boxed, sum(each.memory_info().rss for each in grader.children(True)))
        with contextlib.suppress(psutil.TimeoutExpired):
            if grader.wait(0.25):
                raise RuntimeError("Grading failed.")
            memory = f"grader {own / 1e6:.0f} MB, sandboxes {boxed / 1e6:.0f} MB"
            return time.perf_counter() - start, memory


def run(count: int = 60) -> list[Row]:
    with tempfile.TemporaryDirectory() as folder:
        root = Path(folder)
        list(init(root / "stock", LESSONS))
        stock = Course.open(root / "stock")
        ours, large = (copy_course(stock, root / name) for name in ("ours", "large"))
        _hand_in(stock, stock.root / "submitted", count)
        _hand_in(stock, root / "many", 10 * count)

        seconds, peak = _ours(ours, stock.root / "submitted")
        start = time.perf_counter()
        nbgrader(stock, "autograde", "*")
        stock_seconds = time.perf_counter() - start
        marks = stock_marks(ours)
        if differences := marks.items() ^ stock_marks(stock).items():
            raise RuntimeError(f"The marks differ: {sorted(differences)}")
        again, _ = _ours(ours, stock.root / "submitted")
        large_seconds, large_peak = _ours(large, root / "many")
    equal = f"all {len(marks)} marks equal; {peak}"
    growth = f"{large_seconds / seconds:.1f} times as long; {large_peak}"
    return [
        Row(f"grade {count} submissions", seconds, stock_seconds, "nbgrader autograde", 25, equal),
        Row(f"grade {count} again, unchanged", again),
        Row(f"grade {10 * count} submissions", large_seconds, note=growth),
    ]


if __name__ == "__main__":
    print_table(run(*map(int, sys.argv[1:])))

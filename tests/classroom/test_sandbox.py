"""Each probe is an answer that is right only if it is kept from what it reaches for."""

import os
import shutil
import socket
import subprocess
import sys
import sysconfig
import tempfile
import time
from dataclasses import replace
from pathlib import Path

import pytest

from cnnlab import content
from cnnlab.classroom import sandbox
from cnnlab.classroom.batch import grade_class
from cnnlab.classroom.layout import CourseError
from cnnlab.classroom.results import results
from cnnlab.classroom.sandbox import Sandbox, SandboxError
from cnnlab.classroom.trying import Bench
from cnnlab.exercises.programs import Program
from cnnlab.exercises.statements import parse
from tests.classroom.classes import OWN, Work, copy_course, failed, graded

NOBODY = 65534
# conda's Python has no os.memfd_create.
MEMORY_FILE = """import ctypes
    if ctypes.CDLL(None, use_errno=True).memfd_create(b'memory', 0) < 0:
        raise OSError(ctypes.get_errno(), 'refused')"""


def trial(code, limits=None):
    with Bench(limits or Sandbox()) as bench:
        return bench.attempt(
            Program(parse(code)[0], "probe"), "probe", [()], time.monotonic() + 100
        )


def error_from(*lines, limits=None):
    imports = "import os, socket, sqlite3, subprocess, threading"
    outcome = trial("\n    ".join([f"{imports}\ndef probe():", *lines]), limits).run.outcomes[0]
    return outcome.error and outcome.error.kind


def test_the_course_the_others_and_the_checkout_are_out_of_sight(course, inbox, monkeypatch):
    monkeypatch.setenv("TEACHERS_SECRET", "swordfish")
    other = Work(course, OWN).hand_in(inbox, "other")
    hidden = [course.gradebook, course.notebook("source", OWN), course.root / "quizzes", other]
    hidden += [content.QUIZZES, Path(__file__), sandbox.CATALOG / "conv2d.py", "/etc/passwd"]
    assert all(map(os.path.exists, hidden))
    answer = f"""import glob, os
def valid_size(n, f):
    assert not any(map(os.path.exists, {list(map(str, hidden))!r}))
    assert 'TEACHERS_SECRET' not in os.environ
    for path in glob.glob('/proc/[0-9]*/environ'):
        assert not os.access(path, os.R_OK) or b'swordfish' not in open(path, 'rb').read()
    return n - f + 1"""
    Work(course, OWN).set("valid_size", answer).hand_in(inbox, "prober")
    assert failed(graded(course, inbox)["prober"]) == {}
    assert "valid_size" in failed(graded(course, inbox, sandbox=Sandbox(trust=True))["prober"])


def test_code_that_opens_the_gradebook_changes_no_mark(course, inbox):
    answer = f"""def valid_size(n, f):
    import sqlite3
    with sqlite3.connect({str(course.gradebook)!r}) as gradebook:
        gradebook.execute('UPDATE grade SET extra_credit = 17')
    return n - f + 1"""
    Work(course, OWN).hand_in(inbox, "ada")
    Work(course, OWN).set("valid_size", answer).hand_in(inbox, "ben")
    by_student = graded(course, inbox, workers=1)
    assert "OperationalError" in by_student["ben"].exercises[0].text
    assert not any(part.extra for result in by_student.values() for part in result.parts)


def test_a_course_inside_the_python_environment_is_hidden(tmp_path, monkeypatch):
    packages = tmp_path / "venv" / "lib" / "site-packages"
    files = [packages / "course" / "key", packages / "class.zip", tmp_path / "venv" / "notes"]
    for path in (*files, packages / "library"):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(b"secret")
    monkeypatch.syspath_prepend(packages)
    limits = Sandbox(private=(files[0].parent, files[1]))
    reading = "assert open({!r}).read() == 'secret'"
    assert error_from(reading.format(str(packages / "library")), limits=limits) is None
    assert all(error_from(reading.format(str(path)), limits=limits) for path in files)


def test_there_is_no_network():
    with socket.create_server(("127.0.0.1", 0)) as server:
        connecting = f"socket.create_connection({server.getsockname()!r})"
        assert error_from(connecting) == "ConnectionRefusedError"
        assert error_from(connecting, limits=Sandbox(trust=True)) is None


@pytest.mark.parametrize(
    ("line", "error"),
    [
        ("open('note', 'w').write('fine')", None),
        ("threading.Thread(target=print).start()", None),
        ("import scipy.signal, PIL.Image; lab.load_photo('cat')", None),
        ("os.fork() or os._exit(0)", "PermissionError"),
        ("import sys; subprocess.run([sys.executable, '-V'])", "PermissionError"),
        (MEMORY_FILE, "PermissionError"),
        ("np.zeros(3 * 2**30, 'u1')", "MemoryError"),
        ("for n in range(9): open(str(n), 'wb').write(bytes(10**7))", "OSError"),
        ("open('/dev/shm/file', 'w')", "OSError"),
        ("open('/file', 'w')", "OSError"),
        ("assert not os.access(lab.__file__, os.W_OK)", None),
    ],
)
def test_limits(line, error):
    assert error_from(line) == error


@pytest.mark.parametrize("trust", [False, True])
def test_a_call_that_python_cannot_interrupt_is_killed(trust):
    limits = Sandbox(trust, call_seconds=0.5)
    assert trial("def probe():\n    return sum(range(10**14))", limits).ending == "TimedOut"


def test_a_slow_statement_that_an_answer_may_need_is_dropped():
    code = "ONE = 1\nwhile ONE: pass\ndef probe():\n    return ONE"
    tried = trial(code, replace(Sandbox(), statement_seconds=2))
    assert (tried.run.outcomes[0].value, "TimedOut" in tried.troubles) == (1, True)


def test_a_slow_statement_is_waited_for_if_the_answer_fails_without_it(course, inbox):
    answer = "import time\nONE = time.sleep(1) or 1\ndef valid_size(n, f):\n    return n - f + ONE"
    Work(course, OWN).set("valid_size", answer).hand_in(inbox, "ada")
    assert failed(graded(course, inbox, sandbox=Sandbox(statement_seconds=0.2))["ada"]) == {}


def test_a_flood_of_replies_is_cut_off():
    code = "def probe():\n    import os\n    while True: os.write(4, bytes(10**6))"
    assert trial(code).ending == "Flooded"


@pytest.mark.parametrize("script", [None, "#!/bin/sh\necho 'No user namespaces' >&2; exit 1"])
def test_without_a_sandbox_grading_stops_unless_trusted(
    course, inbox, tmp_path, monkeypatch, script
):
    if script:
        (tmp_path / "bwrap").write_text(script, encoding="utf-8")
        (tmp_path / "bwrap").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    Work(course, OWN).hand_in(inbox, "ada")
    with pytest.raises(SandboxError, match="No user namespaces" if script else "wsl --install"):
        grade_class(course, inbox)
    assert not course.collected(OWN)
    assert failed(graded(course, inbox, sandbox=Sandbox(trust=True))["ada"]) == {}


def test_the_course_is_not_taken_for_submissions(course):
    with pytest.raises(CourseError, match="holds the course itself"):
        grade_class(course, course.root.parent)


def python_for(user, environment):
    """Root's own Python is often in a folder that nobody else may enter."""
    name = "python{}.{}".format(*sys.version_info)
    for python in filter(None, (sys.executable, shutil.which(name, path=os.defpath))):
        try:
            subprocess.run([python, "-c", "import cnnlab"], env=environment, check=True, **user)
        except (OSError, subprocess.CalledProcessError):
            continue
        return python
    pytest.skip("There is no Python with cnnlab that an ordinary user can run.")


def test_an_ordinary_user_can_grade(issued):
    user = {"user": NOBODY, "group": NOBODY, "extra_groups": []} if os.geteuid() == 0 else {}
    with tempfile.TemporaryDirectory() as folder:
        course, inbox = copy_course(issued, Path(folder, "course")), Path(folder, "inbox")
        answer = f"""def valid_size(n, f):
            import os
            return n - f + 1 + os.path.exists({folder!r})"""
        Work(course, OWN).set("valid_size", answer).hand_in(inbox, "ada")
        for path in (Path(folder), *Path(folder).rglob("*")) if user else ():
            os.chown(path, NOBODY, NOBODY)
        paths = os.pathsep.join([sysconfig.get_path("purelib"), str(sandbox.CATALOG.parents[2])])
        environment = {"PYTHONPATH": paths, "PATH": os.environ["PATH"], "HOME": folder}
        command = [
            python_for(user, environment),
            "-m",
            "cnnlab",
            "class",
            "grade",
            "course",
            "inbox",
        ]
        subprocess.run(command, cwd=folder, env=environment, check=True, **user)
        assert failed(next(results(course))) == {}

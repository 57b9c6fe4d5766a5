"""Starting a Python that can see its own libraries and nothing else."""

import os
import shutil
import subprocess
import sys
import sysconfig
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import IO

import cnnlab
from cnnlab.classroom.layout import CourseError
from cnnlab.classroom.syscalls import one_process_filter

SCRATCH_BYTES = 64 * 2**20
ADVICE = """Students' code has to run in a sandbox, which needs Linux and bubblewrap 0.7 or newer.
  Linux    Install the package: sudo apt install bubblewrap (or dnf, or conda-forge's).
           Ubuntu 24.04 and later also need an AppArmor profile that lets bwrap use `userns`.
  Windows  Run `wsl --install`, then install cnnlab and bubblewrap in that Linux.
  macOS    Grade in a Linux container or virtual machine.
If you would let every one of these students use your account, you can add --trust instead."""

_PACKAGE = Path(cnnlab.__file__).resolve().parent
CATALOG = _PACKAGE / "exercises" / "catalog"
_SYSTEM = ("/usr/lib", "/usr/lib64", "/lib", "/lib64", "/etc/ld.so.cache", "/etc/alternatives")
_START = (
    "import sys; sys.path += sys.argv[3:]; from cnnlab.classroom.runner import serve; "
    "serve(int(sys.argv[1]), int(sys.argv[2]))"
)


class SandboxError(CourseError):
    """No student is to blame, so grading stops."""

    @classmethod
    def because(cls, reason: str) -> "SandboxError":
        return cls(f"{reason}\n{ADVICE}")


@dataclass(frozen=True)
class Sandbox:
    """With `trust`, the process is limited but not confined. Times are in seconds by the clock."""

    trust: bool = False
    private: tuple[Path, ...] = ()  # Hidden even if they are inside Python's own folders.
    memory: int = 2 * 2**30
    statement_seconds: float = 10  # For each of the learner's own top-level statements.
    call_seconds: float = 30  # For all of an exercise's cases, if its own limit cannot stop it.
    exercise_seconds: float = 150  # For everything that is tried for one exercise.


def _site_folders() -> list[Path]:
    folders = (Path(entry).resolve() for entry in sys.path)
    return [each for each in folders if each.name in ("site-packages", "dist-packages")]


def _confinement(private: tuple[Path, ...], python: Path) -> list[str]:
    """Only library folders are shown, never a whole prefix or checkout: a course may be in one."""
    base = Path(sys.base_prefix).resolve()
    libraries = [base / "lib", base / "lib64", Path(sysconfig.get_path("stdlib")).resolve()]
    shown = sorted({*map(Path, _SYSTEM), *libraries, *_site_folders(), python, _PACKAGE})
    shown = [path for path in shown if path.exists()]
    shown = [path for path in shown if not any(other in path.parents for other in shown)]
    options = ["--unshare-all", "--unshare-user", "--uid", "65534", "--gid", "65534"]
    options += ["--cap-drop", "ALL", "--die-with-parent", "--new-session", "--hostname", "cnnlab"]
    options += ["--proc", "/proc", "--dev", "/dev", "--size", str(SCRATCH_BYTES), "--tmpfs", "/tmp"]
    read_only = ["/proc", "/dev", "/"]
    for path in shown:
        options += ["--ro-bind", str(path), str(path)]
        for secret in (CATALOG, _PACKAGE / "_content", *private):
            if secret.exists() and path.resolve() in secret.resolve().parents:
                place = str(path / secret.resolve().relative_to(path.resolve()))
                options += ["--tmpfs", place] if secret.is_dir() else ["--bind", os.devnull, place]
                read_only.append(place)
    for place in read_only:
        options += ["--remount-ro", place]
    return [*options, "--chdir", "/tmp"]


def _environment(scratch: str) -> dict[str, str]:
    homes = ("HOME", "USERPROFILE", "TMPDIR", "TEMP", "CNNLAB_HOME", "MPLCONFIGDIR")
    threads = ("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "MKL_NUM_THREADS", "MALLOC_ARENA_MAX")
    windows = {name: os.environ[name] for name in ("SYSTEMROOT",) if name in os.environ}
    fixed = {"LANG": "C.UTF-8", "MPLBACKEND": "agg", "NBGRADER_EXECUTION": "autograde"}
    return dict.fromkeys(homes, scratch) | dict.fromkeys(threads, "1") | windows | fixed


def kill(process: subprocess.Popen[bytes]) -> None:
    if sys.platform != "win32" and process.returncode is None:
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(process.pid, 9)
    process.kill()


@contextmanager
def started(sandbox: Sandbox, complaints: IO[bytes]) -> Iterator[subprocess.Popen[bytes]]:
    """A process that is serving `runner`. If it cannot start, it writes why to `complaints`."""
    with ExitStack() as stack:
        descriptors = []
        if sandbox.trust:
            scratch = stack.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True))
            command = [sys.executable]
        elif bwrap := shutil.which("bwrap"):
            scratch, python = "/tmp", Path(sys.executable).resolve()
            command = [bwrap, *_confinement(sandbox.private, python)]
            if rules := one_process_filter():
                file = stack.enter_context(tempfile.TemporaryFile(buffering=0))
                file.write(rules)
                file.seek(0)
                descriptors.append(file.fileno())
                command += ["--seccomp", str(file.fileno())]
            command += [str(python), "-S"]
        else:
            raise SandboxError.because("bubblewrap (bwrap) is not installed.")
        # The limit on processor time ends a loop that outlives a grader that was killed.
        limits = sandbox.memory, round(10 * sandbox.exercise_seconds) + 60
        command += ["-I", "-c", _START, *map(str, (*limits, *_site_folders(), _PACKAGE.parent))]
        process = subprocess.Popen(
            command,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=complaints,
            cwd=scratch,
            env=_environment(scratch),
            pass_fds=descriptors,
            start_new_session=True,
        )
        with suppress(BrokenPipeError), process:
            try:
                yield process
            finally:
                kill(process)

"""Where the learner was: the folder that they last started, and the lesson in hand there."""

import json
from contextlib import suppress
from pathlib import Path

from jupyter_core.paths import jupyter_data_dir

from cnnlab.workspace.files import write_whole
from cnnlab.workspace.location import ISSUED, STATE, WorkspaceError, named_or_nearest

FORMAT = 1
PLACE = Path(STATE, "place.json")


def _recall(path: Path, key: str) -> str | None:
    try:
        note = json.loads(path.read_bytes())
        return note[key] if note["format"] == FORMAT and isinstance(note[key], str) else None
    except (OSError, ValueError, TypeError, KeyError):
        return None


def _note(path: Path, key: str, value: str) -> None:
    with suppress(OSError):  # The course runs without it, as on a disk that is full.
        write_whole(path, json.dumps({"format": FORMAT, key: value}).encode())


def _last_started() -> Path:
    return Path(jupyter_data_dir(), "cnnlab", "last-started.json")


def remember_folder(home: Path) -> None:
    _note(_last_started(), "folder", str(home))


def course_folder(given: Path | None) -> Path:
    """The folder that a command means. It need not exist yet."""
    if chosen := given or named_or_nearest(ISSUED):
        return chosen.expanduser().resolve()
    usual = (Path.home() / "cnnlab-course").resolve()
    last = Path(_recall(_last_started(), "folder") or usual)
    # Going on in another folder would look as if the learner's work were lost.
    if last != usual and not (last / STATE).is_dir():
        raise WorkspaceError(
            f"Your course was in {last}, and is not there now. If it has moved, run "
            f'`cnnlab start FOLDER` with its new place. Or use `cnnlab start "{usual}"`.'
        )
    return last


def lesson_in_hand(home: Path) -> str | None:
    return _recall(home / PLACE, "lesson")


def remember_lesson(home: Path, lesson: str) -> None:
    _note(home / PLACE, "lesson", lesson)

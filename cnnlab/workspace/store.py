"""Saved progress: one JSON file, changed under a lock and replaced in one step."""

import copy
import functools
import json
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any

from filelock import FileLock

from cnnlab.workspace.files import set_aside, write_whole
from cnnlab.workspace.location import STATE, WorkspaceError, folder

FORMAT = 1
LOCK_SECONDS = 10
# Each section's entries may hold these fields, of these types, and any others.
SECTIONS: dict[str, dict[str, type]] = {
    "exercises": {"passed": bool, "hints": int, "hint_calls": list, "source": str},
    "quizzes": {"spares": list, "notebooks": dict, "finished": bool, "missed": list},
}

Progress = dict[str, Any]

# Entries that could not be written, as in a read-only folder. They last as long as the kernel.
_unsaved: dict[Path, Progress] = {}


def _store(home: Path | None = None) -> Path:
    return (home or folder()) / STATE / "progress.json"


def _empty() -> Progress:
    return {"format": FORMAT} | {section: {} for section in SECTIONS}


def _is_sound(entry: dict[str, Any], fields: dict[str, type]) -> bool:
    best = entry.get("best") or [0, 0]
    return (
        all(isinstance(entry[name], kind) for name, kind in fields.items() if name in entry)
        and [type(number) for number in best] == [int, int]
        and all(isinstance(question, str) for question in entry.get("missed", []))
        and all(
            isinstance(right, bool) and isinstance(saved, int | float)
            for right, saved in entry.get("reviewed", {}).values()
        )
    )


def _load(path: Path) -> Progress | None:
    """The stored progress, or None if the file is damaged."""
    try:
        progress = json.loads(path.read_bytes())
        if progress["format"] > FORMAT:
            raise WorkspaceError(
                f"{path} was saved by a newer cnnlab (format {progress['format']}). "
                "Upgrade cnnlab to carry on with it."
            )
        sound = all(
            _is_sound(entry, fields)
            for section, fields in SECTIONS.items()
            for entry in progress[section].values()
        )
    except (FileNotFoundError, NotADirectoryError):
        return _empty()
    except (PermissionError, ValueError, TypeError, KeyError, AttributeError, RecursionError):
        return None
    return progress if sound else None


def _with_unsaved(stored: Progress | None, path: Path) -> Progress:
    progress = stored or _empty()
    for section, entries in _unsaved.get(path, {}).items():
        progress[section] |= entries
    return copy.deepcopy(progress) if path in _unsaved else progress


@functools.cache  # Once is enough.
def _report_damage(path: Path) -> None:
    print(f"{path} is damaged, so your saved progress cannot be shown.")


def read_progress(home: Path | None = None) -> Progress:
    """The learner's progress as it stands. Changing the result saves nothing."""
    path = _store(home)
    stored = _load(path)
    if stored is None:
        _report_damage(path)
    return _with_unsaved(stored, path)


@contextmanager
def edit_progress() -> Iterator[Progress]:
    """The learner's progress, saved when the block ends. Other notebooks wait their turn."""
    path = _store()
    with ExitStack() as held:
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            held.enter_context(FileLock(path.with_suffix(".lock"), timeout=LOCK_SECONDS))
            locked = True
        except OSError:
            locked = False
        stored = _load(path)
        progress = _with_unsaved(stored, path)
        yield progress
        if locked and _write(path, progress, damaged=stored is None):
            _unsaved.pop(path, None)
        else:
            _hold_in_memory(path, progress)


def _write(path: Path, progress: Progress, *, damaged: bool) -> bool:
    try:
        if damaged:
            kept = set_aside(path, path.parent, "damaged")
            print(f"Your saved progress could not be read. It is kept as {kept}.")
        write_whole(path, json.dumps(progress, separators=(",", ":")).encode())
    except OSError:
        return False
    return True


def _hold_in_memory(path: Path, progress: Progress) -> None:
    if path not in _unsaved:
        print(f"{path.parent} cannot be written to, so progress lasts until the kernel stops.")
    stored = _load(path) or _empty()
    _unsaved[path] = {
        section: {
            k: entry for k, entry in progress[section].items() if entry != stored[section].get(k)
        }
        for section in SECTIONS
    }

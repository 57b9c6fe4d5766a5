"""The learner's own copies of the lessons: handed out, refreshed when unedited, and reset."""

import hashlib
import json
import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from cnnlab import content
from cnnlab.workspace.files import set_aside, write_whole
from cnnlab.workspace.location import ISSUED, STATE, WorkspaceError

FORMAT = 2
TEACHERS_RELEASE = Path(STATE, "release")
BACKUPS = "backups"
# A lesson's last line links to the lessons after it, so it changes whenever one is added.
END_OF_LINKS = "[Glossary](glossary.md) · [One-page summary](summary.md)"
_LINKS = re.compile(f"^.*{re.escape(END_OF_LINKS)}$", re.M)
_HANDED_OUT = ("*.ipynb", "*.md", "quizzes/*.yaml", "exercises/*.py")


@dataclass
class Changes:
    """File names, by what `copy_lessons` did. `kept` ones are edited and have a newer original."""

    added: list[str] = field(default_factory=list)
    refreshed: list[str] = field(default_factory=list)
    kept: list[str] = field(default_factory=list)


def originals(home: Path) -> Path:
    """The folder of fresh lessons: a teacher's release if one was opened here, else our own."""
    release = home / TEACHERS_RELEASE
    return release if release.is_dir() else content.NOTEBOOKS


class _Version(NamedTuple):
    """Fingerprints of a file. Format 1 has only the first."""

    whole: str
    without_links: str = ""


def _cells(path: Path) -> list[tuple[str, bool]]:
    """Each cell's text, and whether it has output. Empty unless it is a sound notebook."""
    try:
        cells = json.loads(path.read_bytes())["cells"] if path.suffix == ".ipynb" else []
        return [("".join(cell["source"]), bool(cell.get("outputs"))) for cell in cells]
    except (ValueError, TypeError, KeyError):
        return []


def _fingerprint(path: Path, links: str | None = None) -> str:
    """Changes with any work in the file, but not when Jupyter merely opens and saves it.

    With `links`, it is as if those were the lesson's links.
    """
    cells = _cells(path)
    if links is not None:
        cells = [(_LINKS.sub(lambda _: links, text), ran) for text, ran in cells]
    return hashlib.sha256(repr(cells).encode() if cells else path.read_bytes()).hexdigest()


def _only_links_changed(original: Path, copy: Path, issued: _Version) -> bool:
    if issued.without_links:
        return issued.without_links == _fingerprint(original, links="")
    # Format 1 did not set the links apart, but the learner's copy shows what they were.
    theirs = (links for text, _ in _cells(copy) for links in _LINKS.findall(text))
    return any(issued.whole == _fingerprint(original, links) for links in theirs)


def _read_issued(home: Path) -> dict[str, _Version]:
    try:
        record = json.loads((home / ISSUED).read_bytes())
        return {
            name: _Version(kept) if record["format"] == 1 else _Version(*kept)
            for name, kept in record["files"].items()
        }
    except (FileNotFoundError, ValueError, TypeError, KeyError, AttributeError):
        return {}  # With no record, every copy that differs counts as edited.


def copy_lessons(home: Path) -> Changes:
    """Add what is missing and refresh what is unedited. An edited file is never touched."""
    source, issued, changes = originals(home), _read_issued(home), Changes()
    for original in sorted(path for pattern in _HANDED_OUT for path in source.glob(pattern)):
        name = original.relative_to(source).as_posix()
        copy, before = home / name, issued.get(name, _Version(""))
        fresh = _Version(_fingerprint(original), _fingerprint(original, links=""))
        if not copy.exists():
            changes.added.append(name)
        elif fresh.whole in (current := _fingerprint(copy), before.whole):
            issued[name] = fresh
            continue
        elif current == before.whole:
            changes.refreshed.append(name)
        elif _only_links_changed(original, copy, before):
            issued[name] = before._replace(without_links=fresh.without_links)
            continue
        else:
            changes.kept.append(name)
            continue
        write_whole(copy, original.read_bytes())
        issued[name] = fresh
    if issued != _read_issued(home):
        write_whole(home / ISSUED, json.dumps({"format": FORMAT, "files": issued}).encode())
    return changes


def reset_lesson(home: Path, lesson: str) -> Path | None:
    """Put a fresh copy in place, and return where the old one went if there was one."""
    if home.resolve() == originals(home).resolve():
        raise WorkspaceError(f"{home} holds the originals, so there is no fresh copy to take.")
    copy = home / f"{lesson}.ipynb"
    backup = set_aside(copy, home / BACKUPS, "backup") if copy.exists() else None
    copy_lessons(home)
    return backup

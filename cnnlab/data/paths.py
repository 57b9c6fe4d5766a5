"""The names of files and folders, as people type them."""

import difflib
import os
from pathlib import Path


def as_path(name: object, example: str) -> Path:
    if not isinstance(name, str | os.PathLike) or name == "":
        raise TypeError(f'Give a name in quotes, such as "{example}", not {name!r:.60}.')
    return Path(os.path.expanduser(name))  # noqa: PTH111  Path's own fails on "~notes.png"


def not_found(path: Path, kind: str) -> str:
    """The message for a "file" or "folder" that is not there, with what may have been meant."""
    if path.exists():
        return f"{path} is a {'folder' if path.is_dir() else 'file'}, but a {kind} is needed."
    parent = path.absolute().parent
    if not parent.is_dir():
        return not_found(parent, "folder")
    fitting = (each for each in parent.iterdir() if each.is_dir() == (kind == "folder"))
    names = {each.name.casefold(): each.name for each in fitting}
    close = difflib.get_close_matches(path.name.casefold(), names, n=1)
    advice = f'Did you mean "{names[close[0]]}"?' if close else "Check the spelling."
    if not close and kind == "file":
        advice = "Check the spelling and the ending."
    return f"There is no {kind} called {path.name} in {parent}. {advice}"

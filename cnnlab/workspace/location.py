"""Which folder is the learner's."""

import os
from pathlib import Path

STATE = ".cnnlab"
ISSUED = Path(STATE, "issued.json")
HOME_VARIABLE = "CNNLAB_HOME"


class WorkspaceError(Exception):
    """Something about the learner's folder needs a person's attention."""


def named_or_nearest(marker: Path, start: Path | None = None) -> Path | None:
    if named := os.environ.get(HOME_VARIABLE):
        return Path(named)
    here = start or Path.cwd()
    return next((path for path in (here, *here.parents) if (path / marker).exists()), None)


def folder(start: Path | None = None) -> Path:
    """Where a lesson that runs in `start`, or else here, keeps its progress."""
    return named_or_nearest(Path(STATE), start) or start or Path.cwd()

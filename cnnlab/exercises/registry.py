"""Finding an exercise by name: a teacher's file if there is one, or else our own."""

import difflib
import functools
import importlib
import runpy
from pathlib import Path

from cnnlab import discovery, workspace
from cnnlab.exercises.model import Exercise

_CATALOG = "cnnlab.exercises.catalog"


def exercise_names() -> list[str]:
    """The bundled exercises."""
    return discovery.module_names(_CATALOG)


@functools.cache
def _from_file(path: Path, _modified: int) -> Exercise:
    exercise = runpy.run_path(str(path)).get("EXERCISE")
    if not isinstance(exercise, Exercise) or exercise.name != path.stem:
        raise ValueError(f"{path} must set EXERCISE = Exercise({path.stem}, ...).")
    return exercise


def get_exercise(name: str, home: Path | None = None) -> Exercise:
    """`home` is the folder that may hold exercises/NAME.py; by default, the learner's."""
    if not isinstance(name, str):
        meant = getattr(name, "__name__", "conv2d")
        raise TypeError(f'The exercise\'s name goes first, and in quotes: "{meant}".')
    own = (home or workspace.folder()) / "exercises" / f"{name}.py"
    if name.isidentifier() and own.is_file():
        return _from_file(own, own.stat().st_mtime_ns)
    if name in exercise_names():
        return importlib.import_module(f"{_CATALOG}.{name}").EXERCISE
    close = difflib.get_close_matches(name.lower(), exercise_names(), n=1)
    suggestion = f" Did you mean {close[0]!r}?" if close else ""
    raise ValueError(f"There is no exercise called {name!r}.{suggestion}")

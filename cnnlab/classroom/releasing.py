"""nbgrader's own steps from a source notebook to a release, and to its cells in the gradebook."""

import copy
import os
import sysconfig
from collections.abc import Iterator
from contextlib import contextmanager
from unittest.mock import patch

from nbformat import NotebookNode
from nbgrader import preprocessors as steps
from nbgrader.api import Gradebook
from nbgrader.nbgraderformat import ValidationError
from traitlets.config import Config

from cnnlab.classroom.layout import Course, CourseError
from cnnlab.course.markers import WRITTEN_STUB

_CONFIG = Config({"ClearSolutions": {"text_stub": WRITTEN_STUB}})
_CLEAR = (steps.LockCells, steps.ClearSolutions, steps.ClearOutput, steps.CheckCellMetadata)
_HIDE = (steps.ClearHiddenTests, steps.ClearMarkScheme, steps.ComputeChecksums)


@contextmanager
def _gradebook(course: Course) -> Iterator[Gradebook]:
    # nbgrader runs `alembic` to make a gradebook, and our environment may not be the active one.
    path = os.pathsep.join([sysconfig.get_path("scripts"), os.environ.get("PATH", "")])
    with patch.dict(os.environ, PATH=path), Gradebook(f"sqlite:///{course.gradebook}") as gradebook:
        yield gradebook


def release(course: Course, lesson: str, source: NotebookNode, *, record: bool) -> NotebookNode:
    """The notebook without its solutions. If `record`, its cells go into the gradebook."""
    about = {"assignment": lesson, "notebook": lesson, "db_url": f"sqlite:///{course.gradebook}"}
    notebook, resources = copy.deepcopy(source), {"nbgrader": about}
    if record:
        with _gradebook(course) as gradebook:
            gradebook.update_or_create_assignment(lesson)
    saving = (steps.ComputeChecksums, steps.SaveCells) if record else ()
    try:
        for step in (*_CLEAR, *saving, *_HIDE):
            notebook, resources = step(config=_CONFIG).preprocess(notebook, resources)
    except (RuntimeError, ValidationError) as error:
        raise CourseError(f"nbgrader cannot release {lesson}: {error}.") from error
    return notebook

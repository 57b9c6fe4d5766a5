"""A data set of your own: a folder with one subfolder of pictures for each class."""

import math
import os
import re
import unicodedata
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from .. import notices
from ..ops.arguments import MOST_NUMBERS
from .digit import FRAME, BlankImage
from .paths import as_path, not_found
from .pixels import Floats
from .preparation import PREPARATIONS, FromFolder, Shape

# What computers and phones leave beside pictures. Any other file must be readable.
_CLUTTER_NAMES = {"__macosx", "__pycache__", "icon\r", "@eadir", "$recycle.bin"}
_CLUTTER_FILES = re.compile(
    r"\.(db|ini|txt|md|csv|json|xmp|aae|mov|mp4|lnk|url|tmp|part|crdownload)$|~$"
    # Outside Windows, a file's hidden streams show as more files: cat.jpg:Zone.Identifier.
    r"|zone\.identifier|\.[a-z]{3,4}[:\uf03a]"
)
_MOST_NAMED = 5
_LAYOUT = "Make one subfolder for each class, such as cats and dogs, and put its pictures there."


class Pictures(NamedTuple):
    """`images[i]` belongs to the class called `classes[labels[i]]`."""

    images: Floats
    labels: NDArray[np.int64]
    classes: list[str]

    def __repr__(self) -> str:
        counts = zip(self.classes, np.bincount(self.labels), strict=False)
        return f"Pictures({self.images.shape}: {', '.join(f'{n} {c}' for c, n in counts)})"


def load_folder(
    path: str | os.PathLike[str], *, size: int = FRAME, gray: bool = False, prepare: bool = False
) -> Pictures:
    """Every picture under `path`, as `images, labels, classes`, class by class in name order.

    Each picture's middle square is resized to give (N, size, size, 3), or (N, size, size) if
    `gray`. For drawings, `prepare=True` uses `prepare_digit` instead, which gives (N, 28, 28).
    A model that is trained on these images and labels remembers that choice, and the classes.
    """
    if not isinstance(size, int | np.integer) or size < 1:
        raise ValueError(f"size must be a whole number of pixels, such as 32, not {size!r}.")
    if prepare and size != FRAME:
        raise ValueError(f"prepare=True always gives {FRAME} x {FRAME}, so leave out size={size}.")
    classes = _files_by_class(as_path(path, "my_pictures"))
    files = [file for _, members in classes for file in members]
    shape = (len(files), size, size, 1 if gray or prepare else 3)
    if math.prod(map(int, shape)) > MOST_NUMBERS:
        raise ValueError(
            f"{len(files):,} pictures at size {size} need more than {MOST_NUMBERS:,} numbers, "
            "which is the limit. Choose a smaller size or fewer pictures."
        )
    names = [name for name, _ in classes]
    images = np.empty(shape, np.float32).view(FromFolder)
    images.preparation = "ink" if prepare else "photo"
    _fill(images, files, PREPARATIONS[images.preparation])
    counts = [len(members) for _, members in classes]
    labels = np.repeat(np.arange(len(classes)), counts).view(FromFolder)
    labels.classes = tuple(names)
    return Pictures(images[..., 0] if gray or prepare else images, labels, names)


def _fill(images: Floats, files: list[Path], prepared: Callable[[Path, Shape], Floats]) -> None:
    """Go on past a bad file, so that all of them can be put right in one go."""
    problems: list[ValueError] = []
    for index, file in enumerate(files):
        notices.working("Reading picture", index + 1, len(files))
        try:
            images[index] = prepared(file, images.shape[1:])
        except BlankImage:
            problems.append(BlankImage(f"No drawing was found in {file}. Replace or remove it."))
        except ValueError as problem:
            problems.append(ValueError(str(problem)))
    if problems:
        raise type(problems[0])(_some([str(problem) for problem in problems], "\n"))


def contents(folder: Path) -> list[Path]:
    """What a person put in a folder, in the order they would count it: 2 before 10."""

    def order(path: Path) -> tuple[list[int | str], str]:
        parts = re.split(r"(\d+)", _name(path).casefold())
        return [int(part) if i % 2 else part for i, part in enumerate(parts)], path.name

    return sorted((path for path in folder.iterdir() if not _is_clutter(path)), key=order)


def _name(path: Path) -> str:
    return unicodedata.normalize("NFC", path.name)  # macOS stores é as e and an accent


def _is_clutter(path: Path) -> bool:
    name = path.name.lower()
    hidden = name.startswith((".", "~$")) or name in _CLUTTER_NAMES
    return hidden or (bool(_CLUTTER_FILES.search(name)) and not path.is_dir())


def _some(names: list[str], separator: str = ", ") -> str:
    more = [f"and {len(names) - _MOST_NAMED} more"] * (len(names) > _MOST_NAMED)
    return separator.join(names[:_MOST_NAMED] + more)


def _files_by_class(root: Path) -> list[tuple[str, list[Path]]]:
    if not root.is_dir():
        raise FileNotFoundError(not_found(root, "folder"))
    folders = [path for path in contents(root) if path.is_dir()]
    if not folders:
        raise ValueError(f"{root} has no subfolders. {_LAYOUT}")
    classes = []
    for folder in folders:
        files = contents(folder)
        if inner := [path.name for path in files if path.is_dir()]:
            raise ValueError(
                f"{folder} holds more folders ({_some(inner)}). If those are the classes, "
                f"load {folder} instead. If not, move their pictures up into {folder.name}."
            )
        if not files:
            raise ValueError(f"{folder} has no pictures. Add some, or remove that folder.")
        classes.append((_name(folder), files))
    if loose := [path.name for path in contents(root) if not path.is_dir()]:
        print(
            f"Left out, because they are in no class's subfolder: {_some(loose)}.\n"
            f"To use them, move each into a subfolder of {root}."
        )
    return classes

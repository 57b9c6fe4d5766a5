"""The files in a folder or a zip, read within limits. Nothing is unpacked."""

import io
import os
import re
import stat
import zipfile
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path, PurePosixPath

from cnnlab.classroom.layout import CourseError
from cnnlab.classroom.names import printable

LARGEST_FILE = 100 * 2**20
LARGEST_DOWNLOAD = 20 * 2**30
MOST_FILES = 200_000


@dataclass(frozen=True)
class File:
    name: str
    read: Callable[[], bytes]  # Raises ValueError, with a reason that follows the file's name.
    dated: str = ""  # As its zip has it, in a form that sorts.


def _is_clutter(part: str) -> bool:
    return part.startswith(".") or part in ("__MACOSX", "__pycache__", "Thumbs.db", "desktop.ini")


def _within_limit(size: int) -> None:
    if size > LARGEST_FILE:
        raise ValueError(f"is larger than the limit of {LARGEST_FILE >> 20} MB")


def _read_path(path: Path) -> bytes:
    try:
        about = path.lstat()
        if not stat.S_ISREG(about.st_mode):
            raise ValueError("is a link or a device, and not a file")
        _within_limit(about.st_size)
        return path.read_bytes()
    except OSError as error:
        raise ValueError(f"cannot be read ({error.strerror})") from None


def _read_member(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> bytes:
    _within_limit(member.file_size)
    try:
        with archive.open(member) as file:
            return file.read(member.file_size + 1)
    except Exception:  # Each compression method has errors of its own.
        raise ValueError("is damaged or has a password") from None


def _folder_files(folder: Path) -> Iterator[File]:
    """An empty folder is listed too, by a name that ends in a slash."""
    for parent, folders, names in os.walk(folder):
        folders[:] = sorted(name for name in folders if not _is_clutter(name))
        for name in sorted(names) + folders:
            path = Path(parent, name)
            ending = "/" if name in folders and not path.is_symlink() else ""
            yield File(path.relative_to(folder).as_posix() + ending, partial(_read_path, path))


def _zip_files(archive: zipfile.ZipFile, most_bytes: int) -> Iterator[File]:
    members = archive.infolist()
    if len(members) > MOST_FILES or sum(member.file_size for member in members) > most_bytes:
        raise ValueError(f"holds over {MOST_FILES:,} files or {most_bytes >> 20:,} MB")
    for member in members:
        name = member.filename.replace("\\", "/")
        if ".." in name.split("/") or re.match(r"/|[A-Za-z]:/", name):
            raise ValueError(f"holds {name!r}, a path that leads outside it")
        if stat.S_ISLNK(member.external_attr >> 16):
            raise ValueError(f"holds {name!r}, which is a link")
        if member.file_size > max(LARGEST_FILE, 100 * member.compress_size):
            raise ValueError(f"holds {name!r}, which unpacks to {member.file_size >> 20:,} MB")
        if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            # Python unpacks the other kinds with no regard to the size that they claim.
            raise ValueError(f"holds {name!r}, which is not compressed in the ordinary way")
        dated = "{:04}-{:02}-{:02} {:02}:{:02}:{:02}".format(*member.date_time)
        yield File(name, partial(_read_member, archive, member), dated)


def _open_zip(source: Path | io.BytesIO) -> zipfile.ZipFile:
    try:
        try:
            # Canvas and macOS write names in UTF-8 without marking them as such.
            return zipfile.ZipFile(source, metadata_encoding="utf-8")
        except UnicodeDecodeError:
            return zipfile.ZipFile(source)
    except (zipfile.BadZipFile, NotImplementedError, UnicodeDecodeError):
        raise ValueError("is not a whole zip file") from None


def _without_clutter(files: Iterable[File], prefix: str = "") -> list[File]:
    kept = (each for each in files if not any(map(_is_clutter, PurePosixPath(each.name).parts)))
    return [replace(each, name=prefix + printable(each.name)) for each in kept]


def files_within(file: File) -> list[File]:
    """The files in a zip that a student handed in."""
    members = _zip_files(_open_zip(io.BytesIO(file.read())), 5 * LARGEST_FILE)
    return _without_clutter(members, f"{file.name}/")


@contextmanager
def open_download(path: Path) -> Iterator[list[File]]:
    if path.is_dir():
        yield _without_clutter(_folder_files(path))
        return
    if path.suffix == ".ipynb":
        raise CourseError(
            f"{path} is one notebook. Put it in a folder named after its student, and grade the "
            "folder that holds that one."
        )
    try:
        archive = _open_zip(path)
        files = _without_clutter(_zip_files(archive, LARGEST_DOWNLOAD))
    except ValueError as reason:
        raise CourseError(f"{path} {reason}. Nothing was graded.") from None
    with archive:
        yield files

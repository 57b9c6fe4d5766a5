"""Everything that was ever handed in under one id for one lesson, and which of it counts."""

import hashlib
import time
from collections.abc import Iterable

from pydantic import BaseModel

from cnnlab.classroom.assignment import fingerprint
from cnnlab.classroom.layout import Course, Stored, load, save
from cnnlab.classroom.results import Result, Status
from cnnlab.classroom.students import Student
from cnnlab.workspace.files import write_whole


class Upload(BaseModel):
    """One handing in. With no `files` it is stray: nothing in it could be told to be the lesson."""

    files: dict[str, str] = {}  # Each one's name, by its SHA-256.
    digest: str = ""
    status: Status = "graded"  # Or why it cannot be.
    notes: list[str] = []
    arrived: int = 0  # In nanoseconds since 1970.
    assignment: list[str] = []  # The lessons that its Canvas or Moodle download was for.
    attachment: int = 0  # Canvas numbers its uploads in order.
    dated: str = ""  # Moodle does not, but its zips have dates.
    moodle_id: str = ""
    late: bool = False
    unsure: bool = False  # It may not be meant to replace the one before, so the better counts.
    chosen: bool = False  # By the teacher.
    migrated: bool = False

    def is_after(self, other: "Upload") -> bool:
        return self.attachment > other.attachment > 0 or self.dated > other.dated > ""

    def is_incidental(self, lesson: str) -> bool:
        return bool(self.assignment) and lesson not in self.assignment


def digest_of(contents: Iterable[str]) -> str:
    return fingerprint({"": repr(sorted(contents)).encode()})


def keep_file(course: Course, content: bytes) -> str:
    digest = hashlib.sha256(content).hexdigest()
    if not course.kept(digest).exists():
        write_whole(course.kept(digest), content)
    return digest


class History(Stored):
    """It only grows."""

    lesson: str
    uploads: list[Upload] = []

    def counting(self) -> list[Upload]:
        """The latest that was handed in for this lesson, after any that it may not replace."""
        ranked = sorted(
            self.uploads, key=lambda u: (bool(u.files), not u.is_incidental(self.lesson), u.arrived)
        )
        sure = [at for at, upload in enumerate(ranked) if not upload.unsure]
        return [each for each in ranked[max(sure, default=0) :] if each.files] or ranked[-1:]

    def _seen_as(self, new: Upload) -> Upload | None:
        """Canvas says when the same file has been uploaded afresh. Nothing else does."""
        alike = [
            u for u in self.uploads if not new.attachment or u.attachment in (0, new.attachment)
        ]
        if same := [upload for upload in alike if upload.digest == new.digest]:
            return same[-1]
        holders = [upload for upload in alike if upload.files.keys() & new.files.keys()]
        is_old = all(any(file in upload.files for upload in holders) for file in new.files)
        return holders[-1] if holders and is_old else None

    def _revise(self, old: Upload, new: Upload) -> Upload:
        """A later download may show which lesson it is for, or have lost its late marker."""
        is_restated = new.assignment and old.digest == new.digest and not old.chosen
        is_promoted = old.is_incidental(self.lesson) and not new.is_incidental(self.lesson)
        is_demoted = new.is_incidental(self.lesson) and old.attachment != new.attachment
        if (is_restated and not is_demoted) or is_promoted:
            new.arrived, new.migrated, new.dated = old.arrived, old.migrated, old.dated
            new.unsure &= old.unsure or is_promoted
            self.uploads[self.uploads.index(old)] = old = new
        return old

    def add(self, new: Upload) -> Upload:
        """Returns `new`, or the upload that it repeats. A repeat keeps its place in the order."""
        new.arrived = max([time.time_ns(), *(upload.arrived + 1 for upload in self.uploads)])
        if not new.chosen:
            if old := self._seen_as(new):
                return self._revise(old, new)
            if later := [upload.arrived for upload in self.uploads if upload.is_after(new)]:
                new.arrived = min(later) - 1  # It is from an older download.
            # Format 1 did not record which emailed notebooks an upload had replaced.
            if not new.assignment and any(u.migrated and u.assignment for u in self.counting()):
                new.unsure = True
        self.uploads.append(new)
        return new


class _FirstResult(Result):
    """Format 1 kept only what counted, with a fingerprint of the latest upload."""

    uploaded: str = ""
    from_folder: bool = False


def _migrated(course: Course, student: Student, lesson: str) -> list[Upload]:
    path = course.result(student.folder, lesson)
    tidied = course.notebook("submitted", lesson, student.folder)
    if not path.exists() or not tidied.exists() or not (result := load(_FirstResult, path)).parts:
        return []
    assignment = ["another"] if result.incidental else [lesson]
    upload = Upload(digest=result.uploaded, assignment=assignment, migrated=True)
    upload.arrived = -1 if result.from_folder else 0
    counted = Upload(migrated=True) if result.from_folder else upload
    counted.files = {keep_file(course, tidied.read_bytes()): result.file}
    counted.late, counted.moodle_id = result.late, result.moodle_id
    return [upload, counted] if result.from_folder and result.uploaded else [counted]


def load_history(course: Course, student: Student, lesson: str) -> History:
    path = course.history(student.folder, lesson)
    if path.exists():
        return load(History, path)
    history = History(lesson=lesson, uploads=_migrated(course, student, lesson))
    if history.uploads:
        save(path, history)
    return history

"""`cnnlab class grade`: keep a download, then grade what is kept, saving each grade as it comes."""

import itertools
from collections import Counter
from collections.abc import Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, Executor, Future, wait
from contextlib import suppress
from dataclasses import dataclass, field, replace
from importlib.metadata import version
from pathlib import Path

from tqdm import tqdm

from cnnlab.classroom.assignment import Assignment, fingerprint
from cnnlab.classroom.downloads import open_download
from cnnlab.classroom.gradebook import Gradebook, exclusively, open_gradebook
from cnnlab.classroom.grading import Graded, Job, grade
from cnnlab.classroom.history import History, load_history
from cnnlab.classroom.intake import Intake
from cnnlab.classroom.issuing import edited_since_issue
from cnnlab.classroom.layout import Course, CourseError, save
from cnnlab.classroom.results import Part, Result, WrittenAnswer, stored_result
from cnnlab.classroom.sandbox import Sandbox
from cnnlab.classroom.students import Student
from cnnlab.classroom.submission import Submission, read_submission
from cnnlab.classroom.trying import try_sandbox
from cnnlab.classroom.workers import cluster_workers, local_workers
from cnnlab.course.lessons import find_lesson
from cnnlab.workspace.files import write_whole

_UNSURE = (
    "It is not clear that the latest file was meant to replace the one before, so the better "
    "counts. To choose one, grade it with --prefer."
)


@dataclass
class Summary:
    """`outcomes` counts the submissions by status, or as "partly graded" or "unchanged"."""

    outcomes: Counter[str] = field(default_factory=Counter)
    warnings: list[str] = field(default_factory=list)
    lessons: list[str] = field(default_factory=list)


def _is_same(old: Part, new: Part, before: Result, now: Result) -> bool:
    if before.format > 1:
        return (old.answer, old.auto) == (new.answer, new.auto)
    # Format 1 has no `answer`, but has the text of a written one.
    if isinstance(old, WrittenAnswer) and isinstance(new, WrittenAnswer):
        return old.text == new.text
    return before.arrived == now.arrived and old.auto == new.auto


@dataclass
class _Batch:
    course: Course
    assignments: dict[str, Assignment]
    gradebook: Gradebook
    sandbox: Sandbox
    download: Path | None
    summary: Summary

    def __post_init__(self) -> None:
        self.grader = f"{version('cnnlab')} {replace(self.sandbox, private=())}"

    def _blank(self, student: Student, history: History) -> Result:
        counting, assignment = history.counting(), self.assignments[history.lesson]
        latest = counting[-1]
        incidental = latest.is_incidental(history.lesson)
        strays = [u for u in history.uploads if not u.files and u.arrived > latest.arrived]
        notes = [note for upload in (latest, *strays[-1:]) for note in upload.notes]
        blank = Result(
            student=student,
            lesson=history.lesson,
            status="graded" if any(u.status == "graded" for u in counting) else latest.status,
            max_score=sum(assignment.points.values()),
            late=latest.late,
            moodle_id=latest.moodle_id,
            incidental=incidental,
            arrived=latest.arrived,
            contents=[] if latest.chosen else sorted(latest.files),
            all_contents=sorted({file for upload in history.uploads for file in upload.files}),
            notes=notes + [_UNSURE] * (len(counting) > 1),
            issue=assignment.issue,
        )
        inputs = self.grader, blank.model_dump(exclude={"student"})
        blank.digest = fingerprint({"": repr(inputs).encode()})
        return blank

    def _is_done(self, blank: Result) -> bool:
        stored = stored_result(self.course, blank.student, blank.lesson)
        if not stored or stored.digest != blank.digest or stored.status == "outdated":
            return False
        notebook = self.course.notebook("autograded", blank.lesson, blank.student.folder)
        return self.gradebook.holds(stored) and (notebook.exists() or not stored.parts)

    def _copies(self, history: History) -> list[Submission]:
        copies = []
        readable = (upload for upload in history.counting() if upload.status == "graded")
        for digest, name in {k: v for upload in readable for k, v in upload.files.items()}.items():
            with suppress(ValueError):  # A damaged copy beside a whole one is in the notes.
                copies.append(read_submission(name, self.course.kept(digest).read_bytes()))
        return copies

    def jobs(self, works: Sequence[tuple[Student, str]], force: bool) -> Iterator[Job]:
        """Files are read one student at a time. What needs no grading is saved on the way."""
        for student, lesson in tqdm(works, "Grading", unit=" notebooks", disable=None, leave=False):
            history = load_history(self.course, student, lesson)
            if not history.uploads:
                continue
            blank = self._blank(student, history)
            if not force and self._is_done(blank):
                self.summary.outcomes["unchanged"] += 1
            elif copies := self._copies(history):
                yield Job(blank, self.assignments[lesson], copies, self.sandbox)
            elif (
                history.counting()[-1].files
                or not (stored_result(self.course, student, lesson) or blank).parts
            ):
                self.save(Graded(blank))

    def is_outdated(self, student: Student, lesson: str) -> bool:
        stored = stored_result(self.course, student, lesson)
        return bool(stored and stored.parts and stored.issue != self.assignments[lesson].issue)

    def save(self, graded: Graded) -> None:
        """The result goes last, so one that is stored is whole, wherever a kill strikes."""
        result, student = graded.result, graded.result.student
        before = stored_result(self.course, student, result.lesson)
        if before and (had := sum(part.auto or 0 for part in before.parts)) > (result.score or 0):
            result.notes.append(f"This replaces a result with {had:g} automatic points.")
            self.summary.warnings.append(f"{student.id}, {result.lesson}: {result.notes[-1]}")
        earlier = {part.cell: part for part in before.parts} if before else {}
        changed = set()
        for part in result.parts:
            old = earlier.get(part.cell)
            if before and not (old and _is_same(old, part, before, result)):
                changed.add(part.cell)
            part.resubmitted = part.cell in changed or bool(old and old.resubmitted)
        for step, notebook in graded.notebooks.items():
            path = self.course.notebook(step, result.lesson, student.folder)
            if not (self.download and path.resolve().is_relative_to(self.download)):
                write_whole(path, notebook)
        self.gradebook.record(result, changed)
        save(self.course.result(student.folder, result.lesson), result)
        is_partial = any(part.auto is None for part in result.parts)
        self.summary.outcomes["partly graded" if is_partial else result.status] += 1


def _finish(future: Future[Graded], blank: Result) -> Graded:
    try:
        return future.result()
    except CourseError:
        raise
    except Exception as error:  # One submission must not stop the class. It is tried again later.
        note = f"The grader failed: {error!r:.300}."
        return Graded(blank.model_copy(update={"status": "failed", "notes": [note], "digest": ""}))


def _each_graded(jobs: Iterator[Job], executor: Executor, at_once: int) -> Iterator[Graded]:
    """Only a few jobs are in hand at a time, so memory does not grow with the class."""
    running: dict[Future[Graded], Result] = {}

    def finished() -> Iterator[Graded]:
        for future in wait(running, return_when=FIRST_COMPLETED).done:
            yield _finish(future, running.pop(future))

    for job in jobs:
        running[executor.submit(grade, job)] = job.blank
        if len(running) >= 2 * at_once:
            yield from finished()
    while running:
        yield from finished()


def grade_class(
    course: Course,
    download: Path | None = None,
    sandbox: Sandbox | None = None,
    *,
    lessons: Sequence[str] = (),
    force: bool = False,
    prefer: bool = False,
    workers: int | None = None,
    scheduler: str | None = None,
) -> Summary:
    """Grade what has changed in `download` or, with none, in all that is kept.

    `force` grades what has not changed too. `prefer` makes the download's files count.
    """
    download = download and download.resolve()
    if download and course.root.is_relative_to(download):
        raise CourseError(f"{download} holds the course itself. Give the folder of submissions.")
    sandbox = replace(sandbox or Sandbox(), private=(course.root, *filter(None, [download])))
    pool = cluster_workers(scheduler) if scheduler else local_workers(workers)
    with exclusively(course), open_gradebook(course) as gradebook, pool as (executor, at_once):
        issued = course.lessons()
        assignments = {lesson.id: Assignment.load(course, lesson.id) for lesson in issued}
        only = [find_lesson(name, issued).id for name in lessons]
        executor.submit(try_sandbox, sandbox).result()
        intake = Intake(course, list(assignments.values()), only, prefer)
        summary = Summary(warnings=intake.warnings)
        batch = _Batch(course, assignments, gradebook, sandbox, download, summary)
        arrived = []
        if download:
            with open_download(download) as files:
                arrived = intake.take(files, download)
        due = [lesson for _, lesson in arrived] or only or [n.id for n in course.graded_lessons()]
        summary.lessons = sorted(set(due))
        # After a key is corrected, those who are not in this download need regrading too.
        kept = itertools.product(intake.register.students.values(), summary.lessons)
        arrived += (work for work in kept if not download or batch.is_outdated(*work))
        works = list({(work[0].id, work[1]): work for work in arrived}.values())
        for graded in _each_graded(batch.jobs(works, force), executor, at_once):
            batch.save(graded)
    for lesson in summary.lessons:
        if edited_since_issue(course, assignments[lesson].lesson):
            summary.warnings.append(
                f"{lesson} was graded as it was issued, but you have edited it since. "
                "To apply your edits, run `cnnlab class init` and then grade again."
            )
    return summary

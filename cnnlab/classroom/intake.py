"""Taking in a download: whose work it has, which lessons it is for, and keeping all of it."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path

from cnnlab.classroom.assignment import Assignment
from cnnlab.classroom.downloads import File
from cnnlab.classroom.history import Upload, digest_of, keep_file, load_history
from cnnlab.classroom.layout import Course, CourseError, load, save
from cnnlab.classroom.names import name_key
from cnnlab.classroom.people import the_class
from cnnlab.classroom.piles import Pile, sort_files
from cnnlab.classroom.results import Result
from cnnlab.classroom.roster import read_roster, remember
from cnnlab.classroom.senders import HandIn, Sorter
from cnnlab.classroom.students import Register, Student


def _offered(hand_in: HandIn, piles: dict[str, Pile]) -> set[str]:
    """The lessons that are meant as work. A zip of a whole folder brings untouched ones too."""
    if len(piles) == 1 and not hand_in.to_assignment:
        return set(piles)
    return {lesson for lesson, pile in piles.items() if pile.started or not pile.readable}


class Intake:
    """`only` names the lessons that the download is for. If `prefer`, its files count."""

    def __init__(
        self, course: Course, assignments: Sequence[Assignment], only: Sequence[str], prefer: bool
    ) -> None:
        self.course, self.assignments, self.only, self.prefer = course, assignments, only, prefer
        self.register = Register(course)
        self.due = sorted(only)
        self.warnings: list[str] = []
        self._partial: set[str] = set()

    def _hand_ins(self, files: list[File], title: str) -> list[HandIn]:
        roster = read_roster(self.course)
        if any(row.moodle_id for row in roster.rows):
            remember(self.course, roster)  # Next week's worksheet may take its place.
        known: dict[str, frozenset[str]] = defaultdict(frozenset)
        for person in the_class(self.course).people:
            ids = [*(source.id for source in person.sources), *(row.id for row in person.rows)]
            for text in (person.student.name, *ids):
                known[name_key(text)] |= {person.student.id}
        known.pop("", None)

        def lesson_of(file: File) -> str | None:
            return next(iter(sort_files([file], self.assignments, lambda _: "")[0]), None)

        lessons = [each.lesson.id for each in self.assignments]
        sorter = Sorter(lessons, known, lesson_of)
        hand_ins, nobodys = sorter.sort(files, title)
        self.warnings += [
            f"{name} was not graded: it is not clear whose it is. Name it after its student."
            for name in nobodys
        ]
        return hand_ins

    def _uploads(self, lesson: str) -> Iterator[tuple[Student, Upload]]:
        """What has come from this lesson's own assignment in Canvas or Moodle."""
        for student in self.register.students.values():
            for upload in load_history(self.course, student, lesson).uploads:
                if lesson in upload.assignment and not upload.unsure:
                    yield student, upload

    def _infer_due(self, counts: Counter[str], hand_ins: list[HandIn]) -> list[str]:
        """Those offered at least half as often as the commonest, bar other assignments' lessons."""
        common = sorted(each for each, n in counts.items() if 2 * n >= max(counts.values()))
        if len(common) == 1 or not any(each.to_assignment for each in hand_ins):
            return common
        sets = {lesson: [u.assignment for _, u in self._uploads(lesson)] for lesson in common}

        def belongs(lesson: str) -> bool:
            if sets[lesson]:
                return common in sets[lesson]
            return 2 * counts[lesson] > len(hand_ins) or not self.course.collected(lesson)

        commonest = max(common, key=lambda lesson: (counts[lesson], lesson))
        return list(filter(belongs, common)) or (sets[commonest] or [[commonest]])[-1]

    def _find_partial(self, hand_ins: list[HandIn]) -> None:
        """A Canvas download that lacks most who handed a lesson in may be another assignment's."""
        here = {hand_in.sender.canvas_id for hand_in in hand_ins} - {""}
        for lesson in self.due if here and len(self.assignments) > 1 else ():
            before = {student.canvas_id for student, _ in self._uploads(lesson)} - {""}
            if 2 * len(before & here) <= len(before) > 0:
                self._partial.add(lesson)

    def _upload(self, hand_in: HandIn, pile: Pile, lesson: str) -> Upload:
        return Upload(
            files=pile.files,
            digest=digest_of(pile.files or pile.notes),
            status="graded" if pile.readable else pile.status,
            notes=pile.notes,
            assignment=self.due if hand_in.to_assignment else [],
            attachment=hand_in.attachment,
            dated=max((f.dated for f in hand_in.files), default="")
            * bool(hand_in.sender.moodle_id),
            moodle_id=hand_in.sender.moodle_id,
            late=hand_in.late,
            unsure=lesson in self._partial and hand_in.to_assignment and not self.prefer,
            chosen=self.prefer and bool(pile.files),
        )

    def _keep(self, student: Student, lesson: str, upload: Upload) -> None:
        history = load_history(self.course, student, lesson)
        before = history.model_copy(deep=True)
        kept = history.add(upload)
        counting, result = history.counting(), self.course.result(student.folder, lesson)
        if counting != before.counting() and counting[-1].files and result.exists():
            # If grading is stopped before it gets here, the old mark must not pass for the new.
            save(result, load(Result, result).model_copy(update={"status": "outdated"}))
        if history != before:
            save(self.course.history(student.folder, lesson), history)
        if kept.files and kept not in counting:
            why = "came with another lesson" if kept.is_incidental(lesson) else "is an earlier one"
            self.warnings.append(
                f"{student.id}, {lesson}: this notebook {why}, so it does not count. To choose it, "
                f"put it alone in a folder called {student.id}, and grade that with --prefer."
            )
        elif not kept.files and counting[-1].files:
            self.warnings += [f"{student.id}: {note} Earlier work counts." for note in kept.notes]

    def _take(
        self, hand_in: HandIn, piles: dict[str, Pile], stray: Pile
    ) -> Iterator[tuple[Student, str]]:
        # A slip in --lesson must not change which assignment a Moodle number belongs to.
        is_shown = not self.only or not piles.keys().isdisjoint(self.due)
        student = self.register.identify(
            hand_in.sender, self.due if is_shown else [], hand_in.attachment
        )
        wanted = piles.keys() & {*self.due, *(() if self.only else _offered(hand_in, piles))}
        for lesson in sorted(wanted):
            piles[lesson].notes += stray.notes
            self._keep(student, lesson, self._upload(hand_in, piles[lesson], lesson))
            yield student, lesson
        if (passed_over := piles.keys() - wanted) and not self.only:
            self.warnings.append(
                f"{student.id}: passed over {', '.join(sorted(passed_over))}, which this download "
                "does not seem to be for. To grade a lesson anyway, name it with --lesson."
            )
        if piles and hand_in.to_assignment and piles.keys().isdisjoint(self.due):
            stray.refuse("unrecognised", f"{', '.join(sorted(piles))} was handed in instead.")
        elif piles:
            return
        for lesson in self.due:
            self._keep(student, lesson, self._upload(hand_in, stray, lesson))
            yield student, lesson

    def take(self, files: list[File], download: Path) -> list[tuple[Student, str]]:
        """Keep every submission, and return whose work on which lesson the download has."""
        hand_ins = self._hand_ins(files, download.stem if download.is_file() else "")
        if not hand_ins:
            raise CourseError(
                f"Found no student's work in {download}. Give a zip from Canvas or Moodle, or a "
                "folder with a notebook or a folder named after each student."
            )
        keep = partial(keep_file, self.course)
        sorted_out = [(each, *sort_files(each.files, self.assignments, keep)) for each in hand_ins]
        if not self.due:
            offers = Counter(n for each, piles, _ in sorted_out for n in _offered(each, piles))
            present = Counter(lesson for _, piles, _ in sorted_out for lesson in piles)
            only_one = Counter([self.assignments[0].lesson.id] * (len(self.assignments) == 1))
            if not (counts := offers or present or only_one):
                reasons = [note for *_, stray in sorted_out[:3] for note in stray.notes[:1]]
                raise CourseError(" ".join([f"{download} has none of these lessons.", *reasons]))
            self.due = self._infer_due(counts, hand_ins)
            self._find_partial(hand_ins)
        return [work for each in sorted_out for work in self._take(*each)]

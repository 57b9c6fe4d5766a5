"""Who is one person, among the names on the work and the rows of the class lists.

This is worked out afresh each time and never stored, so correcting a list corrects the class.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Literal

from cnnlab.classroom.layout import Course
from cnnlab.classroom.names import as_canvas_spells, in_order, letters, moodle_may_spell, name_key
from cnnlab.classroom.roster import ClassList, Listed, read_roster, remembered
from cnnlab.classroom.students import Student, seen_students

_ROSTER = "list 0"


@dataclass(frozen=True)
class Source:
    """Where some of a person's work is stored. With a `moodle_id`, only that number's is theirs."""

    student: Student
    moodle_id: str = ""

    @property
    def id(self) -> str:
        """Format 1 stored several Moodle numbers under one student, on the strength of a name."""
        return self.student.id if self.owns("") else f"{self.student.name}_{self.moodle_id}"

    def owns(self, moodle_id: str) -> bool:
        """Work with no number, which came by email, goes with the first."""
        return not self.moodle_id or self.moodle_id == (moodle_id or self.student.moodle_ids[0])


@dataclass(eq=False)
class Person:
    """`facts` are things of which one person has only one, such as a row in a given list."""

    sources: list[Source] = field(default_factory=list)
    rows: list[Listed] = field(default_factory=list)
    facts: dict[str, str] = field(default_factory=dict)
    groups: dict[str, Student] = field(default_factory=dict)  # By lesson.
    shared_out: set[str] = field(default_factory=set)  # If this is a group: its members' lessons.
    doubt: str = ""
    student: Student = field(init=False)

    def sources_for(self, lesson: str) -> list[Source]:
        return self.sources + ([Source(self.groups[lesson])] if lesson in self.groups else [])


@dataclass
class Class:
    people: list[Person]
    warnings: list[str]


@dataclass(eq=False)
class _Entry:
    """One source or one row, with what may identify it, and the person that it is part of."""

    person: Person
    ids: set[str]
    names: set[str]
    spelt: set[str]  # The name with its words in their order, which tells Li Yang from Yang Li.
    kind: Literal["roster", "list", "folder", "upload"]


def is_participant(row: Listed, name: str, number: str) -> bool:
    """Whether Moodle's folder with this name and number is this row's own, and not a group's."""
    if row.group and not row.name and letters(name) != "participant":
        return False
    return bool(number) and row.moodle_id == number and moodle_may_spell(row.name, name)


def _facts(pairs: dict[str, str]) -> dict[str, str]:
    return {kind: value for kind, value in pairs.items() if value}


def _participant(row: Listed) -> str:
    return row.moodle_id and f"moodle {row.moodle_id} {name_key(row.name)}"


def _row_entries(lists: Sequence[ClassList]) -> Iterator[_Entry]:
    for number, each in enumerate(lists):
        for at, row in enumerate(each.rows):
            email = row.email.casefold()
            facts = _facts({f"list {number}": str(at), "canvas": row.canvas_id, "email": email})
            ids = {row.login.casefold(), email, _participant(row)}
            ids.add(row.canvas_id and f"canvas {row.canvas_id}")
            names = {name_key(row.name), name_key(email.partition("@")[0])}
            names |= {f"canvas {spelling}" for spelling in as_canvas_spells(row.name)}
            person, spelt = Person(rows=[row], facts=facts), {in_order(row.name)}
            yield _Entry(person, ids, names, spelt, "list" if number else "roster")


def _source_entries(students: Sequence[Student], lists: Sequence[ClassList]) -> Iterator[_Entry]:
    numbered = defaultdict(list)
    for row in (row for each in lists for row in each.rows):
        numbered[row.moodle_id].append(row)
    for student in students:
        name, canvas = student.name, student.canvas_id
        for number in student.moodle_ids or [""]:
            source = Source(student, number)
            facts = {f"assignment {lesson}": student.id for lesson in student.assignment}
            rows = (row for row in numbered[number] if is_participant(row, name, number))
            ids = {source.id.casefold(), canvas and f"canvas {canvas}", *map(_participant, rows)}
            names = {f"canvas {letters(name)}" if canvas else name_key(name)}
            person = Person([source], facts=_facts(facts | {"canvas": canvas}))
            yield _Entry(
                person,
                ids,
                names,
                {"" if canvas else in_order(name)},
                "upload" if canvas or number else "folder",
            )


class _Linker:
    """Starts with a person for each entry, and joins them, on the surest evidence first."""

    def __init__(self, entries: list[_Entry]) -> None:
        self.entries = entries
        self._parts = {entry.person: [entry] for entry in entries}

    @property
    def people(self) -> list[Person]:
        return list(self._parts)

    def _join(self, entries: Sequence[_Entry], binding: tuple[str, ...]) -> bool:
        """All or none: they stay apart if two differ in a fact whose name starts in `binding`."""
        first, *others = dict.fromkeys(entry.person for entry in entries)
        facts = dict(first.facts)
        for kind, value in (fact for other in others for fact in other.facts.items()):
            if facts.setdefault(kind, value) != value and kind.startswith(binding):
                return False
        first.facts = facts
        for other in others:
            first.sources += other.sources
            first.rows += other.rows
            for entry in self._parts.pop(other):
                entry.person = first
                self._parts[first].append(entry)
        return True

    def _sharing(self, clues: Callable[[_Entry], set[str]]) -> Iterator[list[_Entry]]:
        """The entries that have each clue, where one of them is a row."""
        holders = defaultdict(list)
        for entry in self.entries:
            for clue in sorted(clues(entry) - {""}):
                holders[clue].append(entry)
        return (each for each in holders.values() if each[0].kind in ("roster", "list"))

    def by_the_teachers_word(self) -> Iterator[str]:
        sources = {s.id.casefold(): entry for entry in self.entries for s in entry.person.sources}
        said = [(entry, entry.person.rows[0]) for entry in self.entries if entry.kind == "roster"]
        for entry, row in said:
            for id in row.also:
                if source := sources.get(id.casefold()):
                    self._join([entry, source], ())
                else:
                    yield f"roster.csv says that {row.label} is also {id}, but no work has that id."

    def by_id(self) -> None:
        for entries in self._sharing(lambda entry: entry.ids):
            self._join(entries, ("list", "canvas"))

    def by_name(self, clues: Callable[[_Entry], set[str]]) -> None:
        """A roster with one Jane Doe is the teacher's word that the class has only one.

        Other lists lend their names only to folders, which have no number to go by.
        """
        for entries in self._sharing(clues):
            in_roster = entries[0].kind == "roster"
            if not in_roster:
                entries = [entry for entry in entries if entry.kind != "upload"]
            listed = {entry.person for entry in entries if entry.kind == "list"}
            if (in_roster or len(listed) == 1) and self._join(entries, ("",)):
                continue
            for person in (entry.person for entry in entries):
                if person.sources and not (_ROSTER in person.facts if in_roster else person.rows):
                    person.doubt = (
                        "This name is not enough to tell which student on the list this is. To "
                        f"say which, put {person.sources[0].id} under `also` in roster.csv."
                    )

    def by_upload(self) -> None:
        """Canvas's anonymous download and its named one give an upload the same number."""
        uploaders = defaultdict(list)
        for person, entries in self._parts.items():
            for number in {n for source in person.sources for n in source.student.attachments}:
                uploaders[number].append(entries[0])
        for entries in uploaders.values():
            if sorted("canvas" in entry.person.facts for entry in entries) == [False, True]:
                self._join(entries, ("list", "canvas"))

    def as_first_stored(self) -> None:
        """A format-1 student stays one person, unless a list shows that they are two."""
        stored = defaultdict(list)
        for person, entries in self._parts.items():
            for source in person.sources:
                stored[source.student.id].append(entries[0])
        for entries in stored.values():
            self._join(entries, ("list", "canvas", "email"))


def _share_out_groups(people: list[Person], sheet: ClassList) -> None:
    """Give each member of a Moodle group that group's work on the worksheet's lesson."""
    senders = {s.student.id: (s.student, person) for person in people for s in person.sources}
    rows = set(sheet.rows)
    for person in people:
        for row in rows.intersection(person.rows):
            if (id := sheet.groups.get(row.group, "")) in senders:
                person.groups[sheet.lesson], group = senders[id]
                group.shared_out.add(sheet.lesson)


def _name(person: Person, taken: set[str]) -> None:
    """Someone who has handed in work keeps their first id, and takes a list's name and email."""
    person.sources.sort(key=lambda s: (s.student.first_seen, s.id != s.student.id, s.id))
    person.sources.sort(key=lambda source: source.id.startswith("anon_"))
    rows, first = person.rows, next(iter(person.sources), None)
    id = first.id if first else rows[0].id
    while not first and id in taken:
        id += " (roster)"
    taken.add(id)
    names = [*(row.name for row in rows), *(s.student.name for s in person.sources), id]
    person.student = Student(
        id=id,
        folder=first.student.folder if first and id == first.student.id else "",
        name=next(filter(None, names)),
        email=next(filter(None, (row.email for row in rows)), ""),
        canvas_id=person.facts.get("canvas", ""),
        moodle_ids=[source.moodle_id for source in person.sources if source.moodle_id],
    )


def the_class(course: Course) -> Class:
    """Everyone who has handed in work or is on the roster, once, in order of name."""
    lists = [read_roster(course), *remembered(course)]
    linker = _Linker([*_row_entries(lists), *_source_entries(seen_students(course), lists)])
    warnings = [*filter(None, [lists[0].warning]), *linker.by_the_teachers_word()]
    linker.by_id()
    linker.by_upload()
    linker.as_first_stored()
    linker.by_name(lambda entry: entry.spelt)
    linker.by_name(lambda entry: entry.names)
    for sheet in lists:
        _share_out_groups(linker.people, sheet)
    people = [p for p in linker.people if p.sources or p.groups or _ROSTER in p.facts]
    taken = {source.id for person in people for source in person.sources}
    for person in people:
        _name(person, taken)
    people.sort(key=lambda person: (person.student.name.casefold(), person.student.id))
    unlisted = Counter(
        p.student.name for p in people if p.student.moodle_ids and not p.rows and not p.shared_out
    )
    del unlisted["Participant"]
    if repeated := sum(count > 1 for count in unlisted.values()):
        warnings.append(
            f"Names that have several Moodle numbers, and so are kept apart: {repeated}. Moodle "
            "numbers students afresh in each assignment. Exporting each assignment's worksheet "
            "joins them by email, and so does a class list by name."
        )
    return Class(people, warnings)

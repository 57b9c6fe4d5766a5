"""Whose each file in a download is, going by the names of its files and folders."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

from cnnlab.classroom.downloads import File
from cnnlab.classroom.layout import CourseError
from cnnlab.classroom.names import name_key, words

DEEPEST_FOLDER = 50

# Canvas, lib/content_zipper.rb: NAME_[LATE_]USER_ATTACHMENT_FILE, or anon_CODE for NAME and USER.
_CANVAS = re.compile(
    r"(?:(?P<anonymous_late>LATE_)?(?P<anonymous>anon_[A-Za-z0-9]{5})"
    r"|(?P<name>[^ .-]*?)_(?P<late>LATE_)?(?P<user>\d+))"
    r"_(?P<rest>(?P<attachment>\d+)_.+|text\.html|link\.html)"
)
# Moodle, mod/assign/classes/downloader.php: NAME_NUMBER_assignsubmission_KIND, as a folder or as
# the start of a file's name. NUMBER is a participant's or a group's. The default group has none.
_MOODLE = re.compile(r"(?P<name>.*?)(?:_(?P<number>\d+))?_assignsubmission_[a-z]+(?:_.*)?")
_ENDING = re.compile(r"\.(ipynb|zip)\b.*", re.IGNORECASE)
_COPY_MARK = re.compile(r" ?\(\d+\)|[ _-]*copy ?\d*", re.IGNORECASE)
# What people call their work, or a pile of it, as opposed to themselves.
_ABOUT_WORK = re.compile(
    r"(answer|assignment|attempt|backup|cnn|cnnlab|copy|course|download|draft|e?mail|exercise"
    r"|final|fixed|homework|hw|inbox|lab|late|latest|lesson|mine|my|nb|new|notebook|old|solution"
    r"|solved|(re)?submission|submitted|untitled|v|version|week|work|of|bad|best|better|blank"
    r"|correct|done|empty|first|good|original|right|scratch|second|test|try|unsolved|untouched"
    r"|worse|wrong)s?\d*"
)


@dataclass(frozen=True)
class Sender:
    """Someone as a download names them. With neither number, `name` is a folder's or a file's."""

    name: str
    canvas_id: str = ""
    moodle_id: str = ""


@dataclass
class HandIn:
    sender: Sender
    to_assignment: bool = False  # One in Canvas or Moodle, which was set for particular lessons.
    late: bool = False
    attachment: int = 0  # Canvas numbers its uploads in order.
    files: list[File] = field(default_factory=list)


@dataclass
class _Folder:
    files: dict[str, File] = field(default_factory=dict)
    folders: dict[str, "_Folder"] = field(default_factory=lambda: defaultdict(_Folder))

    @classmethod
    def of(cls, files: Sequence[File]) -> "_Folder":
        top = cls()
        for file in files:
            *parents, name = file.name.split("/")
            if len(parents) > DEEPEST_FOLDER:
                raise CourseError(f"{file.name:.200} is over {DEEPEST_FOLDER} folders deep.")
            folder = top
            for parent in filter(None, parents):
                folder = folder.folders[parent]
            if name:
                folder.files[name] = file
        return top

    def everything(self) -> list[File]:
        inner = (file for folder in self.folders.values() for file in folder.everything())
        return [*self.files.values(), *inner]

    def entries(self) -> Iterator[tuple[str, list[File]]]:
        yield from ((name, [file]) for name, file in self.files.items())
        yield from ((name, folder.everything()) for name, folder in self.folders.items())


@dataclass
class Sorter:
    """`known` has the students with each `name_key`, by id or name. `lesson_of` reads a file."""

    lessons: Sequence[str]
    known: Mapping[str, frozenset[str]]
    lesson_of: Callable[[File], str | None]

    def _from_canvas(self, folder: _Folder) -> dict[str, HandIn]:
        """By file name. amy_12_10_pooling.ipynb has the shape, but not the sense."""
        found = {}
        for name, file in folder.files.items():
            parts = _CANVAS.fullmatch(name)
            if parts and not parts["rest"].startswith(("0", *self.lessons)):
                sender = Sender(parts["anonymous"] or parts["name"], parts["user"] or "")
                late = bool(parts["late"] or parts["anonymous_late"])
                found[name] = HandIn(sender, True, late, int(parts["attachment"] or 0), [file])
        users = Counter(sender.canvas_id for sender in {each.sender for each in found.values()})
        users[""] = 1
        return {name: each for name, each in found.items() if users[each.sender.canvas_id] == 1}

    def _is_about_work(self, word: str) -> bool:
        return bool(_ABOUT_WORK.fullmatch(word)) or any(word in words(n)[1:] for n in self.lessons)

    def _owner(self, name: str) -> str:
        """What is left of a file's name that could be a person's, if anything."""
        name = _ENDING.sub("", name)
        for lesson in self.lessons:
            name = re.sub(rf"[ _-]*{lesson}", "", name, flags=re.IGNORECASE)
        name = re.sub(r"[ _-]*(lesson[ _]?\d+|copy of\b)", "", name, flags=re.IGNORECASE)
        telling = (w for w in words(name) if not re.fullmatch(r"[a-z]|\d\d?", w))
        return "" if all(map(self._is_about_work, telling)) else name.strip(" _-")

    def _has_several(self, folder: _Folder, least: int) -> bool:
        """Whether this many people seem to have handed in one lesson here, or further down."""
        if len({each.sender for each in self._from_canvas(folder).values()}) > 1:
            return True
        named: dict[str, list[File]] = defaultdict(list)
        for name, files in folder.entries():
            if _MOODLE.fullmatch(name):
                return True
            named[_COPY_MARK.sub("", self._owner(name))] += files
        named.pop("", None)
        owners: Counter[str | None] = Counter()
        for files in named.values() if len(named) >= least else ():
            owners.update(set(map(self.lesson_of, files)) - {None})
            if max(owners.values(), default=0) >= least:
                return True
        return any(self._has_several(each, 2) for each in folder.folders.values())

    def _is_a_pile(self, name: str, folder: _Folder) -> bool:
        """As opposed to one student's folder."""
        telling = [word for word in words(name) if not word.isdigit()]
        if telling and all(map(self._is_about_work, telling)):
            return self._has_several(folder, 1)
        others = self._others_in(name, folder)
        if name_key(name) in self.known:
            return len(others) > 1
        return bool(others) or self._has_several(folder, 2)

    def _others_in(self, name: str, folder: _Folder) -> dict[object, list[File]]:
        """What a folder holds under the names of other known students."""
        own = self.known.get(name_key(name), frozenset())
        others: dict[object, list[File]] = defaultdict(list)
        for entry, files in folder.entries():
            if (who := self.known.get(name_key(self._owner(entry)))) and who.isdisjoint(own):
                others[who] += files
        return others

    def _hand_ins(self, folder: _Folder, place: str) -> Iterator[tuple[str, HandIn]]:
        """Each with the pile that it is in, unless that is only a kind of work, such as "late"."""
        canvas = self._from_canvas(folder)
        for name, files in folder.entries():
            if moodle := _MOODLE.fullmatch(name):
                sender = Sender(moodle["name"], moodle_id=moodle["number"] or "")
                yield place, HandIn(sender, True, files=files)
            elif name in canvas:
                yield place, canvas[name]
            elif name in folder.files:
                owner = self._owner(name) if _ENDING.search(name) else ""
                yield place, HandIn(Sender(owner), files=files)
            elif self._is_a_pile(name, folder.folders[name]):
                inner = f"{place}{name}/" if self._owner(name) else place
                yield from self._hand_ins(folder.folders[name], inner)
            else:
                misfiled = sum(self._others_in(name, folder.folders[name]).values(), [])
                yield place, HandIn(Sender(name), files=[f for f in files if f not in misfiled])
                yield place, HandIn(Sender(""), files=misfiled)

    def sort(self, files: Sequence[File], title: str = "") -> tuple[list[HandIn], list[str]]:
        """Each sender's files, and the names of any that are nobody's. `title` is a zip's name."""
        top = _Folder.of(files)
        if list(top.folders) == [title] and any(map(self._owner, top.folders[title].folders)):
            top = top.folders[title]
        found = list(self._hand_ins(top, ""))
        places = Counter(sender for _, sender in {(place, each.sender) for place, each in found})
        hand_ins: dict[Sender, HandIn] = {}
        nobodys = []
        for place, each in found:
            sender = each.sender
            if sender == Sender(""):
                nobodys += [file.name for file in each.files]
                continue
            if places[sender] > 1 and not each.to_assignment:
                sender = Sender(place + sender.name)  # Two classes may each have an Amy.
            whole = hand_ins.setdefault(sender, replace(each, sender=sender, files=[]))
            whole.files += each.files
            whole.late |= each.late
            whole.attachment = max(whole.attachment, each.attachment)
        return list(hand_ins.values()), nobodys

"""How far a learner has come, and what to do next."""

import json
from dataclasses import dataclass
from typing import Any

from cnnlab import quizzing, workspace
from cnnlab.course.lessons import Lesson, list_lessons
from cnnlab.pages import render, show
from cnnlab.workspace.copies import originals
from cnnlab.workspace.returning import lesson_in_hand, remember_lesson


@dataclass(frozen=True)
class Standing:
    lesson: Lesson
    passed: frozenset[str]
    quiz_taken: bool
    best: tuple[float, int] | None
    quiz_started: bool

    @property
    def to_do(self) -> list[str]:
        """What is left. Exercises on a side path are not asked for."""
        done = {*self.passed, *self.lesson.optional}
        left = [name for name in self.lesson.exercises if name not in done]
        return left + ["the quiz"] * (self.lesson.has_quiz and not self.quiz_taken)

    @property
    def state(self) -> str:
        if not self.to_do:
            return "done"
        return "started" if self.passed or self.quiz_started else "to do"

    @property
    def exercises(self) -> str:
        return f"{len(self.passed)} of {len(self.lesson.exercises)}"

    @property
    def quiz(self) -> str:
        if self.best:
            return f"{self.best[0]:g} of {self.best[1]}"
        return "taken" if self.quiz_taken else "-"


@dataclass(frozen=True)
class Offer:
    """A lesson to go to. `path` is "core" or "full" where the two paths part."""

    standing: Standing
    path: str = ""


@dataclass(frozen=True)
class ProgressMap:
    standings: list[Standing]
    in_hand: str | None = None

    @property
    def _at(self) -> int:
        """Where the learner is: in the lesson in hand, or else the furthest with work in it."""
        noted = [n for n, s in enumerate(self.standings) if s.lesson.id == self.in_hand]
        worked = [n for n, s in enumerate(self.standings) if s.passed or s.quiz_started]
        return max(noted or worked, default=0)

    @property
    def _path(self) -> str:
        """Told by the last lesson that the core path leaves out. Empty before there is one."""
        behind = self.standings[: self._at + 1]
        extra = [s for s in behind if not (s.lesson.core or s.lesson.side_path)]
        return "" if not extra else "core" if extra[-1].state == "to do" else "full"

    @property
    def offers(self) -> list[Offer]:
        """What to do next, the likeliest first. What was skipped waits until the end."""
        at = self._at
        ahead, behind = (
            [s for s in part if s.to_do and not s.lesson.side_path]
            for part in (self.standings[at + 1 :], self.standings[:at])
        )
        if self.standings and self.standings[at].to_do:
            core = [Offer(s, "core") for s in ahead if s.lesson.core]
            skips = core and not (self.standings[at].lesson.core and ahead[0].lesson.core)
            return [Offer(self.standings[at]), *(core[:1] if skips else [])]
        left = ahead or behind
        core = [Offer(s, "core") for s in left if s.lesson.core]
        if not core or left[0].lesson.core:
            return [Offer(s) for s in left[:1]]
        full = Offer(left[0], "full")
        return [core[0], full] if self._path == "core" else [full, core[0]]

    @property
    def to_open(self) -> Standing:
        """With nothing left, or a path still to choose, the learner stays where they were."""
        offers = self.offers
        if not offers or (offers[0].path and not self._path):
            return self.standings[self._at]
        return offers[0].standing

    @property
    def core_path(self) -> list[Lesson]:
        return [standing.lesson for standing in self.standings if standing.lesson.core]

    @property
    def core_is_done(self) -> bool:
        return bool(self.core_path) and not any(s.to_do for s in self.standings if s.lesson.core)

    def text(self) -> str:
        rows = [("", "lesson", "exercises", "best quiz", "")] + [
            ("*" * s.lesson.core, s.lesson.id, s.exercises, s.quiz, s.state) for s in self.standings
        ]
        widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
        lines = ["  ".join(map(str.ljust, row, widths)).rstrip() for row in rows] + [""]
        if self.core_path:
            lines.append("* The core path, for a single afternoon.")
        return "\n".join([*lines, self.advice()])

    def advice(self) -> str:
        if not self.offers:
            return 'All done. lab.quiz("review") asks again what you once got wrong.'
        lines = ["You have finished the core path."] * self.core_is_done
        for offer in self.offers:
            label = f"Next on the {offer.path} path" if offer.path else "Next"
            left = ", ".join(offer.standing.to_do)
            lines.append(f"{label}: {offer.standing.lesson.id} ({left}).")
        return "\n".join(lines)

    def html(self) -> str:
        return render("cnnlab.course", "progress_map.html", map=self)


def _standing(lesson: Lesson, stored: dict[str, Any]) -> Standing:
    saved = stored["exercises"]
    return Standing(
        lesson,
        frozenset(name for name in lesson.exercises if saved.get(name, {}).get("passed")),
        quizzing.finished(lesson.id, stored),
        quizzing.best_score(lesson.id, stored),
        quizzing.started(lesson.id, stored),
    )


def progress_map() -> ProgressMap:
    home, stored = workspace.folder(), workspace.read_progress()
    standings = [_standing(lesson, stored) for lesson in list_lessons(originals(home))]
    return ProgressMap(standings, lesson_in_hand(home))


def keep_place(name: str) -> None:
    """A cell of this notebook is running. Looking back at a finished lesson moves no one."""
    home = workspace.folder()
    original = originals(home) / f"{name}.ipynb"
    if lesson_in_hand(home) != name and original.exists():
        lesson = Lesson.from_notebook(json.loads(original.read_bytes()))
        if _standing(lesson, workspace.read_progress()).to_do:
            remember_lesson(home, name)


def progress() -> None:
    """Show the lessons, the exercises passed, the best quiz scores, and what to do next."""
    show(progress_map())

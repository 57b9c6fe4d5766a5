"""What the workspace remembers of each quiz, under progress["quizzes"][quiz id].

    {"format": 3, "spares": [...], "best": [7, 10], "finished": true,
     "reviewed": {"one_cell": [true, 1790000000.0]}}

"spares" is described in keeping.py. "reviewed" says whether each question's last answer in a
review was right, and when it was given: no attempt holds that.
The progress map reads the summary fields here without loading any quiz.
"""

import contextlib
from typing import Any

from cnnlab import workspace

FORMAT = 3


def blank() -> dict[str, Any]:
    return {"format": FORMAT, "spares": [], "best": None, "finished": False, "reviewed": {}}


def _reviewed_from(missed: list[str], spares: list[Any]) -> dict[str, list[Any]]:
    """Formats 1 and 2 listed what was missed here, and a review took questions off that list."""
    settled: dict[str, float] = {}
    for spare in spares:
        with contextlib.suppress(AttributeError, KeyError, TypeError):
            for attempt in spare["attempts"] if spare.get("own") else []:
                for answer in attempt.get("answers", []):
                    saved = answer.get("saved", attempt.get("saved", 0))
                    settled[answer["id"]] = max(saved, settled.get(answer["id"], 0))
    # -1 is earlier than any answer, so that an attempt which has the question decides.
    return {id: [True, saved] for id, saved in settled.items()} | {id: [False, -1] for id in missed}


def entry(quiz_id: str, progress: dict[str, Any] | None = None) -> dict[str, Any]:
    stored = (progress or workspace.read_progress())["quizzes"].get(quiz_id)
    found = blank() | (stored if isinstance(stored, dict) else {})
    # Format 1 had room for only one spare copy under each notebook's name.
    older = [
        {"notebook": name, "own": bool(name) and spare.get("begun_here", True), **spare}
        for name, spare in found.pop("notebooks", {}).items()
        if isinstance(spare, dict)
    ]
    spares = older + found["spares"]
    if "missed" in found:
        found["reviewed"] = _reviewed_from(found.pop("missed"), spares)
    return found | {"format": FORMAT, "spares": spares}


def best_score(quiz_id: str, progress: dict[str, Any] | None = None) -> tuple[int, int] | None:
    """(score, total), or None if nothing has been marked. Pass `progress` to save reading it."""
    best = entry(quiz_id, progress)["best"]
    return (best[0], best[1]) if best else None


def started(quiz_id: str, progress: dict[str, Any] | None = None) -> bool:
    """Whether anything has been chosen or typed in it."""
    found = entry(quiz_id, progress)
    own = (isinstance(spare, dict) and spare.get("own") for spare in found["spares"])
    return bool(found["best"] or found["finished"] or any(own))


def finished(quiz_id: str, progress: dict[str, Any] | None = None) -> bool:
    """Whether some attempt has answered every question, with or without a key."""
    return bool(entry(quiz_id, progress)["finished"])

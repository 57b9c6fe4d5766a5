"""What the workspace remembers of each quiz, under progress["quizzes"][quiz id].

    {"format": 2, "spares": [...], "best": [7, 10], "finished": true, "missed": ["one_cell"]}

"spares" is described in keeping.py.
The progress map reads the summary fields here without loading any quiz.
"""

from typing import Any

from cnnlab import workspace


def blank() -> dict[str, Any]:
    return {"format": 2, "spares": [], "best": None, "finished": False, "missed": []}


def entry(quiz_id: str, progress: dict[str, Any] | None = None) -> dict[str, Any]:
    stored = (progress or workspace.read_progress())["quizzes"].get(quiz_id)
    found = blank() | (stored if isinstance(stored, dict) else {})
    # Format 1 had room for only one spare copy under each notebook's name.
    older = [
        {"notebook": name, "own": bool(name) and spare.get("begun_here", True), **spare}
        for name, spare in found.pop("notebooks", {}).items()
        if isinstance(spare, dict)
    ]
    return found | {"format": 2, "spares": older + found["spares"]}


def best_score(quiz_id: str, progress: dict[str, Any] | None = None) -> tuple[int, int] | None:
    """(score, total), or None if nothing has been marked. Pass `progress` to save reading it."""
    best = entry(quiz_id, progress)["best"]
    return (best[0], best[1]) if best else None


def finished(quiz_id: str, progress: dict[str, Any] | None = None) -> bool:
    """Whether some attempt has answered every question, with or without a key."""
    return bool(entry(quiz_id, progress)["finished"])

"""Help with an exercise: three hints, one at a time, and then the worked solution."""

import os
import textwrap
from collections import Counter

from cnnlab import workspace
from cnnlab.exercises import source
from cnnlab.exercises.registry import get_exercise
from cnnlab.exercises.report import Report
from cnnlab.pages import in_notebook, show
from cnnlab.workspace.copies import TEACHERS_RELEASE

STEPS = ("A nudge", "The approach", "An outline")

_calls: Counter[tuple[str, str]] = Counter()  # By run of a cell, and exercise.


def in_a_class() -> bool:
    return (workspace.folder() / TEACHERS_RELEASE).is_dir()


def can_be_clicked() -> bool:
    """Whether there may be someone to press a button. What nbgrader runs becomes a still page."""
    return in_notebook() and "NBGRADER_EXECUTION" not in os.environ


def seen(name: str) -> int:
    return min(workspace.read_progress()["exercises"].get(name, {}).get("hints", 0), len(STEPS))


def reveal(name: str, number: int) -> None:
    """Count the hints up to this one as seen. Asking twice for the same one spends no more."""
    with workspace.edit_progress() as progress:
        entry = progress["exercises"].setdefault(name, {})
        entry["hints"] = min(max(entry.get("hints", 0), number), len(STEPS))


def hints_card(name: str, count: int) -> Report:
    nudge, approach, outline = get_exercise(name).hints
    texts = [f"{STEPS[0]}: {nudge}", f"{STEPS[1]}: {approach}"]
    texts.append(f"{STEPS[2]}, with `...` for you to fill in:")
    card = Report("hint", f"{name}: hint {count} of {len(STEPS)}", texts[:count])
    if count == len(STEPS):
        card.code = textwrap.dedent(outline).strip("\n").rstrip()
        card.footer = "If you are still stuck, ask your teacher." if in_a_class() else ""
    return card


def solution_card(name: str) -> Report:
    exercise = get_exercise(name)
    has_passed = workspace.read_progress()["exercises"].get(name, {}).get("passed")
    if in_a_class():
        return Report("hint", f"{name}: in a class, worked solutions come from your teacher.")
    if seen(name) < len(STEPS) and not has_passed:
        how = "the hint button under its check" if can_be_clicked() else f'`lab.hint("{name}")`'
        return Report("hint", f"{name}: try all three hints first, with {how}.")
    card = Report("hint", f"{name}: one way to write it", code=source.written_out(exercise))
    card.footer = "Read it, hide it, then write it again from memory."
    return card


def show_button(name: str, under: str = "") -> None:
    """The hints so far, and a button for the next. `under` is the tone of a card just above."""
    # A script that only checks answers need not wait for the widget libraries to load.
    from IPython.display import display

    from cnnlab.exercises.hint_button import HintButton

    display(HintButton(name, under))


def _place_of_call(name: str) -> str | None:
    """What tells this call from the notebook's others, and is the same at every Run All."""
    if not in_notebook():
        return None
    from IPython import get_ipython

    shell = get_ipython()
    request = shell.get_parent()
    run = request["header"]["msg_id"], name
    _calls[run] += 1
    # A program that runs a whole notebook may not name the cells, but numbers them alike each time.
    cell = request["metadata"].get("cellId") or shell.execution_count
    return f"{cell}/{_calls[run]}"


def hint(name: str) -> None:
    """Show the hints so far, and one more. A notebook's cell that is run again adds none."""
    get_exercise(name)
    place = _place_of_call(name)
    with workspace.edit_progress() as progress:
        entry = progress["exercises"].setdefault(name, {})
        count, places = entry.get("hints", 0), entry.get("hint_calls", [])
        if count < len(STEPS) and place not in places:
            entry["hints"] = count + 1
            if place:
                entry["hint_calls"] = [*places, place]
    if can_be_clicked():
        show_button(name)
        return
    card = hints_card(name, seen(name))
    if seen(name) < len(STEPS):
        card.footer = f'For the next hint, call `lab.hint("{name}")` again.'
    elif not in_a_class():
        card.footer = f'If you are still stuck, `lab.solution("{name}")` shows an answer.'
    show(card)


def solution(name: str) -> None:
    """Show the worked solution, to a self-learner who has seen all the hints."""
    show(solution_card(name))

from typing import Any

import numpy as np

from cnnlab.exercises import Diagnosis, Exercise, Mistake, as_array

PLACES = [
    ["top-left", "top-middle", "top-right"],
    ["middle-left", "centre", "middle-right"],
    ["bottom-left", "bottom-middle", "bottom-right"],
]


def loop_filter() -> np.ndarray:
    """Return a 3 × 3 kernel that detects a loop: eight cells of ink round one empty cell.

    Ink is +1 and background is -1. With your kernel, the loop must score higher than every
    other 3 × 3 patch of +1 and -1.
    """
    return np.array([[1, 1, 1], [1, -1, 1], [1, 1, 1]])


def _against(kernel: np.ndarray, row: int, column: int, rival: str) -> str:
    """The loop's total beside that of the patch which differs from it in one cell."""
    loop, other = loop_filter(), loop_filter()
    other[row, column] *= -1
    totals = [(patch * kernel).sum() + 0 for patch in (loop, other)]
    return f"Your products add up to {totals[0]:g} on the loop, and to {totals[1]:g} on {rival}."


def flaw(result: Any) -> Diagnosis | None:
    kernel = as_array(result)
    if kernel is None or kernel.shape != (3, 3):
        advice = "Give `np.array` one list that holds three rows, each a list of three numbers."
        return Diagnosis("wrong_shape", "Your kernel is not 3 × 3.", advice)
    if not np.isfinite(kernel).all():
        return Diagnosis("not_finite", "Your kernel holds nan or inf.", "Use ordinary numbers.")
    # The loop beats all 511 other patches exactly when changing any one cell lowers its score.
    votes = np.sign(kernel * loop_filter())
    ring, centre = np.delete(votes, 4), votes[1, 1]
    if (votes > 0).all():
        return None
    if not votes.any():
        advice = 'A 0 means "I don\'t care", so this kernel cares about nothing.'
        return Diagnosis("all_zero", "Your kernel gives every patch the same score.", advice)
    if (ring <= 0).all() and centre < 0:
        advice = "Ink is +1, and a product is positive when its two signs agree."
        return Diagnosis("signs_reversed", "Your kernel looks for a dot, not a loop.", advice)
    if (ring > 0).all():
        scores = _against(kernel, 1, 1, "a solid block of ink")
        if centre == 0:
            advice = f'{scores} A 0 means "I don\'t care", but the hole is what makes a loop.'
            return Diagnosis("hole_ignored", "Your kernel cannot tell a loop from a blot.", advice)
        advice = f"{scores} Ink in the middle should count against a patch."
        return Diagnosis("hole_filled", "Your kernel prefers a blot to a loop.", advice)
    row, column = next(at for at in np.argwhere(votes <= 0) if tuple(at) != (1, 1))
    scores = _against(kernel, row, column, f"a loop with its {PLACES[row][column]} cell missing")
    if (ring == 0).all():
        advice = f"{scores} An empty page has an empty centre too."
        return Diagnosis("ring_ignored", "Your kernel looks only at the hole.", advice)
    advice = f"{scores} All eight cells round the hole must ask for ink."
    return Diagnosis("ring_broken", "Your kernel does not ask for the whole ring.", advice)


EXERCISE = Exercise(
    loop_filter,
    lambda rng: [()],
    hints=(
        "Draw the loop on a 3 × 3 grid, and write +1 or −1 in each cell. How was the line "
        "detector related to a line?",
        "Take the cells one at a time. Choose a number that makes the product positive when that "
        "cell is as it should be, and negative when it is not. The empty cell matters too.",
        """
        return np.array([[..., ..., ...],
                         [..., ..., ...],
                         [..., ..., ...]])
        """,
    ),
    flaw=flaw,
    mistakes=[
        Mistake(
            "rows_not_in_a_list",
            "Your three rows need one more pair of square brackets.",
            "`np.array` takes a single list, which holds the rows: `np.array([[...], [...]])`.",
            lambda: np.array(*loop_filter().tolist()),
        ),
    ],
)

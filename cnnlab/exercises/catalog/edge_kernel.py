from typing import Any

import numpy as np

from cnnlab.exercises import Diagnosis, Exercise, Mistake, as_array, variants
from cnnlab.exercises.authoring import precise


def edge_kernel(direction: str) -> np.ndarray:
    """Return the 3 x 3 kernel of 1s, 0s and -1s that finds edges running in this direction.

    "vertical": it adds up the patch's left column and takes away the right column.
    "horizontal": it adds up the patch's top row and takes away the bottom row.
    """
    kernel = np.array([[1, 0, -1], [1, 0, -1], [1, 0, -1]])
    if direction == "horizontal":
        return kernel.T
    return kernel


_VERTICAL, _HORIZONTAL = edge_kernel("vertical"), edge_kernel("horizontal")


def flaw(result: Any, direction: str) -> Diagnosis | None:
    kernel, right = as_array(result), edge_kernel(direction)
    yours = f'Your "{direction}" kernel'
    if kernel is None or kernel.shape != (3, 3):
        advice = "Return one array: a list of three rows, each a list of three numbers."
        return Diagnosis("not_three_by_three", f"{yours} is not one 3 × 3 grid.", advice)
    if np.allclose(kernel, right):
        return None
    first, last = ("left", "right") if direction == "vertical" else ("top", "bottom")
    if np.allclose(kernel, -right):
        advice = (
            f"It should be positive where the {first} is brighter than the {last}. "
            "A transpose keeps the top-left number in place, and a quarter turn does not."
        )
        return Diagnosis("wrong_sign", f"{yours} has its signs the wrong way round.", advice)
    if np.allclose(kernel, right.T) or np.allclose(kernel, -right.T):
        advice = (
            f"It has to compare {first} with {last}. Neither a mirror image nor a minus sign "
            "turns columns into rows, and `.T` gives a new array, which you must keep."
        )
        return Diagnosis("wrong_direction", f"{yours} finds the other kind of edge.", advice)
    if not np.isclose(kernel.sum(), 0):
        advice = (
            f"Its numbers add up to {precise(kernel.sum())}. To give 0 on an even patch, the "
            "positive and negative ones must cancel."
        )
        return Diagnosis("not_balanced", f"{yours} responds where there is no edge.", advice)
    if np.array_equal(np.sign(kernel), right):
        advice = "It would find the right edges, but this one is to hold only 1, 0 and -1."
        return Diagnosis("other_weights", f"{yours} has the right signs, but other sizes.", advice)
    advice = (
        f"All three {first} pixels are added, all three {last} ones are taken away, and those "
        "between are ignored."
    )
    return Diagnosis("misplaced_numbers", f"{yours} does not compare {first} with {last}.", advice)


EXERCISE = Exercise(
    edge_kernel,
    lambda rng: [("vertical",), ("horizontal",)],
    hints=(
        "A pixel under a 1 is added, and a pixel under a -1 is taken away. Draw both kernels.",
        "Type one of the kernels as an array. The other is its transpose. An `if` on `direction` "
        "chooses which to return.",
        """
        kernel = np.array([[...], [...], [...]])
        if direction == "horizontal":
            return ...
        return ...
        """,
    ),
    flaw=flaw,
    ready_made=("cnnlab.edge_at",),
    points=1,
    mistakes=[
        *variants(
            "one_kernel_for_both",
            "You return the same kernel for both directions.",
            "Compare `direction` with a word in quotes, using `==`, and check its spelling and "
            "its small letters. Remember too that `.T` gives a new array and leaves the old one "
            "as it was.",
            lambda direction: _VERTICAL,
            lambda direction: _HORIZONTAL,
        ),
        Mistake(
            "directions_swapped",
            "You have the two directions swapped.",
            "A vertical edge runs up and down, so its two sides are on the left and the right.",
            lambda direction: edge_kernel(direction).T,
        ),
        *variants(
            "one_direction_only",
            "You return a kernel for only one of the two directions.",
            "For the other, your function ends without reaching a `return`. If you test for both "
            "words, check their spelling.",
            lambda direction: _VERTICAL if direction == "vertical" else None,
            lambda direction: _HORIZONTAL if direction == "horizontal" else None,
        ),
    ],
)

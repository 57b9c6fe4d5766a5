"""The final project. The answer is a plan, which the judge trains on digits of its own."""

from functools import lru_cache
from typing import Any

import numpy as np

from cnnlab import data, nn
from cnnlab.exercises import Diagnosis, Exercise, Mistake, as_array

GOAL, BUDGET, MOST_STAGES, MOST_FILTERS, LARGEST_KERNEL = 0.9, 5000, 3, 32, 9
Stages = tuple[tuple[int, ...], ...]


def design_network() -> list[tuple[int, int, int]]:
    """Return a list of 1 to 3 stages, each a tuple (filters, kernel size, pooling size).

    A stage has at most 32 filters, of at most 9 × 9. A pooling size of 1 means no pooling.
    The network may have at most 5,000 parameters. Trained as in try_design, it must read
    at least 90% of 2,000 new off-centre digits.
    """
    return [(32, 9, 10)]


def _network(stages: Stages) -> nn.Sequential:
    layers: list[nn.Layer] = []
    for filters, size, pool in stages:
        layers += [nn.Conv2D(filters, size), nn.ReLU(), nn.MaxPool(pool)]
    return nn.Sequential([*layers, nn.Flatten(), nn.Dense(10)], seed=0)


def _scattered(images: np.ndarray, seed: int) -> np.ndarray:
    return data.shift(images, *np.random.default_rng(seed).integers(-4, 5, (2, len(images))))


@lru_cache(maxsize=256)
def _test_accuracy(stages: Stages) -> float:
    digits, model = data.load_digits(), _network(stages)
    images, labels = _scattered(digits.train_images[:2000], 0), digits.train_labels[:2000]
    model.fit(images, labels, epochs=4, batch_size=32, learning_rate=0.015, quiet=True)
    return model.accuracy(_scattered(digits.test_images[-2000:], 2), digits.test_labels[-2000:])


def _misfit(stages: Stages) -> Diagnosis | None:
    side, channels, in_filters = 28, 1, 0
    for number, (filters, size, pool) in enumerate(stages, 1):
        if side - size + 1 < pool:
            advice = (
                f"It receives maps of {side} × {side}: too small for a kernel of {size} and then "
                f"pooling of {pool}. Shrink the maps more slowly, or use fewer stages."
            )
            return Diagnosis("does_not_fit", f"Stage {number} runs out of pixels.", advice)
        in_filters += (size * size * channels + 1) * filters
        side, channels = (side - size + 1) // pool, filters
    in_dense = (side * side * channels + 1) * 10
    if in_filters + in_dense <= BUDGET:
        return None
    cure = "Pool more, so that fewer numbers reach the dense layer."
    if in_filters > in_dense:
        cure = "A filter pays for every channel that it reads, so use fewer or smaller ones."
    return Diagnosis(
        "over_budget",
        f"Your network has {in_filters + in_dense:,} parameters, and {BUDGET:,} are allowed.",
        f"The filters hold {in_filters:,} and the dense layer {in_dense:,}. {cure}",
    )


def _lead(stages: Stages) -> str:
    """What to look at next, in a design that keeps to the rules."""
    summary = _network(stages).summary()
    *_, last_pooling, _flatten, _dense = summary.rows
    side, used = last_pooling.shape[0], summary.parameters
    maps = f"Its last maps are {side} × {side}"
    if side > 4:
        return f"{maps}, and these digits wander. What helps it to care less where a stroke is?"
    if side == 1:
        return f"{maps}, so the dense layer cannot tell where anything is. Is that too little?"
    if used < 0.7 * BUDGET:
        return f"It uses only {used:,} of its {BUDGET:,} parameters. What could the rest buy?"
    return "Try sharing the parameters differently between the filters' size and their number."


def flaw(result: Any) -> Diagnosis | None:
    plan = as_array(result)
    if plan is None or plan.ndim != 2 or plan.shape[1] != 3 or not 1 <= len(plan) <= MOST_STAGES:
        advice = "Each is three numbers. Even one stage needs its list, as in `[(2, 3, 2)]`."
        return Diagnosis("not_a_plan", "Your result is not a list of 1 to 3 stages.", advice)
    if not (np.isfinite(plan) & (plan >= 1) & (plan == plan.round())).all():
        advice = "For no pooling, use a pooling size of 1."
        return Diagnosis("not_whole", "Every number must be whole, and at least 1.", advice)
    if plan[:, 0].max() > MOST_FILTERS or plan[:, 1].max() > LARGEST_KERNEL:
        advice = "The order is (filters, kernel size, pooling size). The docstring has the limits."
        return Diagnosis("past_limits", "A stage has too many filters, or too large.", advice)
    stages = tuple(tuple(map(int, stage)) for stage in plan)
    if misfit := _misfit(stages):
        return misfit
    if (accuracy := _test_accuracy(stages)) >= GOAL:
        return None
    return Diagnosis(
        "below_goal",
        f"Your network reads {accuracy:.2%} of the new digits, and the goal is {GOAL:.0%}.",
        f"It keeps to the rules. {_lead(stages)} Change one thing at a time in `try_design`.",
    )


EXERCISE = Exercise(
    design_network,
    lambda rng: [()],
    hints=(
        "Which layer holds most of your parameters? Would they do more good somewhere else?",
        "Stronger pooling shortens the line that the dense layer reads, and forgives larger "
        "shifts. Spend what you save on more filters, and on filters that see more of the digit.",
        """
        # One stage is enough: plenty of large filters, pooled down to maps of 2 × 2.
        # Pick a pooling size that divides the side exactly, so that no rows are dropped.
        return [(..., ..., ...)]
        """,
    ),
    mistakes=[
        Mistake(
            "network_returned",
            "You return a network.",
            "Return only its list of stages, with no call of `try_design`. The check trains it.",
            lambda: _network(((2, 3, 2),)),
        )
    ],
    flaw=flaw,
    points=4,
)

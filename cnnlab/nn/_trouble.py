"""Noticing that training has gone wrong, and saying what to try."""

from __future__ import annotations

from typing import TYPE_CHECKING

import numpy as np

from .. import notices
from ..ops.arguments import Array
from .optimizers import Adam, Optimizer

if TYPE_CHECKING:
    from .training import History

RUNAWAY = 1000  # a loss this many times the first one is not coming back
ENORMOUS = 1e15


class Diverged(Exception):
    pass


def check_loss(loss: float, earlier: list[float]) -> None:
    if not loss < ENORMOUS:  # also true for NaN
        raise Diverged("the loss grew beyond all bounds")
    if earlier and loss > RUNAWAY * max(earlier[0], 1):
        raise Diverged(f"the loss shot up from {earlier[0]:.2f} to {loss:,.0f}")


def diverged_note(cause: Diverged, steps: int, optimizer: Optimizer) -> str:
    return (
        f"Training diverged at step {steps:,}: {cause}. The steps are too big, so each one jumps "
        "over the valley and lands higher up. The weights are back as they were before this fit. "
        f"{_try_slower(optimizer)}"
    )


def interrupted_note(history: History) -> str:
    return f"Stopped after {_steps(history)}. The model keeps what it has learnt so far."


def mention_if_unfinished(history: History) -> None:
    """A half-trained model may be used, but its figures must not pass for final ones."""
    if history.outcome == "interrupted" and len(history.losses) < history.planned_steps:
        notices.say_once(
            f"Note: this uses a partly trained model, which was stopped after {_steps(history)}.\n"
            "For its real results, run the cell that trains it again."
        )


def _steps(history: History) -> str:
    return f"{len(history.losses):,} of {history.planned_steps:,} steps"


def stuck_note(history: History, labels: Array, optimizer: Optimizer) -> str:
    """Say so if the model does no better than one that knows only how common each class is."""
    shares = np.unique(labels, return_counts=True)[1] / len(labels)
    guessing = -float(shares @ np.log(shares))
    if len(history.losses) < 50 or len(shares) < 2 or history.recent_loss() < 0.98 * guessing:
        return ""
    if max(history.losses) > 2 * max(history.losses[0], guessing):
        advice = f"It jumped on the way, so the steps were too big. {_try_slower(optimizer)}"
    else:
        advice = "Check that the labels match the images, or try another learning rate."
    return (
        f"The loss ended at {history.recent_loss():.2f}, and guessing gives {guessing:.2f}, so "
        f"the model has learnt little. {advice}"
    )


def _try_slower(optimizer: Optimizer) -> str:
    rate = optimizer.learning_rate
    usual = 0.01 if isinstance(optimizer, Adam) else 0.1
    return f"Try a learning rate of {min(rate / 10, usual):g} in place of {rate:g}."

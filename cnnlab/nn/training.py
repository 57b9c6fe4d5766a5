"""The training loop: take a batch, find the gradients, step downhill, and repeat."""

from __future__ import annotations

import math
import textwrap
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from .. import notices
from ..ops.arguments import Array, whole_number
from . import _reading, _trouble
from ._fast import sharing_cores
from ._inputs import as_labels, check_function
from .optimizers import Adam, Optimizer
from .progress import progress_display

if TYPE_CHECKING:
    from .model import Sequential

Callback = Callable[["Sequential", int, int, list[float]], object]
Augment = Callable[[Array, np.random.Generator], ArrayLike]

WARM_UP = 0.05  # of all steps


class Evaluation(NamedTuple):
    loss: float
    accuracy: float


@dataclass(repr=False)
class History:
    """One call of `fit`. `losses` has an item for each step; the other lists, for each epoch."""

    losses: list[float] = field(default_factory=list)
    epoch_losses: list[float] = field(default_factory=list)
    validation_losses: list[float] = field(default_factory=list)
    validation_accuracies: list[float] = field(default_factory=list)
    outcome: str = "not started"  # then "training", and "finished", "interrupted" or "diverged"
    planned_steps: int = 0
    note: str = ""  # what went wrong, if anything did

    def recent_loss(self) -> float:
        """One batch's loss is noisy, so this is the mean over the last 5% of steps."""
        recent = self.losses[-(len(self.losses) // 20 + 1) :]
        return sum(recent) / len(recent) if recent else math.nan

    def __repr__(self) -> str:
        return f"<History: {self.outcome} at step {len(self.losses):,}>"


def fit(
    model: Sequential,
    images: ArrayLike,
    labels: ArrayLike,
    *,
    epochs: int = 1,
    batch_size: int = 64,
    learning_rate: float | None = None,
    optimizer: Optimizer | None = None,
    schedule: bool = True,
    validation: tuple[ArrayLike, ArrayLike] | None = None,
    augment: Augment | None = None,
    callback: Callback | None = None,
    quiet: bool = False,
) -> History:
    """Train on the images, carrying on from the model's present weights.

    learning_rate  for Adam, the default optimiser; or pass optimizer=nn.SGD(0.1)
    schedule       the rate rises over the first 5% of steps, then falls to 0; False keeps it level
    validation     (images, labels) to be measured, not trained on, after each epoch
    augment        augment(batch_of_images, rng) gives the varied images to train on instead
    callback       callback(model, step, total, losses) replaces the progress display. It is called
                   with step 0 before training, and after every step
    quiet          True leaves no display behind. A notebook still has a bar during a long wait

    Stop, or Ctrl-C, raises KeyboardInterrupt as usual. The model keeps its weights so far.
    """
    examples = model.examples(images)
    runner, outputs = model.runner(), model.shapes()[-1][0]
    answers = as_labels(labels, len(examples), outputs)
    _check_validation(model, validation, outputs)
    check_function(augment, "augment", "batch", "rng")
    check_function(callback, "callback", "model", "step", "total", "losses")
    optimizer = _fresh_optimizer(optimizer, learning_rate)
    starts = range(0, len(examples), whole_number(batch_size, "batch_size"))
    total = whole_number(epochs, "epochs") * len(starts)
    originals = examples[..., 0] if np.ndim(images) == 3 and examples.shape[3] == 1 else examples
    history = model.history = History(outcome="training", planned_steps=total)
    losses = history.losses
    starting_point = [array.copy() for array in model.parameters()]
    known_before = model.classes, model.preparation
    _reading.remember(model, images, labels, examples)

    def train(report: Callback) -> None:
        report(model, 0, total, losses)
        for _ in range(epochs):
            order = model.rng.permutation(len(examples))
            for start in starts:
                chosen = order[start : start + batch_size]
                if augment is None:
                    batch = examples[chosen]
                else:
                    batch = _augmented(model, augment, originals[chosen])
                loss, gradients = runner.loss_and_gradients(batch, answers[chosen])
                pace = _pace(len(losses), total) if schedule else 1
                if loss < _trouble.ENORMOUS:
                    losses.append(loss)
                _trouble.check_loss(loss, losses)
                with np.errstate(all="ignore"):  # check_loss explains an overflow
                    optimizer.step(model.parameters(), gradients, pace)
                if start == starts[-1]:
                    _end_epoch(model, history, len(starts), validation)
                report(model, len(losses), total, losses)
        # No later step will show whether the very last one overshot.
        _trouble.check_loss(runner.loss_and_gradients(batch, answers[chosen])[0], losses)

    with sharing_cores(), ExitStack() as stack:
        if callback is None and not quiet:
            callback = stack.enter_context(progress_display(history, total, epochs))
        try:
            train(callback or _passing_bar)
            history.outcome = "finished"
            history.note = _trouble.stuck_note(history, answers, optimizer)
        except _trouble.Diverged as runaway:
            for array, start_values in zip(model.parameters(), starting_point, strict=True):
                array[...] = start_values
            model.classes, model.preparation = known_before
            history.outcome = "diverged"
            history.note = _trouble.diverged_note(runaway, len(losses), optimizer)
        except BaseException as cause:
            history.outcome, history.note = "interrupted", _trouble.interrupted_note(history)
            if isinstance(cause, KeyboardInterrupt):
                cause.args = (history.note,)
            raise
    if history.note and (history.outcome != "finished" or not quiet):
        print(textwrap.fill(history.note, 80))
    return history


def _passing_bar(model: Sequential, step: int, total: int, losses: list[float]) -> None:
    notices.working("Training: step", step, total)


def _pace(step: int, total: int) -> float:
    """Careful steps while the gradients are wild, big ones to travel, small ones to settle."""
    return min((step + 1) / (WARM_UP * total), 1 - step / total)


def _end_epoch(
    model: Sequential, history: History, steps: int, validation: tuple[ArrayLike, ArrayLike] | None
) -> None:
    history.epoch_losses.append(sum(history.losses[-steps:]) / steps)
    if validation is not None:
        loss, accuracy = model.evaluate(*validation)
        history.validation_losses.append(loss)
        history.validation_accuracies.append(accuracy)


def _fresh_optimizer(optimizer: Optimizer | None, learning_rate: float | None) -> Optimizer:
    if optimizer is None:
        return Adam() if learning_rate is None else Adam(learning_rate)
    if not isinstance(optimizer, Optimizer):
        raise TypeError(f"optimizer should be nn.Adam() or nn.SGD(), not {optimizer!r:.60}.")
    if learning_rate is not None:
        raise ValueError(
            "Give the learning rate to the optimiser, not to fit as well: "
            f"optimizer=nn.{type(optimizer).__name__}({learning_rate})."
        )
    optimizer.reset()
    return optimizer


def _check_validation(model: Sequential, validation: object, outputs: int) -> None:
    """Find a mistake now, not after a whole epoch."""
    if validation is None:
        return
    if not isinstance(validation, tuple | list) or len(validation) != 2:
        raise TypeError("validation should be a pair: validation=(images, labels).")
    as_labels(validation[1], len(model.examples(validation[0])), outputs)


def _augmented(model: Sequential, augment: Augment, batch: Array) -> Array:
    varied = augment(batch, model.rng)
    if np.shape(varied) != batch.shape:
        found = "nothing" if varied is None else f"shape {np.shape(varied)}"
        raise ValueError(
            f"augment was given a batch of shape {batch.shape} and should return the same shape, "
            f"but it returned {found}."
        )
    return model.examples(varied)

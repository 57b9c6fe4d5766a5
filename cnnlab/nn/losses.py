"""How wrong a batch of scores is. Each loss returns (its mean, its gradient for each score)."""

import numpy as np

from .. import ops
from ..ops.arguments import Array
from ._inputs import as_scores_and_labels


def softmax_cross_entropy(scores: Array, labels: Array) -> tuple[float, Array]:
    """-log(the probability given to the right class), for scores (N, K) and labels 0..K-1."""
    scores, labels = as_scores_and_labels(scores, labels)
    right = np.arange(len(scores)), labels
    # The log is taken by algebra: a probability too small for a float would give log(0).
    shifted = scores - scores.max(axis=1, keepdims=True)
    losses = np.log(np.exp(shifted).sum(axis=1)) - shifted[right]

    gradient = ops.softmax(scores)
    gradient[right] -= 1
    return float(losses.mean()), gradient / len(scores)


def binary_cross_entropy(scores: Array, labels: Array) -> tuple[float, Array]:
    """The same for a yes-or-no question: one score (N, 1) for "yes", and labels 0 or 1."""
    scores, labels = as_scores_and_labels(scores, labels)
    answers = np.reshape(labels, scores.shape).astype(scores.dtype)
    losses = np.logaddexp(0, scores) - answers * scores

    gradient = ops.sigmoid(scores) - answers
    return float(losses.mean()), gradient / len(scores)


def cross_entropy(scores: Array, labels: Array) -> tuple[float, Array]:
    """Whichever of the two suits the number of scores."""
    loss = binary_cross_entropy if scores.shape[1] == 1 else softmax_cross_entropy
    return loss(scores, labels)


def probabilities(scores: Array) -> Array:
    return ops.sigmoid(scores) if scores.shape[1] == 1 else ops.softmax(scores)


def best_guesses(scores: Array) -> Array:
    return (scores[:, 0] > 0).astype(int) if scores.shape[1] == 1 else scores.argmax(axis=1)

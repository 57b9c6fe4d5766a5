"""One weight descends the loss (2w - 6)², with steps that may be too short or too long."""

import numpy as np

from cnnlab.widgets import kit
from cnnlab.widgets.kit import Chart, Line, Scene, factor, number

PIXEL, TARGET, STEPS = 2, 6, 10
RATES = [0.005, 0.01, 0.025, 0.05, 0.1, 0.125, 0.15, 0.2, 0.225, 0.25, 0.26, 0.3]


def _loss(weight: np.ndarray) -> np.ndarray:
    return (PIXEL * weight - TARGET) ** 2


def _slope(weight: float) -> float:
    return 2 * PIXEL * (PIXEL * weight - TARGET)


def _story(before: float, after: float) -> str:
    """What each step does, given the first one's distances from the bottom."""
    if before == 0:
        return "The slope is 0 here, so the weight stays where it is."
    if np.isclose(after, 0):
        return "The first step lands exactly at the bottom."
    if np.isclose(after, -before):
        return "It jumps from side to side for ever, and gets no lower."
    if abs(after) > abs(before):
        return "Each jump lands higher than the last: it diverges."
    if after * before < 0:
        return "It overshoots every time, but by less and less."
    return "It goes down one side, in steps that shrink as the ground flattens."


def rate_lab() -> kit.Explorer:
    """Find the learning rates that creep, land, bounce and diverge."""
    across, best = np.linspace(-1, 7, 81), TARGET / PIXEL

    def draw(rate: float, start: float) -> Scene:
        path = [start]
        for _ in range(STEPS):
            path.append(path[-1] - rate * _slope(path[-1]))
        losses = _loss(np.array(path))
        valley = Chart(
            "the valley",
            [
                Line(across, _loss(across), colour="grey"),
                Line(path, losses, "steps", style="joined", colour="blue"),
                Line(path[:1], losses[:1], "start", style="dots", colour="pink"),
            ],
            x_label="weight",
            y_label="loss",
            x_range=(-1, 7),
            y_range=(0, 64),
        )
        curve = Chart(
            "loss after each step",
            [Line(range(STEPS + 1), losses, style="joined")],
            x_label="step",
            y_label="loss",
            y_range=(0, max(16, losses.max())),
        )
        return Scene(
            [[valley, curve]],
            f"First step: {number(start)} − {rate:g} × {factor(_slope(start))} = "
            f"{round(path[1], 9):g}. "
            f"After {STEPS} steps, the weight is {path[-1]:.2f} and the loss is {losses[-1]:,.2f}."
            f"\n{_story(start - best, path[1] - best)}",
        )

    controls = {
        "rate": kit.notches("learning rate", RATES, 0.01),
        "start": kit.slider("start", 0.0, 6.0, 1.0, step=0.5),
    }
    return kit.Explorer("How long a step?", draw, controls, height=280)

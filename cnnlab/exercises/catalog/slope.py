from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np

from cnnlab.exercises import Exercise, Mistake, variants
from cnnlab.exercises.authoring import precise, term

Curve = Callable[[float], float]
NUDGES = tuple(10.0**-power for power in range(1, 9))


def slope(f: Curve, x: float) -> float:
    """Return the slope of the function f at the number x, measured by nudging x.

    f takes one number and returns one number. x may be negative, or 0.
    A nudge of 0.001 is small enough: the answer need only be within 2%.
    """
    nudge = 0.001
    return (f(x + nudge) - f(x)) / nudge


def curve(formula: str, *coefficients: float) -> Curve:
    """A polynomial that a failed check can write out, and that grading can pickle."""
    function: Any = partial(np.polyval, np.array(coefficients, float))
    function.__doc__ = f"f(x) = {formula}"
    return function


def cases(rng: np.random.Generator) -> list[tuple]:
    a, b, c = (int(n) for n in rng.permutation([3, 4, 5, 6, 7])[:3])
    return [
        (curve(f"x² + {a}", 1, 0, a), float(b)),
        (curve(f"20 − {c}x", -c, 20), 2.0),
        (curve(f"x² + {b}x + 1", 1, b, 1), 0.0),
        (curve(f"{a}x²", a, 0, 0), -c),
        (curve("x³ + 2", 1, 0, 0, 2), 1.0),
        (curve(f"0.{a}x + 1", a / 10, 1), b + 0.5),
        (curve(f"{c}", c), 2.0),
        # So steep that a tiny change, left undivided, can still be told from no change at all.
        (curve("1,000,000x", 1e6, 0), 1.0),
    ]


def by_hand(index: tuple[int, ...], f: Curve, x: float) -> str:
    return (
        f"(f({x + 0.001:g}) − f({x:g})) ÷ 0.001 = ({f(x + 0.001):.10g} − {term(f(x))}) ÷ 0.001 = "
        f"{precise(slope(f, x))}"
    )


def any_nudge(*rules: Callable[..., float], sizes: tuple[float, ...] = NUDGES) -> list[Any]:
    return [partial(rule, h=size) for rule in rules for size in sizes]


EXERCISE = Exercise(
    slope,
    cases,
    hints=(
        "Ask `f` for its value twice: at `x`, and a tiny bit further on.",
        "The slope is how much the result of `f` changed, divided by how much its input changed.",
        """
        nudge = 0.001
        before = f(...)
        after = f(...)
        return ... / ...
        """,
    ),
    by_hand=by_hand,
    explain_shape=lambda f, x: "A slope is one number.",
    ready_made=("scipy.derivative", "scipy.approx_fprime"),
    tolerance=0.002,
    mistakes=[
        *variants(
            "no_change",
            "Your slope is always 0.",
            "Your two values of `f` are equal. Either both come from the same input, or the nudge "
            "is so tiny that the computer rounds it away.",
            lambda f, x: 0.0,
        ),
        *variants(
            "not_divided",
            "The change in `f` is never divided by the nudge.",
            "So a smaller nudge gives a smaller answer. If you wrote `/ 2 * nudge`, beware: that "
            "halves, and then multiplies by the nudge.",
            *any_nudge(lambda f, x, h: f(x + h) - f(x), lambda f, x, h: f(x + h) - f(x - h)),
            *any_nudge(lambda f, x, h: (f(x + h) - f(x - h)) / 2),
        ),
        *variants(
            "subtraction_reversed",
            "Your slope has the wrong sign.",
            "A change is the value after the nudge minus the value before it.",
            *any_nudge(lambda f, x, h: (f(x) - f(x + h)) / h, sizes=(1e-5, 0.1, 1)),
        ),
        *variants(
            "nudge_too_large",
            "Your formula is right, but your nudge is too large.",
            "A curve bends, so a long step measures the slope somewhere else.",
            *any_nudge(
                lambda f, x, h: (f(x + h) - f(x)) / h,
                lambda f, x, h: (f(x) - f(x - h)) / h,
                sizes=(0.05, 0.1, 0.2, 0.5, 1, 2),
            ),
            *any_nudge(lambda f, x, h: (f(x + h) - f(x - h)) / (2 * h), sizes=(0.5, 1)),
        ),
        *variants(
            "brackets_missing",
            "Your division happens before your subtraction.",
            "Python divides first. Put brackets round the whole change.",
            *any_nudge(
                lambda f, x, h: f(x + h) - f(x) / h,
                lambda f, x, h: f(x + h) - f(x - h) / (2 * h),
            ),
        ),
        *variants(
            "wrong_distance",
            "You divide by a distance other than the one between your two inputs.",
            "From `x - nudge` to `x + nudge` is two nudges. From `x` to `x + nudge` is one.",
            lambda f, x: 2 * slope(f, x),
            lambda f, x: slope(f, x) / 2,
        ),
        *variants(
            "result_nudged",
            "You nudge the result of `f`, and not its input.",
            "The nudge belongs inside the brackets of the call.",
            lambda f, x: (f(x) + 0.001 - f(x)) / 0.001,
        ),
        *variants(
            "height_for_change",
            "You use how high `f` is, and not how much it changes.",
            "A slope compares two values of `f`, at inputs that are a nudge apart.",
            lambda f, x: f(x),
            lambda f, x: f(x) / x,
            *any_nudge(lambda f, x, h: f(x + h) / h, sizes=NUDGES[:6]),
        ),
        *variants(
            "wrong_difference",
            "You do not subtract `f(x)` from the nudged value.",
            "The change is the difference between two results of `f`.",
            *any_nudge(
                lambda f, x, h: (f(x + h) + f(x)) / h,
                lambda f, x, h: (f(x + h) - x) / h,
                lambda f, x, h: (f(x + h) - f(h)) / h,
                lambda f, x, h: f(x + h - f(x)) / h,
                sizes=NUDGES[1:6],
            ),
        ),
        *variants(
            "wrong_place",
            "You call `f` on the nudge alone.",
            "The slope is wanted at `x`, so the nudged input is `x` plus the nudge.",
            *any_nudge(lambda f, x, h: (f(h) - f(x)) / h, sizes=NUDGES[1:6]),
            lambda f, x: slope(f, 0),
        ),
        *variants(
            "divided_by_x",
            "You divide by the input, and not by how far it moved.",
            "The input changed by just the nudge.",
            *any_nudge(
                lambda f, x, h: (f(x + h) - f(x)) / x,
                lambda f, x, h: (f(x + h) - f(x)) / (x + h),
                lambda f, x, h: (f(x + h) - f(x)) / (x + h) - x,
                sizes=NUDGES[1:6],
            ),
        ),
        Mistake(
            "upside_down",
            "Your fraction is upside down.",
            "The change in `f` goes on top, so that a steep curve has a large slope.",
            lambda f, x: 1 / slope(f, x),
        ),
        Mistake(
            "sign_lost",
            "Your slope is never negative.",
            "Keep the sign: it is what tells us which way is downhill.",
            lambda f, x: abs(slope(f, x)),
        ),
        Mistake(
            "only_the_sign",
            "You give the direction, but not the steepness.",
            "The size of the slope matters too: it sets the length of the step.",
            lambda f, x: np.sign(slope(f, x)),
        ),
        Mistake(
            "nudge_vanishes",
            "Your nudge is a share of `x`, so at 0 there is no nudge.",
            "Add a fixed small number.",
            lambda f, x: (f(x * 1.001) - f(x)) / (x * 0.001),
        ),
        Mistake(
            "rounded_slope",
            "Your slope is rounded down to a whole number.",
            "`//` throws the fraction away, and `/` keeps it.",
            lambda f, x: (f(x + 0.001) - f(x)) // 0.001,
        ),
        *variants(
            "f_not_called",
            "You treat `f` as a number.",
            "It is a function. To get a number from it, call it: `f(x)`.",
            lambda f, x: f / x,
            lambda f, x: f * x,
            lambda f, x: f * (x + 0.001),
            lambda f, x: f + 0.001,
            lambda f, x: f(x + 0.001) - f,
            lambda f, x: f[x],
        ),
    ],
)

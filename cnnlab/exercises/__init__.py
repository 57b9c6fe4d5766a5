"""The checker, and each exercise's cases, solution, hints and known mistakes.

A check is three steps: `make_cases`, `run` the learner's function, and `judge`. Only plain data
passes from the second to the third, so the two can happen in different processes.
"""

from cnnlab.exercises.hints import hint, solution
from cnnlab.exercises.judging import Verdict, judge
from cnnlab.exercises.keeping import kept_function
from cnnlab.exercises.model import Diagnosis, Exercise, Mistake, make_cases, variants
from cnnlab.exercises.registry import exercise_names, get_exercise
from cnnlab.exercises.running import run
from cnnlab.exercises.tutor import CheckFailed, check, passed
from cnnlab.exercises.values import as_array

__all__ = [
    "CheckFailed",
    "Diagnosis",
    "Exercise",
    "Mistake",
    "Verdict",
    "as_array",
    "check",
    "exercise_names",
    "get_exercise",
    "hint",
    "judge",
    "kept_function",
    "make_cases",
    "passed",
    "run",
    "solution",
    "variants",
]

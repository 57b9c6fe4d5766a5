"""An exercise's arguments and results as JSON, from which they come back exactly as they were."""

import base64
import io
from typing import Any

import numpy as np


class NotData(ValueError):
    """Such as a function, which only code can make again."""


def to_json(value: Any) -> Any:
    """Whatever JSON has no form for becomes {kind: content}. A subclass is not data."""
    kind = type(value)
    if value is None or kind in (bool, int, float, str):
        return value
    if kind is list:
        return list(map(to_json, value))
    if kind is tuple:
        return {"tuple": to_json(list(value))}
    if kind is dict:
        return {"dict": [to_json(list(item)) for item in value.items()]}
    if kind is np.random.Generator:
        return {"generator": to_json(value.bit_generator.state)}
    if (kind is np.ndarray or isinstance(value, np.generic)) and not value.dtype.hasobject:
        file = io.BytesIO()
        np.save(file, value)
        return {
            "array" if kind is np.ndarray else "scalar": base64.b64encode(file.getvalue()).decode()
        }
    raise NotData(kind.__name__)


def from_json(stored: Any) -> Any:
    if isinstance(stored, list):
        return list(map(from_json, stored))
    if not isinstance(stored, dict):
        return stored
    [(kind, content)] = stored.items()
    if kind in ("array", "scalar"):
        array = np.load(io.BytesIO(base64.b64decode(content)))
        return array if kind == "array" else array[()]
    if kind == "generator":
        state = from_json(content)
        bits = getattr(np.random, state["bit_generator"])()
        bits.state = state
        return np.random.Generator(bits)
    return {"tuple": tuple, "dict": dict}[kind](from_json(content))

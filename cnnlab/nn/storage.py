"""A model as a file: a NumPy .npz of plain arrays and a JSON description. No pickle, no code."""

import io
import json
import math
import zipfile
import zlib
from collections.abc import Sequence
from os import PathLike
from typing import IO, Any, NamedTuple

import numpy as np

from ..data.paths import as_path, not_found
from ..data.preparation import PREPARATIONS, picture_shape
from ..ops.arguments import Array, check_choice, whole_number
from .layers import (
    AveragePool,
    Conv2D,
    Dense,
    Flatten,
    Layer,
    MaxPool,
    ReLU,
    Shape,
    Sigmoid,
    WeightedLayer,
)

FORMAT = 2
MOST_BYTES = 2**30  # once unpacked
MOST_LAYERS = 1000
KINDS: dict[str, type[Layer]] = {
    kind.__name__: kind for kind in (AveragePool, Conv2D, Dense, Flatten, MaxPool, ReLU, Sigmoid)
}


class Saved(NamedTuple):
    input_shape: Shape
    layers: Sequence[Layer]
    classes: list[str] | None
    preparation: str | None


def write(path: str | PathLike[str], model: Saved) -> None:
    arrays: dict[str, Any] = {}
    for index, layer in enumerate(model.layers):
        if type(layer) not in KINDS.values():
            raise ValueError(f"Layer {index + 1}, {layer!r}, is your own kind: it cannot be saved.")
        if isinstance(layer, WeightedLayer):
            arrays[f"{index}.weights"], arrays[f"{index}.bias"] = layer.parameters()
    description = {
        "format": FORMAT,
        "input_shape": model.input_shape,
        "classes": model.classes,
        "preparation": model.preparation,
        "layers": [{"kind": type(layer).__name__, **layer.settings()} for layer in model.layers],
    }
    # The old file is replaced only by a complete new one.
    path = as_path(path, "model.npz")
    if path.is_dir():
        raise IsADirectoryError(f'{path} is a folder. Give a file name, such as "model.npz".')
    if not path.parent.is_dir():
        raise FileNotFoundError(f"There is no folder {path.parent} to save {path.name} in.")
    unfinished = path.with_name(path.name + ".part")
    try:
        with unfinished.open("wb") as file:
            np.savez_compressed(file, model=json.dumps(description), **arrays)
        unfinished.replace(path)
    finally:
        unfinished.unlink(missing_ok=True)


def read(path: str | PathLike[str]) -> Saved:
    path = as_path(path, "model.npz")
    if not path.is_file():
        raise FileNotFoundError(not_found(path, "file"))
    try:
        with zipfile.ZipFile(path) as archive:
            if sum(member.file_size for member in archive.infolist()) > MOST_BYTES:
                raise ValueError(f"it unpacks to more than the limit of {MOST_BYTES:,} bytes")
            return _read_model(archive)
    except PermissionError:
        cause = "you are not allowed to read it"
    except (zipfile.BadZipFile, zlib.error, EOFError, OSError):
        cause = "it is damaged, cut short, or another kind of file"
    except (KeyError, TypeError, AttributeError, RuntimeError, json.JSONDecodeError):
        cause = "it lacks some of what model.save() writes"
    except ValueError as problem:
        cause = str(problem).rstrip(".")
    raise ValueError(f"{path.name} cannot be loaded as a cnnlab model: {cause}.")


def _read_model(archive: zipfile.ZipFile) -> Saved:
    description = json.loads(_read_array(archive, "model").item())
    if description["format"] not in (1, FORMAT):
        raise ValueError(
            f"it has format {description['format']!r:.20}, and this version reads up to {FORMAT}. "
            "Upgrade cnnlab"
        )
    if len(description["layers"]) > MOST_LAYERS:
        raise ValueError(f"it has more than the limit of {MOST_LAYERS:,} layers")
    layers = [KINDS[settings.pop("kind")](**settings) for settings in description["layers"]]
    for index, layer in enumerate(layers):
        if isinstance(layer, WeightedLayer):
            layer.weights = _read_array(archive, f"{index}.weights").astype(np.float32)
            layer.bias = _read_array(archive, f"{index}.bias").astype(np.float32)
            if not all(np.isfinite(array).all() for array in layer.parameters()):
                raise ValueError(f"the weights of layer {index + 1} hold NaN or inf")
    shape = tuple(whole_number(side, "its input shape") for side in description["input_shape"])
    if description["format"] == 1:
        return Saved(shape, layers, None, _usual_preparation(shape))
    if description["preparation"] is not None:
        check_choice(description["preparation"], "its preparation", PREPARATIONS)
    return Saved(shape, layers, description["classes"], description["preparation"])


def _usual_preparation(input_shape: Shape) -> str | None:
    """Format 1 did not record one. Drawings were always 28 x 28 and grey."""
    shape = picture_shape(input_shape)
    return None if shape is None else "ink" if shape == (28, 28, 1) else "photo"


def _read_array(archive: zipfile.ZipFile, name: str) -> Array:
    content = archive.read(f"{name}.npy")  # all of it, so that its checksum is tested first
    if _claimed_bytes(io.BytesIO(content)) > len(content):
        raise EOFError
    return np.lib.format.read_array(io.BytesIO(content), allow_pickle=False)


def _claimed_bytes(file: IO[bytes]) -> int:
    """NumPy sets memory aside for whatever size the header claims, so look at that first."""
    np.lib.format.read_magic(file)
    shape, _, dtype = np.lib.format.read_array_header_1_0(file)
    if dtype.hasobject:
        raise ValueError("it holds Python objects, which are not safe to load")
    return math.prod(shape) * dtype.itemsize

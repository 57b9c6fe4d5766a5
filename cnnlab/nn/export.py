"""A model's weights, laid out as other libraries want them. Neither library is imported."""

import numpy as np

from ..ops.arguments import Array
from ._trouble import mention_if_unfinished
from .layers import Conv2D, Dense, Shape
from .model import Sequential


def to_keras(model: Sequential) -> list[Array]:
    """For `keras_model.set_weights(...)`. Keras keeps channels last, just as we do."""
    _shapes(model)
    return [array.astype(np.float32) for array in model.parameters()]


def to_pytorch(model: Sequential) -> dict[str, Array]:
    """The `state_dict` of a `torch.nn.Sequential` with the same layers in the same order.

    Load it with `net.load_state_dict({name: torch.tensor(a) for name, a in weights.items()})`.
    PyTorch puts channels first, so it takes images as (N, C, H, W) and flattens in that order.
    """
    shapes, weights = _shapes(model), {}
    maps = None  # the shape of the latest feature maps, until a Dense layer has read them
    for index, (layer, shape) in enumerate(zip(model.layers, shapes, strict=False)):
        if len(shape) == 3:
            maps = shape
        if isinstance(layer, Conv2D):
            arranged = layer.weights.transpose(3, 2, 0, 1)  # (F, C, kh, kw)
        elif isinstance(layer, Dense):
            arranged = layer.weights.T  # (outputs, inputs)
            if maps is not None:
                arranged = arranged.reshape(-1, *maps).transpose(0, 3, 1, 2)
                arranged, maps = arranged.reshape(layer.units, -1), None
        else:
            continue
        weights[f"{index}.weight"] = np.array(arranged, np.float32, order="C")
        weights[f"{index}.bias"] = np.array(layer.bias, np.float32)
    return weights


def _shapes(model: Sequential) -> list[Shape]:
    if not isinstance(model, Sequential):
        raise TypeError(f"Give a model, such as nn.pretrained(), not {model!r:.60}.")
    mention_if_unfinished(model.history)
    return model.built_shapes()

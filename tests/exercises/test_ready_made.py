"""A call that does an exercise's whole job is refused, and is still a building block elsewhere."""

import sys
from types import ModuleType

import pytest

from cnnlab.exercises import get_exercise
from cnnlab.exercises.source import define, written_out
from cnnlab.exercises.tutor import verdict_on

OURS = """
nn = lab.nn
def one(image):
    return np.asarray(image, float)[None, :, :, None]
def given(layer, weights, bias=0):
    layer.weights, layer.bias = weights, np.zeros(weights.shape[-1]) + bias
    return layer
def conv(kernel, **settings):
    return given(nn.Conv2D(1, kernel.shape, **settings), kernel[:, :, None, None])
def stepped(weights, gradient, rate):
    nn.SGD(rate, momentum=0).step([weights := weights.astype(float)], [gradient])
    return weights
def pooled_back(layer, x, upstream):
    return layer.backward(x, layer.forward(x), upstream)[0, :, :, 0]
class Mine(nn.ReLU):
    pass
"""
TORCH = """
import torch
import torch.nn.functional as F
def t(array):
    return torch.tensor(np.array(array, float))
def slide(image, kernel, **settings):
    return F.conv2d(t(image)[None, None], t(kernel)[None, None], **settings)[0, 0].numpy()
def back(function, x, upstream):
    function(x := t(x).requires_grad_()).backward(t(upstream))
    return x.grad.numpy()
"""
FLAT = "[0, :, :, 0]"


def verdict(name, result, above):
    exercise = get_exercise(name)
    source = f"{above}\ndef {name}({', '.join(exercise.parameters)}):\n    return {result}"
    return verdict_on(exercise, define(source, name), seed=1)


def assert_refused_as(found, call):
    library, _, function = call.partition(".")
    assert found.diagnosis.headline == f"You hand the job to {library}'s ready-made `{function}`."
    assert found.mistake == "ready_made"


@pytest.mark.parametrize(
    ("name", "result", "call"),
    [
        ("relu", "nn.ReLU().forward(x)", "ReLU.forward"),
        ("relu", "Mine().forward(x)", "Mine.forward"),
        ("relu", "nn.backprop.forward([nn.ReLU()], x)[-1]", "ReLU"),
        ("relu_backward", "nn.ReLU().backward(x, None, upstream)", "ReLU.backward"),
        ("sigmoid", "nn.Sigmoid().forward(x)", "Sigmoid.forward"),
        ("flatten", "nn.Flatten().forward(batch)", "Flatten.forward"),
        ("flatten", "nn.Sequential([nn.Flatten()]).scores(batch)", "Flatten"),
        ("dense", "given(nn.Dense(len(bias)), weights, bias).forward(x)", "Dense.forward"),
        (
            "dense_backward",
            "upstream @ weights.T, *nn.Dense(1).gradients(x, upstream)",
            "Dense.gradients",
        ),
        (
            "max_pool",
            f"nn.MaxPool(size, stride=stride).forward(one(image)){FLAT}",
            "MaxPool.forward",
        ),
        (
            "average_pool",
            f"nn.AveragePool(size, stride=stride).forward(one(image)){FLAT}",
            "AveragePool.forward",
        ),
        (
            "pool_channels",
            "nn.MaxPool(size, stride=stride).forward(maps[None] * 1.0)[0]",
            "MaxPool.forward",
        ),
        (
            "max_pool_backward",
            "pooled_back(nn.MaxPool(size, stride=stride), one(image), one(upstream))",
            "MaxPool.backward",
        ),
        ("conv2d", f"conv(kernel).forward(one(image)){FLAT}", "Conv2D.forward"),
        (
            "conv2d_strided",
            f"conv(kernel, stride=stride).forward(one(image)){FLAT}",
            "Conv2D.forward",
        ),
        (
            "conv_layer",
            "given(nn.Conv2D(len(bias), kernels.shape[:2]), kernels, bias)"
            ".forward(image[None] * 1.0)[0]",
            "Conv2D.forward",
        ),
        ("valid_size", "nn.Conv2D(1, f).output_shape((n, n, 1))[0]", "Conv2D.output_shape"),
        ("sgd_step", "stepped(weights, gradient, rate)", "step"),
    ],
)
def test_our_layers_and_optimisers_are_ready_made(name, result, call):
    assert_refused_as(verdict(name, result, OURS), f"cnnlab.{call}")


@pytest.mark.parametrize(
    ("name", "result"),
    [
        ("detect", "nn.ReLU().forward(lab.conv2d(image, kernel) + bias)"),
        ("true_convolution", f"conv(np.flip(kernel)).forward(one(image)){FLAT}"),
        ("conv2d_padded", f"conv(kernel).forward(one(np.pad(image, padding))){FLAT}"),
        (
            "pool_channels",
            f"np.dstack([nn.MaxPool(size, stride=stride).forward(one(m)){FLAT}"
            " for m in np.moveaxis(maps, 2, 0)])",
        ),
        ("flatten", "np.array([image.flatten() for image in batch])"),
    ],
)
def test_they_are_building_blocks_of_other_exercises(name, result):
    assert verdict(name, result, OURS).passed


def test_layers_are_building_blocks_of_a_forward_pass():
    exercise = get_exercise("forward")
    source = written_out(exercise).replace("lab.relu", "lab.nn.ReLU().forward")
    assert verdict_on(exercise, define(source, "forward")).passed


@pytest.mark.parametrize(
    ("name", "result", "call"),
    [
        ("conv2d", "slide(image, kernel)", "conv2d"),
        ("conv2d_padded", "slide(image, kernel, padding=padding)", "conv2d"),
        ("relu", "t(x).relu().numpy()", "relu"),
        ("relu", "torch.nn.ReLU()(t(x)).numpy()", "ReLU"),
        ("max_pool", "F.max_pool2d(t(image)[None], size, stride)[0].numpy()", "max_pool2d"),
        ("softmax", "torch.softmax(t(scores), 1).numpy()", "softmax"),
        ("dense", "F.linear(t(x), t(weights.T), t(bias)).numpy()", "linear"),
        ("relu_backward", "back(torch.relu, x, upstream)", "backward"),
        ("true_convolution", "slide(image, np.flip(kernel))", None),
        ("relu", "t(x).clamp(min=0).numpy()", None),
    ],
)
def test_pytorch(name, result, call):
    pytest.importorskip("torch")
    found = verdict(name, result, TORCH)
    assert found.passed == (call is None)
    if call:
        assert_refused_as(found, f"torch.{call}")


def test_a_layer_of_another_library_is_known_by_its_class(monkeypatch):
    monkeypatch.setitem(sys.modules, "keras", keras := ModuleType("keras"))
    exec("class ReLU:\n    def __call__(self, x):\n        return x * (x > 0)", vars(keras))
    assert_refused_as(verdict("relu", "keras.ReLU()(x)", "import keras"), "keras.ReLU")

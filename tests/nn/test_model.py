import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal

import cnnlab as lab
from cnnlab import nn
from cnnlab.nn.networks import PRETRAINED_FILE

IMAGES = np.random.default_rng(0).integers(0, 256, (3, 28, 28), np.uint8)


def test_summary_shows_shapes_and_counts_without_fixing_the_input_size():
    model = nn.small_cnn()
    summary = model.summary()
    assert [row.parameters for row in summary.rows] == [160, 0, 0, 4640, 0, 0, 0, 8010]
    lines = [" ".join(line.split()) for line in repr(summary).splitlines()]
    assert lines[5] == "4 Conv2D(32, 3) 11 x 11 x 32 4,640"
    assert lines[-1] == "total 12,810"
    assert model.predict(np.zeros((2, 32, 40, 3))).shape == (2, 10)
    assert model.summary().parameters == sum(array.size for array in model.parameters())


def test_a_layer_shows_only_its_unusual_settings():
    assert repr(nn.Conv2D(8, 5, stride=2, padding=1)) == "Conv2D(8, 5, stride=2, padding=1)"
    assert repr(nn.MaxPool(2, stride=1)) == "MaxPool(2, stride=1)"
    assert repr(nn.AveragePool([2, 3])) == "AveragePool((2, 3))"


def test_the_pretrained_network_is_what_learners_build_from_ops():
    model, digit = nn.pretrained(), lab.load_digits().test_images[0]
    x = digit / 255
    for layer, activation in zip(model.layers, model.activations(digit), strict=True):
        if isinstance(layer, nn.Conv2D):
            x = lab.conv2d(x, layer.weights, bias=layer.bias)
        elif isinstance(layer, nn.Dense):
            x = x @ layer.weights + layer.bias
        else:
            x = {nn.ReLU: lab.relu, nn.MaxPool: lab.pool2d, nn.Flatten: np.ravel}[type(layer)](x)
        assert_allclose(activation, x[None], atol=1e-4)
    assert_allclose(model.predict(digit), [lab.softmax(x)], atol=1e-5)


def test_the_pretrained_network_is_small_and_accurate():
    digits = lab.load_digits()
    assert PRETRAINED_FILE.stat().st_size < 1_000_000
    assert nn.pretrained().accuracy(digits.test_images, digits.test_labels) >= 0.992


def test_every_way_of_giving_images_means_the_same():
    model = nn.small_cnn()
    expected = model.predict(IMAGES)
    for images in (IMAGES / 255, IMAGES[..., None], list(IMAGES), (IMAGES / 255).tolist()):
        assert_allclose(model.predict(images), expected, atol=1e-6)
    for one in (IMAGES[0], IMAGES[0, ..., None]):
        assert_allclose(model.predict(one), expected[:1], atol=1e-6)


@pytest.mark.parametrize("shape", [(28, 28), (28, 28, 1), (20, 24, 3)])
def test_a_new_model_takes_a_single_image_too(shape):
    assert nn.small_cnn().predict(np.zeros(shape)).shape == (1, 10)


def test_a_dense_network_takes_rows_of_features():
    assert nn.Sequential([nn.Dense(3)]).predict(np.zeros((5, 2))).shape == (5, 3)


def test_a_final_sigmoid_is_applied_once():
    with_it, without = (
        nn.Sequential([nn.Flatten(), nn.Dense(1), *end], seed=0) for end in ([nn.Sigmoid()], [])
    )
    assert_array_equal(with_it.predict(IMAGES), without.predict(IMAGES))


@pytest.mark.parametrize(
    ("images", "message"),
    [
        (IMAGES.astype(float), "Divide the images by 255"),
        (IMAGES.reshape(3, -1) * 1.0, "Divide the images by 255"),
        (IMAGES.astype(int), "these are int64"),
        (IMAGES * np.nan, "NaN"),
        (IMAGES[:0], "at least one image"),
        (np.zeros((2, 32, 32)), r"Layer 1, Conv2D\(16, 3\), was built for .*28, 28, 1.*32, 32"),
    ],
)
def test_bad_images_are_explained(images, message):
    with pytest.raises(ValueError, match=message):
        nn.small_cnn().build((28, 28)).predict(images)


@pytest.mark.parametrize(
    ("layers", "message"),
    [
        (lambda: [nn.Conv2D(4), nn.Dense(10)], r"Layer 2, Dense\(10\), .*26, 26, 4.*Flatten"),
        (lambda: [nn.Flatten(), nn.Conv2D(4)], r"Layer 2, Conv2D\(4, 3\), .*784.*needs images"),
        (lambda: [nn.MaxPool(8), nn.Conv2D(4, 5)], r"Layer 2, Conv2D\(4, 5\), .*only 3"),
        (lambda: [nn.Conv2D(4)], "Layer 1.*one score for each class"),
        (lambda: [nn.Flatten(), nn.Dense(10), nn.Sigmoid()], "Layer 3.*Remove it"),
        (lambda: [nn.Flatten(), nn.Dense(10**7)], "limit"),
        (lambda: [nn.Flatten(), *[nn.Dense(10)] * 2], "Layer 3.*same object"),
        (lambda: [nn.Flatten, nn.Dense(10)], "Layer 1.*brackets"),
        (lambda: [nn.Conv2D(4, stride=0)], "stride should be at least 1"),
        (list, "needs layers"),
    ],
)
def test_a_bad_network_is_explained(layers, message):
    with pytest.raises((ValueError, TypeError), match=message):
        nn.Sequential(layers()).predict(IMAGES)


def test_weights_can_be_set_and_a_wrong_shape_names_the_layer():
    model = nn.small_cnn()
    with pytest.raises(AttributeError, match="no weights yet"):
        _ = model.layers[0].weights
    first = model.build((28, 28, 1)).layers[0]
    first.weights, first.bias = np.ones((3, 3, 1, 16), int).tolist(), np.zeros(16, int)
    assert model.activations(np.ones((28, 28)))[0].max() == 9
    assert model.fit(IMAGES, [0, 1, 2], quiet=True).outcome == "finished"
    first.weights = np.ones((3, 3, 16))
    for method in (model.predict, model.activations):
        with pytest.raises(ValueError, match=r"Layer 1.*needs weights \(3, 3, 1, 16\)"):
            method(IMAGES)

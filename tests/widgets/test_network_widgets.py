import numpy as np
import pytest

from cnnlab import data, nn, widgets
from cnnlab.widgets.pad import Pad
from cnnlab.widgets.windows import under
from cnnlab.widgets.working import work_out

SEVEN = [(0.2, 0.25), (0.2, 0.75), (0.85, 0.4)]
MODELS = {
    "untrained": nn.small_cnn,
    "dense": lambda: nn.Sequential([nn.Flatten(), nn.Dense(37), nn.Sigmoid(), nn.Dense(10)]),
    "flat input": lambda: nn.Sequential([nn.Dense(10)], input_shape=(784,)),
    "yes or no": lambda: nn.Sequential([nn.MaxPool(4), nn.Flatten(), nn.Dense(1), nn.Sigmoid()]),
    "colour, padded, 26 classes": lambda: nn.Sequential(
        [
            nn.Conv2D(5, (4, 3), stride=2, padding="same"),
            nn.AveragePool(3, stride=2, padding="same"),
            nn.Conv2D(1, 1, padding=2),
            nn.Flatten(),
            nn.Dense(26),
        ],
        input_shape=(32, 40, 3),
    ),
    "deep": lambda: nn.Sequential(
        [*(each for _ in range(8) for each in (nn.Conv2D(2), nn.ReLU())), nn.Flatten(), nn.Dense(3)]
    ),
}


def test_a_stroke_inks_what_is_near_it_and_nothing_else():
    pad = Pad(side=100, pen_width=0.1)
    pad.stroke([(0.3, 0.2), (0.3, 1.5)])
    assert pad.image[26:34, 20:].min() == 1
    assert pad.image[:24].max() == pad.image[36:].max() == pad.image[:, :14].max() == 0


def test_a_drawing_replaces_the_sample_and_is_read():
    widget = widgets.digit_reader()
    assert widget.scene.caption.startswith("The network reads 9")
    scene = widget.stroke("draw here", SEVEN)
    assert scene.caption.startswith("The network reads 7")
    expected = nn.pretrained().predict(data.prepare_digit(scene["draw here"].values))[0]
    np.testing.assert_allclose(scene["probabilities"].values, expected, atol=1e-6)


def test_a_blank_gets_no_prediction():
    scene = widgets.digit_reader().press("clear")
    assert scene.caption.startswith("No prediction")
    assert scene["probabilities"].highlight is None and not scene["probabilities"].values.any()


def test_a_cell_shows_the_patch_and_weights_that_make_it():
    model = nn.pretrained()
    scene = widgets.digit_reader(model).point("conv 2", 3, 4, 7)
    total = (scene["patch"].values * scene["weights"].values).sum() + model.layers[3].bias[7]
    assert total == pytest.approx(scene["conv 2"].values[3, 4, 7], abs=1e-4)
    assert (under(scene["pool 1"].values, scene["pool 1"].marks[0]) == scene["patch"].values).all()


def test_a_sum_is_short_enough_for_one_line_of_a_small_laptop():
    widget = widgets.digit_reader()
    sums = [widget.point("conv 2", 2, 3, n).caption.splitlines()[1] for n in range(32)]
    assert max(map(len, sums)) <= 114  # 122 characters wrap in a window 1280 pixels wide


@pytest.mark.parametrize("name", MODELS)
def test_any_model_can_be_read_and_pointed_at(name):
    model = MODELS[name]()
    widget = widgets.digit_reader(model)
    widget.stroke("draw here", SEVEN)
    layers = [spec for spec in widget.view.frame.json["panels"] if spec["pointable"]]
    assert len([spec for spec in layers if spec["name"] != "close-up"]) == len(model.layers)
    for spec in layers:
        for corner in ((0, 0, 0), (spec["rows"] - 1, spec["columns"] - 1, spec["count"] - 1)):
            assert widget.point(spec["name"], *corner).caption.startswith("The network reads")


def test_the_working_gives_every_cell_of_padded_strided_layers():
    model, rng = MODELS["colour, padded, 26 classes"](), np.random.default_rng(0)
    image = rng.random((1, 32, 40, 3), np.float32)
    conv, pooled, *_ = (each[0] for each in model.activations(image))
    for at in np.ndindex(pooled.shape):
        assert work_out(model.layers[1], conv, at).patch.mean() == pytest.approx(
            pooled[at], abs=1e-5
        )
    for at in np.ndindex(conv.shape):
        working = work_out(model.layers[0], image[0], at)
        assert (working.patch * working.weights).sum() == pytest.approx(conv[at], abs=1e-5)


def test_wrong_arguments_are_named():
    with pytest.raises(TypeError, match="needs a model"):
        widgets.digit_reader(nn.small_cnn)
    with pytest.raises(ValueError, match="10 outputs"):
        widgets.digit_reader(labels=["cat", "dog"])


@pytest.mark.parametrize("name", ["untrained", "dense"])
def test_training_can_be_watched_then_replayed(name):
    digits, model, watch = data.load_digits(), MODELS[name](), widgets.training_watch()
    for count in (412, 20):
        images, labels = digits.test_images[:count], digits.test_labels[:count]
        history = model.fit(images, labels, batch_size=4, callback=watch)
        assert watch.scene.caption.startswith(f"Step {count // 4} of {count // 4}")
    weights = model.parameters()[0]
    assert (watch.scene["filters now"].values[..., 0].ravel() == weights[..., 0].ravel()).all()
    assert watch.scene["loss"].lines[0].y == pytest.approx(history.losses)
    scene = watch.set(replay=0)
    assert (scene["filters now"].values == scene["at the start"].values).all()

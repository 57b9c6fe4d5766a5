"""digit_reader with models that were trained on other things than digits."""

import io

import numpy as np
import pytest
from PIL import Image

from cnnlab import data, nn, widgets

LINE = [(0.2, 0.25), (0.2, 0.75), (0.85, 0.4)]


def trained(images):
    model = nn.small_cnn(classes=["moon", "sun"])
    model.fit(images, np.arange(len(images)) % 2)
    return model


def photo_file():
    file = io.BytesIO()
    Image.fromarray((255 * data.load_photo("cat")).astype(np.uint8)).save(file, "JPEG")
    return file.getvalue()


@pytest.mark.parametrize("shape", [(32, 32, 3), (20, 28)])
def test_a_photo_is_read_as_the_model_reads_it(shape):
    model, file = trained(np.random.default_rng(0).random((8, *shape))), photo_file()
    widget = widgets.digit_reader(model)
    widget.controls["upload"].load(file)
    prepared = model.prepare(file)
    assert np.array_equal(widget.scene["input"].values, prepared.squeeze())
    assert np.array_equal(widget.scene["probabilities"].values, model.predict(prepared)[0])
    name, chance = model.classify(file)[0]
    assert widget.scene.caption.startswith(f"The network reads {name} ({chance:.1%})")


def test_a_model_of_photos_is_given_dark_ink_on_paper():
    model = trained(np.random.default_rng(0).random((8, 32, 32, 3)))
    scene = widgets.digit_reader(model).stroke("draw here", LINE)
    assert np.median(scene["input"].values) == pytest.approx(1)
    assert np.array_equal(scene["input"].values, model.prepare(scene["draw here"].values))


def test_a_model_of_suns_and_moons_never_speaks_of_digits():
    model = trained(data.load_digits().test_images[:8])
    widget = widgets.digit_reader(model)
    assert widget.scene.caption == "No prediction. Draw in the square, or upload a picture."
    assert (widget.view.title, widget.controls["upload"].label, list(widget.controls)) == (
        "A network reading a picture",
        "Upload a picture…",
        ["clear", "upload"],
    )
    assert "No drawing was found" in widget.set(upload=np.ones((40, 40), np.float32)).caption
    scene = widget.stroke("draw here", LINE)
    assert np.array_equal(scene["input"].values, data.prepare_digit(scene["draw here"].values))
    assert "moon" in scene.caption and "sun" in scene.caption


def test_a_model_of_other_numbers_than_pixels_is_refused():
    model = trained(np.random.default_rng(0).normal(size=(8, 28, 28)))
    with pytest.raises(ValueError, match="pixels from 0 to 1"):
        widgets.digit_reader(model)

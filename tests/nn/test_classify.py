"""A model reads a new picture as it was taught to, and answers with a name."""

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from PIL import Image

import cnnlab as lab
from cnnlab import nn
from tests.released import RELEASED


@pytest.fixture(scope="module")
def doodles(tmp_path_factory):
    return lab.data.write_sample_folder(tmp_path_factory.mktemp("doodles"), per_class=8)


def trained(images, labels, outputs=4, **options):
    model = nn.small_cnn(classes=outputs)
    model.fit(images, labels, quiet=True, **options)
    return model


def on_paper(digit):
    return np.pad(1 - np.kron(digit, np.ones((6, 6))), ((20, 90), (150, 10)), constant_values=1)


@pytest.mark.parametrize(
    ("options", "preparation"),
    [({"prepare": True}, "ink"), ({"gray": True}, "photo"), ({"size": 20}, "photo")],
)
def test_a_saved_model_prepares_a_file_just_as_its_folder_was(
    doodles, tmp_path, options, preparation
):
    images, labels, classes = lab.load_folder(doodles, **options)
    taught = np.arange(1, len(images))
    trained(images[taught], labels[taught]).save(tmp_path / "model.npz")
    model, file = nn.load(tmp_path / "model.npz"), doodles / "fish" / "fish_01.jpg"
    assert (model.classes, model.preparation) == (classes, preparation)
    assert_array_equal(model.prepare(file), images[0].reshape(model.input_shape))
    expected = dict(zip(classes, model.predict(images[0])[0], strict=True))
    for picture in (file, str(file), file.read_bytes(), np.asarray(Image.open(file))):
        reading = model.classify(picture)
        assert dict(reading) == pytest.approx(expected, abs=0.01)
        assert reading == sorted(reading, key=lambda pair: -pair[1])


def test_a_new_drawing_gets_its_name(doodles, tmp_path):
    model = trained(*lab.load_folder(doodles, prepare=True)[:2], epochs=30)
    new = lab.data.write_sample_folder(tmp_path, per_class=1, seed=1)
    assert model.classify(new / "house" / "house_01.jpg")[0][0] == "house"


def test_photos_that_look_like_ink_are_still_photos(tmp_path):
    for name in ("moon", "star"):
        (tmp_path / name).mkdir()
        Image.fromarray(np.uint8(255 * lab.data.the_nine())).save(tmp_path / name / "night.png")
    assert trained(*lab.load_folder(tmp_path, gray=True)[:2], 2).preparation == "photo"


@pytest.mark.parametrize(("option", "preparation"), [("prepare", "ink"), ("gray", "photo")])
def test_pictures_that_were_worked_on_are_known_by_their_pixels(doodles, option, preparation):
    images, labels, _ = lab.load_folder(doodles, **{option: True})
    more = np.concatenate([images, lab.data.shift(images, 1)])
    assert trained(more, np.tile(labels, 2)).preparation == preparation


def test_loaded_arrays_behave_as_plain_ones(doodles):
    images, labels, _ = lab.load_folder(doodles, size=4)
    assert type(images.max()) is np.float32 and type(labels == 1) is np.ndarray
    assert repr(labels[:2]) == "array([0, 0])"


@pytest.mark.parametrize("flat", [False, True])
def test_a_digit_model_reads_ink_on_paper(flat):
    digits = lab.load_digits()
    images, labels = digits.train_images[:2000], digits.train_labels[:2000]
    model = nn.Sequential([nn.Dense(10)] if flat else [nn.Flatten(), nn.Dense(10)], seed=0)
    model.fit(images.reshape(2000, -1) if flat else images, labels, epochs=3, quiet=True)
    assert model.classes is None
    assert model.classify(on_paper(digits.test_images[0] / 255))[0][0] == "7"


def test_format_1_files_read_digits():
    for model in (nn.pretrained(), nn.load(RELEASED / "model.npz")):
        assert (model.classes, model.preparation) == (None, "ink")
        assert model.classify(on_paper(lab.load_digits().test_images[0] / 255))[0][0] == "7"
    with pytest.raises(lab.data.BlankImage):
        model.classify(np.ones((50, 50)))


def test_yes_or_no_names_both_answers_and_a_wide_model_keeps_its_proportions():
    model = nn.Sequential([nn.Flatten(), nn.Dense(1)], seed=0, classes=["dark", "light"])
    model.fit(np.ones((2, 2, 4, 3)) * [[[[0.1]]], [[[0.9]]]], [0, 1], epochs=300, quiet=True)
    band = np.zeros((8, 8))
    band[2:6] = 1
    assert_allclose(model.prepare(band), np.ones((2, 4, 3)))
    assert_allclose(model.prepare(np.zeros((5, 5, 4))), np.ones((2, 4, 3)))
    (best, chance), (other, rest) = model.classify(band)
    assert (best, other) == ("light", "dark") and chance + rest == pytest.approx(1)


def test_spare_outputs_keep_their_numbers_and_a_diverged_fit_renames_nothing(doodles):
    images, labels, classes = lab.load_folder(doodles, prepare=True)
    model = trained(images, labels, outputs=6)
    assert model.classes == [*classes, "4", "5"]
    model.classes = list("abcdef")
    model.fit(images, labels, optimizer=nn.SGD(1e38), quiet=True)
    assert model.classes == list("abcdef")


def test_a_model_that_cannot_know_does_not_guess():
    with pytest.raises(ValueError, match="no weights yet"):
        nn.small_cnn().classify(lab.data.the_nine())
    standardised = np.random.default_rng(0).normal(size=(4, 28, 28))
    with pytest.raises(ValueError, match="cannot prepare"):
        trained(standardised, [0, 1, 2, 3]).classify(lab.data.the_nine())
    with pytest.raises(ValueError, match="10 classes.*2 names"):
        nn.pretrained().classes = ["moon", "sun"]

import io
import json
import zipfile

import numpy as np
import pytest
from numpy.testing import assert_array_equal

from cnnlab import nn
from cnnlab.nn import storage

IMAGES = np.random.default_rng(0).random((2, 9, 8, 3))


@pytest.fixture
def model():
    layers = [nn.Conv2D(4, (3, 2), stride=np.int64(2), padding=((1, 0), 2)), nn.Sigmoid()]
    layers += [nn.AveragePool(2, stride=1), nn.MaxPool(2, padding="same"), nn.ReLU()]
    return nn.Sequential([*layers, nn.Flatten(), nn.Dense(3)], seed=0, input_shape=IMAGES.shape[1:])


@pytest.fixture
def saved(model, tmp_path):
    model.save(tmp_path / "mon modèle")
    return tmp_path / "mon modèle"


def test_a_model_comes_back_the_same(model, saved):
    loaded = nn.load(str(saved))
    assert repr(loaded) == repr(model)
    assert_array_equal(loaded.predict(IMAGES), model.predict(IMAGES))
    assert loaded.fit(IMAGES, [0, 1], quiet=True).outcome == "finished"
    assert list(saved.parent.iterdir()) == [saved]


def described(**changes):
    return lambda arrays: {"model": json.dumps(json.loads(arrays["model"].item()) | changes)}


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (described(format=3), "format 3.*Upgrade"),
        (described(classes=["a", "b"]), "3 classes.*2 names"),
        (described(classes=7), "list of names"),
        (described(preparation="x-ray"), "preparation cannot be"),
        (described(layers=[{"kind": "Mystery"}]), "lacks"),
        (described(layers=[{"kind": "ReLU"}] * 1001), "limit of 1,000 layers"),
        (described(input_shape=[9, 8, 1]), "Layer 1.*needs weights"),
        (lambda _: {"model": "not JSON"}, "lacks"),
        (lambda _: {"0.bias": np.full(4, np.nan)}, "layer 1 hold NaN"),
        (lambda _: {"0.bias": np.array([{}] * 4)}, "Python objects"),
    ],
)
def test_a_bad_file_is_explained(saved, change, message):
    with np.load(saved) as file:
        arrays = dict(file)
    with saved.open("wb") as file:
        np.savez(file, **arrays | change(arrays))
    with pytest.raises(ValueError, match=f"mon modèle.*{message}"):
        nn.load(saved)


def test_a_damaged_file_is_refused_or_unharmed(model, saved):
    whole, expected = saved.read_bytes(), model.predict(IMAGES)
    for at in [*range(0, len(whole), 7), *range(len(whole) - 22, len(whole))]:
        for damaged in (whole[:at], whole[:at] + bytes([whole[at] ^ 255]) + whole[at + 1 :]):
            saved.write_bytes(damaged)
            try:
                loaded = nn.load(saved)
            except ValueError as error:
                assert "cannot be loaded" in str(error)
            else:
                assert_array_equal(loaded.predict(IMAGES), expected)


def test_absurd_sizes_are_refused(saved, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(storage, "MOST_BYTES", 100)
        with pytest.raises(ValueError, match="limit of 100 bytes"):
            nn.load(saved)
    header = io.BytesIO()
    claim = {"descr": "<f4", "fortran_order": False, "shape": (10**13,)}
    np.lib.format.write_array_header_1_0(header, claim)
    with zipfile.ZipFile(saved, "w") as archive:
        archive.writestr("model.npy", header.getvalue())
    with pytest.raises(ValueError, match="cut short"):
        nn.load(saved)


def test_missing_things_are_named(model, tmp_path):
    with pytest.raises(FileNotFoundError, match="no file.*nothing.npz"):
        nn.load(tmp_path / "nothing.npz")
    with pytest.raises(FileNotFoundError, match="no folder"):
        model.save(tmp_path / "nowhere" / "model.npz")
    with pytest.raises(ValueError, match="no weights yet"):
        nn.small_cnn().save(tmp_path / "model.npz")


def test_a_tilde_means_the_home_folder_as_it_does_for_pictures(model, tmp_path, monkeypatch):
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(tmp_path))
    model.save("~/digits.npz")
    assert (tmp_path / "digits.npz").is_file()
    assert repr(nn.load("~/digits.npz")) == repr(model)

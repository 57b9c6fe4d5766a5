import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal

import cnnlab as lab
from cnnlab import nn

pytestmark = pytest.mark.filterwarnings("error")


@pytest.fixture(scope="module")
def few():
    digits = lab.load_digits()
    return digits.train_images[:500], digits.train_labels[:500]


def dense(outputs=10):
    return nn.Sequential([nn.Flatten(), nn.Dense(16), nn.ReLU(), nn.Dense(outputs)], seed=0)


def test_small_cnn_reads_digits_after_one_epoch():
    digits, model = lab.load_digits(), nn.small_cnn()
    model.fit(digits.train_images, digits.train_labels, quiet=True)
    assert model.accuracy(digits.test_images, digits.test_labels) >= 0.983


def test_a_seed_repeats_a_run(few):
    first, again, other = (
        nn.small_cnn(seed).fit(*few, augment=lab.data.augment, quiet=True).losses
        for seed in (1, 1, 2)
    )
    assert first == again != other


@pytest.mark.parametrize("optimizer", [nn.SGD(), nn.Adam()])
def test_one_output_learns_a_yes_or_no_question(few, optimizer):
    images, model = few[0], dense(1)
    model.fit(images, few[1] == 0, epochs=10, optimizer=optimizer, quiet=True)
    assert model.accuracy(images, few[1] == 0) > 0.97
    assert np.mean((model.predict(images)[:, 0] > 0.5) == (few[1] == 0)) > 0.97


def test_sgd_keeps_part_of_its_last_step():
    weights, optimizer = np.zeros(1), nn.SGD(0.1, momentum=0.5)
    for gradient in (2, 4):
        optimizer.step([weights], [np.full(1, float(gradient))])
    assert weights == pytest.approx(-0.2 - (0.4 + 0.1))


def test_adam_follows_the_published_rule():
    weights, expected, mean, square = np.zeros((4, 3))
    optimizer = nn.Adam(0.01)
    for t, gradient in enumerate(np.random.default_rng(0).normal(size=(9, 3)), start=1):
        optimizer.step([weights], [gradient])
        mean, square = 0.9 * mean + 0.1 * gradient, 0.999 * square + 0.001 * gradient**2
        expected -= 0.01 * mean / (1 - 0.9**t) / (np.sqrt(square / (1 - 0.999**t)) + 1e-8)
    assert_allclose(weights, expected)


def test_history_callback_and_validation(few, capsys):
    calls, model = [], dense()

    def callback(seen_model, step, total, losses):
        calls.append((seen_model, step, total, len(losses)))

    history = model.fit(*few, epochs=2, batch_size=200, validation=few, callback=callback)
    assert calls == [(model, step, 6, step) for step in range(7)]
    assert history.epoch_losses == pytest.approx(np.reshape(history.losses, (2, 3)).mean(axis=1))
    assert (history.validation_losses[1], history.validation_accuracies[1]) == model.evaluate(*few)
    assert capsys.readouterr() == ("", "")


def test_augment_sees_every_image_once_as_it_was_given(few):
    seen = []

    def blank(batch, rng):
        seen.extend(batch)
        return np.zeros(batch.shape)

    history = dense().fit(*few, augment=blank, quiet=True)
    assert sorted(image.tolist() for image in seen) == sorted(few[0].tolist())
    assert history.losses[0] == pytest.approx(np.log(10))


def test_an_interrupted_model_keeps_what_it_learnt_and_can_carry_on(few, capsys):
    def press_stop(model, step, total, losses):
        if step == 30:
            raise KeyboardInterrupt

    model = dense()
    with pytest.raises(KeyboardInterrupt, match="Stopped after 30 of 40 steps"):
        model.fit(*few, epochs=5, callback=press_stop)
    assert model.history.outcome == "interrupted"
    assert model.accuracy(*few) > 0.6 and model.accuracy(*few) > 0.6
    assert capsys.readouterr().out.count("partly trained model, which was stopped after 30") == 1
    assert model.fit(*few, quiet=True).outcome == "finished"


@pytest.mark.parametrize("optimizer", [nn.Adam(100), nn.SGD(1e6), nn.SGD(1e38)])
@pytest.mark.parametrize("batch_size", [64, 500])
def test_divergence_is_explained_and_undone(few, capsys, optimizer, batch_size):
    model = nn.small_cnn()
    before = model.predict(few[0][:5])
    history = model.fit(*few, optimizer=optimizer, batch_size=batch_size, quiet=True)
    assert history.outcome == "diverged"
    assert "Try a learning rate of 0." in " ".join(capsys.readouterr().out.split())
    assert_array_equal(model.predict(few[0][:5]), before)


def test_learning_nothing_is_explained(few):
    history = dense().fit(few[0] * 0, few[1], batch_size=5, quiet=True)
    assert "learnt little" in history.note
    assert dense().fit(*few, batch_size=5, quiet=True).note == ""


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"labels": [1, 2]}, "500 images.*shape .2,"),
        ({"labels": np.eye(10)[np.zeros(500, int)]}, "argmax"),
        ({"labels": np.full(500, 10)}, "label is 10.*from 0 to 9"),
        ({"labels": np.full(500, -1)}, "label is -1"),
        ({"labels": np.full(500, 0.5)}, "label is 0.5"),
        ({"epochs": 0}, "epochs should be at least 1"),
        ({"batch_size": 0}, "batch_size should be at least 1"),
        ({"learning_rate": -1}, "above 0"),
        ({"optimizer": "adam"}, r"nn.Adam\(\)"),
        ({"optimizer": nn.SGD(), "learning_rate": 0.2}, r"nn.SGD\(0.2\)"),
        ({"validation": 0.1}, "pair"),
        ({"validation": (np.zeros((2, 28, 28)), [1])}, "2 images"),
        ({"augment": lambda images, rng: None}, "returned nothing"),
        ({"augment": lambda images, rng: images * 1.0}, "Divide the images by 255"),
        ({"augment": True}, "augment should be a function"),
    ],
)
def test_bad_arguments_are_explained(few, change, message):
    with pytest.raises((ValueError, TypeError), match=message):
        dense().fit(**{"images": few[0], "labels": few[1], "quiet": True} | change)

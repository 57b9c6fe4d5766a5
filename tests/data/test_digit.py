import numpy as np
import pytest
from PIL import Image, ImageDraw
from scipy import ndimage

from cnnlab import nn
from cnnlab.data import BlankImage, load_digits, prepare_digit, the_nine
from tests.data.handwriting import KINDS, read_correctly, render

NINE = (the_nine() * 255).round().astype(np.uint8)


def likeness(a, b):
    return np.corrcoef(ndimage.gaussian_filter(a, 1).flat, ndimage.gaussian_filter(b, 1).flat)[0, 1]


def drawn(*strokes, size=(280, 280), nib=12):
    canvas = Image.new("L", size)
    for stroke in strokes:
        ImageDraw.Draw(canvas).line(stroke, fill=255, width=nib)
    return np.asarray(canvas)


SEVEN = [(80, 60), (200, 60), (120, 220)]


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("seed", range(3))
def test_the_result_is_laid_out_as_in_mnist(kind, seed):
    digit = prepare_digit(render(NINE, kind, np.random.default_rng(seed)))
    assert digit.shape == (28, 28) and digit.dtype == np.float32
    assert digit.min() == 0 and digit.max() == 1
    assert max(np.ptp(np.argwhere(digit), axis=0)) + 1 == 20
    np.testing.assert_allclose(ndimage.center_of_mass(digit), 14, atol=0.51)
    assert likeness(digit, the_nine()) > 0.85


def test_mnist_digits_come_through_almost_unchanged():
    scores = [likeness(prepare_digit(d), d / 255) for d in load_digits().train_images[:200]]
    assert np.median(scores) > 0.99 and np.percentile(scores, 5) > 0.85


def test_every_form_of_one_drawing_gives_the_same_digit(tmp_path):
    ink = drawn(SEVEN)
    Image.fromarray(255 - ink).save(tmp_path / "seven.png")
    forms = [
        255 - ink,
        ink / 255,
        ink > 0,
        ink.tolist(),
        ink[..., None],
        0.8 - ink / 1000,
        np.dstack([255 - ink, 255 - ink, np.full_like(ink, 255)]),
        np.dstack([0 * ink, 0 * ink, 0 * ink, ink]),
        np.roll(ink, (40, -70), axis=(0, 1)),
        tmp_path / "seven.png",
        (tmp_path / "seven.png").read_bytes(),
    ]
    for form in forms:
        np.testing.assert_allclose(prepare_digit(form), prepare_digit(ink), atol=0.01)


@pytest.mark.parametrize("nib", [1, 3, 8, 18])
def test_any_pen_gives_about_the_same_stroke(nib):
    assert prepare_digit(drawn(SEVEN, nib=nib)).sum() == pytest.approx(72, rel=0.2)


def test_a_separate_stroke_is_kept_and_a_stray_dot_is_not():
    body, bar = [(100, 80), (100, 130), (170, 160), (100, 220)], [(120, 60), (200, 55)]
    five = prepare_digit(drawn(body, bar))
    assert likeness(five, prepare_digit(drawn(body))) < 0.9
    assert np.array_equal(five, prepare_digit(drawn(body, bar, [(10, 270), (14, 270)])))


def test_a_digit_that_touches_every_edge_is_whole():
    ink = drawn(SEVEN)
    tight = ink[ndimage.find_objects(ink // 255)[0]]
    np.testing.assert_allclose(prepare_digit(255 - tight), prepare_digit(ink), atol=0.01)


def test_a_small_thin_digit_in_a_large_photo():
    ink = drawn([(2500 + x / 3, 300 + y / 3) for x, y in SEVEN], size=(3000, 2000), nib=3)
    grain = np.random.default_rng(0).integers(0, 20, ink.shape, np.uint8)
    photo = np.linspace(140, 230, 3000).astype(np.uint8) - ink // 2 + grain
    assert likeness(prepare_digit(photo), prepare_digit(drawn(SEVEN))) > 0.9


@pytest.mark.parametrize("kind", KINDS[1:])
@pytest.mark.parametrize("seed", range(4))
def test_bare_paper_is_blank(kind, seed):
    with pytest.raises(BlankImage):
        prepare_digit(render(0 * NINE, kind, np.random.default_rng(seed)))


@pytest.mark.parametrize("level", [0, 0.5, 1])
def test_an_empty_canvas_is_blank(level):
    with pytest.raises(ValueError, match="looks blank") as caught:
        prepare_digit(np.full((280, 280), level))
    assert caught.type is BlankImage


@pytest.mark.parametrize("shape", [(4, 4), (5, 900), (3000, 4), (31, 17, 3)])
def test_odd_shapes_give_a_digit_or_a_blank(shape):
    picture = np.random.default_rng(0).random(shape) / 10
    picture[1:-1, 2] = 1
    try:
        assert np.isfinite(prepare_digit(picture)).all()
    except BlankImage as blank:
        assert "Draw" in str(blank)


@pytest.mark.parametrize(
    ("picture", "message"),
    [
        (np.zeros((5, 28, 28)), "one picture"),
        (np.zeros(784), "one picture"),
        (np.full((9, 9), np.nan), "nan"),
        (NINE.astype(float), "divide by 255"),
    ],
)
def test_errors(picture, message):
    with pytest.raises(ValueError, match=message):
        prepare_digit(picture)


def test_the_shipped_network_reads_re_rendered_digits():
    digits = load_digits()
    right = read_correctly(nn.pretrained(), digits.test_images[:180], digits.test_labels[:180])
    assert right.mean() >= 0.97

"""The numbers in the convolution, padding, stride and pooling widgets, against SciPy and loops."""

import itertools

import numpy as np
import pytest
from scipy.signal import correlate2d

from cnnlab import data, ops, widgets


def test_conv_stepper_works_the_cell_that_is_pointed_at():
    image, kernel = np.arange(20).reshape(4, 5), [[1, 0], [2, -1]]
    widget = widgets.conv_stepper(image, kernel)
    scene = widget.point("output", 1, 2)
    assert widget.controls["step"].value == 7
    assert (scene["output"].values == correlate2d(image, kernel, "valid")).all()
    assert scene["output"].hidden.sum() == 5
    assert "output[1, 2] = 18" in scene.caption
    assert "output[1, 2] = 111" in widget.edit("image", 1, 2, "100").caption
    assert image[1, 2] == 7


def test_conv_stepper_refuses_a_photo_kindly():
    with pytest.raises(ValueError, match="Try a slice"):
        widgets.conv_stepper(np.zeros((50, 50)))


def test_filter_lab_turns_the_filter_and_keeps_an_edited_kernel():
    widget, photo = widgets.filter_lab(), data.load_photo("camera")
    expected = correlate2d(photo, ops.filters.horizontal, "valid")
    np.testing.assert_allclose(widget.set(angle=90)["output"].values, expected, atol=1e-5)
    widget.set(preset="Laplacian")
    widget.edit("kernel", 1, 1, "5")
    assert widget.controls["preset"].value == "your own"
    assert widget.set(angle=0)["kernel"].values.tolist() == ops.filters.vertical.tolist()
    scene = widget.set(preset="your own")
    assert scene["kernel"].values.tolist() == ops.filters.sharpen.tolist()
    assert (widget.point("output", 7, 9)["patch"].values == photo[7:10, 9:12]).all()


@pytest.mark.parametrize(
    ("padding", "name", "corner"), [(0, "valid", 1), (1, "same", 4), (2, "full", 9)]
)
def test_padding_lab_counts_reads(padding, name, corner):
    scene = widgets.padding_lab().set(padding=padding)
    reads = scene["times each pixel is read"].values
    assert (reads[0, 0], reads[2, 2]) == (corner, 9)
    assert name in scene.caption
    assert len(scene["output"].values) == 3 + 2 * padding


def test_stride_lab_fades_exactly_the_pixels_that_are_never_read():
    widget = widgets.stride_lab()
    for size, stride, padding in itertools.product([1, 2, 3, 7], [1, 2, 4], [0, 2]):
        scene = widget.set(size=size, stride=stride, padding=padding)
        image = scene.panels[0]
        sums = correlate2d(image.values, np.ones((size, size)), "valid")[::stride, ::stride]
        assert (scene["output"].values == sums).all()
        assert scene["side of the output"].words.endswith(f"= {len(sums)}")
        unread = np.ones_like(image.values, bool)
        for row, column in np.ndindex(sums.shape):
            unread[row * stride :, column * stride :][:size, :size] = False
        assert (image.dim == unread).all()
    assert "larger than the image" in widget.set(size=8, padding=0).caption


@pytest.mark.parametrize(("size", "stride", "dilation"), [(3, 1, 1), (3, 2, 1), (2, 3, 2)])
def test_the_receptive_field_is_the_pixels_that_can_change_the_cell(size, stride, dilation):
    widget = widgets.receptive_field()
    widget.set(size=size, stride=stride, dilation=dilation)
    scene = widget.point("layer 2", 1, 0)
    dots = np.eye(784).reshape(784, 28, 28, 1)
    for _ in range(2):
        dots = ops.conv2d(dots, np.ones((size, size, 1, 1)), stride=stride, dilation=dilation)
    matters = dots[:, 1, 0, 0].reshape(28, 28) > 0
    assert (scene["image"].dim == ~matters).all()
    side = np.ptp(np.nonzero(matters)[0]) + 1
    assert f"{side} × {side} patch" in scene.caption


@pytest.mark.parametrize(
    ("mode", "words"),
    [
        ("max", "max(5, 1, 8, 2) = 8"),
        ("average", "(5 + 1 + 8 + 2) ÷ 4 = 4"),
        ("sum", "5 + 1 + 8 + 2 = 16"),
        ("l2", "√(5² + 1² + 8² + 2²) ≈ 9.7"),
    ],
)
def test_pool_stepper_works_the_classic_window(mode, words):
    assert words in widgets.pool_stepper(mode=mode).scene.caption


def test_pooling_softens_a_small_shift_but_not_a_large_one():
    widget = widgets.pool_shift()
    edges, pooled, _ = (line.y for line in widget.scene["change in the map"].lines)
    assert edges[0] == pooled[0] == 0
    assert pooled[1] < edges[1] / 2 and pooled[-1] > 50
    scene = widget.set(shift=6)
    assert scene["shifted digit"].values[:, 6:].sum() == pytest.approx(data.the_nine().sum())


def test_a_large_window_is_added_row_by_row():
    caption = widgets.stride_lab().set(size=8, stride=1, padding=3).caption
    assert "an 8 × 8 filter gives a 6 × 6 output" in caption
    assert "= 0 + 0 + 0 + 11 + 21 + 19 + 14 + 22 = 87, row by row." in caption


@pytest.mark.parametrize(
    ("change", "field"),
    [({"layers": 4}, "9 × 9"), ({"stride": 2}, "7 × 7"), ({"size": 5}, "9 × 9")],
)
def test_a_layer_that_the_mouse_crossed_does_not_hold_the_answer(change, field):
    widget = widgets.receptive_field()
    caption = widget.point("layer 1", 3, 3).caption
    assert "layer 1 sees a 3 × 3 patch" in caption and "layer 2 sees a 5 × 5 patch" in caption
    caption = widget.set(**change).caption
    assert f"sees a {field} patch of the image" in caption and "layer 1" not in caption

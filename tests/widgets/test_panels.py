import json

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from cnnlab.plots import palette
from cnnlab.widgets import kit
from cnnlab.widgets.view import Frame


def sent(panel):
    """The panel's spec, and the colours that a browser would paint."""
    frame = Frame(kit.Scene([[panel]], "caption"))
    (spec,) = json.loads(json.dumps(frame.json, allow_nan=False))["panels"]
    if "pixels" not in spec:
        return spec, None
    pixels = np.frombuffer(frame.buffers[spec["pixels"]], np.uint8)
    if spec["table"]:
        pixels = np.frombuffer(frame.buffers[spec["table"]], np.uint8).reshape(-1, 3)[pixels]
    return spec, pixels.reshape(spec["count"], spec["rows"], spec["columns"], 3)


def test_colours_are_the_palettes():
    values = np.array([[-2, 0, 1], [0.5, 4, -1]])
    assert (sent(kit.Grid("g", values, signed=True))[1] == palette.signed(values, 4)).all()
    assert (sent(kit.Grid("g", values))[1] == palette.grey(values, -2, 4)).all()
    assert (sent(kit.Grid("g", values, low=0, limit=1))[1] == palette.grey(values)).all()


def test_a_dark_colour_photo_keeps_its_colours():
    photo = np.random.default_rng(0).integers(0, 100, (4, 5, 3), np.uint8)
    for values in (photo, photo / 255):
        assert np.abs(sent(kit.Grid("g", values))[1] - photo.astype(int)).max() <= 1


def test_a_sheet_takes_its_maps_from_the_last_axis():
    maps = np.random.default_rng(0).random((4, 5, 6))
    assert (sent(kit.Sheet("s", maps))[1][2] == palette.grey(maps[..., 2])).all()


def test_the_text_equivalent_keeps_hidden_cells_hidden():
    grid = kit.Grid("output", [[1, 1 / 3], [-2, 7]], hidden=np.array([[0, 0], [0, 1]], bool))
    assert sent(grid)[0]["text"] == "output, 2 × 2\n1 0.33\n-2 ?"


def test_bars_run_from_zero():
    spec, _ = sent(kit.Bars("b", [-1, 3], "ab"))
    assert (spec["ends"], spec["zero"], spec["text"]) == ([0, 1], 0.25, "b\na: -1\nb: 3")
    assert sent(kit.Bars("b", [10, 10_000], log=True))[0]["ends"] == [0.25, 1]


def test_a_chart_puts_points_and_round_ticks_in_their_places():
    spec, _ = sent(kit.Chart("c", [kit.Line([0, 5, 10], [1, 10, 100])], log_y=True))
    assert spec["series"][0]["points"] == [[0, 0], [0.5, 0.5], [1, 1]]
    assert spec["y_ticks"] == [[0, "1"], [0.5, "10"], [1, "100"]]
    assert [text for _, text in spec["x_ticks"]] == ["0", "2", "4", "6", "8", "10"]


@pytest.mark.filterwarnings("error")
@given(st.lists(st.floats(width=32), min_size=1, max_size=6), st.booleans())
def test_any_numbers_can_be_sent(values, flag):
    for panel in (
        kit.Grid("g", [values], signed=flag),
        kit.Bars("b", values, log=flag),
        kit.Chart("c", [kit.Line(values, values)], log_y=flag),
    ):
        assert sent(panel)[0]["text"]


def test_sums_are_written_out():
    assert kit.sum_of_products([[1, 2]], [[3, -1]]) == "1×3 + 2×(-1) = 1"
    assert kit.sum_of_products([1 / 3], [30]) == "0.33×30 ≈ 10"
    assert kit.products([[1, 20], [30, 4]], np.eye(2)) == "  1×1  + 20×0\n+ 30×0 + 4×1 "


def test_a_long_sum_shows_the_products_that_matter():
    patch = [0, 0, 0, 0, 1, 2, 3, 4, 5, 0]
    assert kit.sum_of_products(patch, [2] * 10) == "1×2 + 2×2 + 3×2 + 4×2 + 5×2 + … = 30"

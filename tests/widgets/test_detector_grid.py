import numpy as np
from scipy.signal import correlate2d

from cnnlab import widgets


def test_each_map_is_the_mean_of_the_products():
    scene = widgets.detector_grid().paint("page", 7, 5)
    for name in ("loop", "line", "diagonal"):
        totals = correlate2d(scene["page"].values, scene[name].values, mode="valid")
        assert np.allclose(scene[f"{name} map"].values, totals / 9)


def test_an_eight_has_two_loops_which_move_with_it():
    widget = widgets.detector_grid()
    assert "2 loops at [1, 1] and [3, 1]" in widget.press("8").caption
    assert "2 loops at [1, 2] and [3, 2]" in widget.press("right").caption


def test_rubbing_out_one_cell_trades_the_loop_for_a_line():
    widget = widgets.detector_grid()
    assert "1 loop at [1, 1]; no line; 1 diagonal" in widget.scene.caption
    assert "no loop; 2 lines at [2, 2] and [3, 2]" in widget.paint("page", 3, 2).caption


def test_pointing_works_out_a_score():
    widget = widgets.detector_grid()
    widget.press("clear")
    assert "(6 − 3) ÷ 9 ≈ 0.33" in widget.point("line map", 0, 0).caption

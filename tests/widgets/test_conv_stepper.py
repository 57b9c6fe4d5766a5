import pytest

from cnnlab import widgets


@pytest.mark.parametrize(
    ("row", "column", "changed"), [(0, 0, 1), (0, 4, 1), (4, 0, 1), (4, 4, 1), (2, 2, 5)]
)
def test_a_new_pixel_changes_as_many_cells_as_the_lesson_says(row, column, changed):
    widget = widgets.conv_stepper()
    before = widget.set(show_all=True)["output"].values.copy()
    after = widget.edit("image", row, column, "50")["output"].values
    assert (before != after).sum() == changed


def test_rounded_products_are_not_called_equal():
    widget = widgets.conv_stepper()
    assert [panel.describe() for panel in widget.scene.rows[1][1::2]] == ["=", "="]
    scene = widget.edit("kernel", 0, 0, "1/9")
    products, sign, terms, *_ = (panel.describe() for panel in scene.rows[1])
    assert (products.split()[0], sign, terms.split()[0]) == ("5×0.11", "≈", "0.56")
    assert "output[0, 0] ≈ 14.6" in scene.caption

"""Widgets in the hands of someone who never presses Enter and never waits."""

from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from tests.browser.shown import Shown

SET_UP = """
import os, time, cnnlab as lab

def held_up_by(file, widget):
    draw = widget._draw
    def slowly(**given):
        while os.path.exists(file):
            time.sleep(0.02)
        return draw(**given)
    widget._draw = slowly
    return widget
"""


@pytest.fixture(scope="module")
def notebook(server):
    notebook = server.new_notebook(SET_UP, "")
    notebook.run(0)
    yield notebook
    assert notebook.errors == []
    server.close_notebooks()


@contextmanager
def python_is_busy(notebook, name, file):
    """Shows a widget that draws nothing new until the block ends."""
    shown = Shown(notebook, f"held_up_by({str(file)!r}, lab.widgets.{name}())")
    file.touch()
    try:
        yield shown
    finally:
        file.unlink()


@pytest.mark.parametrize("name", ["conv_stepper", "filter_lab"])
def test_clicking_three_cells_in_turn_fills_all_three(notebook, name, tmp_path):
    with python_is_busy(notebook, name, tmp_path / "busy") as shown:
        for across, digit in ((0.15, "7"), (0.5, "8"), (0.85, "9")):
            shown.page.mouse.click(*shown.place("kernel", 0.15, across))
            shown.press(digit)
        shown.caption.click()
    expect(shown.numbers("kernel")).to_contain_text("3 × 3 7 8 9 ")


def test_tab_and_the_arrows_keep_the_number_and_move_on(notebook):
    shown = Shown(notebook, "lab.widgets.conv_stepper()")
    shown.page.mouse.click(*shown.place("kernel", 0.15, 0.15))
    shown.press("2", "Tab", "3", "Enter", "Tab", "4", "Tab", "5", "ArrowRight", "6", "ArrowDown")
    shown.press("7", "ArrowLeft", "8", "Shift+Tab", "9", "Enter")
    expect(shown.numbers("kernel")).to_have_text("kernel, 3 × 3 2 3 4 5 6 9 8 7 1")
    shown.press("Escape", "Tab")
    expect(shown.surface("output")).to_be_focused()
    shown.page.mouse.click(*shown.place("kernel", 0.85, 0.85))
    shown.press("0", "Tab")
    expect(shown.surface("output")).to_be_focused()
    expect(shown.numbers("kernel")).to_contain_text("8 7 0")


def test_a_double_click_replaces_a_negative_number_whole(notebook):
    shown = Shown(notebook, "lab.widgets.conv_stepper()")
    shown.page.mouse.dblclick(*shown.place("kernel", 0.85, 0.19))
    shown.press("7", "Enter", "x", "m", "d", "d")
    expect(shown.numbers("kernel")).to_contain_text("0 1 0 7 0 1")
    assert [cell.cell_type for cell in notebook.cells()] == ["code", "code"]


def test_a_number_can_be_put_back_before_the_picture_has_caught_up(notebook, tmp_path):
    with python_is_busy(notebook, "conv_stepper", tmp_path / "busy") as shown:
        shown.surface("kernel").press("7")
        shown.press("Enter", "1", "Tab", "5", "Enter")
    expect(shown.numbers("kernel")).to_contain_text("3 × 3 1 5 2 ")


def test_the_mouse_may_cross_a_layer_on_its_way_to_the_slider(notebook):
    shown = Shown(notebook, "lab.widgets.receptive_field()")
    shown.page.mouse.move(*shown.place("layer 1", 0.5, 0.5))
    expect(shown.caption).to_contain_text("layer 1 sees a 3 × 3")
    for words in ("of layer 3 sees a 7 × 7 patch of", "of layer 4 sees a 9 × 9 patch of"):
        shown.root.get_by_role("slider", name="layers").press("ArrowRight")
        expect(shown.caption).to_contain_text(words)


@pytest.mark.parametrize(
    ("name", "panel", "blank"),
    [
        ("own_reader", "draw here", "Draw in the square"),
        ("digit_reader", "draw here", "Draw in the square"),
        ("detector_grid", "page", "no loop; no line; no diagonal"),
    ],
)
def test_clear_does_not_overtake_a_stroke(notebook, tmp_path, name, panel, blank):
    with python_is_busy(notebook, name, tmp_path / "busy") as shown:
        shown.page.mouse.move(*shown.place(panel, 0.05, 0.8))
        shown.page.mouse.down()
        shown.page.mouse.move(*shown.place(panel, 0.9, 0.8), steps=9)
        shown.page.mouse.up()
        shown.root.get_by_role("button", name="Clear").click()
    expect(shown.caption).to_contain_text(blank)
    notebook.run(0)  # a round trip, in which any stroke that was left behind would arrive
    expect(shown.caption).to_contain_text(blank)


def test_a_menus_arrow_takes_the_colour_of_its_text(notebook):
    menu = Shown(notebook, "lab.widgets.padding_lab()").root.get_by_role("combobox")
    expect(menu).to_have_css("background-image", "none")
    expect(menu).to_have_css("appearance", "auto")

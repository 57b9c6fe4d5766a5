import re
from pathlib import Path

import numpy as np
import pytest

from cnnlab import widgets
from cnnlab.widgets import kit
from cnnlab.widgets.kit import Grid, Scene


@pytest.fixture
def widget():
    """Its `sent` lists the messages for the browser, and `drawn` each level that was drawn."""
    photo, cells, drawn = np.eye(100), np.zeros((3, 3)), []

    def draw(level, pointer):
        drawn.append(level)
        if level == 9:
            raise ValueError("Nine is too many.")
        panels = [
            Grid("photo", photo),
            Grid("lit", np.full((9 - level, 50), level / 9), pointable=True),
            Grid("typed", cells, editable=True),
            Grid("painted", cells, paint=(0, 1)),
        ]
        return Scene([panels], f"level {level} at {pointer.at('lit', panels[1].values.shape)}")

    controls = {"level": kit.slider("level", 0, 9, 1), "step": kit.stepper("step", 1, 3, 1)}
    explorer = kit.Explorer("Test", draw, controls)
    explorer.sent, explorer.drawn = [], drawn
    explorer.view.send = lambda message, buffers=(): explorer.sent.append((message, buffers))
    return explorer


def from_browser(widget, *events):
    widget.view._handle_custom_msg({"sender": "tab", "events": list(events)}, [])
    return widget.sent[-1][0]


def pointing(row, column):
    return {"type": "point", "panel": "lit", "row": row, "column": column, "index": 0}


def test_only_changed_pixels_are_sent(widget):
    from_browser(widget, {"type": "hello"})
    widget.set(level=2)
    assert [len(buffer) for buffer in widget.sent[-1][1]] == [7 * 50]
    widget.point("lit", 1, 1)
    assert widget.sent[-1][1] == []


def test_a_browser_that_arrives_late_gets_everything(widget):
    widget.set(level=2)
    widget.set(level=3)
    assert widget.sent[-1][0]["keys"] == widget.sent[-1][0]["frame"]["needs"]
    for _ in range(2):
        message = from_browser(widget, {"type": "hello"})
        assert message["keys"] == message["frame"]["needs"]
        assert message["frame"]["caption"].startswith("level 3")


def test_a_batch_of_events_is_drawn_once_and_answered(widget):
    message = from_browser(widget, pointing(1, 1), pointing(2, 5))
    assert widget.drawn == [1, 1]
    assert (message["answers"], message["frame"]["caption"]) == ("tab", "level 1 at (2, 5)")


def test_the_browser_is_answered_even_if_draw_crashes(widget):
    widget._draw = lambda **_: 1 / 0
    with pytest.raises(ZeroDivisionError):
        widget._receive(widget.view, {"sender": "tab", "events": [pointing(0, 0)]}, [])
    assert widget.sent[-1][0]["answers"] == "tab"


def test_the_pointer_is_forgotten_when_its_panel_changes_shape(widget):
    widget.point("lit", 7, 3)
    assert widget.set(level=7).caption == "level 7 at (0, 0)"
    assert from_browser(widget, pointing(7, 9))["frame"]["caption"] == "level 7 at (0, 0)"


def test_an_impossible_setting_is_explained_and_can_be_left(widget):
    assert widget.set(level=9).caption == "Nine is too many."
    assert widget.sent[-1][0]["frame"]["problem"]
    widget.set(level=8)
    assert widget.error is None and not widget.sent[-1][0]["frame"]["problem"]


@pytest.mark.parametrize(
    ("text", "value"), [("2", 2), (" -0.5 ", -0.5), ("0,5", 0.5), ("1/4", 0.25), ("−3", -3)]
)
def test_numbers_are_read_as_people_type_them(widget, text, value):
    assert widget.edit("typed", 1, 2, text)["typed"].values[1, 2] == value


@pytest.mark.parametrize("text", ["two", "1/0", "nan", "inf", "1e9", "1/", "-", "<b>"])
def test_an_unreadable_number_changes_nothing_and_says_so(widget, text):
    assert not widget.edit("typed", 1, 2, text)["typed"].values.any()
    assert widget.sent[-1][0]["frame"]["caption"].startswith(f"“{text}” cannot go in that cell")
    widget.redraw()
    assert widget.sent[-1][0]["frame"]["caption"].startswith("level")


def test_a_drag_paints_with_the_value_that_its_first_cell_took(widget):
    widget.paint("painted", 0, 1)
    widget.paint("painted", 0, 0)
    widget.paint("painted", 0, 1, start=False)
    assert widget.scene["painted"].values[0].tolist() == [1, 1, 0]
    assert widget.paint("painted", 0, 1)["painted"].values[0].tolist() == [1, 0, 0]


def test_play_stops_at_the_end_and_starts_again_from_the_beginning(widget):
    stepper = widget.controls["step"]
    stepper.button.click()
    assert widget.view.tick_ms == 600
    for _ in range(5):
        from_browser(widget, {"type": "tick"})
    assert (stepper.value, stepper.button.description, widget.view.tick_ms) == (3, "Play", 0)
    stepper.button.click()
    assert (stepper.value, stepper.button.description) == (1, "Pause")


def test_an_unknown_widget_lists_the_real_ones():
    with pytest.raises(AttributeError, match="filter_lab"):
        _ = widgets.filterlab


def test_the_guides_examples_run():
    guide = Path(__file__).parents[2] / "docs" / "writing-widgets.md"
    examples = re.findall(r"```python\n(.*?)```", guide.read_text(encoding="utf-8"), re.DOTALL)
    namespace = {}
    exec("\n".join(examples), namespace)
    assert isinstance(namespace["widget"], kit.Explorer)

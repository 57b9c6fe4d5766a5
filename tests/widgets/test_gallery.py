"""Every widget in the gallery, used in every way that a learner can."""

import itertools
import json
import random
import re
import traceback
from pathlib import Path

import ipywidgets as ipw
import pytest

import cnnlab
from cnnlab import widgets
from cnnlab.widgets import kit
from cnnlab.widgets.controls import Stepper

pytestmark = pytest.mark.filterwarnings("error::RuntimeWarning")


@pytest.fixture(params=dir(widgets))
def widget(request):
    return getattr(widgets, request.param)()


def settings(control):
    """Every value that the control can take now, from one end to the other."""
    control = control.slider if isinstance(control, Stepper) else control
    if isinstance(control, ipw.Checkbox):
        return [False, True]
    if hasattr(control, "options"):
        return list(control.options)
    if hasattr(control, "step"):
        steps = round((control.max - control.min) / control.step)
        return [control.min + n * control.step for n in range(steps + 1)]
    return []


def set_to(widget, name, choose):
    widget.set(**{name: choose(settings(widget.controls[name]))})


def adjustable(widget):
    return [name for name, control in widget.controls.items() if settings(control)]


def surfaces(widget):
    return [spec for spec in widget.view.frame.json["panels"] if spec["action"]]


def assert_sound(widget):
    assert widget.scene.caption.strip()
    assert not re.search(r"\b[Aa] (8\d*|11|18)\b|… \+ 0 =", widget.scene.caption)
    json.dumps(widget.view.frame.json, allow_nan=False)
    names = [spec["name"] for spec in surfaces(widget)]
    assert all(names) and len(set(names)) == len(names), "interactive panels need their own names"
    if widget.error:
        origin = traceback.extract_tb(widget.error.__traceback__)[-1]
        ours = Path(origin.filename).is_relative_to(Path(cnnlab.__file__).parent)
        assert ours and origin.line.startswith("raise"), f"not meant for a learner: {widget.error}"


def use(widget, spec, place, rng):
    name, panel = spec["name"], widget.scene[spec["name"]]
    row, column, index = (place(spec[axis]) for axis in ("rows", "columns", "count"))
    if spec["pointable"]:
        widget.point(name, row, column, index)
    elif spec["action"] == "edit":
        widget.edit(name, row, column, rng.choice(["0", "-1", "9999", "-9999", "1/9", "x", "2"]))
    elif spec["action"] == "paint":
        widget.paint(name, row, column)
    elif panel.pad:
        widget.stroke(name, [(rng.uniform(-0.2, 1.2), rng.random()) for _ in range(3)])


def test_it_opens_on_a_picture(widget):
    assert isinstance(widget, kit.Explorer)
    assert widget.error is None
    assert widget.scene.panels
    assert_sound(widget)


def test_every_setting_of_each_control(widget):
    for name in adjustable(widget):
        control = widget.controls[name]
        start, values = control.value, settings(control)
        for value in [*values[:: max(1, len(values) // 15)], values[-1], start]:
            widget.set(**{name: value})
            assert_sound(widget)


def test_extremes_together_while_pointing_at_corners(widget):
    names, rng = adjustable(widget), random.Random(0)
    corners = list(itertools.product([0, -1], repeat=len(names)))
    for ends in rng.sample(corners, min(len(corners), 24)):
        for name, end in zip(names, ends, strict=True):
            set_to(widget, name, lambda values, end=end: values[end])
            assert_sound(widget)
        if pointable := [spec for spec in surfaces(widget) if spec["pointable"]]:
            use(widget, rng.choice(pointable), lambda n: n - 1, rng)
            assert_sound(widget)


def test_random_use(widget):
    rng = random.Random(1)
    buttons = [name for name, each in widget.controls.items() if isinstance(each, ipw.Button)]
    for _ in range(30):
        if names := adjustable(widget):
            set_to(widget, rng.choice(names), rng.choice)
            assert_sound(widget)
        if buttons and rng.random() < 0.3:
            widget.press(rng.choice(buttons))
            assert_sound(widget)
        if specs := surfaces(widget):
            use(widget, rng.choice(specs), rng.randrange, rng)
            assert_sound(widget)

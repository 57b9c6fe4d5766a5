"""Labelled ipywidgets controls. view.css lays them out."""

from collections.abc import Callable, Iterable
from typing import Any

import ipywidgets as ipw
import traitlets


# Without its echo, a move costs one message fewer, and the picture is not queued behind it.
class _IntSlider(ipw.IntSlider):
    value = traitlets.CInt(0).tag(sync=True, echo_update=False)


class _FloatSlider(ipw.FloatSlider):
    value = traitlets.CFloat(0).tag(sync=True, echo_update=False)


def slider(label: str, low: float, high: float, value: float, step: float = 1) -> ipw.Widget:
    """Gives ints if all four numbers are ints, and floats otherwise."""
    settings = {"description": label, "min": low, "max": high, "value": value, "step": step}
    if all(isinstance(each, int) for each in (low, high, value, step)):
        return _IntSlider(**settings)
    decimals = len(f"{step:f}".rstrip("0").partition(".")[2])
    return _FloatSlider(**settings, readout_format=f".{decimals}f")


def notches(label: str, options: Iterable[Any], value: Any = None) -> ipw.SelectionSlider:
    """A slider that stops only at these values, such as 0.001, 0.01, 0.1 and 1."""
    return ipw.SelectionSlider(description=label, **_selection(options, value))


def choice(label: str, options: Iterable[Any], value: Any = None) -> ipw.Dropdown:
    """A menu of words or numbers. Given a dict, it offers and gives the keys."""
    return ipw.Dropdown(description=label, **_selection(options, value))


def _selection(options: Iterable[Any], value: Any) -> dict[str, Any]:
    options = list(options)
    if value is not None and value not in options:
        raise ValueError(
            f"There is no {value!r} here. Choose from: {', '.join(map(str, options))}."
        )
    return {"options": options, "value": options[0] if value is None else value}


def toggle(label: str, value: bool = False) -> ipw.Checkbox:
    return ipw.Checkbox(description=label, value=value, indent=False)


def button(label: str, action: Callable[[], object]) -> ipw.Button:
    """The picture is redrawn after `action`."""
    control = ipw.Button(description=label)
    control.action = action
    return control


class Stepper(ipw.HBox):
    """A play button and the slider that it moves. The view keeps time, so it never runs ahead."""

    value = traitlets.Int()
    playing = traitlets.Bool()

    def __init__(self, steps: ipw.IntSlider, seconds: float) -> None:
        self.slider, self.seconds = steps, seconds
        self.button = ipw.Button(description="Play", icon="play")
        super().__init__([self.button, steps])
        self.add_class("cnnlab-stepper")
        traitlets.link((steps, "value"), (self, "value"))
        self.button.on_click(lambda _: setattr(self, "playing", not self.playing))

    @traitlets.observe("playing")
    def _show_state(self, _: object) -> None:
        self.button.description = "Pause" if self.playing else "Play"
        self.button.icon = self.button.description.lower()
        if self.playing and self.value == self.slider.max:
            self.value = self.slider.min

    def advance(self) -> None:
        self.slider.value += self.slider.step
        self.playing = self.value < self.slider.max

    def jump_to(self, value: int) -> None:
        """Stop playing and go to this step."""
        self.playing = False
        self.slider.value = value


def stepper(label: str, low: int, high: int, value: int, seconds: float = 0.6) -> Stepper:
    """A slider with a play button, which moves it on by one every so many `seconds`."""
    return Stepper(slider(label, low, high, value), seconds)

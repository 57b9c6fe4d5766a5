import numpy as np
import pytest

import cnnlab as lab
from cnnlab.errors import explanation


@pytest.mark.parametrize(
    ("widget", "argument", "words"),
    [
        ("filter_lab", "sun.jpg", "Choose from: turning edge"),
        ("conv_stepper", "sun.jpg", "lab.load_image"),
        ("pool_stepper", "sun.jpg", "lab.load_image"),
        ("confusion_explorer", np.zeros((2, 28, 28)), "the model first"),
    ],
)
def test_a_slip_in_a_widgets_argument_is_explained(widget, argument, words):
    with pytest.raises((ValueError, TypeError)) as raised:
        getattr(lab.widgets, widget)(argument)
    assert words in explanation(raised.value)

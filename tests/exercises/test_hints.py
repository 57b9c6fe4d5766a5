"""Hints in a notebook that no browser is showing. The button has its own tests in Chromium."""

from nbclient import NotebookClient
from nbformat.v4 import new_code_cell, new_notebook

from cnnlab import workspace
from cnnlab.exercises import hints
from cnnlab.exercises.hint_button import HintButton
from cnnlab.workspace.copies import TEACHERS_RELEASE
from cnnlab.workspace.saving import WIDGET_VIEW


def outputs_of(*sources):
    notebook = new_notebook(cells=[*map(new_code_cell, ["import cnnlab as lab", *sources])])
    NotebookClient(notebook, timeout=300, allow_errors=True).execute()
    return [cell.outputs for cell in notebook.cells[1:]]


def test_each_call_in_a_notebook_gives_one_hint_however_often_the_notebook_is_run():
    thrice = 'for _ in range(3):\n    lab.hint("relu")\nlab.solution("relu")'
    for _ in range(2):
        _, second, looped = outputs_of('lab.hint("crop")', 'lab.hint("crop")', thrice)
        assert "hint 2 of 3" in second[0].data["text/plain"]
        assert "one way to write it" in looped[-1].data["text/plain"]


def test_what_nbgrader_runs_has_no_button(monkeypatch):
    monkeypatch.setenv("NBGRADER_EXECUTION", "autograde")
    ((card, error),) = outputs_of('lab.check("relu", lambda x: x)')
    assert WIDGET_VIEW not in card.data and "<button" not in card.data["text/html"]
    assert "button" not in error.traceback[0]


def test_an_out_of_date_button_catches_up_and_spends_nothing():
    stale = HintButton("crop")
    hints.reveal("crop", 2)
    stale.go_to(stale.view["step"])
    assert hints.seen("crop") == 2 and stale.view["label"] == "Show hint 3 of 3"


def test_in_a_class_the_button_stops_at_the_third_hint():
    (workspace.folder() / TEACHERS_RELEASE).mkdir(parents=True)
    button = HintButton("crop")
    button.go_to(3)
    assert not button.view["label"] and "ask your teacher" in button.view["html"]
    button.go_to(4)
    assert "one way to write it" not in button.view["html"]

from xml.etree import ElementTree

import nbformat
import numpy as np
from nbclient import NotebookClient

from cnnlab import nn

FIT = """
import numpy as np
from cnnlab import nn
data = np.eye(4), np.arange(4)
model = nn.Sequential([nn.Dense(4)], seed=0)
"""


def test_a_terminal_gets_a_bar(capsys):
    nn.Sequential([nn.Dense(4)]).fit(np.eye(4), np.arange(4), epochs=3)
    shown, errors = capsys.readouterr()
    assert "3/3" in shown and "loss" in shown and not errors


def test_a_notebook_gets_one_display_with_a_curve():
    cells = [
        FIT + "history = model.fit(*data, epochs=30, validation=data)",
        "history = model.fit(*data, quiet=True)",
    ]
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(cell) for cell in cells])
    NotebookClient(notebook, timeout=120).execute()
    (output,), silence = (cell.outputs for cell in notebook.cells)
    assert all(set(each.data.values()) == {""} for each in silence)  # a bar may come and go
    assert output.data["text/plain"].startswith("Finished: epoch 30 of 30, step 30 of 30")
    assert "validation accuracy" in output.data["text/plain"]
    picture = ElementTree.fromstring(output.data["text/html"]).find("svg")
    assert picture.get("aria-label").startswith("Loss curve, from")
    heights = [
        float(point.split(",")[1]) for point in picture.find("polyline").get("points").split()
    ]
    assert len(heights) == 30 and heights == sorted(heights)  # y runs down the page

"""What a plain Jupyter kernel shows for a slip, for a bug and for Stop."""

import re
import subprocess
import sys

import nbformat
import pytest
from nbclient import NotebookClient

SET_UP = """
import numpy as np
import cnnlab as lab
from cnnlab import nn
from pathlib import Path
from PIL import Image

def conv2d(image, kernel): ...
model, nine = nn.pretrained(), lab.data.the_nine()
data = np.array([nine] * 4), [0, 1, 2, 3]
for name in ("pdf", "blank", "empty"):
    lab.data.write_sample_folder(name, per_class=1)
Path("pdf/fish/scan.pdf").write_bytes(b"%PDF-1.7")
Image.new("RGB", (60, 60), "white").save("blank/fish/paper.jpg")
Path("empty/moon").mkdir()
Path("slow").mkdir()
Path("stop").touch()
Path("slow/part.py").write_text("NAME = 'whole'")
Path("slow/__init__.py").write_text(
    "import os, slow.part\\nif os.path.exists('stop'): raise KeyboardInterrupt"
)
"""
SLIPS = {
    "lab.hint(conv2d)": 'TypeError: .*in quotes: "conv2d"',
    "lab.check(conv2d)": "name in quotes, and then your function",
    "lab.widgets.conv_stepper(kernel=[[1, 2], [3]])": "not all the same size",
    'lab.show("cat")': "but the array is a str",
    'lab.hint("conv2D")': "ValueError: .*Did you mean 'conv2d'",
    'lab.hint("RELU")': "Did you mean 'relu'",
    'lab.quiz("three")': "QuizError: There is no quiz",
    "lab.conv2D": "AttributeError: .*Did you mean conv2d",
    "model.predcit(nine)": "Did you mean predict",
    'lab.load_folder("pdf")': "scan.pdf: it is a PDF",
    'lab.load_folder("blank", prepare=True)': "BlankImage: No drawing .*paper.jpg",
    'lab.load_folder("empty")': "moon has no pictures",
    'lab.load_folder("Emty")': 'FileNotFoundError: .*Did you mean "empty"',
    "lab.load_folder(None)": "name in quotes",
    'lab.load_image("blank/fish/paper")': 'Did you mean "paper.jpg"',
    'lab.load_image("x" * 300)': "OSError|FileNotFoundError",
    'model.predict("sun.jpg")': r'model.classify\("sun.jpg"\)',
    "model.predict(np.ones((40, 50)))": "any size, use model.classify",
    "model.predict(lab.load_digits())": "adding .train_images",
    "model.predict(lab.data.the_nine)": "brackets",
    'model.save("pdf")': "pdf is a folder",
    "model.fit(*data, callback=lab.widgets.training_watch)": r"function of \(model, step",
    "model.fit(*data, augment=lambda batch: batch)": r"\(batch, rng\), but this takes \(batch\)",
    "nn.Sequential(nn.Dense(3))": "go in a list",
    "nn.Sequential([nn.Conv2D(4, 30)]).fit(*data)": "Layer 1.*larger than the image",
    'nn.small_cnn(classes=["sun"])': "two classes or more",
    "nn.softmax_cross_entropy([[1, 2]], [5])": "One label is 5",
    "nn.to_pytorch(nine)": "Give a model",
    'lab.conv2d(nine, "vertical")': "lab.filters.vertical",
    'lab.data.augment(nine, zoom="a")': "zoom must be a number",
}
OTHERS = {
    "nested": "def attempt():\n    return lab.conv2d(nine,\n        None)\n\nattempt()",
    "whole": "%tb",
    "ours": "broken = nn.pretrained()\nbroken.layers.append(None)\nbroken.predict(nine)",
    "theirs": "def halve(x):\n    raise ValueError('odd')\nhalve(3)",
    "syntax": "1 +",
    "stop": "for step in range(3):\n    raise KeyboardInterrupt",
    "garbled": "try:\n    raise KeyboardInterrupt\nfinally:\n    1 / 0",
    "half an import": "import slow",
    "the import again": "Path('stop').unlink()\nimport slow\nprint(slow.part.NAME)",
    "rival": "get_ipython().set_custom_exc((KeyError,), lambda *_, **__: print('no such key'))",
    "for the rival": "{}[1]",
    "after the rival": "lab.pad(nine, -1)",
}


@pytest.fixture(scope="module")
def shown(tmp_path_factory):
    sources = {"set-up": SET_UP} | {slip: slip for slip in SLIPS} | OTHERS
    notebook = nbformat.v4.new_notebook(cells=[*map(nbformat.v4.new_code_cell, sources.values())])
    resources = {"metadata": {"path": str(tmp_path_factory.mktemp("slips"))}}
    NotebookClient(notebook, timeout=300, allow_errors=True, resources=resources).execute()

    def text(cell):
        parts = [each.get("traceback", [each.get("text", "")]) for each in cell.outputs]
        return re.sub(r"\x1b\[[\d;]*m", "", "\n".join(sum(parts, []))).strip()

    return dict(zip(sources, map(text, notebook.cells), strict=True))


@pytest.mark.parametrize("slip", SLIPS)
def test_a_slip_shows_its_cause_and_the_users_line(shown, slip):
    lines = shown[slip].splitlines()
    assert re.search(SLIPS[slip], " ".join(lines[:-2])) and "Traceback" not in shown[slip]
    assert lines[-2:] == ["In this cell, line 1:", f"    {slip}"]


def test_a_slip_inside_the_users_function_shows_both_lines(shown):
    assert shown["nested"].splitlines()[-5:] == [
        "In this cell, line 5:",
        "    attempt()",
        "In attempt, line 2:",
        "    return lab.conv2d(nine,",
        "    None)",
    ]
    assert "arguments.py" in shown["whole"]


def test_a_bug_keeps_its_traceback(shown):
    assert "Traceback" in shown["ours"] and "model.py" in shown["ours"]
    assert "Traceback" in shown["theirs"] and "odd" in shown["theirs"]
    assert "SyntaxError" in shown["syntax"] and "IPython" not in shown["syntax"]


def test_stop_is_one_line(shown):
    assert shown["stop"] == shown["garbled"] == "Stopped. This cell did not finish."


def test_an_import_that_was_stopped_works_the_next_time(shown):
    assert shown["half an import"] == shown["stop"] and shown["the import again"] == "whole"


def test_another_exception_handler_works_beside_ours(shown):
    assert shown["for the rival"] == "no such key"
    assert len(shown["after the rival"].splitlines()) == 3


def test_a_script_imports_nothing_for_this():
    heavy = "import sys, cnnlab; print({'IPython', 'numpy', 'cnnlab.errors'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", heavy], text=True).strip() == "set()"


def test_stop_is_never_formatted_in_full_so_a_second_click_has_nothing_to_land_in():
    script = """
from IPython.core.interactiveshell import InteractiveShell
from cnnlab import errors
shell, formatted = InteractiveShell.instance(), []
shell.get_parent = dict  # As a kernel has.
errors.install(shell)
shell.InteractiveTB.structured_traceback = lambda *_, **__: formatted.append(1) or []
shell.run_cell("raise KeyboardInterrupt", store_history=True)
print(len(formatted))
"""
    said = subprocess.check_output([sys.executable, "-c", script], text=True)
    assert "Stopped." in said and said.split()[-1] == "0"

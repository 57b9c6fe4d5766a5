"""Stop, Run All and slips, as they look in JupyterLab."""

import nbformat
from playwright.sync_api import expect

from tests.browser.harness import write_notebook

SET_UP = """
import cnnlab as lab
from cnnlab import nn
digits = lab.load_digits()
data = digits.train_images[:500], digits.train_labels[:500]
"""


def run_all_then_stop(notebook, cell, sign_of_work):
    notebook.page.evaluate("() => { window.jupyterapp.commands.execute('notebook:run-all-cells') }")
    expect(notebook.output(cell)).to_contain_text(sign_of_work)
    notebook.page.locator("[data-command='notebook:interrupt-kernel']").click()
    expect(notebook.output(cell)).to_contain_text("Stopped")
    expect(notebook.page.locator(".jp-InputPrompt", has_text="*")).to_have_count(0)


def errors(notebook, cell):
    outputs = notebook.cells()[notebook.index(cell)].outputs
    return [line for each in outputs for line in each.get("traceback", [])]


def test_stop_ends_training_and_run_all_and_a_later_figure_says_so(jupyter):
    training = "model = nn.small_cnn()\nmodel.fit(*data, epochs=100_000, quiet=True)\nprint('done')"
    notebook = jupyter.new_notebook(SET_UP, training, "print('figure', model.accuracy(*data))")
    run_all_then_stop(notebook, 1, "Training: step")
    [line] = errors(notebook, 1)
    assert line.startswith("Stopped after") and "of 800,000 steps" in line
    expect(notebook.output(1)).to_have_text(line, use_inner_text=True)
    assert notebook.cells()[2].outputs == []
    for _ in range(2):
        notebook.run(2)
        expect(notebook.output(2)).to_contain_text("partly trained")
        expect(notebook.output(2)).to_contain_text("figure 0.")
    assert notebook.errors == []


def test_stop_during_a_check_ends_run_all_too(jupyter):
    slow = """
from cnnlab.exercises.catalog import design_network as project
project._test_accuracy = lambda _: nn.small_cnn().fit(*data, epochs=100_000, quiet=True)
"""
    check = 'lab.check("design_network", lambda: [(2, 3, 2)])'
    path = jupyter.folder / "stopped_check.ipynb"
    write_notebook(path, SET_UP + slow, check, "print('next')", "print('last')")
    lesson = nbformat.read(path, as_version=4)
    lesson.cells[1].metadata.tags = ["raises-exception"]  # as every check is
    nbformat.write(lesson, path)
    notebook = jupyter.open(path.name)
    run_all_then_stop(notebook, 1, "Training: step")
    assert len(errors(notebook, 1)) == 1
    assert errors(notebook, 2) == ["Not run, because an earlier cell was stopped."]
    assert notebook.cells()[3].outputs == []
    notebook.run(2)
    expect(notebook.output(2)).to_have_text("next")


def test_a_folder_that_fails_to_load_is_explained_and_nothing_old_is_trained_on(jupyter):
    notebook = jupyter.open("17_your_cnn.ipynb")
    loading, training = notebook.find("lab.load_folder"), notebook.find("model.fit")
    source = notebook.cells()[loading].source
    notebook.set_source(loading, source.replace('"doodles")', '"few", per_class=2)'))
    notebook.run(notebook.find("import cnnlab"), loading)
    expect(notebook.output(loading)).to_contain_text("8 pictures")
    notebook.set_source(loading, source.replace('lab.data.write_sample_folder("doodles")', '"fwe"'))
    notebook.run(loading, training)
    message, place = errors(notebook, loading)
    assert "no folder called fwe" in message and "lab.load_folder(folder" in place
    expect(notebook.output(training)).to_contain_text("The cell that loads the pictures")
    expect(notebook.output(training)).not_to_contain_text("Right on")

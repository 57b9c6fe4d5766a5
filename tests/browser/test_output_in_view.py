"""After Shift+Enter at 1280 x 720, the top of what appears is in the window."""

import pytest
from playwright.sync_api import expect

PROSE = "\n".join(["# the next cell"] * 12)
TOP = """(selector) => document.querySelector(selector).getBoundingClientRect().top
  - window.jupyterapp.shell.currentWidget.content.outerNode.getBoundingClientRect().top"""
SCROLLED = "window.jupyterapp.shell.currentWidget.content.outerNode.scrollTop"
TWO_FRAMES = "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"
TALL = "display(HTML('<div id=tall style=\"height: 900px\">top</div>'))"


@pytest.fixture(scope="module")
def notebook(server):
    set_up = "import os, time, cnnlab as lab\nfrom IPython.display import HTML"
    notebook = server.new_notebook(set_up, PROSE, PROSE, "", PROSE, PROSE, PROSE)
    notebook.run(0)
    yield notebook
    server.close_notebooks()


def shift_enter(notebook, source):
    notebook.command("notebook:clear-all-cell-outputs")
    notebook.set_source(3, source)
    notebook.cell(3).locator(".cm-content").click()
    notebook.page.keyboard.press("Shift+Enter")


def top_of(notebook, selector):
    expect(notebook.page.locator(selector)).to_be_attached()
    notebook.page.evaluate(TWO_FRAMES)
    return notebook.page.evaluate(TOP, selector)


@pytest.mark.parametrize(
    ("source", "last", "first"),
    [
        ("lab.widgets.detector_grid()", "[data-frames]", ".cnnlab-controls"),
        ("lab.check('conv2d', lambda image, kernel: image)", ".cnnlab-report", ".cnnlab-report"),
        (TALL, "#tall", "#tall"),
    ],
    ids=["widget", "failed check", "taller than the window"],
)
def test_the_top_is_in_view(notebook, source, last, first):
    shift_enter(notebook, source)
    top_of(notebook, last)
    assert 0 <= top_of(notebook, first) < 450


def test_a_learner_who_scrolls_away_is_left_there(notebook, tmp_path):
    done = tmp_path / "done"
    shift_enter(notebook, f"while not os.path.exists({str(done)!r}): time.sleep(0.02)\n{TALL}")
    try:
        expect(notebook.page.locator(".jp-Cell.jp-mod-active")).to_contain_text("the next cell")
        notebook.page.evaluate(TWO_FRAMES)
        notebook.page.mouse.wheel(0, -5000)
        notebook.page.wait_for_function(f"{SCROLLED} === 0")
    finally:
        done.touch()
    top_of(notebook, "#tall")
    assert notebook.page.evaluate(SCROLLED) == 0


def test_run_all_stays_at_the_end(notebook):
    shift_enter(notebook, TALL)
    top_of(notebook, "#tall")
    notebook.run_all()
    assert top_of(notebook, "#tall") < 0

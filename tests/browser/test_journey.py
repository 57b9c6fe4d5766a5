"""A learner's first afternoon: from `cnnlab start` through the real lessons, in Chromium."""

import re
import shutil
import sys
import urllib.error
import urllib.request

import numpy as np
import pytest
from playwright.sync_api import expect
from scipy.signal import correlate2d

import cnnlab as lab
from cnnlab import content
from cnnlab.quizzing import draw, load_quiz, quiz_path, recorded
from cnnlab.workspace.saving import NOTE
from tests.browser.harness import JupyterLab, serious_faults, serve
from tests.browser.test_quiz import answer

PLAIN_JUPYTER = (sys.executable, "-m", "jupyterlab", "--no-browser", "--allow-root")
SET_UP = "import cnnlab as lab"
WRONG = "def multiply_add(patch, kernel):\n    return (patch * kernel).mean()"
RIGHT = "def multiply_add(patch, kernel):\n    return (patch * kernel).sum()"


@pytest.fixture(scope="module")
def course(browser, tmp_path_factory):
    folder = tmp_path_factory.mktemp("journey") / "my course"
    with serve(folder) as (address, token):
        yield JupyterLab(browser, folder, address, token)


@pytest.fixture(autouse=True)
def no_error_and_no_outside_request(course):
    yield
    noticed = [each for page in course.notebooks for each in page.errors + page.outside_requests]
    course.close_notebooks()
    assert noticed == []


def run(notebook, *calls):
    """Run the cells that hold these calls, and return the last one's output."""
    cells = [notebook.find(call) for call in calls]
    notebook.run(*cells)
    return notebook.output(cells[-1])


def drag(widget, name, value):
    handle = widget.get_by_role("slider", name=name)
    low, high = (float(handle.get_attribute(f"aria-value{end}")) for end in ("min", "max"))
    handle.hover()
    track = handle.locator("xpath=ancestor::*[contains(@class, 'noUi-base')]").bounding_box()
    mouse = widget.page.mouse
    mouse.down()
    mouse.move(track["x"] + track["width"] * (value - low) / (high - low), track["y"], steps=8)
    mouse.up()


def numbers(widget, panel):
    """A small grid's numbers, as a screen reader gets them."""
    rows = widget.locator(f"[data-panel='{panel}']").text_content().splitlines()[1:]
    return np.array([row.split() for row in rows], float)


def drag_filter_stride_and_padding(notebook):
    widget = run(notebook, SET_UP, "widgets.stride_lab(")
    expect(widget.locator("[data-panel='image']")).to_be_attached()
    image = numbers(widget, "image")
    for size, stride, padding in ((2, 1, 1), (5, 3, 2), (4, 2, 3)):
        for name, value in (("filter size", size), ("stride", stride), ("padding", padding)):
            drag(widget, name, value)
        expect(widget).to_contain_text(
            f"stride {stride} and padding {padding}, a {size} × {size} filter"
        )
        everywhere = correlate2d(np.pad(image, padding), np.ones((size, size)), "valid")
        assert numbers(widget, "output").tolist() == everywhere[::stride, ::stride].tolist()


def fail_then_pass(notebook, name, wrong, right):
    for source, tone in ((wrong, "failed"), (right, "passed")):
        notebook.set_source(name, source)
        notebook.run(name, f"{name}-check")
        card = notebook.output(f"{name}-check").locator(".cnnlab-report")
        expect(card).to_have_attribute("data-tone", tone)


def test_start_opens_the_first_lesson_and_nothing_else(course):
    page = course.open().page
    expect(page.locator(".lm-DockPanel-tabBar .lm-TabBar-tabLabel")).to_have_text(
        ["00_start_here.ipynb"]
    )
    page.wait_for_timeout(2000)  # pop-ups come after the kernel does
    assert page.locator(".jp-Dialog, .Toastify__toast").count() == 0
    menus = page.locator(".lm-MenuBar-itemLabel").all_text_contents()
    assert "File" in menus and "nbgrader" not in " ".join(menus).lower()


@pytest.mark.parametrize("query", ["", "?token=wrong"])
def test_a_request_without_the_token_is_refused(course, query):
    address = f"{course.address}/api/contents/00_start_here.ipynb"
    urllib.request.urlopen(f"{address}?token={course.token}", timeout=30).close()
    with pytest.raises(urllib.error.HTTPError, match="403"):
        urllib.request.urlopen(address + query, timeout=30)


def test_the_kernel_talks_over_an_encrypted_link(course):
    asks = "import ipykernel; print(sorted(ipykernel.get_connection_info(unpack=True)))"
    notebook = course.new_notebook(asks)
    expect(run(notebook, asks)).to_contain_text("curve_secretkey")


def test_dragging_gives_the_right_numbers_and_a_reopened_lesson_has_no_dead_widget(course):
    notebook = course.open("07_stride.ipynb")
    drag_filter_stride_and_padding(notebook)
    notebook.save()
    notebook.close()

    reopened = course.open("07_stride.ipynb")
    expect(reopened.output(reopened.find("widgets.stride_lab("))).to_contain_text(NOTE)
    assert "model not found" not in reopened.page.content()
    expect(run(reopened, SET_UP, "widgets.stride_lab(").locator("canvas")).to_be_visible()


def test_a_real_photo_is_filtered(course):
    widget = run(course.open("04_edges.ipynb"), SET_UP, "widgets.filter_lab()")
    drag(widget, "angle", 90)
    expect(widget.locator("[data-panel='kernel']")).to_contain_text("1 1 1 0 0 0 -1 -1 -1")
    expected = correlate2d(lab.load_photo("camera", gray=True), numbers(widget, "kernel"), "valid")

    output, caption = widget.locator("[data-surface='output']"), widget.locator(".cnnlab-caption")
    output.hover(position={"x": 100, "y": 100})
    expect(caption).not_to_contain_text("[250, 287]")
    row, column, total = re.search(r"(?s)\[(\d+), (\d+)\].* (\S+)$", caption.inner_text()).groups()
    assert float(total) == pytest.approx(expected[int(row), int(column)], abs=0.006)

    # The canvas itself: orange where SciPy's answer is positive, and blue where it is negative.
    warmth = output.evaluate(
        """(surface, side) => {
          const pen = new OffscreenCanvas(side, side).getContext("2d");
          const { offsetLeft: x, offsetTop: y, offsetWidth: w, offsetHeight: h } = surface;
          pen.imageSmoothingQuality = "high";
          pen.drawImage(surface.parentNode.querySelector("canvas"), x, y, w, h, 0, 0, side, side);
          const { data } = pen.getImageData(0, 0, side, side);
          return Array.from({ length: side * side }, (_, n) => data[4 * n] - data[4 * n + 2]);
        }""",
        102,
    )
    blocks = expected.clip(-1, 1).reshape(102, 5, 102, 5).mean(axis=(1, 3))
    assert np.corrcoef(warmth, blocks.ravel())[0, 1] > 0.8


def test_an_exercise_fails_then_passes_and_the_quiz_is_finished(course):
    lesson = "03_convolution"
    notebook = course.open(f"{lesson}.ipynb")
    run(notebook, SET_UP)
    fail_then_pass(notebook, "multiply_add", WRONG, RIGHT)

    output = run(notebook, "lab.quiz(")
    quiz, questions = output.locator(".cnnlab-quiz"), load_quiz(quiz_path(lesson)).questions
    quiz.get_by_label("Your answer").fill("999")
    quiz.get_by_role("button", name="Check").click()
    expect(output).to_contain_text("scores 0 of")
    seed = recorded({"cells": notebook.cells()}, lesson).attempts[0].seed
    for question in questions[1:]:
        answer(quiz, draw(question, seed))
    quiz.get_by_role("button", name="See your score").click()
    expect(quiz).to_contain_text(f"You scored {len(questions) - 1} of {len(questions)}.")


def test_run_all_reaches_the_end_of_an_untouched_lesson(course):
    notebook = course.open("06_padding.ipynb")
    notebook.run_all()
    cells = [cell for cell in notebook.cells() if cell.cell_type == "code"]
    assert [cell.execution_count for cell in cells] == list(range(1, len(cells) + 1))
    for cell in cells:
        errors = [each for each in cell.outputs if each.output_type == "error"]
        assert [len(each.traceback) for each in errors] == [1] * cell.id.endswith("-check")
        if errors:
            expect(notebook.output(cell.id)).to_contain_text("not started")
    expect(notebook.output("quiz").locator(".cnnlab-quiz")).to_be_visible()


@pytest.mark.parametrize("theme", ["Light", "Dark"])
def test_checks_hints_and_the_progress_map_are_accessible(course, theme):
    check = '\nlab.check("multiply_add", multiply_add)'
    bodies = ("raise NotImplementedError()", "print(patch); return patch[99]")
    answers = [WRONG, RIGHT, *(f"def multiply_add(patch, kernel):\n    {each}" for each in bodies)]
    sources = [*(each + check for each in answers), *['lab.hint("conv2d")'] * 3, "lab.progress()"]
    notebook = course.new_notebook(SET_UP, *sources)
    notebook.set_theme(theme)
    notebook.run(0)
    faults = []
    for cell in range(1, len(sources) + 1):
        notebook.run(cell)
        expect(notebook.output(cell).locator(".cnnlab-report, .cnnlab-progress")).to_be_visible()
        faults += serious_faults(notebook.page, ".jp-mod-active .jp-OutputArea-output")
    assert faults == []


def test_a_lesson_works_in_a_plain_jupyter_lab(browser, tmp_path):
    folder = shutil.copytree(content.NOTEBOOKS, tmp_path / "notebooks")
    with serve(folder, PLAIN_JUPYTER) as (address, token):
        notebook = JupyterLab(browser, folder, address, token).open("07_stride.ipynb")
        drag_filter_stride_and_padding(notebook)
        start = "def output_size(n, f, stride, padding):\n    return (n + 2 * padding - f)"
        fail_then_pass(notebook, "output_size", f"{start} // stride", f"{start} // stride + 1")
        assert NOTE in str(notebook.save())
        notebook.close()

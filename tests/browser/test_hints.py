"""The hint button of a failed check, used by someone in a hurry."""

import pytest
from playwright.sync_api import expect

from cnnlab import workspace
from tests.browser.harness import serious_faults

WRONG = "def crop(image, top, left, height, width):\n    return image[top:height, left:width]"
CHECK = 'lab.check("crop", crop)'


def spent(jupyter):
    return workspace.read_progress(jupyter.folder)["exercises"].get("crop", {}).get("hints", 0)


def button(notebook):
    return notebook.page.locator(".cnnlab-hints button")


def test_a_double_click_spends_one_hint_and_the_fourth_press_is_the_answer(jupyter):
    notebook = jupyter.new_notebook(WRONG, CHECK)
    notebook.run_all()
    button(notebook).dblclick()
    expect(button(notebook)).to_have_text("Show hint 2 of 3")
    # A slow double click: the first click is answered before the second comes.
    button(notebook).click()
    expect(button(notebook)).to_have_text("Show hint 3 of 3")
    button(notebook).dispatch_event("click", {"detail": 2})
    notebook.run_all()
    expect(notebook.output(1)).to_contain_text("The approach")
    assert spent(jupyter) == 2
    button(notebook).click()
    expect(button(notebook)).to_have_text("Show a worked answer")
    button(notebook).click()
    expect(notebook.output(1)).to_contain_text("one way to write it")
    button(notebook).click()
    expect(notebook.output(1)).not_to_contain_text("one way to write it")


@pytest.mark.parametrize("theme", ["Light", "Dark"])
def test_the_keyboard_alone_gets_hints_for_an_answer_not_started(jupyter, theme):
    notebook = jupyter.new_notebook("def crop(*_):\n    raise NotImplementedError()", CHECK)
    keyboard = notebook.page.keyboard
    notebook.set_theme(theme)
    notebook.run(0, 1)
    expect(button(notebook)).to_have_text("Show hint 1 of 3")
    notebook.cell(1).focus()
    for _ in range(20):
        if not notebook.page.locator(".cnnlab-hints button:focus").count():
            keyboard.press("Tab")
    keyboard.down("Enter")
    expect(button(notebook)).to_have_text("Show hint 2 of 3")
    keyboard.down("Enter")  # It is being held down.
    keyboard.up("Enter")
    keyboard.press("Space")
    expect(button(notebook)).to_have_text("Show hint 3 of 3")
    assert serious_faults(notebook.page, ".cnnlab-hints") == []
    keyboard.press("Shift+Enter")
    expect(notebook.page.locator(".jp-Notebook .jp-Cell")).to_have_count(3)
    assert spent(jupyter) == 2


def test_after_a_restart_and_when_reopened_it_says_what_to_do(jupyter):
    notebook = jupyter.new_notebook(f"{WRONG}\n{CHECK}")
    notebook.run(0)
    button(notebook).click()
    expect(notebook.output(0)).to_contain_text("A nudge")
    notebook.restart_kernel()
    notebook.page.locator(".cnnlab-hints .cnnlab-inactive p").click()
    notebook.page.keyboard.press("Shift+Enter")
    expect(notebook.page.locator(".cnnlab-inactive")).to_have_count(0)
    expect(button(notebook)).to_have_text("Show hint 2 of 3")
    notebook.save()
    notebook.close()

    notebook = jupyter.open(notebook.path.name)
    expect(notebook.output(0)).to_contain_text("crop: not yet")
    expect(notebook.output(0)).to_contain_text("Run this cell")
    notebook.run(0)
    button(notebook).click()
    expect(notebook.output(0)).to_contain_text("The approach")


def test_run_all_spends_no_more_hints_on_a_cell_that_asks_for_one(jupyter):
    notebook = jupyter.new_notebook('lab.hint("crop")')
    notebook.run(0)
    notebook.run_all()
    notebook.restart_kernel()
    notebook.run_all()
    expect(button(notebook)).to_have_text("Show hint 2 of 3")
    assert spent(jupyter) == 1


def test_lesson_0s_way_to_add_a_cell_works_to_the_letter(jupyter):
    notebook = jupyter.new_notebook("side = 28")
    page = notebook.page
    page.locator(".jp-NotebookPanel-toolbar [data-command='notebook:insert-cell-below']").click()
    page.locator(".jp-Cell[data-windowed-list-index='1'] .cm-content").click()
    page.keyboard.type('lab.hint("crop")')
    page.keyboard.press("Shift+Enter")
    expect(notebook.output(1)).to_contain_text("A nudge")

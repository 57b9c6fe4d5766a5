"""A widget that has lost its kernel says so, and takes no input."""

import pytest
from playwright.sync_api import expect

from tests.browser.harness import serious_faults

SOURCE = "import cnnlab as lab\nlab.widgets.filter_lab()"
KERNEL = "window.jupyterapp.shell.currentWidget.sessionContext.session.kernel"


@pytest.fixture
def notebook(jupyter):
    notebook = jupyter.new_notebook(SOURCE, "")
    notebook.run(0)
    expect(notebook.output(0).locator(".cnnlab-caption")).not_to_be_empty()
    return notebook


def assert_switched_off(notebook, words):
    widget = notebook.page.locator(".cnnlab-explorer")
    expect(widget.locator(".cnnlab-inactive")).to_contain_text(words)
    takes_focus = "e => (e.focus(), document.activeElement === e)"
    for selector in (".noUi-handle", "select", "button", ".cnnlab-surface"):
        assert not widget.locator(selector).first.evaluate(takes_focus)


def assert_alive(notebook):
    widget = notebook.page.locator(".cnnlab-explorer")
    expect(widget.locator(".cnnlab-inactive")).to_have_count(0)
    widget.locator("[data-surface='kernel']").press("7")
    notebook.page.keyboard.press("Enter")
    expect(widget.locator("[data-panel='kernel']")).to_contain_text("3 × 3 7 ")


def test_after_a_restart_doing_what_the_note_says_brings_it_back(notebook):
    notebook.restart_kernel()
    assert_switched_off(notebook, "press Shift+Enter")
    assert serious_faults(notebook.page, ".cnnlab-explorer") == []
    notebook.cell(1)
    notebook.page.locator(".cnnlab-inactive p").click()
    notebook.page.keyboard.press("Shift+Enter")
    assert_alive(notebook)


def test_a_kernel_that_crashes(notebook):
    notebook.page.evaluate(f"void {KERNEL}.requestExecute({{code: 'import os; os._exit(1)'}})")
    notebook.page.locator(".jp-Dialog").get_by_role("button").last.click()
    assert_switched_off(notebook, "run its cell again")


def test_a_kernel_that_is_shut_down(notebook):
    notebook.command("notebook:shutdown-kernel")
    assert_switched_off(notebook, "run its cell again")


def test_a_restart_from_another_tab(notebook, jupyter):
    kernel = notebook.page.evaluate(f"{KERNEL}.id")
    headers = {"Authorization": f"token {jupyter.token}"}
    notebook.page.request.post(f"{jupyter.address}/api/kernels/{kernel}/restart", headers=headers)
    assert_switched_off(notebook, "run its cell again")


def test_a_lost_connection_that_comes_back(notebook):
    notebook.page.context.set_offline(True)
    notebook.page.evaluate(f"void {KERNEL}.reconnect().catch(() => {{}})")
    assert_switched_off(notebook, "Waiting for JupyterLab")
    notebook.page.context.set_offline(False)
    notebook.page.evaluate(f"{KERNEL}.reconnect()")
    assert_alive(notebook)

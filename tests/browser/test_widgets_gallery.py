"""Every widget in the gallery, in JupyterLab at 1280 x 720 with the file browser open."""

import pytest
from playwright.sync_api import expect

from cnnlab import widgets
from tests.browser.harness import serious_faults

TALLEST = 505


@pytest.fixture(scope="module")
def notebook(server):
    notebook = server.new_notebook("import cnnlab as lab", "")
    notebook.run(0)
    yield notebook
    server.close_notebooks()


@pytest.fixture(scope="module", params=["Light", "Dark"])
def themed(notebook, request):
    notebook.set_theme(request.param)
    yield notebook
    notebook.set_theme("Light")


def assert_fits(widget, tallest=TALLEST):
    view = widget.locator(".cnnlab-view")
    expect(view).to_have_attribute("data-fits", "true")
    assert widget.bounding_box()["height"] <= tallest
    for part in (widget, widget.locator(".cnnlab-caption")):
        cut_off = "e => e.scrollWidth > e.clientWidth + 1 || e.scrollHeight > e.clientHeight + 1"
        assert not part.evaluate(cut_off), part.inner_text()


@pytest.mark.parametrize("name", dir(widgets))
def test_it_renders_fits_and_is_accessible(themed, name):
    themed.errors.clear()
    themed.set_source(1, f"lab.widgets.{name}()")
    themed.run(1)
    widget = themed.output(1).locator(".cnnlab-explorer")
    assert_fits(widget)
    expect(widget.locator(".cnnlab-caption")).not_to_be_empty()
    inked = "c => c.getContext('2d').getImageData(0, 0, c.width, c.height).data.some(Boolean)"
    assert widget.locator("canvas").evaluate(inked)

    assert serious_faults(themed.page, ".cnnlab-explorer") == []

    height = widget.bounding_box()["height"]
    for handle in widget.get_by_role("slider").all():
        handle.press("End")
    themed.run(0)  # a round trip, so that the picture has caught up
    themed.output(1)
    assert_fits(widget)
    assert widget.bounding_box()["height"] == height
    assert themed.errors == themed.outside_requests == []


@pytest.mark.parametrize("name", dir(widgets))
def test_it_fits_a_narrow_window_without_shrinking_its_labels(notebook, name):
    notebook.page.set_viewport_size({"width": 820, "height": 720})
    try:
        notebook.set_source(1, f"lab.widgets.{name}()")
        notebook.run(1)
        assert_fits(notebook.output(1).locator(".cnnlab-explorer"), tallest=2 * TALLEST)
    finally:
        notebook.page.set_viewport_size({"width": 1280, "height": 720})

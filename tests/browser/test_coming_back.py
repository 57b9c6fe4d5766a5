"""Day two: the server has been stopped and started, and the learner runs what is in view."""

from playwright.sync_api import expect

from cnnlab import content
from cnnlab.course.kernel import ADVICE
from cnnlab.workspace.saving import NOTE
from tests.browser.harness import JupyterLab, serve

LESSON = "07_stride.ipynb"


def shift_enter(notebook, cell):
    notebook.cell(cell).locator(".jp-InputPrompt").click()
    notebook.page.keyboard.press("Shift+Enter")
    return notebook.output(cell)


def test_start_returns_to_the_lesson_and_any_cell_can_be_run_first(browser, tmp_path):
    with serve(tmp_path) as (address, token):
        notebook = JupyterLab(browser, tmp_path, address, token).open(LESSON)
        widget = notebook.find("widgets.stride_lab(")
        expect(shift_enter(notebook, widget).locator("canvas")).to_be_visible()
        notebook.save()
        notebook.close()

    with serve(tmp_path) as (address, token):
        notebook = JupyterLab(browser, tmp_path, address, token).open()
        page = notebook.page
        expect(page.locator(".lm-DockPanel-tabBar .lm-TabBar-tabLabel")).to_have_text([LESSON])
        expect(notebook.output(widget)).to_contain_text(NOTE)
        expect(shift_enter(notebook, widget).locator("canvas")).to_be_visible()

        check = [cell.id for cell in notebook.cells() if cell.id.endswith("-check")][-1]
        name = check.removesuffix("-check")
        line = f"`{name}` needs an earlier cell: {ADVICE}"
        expect(shift_enter(notebook, check)).to_have_text(line)
        notebook.cell(check).locator(".jp-InputPrompt").click()
        page.get_by_role("menuitem", name="Run", exact=True).click()
        page.get_by_role("menuitem", name="Run All Above Selected Cell").click()
        expect(shift_enter(notebook, check)).to_contain_text("not started", timeout=180_000)

        notebook.set_source(widget, "strdie")
        expect(shift_enter(notebook, widget)).to_contain_text("name 'strdie' is not defined")

        wrecked = tmp_path / "03_convolution.ipynb"
        wrecked.write_bytes(b"")
        notebook.set_source(widget, "!cnnlab reset 3")
        expect(shift_enter(notebook, widget)).to_contain_text(f"{wrecked} is fresh")
        assert wrecked.read_bytes() == (content.NOTEBOOKS / wrecked.name).read_bytes()

        foot = notebook.cell(len(notebook.cells()) - 1)
        expect(foot).to_contain_text("Next on the ★ path: 9. ReLU")
        foot.get_by_role("link", name="9. ReLU").click()
        expect(page.get_by_role("tab", name="09_relu.ipynb")).to_be_visible()
        page.context.close()

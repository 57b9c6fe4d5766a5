"""The widget kit under a real mouse, keyboard, finger, pen and file chooser."""

import re

import numpy as np
import pillow_heif
import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser.shown import Shown

SET_UP = "import time, cnnlab as lab\nfrom cnnlab.widgets import kit"
SLOW = """
drawn = []
def draw(level):
    drawn.append(level)
    time.sleep(0.25)
    return kit.Scene([[kit.Grid("level", [[level]])]], f"level {level}, drawn {len(drawn)} times")
kit.Explorer("Slow", draw, {"level": kit.slider("level", 0, 100, 0)})
"""
SEVEN = [(0.2, 0.25), (0.2, 0.5), (0.2, 0.75), (0.5, 0.6), (0.85, 0.4)]


@pytest.fixture(scope="module")
def notebook(server):
    notebook = server.new_notebook(SET_UP, "", has_touch=True, device_scale_factor=2)
    notebook.run(0)
    yield notebook
    assert notebook.errors == []
    server.close_notebooks()


def test_a_fast_drag_over_a_slow_picture_ends_on_the_last_value(notebook):
    shown = Shown(notebook, SLOW)
    canvas = shown.root.locator("canvas").element_handle()
    handle = shown.root.get_by_role("slider", name="level")
    handle.hover()
    shown.page.mouse.down()
    shown.page.mouse.move(1200, handle.bounding_box()["y"], steps=120)
    shown.page.mouse.up()
    expect(shown.caption).to_contain_text("level 100")
    assert int(re.search(r"drawn (\d+)", shown.caption.inner_text())[1]) < 25
    assert canvas.evaluate("c => c.isConnected && c.width === Math.round(2 * c.clientWidth)")


def test_pointing_by_mouse_finger_and_keys(notebook):
    shown = Shown(notebook, "lab.widgets.stride_lab()")
    shown.page.mouse.move(*shown.place("output", 0.5, 0.9))
    expect(shown.caption).to_contain_text("output[1, 2]")
    shown.page.touchscreen.tap(*shown.place("output", 0.9, 0.1))
    expect(shown.caption).to_contain_text("output[2, 0]")
    shown.surface("output").focus()
    shown.press("ArrowUp", "ArrowUp", "ArrowUp", "ArrowRight")
    expect(shown.caption).to_contain_text("output[0, 1] = 3 + 0 + 2 + 4 + 7 + 0 + 6 + 1 + 9 = 32")
    expect(shown.surface("output")).to_be_focused()


def test_typing_in_cells_does_not_set_off_notebook_shortcuts(notebook):
    shown = Shown(notebook, "lab.widgets.conv_stepper()")
    shown.page.mouse.click(*shown.place("kernel", 0.1, 0.1))
    shown.press("3", "Enter", "ArrowRight", "1", "0", "Enter", "ArrowDown", "5", "Escape")
    expect(shown.numbers("kernel")).to_have_text("kernel, 3 × 3 3 10 2 0 1 0 -1 0 1")
    expect(shown.caption).to_contain_text("output[0, 0] = 39")
    assert [cell.cell_type for cell in notebook.cells()] == ["code", "code"]


def test_play_runs_to_the_end(notebook):
    shown = Shown(notebook, "lab.widgets.pool_stepper([[5, 1, 0, 3], [8, 2, 4, 1]])")
    expect(shown.numbers("output")).to_have_text("output, 1 × 2 8 ?")
    shown.root.get_by_role("button", name="Play").click()
    expect(shown.numbers("output")).to_have_text("output, 1 × 2 8 4")
    expect(shown.root.get_by_role("button", name="Play")).to_be_visible()


def test_drawing_by_mouse_finger_pen_and_keys(notebook):
    shown = Shown(notebook, "lab.widgets.digit_reader()")
    points, mouse = [shown.place("draw here", *point) for point in SEVEN], shown.page.mouse

    def clear():
        shown.root.get_by_role("button", name="Clear").click()
        expect(shown.caption).to_contain_text("No prediction")

    mouse.move(*points[0])
    mouse.down()
    for point in points:
        mouse.move(*point, steps=5)
    expect(shown.caption).to_contain_text("The network reads 7")  # before the pen lifts
    mouse.up()

    clear()
    finger = shown.page.context.new_cdp_session(shown.page)
    for n, (x, y) in enumerate(points):
        touch = {"type": "touchMove" if n else "touchStart", "touchPoints": [{"x": x, "y": y}]}
        finger.send("Input.dispatchTouchEvent", touch)
    finger.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    expect(shown.caption).to_contain_text("The network reads 7")

    clear()
    pen = {"pointerType": "pen", "button": "left", "buttons": 1, "force": 0.5, "tiltX": 20}
    hovering = {"pointerType": "pen", "type": "mouseMoved"}
    for x, y in (shown.place("draw here", 0.9, 0.9), shown.place("draw here", 0.9, 0.1)):
        finger.send("Input.dispatchMouseEvent", hovering | {"x": x, "y": y})  # leaves no ink
    steps = ["mousePressed", *["mouseMoved"] * (len(points) - 1), "mouseReleased"]
    for step, (x, y) in zip(steps, [*points, points[-1]], strict=True):
        finger.send("Input.dispatchMouseEvent", pen | {"type": step, "x": x, "y": y})
    expect(shown.caption).to_contain_text("The network reads 7")

    clear()
    shown.surface("draw here").focus()
    shown.press(*["ArrowRight"] * 6, *["ArrowDown"] * 2, *["Shift+ArrowDown"] * 9)
    expect(shown.caption).to_contain_text("The network reads 1")


def test_a_15_mb_photo_is_shown_and_not_kept(notebook, tmp_path):
    photo, broken = tmp_path / "phone.jpg", tmp_path / "broken.jpg"
    noise = np.random.default_rng(0).integers(0, 256, (3000, 4000, 3), np.uint8)
    Image.fromarray(noise).save(photo, quality=99)
    assert photo.stat().st_size > 15e6
    broken.write_bytes(b"not a picture")
    shown = Shown(notebook, "lab.widgets.filter_lab()")
    for file, where, words in (
        (broken, shown.caption, "Cannot read"),
        (photo, shown.numbers("photo"), "384 × 512"),
    ):
        shown.upload(file)
        expect(where).to_contain_text(words)
    notebook.save()
    assert notebook.path.stat().st_size < 10_000


def test_an_iphone_photo_is_shown(notebook, tmp_path):
    pillow_heif.from_pillow(Image.new("RGB", (96, 64), (102,) * 3)).save(tmp_path / "IMG_1.HEIC")
    shown = Shown(notebook, "lab.widgets.filter_lab()")
    shown.upload(tmp_path / "IMG_1.HEIC")
    expect(shown.numbers("photo")).to_have_text("photo, 64 × 96: values from 0.4 to 0.4")


def test_four_sliders_make_two_pairs(notebook):
    sliders = "{name: kit.slider(name, 0, 9, 0) for name in 'abcd'}"
    shown = Shown(notebook, f"kit.Explorer('Four', lambda: kit.Scene([], 'Four.'), {sliders})")
    expect(shown.root.get_by_role("slider")).to_have_count(4)
    a, b, c, d = (each.bounding_box()["y"] for each in shown.root.get_by_role("slider").all())
    assert a == b < c == d


def test_a_running_cell_can_redraw(notebook, tmp_path):
    seen = tmp_path / "seen"
    source = f"""
import os
watch = lab.widgets.training_watch()
display(watch)
def report(model, step, total, losses):
    watch(model, step, total, losses)
    while step >= 1 and not os.path.exists({str(seen)!r}):
        time.sleep(0.1)
        watch(model, step, total, losses)
digits = lab.load_digits()
lab.nn.small_cnn().fit(digits.test_images[:192], digits.test_labels[:192], callback=report)
"""
    notebook.set_source(1, source)
    caption = notebook.output(1).locator(".cnnlab-caption")
    notebook.page.evaluate("void window.jupyterapp.commands.execute('notebook:run-cell')")
    try:
        expect(caption).to_contain_text("Step 1 of 3")
    finally:
        seen.touch()
    expect(caption).to_contain_text("Step 3 of 3")


def test_a_picture_follows_a_change_of_theme(notebook):
    source, pixels = "lab.widgets.conv_stepper()", "canvas => canvas.toDataURL()"
    canvas = Shown(notebook, source).root.locator("canvas")
    light = canvas.evaluate(pixels)
    notebook.set_theme("Dark")
    switched = canvas.evaluate(pixels)
    born_dark = Shown(notebook, source).root.locator("canvas").evaluate(pixels)
    notebook.set_theme("Light")
    assert len({light, switched}) == 2 and len({switched, born_dark}) == 1


def test_widgets_still_answer_when_they_were_slow_to_start(server, tmp_path):
    sources = "lab.widgets.filter_lab()", "lab.quiz('03_convolution')"
    slow = server.new_notebook(SET_UP, *sources)
    slow.page.evaluate(
        """() => { AbortSignal.timeout = () => {
          const expired = new AbortController();
          queueMicrotask(() => expired.abort());
          return expired.signal;
        }}"""
    )
    slow.run(0, 2)
    shown = Shown(slow, sources[0])
    Image.new("L", (40, 30)).save(tmp_path / "small.png")
    shown.upload(tmp_path / "small.png")
    expect(shown.numbers("photo")).to_contain_text("30 × 40")
    expect(shown.root.get_by_role("button", name="Your photo")).to_be_enabled()
    slow.output(2).get_by_label("Your answer").fill("999")
    slow.page.keyboard.press("Enter")
    expect(slow.output(2).locator(".feedback")).to_contain_text("Not quite.")
    assert any("Failed to initialize model" in error for error in slow.errors)


def test_a_quick_slider_does_not_flash_the_kernel_busy(notebook):
    widget = Shown(notebook, "lab.widgets.stride_lab()")
    notebook.page.evaluate("""() => {
      const { kernel } = window.jupyterapp.shell.currentWidget.sessionContext.session;
      window.states = [];
      kernel.iopubMessage.connect((_, { content }) => states.push(content.execution_state));
    }""")
    for key in ("End", "Home") * 3:
        before = widget.caption.inner_text()
        widget.root.get_by_role("slider", name="stride").press(key)
        expect(widget.caption).not_to_have_text(before)
    notebook.page.wait_for_function("states.filter((state) => state === 'idle').length >= 6")
    assert notebook.page.evaluate("states").count("busy") < 6

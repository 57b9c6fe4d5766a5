import numpy as np

import cnnlab as lab


def test_the_close_up_holds_the_files_own_numbers():
    cat = (lab.load_photo("cat") * 255).round()
    widget = lab.widgets.pixel_zoom()
    widget.set(zoom="16×", colour=True)
    scene = widget.point("photo", 240, 265)
    assert np.array_equal(scene["close-up"].values, cat[236:244, 261:269])
    assert "64 pixels, stored as 192 numbers" in scene.caption
    assert "red 128, green 39, blue 9" in scene.caption
    grey = widget.set(colour=False)["close-up"].values
    assert np.abs(grey - cat[236:244, 261:269] @ [0.299, 0.587, 0.114]).max() < 0.51


def test_the_square_stays_inside_the_photo():
    assert "photo[172:300, 323:451]" in lab.widgets.pixel_zoom().point("photo", 299, 450).caption


def test_a_tiny_grey_upload_is_shown_whole():
    scene = lab.widgets.pixel_zoom().set(upload=np.eye(3, dtype=np.float32), colour=True)
    assert np.array_equal(scene["close-up"].values[:, :, 1], 255 * np.eye(3))


def test_a_colour_close_up_shows_three_numbers_for_each_pixel():
    widget = lab.widgets.pixel_zoom()
    widget.set(zoom="16×", colour=True)
    close_up = widget.point("photo", 240, 265)["close-up"]
    assert widget.view.frame.json["panels"][-1]["numbers"] == list(map(str, close_up.values.flat))
    assert close_up.describe().splitlines()[5].split()[4] == "128/39/9"

"""Zoom into a photo until only numbers are left."""

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from cnnlab import data
from cnnlab.widgets import kit
from cnnlab.widgets.kit import Grid, Mark, Scene, Symbol

SIDE_AT_FIRST_ZOOM = 128
LONGEST_NUMBERED = 8
EYE = (106, 172)


def pixel_zoom() -> kit.Explorer:
    """Point at the photo to move the square, and zoom in to read its pixels."""
    cat = data.load_photo("cat")

    def draw(zoom: str, colour: bool, upload: NDArray | None, pointer: kit.Pointer) -> Scene:
        picture = Image.fromarray(((cat if upload is None else upload) * 255).round().astype("u1"))
        photo = np.asarray(picture.convert("RGB" if colour else "L"))
        height, width = photo.shape[:2]
        side = min(SIDE_AT_FIRST_ZOOM // int(zoom.removesuffix("×")), height, width)
        row, column = pointer.at("photo", photo.shape, default=EYE)
        top = min(max(row - side // 2, 0), height - side)
        left = min(max(column - side // 2, 0), width - side)
        piece = photo[top : top + side, left : left + side]
        whole = Grid(
            "photo",
            photo,
            size=12,
            marks=[Mark(top, left, side, side)],
            pointable=True,
            selected=(row, column),
        )
        close_up = Grid(
            "close-up",
            piece,
            size=11,
            numbers=side <= LONGEST_NUMBERED,
            marks=[Mark(row - top, column - left, colour="teal")] if side <= 32 else [],
        )
        pixel = photo[row, column]
        value = "red {}, green {}, blue {}".format(*pixel) if colour else f"{pixel}"
        return Scene(
            [[whole, Symbol("→"), close_up]],
            f"The close-up is photo[{top}:{top + side}, {left}:{left + side}]: "
            f"{side * side:,} pixels, stored as {piece.size:,} numbers.\n"
            f"You are pointing at photo[{row}, {column}], which is {value}.",
        )

    controls = {
        "zoom": kit.notches("zoom", ["1×", "2×", "4×", "8×", "16×", "32×"]),
        "colour": kit.toggle("colour"),
        "upload": kit.Upload("Your own photo…"),
    }
    return kit.Explorer("From a photo to its numbers", draw, controls)

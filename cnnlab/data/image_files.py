"""Reading picture files as people have them: from phones, scanners, editors and the web."""

import io
import operator
import os
import warnings
from typing import BinaryIO

import numpy as np
import pillow_heif
from numpy.typing import NDArray
from PIL import ExifTags, Image, ImageOps

from .paths import as_path, not_found
from .pixels import GREY_WEIGHTS, Source

pillow_heif.register_heif_opener()

MAX_PIXELS = 120_000_000  # above a 108-megapixel phone camera
_TOO_PALE = 215  # a grey, out of 255, that hardly shows on white

# Named one by one because some of Pillow's other readers start outside programs.
_FORMATS = ("JPEG", "PNG", "HEIF", "AVIF", "WEBP", "GIF", "BMP", "TIFF", "ICO", "PPM", "JPEG2000")
_NOT_PICTURES = {
    (b"<svg",): "it is an SVG drawing, which has no pixels. Export it as a PNG",
    (b"<!doctype html", b"<html", b"<head", b"<body"): (
        "it is a web page, not a picture. In your browser, right-click the picture itself "
        'and choose "Save image as"'
    ),
    (b"%pdf",): "it is a PDF. Export the page as a PNG, or take a screenshot of it",
}


class _Refused(Exception):
    """Why a file cannot be read, in words that follow "Cannot read cat.jpg: "."""


def load_image(
    source: Source, *, gray: bool = False, max_side: int | None = None, name: str | None = None
) -> NDArray[np.float32]:
    """A picture file (its path or its bytes) as float32 from 0 to 1: (H, W) or (H, W, 3).

    The picture is turned upright. Anything transparent goes on white, or on black if the picture
    would vanish on white. `max_side` shrinks it until neither side is longer. `name` is what to
    call the file in an error message.
    """
    if max_side is not None and not (isinstance(max_side, int | np.integer) and max_side >= 1):
        raise ValueError(f"max_side must be a whole number of pixels, 1 or more, not {max_side!r}.")
    with _open(source) as file, warnings.catch_warnings():
        warnings.simplefilter("ignore")  # Pillow warns of damaged metadata that we do not need
        try:
            image = _decode(file, max_side)
        except _Refused as cause:
            name = name or getattr(file, "name", "this file")
            raise ValueError(f"Cannot read {name}: {cause}.") from None
    pixels = np.array(image, dtype=np.float32)
    if image.mode != "F":
        pixels /= 255
    if gray and pixels.ndim == 3:
        pixels = pixels @ GREY_WEIGHTS
    return np.clip(pixels, 0, 1, out=pixels)


def _open(source: Source) -> BinaryIO:
    if isinstance(source, bytes | bytearray | memoryview):
        return io.BytesIO(source)
    if not isinstance(source, str | os.PathLike):
        raise TypeError(
            "load_image needs a file's name in quotes, such as 'cat.jpg', or a file's bytes, "
            f"but was given {type(source).__name__}."
        )
    if str(source).startswith(("http://", "https://")):
        raise ValueError(f"{source} is a web address. Save the picture, then give its file name.")
    path = as_path(source, "cat.jpg")
    if path.is_dir():
        raise ValueError(f"{path} is a folder. Name one picture in it, or use lab.load_folder.")
    if not path.exists():
        raise FileNotFoundError(not_found(path, "file"))
    return path.open("rb")


def _decode(file: BinaryIO, max_side: int | None) -> Image.Image:
    """An upright, opaque picture in mode L, RGB or F."""
    Image.init()
    too_many = f"the limit is {MAX_PIXELS:,} pixels. Save a smaller copy"
    try:
        image: Image.Image = Image.open(file, formats=[f for f in _FORMATS if f in Image.OPEN])
        if image.width * image.height > MAX_PIXELS:
            raise _Refused(f"it is {image.width:,} x {image.height:,} pixels, and {too_many}")
        size = image.size
        shrink = max(size) / operator.index(max_side or max(size))
        if shrink >= 4:  # a JPEG can skip most of its decoding
            image.draft(None, _shrunk(size, shrink / 2))
        drafted = image.size
        _turn_upright(image)
        if image.size != drafted:
            size = size[::-1]
        image = _opaque(image)
        return image.resize(_shrunk(size, shrink), reducing_gap=3) if shrink > 1 else image
    except Image.DecompressionBombError:
        raise _Refused(f"it is far too large: {too_many}") from None
    except Image.UnidentifiedImageError:
        raise _Refused(_what_it_is(file)) from None
    except (OSError, ValueError, SyntaxError, EOFError, RuntimeError) as error:
        raise _Refused(
            f"the file is cut short or damaged ({str(error).strip()}). Copy or download it again"
        ) from None


def _turn_upright(image: Image.Image) -> None:
    # Pillow writes the other tags out again after turning, and fails on a damaged one.
    tags = image.getexif()
    for tag in set(tags) - {ExifTags.Base.Orientation}:
        del tags[tag]
    ImageOps.exif_transpose(image, in_place=True)


def _shrunk(size: tuple[int, int], factor: float) -> tuple[int, int]:
    return max(1, round(size[0] / factor)), max(1, round(size[1] / factor))


def _opaque(image: Image.Image) -> Image.Image:
    if image.mode.startswith(("I", "F")):
        return _deep_grey(image)
    mode = "L" if image.mode in ("1", "L", "LA", "La") else "RGB"
    if not image.has_transparency_data:
        return image.convert(mode)
    image = image.convert("RGBA")
    flat = _on_paper(image, "white")
    if np.asarray(flat.convert("L")).min() >= _TOO_PALE:
        on_black = _on_paper(image, "black")
        flat = on_black if np.asarray(on_black.convert("L")).max() > 255 - _TOO_PALE else flat
    return flat.convert(mode)


def _on_paper(image: Image.Image, colour: str) -> Image.Image:
    paper = Image.new("RGB", image.size, colour)
    paper.paste(image, mask=image)
    return paper


def _deep_grey(image: Image.Image) -> Image.Image:
    """16-bit, 32-bit or floating-point grey, which Pillow's `convert` would clip to white."""
    raw = np.asarray(image)
    pixels = np.nan_to_num(raw.astype(np.float32), posinf=0, neginf=0)
    brightest = float(pixels.max())
    whites = (1, 255, 65535) if image.mode == "F" else (65535, 2**31 - 1)
    pixels /= next((white for white in whites if brightest <= white), brightest)
    if "transparency" in image.info:
        pixels[raw == image.info["transparency"]] = 1
    return Image.fromarray(pixels)


def _what_it_is(file: BinaryIO) -> str:
    file.seek(0)
    start = file.read(512).lower()
    if not start:
        return "the file is empty (0 bytes). Copy or download it again"
    found = [(start.find(m), cause) for marks, cause in _NOT_PICTURES.items() for m in marks]
    return min(
        (pair for pair in found if pair[0] >= 0),
        default=(0, "it is damaged, or is not a kind of picture we know. Save it as PNG or JPEG"),
    )[1]

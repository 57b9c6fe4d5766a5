import io
import struct
import zlib

import numpy as np
import pillow_heif
import pytest
from PIL import Image, features

from cnnlab.data import load_image

pillow_heif.register_heif_opener()

BLOCKS = [[(255, 0, 0), (0, 160, 0), (255, 255, 255)], [(0, 0, 255), (0, 0, 0), (128, 128, 128)]]
PIXELS = np.kron(BLOCKS, np.ones((32, 32, 1))).astype(np.uint8)
PICTURE = Image.fromarray(PIXELS)
GREY = PIXELS @ [0.299, 0.587, 0.114] / 255
FORMATS = ["JPEG", "PNG", "HEIF", "WEBP", "GIF", "BMP", "TIFF", "PPM", "JPEG2000"]
FORMATS += ["AVIF"] * ("avif" in features.get_supported_modules())

# How a camera stores an upright scene under each EXIF orientation.
STORED = {
    1: lambda a: a,
    2: lambda a: a[:, ::-1],
    3: lambda a: a[::-1, ::-1],
    4: lambda a: a[::-1],
    5: lambda a: a.swapaxes(0, 1),
    6: lambda a: np.rot90(a),
    7: lambda a: a[::-1, ::-1].swapaxes(0, 1),
    8: lambda a: np.rot90(a, -1),
}


def saved(image, kind, **options):
    file = io.BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def assert_looks_like(loaded, expected, error=0.02):
    assert loaded.dtype == np.float32 and loaded.shape == expected.shape
    assert loaded.min() >= 0 and loaded.max() <= 1
    assert np.abs(loaded - expected).mean() < error


def png(width, height, depth, colour_type, rows=b""):
    def chunk(body):
        return struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))

    header = b"IHDR" + struct.pack(">IIBBBBB", width, height, depth, colour_type, 0, 0, 0)
    parts = (header, b"IDAT" + zlib.compress(rows), b"IEND")
    return b"\x89PNG\r\n\x1a\n" + b"".join(map(chunk, parts))


@pytest.mark.parametrize("kind", FORMATS)
def test_format_is_read_from_the_content(kind, tmp_path):
    path = tmp_path / "my café.jpg"
    path.write_bytes(saved(PICTURE, kind))
    for source in (path, str(path), path.read_bytes(), memoryview(path.read_bytes())):
        assert_looks_like(load_image(source), PIXELS / 255)
    assert_looks_like(load_image(path, gray=True), GREY)


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "TIFF", "WEBP", "HEIF"])
@pytest.mark.parametrize("orientation", STORED)
def test_every_orientation_comes_upright(kind, orientation):
    exif = Image.Exif()
    exif[0x0112] = orientation
    file = saved(Image.fromarray(STORED[orientation](PIXELS)), kind, exif=exif.tobytes())
    assert_looks_like(load_image(file), PIXELS / 255)
    assert_looks_like(load_image(file, max_side=24), PIXELS[::4, ::4] / 255, 0.06)


def test_damaged_metadata_does_not_stop_a_good_picture():
    file = saved(PICTURE, "JPEG", exif=b"Exif\0\0II*\0\x08\0\0\0\xff\xff rubbish")
    assert_looks_like(load_image(file), PIXELS / 255)


@pytest.mark.parametrize(
    ("mode", "kind"),
    [("P", "PNG"), ("CMYK", "JPEG"), ("CMYK", "TIFF"), ("YCbCr", "TIFF"), ("LAB", "TIFF")],
)
def test_colour_modes(mode, kind):
    image = PICTURE.quantize(8) if mode == "P" else PICTURE.convert(mode)
    # Before version 13, Pillow cannot read YCbCr uncompressed.
    options = {"compression": "tiff_lzw"} if mode == "YCbCr" else {}
    assert_looks_like(load_image(saved(image, kind, **options)), PIXELS / 255)


@pytest.mark.parametrize(
    ("dtype", "white", "kind"),
    [
        ("u1", 255, "PNG"),
        ("<u2", 65535, "PNG"),
        ("<u2", 65535, "TIFF"),
        (">u2", 65535, "TIFF"),
        ("<u2", 65535, "PPM"),
        ("<u2", 65535, "HEIF"),
        ("i4", 2**31 - 1, "TIFF"),
        ("f4", 1, "TIFF"),
        ("f4", 255, "TIFF"),
    ],
)
def test_grey_depths(dtype, white, kind):
    file = saved(Image.fromarray((GREY * white).astype(dtype)), kind)
    assert_looks_like(load_image(file, gray=True), GREY)
    assert_looks_like(load_image(file, gray=True, max_side=48), GREY[::2, ::2])


def test_one_bit():
    assert_looks_like(load_image(saved(Image.fromarray(GREY > 0.5), "PNG")), GREY > 0.5)


@pytest.mark.parametrize(
    ("colour_type", "pixel", "expected"),
    [(2, (65535, 32768, 0), (1, 0.5, 0)), (4, (0, 32768), 0.5), (6, (0, 0, 0, 0), 1)],
)
def test_sixteen_bit_colour_and_alpha(colour_type, pixel, expected):
    file = png(1, 1, 16, colour_type, b"\0" + np.array(pixel, ">u2").tobytes())
    np.testing.assert_allclose(load_image(file)[0, 0], expected, atol=0.005)


@pytest.mark.parametrize("kind", ["PNG", "WEBP", "TIFF", "GIF", "HEIF"])
def test_transparency_goes_on_white(kind):
    clear = (PIXELS == 255).all(axis=2, keepdims=True)
    rgba = np.dstack([PIXELS * ~clear, 255 * ~clear]).astype(np.uint8)
    assert_looks_like(load_image(saved(Image.fromarray(rgba), kind)), PIXELS / 255)


@pytest.mark.parametrize("ink", [(255, 255, 255), (240, 240, 225)])
def test_a_logo_that_would_vanish_on_white_goes_on_black(ink):
    logo = Image.new("RGBA", (8, 8), (255, 255, 255, 0))
    assert load_image(saved(logo, "PNG")).min() == 1
    logo.paste((*ink, 255), (2, 2, 6, 6))
    pixels = (255 * load_image(saved(logo, "PNG"))).round()
    assert (tuple(pixels[0, 0]), tuple(pixels[3, 3])) == ((0, 0, 0), ink)


@pytest.mark.parametrize("dtype", [np.uint8, np.uint16])
def test_a_transparent_grey_goes_on_white(dtype):
    file = saved(Image.fromarray(np.array([[0, 7]], dtype)), "PNG", transparency=7)
    assert load_image(file).tolist() == [[0, 1]]


def test_max_side_only_shrinks():
    file = saved(PICTURE, "PNG")
    assert load_image(file, max_side=1000).shape == (64, 96, 3)
    assert load_image(file, max_side=1).shape == (1, 1, 3)
    with pytest.raises(ValueError, match="max_side"):
        load_image(file, max_side=0)


@pytest.mark.parametrize("kind", FORMATS)
@pytest.mark.parametrize("share", [0.01, 0.3, 0.8])
def test_a_file_cut_short_is_named(kind, share):
    noise = np.random.default_rng(0).integers(0, 256, (64, 64, 3), np.uint8)
    file = saved(Image.fromarray(noise), kind)
    with pytest.raises(ValueError, match="holiday.jpg.*damaged"):
        load_image(file[: int(len(file) * share)], name="holiday.jpg")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "empty"),
        (b"\n<!DOCTYPE html><html><svg></svg>", "web page"),
        (b'<?xml version="1.0"?><svg>', "SVG"),
        (b"%PDF-1.7", "PDF"),
        (b"%!PS-Adobe-3.0 EPSF-3.0\n%%BoundingBox: 0 0 9 9\n", "not a kind of picture"),
        (png(12_000, 11_000, 8, 0), "12,000 x 11,000 pixels.*120,000,000"),
        (png(90_000, 90_000, 8, 0), "too large.*120,000,000"),
    ],
    ids=range(7),
)
def test_refusals_name_the_file_and_the_cause(content, cause, tmp_path, recwarn):
    (tmp_path / "cat.png").write_bytes(content)
    with pytest.raises(ValueError, match=f"cat.png.*{cause}"):
        load_image(tmp_path / "cat.png")
    assert not recwarn


def test_things_that_are_not_files(tmp_path):
    with pytest.raises(FileNotFoundError, match="no file called cta.jpg"):
        load_image(tmp_path / "cta.jpg")
    with pytest.raises(ValueError, match="load_folder"):
        load_image(tmp_path)
    with pytest.raises(ValueError, match="web address"):
        load_image("https://example.invalid/cat.jpg")
    with pytest.raises(TypeError, match="ndarray"):
        load_image(PIXELS)


@pytest.mark.parametrize("odd_tag", [282, 296, 34665])
def test_a_damaged_exif_tag_does_not_stop_a_photo_turning_upright(odd_tag):
    orientation = struct.pack("<HHII", 274, 3, 1, 6)
    text_for_a_number = struct.pack("<HHI4s", odd_tag, 2, 4, b"abc")
    tags = b"Exif\0\0II*\0" + struct.pack("<IH", 8, 2) + orientation + text_for_a_number + bytes(4)
    photo = saved(Image.fromarray(STORED[6](PIXELS)), "JPEG", exif=tags)
    assert_looks_like(load_image(photo), PIXELS / 255)

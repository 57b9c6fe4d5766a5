import numpy as np
import pytest
from PIL import Image

from cnnlab.data import BlankImage, load_folder, write_sample_folder


def put(path, colour="white", size=(40, 30), mode="RGB"):
    path.parent.mkdir(parents=True, exist_ok=True)
    Image.new(mode, size, colour).save(path, "PNG")


def files(folder):
    return {p.relative_to(folder): p.read_bytes() for p in folder.rglob("*") if p.is_file()}


def test_a_folder_as_people_have_them(tmp_path):
    put(tmp_path / "10" / "a.JPG", "red")
    put(tmp_path / "2" / "img10.png", "white", (9, 90), "L")
    put(tmp_path / "2" / "img9", "blue")
    put(tmp_path / "cafe\u0301" / "b.png", (0, 0, 0, 0), mode="RGBA")
    put(tmp_path / ".ipynb_checkpoints" / "x.png")
    put(tmp_path / "__MACOSX" / "x.png")
    for clutter in (".DS_Store", "Thumbs.db", "desktop.ini", "._img9", "notes.txt", "IMG_1.MOV"):
        (tmp_path / "2" / clutter).write_bytes(b"x")
    images, labels, classes = load_folder(tmp_path, size=8)
    assert classes == ["2", "10", "café"] and labels.tolist() == [0, 0, 1, 2]
    assert images.shape == (4, 8, 8, 3) and images.dtype == np.float32
    np.testing.assert_allclose(images[:, 4, 4], [(0, 0, 1), (1, 1, 1), (1, 0, 0), (1, 1, 1)])
    grey = load_folder(tmp_path, gray=True).images
    np.testing.assert_allclose(grey[:, 27, 27], [0.114, 1, 0.299, 1], atol=1e-6)


def test_the_middle_square_is_kept(tmp_path):
    (tmp_path / "a").mkdir()
    Image.fromarray(np.uint8([[0, 0, 255, 255, 0, 0]] * 2)).save(tmp_path / "a" / "wide.png")
    assert load_folder(tmp_path, size=2).images.min() == 1


def test_errors_name_the_place(tmp_path):
    with pytest.raises(FileNotFoundError, match="no folder called pets"):
        load_folder(tmp_path / "pets")
    put(tmp_path / "pets" / "cats" / "tom.png")
    with pytest.raises(ValueError, match="no subfolders"):
        load_folder(tmp_path / "pets" / "cats")
    with pytest.raises(ValueError, match=r"more folders \(cats\)"):
        load_folder(tmp_path)
    with pytest.raises(BlankImage, match="tom.png"):
        load_folder(tmp_path / "pets", prepare=True)
    with pytest.raises(ValueError, match="limit"):
        load_folder(tmp_path / "pets", size=100_000)
    (tmp_path / "pets" / "dogs").mkdir()
    with pytest.raises(ValueError, match="dogs has no pictures"):
        load_folder(tmp_path / "pets")
    (tmp_path / "pets" / "dogs" / "rex.jpg").write_bytes(b"<html>")
    with pytest.raises(ValueError, match="rex.jpg.*web page"):
        load_folder(tmp_path / "pets")


def test_sample_doodles_can_be_told_apart(tmp_path):
    images, labels, classes = load_folder(write_sample_folder(tmp_path, per_class=12), prepare=True)
    assert classes == ["fish", "flower", "house", "star"] and images.shape == (48, 28, 28)
    means = np.array([images[::2][labels[::2] == label].mean(axis=0) for label in range(4)])
    nearest = ((images[1::2, None] - means) ** 2).sum(axis=(2, 3)).argmin(axis=1)
    assert np.mean(nearest == labels[1::2]) > 0.7


def test_the_sample_folder_is_repeatable_and_never_overwrites(tmp_path):
    first, second = (write_sample_folder(tmp_path / name, per_class=2) for name in "ab")
    assert files(first) == files(second) and len(set(files(first).values())) == 8
    (first / "fish" / "fish_01.jpg").write_bytes(b"mine")
    (first / "star" / "star_01.jpg").unlink()
    before = files(first)
    assert files(write_sample_folder(first, seed=5)) == before


def test_loose_pictures_are_reported_and_download_marks_are_not(tmp_path, capsys):
    put(tmp_path / "sun" / "a.png")
    put(tmp_path / "stray.png")
    for mark in ("a.png:Zone.Identifier", "a.png\uf03aZone.Identifier", "a.png:mshield", "a.png~"):
        for folder in (tmp_path, tmp_path / "sun"):
            (folder / mark).write_bytes(b"[ZoneTransfer]")
    assert len(load_folder(tmp_path).images) == 1
    assert "no class's subfolder: stray.png.\n" in capsys.readouterr().out


def test_all_the_bad_files_are_named_at_once(tmp_path):
    put(tmp_path / "moon" / "blank.png")
    (tmp_path / "moon" / "scan.pdf").write_bytes(b"%PDF-1.7")
    with pytest.raises(ValueError, match="blank.png.*\n.*scan.pdf: it is a PDF"):
        load_folder(tmp_path, prepare=True)

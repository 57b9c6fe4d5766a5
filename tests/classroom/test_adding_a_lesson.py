"""A teacher adds lessons to a bundle, which changes the links at the foot of the earlier ones."""

import json

import nbformat
import pytest
from click.testing import CliRunner

from cnnlab.cli import main
from tests.released import unpack

LESSON = "03_convolution.ipynb"


def cnnlab(*arguments):
    done = CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)
    assert done.exit_code == 0, done.output
    return done.output


def hand_out(course, *lessons):
    cnnlab("class", "init", course, *lessons)
    return cnnlab("start", "--course", course / "bundle.zip", "--set-up-only")


def type_in(path, cell):
    notebook = nbformat.read(path, 4)
    notebook.cells[cell].source += " my own words"
    nbformat.write(notebook, path)
    return path.read_bytes()


@pytest.mark.parametrize("cell", [1, -1], ids=["in the lesson", "beside the links"])
def test_a_new_link_is_no_new_version_but_a_new_sentence_is(home, tmp_path, cell):
    hand_out(tmp_path, "3")
    work = type_in(home / LESSON, cell)
    assert b"lab.progress()" in work
    said = hand_out(tmp_path, "9")
    assert "Added the lesson 09_relu.ipynb" in said and "Kept" not in said
    assert "Kept" not in hand_out(tmp_path, "5")
    with (tmp_path / "lessons" / "03_convolution.md").open("a", encoding="utf-8") as source:
        source.write("\nThis is due on Friday.\n")
    assert f"Kept your {LESSON}" in hand_out(tmp_path)
    assert (home / LESSON).read_bytes() == work


def test_the_same_holds_in_a_folder_from_the_first_release(home):
    unpack("learner", home)
    record = home / ".cnnlab" / "issued.json"
    assert json.loads(record.read_bytes())["format"] == 1
    fresh, release = nbformat.read(home / "04_edges.ipynb", 4), home / ".cnnlab" / "release"
    release.mkdir()
    type_in(home / "04_edges.ipynb", 1)
    for link in ("06_padding", "07_stride"):
        fresh.cells[-1].source = fresh.cells[-1].source.replace("](0", f"]({link}", 1)
        nbformat.write(fresh, release / "04_edges.ipynb")
        assert "Kept" not in cnnlab("start", "--set-up-only")
    fresh.cells[0].source += " A new sentence."
    nbformat.write(fresh, release / "04_edges.ipynb")
    assert "Kept your 04_edges.ipynb" in cnnlab("start", "--set-up-only")

    (release / "05_detectors.ipynb").write_bytes((release / "04_edges.ipynb").read_bytes())
    assert "Updated 05_detectors.ipynb" in cnnlab("start", "--set-up-only")

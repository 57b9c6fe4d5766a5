"""The wheel, built from a copy of the checkout in which someone has taken a lesson."""

import shutil
import subprocess
import zipfile
from pathlib import Path

import pytest
from hatchling.builders.wheel import WheelBuilder

ROOT = Path(__file__).parents[1]
PLACES = {"cnnlab": "", "notebooks": "cnnlab/_content/", "quizzes": "cnnlab/_content/"}
LEFT_BEHIND = [
    ".uv/uv/__init__.py",
    "notebooks/.cnnlab/progress.json",
    "notebooks/.ipynb_checkpoints/03_convolution-checkpoint.ipynb",
    "notebooks/.virtual_documents/03_convolution.ipynb",
    "notebooks/source/.ipynb_checkpoints/03_convolution-checkpoint.md",
    "quizzes/.ipynb_checkpoints/03_convolution-checkpoint.yaml",
    "cnnlab/.ipynb_checkpoints/cli-checkpoint.py",
    "cnnlab/__pycache__/cli.cpython-311.pyc",
]


@pytest.fixture(scope="module")
def tracked():
    if not (ROOT / ".git").exists():
        pytest.skip("Only a git checkout knows which files are tracked.")
    listed = subprocess.check_output(["git", "ls-files", "-z"], cwd=ROOT, encoding="utf-8")
    return [name for name in listed.split("\0") if (ROOT / name).is_file()]


@pytest.fixture(scope="module")
def packed(tracked, tmp_path_factory):
    copy = tmp_path_factory.mktemp("checkout")
    for name in tracked + LEFT_BEHIND:
        (copy / name).parent.mkdir(parents=True, exist_ok=True)
        (copy / name).touch()
    shutil.copy(ROOT / "pyproject.toml", copy)
    shutil.copy(ROOT / ".gitignore", copy)
    [wheel] = WheelBuilder(str(copy)).build(directory=str(copy / "dist"), versions=["standard"])
    with zipfile.ZipFile(wheel) as archive:
        return set(archive.namelist())


@pytest.fixture(scope="module")
def needed(tracked):
    return {PLACES[top] + name for name in tracked if (top := name.split("/")[0]) in PLACES}


def test_every_tracked_file_of_the_course_travels(packed, needed):
    assert "cnnlab/_content/notebooks/03_convolution.ipynb" in needed
    assert needed - packed == set()


def test_nothing_that_a_learner_left_behind_travels(packed, needed):
    assert {name for name in packed if name.startswith("cnnlab/")} - needed == set()


def test_the_server_extension_is_switched_on_by_installing(packed):
    setting = ".data/data/etc/jupyter/jupyter_server_config.d/cnnlab.json"
    assert any(name.endswith(setting) for name in packed)

import ast
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

import cnnlab as lab
from cnnlab import content
from cnnlab.cli import main
from cnnlab.workspace import server
from cnnlab.workspace.bundles import write_bundle

LESSON = "03_convolution.ipynb"


def cnnlab(*arguments):
    return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)


@pytest.fixture
def opened(monkeypatch):
    """The notebooks that `start` opened. The browser tests start the real server."""
    names = []
    monkeypatch.setattr(server, "open_jupyterlab", lambda home, name, **_: names.append(name))
    return names


def test_start_copies_lessons_without_their_sources_and_keeps_work(home, opened):
    cnnlab("start")
    (home / LESSON).write_text("my work", encoding="utf-8")
    cnnlab("start")
    assert (home / LESSON).read_text(encoding="utf-8") == "my work"
    assert len(list(home.glob("*.ipynb"))) == len(list(content.NOTEBOOKS.glob("*.ipynb")))
    assert not (home / "source").exists()
    assert opened == ["00_start_here.ipynb"] * 2


@pytest.fixture
def user(tmp_path, monkeypatch):
    """Someone's home folder, where a terminal opens."""
    folder = tmp_path / "user"
    folder.mkdir()
    monkeypatch.chdir(folder)
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(folder))
    return folder


def run(*arguments):
    """A command in a new terminal, with no CNNLAB_HOME."""
    return CliRunner().invoke(main, list(map(str, arguments)), env={"CNNLAB_HOME": None})


def test_commands_find_and_name_the_folder_last_started(user, tmp_path, opened):
    folder = tmp_path / "Zoë's course"
    run("start", tmp_path / "older")
    run("start", folder)
    (folder / LESSON).write_text("wrecked", encoding="utf-8")
    assert f"{folder / LESSON} is fresh" in run("reset", "3").output
    assert (folder / LESSON).read_bytes() == (content.NOTEBOOKS / LESSON).read_bytes()
    assert f"Progress in {folder}" in run("progress").output
    assert f"{folder} can be written to" in run("doctor").output
    assert f"Your lessons are in {folder}" in run("start").output
    assert list(user.glob("[!.]*")) == []


def test_the_course_that_you_are_in_comes_before_the_last_started(user, opened, monkeypatch):
    run("start", "one")
    run("start", "two")
    monkeypatch.chdir(user / "one")
    assert f"Progress in {user / 'one'}" in run("progress").output


@pytest.mark.parametrize("command", [["reset", "3"], ["progress"], ["reset", "3", "."]])
def test_only_start_makes_a_course(user, command):
    refused = run(*command)
    assert refused.exit_code == 1 and f"There is no course in {user}" in refused.output
    assert list(user.iterdir()) == []


@pytest.mark.parametrize("command", [["start"], ["reset", "3"], ["progress"], ["doctor"]])
def test_a_folder_that_has_moved_is_not_swapped_for_another(user, opened, command):
    run("start", "old")
    (user / "old").rename("new")
    refused = run(*command)
    assert refused.exit_code == 1 and f"was in {user / 'old'}, and is not there" in refused.output
    assert list(user.glob("[!.]*")) == [user / "new"]
    run("start", "new")
    assert f"Progress in {user / 'new'}" in run("progress").output


def test_deleting_the_usual_folder_begins_the_course_again(user, opened):
    run("start")
    shutil.rmtree(user / "cnnlab-course")
    assert f"Set up a new course in {user / 'cnnlab-course'}" in run("start").output


@pytest.mark.parametrize("damage", [b"", b"[]", b'{"format": 1, "folder": 3}'])
def test_a_damaged_note_of_the_folder_is_ignored(user, opened, damage):
    run("start", "elsewhere")
    [note] = Path(os.environ["JUPYTER_DATA_DIR"]).glob("cnnlab/*.json")
    note.write_bytes(damage)
    assert f"Your lessons are in {user / 'cnnlab-course'}" in run("start").output


def test_a_teachers_bundle_stays_in_force_on_later_starts(home, opened, tmp_path):
    write_bundle(tmp_path / "class.zip", {LESSON: (content.NOTEBOOKS / LESSON).read_bytes()})
    cnnlab("start", "--course", tmp_path / "class.zip")
    cnnlab("start")
    assert opened == [LESSON, LESSON]
    assert [path.name for path in home.glob("*.ipynb")] == [LESSON]


def test_progress_counts_a_passed_check():
    lab.check("valid_size", lambda n, f: n - f + 1)
    row = next(line for line in cnnlab("progress").output.splitlines() if "03_conv" in line)
    assert row.split() == ["*", "03_convolution", "1", "of", "4", "-", "started"]


def test_reset_keeps_a_backup_and_refuses_an_unknown_lesson(home):
    (home / LESSON).write_text("my work", encoding="utf-8")
    assert "backups" in cnnlab("reset", "3").output
    assert (home / LESSON).read_bytes() == (content.NOTEBOOKS / LESSON).read_bytes()
    assert [path.read_bytes() for path in (home / "backups").iterdir()] == [b"my work"]
    refused = cnnlab("reset", "99")
    assert refused.exit_code == 1 and "no lesson '99'" in refused.output


@pytest.mark.parametrize("command", [("reset", "3", "4"), ("progress", "4")])
def test_a_folder_that_is_not_there_is_refused(command, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    refused = cnnlab(*command)
    assert refused.exit_code == 2 and "'4' does not exist" in refused.output
    assert list(tmp_path.iterdir()) == []


def test_a_bundle_with_no_lessons_is_explained(opened, tmp_path):
    write_bundle(tmp_path / "class.zip", {"glossary.md": b"words"})
    refused = cnnlab("start", "--course", tmp_path / "class.zip")
    assert refused.exit_code == 1 and "holds no lessons" in refused.output and not opened


def test_doctor_passes_a_sound_set_up_and_explains_a_broken_one(home, monkeypatch):
    sound = cnnlab("doctor")
    assert sound.exit_code == 0, sound.output
    (home / "random.py").touch()
    monkeypatch.setitem(sys.modules, "anywidget", None)
    broken = cnnlab("doctor")
    assert broken.exit_code == 1
    assert "random.py hides the library" in broken.output
    assert "PROBLEM libraries: import of anywidget" in broken.output


LAYERS = ["ops", "data", "nn", "plots", "widgets", "workspace", "exercises", "quizzing"]
LAYERS += ["course", "classroom", "cli"]


def test_imports_point_up_the_list_only():
    package = Path(lab.__file__).parent
    for rank, layer in enumerate(LAYERS):
        for path in (package / layer).rglob("*.py"):
            for node in ast.walk(ast.parse(path.read_bytes())):
                if not isinstance(node, ast.Import | ast.ImportFrom):
                    continue
                origin = getattr(node, "module", None) or ""
                if getattr(node, "level", 0):
                    above = path.relative_to(package.parent).parts[: -node.level]
                    origin = ".".join([*above, origin])
                for alias in node.names:
                    words = [word for word in f"{origin}.{alias.name}".split(".") if word]
                    if words[0] == "cnnlab" and len(words) > 1:
                        assert words[1] not in LAYERS[rank + 1 :], path
                    assert words[0] != "nbgrader" or layer == "classroom", path


def test_convolving_loads_no_heavy_library():
    script = "import sys, cnnlab; cnnlab.conv2d([[1]], [[1]]); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert not {"matplotlib", "ipywidgets", "IPython", "scipy", "nbgrader"} & set(loaded)

"""Whose answers a notebook gets when its quiz cell is run."""

import itertools
import json
from types import SimpleNamespace

import IPython
import pytest

import cnnlab as lab
from cnnlab.quizzing import (
    MIME_TYPE,
    QuizError,
    as_output,
    asking,
    best_score,
    keeping,
    make_record,
    recorded,
    score,
)
from cnnlab.quizzing.examples import as_given
from cnnlab.quizzing.saving import keep_attempts

ID = "03_convolution"
OWN = f"{ID}.ipynb"


def save(path, notebook, hooked=True):
    if hooked:
        server = SimpleNamespace(root_dir=path.parent)
        keep_attempts({"type": "notebook", "content": notebook}, path.name, server)
    path.write_text(json.dumps(notebook), encoding="utf-8")
    return recorded(notebook, ID)


class Cell:
    """The quiz cell of one notebook file, just run."""

    def __init__(self, path):
        self.path = path

    def display(self, thing, raw=False, **_):
        setattr(self, "output" if raw else "widget", thing)
        return self

    update = display

    def click(self, index, action="check"):
        drawn = self.widget._sitting.keys[index]
        self.widget.act(action, index, as_given(drawn, drawn.key))
        return self

    def save(self, hooked=False):
        notebook = {"cells": [{"outputs": [{"data": self.output}]}]}
        return save(self.path, notebook, hooked=hooked)


@pytest.fixture
def put(home):
    def put(name, record=None):
        notebook = {"cells": [{"outputs": [as_output(record)] if record else []}]}
        (home / name).write_text(json.dumps(notebook), encoding="utf-8")

    return put


@pytest.fixture
def run(home, monkeypatch, put):
    kernels = itertools.count()

    def run(name, editor="JupyterLab"):
        cell = Cell(home / name)
        if not cell.path.exists():
            put(name)
        monkeypatch.chdir(home)
        monkeypatch.delenv("JPY_SESSION_NAME", raising=False)
        names = {"__vsc_ipynb_file__": str(cell.path)} if editor == "VS Code" else {}
        monkeypatch.setattr(IPython, "get_ipython", lambda: SimpleNamespace(user_ns=names))
        monkeypatch.setattr(keeping, "_THIS_KERNEL", f"?{next(kernels)}")
        if editor == "JupyterLab":
            monkeypatch.setenv("JPY_SESSION_NAME", str(cell.path))
        monkeypatch.setattr(asking, "display", cell.display)
        lab.quiz(ID)
        return cell

    return run


@pytest.mark.parametrize("editor", ["JupyterLab", "VS Code"])
@pytest.mark.parametrize("teacher_clicks", [False, True])
@pytest.mark.parametrize("names", [["ada.ipynb", "bo.ipynb", "cy.ipynb"], [OWN] * 3])
def test_a_teacher_runs_one_notebook_after_another(
    convolution, put, run, names, teacher_clicks, editor
):
    run("mine.ipynb").click(0).save()
    ada = make_record(convolution, unanswered={"one_cell"}, seed=1)
    bo = make_record(convolution, wrong={"steps", "whole_map"}, seed=2)
    for name, record in zip(names, [ada, bo, None], strict=True):
        put(name, record)
        cell = run(name, editor)
        assert cell.save() == record
        if teacher_clicks:
            cell.click(0)


def test_running_a_students_notebook_leaves_the_workspace_alone(convolution, put, run, home):
    put("ada.ipynb", make_record(convolution))
    assert "10 of 10" in run("ada.ipynb").output["text/plain"]
    assert not (home / ".cnnlab").exists()


def test_a_teachers_own_answers_stay_out_of_a_file_saved_over_theirs(convolution, put, run):
    run(OWN).click(0).click(1).save()
    put(OWN, make_record(convolution, seed=2))
    assert run(OWN).save() == make_record(convolution, seed=2)


@pytest.mark.parametrize("file", ["never saved", "saved earlier", "cleared"])
def test_a_learners_clicks_outlive_the_kernel(convolution, put, run, file):
    cell = run(OWN).click(0)
    if file != "never saved":
        cell.save()
    cell.click(1)
    if file == "cleared":
        put(OWN)
    assert score(convolution, run(OWN).save()).score == 2


def test_answers_go_to_another_computer_and_back(convolution, run, home, tmp_path, monkeypatch):
    run(OWN).click(0).click(1, "draft").save()
    (home / OWN).rename(tmp_path / OWN)
    with monkeypatch.context() as elsewhere:
        elsewhere.setenv("CNNLAB_HOME", str(tmp_path))
        cell = run(tmp_path / OWN)
        assert best_score(ID) == (1, 10)
        assert "Not counted yet: question 2." in cell.output["text/plain"]
        cell.click(1).save()
    (tmp_path / OWN).rename(home / OWN)
    assert score(convolution, run(OWN).click(2).save()).score == 3
    assert best_score(ID) == (3, 10)


def test_answers_of_a_renamed_and_cleared_notebook_come_back_when_asked(convolution, run, home):
    run(OWN).click(0).save()
    assert run("ada.ipynb").widget.view["stranded"] == []
    (home / OWN).unlink()
    cell = run("ada.ipynb")
    assert (cell.save(), cell.widget.view["stranded"]) == (None, [OWN])
    assert OWN not in json.dumps(cell.output)
    cell.widget.act("recover")
    assert cell.widget.view["stranded"] == []
    assert score(convolution, run("ada.ipynb").save()).score == 1


def test_an_unchecked_answer_is_pointed_out_until_it_is_checked(run):
    cell = run(OWN).click(1, "draft").click(4, "draft")
    cell.widget.act("draft", 0, [" "])
    for form in ("text/plain", "text/html"):
        assert "Not counted yet: questions 2, 5." in cell.output[form]
    assert [i for i, card in enumerate(cell.widget.view["cards"]) if card["pending"]] == [1, 4]
    assert cell.save() is None
    assert "Not counted yet: question 5." in run(OWN).click(1).output["text/plain"]
    cell = run(OWN).click(4)
    assert "Not counted" not in cell.output["text/plain"]
    assert len(cell.output[MIME_TYPE]["attempts"][0]["answers"]) == 2


def test_answers_from_another_computer_can_be_recovered_after_clear_outputs(convolution, put, run):
    put(OWN, make_record(convolution))
    run(OWN)
    put(OWN)
    cell = run(OWN)
    assert cell.save() is None
    cell.widget.act("recover")
    assert score(convolution, cell.save()).score == 10


def test_the_offer_outlasts_typing(convolution, put, run):
    put(OWN, make_record(convolution))
    run(OWN)
    put(OWN)
    cell = run(OWN)
    cell.widget.act("draft", 0, ["1"])
    cell.save()
    assert cell.widget.view["stranded"] == [OWN]
    cell = run(OWN)
    cell.widget.act("recover")
    assert score(convolution, cell.save()).score == 10


def test_a_file_saved_over_ones_own_does_not_wipe_its_spare_copy(convolution, put, run):
    run(OWN).click(0).click(1)
    put(OWN, make_record(convolution, unanswered={"one_cell"}, seed=2))
    run(OWN).click(0)
    put(OWN)
    assert score(convolution, run(OWN).save()).score == 2


def test_an_editor_that_names_no_file_loses_nothing_and_guesses_nothing(convolution, put, run):
    put(OWN, make_record(convolution))
    cell = run(OWN, "nameless")
    assert "No quiz answers" not in cell.output["text/plain"]
    with pytest.raises(QuizError, match="hid its earlier answers"):
        cell.save()
    cell = run(OWN, "nameless")
    assert cell.widget.view["stranded"] == [OWN]
    cell.widget.act("recover")
    assert cell.save() == make_record(convolution)
    assert "attempts" not in run("bo.ipynb", "nameless").output[MIME_TYPE]


def test_the_server_keeps_what_a_kernel_could_not_see(convolution, put, run):
    put(OWN, make_record(convolution))
    assert score(convolution, run(OWN, "nameless").click(0).save(hooked=True)).score == 10


@pytest.mark.parametrize("source", [f'lab.quiz("{ID}")', "# The quiz's cell has been cut."])
def test_saving_cleared_outputs_keeps_the_files_attempts(convolution, put, home, source):
    put(OWN, make_record(convolution))
    cleared = {"cells": [{"cell_type": "code", "source": source, "outputs": []}]}
    assert save(home / OWN, cleared) == make_record(convolution)


def test_saving_one_students_notebook_over_anothers_does_not_mix_them(convolution, put, home):
    put(OWN, make_record(convolution, seed=1))
    bo = make_record(convolution, wrong={"steps"}, seed=2)
    assert save(home / OWN, {"cells": [{"outputs": [as_output(bo)]}]}) == bo


def test_a_tab_that_was_never_clicked_saves_the_other_tabs_answers(convolution, run):
    idle = run(OWN)
    run(OWN).click(0).click(1)
    assert score(convolution, idle.save(hooked=True)).score == 2


def test_format_1_progress_opens_whole(convolution, home, run):
    answer = {"id": "flip_or_not", "version": 1, "seed": 7}
    answer["given"] = make_record(convolution).attempts[0].answers[-1].given
    attempt = {"seed": 7, "saved": 5.0, "answers": [answer], "drafts": {"one_cell": ["4"]}}
    spare = {"attempts": [attempt], "begun_here": True}
    entry = {"format": 1, "notebooks": {OWN: spare}, "best": [1, 10], "missed": ["steps"]}
    (home / ".cnnlab").mkdir()
    progress = {"format": 1, "exercises": {}, "quizzes": {ID: entry}}
    (home / ".cnnlab" / "progress.json").write_text(json.dumps(progress), encoding="utf-8")
    cell = run(OWN).click(1)
    assert cell.widget.view["cards"][0]["given"] == ["4"]
    assert best_score(ID) == (2, 10)
    old = cell.save().attempts[0].by_question()["flip_or_not"]
    assert (old.saved, old.turn) == (5, None)

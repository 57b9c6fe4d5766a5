"""No answer is lost between the click and the file, however the notebook is used."""

import nbformat
import pytest
from playwright.sync_api import expect

from cnnlab.quizzing import (
    as_output,
    draw,
    load_quiz,
    make_record,
    quiz_path,
    recorded,
    release,
    score,
)
from cnnlab.quizzing.examples import as_given
from cnnlab.quizzing.records import carried
from tests.browser.harness import write_notebook
from tests.browser.test_quiz import CELLS, LESSON, QUIZ, enter, widget

PRIVATE = """\
title: Ours
private: yes
questions:
  - {id: typed, kind: number, prompt: Two and two, answer: 4, explanation: So.}
  - id: ticked
    kind: multiple
    prompt: Which is even?
    options: [{text: Two, right: yes}, {text: Three, why: It is odd.}]
    explanation: So.
  - {id: sorted, kind: order, prompt: Sort these, items: [A, B, C], explanation: So.}
"""


def write_answered(path, record, lesson=LESSON):
    write_notebook(path, CELLS[0], f'lab.quiz("{lesson}")')
    notebook = nbformat.read(path, as_version=4)
    notebook.cells[1].outputs = [nbformat.from_dict(as_output(record))] if record else []
    nbformat.write(notebook, path)


def on_disk(notebook, quiz=QUIZ):
    return score(quiz, recorded(nbformat.read(notebook.path, as_version=4), quiz.id))


def press_save(notebook):
    def is_save(response):
        return response.request.method == "PUT" and "/api/contents/" in response.url

    with notebook.page.expect_response(is_save):
        notebook.page.keyboard.press("ControlOrMeta+s")


def without_autosave(notebook):
    """Only a page with changes is saved by the timer, so this one never admits to any."""
    notebook.page.evaluate(
        "Object.defineProperty(window.jupyterapp.shell.currentWidget.model, 'dirty',"
        " {get: () => false, set() {}})"
    )
    return notebook


def test_a_save_between_run_all_and_the_quiz_keeps_its_answers(jupyter):
    lesson = load_quiz(quiz_path("15_training"))
    path, go = jupyter.folder / "copied.ipynb", jupyter.folder / "go"
    write_answered(path, make_record(lesson), lesson.id)
    notebook = jupyter.open(path.name)
    notebook.set_source(0, f"{CELLS[0]}, os, time\nwhile not os.path.exists('go'): time.sleep(0.1)")
    notebook.page.evaluate("void window.jupyterapp.commands.execute('notebook:run-all-cells')")
    expect(notebook.cell(1)).to_contain_text("[*]")
    assert notebook.cells()[1].outputs == []
    nbformat.validate(notebook.save())
    go.touch()
    total = len(lesson.questions)
    expect(notebook.output(1)).to_contain_text(f"scores {total} of {total}")
    notebook.save()
    assert on_disk(notebook, lesson).score == total


def test_a_stale_tab_cannot_lose_the_best_attempt(jupyter):
    one = without_autosave(jupyter.new_notebook(*CELLS))
    one.run_all()
    other = without_autosave(jupyter.open(one.path.name))
    other.run_all()
    widget(one).get_by_label("Your answer").press("1")
    expect(one.output(1)).to_contain_text("Not counted yet")
    widget(other).get_by_label("Your answer").fill(" ")
    other.page.wait_for_function(
        "JSON.stringify(window.jupyterapp.shell.currentWidget.model.toJSON()).includes('drafts')"
    )
    seed = carried({"cells": other.cells()}, LESSON).attempts[-1].seed
    for question in QUIZ.questions:
        drawn = draw(question, seed)
        enter(widget(other), drawn, as_given(drawn, drawn.key))
        widget(other).get_by_role("button", name="Check").click()
        expect(widget(other).locator(".feedback")).to_contain_text("Right.")
        widget(other).locator("[type=submit]").click()

    one.save()
    assert on_disk(one).score == 10
    widget(one).get_by_role("button", name="Check").click()
    expect(one.output(1)).to_contain_text("scores 10 of 10")
    assert len(recorded(one.save(), LESSON).attempts) == 2
    assert on_disk(one).score == 10
    one.page.context.close()  # The two tabs have one kernel.


def test_the_offer_stays_while_the_learner_types(jupyter):
    path = jupyter.folder / f"{LESSON}.ipynb"
    original = path.read_bytes()
    try:
        write_answered(path, make_record(QUIZ))
        first = jupyter.open(path.name)
        first.run_all()
        first.close()
        write_answered(path, None)
        notebook = jupyter.open(path.name)
        notebook.run_all()
        widget(notebook).get_by_label("Your answer").press("1")
        expect(notebook.output(1)).to_contain_text("Not counted yet")
        widget(notebook).get_by_role("button", name="They are mine").click()
        expect(widget(notebook)).to_contain_text("You scored 10 of 10")
        notebook.close()
    finally:
        path.write_bytes(original)


def test_a_renamed_notebook_does_not_read_the_one_that_took_its_name(jupyter):
    ada, bo = make_record(QUIZ, wrong={"steps"}, seed=1), make_record(QUIZ, seed=2)
    write_answered(jupyter.folder / "download.ipynb", ada)
    notebook = jupyter.open("download.ipynb")
    notebook.page.evaluate("window.jupyterapp.shell.currentWidget.context.rename('ada.ipynb')")
    notebook.path = jupyter.folder / "ada.ipynb"
    write_answered(jupyter.folder / "download.ipynb", bo)
    notebook.run_all()
    expect(notebook.output(1)).to_contain_text("scores 9 of 10")
    assert recorded(notebook.save(), LESSON) == ada


def test_ctrl_s_saves_the_click_before_it_even_if_python_is_slow(jupyter):
    slow = (
        "import time\nfrom cnnlab.quizzing.widget import QuizWidget\nact = QuizWidget.act\n"
        "QuizWidget.act = lambda *given, **named: time.sleep(0.3) or act(*given, **named)"
    )
    notebook = without_autosave(jupyter.new_notebook(*CELLS, slow))
    notebook.run_all()
    # On a busy machine Python may take longer than the two seconds for which a save waits.
    notebook.page.evaluate(
        "const later = window.setTimeout;"
        "void (window.setTimeout = (f, ms, ...rest) => later(f, ms === 2000 ? 6e4 : ms, ...rest))"
    )
    widget(notebook).get_by_label("Your answer").fill("999")
    notebook.page.keyboard.press("Enter")
    press_save(notebook)
    assert on_disk(notebook).questions[0].given == "999"
    expect(widget(notebook).locator(".feedback")).to_be_focused()
    press_save(notebook)


def test_ctrl_s_saves_at_once_and_again_when_a_busy_kernel_catches_up(jupyter):
    busy = "import os, time\nwhile not os.path.exists('carry_on'): time.sleep(0.1)"
    notebook = without_autosave(jupyter.new_notebook(*CELLS, busy))
    notebook.run(0, 1)
    expect(widget(notebook)).to_be_visible()
    notebook.cell(2)
    notebook.page.evaluate("void window.jupyterapp.commands.execute('notebook:run-cell')")
    widget(notebook).get_by_label("Your answer").fill("999")
    notebook.page.keyboard.press("Enter")
    press_save(notebook)
    expect(widget(notebook)).to_contain_text("your last change is not recorded")
    with notebook.page.expect_response(lambda r: r.request.method == "PUT" and "ipynb" in r.url):
        (jupyter.folder / "carry_on").touch()
    assert on_disk(notebook).questions[0].given == "999"


def test_ctrl_s_saves_from_every_kind_of_control(jupyter):
    calls = "filter_lab()", "conv_stepper()", "digit_reader()", "padding_lab()"
    prediction = f'lab.predict("{LESSON}", "positions")'
    notebook = jupyter.new_notebook(CELLS[0], prediction, *(f"lab.widgets.{c}" for c in calls))
    without_autosave(notebook).run_all()
    kinds = ".cnnlab-surface", "select", ".noUi-handle", ".widget-readout", "button"
    untried = {*kinds, "[type=checkbox]", ".cnnlab-quiz input"}
    for cell in range(1, 6):
        output = notebook.output(cell)
        expect(output.locator("canvas, form").first).to_be_visible()
        for kind in sorted(untried):
            if (control := output.locator(f"{kind}:visible").first).count():
                control.focus()
                expect(control).to_be_focused()
                press_save(notebook)
                untried.remove(kind)
    assert untried == set()
    notebook.output(2).locator("[data-action=edit]").first.press("5")
    expect(notebook.output(2).locator(".cnnlab-edit")).to_be_focused()
    press_save(notebook)


@pytest.fixture
def private(jupyter, tmp_path):
    (tmp_path / "own.yaml").write_text(PRIVATE, encoding="utf-8")
    full = load_quiz(tmp_path / "own.yaml")
    (jupyter.folder / "quizzes").mkdir(exist_ok=True)
    (jupyter.folder / "quizzes" / "own.yaml").write_text(release(full), encoding="utf-8")
    return full


def test_a_private_quiz_records_what_is_on_the_screen(jupyter, private):
    notebook = without_autosave(jupyter.new_notebook(CELLS[0], 'lab.quiz("own")'))
    notebook.run_all()
    quiz = widget(notebook)

    def saved(index):
        press_save(notebook)
        return on_disk(notebook, private).questions[index].given

    quiz.get_by_label("Your answer").press_sequentially("4")
    assert saved(0) == "4"
    quiz.get_by_label("Your answer").press_sequentially("2")
    assert saved(0) == "42"
    quiz.get_by_label("Your answer").press_sequentially(" or so")
    assert saved(0) == ""
    quiz.get_by_role("button", name="Question 2").click()
    quiz.get_by_label("Two").check()
    assert saved(1) == "Two"
    quiz.get_by_label("Two").uncheck()
    assert saved(1) == ""
    quiz.get_by_role("button", name="Question 3").click()
    expect(quiz).to_contain_text("Not counted until you move a step")
    assert saved(2) == ""
    quiz.locator(".down").first.click()
    assert saved(2) == " → ".join(quiz.locator("li .content").all_inner_texts())
    expect(quiz).not_to_contain_text("Not counted")


def test_a_stale_tab_shows_and_keeps_a_newer_private_answer(jupyter, private):
    one = without_autosave(jupyter.new_notebook(CELLS[0], 'lab.quiz("own")'))
    one.run_all()
    widget(one).get_by_label("Your answer").fill("5")
    widget(one).get_by_role("button", name="Save and go on").click()
    expect(widget(one).get_by_label("Two")).to_be_visible()
    other = without_autosave(jupyter.open(one.path.name))
    other.run_all()
    widget(other).get_by_role("button", name="Question 1").click()
    widget(other).get_by_label("Your answer").fill("4")
    widget(other).get_by_role("button", name="Save and go on").click()
    expect(widget(other).get_by_label("Two")).to_be_visible()
    widget(one).get_by_label("Two").check()
    press_save(one)
    assert on_disk(one, private).score == 2
    widget(one).get_by_role("button", name="Question 1").click()
    expect(widget(one).get_by_label("Your answer")).to_have_value("4")
    one.page.context.close()

"""Double clicks, a busy kernel and restarts."""

from playwright.sync_api import expect

from cnnlab.quizzing import recorded
from tests.browser.harness import serious_faults
from tests.browser.test_quiz import CELLS, LESSON, widget

OURS = """\
title: Ours
questions:
  - {id: typed, kind: number, prompt: Thirty times thirty, answer: 900, explanation: So.}
  - {id: sorted, kind: order, prompt: Sort these, items: [A, B, C], explanation: So.}
"""
PREDICT = f'lab.predict("{LESSON}", "positions")'
COUNT = """\
from cnnlab.quizzing.widget import QuizWidget
act, actions = QuizWidget.act, []
QuizWidget.act = lambda self, **event: actions.append(event["action"]) or act(self, **event)"""
BUSY = "import os, time\nwhile not os.path.exists('free'): time.sleep(0.1)\nos.remove('free')"


def open_ours(jupyter, *more):
    (jupyter.folder / "quizzes").mkdir(exist_ok=True)
    (jupyter.folder / "quizzes" / "two.yaml").write_text(OURS, encoding="utf-8")
    notebook = jupyter.new_notebook(CELLS[0], 'lab.quiz("two")', *more)
    notebook.run(0, 1)
    return notebook, widget(notebook)


def double_click(first, second):
    """The second click lands on `second`, as it does whenever that takes the first's place."""
    first.click()
    second.hover()
    first.page.mouse.down(click_count=2)
    first.page.mouse.up(click_count=2)


def test_a_double_click_is_one_click(jupyter):
    notebook, quiz = open_ours(jupyter)

    def button(name):
        return quiz.get_by_role("button", name=name, exact=True)

    quiz.get_by_label("Your answer").press_sequentially("30,30\n")
    expect(quiz.get_by_role("status")).to_contain_text("could be two numbers")
    expect(quiz.get_by_label("Your answer")).to_be_focused()
    notebook.page.keyboard.press("ControlOrMeta+a")
    notebook.page.keyboard.type("900")
    double_click(button("Check"), button("Next question"))
    expect(quiz.locator(".feedback")).to_contain_text("Right.")
    double_click(button("Next question"), button("Check"))
    expect(quiz.get_by_role("status")).to_be_empty()
    button("Check").click()  # As the second of two slow clicks would.
    expect(quiz.get_by_role("status")).to_contain_text("You have not moved anything")
    assert len(recorded({"cells": notebook.cells()}, "two").attempts[0].answers) == 1
    button("Check").dblclick()
    double_click(button("See your score"), button("Try again with new numbers"))
    button("Question 2: wrong").click()
    expect(quiz).to_contain_text("You scored 1 of 2.")
    assert notebook.errors == []


def test_check_waits_for_a_busy_kernel_and_is_sent_once(jupyter):
    notebook, quiz = open_ours(jupyter, PREDICT, COUNT, BUSY, "actions.count('check')")
    page = notebook.page
    notebook.run(2, 3)
    expect(widget(notebook, 2)).to_be_visible()
    notebook.cell(4)
    page.evaluate("void window.jupyterapp.commands.execute('notebook:run-cell')")
    for cell in (1, 2):
        waiting = widget(notebook, cell)
        waiting.get_by_label("Your answer").press_sequentially("900\n\n")
        page.keyboard.type("1")
        expect(waiting.get_by_role("status")).to_contain_text("Waiting for Python")
        expect(waiting.locator("[type=submit]")).to_be_disabled()
        waiting.locator("[type=submit]").click(click_count=3, force=True)
        expect(waiting.locator("input")).to_have_value("900")
    elsewhere = notebook.cell(5).locator(".cm-content")
    elsewhere.click()
    (jupyter.folder / "free").touch()
    expect(quiz.locator(".feedback")).to_contain_text("Right.")
    expect(waiting.locator(".feedback")).to_contain_text("Not this time.")
    expect(quiz.get_by_role("status")).to_be_empty()
    expect(elsewhere).to_be_focused()
    notebook.run(5)
    expect(notebook.output(5).locator("pre")).to_have_text("2")


def test_after_a_restart_they_say_so_and_running_brings_the_answers_back(jupyter):
    notebook, quiz = open_ours(jupyter, PREDICT)
    notebook.run(2)
    quiz.get_by_label("Your answer").press_sequentially("900\n")
    expect(quiz.locator(".feedback")).to_contain_text("Right.")
    notebook.restart_kernel()
    for cell in (2, 1):
        stopped = widget(notebook, cell)
        expect(stopped.locator(".cnnlab-inactive")).to_contain_text("press Shift+Enter")
        takes_focus = "e => (e.focus(), document.activeElement === e)"
        assert not stopped.locator("[type=submit]").evaluate(takes_focus)
    assert serious_faults(notebook.page, ".cnnlab-quiz") == []
    quiz.locator(".cnnlab-inactive p").click()
    notebook.page.keyboard.press("Shift+Enter")
    expect(quiz.locator(".cnnlab-inactive")).to_have_count(0)
    expect(quiz.locator("form")).to_have_attribute("data-question", "sorted")
    expect(quiz).to_contain_text("1 of 2 answered")

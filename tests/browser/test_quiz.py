import nbformat
import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from cnnlab.quizzing import draw, load_quiz, quiz_path, recorded, release, score
from cnnlab.quizzing.examples import as_given, wrong_answer
from tests.quizzing.stock_course import LESSON, autograde, release_lesson

QUIZ = load_quiz(quiz_path(LESSON))
CELLS = "import cnnlab as lab", f'lab.quiz("{LESSON}")'
MARKUP = """\
title: <b>Ours</b>
private: yes
questions:
  - id: markup
    kind: single
    prompt: Is <img src=x onerror=alert(1)> **really** `text`?
    options:
      - {text: <i>Yes</i>, right: yes}
      - {text: No, why: It is.}
    explanation: A secret.
"""


def widget(notebook, cell=1):
    return notebook.output(cell).locator(".cnnlab-quiz")


def start(notebook):
    """Run the quiz, get its first question wrong by keyboard, and return what it drew."""
    notebook.run_all()
    expect(notebook.output(1)).to_contain_text("No quiz answers are recorded")
    quiz = widget(notebook)
    quiz.get_by_label("Your answer").press_sequentially("add")
    notebook.page.keyboard.press("Enter")
    expect(quiz.get_by_role("status")).to_contain_text("“add” is not one number")
    quiz.get_by_label("Your answer").fill(" 0,5 ")
    notebook.page.keyboard.press("Enter")
    expect(quiz.locator(".feedback")).to_be_focused()
    expect(notebook.output(1)).to_contain_text("scores 0 of 10")
    seed = recorded({"cells": notebook.cells()}, LESSON).attempts[0].seed
    return [draw(question, seed) for question in QUIZ.questions]


def enter(quiz, drawn, given):
    """Give an answer with the keyboard alone."""
    expect(quiz.locator("form")).to_have_attribute("data-question", drawn.card.id)
    if drawn.card.kind == "order":  # An order that was never touched is asked for twice.
        quiz.locator(".down").first.press("Enter")
    for place, entry in enumerate(given):
        if drawn.card.kind == "order":
            tokens = quiz.locator("li").evaluate_all("all => all.map(li => li.dataset.token)")
            quiz.locator(f"[data-token='{entry}'] .up").focus()
            for _ in range(tokens.index(entry) - place):
                quiz.page.keyboard.press("Enter")
        elif drawn.card.choices:
            quiz.locator(f"input[value='{entry}']").press("Space")
        else:
            quiz.locator("input").nth(place).press_sequentially(entry)


def answer(quiz, drawn, right=True, inspect=lambda: None):
    quiz.get_by_role("button", name="Next question").press("Enter")
    enter(quiz, drawn, as_given(drawn, drawn.key) if right else wrong_answer(drawn))
    inspect()
    quiz.get_by_role("button", name="Check").press("Enter")
    expect(quiz.locator(".feedback")).to_contain_text("Right." if right else "Not quite.")
    inspect()


def test_click_save_autograde(jupyter, tmp_path):
    nbformat.write(release_lesson(tmp_path), jupyter.folder / "handed_in.ipynb")
    notebook = jupyter.open("handed_in.ipynb")
    drawings = start(notebook)
    quiz = widget(notebook)
    for drawn in drawings[1:]:
        answer(quiz, drawn, right=drawn.card.id != "where_results_go")
    quiz.get_by_role("button", name="See your score").click()
    expect(quiz).to_contain_text("You scored 8 of 10.")

    notebook.save()
    quiz.get_by_role("button", name="Try again").click()
    expect(quiz).to_contain_text("0 of 10 answered")
    notebook.page.wait_for_function("window.jupyterapp.shell.currentWidget.model.dirty")
    assert autograde(tmp_path, {"ada": notebook.save()}) == {"ada": 8}
    assert (notebook.errors, notebook.outside_requests) == ([], [])


def test_answers_survive_a_restart_and_another_computer(jupyter):
    for path in jupyter.folder.glob("[!0-9]*.ipynb"):
        path.unlink()  # The review reads every notebook in the folder.
    notebook = jupyter.new_notebook(*CELLS, 'lab.quiz("review")')
    drawings = start(notebook)
    answer(widget(notebook), drawings[1])
    notebook.restart_kernel()
    notebook.run_all()
    expect(widget(notebook)).to_contain_text("2 of 10 answered")
    expect(widget(notebook, 2).locator("form")).to_have_attribute("data-question", "one_cell")
    notebook.save()
    notebook.close()

    (jupyter.folder / ".cnnlab" / "progress.json").unlink()
    reopened = jupyter.open(notebook.path.name)
    expect(reopened.output(1)).to_contain_text("scores 1 of 10")
    reopened.run_all()
    expect(widget(reopened)).to_contain_text("2 of 10 answered")
    assert score(QUIZ, recorded(reopened.save(), LESSON)).score == 1


@pytest.mark.parametrize("theme", ["Light", "Dark"])
def test_every_kind_is_accessible(jupyter, theme):
    notebook = jupyter.new_notebook(*CELLS)
    notebook.set_theme(theme)
    drawings = start(notebook)

    def inspect():
        report = Axe().run(notebook.page, context=".cnnlab-quiz")
        assert report.violations_count == 0, report.generate_report()

    inspect()
    for drawn in drawings[1:9]:
        is_new = drawn.card.id in ("steps", "whole_map", "pick_the_map", "what_holds")
        answer(widget(notebook), drawn, False, inspect if is_new else lambda: None)


def test_tab_and_arrow_keys_stay_in_the_quiz(jupyter):
    notebook = jupyter.new_notebook(CELLS[0], f'lab.predict("{LESSON}", "single_one")', "1")
    notebook.run_all()
    quiz, keyboard = widget(notebook), notebook.page.keyboard
    expect(quiz).not_to_contain_text("is copied")
    quiz.get_by_role("radio").first.focus()
    for key in ("ArrowDown", "d", "d"):
        keyboard.press(key)
    expect(quiz.get_by_role("radio").nth(1)).to_be_checked()
    keyboard.press("Tab")
    keyboard.press("Enter")
    expect(quiz).to_contain_text("is copied")
    assert len(notebook.cells()) == 3


def test_a_private_quiz_records_without_marking_and_its_text_stays_text(jupyter, tmp_path):
    (tmp_path / "ours.yaml").write_text(MARKUP, encoding="utf-8")
    full = load_quiz(tmp_path / "ours.yaml")
    (jupyter.folder / "quizzes").mkdir(exist_ok=True)
    (jupyter.folder / "quizzes" / "ours.yaml").write_text(release(full), encoding="utf-8")
    notebook = jupyter.new_notebook(CELLS[0], 'lab.quiz("ours")')
    notebook.run_all()
    quiz = widget(notebook)
    expect(quiz).to_contain_text("Is <img src=x onerror=alert(1)> really text?")
    quiz.get_by_label("<i>Yes</i>").check()
    expect(notebook.output(1)).to_contain_text("1 of 1 answered, for your teacher to mark")
    quiz.get_by_role("button", name="Save and go on").click()
    expect(quiz).to_contain_text("Your teacher will mark this quiz.")
    assert score(full, recorded(notebook.save(), "ours")).score == 1


def test_an_unchecked_answer_is_plain_to_see_and_stays_in_its_notebook(jupyter):
    notebook = jupyter.new_notebook(*CELLS)
    drawn = start(notebook)[1]
    quiz = widget(notebook)
    quiz.get_by_role("button", name="Next question").click()
    enter(quiz, drawn, as_given(drawn, drawn.key))
    expect(quiz).to_contain_text("Not counted until you press Check.")
    expect(quiz.get_by_role("button", name="Question 2: not counted yet")).to_be_visible()
    expect(notebook.output(1)).to_contain_text("Not counted yet: question 2.")
    quiz.get_by_role("button", name="Check").click()
    expect(notebook.output(1)).not_to_contain_text("Not counted")

    other = jupyter.new_notebook(*CELLS)
    other.run_all()
    expect(other.output(1)).to_contain_text("No quiz answers are recorded")
    notebook.path.unlink()  # As after a rename.
    other.run(1)
    widget(other).get_by_role("button", name="They are mine").click()
    expect(other.output(1)).to_contain_text("scores 1 of 10")

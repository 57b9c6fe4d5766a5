"""Every state of a question can be read in a narrow window.

The widest and wordiest questions are tried. CNNLAB_EVERY_QUESTION=1 tries them all.
"""

import os
from pathlib import Path

from playwright.sync_api import expect

from cnnlab import content
from cnnlab.quizzing import draw, load_quiz
from cnnlab.quizzing.examples import wrong_answer

SEED = 1
WIDTHS = 640, 820, 960, 1280  # All with the file browser open.
SHOW = """\
from cnnlab.quizzing import draw, load_quiz, quiz_path
from cnnlab.quizzing.sitting import Sitting
from cnnlab.quizzing.widget import QuizWidget

for mode, names in {groups!r}:
    quizzes = [(load_quiz(quiz_path(quiz)), id) for quiz, id in names]
    parts = [(quiz.predict if mode == "predict" else quiz.questions, id) for quiz, id in quizzes]
    sitting = Sitting([draw(q, {seed}) for part, id in parts for q in part if q.id == id])
    sitting.mode, sitting.title = mode, "Quiz: How a network learns"
    display(QuizWidget(sitting))
"""


def every_group():
    """(mode, [(quiz id, drawing)]) for each quiz and each predict prompt."""
    for quiz in map(load_quiz, sorted(content.QUIZZES.glob("*.yaml"))):
        yield "quiz", [(quiz.id, draw(question, SEED)) for question in quiz.questions]
        yield from (("predict", [(quiz.id, draw(prompt, SEED))]) for prompt in quiz.predict)


def hardest_groups():
    def widest_grid(card):
        figures = [*card.figures, *(choice.figure for choice in card.choices if choice.figure)]
        rows = (row for figure in figures if figure.numbers for row in figure.cells)
        return max((sum(len(f"{cell:g}") + 1 for cell in row) for row in rows), default=0)

    def longest_option(card):
        return max((len(choice.text) for choice in card.choices), default=0)

    groups = list(every_group())
    questions = [each for mode, group in groups if mode == "quiz" for each in group]
    hardest = {}
    for kind in sorted({drawn.card.kind for _, drawn in questions}):
        for measure in (widest_grid, longest_option):
            alike = (each for each in questions if each[1].card.kind == kind)
            quiz, drawn = max(alike, key=lambda each: measure(each[1].card))
            hardest[quiz, drawn.card.id] = quiz, drawn
    prompts = [group for group in groups if group[0] == "predict"]
    widest_prompt = max(prompts, key=lambda group: widest_grid(group[1][0][1].card))
    return [("quiz", list(hardest.values())), widest_prompt]


def show_every_state(jupyter, groups):
    """Answer in live widgets, then leave a copy of each state where the first widget was."""
    names = [(mode, [(quiz, drawn.card.id) for quiz, drawn in group]) for mode, group in groups]
    notebook = jupyter.new_notebook(SHOW.format(groups=names, seed=SEED))
    notebook.run_all()
    notebook.page.evaluate(Path(__file__).with_name("quiz_layout.js").read_text(encoding="utf-8"))
    widgets = notebook.output(0).locator(".cnnlab-quiz")
    expect(widgets).to_have_count(len(groups))
    for widget, (_, group) in zip(widgets.all(), groups, strict=True):
        wrong = [(f"{quiz} {drawn.card.id}", wrong_answer(drawn)) for quiz, drawn in group]
        widget.evaluate("(root, wrong) => quizLayout.collect(root, wrong)", wrong)
    widgets.first.evaluate("root => root.replaceWith(...quizLayout.copies)")
    return notebook


def faults_at(page, width):
    page.set_viewport_size({"width": width, "height": 720})
    page.wait_for_function("document.querySelector('#main').offsetWidth === innerWidth")
    page.evaluate("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")
    expect(page.locator("#filebrowser")).to_be_visible()
    return page.evaluate("quizLayout.copies.flatMap(quizLayout.faults)")


def test_nothing_overflows_overlaps_or_is_squeezed(jupyter):
    groups = list(every_group()) if os.environ.get("CNNLAB_EVERY_QUESTION") else hardest_groups()
    for first in range(0, len(groups), 25):  # JupyterLab folds away a cell's 51st output.
        page = show_every_state(jupyter, groups[first : first + 25]).page
        assert {width: faults_at(page, width) for width in WIDTHS} == {w: [] for w in WIDTHS}

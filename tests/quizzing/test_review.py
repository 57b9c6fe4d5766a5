"""The review asks what was last answered wrongly, wherever that was."""

import json
import time

from cnnlab.quizzing import as_output, best_score, load_quiz, make_record, quiz_path
from cnnlab.quizzing.examples import as_given, wrong_answer
from cnnlab.quizzing.keeping import Keeper
from cnnlab.quizzing.lesson_quiz import LessonQuiz
from cnnlab.quizzing.review import Review
from cnnlab.quizzing.view import view

ID = "03_convolution"


def answer(sitting, wrong=(), only=None):
    for index, drawn in enumerate(sitting.keys):
        if only is None or drawn.card.id in only:
            given = wrong_answer(drawn) if drawn.card.id in wrong else as_given(drawn, drawn.key)
            assert sitting.check(index, given) is None


def asked():
    return {card.id for card in Review().cards}


def bring(path, record, saved):
    for each in record.attempts[0].answers:
        each.saved = saved
    path.parent.mkdir(exist_ok=True)
    path.write_text(json.dumps({"cells": [{"outputs": [as_output(record)]}]}), encoding="utf-8")


def test_it_asks_what_was_missed_with_new_numbers_until_it_is_right(convolution):
    assert asked() == set()
    answer(LessonQuiz(convolution), wrong={"one_cell", "steps"})
    assert asked() == {"one_cell", "steps"}
    review = Review()
    answer(review, wrong={"one_cell"})
    [before] = (card for card in review.cards if card.id == "one_cell")
    review.again()
    [card] = review.cards
    assert card.id == before.id
    assert card.figures != before.figures
    answer(review)
    assert (asked(), review.can_repeat(), best_score(ID)) == (set(), False, (8, 10))


def test_the_newest_answer_decides(convolution):
    sitting = LessonQuiz(convolution)
    answer(sitting, wrong={"one_cell", "steps"})
    sitting.again()
    answer(sitting, wrong={"whole_map"}, only={"one_cell", "whole_map"})
    assert asked() == {"steps", "whole_map"}
    answer(Review())
    answer(sitting, wrong={"steps"})
    assert asked() == {"steps"}


def test_notebooks_from_another_computer_count_without_being_run(convolution, home):
    padding = load_quiz(quiz_path("06_padding"))
    tomorrow = time.time() + 86_400
    bring(home / "from school.ipynb", make_record(convolution, wrong={"steps"}), tomorrow)
    bring(home / "usb" / "six.ipynb", make_record(padding, wrong={"which_fill"}), 5)
    bring(home / ".ipynb_checkpoints" / "a.ipynb", make_record(padding, wrong={"which_fill"}), 2e9)
    (home / "cut short.ipynb").write_text('{"cells": [', encoding="utf-8")
    review = Review()
    assert {card["id"]: card["origin"] for card in view(review)["cards"]} == {
        "steps": "From lesson 3: Convolution",
        "which_fill": "From lesson 6: Padding",
    }
    answer(review)
    assert asked() == set()


def test_a_visitors_answers_leave_with_their_notebook(convolution, home):
    record = make_record(convolution, wrong={"steps"}, unanswered={"one_cell"})
    bring(path := home / "bo.ipynb", record, 5)
    answer(LessonQuiz(convolution, Keeper(path, record.attempts)), wrong={"one_cell"})
    assert asked() == {"steps", "one_cell"}
    path.unlink()
    assert asked() == set()


def test_format_1_keeps_what_its_review_had_settled(convolution, home):
    def attempt(seed, **what):
        [made] = make_record(convolution, seed=seed, **what).attempts
        kept = {"id", "version", "seed", "given"}
        answers = [each.model_dump(include=kept) for each in made.answers]
        return {"seed": seed, "saved": seed, "answers": answers}

    first = attempt(1, wrong={"steps", "one_cell", "whole_map"}, unanswered={"what_holds"})
    second = attempt(2, wrong={"steps", "one_cell"}, unanswered={"what_holds"})
    entry = {
        "format": 1,
        "notebooks": {f"{ID}.ipynb": {"attempts": [first, second], "begun_here": True}},
        "missed": ["steps", "whole_map", "what_holds"],
    }
    (home / ".cnnlab").mkdir()
    progress = {"format": 1, "exercises": {}, "quizzes": {ID: entry}}
    (home / ".cnnlab" / "progress.json").write_text(json.dumps(progress), encoding="utf-8")
    assert asked() == {"steps", "what_holds"}
    answer(Review(), only={"steps"})
    assert asked() == {"what_holds"}

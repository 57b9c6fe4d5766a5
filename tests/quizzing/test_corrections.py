"""A record means the same after the teacher has changed the quiz."""

import pytest
import yaml

from cnnlab.quizzing import MIME_TYPE, draw, make_record, quiz_path, recorded, release, score
from cnnlab.quizzing.examples import as_given
from cnnlab.quizzing.lesson_quiz import LessonQuiz
from cnnlab.quizzing.loading import parse_quiz
from cnnlab.quizzing.scoring import in_doubt, score_attempts

ID = "03_convolution"
TEXT = quiz_path(ID).read_text(encoding="utf-8")
WRONG = "    wrong:\n      - id: averaged\n        answer: total / 4"
MISTAKES = {
    "answer": ("answer: total\n", "answer: total + 1\n"),
    "value": ("total: sum(patch * kernel)", "total: sum(patch * kernel) + 1"),
    "require": ("sum(kernel == 0) <= 1", "sum(kernel == 0) == 1"),
    "wrong": (WRONG, WRONG.replace("total / 4", "sum(patch)")),
}


def edited(*change, private=False):
    assert not change or TEXT.count(change[0]) == 1
    text = TEXT.replace(*change) if change else TEXT
    return parse_quiz("private: yes\n" * private + text, f"{ID}.yaml")


def true_sum(card):
    patch, kernel = (sum(figure.cells, []) for figure in card.figures)
    return [str(sum(a * b for a, b in zip(patch, kernel, strict=True)))]


def taken(quiz, seed):
    """Only the first question is answered, with the right sum of the numbers on the screen."""
    record = make_record(quiz, unanswered={q.id for q in quiz.questions[1:]}, seed=seed)
    record.attempts[0].answers[0].given = true_sum(draw(quiz.questions[0], seed).card)
    return record


def format_1(record, saved):
    """The output that the first release wrote for these answers."""
    [attempt] = record.attempts
    answers = [a.model_dump(include={"id", "version", "seed", "given"}) for a in attempt.answers]
    old = {"seed": attempt.seed, "saved": saved, "keyless": False, "answers": answers, "drafts": {}}
    data = {MIME_TYPE: {"format": 1, "quiz": ID, "attempts": [old]}}
    return {"output_type": "display_data", "metadata": {}, "data": data}


def read(output):
    return recorded({"cells": [{"outputs": [output]}]}, ID)


def mark(quiz, record, editions=()):
    results = score_attempts(quiz, record, editions)
    return None if in_doubt(results) else score(quiz, record, editions).score


def moved(before, after, seeds=200):
    """The seeds for which the two quizzes would draw other numbers for the first question."""
    cards = [[draw(q.questions[0], seed).card for q in (before, after)] for seed in range(seeds)]
    found = [seed for seed, (one, other) in enumerate(cards) if one.figures != other.figures]
    assert found
    return found


@pytest.mark.parametrize("mistake", MISTAKES)
def test_right_sums_earn_the_point_after_a_correction(mistake):
    before, after = edited(*MISTAKES[mistake]), edited()
    editions = [(0, before), (100, after)]
    for seed in moved(before, after)[:25]:
        record = taken(before, seed)
        assert mark(after, record) == mark(after, record, editions) == 1
        assert mark(after, read(format_1(record, saved=50)), editions) == 1
        assert mark(after, read(format_1(taken(after, seed), 150)), editions) in (1, None)


def test_the_mistaken_key_no_longer_earns_the_point():
    before = edited(*MISTAKES["value"])
    assert {mark(edited(), make_record(before, seed=seed)) for seed in range(20)} == {9}


def test_format_1_gets_no_mark_where_the_editions_disagree():
    before, after = edited(*MISTAKES["answer"]), edited()
    editions, seeds = [(0, before), (100, after)], moved(before, after)
    late = [read(format_1(taken(before, seed), saved=150)) for seed in range(seeds[0] + 1)]
    assert [mark(after, record, editions) for record in late] == [1] * seeds[0] + [None]


def test_changed_ranges_are_read_from_the_edition():
    before, after = edited("grid(2, 2, 1, 5)", "grid(2, 2, 6, 9)"), edited()
    assert mark(after, taken(before, 1), [(0, before), (100, after)]) == 1
    assert mark(after, taken(before, 1)) is None


@pytest.mark.parametrize(
    ("change", "if_right", "if_wrong"),
    [
        (("What does a CNN do?", "And what does a CNN do?"), 10, 9),
        (("It swaps the kernel's", "It exchanges the kernel's"), 10, 9),
        (("It gives the kernel the same", "It gives it the same"), 10, None),
        (("It slides the kernel just", "It uses the kernel just"), None, None),
        (("id: flip_or_not", "id: flip_or_not\n    version: 2"), None, None),
        (("id: flip_or_not", "id: flipping"), None, None),
        (("a half turn before", "180 degrees before"), 10, None),
        ((TEXT[TEXT.index("  - id: flip_or_not") :], ""), 9, 9),
    ],
)
@pytest.mark.parametrize("old", [False, True])
def test_a_change_leaves_doubt_only_where_it_matters(change, if_right, if_wrong, old):
    before, after = edited(), edited(*change)
    records = make_record(before), make_record(before, wrong={"flip_or_not"})
    records = [read(format_1(record, 50)) if old else record for record in records]
    assert [mark(after, r, [(0, before), (100, after)]) for r in records] == [if_right, if_wrong]


def test_a_question_that_was_added_later_is_not_marked_as_skipped():
    before, after = edited(TEXT[TEXT.index("  - id: flip_or_not") :], ""), edited()
    editions = [(0, before), (100, after)]
    assert mark(after, make_record(before), editions) is None
    assert mark(after, read(format_1(make_record(before), 50)), editions) is None
    assert mark(after, make_record(after, unanswered={"flip_or_not"}), editions) == 9


def test_an_attempt_in_doubt_does_not_matter_beside_one_that_it_cannot_beat():
    before, after = edited(), edited("id: flip_or_not", "id: flip_or_not\n    version: 2")
    record = make_record(before, wrong={"steps"}, seed=1)
    record.attempts += make_record(after, wrong={"steps"}, seed=2).attempts
    assert mark(after, record) == 9


def old_release(quiz):
    released = yaml.safe_load(release(quiz)) | {"format": 1}
    for card in sum(released["cards"], []):
        del card["turn"]
    return yaml.safe_dump(released)


@pytest.mark.parametrize("hand_out", [None, release, old_release])
@pytest.mark.parametrize("action", ["check", "draft"])
def test_a_learner_keeps_their_numbers_when_a_correction_arrives(hand_out, action, monkeypatch):
    private = bool(hand_out)
    before, after = edited(*MISTAKES["require"], private=private), edited(private=private)
    mine, corrected = before, after
    if private:
        mine, corrected = (parse_quiz(t, f"{ID}.yaml") for t in (hand_out(before), release(after)))
    seeds, affected = iter(range(200)), moved(before, after, 12)
    monkeypatch.setattr("cnnlab.quizzing.lesson_quiz.new_seed", lambda: next(seeds))
    while (first := LessonQuiz(mine)).cards[0].seed not in affected:
        pass
    getattr(first, action)(0, true_sum(first.cards[0]))
    resumed = LessonQuiz(corrected)
    assert resumed.cards[0].figures == first.cards[0].figures
    resumed.check(0, true_sum(resumed.cards[0]))
    assert mark(after, resumed.record(), [(0, before), (100, after)]) == 1


def test_a_learner_is_asked_to_answer_a_changed_question_again():
    before, after = edited(), edited("It slides the kernel just", "It uses the kernel just")
    first = LessonQuiz(before)
    first.check(9, as_given(first.keys[9], first.keys[9].key))
    resumed = LessonQuiz(after)
    assert "answer again: question 10" in resumed.warning()
    resumed.check(9, as_given(resumed.keys[9], resumed.keys[9].key))
    assert (resumed.warning(), mark(after, resumed.record())) == ("", 1)

import pytest

from cnnlab.quizzing import (
    MIME_TYPE,
    QuizError,
    as_output,
    make_record,
    recorded,
    score,
    score_attempts,
)


def notebook(*records):
    return {"cells": [{"outputs": [as_output(record)]} for record in records]}


def test_results_name_each_mistake(convolution):
    record = make_record(convolution, wrong={"one_cell", "flip_or_not"}, unanswered={"steps"})
    result = score(convolution, recorded(notebook(record), "03_convolution"))
    assert (result.score, result.answered, result.total, result.mismatched) == (7, 9, 10, False)
    assert {
        q.id: (q.status, [m.label for m in q.mistakes]) for q in result.questions if not q.right
    } == {
        "one_cell": ("wrong", ["averaged"]),
        "flip_or_not": ("wrong", ["flips"]),
        "steps": ("unanswered", []),
    }


def test_the_best_attempt_counts_and_attempts_are_not_pooled(convolution):
    better = make_record(convolution, wrong={"steps"}, seed=1)
    worse = make_record(convolution, wrong={"one_cell", "map_size"}, seed=2)
    record = recorded(notebook(better, worse), "03_convolution")
    assert [result.score for result in score_attempts(convolution, record)] == [9, 8]
    assert score(convolution, record).score == 9


def test_a_private_quiz_allows_one_attempt(private):
    guesses = make_record(private, seed=1), make_record(private, wrong={"steps"}, seed=2)
    assert score(private, recorded(notebook(*guesses), "03_convolution")).score == 9


def test_no_record_differs_from_all_wrong(convolution):
    ids = {question.id for question in convolution.questions}
    assert recorded(notebook(make_record(convolution, unanswered=ids)), "03_convolution") is None
    assert recorded(notebook(make_record(convolution)), "04_edges") is None
    result = score(convolution, make_record(convolution, wrong=ids))
    assert (result.score, result.answered) == (0, 10)
    assert score(convolution, None).answered == 0


@pytest.mark.parametrize(
    "junk", [None, [], {"cells": 3}, {"cells": [1, {"outputs": [{"data": 1}]}]}]
)
def test_a_shapeless_notebook_has_no_record(junk):
    assert recorded(junk, "03_convolution") is None


@pytest.mark.parametrize(
    "change",
    [
        {"format": 3},
        {"attempts": "all right"},
        {"attempts": [{"seed": -1}]},
        {"attempts": [{"seed": n} for n in range(1000)]},
        {"attempts": [{"seed": 1, "answers": 3}]},
        {"attempts": [{"seed": 1, "answers": ["all right"]}]},
        {"attempts": [{"seed": 1, "drafts": {"q": ["9" * 10_000]}}]},
    ],
)
def test_a_damaged_record_is_reported(convolution, change):
    handed_in = notebook(make_record(convolution))
    handed_in["cells"][0]["outputs"][0]["data"][MIME_TYPE] |= change
    with pytest.raises(QuizError, match="damaged"):
        recorded(handed_in, "03_convolution")


def test_repeating_an_answer_or_ticking_everything_gains_nothing(convolution):
    record = make_record(convolution, wrong={"flip_or_not"})
    answers = record.attempts[0].answers
    answers[-1].given += make_record(convolution).attempts[0].answers[-1].given
    answers += [answers[0]] * 5
    assert score(convolution, record).score == 9


def test_an_answer_to_another_version_is_flagged(convolution):
    record = make_record(convolution)
    record.attempts[0].answers[0].version = 2
    result = score(convolution, record)
    assert (result.score, result.mismatched, result.questions[0].status) == (9, True, "changed")

import numpy as np
from scipy.signal import correlate2d

from cnnlab.quizzing import draw
from cnnlab.quizzing.model import Question


def question(**fields):
    return Question.model_validate({"id": "q", "prompt": "?", "explanation": "."} | fields)


def test_a_seed_keeps_its_meaning():
    """Handed-in notebooks hold only seeds and tokens, so these must never change."""
    options = [{"text": "{{ a }}", "right": "yes"}, {"text": "none", "why": "."}]
    fresh = question(kind="single", values={"a": "grid(2, 2, 0, 9)"}, options=options)
    assert [(c.text, c.token) for c in draw(fresh, 2024).card.choices] == [
        ("none", "140bedbf9c"),
        ("[3, 5], [8, 3]", "011dfed0c3"),
    ]


def test_a_fingerprint_keeps_its_meaning(convolution):
    assert [draw(q, 2024).card.fingerprint for q in convolution.questions[:4]] == [
        "6a46302f91",
        "510ad88cf3",
        "35076289cc",
        "1c734beb71",
    ]


def test_the_key_agrees_with_scipy(convolution):
    [whole_map] = [q for q in convolution.questions if q.id == "whole_map"]
    for seed in range(20):
        drawn = draw(whole_map, seed)
        image, kernel = (figure.cells for figure in drawn.card.figures)
        np.testing.assert_array_equal(drawn.key, correlate2d(image, kernel, "valid"))


def test_coinciding_answers_are_redrawn():
    wrong = [{"answer": "n + n", "why": "."}]
    square = question(kind="number", values={"n": "randint(1, 3)"}, answer="n * n", wrong=wrong)
    assert {float(draw(square, seed).key) for seed in range(30)} == {1, 9}


def test_a_condition_protects_later_values():
    values = {"n": "randint(0, 1)", "share": "4 / n"}
    guarded = question(kind="number", values=values, require="n > 0", answer="share")
    assert all(draw(guarded, seed).key == 4 for seed in range(20))


def test_an_order_never_starts_solved():
    steps = question(kind="order", items=["a", "b", "c"])
    orders = {"".join(c.text for c in draw(steps, seed).card.choices) for seed in range(60)}
    assert len(orders) == 5 and "abc" not in orders

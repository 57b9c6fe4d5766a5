import pytest
from hypothesis import given
from hypothesis import strategies as st

from cnnlab.quizzing import draw
from cnnlab.quizzing.marking import ask_again, is_right, unreadable
from cnnlab.quizzing.model import Question


def drawing(answer, **fields):
    fields |= {"id": "q", "kind": "number", "prompt": "?", "explanation": ".", "answer": answer}
    return draw(Question.model_validate(fields), 0)


def verdict(answer, typed, **fields):
    drawn = drawing(answer, **fields)
    return None if unreadable(drawn.card, [typed]) else is_right(drawn, [typed])


@pytest.mark.parametrize(
    ("answer", "forms"),
    [
        ("4", [" 4 ", "4.0", "4,0", "+4", "4.", "= 4", "8/2", "４", "04"]),
        ("0.5", ["0,5", ".5", "1/2", "1 / 2", "50%", "50 %", "5e-1", "0,500"]),
        ("-3", ["-3", "−3", "- 3", "–3"]),
        ("1024", ["1,024", "1.024", "1 024", "1\u202f024", "1,024.0", "1.024,0"]),
        ("6220800", ["6,220,800", "6.220.800", "6'220'800"]),
        ("[4, 4]", ["4x4", "4 × 4", "4X4", "4*4", "4 by 4", "(4, 4)", "4,4", "4 4", "[4 x 4.0]"]),
        ("[1080, 1920, 3]", ["1,080 x 1,920 x 3", "1080,1920,3"]),
    ],
)
def test_right_answers_as_people_type_them(answer, forms):
    assert [typed for typed in forms if verdict(answer, typed) is not True] == []


@pytest.mark.parametrize(
    ("answer", "typed"),
    [("4", "4.01"), ("4", "-4"), ("125", "0,125"), ("5", "0,5"), ("[4, 6]", "6x4")],
)
def test_wrong_answers(answer, typed):
    assert verdict(answer, typed) is False


@pytest.mark.parametrize(
    ("answer", "typed"),
    [("4", t) for t in ("", " ", "four", "4x4", "4 4", "4²", "1/0", "nan", "inf", "1,2,3", "2+2")]
    + [("4", t) for t in ("4%%", "4" + "%" * 39, "4% %/1%")]
    + [("[4, 4]", t) for t in ("16", "4x", "4x4x1")],
)
def test_an_unreadable_answer_is_not_marked(answer, typed):
    assert verdict(answer, typed) is None


def test_what_may_be_a_size_is_asked_again_whatever_the_answer():
    pairs = ["30,30", " 3,3.", "28,14", "224,224", "224 224", "1080,1080", "1080,1920"]
    numbers = ["0,5", "6,220,800", "1,024", "150,528", "4,0", "-2,5", "1,05", "30.30"]
    for answer in ("900", "30.3"):
        card = drawing(answer).card
        assert [typed for typed in pairs + numbers if ask_again(card, [typed])] == pairs
    assert ask_again(drawing("[30, 30]").card, ["30,30"]) is None


def test_rounding():
    typed = ["0.67", "0.667", "2/3", "0.66", "0.7"]
    assert [verdict("2 / 3", t, decimals=2) for t in typed] == [True, True, True, False, False]
    assert verdict("2 / 3", "0.66", decimals=2, tolerance=0.01)


@given(st.text("0123456789 .,-+/%ex×'²٣()", max_size=40), st.sampled_from(["4", "[4, 4]"]))
def test_no_typing_causes_an_error(typed, answer):
    assert verdict(answer, typed) in (True, False, None)

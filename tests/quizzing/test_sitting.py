import json

import pytest
import yaml

import cnnlab as lab
from cnnlab.course.progress_map import progress_map
from cnnlab.quizzing import (
    QuizError,
    Record,
    asking,
    best_score,
    draw,
    finished,
    load_quiz,
    make_record,
    release,
    score,
    score_attempts,
)
from cnnlab.quizzing.examples import as_given, wrong_answer
from cnnlab.quizzing.keeping import Keeper
from cnnlab.quizzing.lesson_quiz import LessonQuiz
from cnnlab.quizzing.records import MOST_ATTEMPTS
from cnnlab.quizzing.sitting import learners_quiz
from cnnlab.quizzing.view import view

ID = "03_convolution"


def answer(sitting, wrong=(), only=None):
    for index, drawn in enumerate(sitting.keys):
        if only is None or index in only:
            given = wrong_answer(drawn) if index in wrong else as_given(drawn, drawn.key)
            assert sitting.check(index, given) is None


@pytest.fixture
def shown(monkeypatch):
    things = []
    monkeypatch.setattr(asking, "display", lambda thing, **_: things.append(thing))
    return things


def test_answers_and_drafts_come_back(convolution):
    first = LessonQuiz(convolution)
    assert (best_score(ID), finished(ID)) == (None, False)
    answer(first, only={0, 1})
    assert "size" in first.check(2, ["big"])
    second = LessonQuiz(convolution)
    assert (second.cards, second.answers) == (first.cards, first.answers)
    assert second.drafts == {2: ["big"]}
    assert (best_score(ID), finished(ID)) == ((2, 10), False)


def test_every_retake_is_kept(convolution):
    sitting = LessonQuiz(convolution)
    for wrong in (5, 4, 1, 6, 3):
        sitting.again()
        answer(sitting, wrong=range(wrong))
    assert (best_score(ID), finished(ID)) == ((9, 10), True)
    assert len(sitting.record().attempts) == 5
    assert score(convolution, sitting.record()).score == 9


def test_a_learner_who_reaches_the_limit_keeps_every_attempt(convolution):
    best = make_record(convolution, seed=0).attempts
    rest = {question.id for question in convolution.questions[1:]}
    poor = [make_record(convolution, unanswered=rest, seed=n) for n in range(1, MOST_ATTEMPTS)]
    sitting = LessonQuiz(convolution, Keeper(None, best + [each.attempts[0] for each in poor]))
    sitting.again()
    answer(sitting, only={1})
    assert len(sitting.record().attempts) == MOST_ATTEMPTS
    assert score(convolution, sitting.record()).score == 10
    assert not view(sitting)["repeatable"]
    assert "has room for 100 attempts" in sitting.summary()


def test_a_marked_answer_cannot_be_changed_even_from_another_view(convolution):
    one = LessonQuiz(convolution)
    answer(one, only={5})
    other = LessonQuiz(convolution)
    answer(one, wrong={0}, only={0})
    answer(one, only={0})
    answer(other, only={0, 1})
    assert sorted(other.answers) == [0, 1, 5]
    assert best_score(ID) == (2, 10)


def test_a_retake_has_new_numbers_wherever_there_are_any(install):
    coin = "kind: number, values: {n: 'choice(1, 2)'}, prompt: 'Type {{ n }}', answer: n"
    questions = [f"{{id: q{n}, {coin}, explanation: So}}" for n in range(12)]
    questions.append(f"{{id: stuck, {coin.replace('1, 2', '7, 7')}, explanation: So}}")
    quiz = load_quiz(install(f"title: Coins\nquestions: [{', '.join(questions)}]"))
    sitting = LessonQuiz(quiz)
    for _ in range(3):
        answer(sitting)
        before = sitting.cards
        sitting.again()
        answer(sitting, only={0})
        assert LessonQuiz(quiz).cards == sitting.cards
        pairs = zip(before, sitting.cards, strict=True)
        assert [old.id for old, new in pairs if old.prompt == new.prompt] == ["stuck"]
    assert [result.score for result in score_attempts(quiz, sitting.record())] == [13, 13, 13, 1]


def test_a_pair_is_asked_again_but_one_already_recorded_keeps_its_mark(install):
    question = "{id: q, kind: number, prompt: Halve five, answer: 2.5, explanation: So}"
    quiz = load_quiz(install(f"title: Ours\nprivate: yes\nquestions: [{question}]"))
    install(release(quiz))
    for source in (quiz, learners_quiz("own")):
        sitting = LessonQuiz(source)
        sitting.draft(0, ["30,30"])
        assert "could be two numbers" in sitting.check(0, ["30,30"])
        assert sitting.answers == {}
    for seed, given, status in ((1, "30,30", "wrong"), (2, "2,5", "right")):
        old = {"id": "q", "version": 1, "seed": 0, "given": [given]}
        attempt = {"seed": seed, "keyless": True, "answers": [old]}
        record = Record.model_validate({"format": 1, "quiz": "own", "attempts": [attempt]})
        sitting = LessonQuiz(learners_quiz("own"), Keeper(None, record.attempts))
        assert sitting.check(0, [given]) is None
        assert score(quiz, sitting.record()).questions[0].status == status


def test_a_half_done_quiz_is_started(private, install):
    def state():
        return next(s.state for s in progress_map().standings if s.lesson.id == ID)

    install(release(private), ID)
    sitting = LessonQuiz(learners_quiz(ID))
    assert state() == "to do"
    sitting.check(0, ["1"])
    assert state() == "started"


def test_a_prediction_is_revealed_only_after_a_guess_and_is_not_saved(shown, home):
    assert lab.predict(ID, "positions") is None
    [widget] = shown
    widget.act("check", 0, ["dunno"])
    assert "Its left side" not in json.dumps(widget.view)
    widget.act("check", 0, ["3"])
    assert "Its left side" in json.dumps(widget.view)
    assert list(home.iterdir()) == []
    with pytest.raises(QuizError, match="It has: positions"):
        lab.predict(ID, "nothing")


def test_a_teachers_quiz_borrows_the_lessons_predictions(install, shown):
    question = "{id: q, kind: number, prompt: Two, answer: 2, explanation: So}"
    install(f"title: Ours\nquestions: [{question}]", ID)
    lab.quiz(ID)
    lab.predict(ID, "positions")
    assert [shown[0].view["title"], shown[2].view["title"]] == ["Quiz: Ours", "Predict first"]


def test_a_release_gives_nothing_away(private):
    released = yaml.safe_load(release(private))
    text = json.dumps(released["cards"], ensure_ascii=False)
    for question in private.questions:
        drawn = draw(question, 0)
        secrets = [drawn.explanation, *(r.why for r in drawn.reasons)]
        assert not any(s in text for s in secrets + [f'"{r.label}"' for r in drawn.reasons] if s)

    def with_other_key(question):
        options = [
            option.model_copy(update={"right": "true" if n == 0 else "false"})
            for n, option in enumerate(reversed(question.options))
        ]
        return question.model_copy(update={"options": options, "items": question.items[::-1]})

    other = private.model_copy(update={"questions": list(map(with_other_key, private.questions))})
    assert release(other) == release(private)


def test_only_a_private_quiz_is_released(convolution):
    with pytest.raises(QuizError, match="private: yes"):
        release(convolution)


def test_a_keyless_quiz_records_and_the_full_file_scores(private, install, convolution):
    path = install(release(private), ID)
    with pytest.raises(QuizError, match="no key"):
        load_quiz(path)
    sitting = LessonQuiz(learners_quiz(ID))
    for index, (card, question) in enumerate(zip(sitting.cards, private.questions, strict=True)):
        drawn = draw(question, card.seed)
        assert (card.prompt, card.figures) == (drawn.card.prompt, drawn.card.figures)
        sitting.check(index, wrong_answer(drawn))
        if index >= 3:
            sitting.draft(index, as_given(drawn, drawn.key))
    assert not any(card["feedback"] for card in view(sitting)["cards"])
    assert (best_score(ID), finished(ID)) == (None, True)
    assert LessonQuiz(learners_quiz(ID)).answers == sitting.answers
    assert score(private, sitting.record()).score == 7

    without_the_teachers_file = LessonQuiz(convolution, Keeper(None, sitting.record().attempts))
    answer(without_the_teachers_file)
    assert score(private, without_the_teachers_file.record()).score == 7


@pytest.fixture
def keyless(private, install):
    install(release(private), ID)
    return learners_quiz(ID)


def right_answers(private, sitting):
    drawings = (
        draw(q, card.seed) for q, card in zip(private.questions, sitting.cards, strict=True)
    )
    return [as_given(drawn, drawn.key) for drawn in drawings]


@pytest.mark.parametrize(
    ("index", "edited"), [(0, ["1 or 2"]), (0, [""]), (3, ["1", "", "", ""]), (8, [])]
)
def test_a_private_answer_that_is_taken_back_is_not_recorded(private, keyless, index, edited):
    sitting = LessonQuiz(keyless)
    for place, given in enumerate(right_answers(private, sitting)):
        sitting.check(place, given)
    stale = LessonQuiz(keyless)
    sitting.draft(index, edited)
    stale.draft(2, right_answers(private, stale)[2])
    for each in (sitting, stale, LessonQuiz(keyless)):
        assert view(each)["cards"][index]["given"] == edited
        assert score(private, each.record()).questions[index].status == "unanswered"
        assert score(private, each.record()).score == 9


def test_a_private_quiz_begun_in_two_tabs_is_one_attempt(private, keyless):
    one, other = LessonQuiz(keyless), LessonQuiz(keyless)
    for place, given in list(enumerate(right_answers(private, one)))[1:]:
        one.check(place, given)
    other.draft(0, right_answers(private, other)[0])
    assert len(other.answers) == score(private, other.record()).score == 10

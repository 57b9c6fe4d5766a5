"""The mark for one notebook's quiz, from its recorded answers and the issued key."""

import contextlib
import json
from collections.abc import Sequence
from typing import Any

from cnnlab import quizzing
from cnnlab.classroom.assignment import ONE_AT_A_TIME, QUIZ, Assignment, key_of
from cnnlab.classroom.editions import Edition
from cnnlab.classroom.results import QuizResult
from cnnlab.classroom.submission import Submission
from cnnlab.quizzing.chance import digest
from cnnlab.quizzing.loading import parse_quiz
from cnnlab.quizzing.records import record_outputs
from cnnlab.quizzing.scoring import Editions, best_of, counted, in_doubt

NO_ANSWERS = "No quiz answers were recorded in the notebook."


def _parsed(editions: Sequence[Edition], quiz: quizzing.Quiz) -> Editions:
    found = []
    for edition in editions:
        with ONE_AT_A_TIME, contextlib.suppress(quizzing.QuizError):  # It may have had no quiz.
            if isinstance(old := parse_quiz(edition.quiz, quiz.source), quizzing.Quiz):
                found.append((edition.issued, old))
    return found


def quiz_result(
    notebook: Any, quiz: quizzing.Quiz, editions: Sequence[Edition], most: float
) -> tuple[QuizResult, quizzing.Record | None]:
    """The result out of `most` points, and the record that it came from."""
    try:
        record, doubt = quizzing.recorded(notebook, quiz.id), ""
        given: list[Any] = sorted(
            (answer.id, answer.version, answer.seed, answer.given)
            for attempt in counted(quiz, record)
            for answer in attempt.answers
        )
    except quizzing.QuizError as error:
        record, doubt = None, str(error)
        given = [output["data"][quizzing.MIME_TYPE] for output in record_outputs(notebook)]
    results = quizzing.score_attempts(quiz, record, _parsed(editions, quiz))
    best = best_of(results)
    if changed := in_doubt(results):
        doubt = (
            f"The student may have seen another version of {', '.join(changed)}, which the key "
            f"cannot mark. The other answers earn {best.score} of {best.total}."
        )
    result = QuizResult(
        name=QUIZ,
        cell=QUIZ,
        max_points=most,
        auto=None if doubt else min(round(most * best.score / best.total, 6), most),
        doubt=doubt,
        answer=digest(json.dumps(given, sort_keys=True)) if given else "",
        section="Quiz",
        recorded=record is not None,
        private=quiz.private,
        questions=best.questions,
        first_attempt=[] if results[0] == best else results[0].questions,
    )
    return result, record


def mark_quiz(
    copy: Submission, assignment: Assignment
) -> tuple[QuizResult, quizzing.Record | None, list[str]]:
    """The result, the record that it came from, and any notes for the teacher."""
    with ONE_AT_A_TIME:
        quiz = key_of(assignment).quiz
    assert quiz
    notebook, most = json.loads(copy.records), assignment.points[QUIZ]
    result, record = quiz_result(notebook, quiz, assignment.editions, most)
    return result, record, [] if record or result.doubt else [NO_ANSWERS]

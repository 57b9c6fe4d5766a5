"""The mark for one notebook's quiz, from its recorded answers and the issued key."""

import json

from cnnlab import quizzing
from cnnlab.classroom.assignment import ONE_AT_A_TIME, QUIZ, Assignment, key_of
from cnnlab.classroom.results import QuizResult
from cnnlab.classroom.submission import Submission


def mark_quiz(
    copy: Submission, assignment: Assignment
) -> tuple[QuizResult, quizzing.Record | None, list[str]]:
    """The result, the record that it came from, and any notes for the teacher."""
    with ONE_AT_A_TIME:
        quiz = key_of(assignment).quiz
    assert quiz
    record, notes = None, []
    try:
        record = quizzing.recorded(json.loads(copy.records), quiz.id)
        if not record:
            notes.append("No quiz answers were recorded in the notebook.")
    except quizzing.QuizError as error:
        notes.append(str(error))
    best = quizzing.score(quiz, record)
    several = record and len(record.attempts) > 1
    first = quizzing.score_attempts(quiz, record)[0] if record and several else best
    if best.mismatched:
        notes.append("Some answers were to another version of the quiz, and earn nothing.")
    most = assignment.points[QUIZ]
    result = QuizResult(
        name=QUIZ,
        cell=QUIZ,
        max_points=most,
        auto=round(most * best.score / best.total, 6),
        section="Quiz",
        recorded=record is not None,
        private=quiz.private,
        questions=best.questions,
        first_attempt=[] if first == best else first.questions,
    )
    return result, record, notes

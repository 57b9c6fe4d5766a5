"""Written answers are found wherever they were typed, and a mark is for one answer."""

import pytest

from cnnlab.classroom.batch import grade_class
from cnnlab.classroom.results import results
from tests.classroom.classes import OWN, Work, command, copy_course, graded, open_stock_gradebook

ANSWER = "It keeps the size"


def in_cell(cell, text):
    def change(work):
        work.cells[cell if isinstance(cell, int) else work.index(cell)]["source"] += f"\n{text}"

    return change


ANSWERED = {
    "in the box": lambda work: work.set("why", ANSWER),
    "after the words in the box": lambda work: work.set("why", f"{work['why']['source']} {ANSWER}"),
    "under the question": lambda work: in_cell(work.index("why") - 1, ANSWER)(work),
    "just above the box": lambda work: work.add(ANSWER, before="why", kind="markdown"),
    "in a raw cell": lambda work: work.add(ANSWER, before="why", kind="raw"),
    "as a comment": lambda work: work.add(f"# {ANSWER}", after="why"),
    "as a comment in an answer": in_cell("valid_size", f"# {ANSWER}"),
    "printed": lambda work: work.add(f"print('{ANSWER}')", after="why"),
    "in a long string": lambda work: work.add(f'"""\n{ANSWER}\n"""', after="why"),
    "assigned": lambda work: work.add(f"a = '{ANSWER}'", after="why"),
    "typed into a code cell": lambda work: work.add(ANSWER, after="why"),
    "box turned into code": lambda work: work.set("why", ANSWER)["why"].update(cell_type="code"),
    "at the end": lambda work: work.add(ANSWER, kind="markdown"),
    "in the last cell": in_cell(-1, ANSWER),
    "box deleted": lambda work: work.delete("why").add(ANSWER, kind="markdown"),
}
UNANSWERED = {
    "untouched": lambda work: None,
    "emptied": lambda work: work.set("why", ""),
    "box deleted too": lambda work: work.delete("why"),
    "only code added": lambda work: work.add('lab.hint("valid_size")').add("x = 3\nx").add(""),
    "prose copied": lambda work: work.cells.append(work.cells[0] | {"id": "twin"}),
}


@pytest.fixture(scope="module")
def marked(issued, tmp_path_factory):
    root = tmp_path_factory.mktemp("written")
    course = copy_course(issued, root / "course")
    for student, change in (ANSWERED | UNANSWERED).items():
        change(work := Work(course, OWN))
        work.hand_in(root / "inbox", student)
    said = command("grade", course.root, root / "inbox")
    return course, said, {result.student.id: result for result in results(course)}


@pytest.mark.parametrize("student", ANSWERED)
def test_text_that_may_be_the_answer_goes_to_the_teacher(marked, student):
    course, _, by_student = marked
    [answer] = by_student[student].written
    assert (by_student[student].status, answer.points) == ("needs_marking", None)
    assert ANSWER in answer.text and "YOUR" not in answer.text and len(answer.text) < 30


@pytest.mark.parametrize("student", UNANSWERED)
def test_no_new_text_is_a_real_zero(marked, student):
    assert (marked[2][student].status, marked[2][student].score) == ("graded", 4)


def test_the_terminal_and_the_report_say_why(marked):
    course, said, _ = marked
    command("report", course.root)
    for text in (said, course.report.read_text("utf-8")):
        assert "why has no mark: Its box is empty" in text


def test_one_word_in_a_string_may_be_the_answer(course, inbox):
    Work(course, OWN).add('answer = "size"', after="why").hand_in(inbox, "ada")
    assert graded(course, inbox)["ada"].written[0].text == 'answer = "size"'


def test_a_pasted_picture_is_shown_and_is_part_of_the_answer(course, inbox):
    for data in ("AAAA", "BBBB"):
        work = Work(course, OWN).set("why", "![a](attachment:a.png)")
        work["why"]["attachments"] = {"a.png": {"image/png": data, "image/gif": '"><script>'}}
        work.hand_in(inbox, "ada")
        assert graded(course, inbox)["ada"].status == "needs_marking"
        shown = course.notebook("autograded", OWN, "ada").read_text("utf-8")
        assert f"data:image/png;base64,{data}" in shown and "<script>" not in shown
        mark(course, "why", 3)


def mark(course, cell, points):
    with open_stock_gradebook(course) as gradebook:
        grade = gradebook.find_grade(cell, OWN, OWN, "ada")
        grade.manual_score, grade.needs_manual_grade = points, False
        gradebook.db.commit()


@pytest.mark.parametrize(
    ("cell", "marked_cell", "first", "second"),
    [
        ("why", "why", "No idea.", ANSWER),
        *(
            ("valid_size", "valid_size-check", "def valid_size(n, f):\n    return n - f", second)
            for second in (f"def valid_size(n, f):\n    return n - f + {more}" for more in (1, 2))
        ),
    ],
)
def test_a_changed_answer_waits_for_a_new_mark(course, inbox, cell, marked_cell, first, second):
    Work(course, OWN).set(cell, first).hand_in(inbox, "ada")
    grade_class(course, inbox)
    mark(course, marked_cell, 0.5)
    assert graded(course, inbox, force=True)["ada"].status == "graded"

    Work(course, OWN).set(cell, second).hand_in(inbox, "ada")
    for options in ([], ["--force"]):
        assert "changed since you marked it" in command("grade", course.root, inbox, *options)
        assert next(results(course)).status == "needs_marking"
    page = course.feedback("ada", OWN).read_text("utf-8")
    assert "Not marked yet" in page and "changed the mark" not in page

    mark(course, marked_cell, 1)
    result = graded(course, inbox, force=True)["ada"]
    assert (result.status, result.score) == ("graded", 5 if cell == "why" else 4)

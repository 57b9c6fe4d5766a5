import json
import re
import zipfile

import pytest

from cnnlab import content
from cnnlab.classroom.batch import grade_class
from cnnlab.classroom.issuing import init
from cnnlab.classroom.layout import Course, CourseError
from cnnlab.classroom.results import results
from cnnlab.course.markers import WRITTEN_STUB
from cnnlab.workspace.bundles import open_bundle
from cnnlab.workspace.copies import copy_lessons
from tests.classroom.classes import CONVOLUTION, OWN, Work, graded, nbgrader, stock_marks


def edit(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new), encoding="utf-8")


def bundled(course):
    with zipfile.ZipFile(course.bundle) as bundle:
        return {name: bundle.read(name).decode() for name in bundle.namelist()}


def test_a_student_gets_the_lessons_and_no_secret(issued, home):
    open_bundle(issued.bundle, home)
    reference = {
        name for name in ("glossary.md", "summary.md") if (content.NOTEBOOKS / name).exists()
    }
    assert set(copy_lessons(home).added) == reference | {
        "exercises/sample_and_apply.py",
        *(f"{lesson}.ipynb" for lesson in (CONVOLUTION, OWN)),
        *(f"quizzes/{lesson}.yaml" for lesson in (CONVOLUTION, OWN)),
    }
    released = {p.name: p.read_text("utf-8") for p in issued.root.glob("release/*/*")}
    assert len(released) == 2
    for name, text in [*released.items(), *bundled(issued).items()]:
        assert OWN not in name or not re.search(r"secret|answer: 91|right:", text)
        assert "BEGIN SOLUTION" not in text
    assert "secret" in issued.notebook("source", OWN).read_text(encoding="utf-8")


def test_stock_nbgrader_releases_the_same_box_for_a_written_answer(course):
    assert Work(course, OWN)["why"]["source"] == WRITTEN_STUB
    nbgrader(course, "generate_assignment", OWN, "--force")
    assert Work(course, OWN)["why"]["source"] == WRITTEN_STUB


def test_a_private_quiz_is_scored_at_grading(course, inbox):
    Work(course, OWN, solved=False).answer_quiz(wrong=1).hand_in(inbox, "ada")
    quiz = graded(course, inbox)["ada"].quiz
    assert (quiz.private, quiz.auto) == (True, 1)
    assert [question.status for question in quiz.questions] == ["wrong", "right"]


def test_a_private_quiz_says_so_and_its_public_questions_are_pointed_out(course):
    edit(course.root / "quizzes" / f"{CONVOLUTION}.yaml", "\npredict:", "\nprivate: yes\npredict:")
    (warning,) = (line for line in init(course.root) if "is private" in line)
    assert CONVOLUTION in warning
    notebook = bundled(course)[f"{CONVOLUTION}.ipynb"]
    assert "Your teacher marks this quiz" in notebook and "best attempt" not in notebook


def test_an_edit_counts_once_it_is_issued_and_no_grade_is_lost(course, inbox):
    Work(course, OWN).answer_quiz().hand_in(inbox, "ada")
    edit(course.root / "quizzes" / f"{OWN}.yaml", "answer: 91", "answer: 92")
    edit(course.root / "lessons" / f"{OWN}.md", "That is all", "Enough")
    course.config.write_text("# Mine", encoding="utf-8")
    assert "you have edited it" in grade_class(course, inbox).warnings[0]
    marks = stock_marks(course)
    assert marks["ada", OWN, "quiz"] == 2

    [said] = init(course.root)
    assert said.startswith(f"Issued {OWN}. To apply that to its grades")
    assert "Enough" in bundled(course)[f"{OWN}.ipynb"]
    assert course.config.read_text(encoding="utf-8") == "# Mine"
    assert stock_marks(course) == marks
    assert next(results(course)).status == "outdated"
    assert graded(course, inbox)["ada"].quiz.auto == 1
    assert list(init(course.root)) == []


def test_setting_the_next_lesson_leaves_the_last_ones_grades_alone(course, inbox):
    Work(course, OWN).answer_quiz().hand_in(inbox, "ada")
    grade_class(course, inbox)
    (course.root / "lessons" / "21_next.md").write_text("# 21. Next", encoding="utf-8")
    assert list(init(course.root)) == ["Issued 21_next."]
    assert "21_next.ipynb" in bundled(course)[f"{OWN}.ipynb"]
    assert next(results(course)).notes == []
    assert grade_class(course, inbox).outcomes == {"unchanged": 1}


def test_prose_that_was_edited_since_is_not_taken_for_a_written_answer(course, inbox):
    Work(course, OWN, solved=False).hand_in(inbox, "ada")
    edit(course.root / "lessons" / f"{OWN}.md", "That is all", "Enough")
    list(init(course.root))
    result = graded(course, inbox)["ada"]
    assert (result.status, result.written[0].text) == ("graded", "")


def test_edits_to_a_source_notebook_are_kept_and_released(course):
    edit(course.notebook("source", OWN), "That is all", "Enough")
    for _ in range(2):
        assert "Kept your edits" in list(init(course.root))[0]
        assert "Enough" in bundled(course)[f"{OWN}.ipynb"]


def test_a_graded_lesson_cannot_gain_an_exercise(course, inbox):
    Work(course, OWN, solved=False).hand_in(inbox, "ada")
    grade_class(course, inbox)
    before = bundled(course)
    more = '```python exercise="conv2d"\n```\n\n## Sampling'
    edit(course.root / "lessons" / f"{OWN}.md", "## Sampling", more)
    with pytest.raises(CourseError, match="has been graded, so conv2d cannot be added"):
        list(init(course.root))
    assert bundled(course) == before


@pytest.mark.parametrize(
    ("file", "old", "new", "message"),
    [
        ("exercises/sample_and_apply.py", "import numpy", "import nompy", "nompy"),
        ("exercises/sample_and_apply.py", "draw, function(draw)", "draw, function()", "own cases"),
        (f"quizzes/{OWN}.yaml", "kind: number", "kind: nomber", f"{OWN}.yaml.*cells"),
        (f"lessons/{OWN}.md", '"valid_size"', '"valid_sise"', "Did you mean"),
        (f"lessons/{OWN}.md", 'written="why"', "written=why", f"{OWN}.md, line 24: written must"),
        (f"source/{OWN}/{OWN}.ipynb", '"valid_size-check"', '"asserts"', "cannot grade the cell"),
    ],
)
def test_a_teachers_slip_is_explained(course, file, old, new, message):
    edit(course.root / file, old, new)
    with pytest.raises(ValueError, match=message):
        list(init(course.root))


def test_a_result_from_a_newer_cnnlab_is_not_overwritten(course, inbox):
    Work(course, OWN, solved=False).hand_in(inbox, "ada")
    grade_class(course, inbox)
    course.result("ada", OWN).write_text(json.dumps({"format": 2}), encoding="utf-8")
    with pytest.raises(CourseError, match="newer cnnlab"):
        grade_class(course, inbox)


def test_a_folder_that_is_no_course_says_how_to_make_one(tmp_path):
    with pytest.raises(CourseError, match="cnnlab class init"):
        Course.open(tmp_path)

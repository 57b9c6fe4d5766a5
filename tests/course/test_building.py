import nbformat
import pytest

from cnnlab.course import Lesson, build_lesson, find_lesson, list_lessons
from cnnlab.course.building import build_all
from cnnlab.exercises import exercise_names

SOURCE = """---
jupyter:
  cnnlab: {version: 2, minutes: 10}
---

# 18. Café

## Sizes

```python exercise="valid_size"
```

```python claim=true
assert valid_size(6, 3) == 4
```

## Going further: turning

```python exercise="true_convolution"
```

<!-- #region written="why" points=4 -->
The model answer.
<!-- #endregion -->
"""


@pytest.fixture
def source(tmp_path):
    path = tmp_path / "18_cafe.md"
    path.write_text(SOURCE, encoding="utf-8")
    return path


def test_the_committed_notebooks_are_fresh():
    assert build_all(write=False) == []


def test_every_exercise_is_in_exactly_one_lesson():
    assert (
        sorted(name for lesson in list_lessons() for name in lesson.exercises) == exercise_names()
    )


def test_only_the_solved_form_holds_answers_and_only_tests_get_claims(source):
    learner, solved = (nbformat.writes(build_lesson(source, solved=s)) for s in (False, True))
    for secret in ("n - f + 1", "The model answer"):
        assert secret in solved and secret not in learner
    assert "assert" not in learner + solved
    assert "assert valid_size" in nbformat.writes(build_lesson(source, claims=True))


def test_a_notebook_describes_its_lesson(source):
    lesson = Lesson.from_notebook(build_lesson(source))
    assert (lesson.id, lesson.version, lesson.title, lesson.minutes) == ("18_cafe", 2, "Café", 10)
    assert lesson.exercises == {"valid_size": "Sizes", "true_convolution": "Going further: turning"}
    assert lesson.optional == ("true_convolution",)


def test_a_source_saved_on_windows_builds_the_same(source):
    clean = build_lesson(source)
    source.write_text(SOURCE, encoding="utf-8-sig", newline="\r\n")
    assert build_lesson(source) == clean


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("minutes", "minuets", "18_cafe.md.*minuets"),
        ("10}", "10", "18_cafe.md.*header"),
        ("true_convolution", "valid_size", "18_cafe.md.*valid_size twice"),
        ("true_convolution", "true_convolutoin", "Did you mean 'true_convolution'"),
    ],
)
def test_a_faulty_source_is_explained(source, old, new, message):
    source.write_text(SOURCE.replace(old, new), encoding="utf-8")
    with pytest.raises(ValueError, match=message):
        build_lesson(source)


@pytest.mark.parametrize("typed", ["3", "03", "Convolution", "03_convolution.ipynb"])
def test_a_lesson_is_found_as_people_name_it(typed):
    assert find_lesson(typed, list_lessons()).id == "03_convolution"


OPENING, CLOSING = '<!-- #region written="why" points=4 -->', "<!-- #endregion -->"
EXERCISE = '```python exercise="valid_size"'
FAULTY_OPTIONS = [
    "written=why",
    "written=“why”",
    'writen="why"',
    'Written="why"',
    'written="why',
    'written "why"',
    'written: "why"',
    'written=""',
    'written="one pixel"',
    'written="quiz"',
    'written="why" written="how"',
    'written="why", points=4',
    'written="why"points=4',
    "written",
    "points=4",
    *(f'written="why" {each}' for each in ("point=3", "points=-1", 'points="4"', "points=2,5")),
    *(f'written="why" {each}' for each in ("points=four", "points=", "points", "points=true")),
]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        *((OPENING, f"<!-- #region {options} -->") for options in FAULTY_OPTIONS),
        *(
            (OPENING, OPENING.replace("#region", word))
            for word in ("region", "# region", "#regoin")
        ),
        *((OPENING, OPENING.replace("#region", word)) for word in ("#Region", "#md", "")),
        *((OPENING, start + OPENING) for start in (" ", "    ", "> ", "Why? ")),
        (OPENING, OPENING.replace("--", "—")),
        (OPENING, OPENING.removesuffix("-->")),
        (OPENING, OPENING + " Because."),
        (OPENING, "#region written=why"),
        (OPENING, CLOSING),
        *((CLOSING, each) for each in ("<!-- endregion -->", "<!-- #end region -->", OPENING)),
        *((EXERCISE, f"```python {each}") for each in ("exercise=relu", 'exercize="relu"', "relu")),
        *((EXERCISE, f"```python {each}") for each in ("claim=yes", "claim", 'written="why"')),
        *((EXERCISE, f'{each}exercise="relu"') for each in ("```", "```pyton ", "~~~python ")),
        (EXERCISE, f"{EXERCISE} points=3"),
        (EXERCISE, f"{EXERCISE} claim=true"),
        (EXERCISE, f"  {EXERCISE}"),
        (EXERCISE, EXERCISE[1:]),
        ("The model answer.", EXERCISE),
    ],
)
def test_a_faulty_marker_is_refused_with_its_line(source, old, new):
    source.write_text(SOURCE.replace(old, new), encoding="utf-8")
    with pytest.raises(ValueError, match=f"18_cafe.md, line {SOURCE.splitlines().index(old) + 1}:"):
        build_lesson(source)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        (CLOSING, "", "line 22: this region has no"),
        (OPENING, f"```text\n{OPENING}", "line 22: this block has no closing"),
        (f"{EXERCISE}\n```", EXERCISE, "the code block on line 10 has no closing"),
    ],
)
def test_what_is_left_open_is_refused(source, old, new, message):
    source.write_text(SOURCE.replace(old, new), encoding="utf-8")
    with pytest.raises(ValueError, match=message):
        build_lesson(source)


@pytest.mark.parametrize(
    "shown",
    [
        f"```text\n<!-- #region writen=why -->\n\n\n{CLOSING}\n```",
        f"````markdown\n{EXERCISE}\n```\n````",
        f"~~~\n{OPENING}\n~~~",
        f"Begin with `{OPENING}`.",
        "<!-- A note: try n=3. -->\nSee [regions](#region-proposals). The region --> a number.",
    ],
)
@pytest.mark.parametrize("in_region", [False, True])
def test_a_marker_that_is_only_shown_stays_text(source, shown, in_region):
    added = f"<!-- #region -->\n{shown}\n{CLOSING}" if in_region else shown
    source.write_text(SOURCE.replace(OPENING, f"{added}\n\n{OPENING}"), encoding="utf-8")
    *_, text, answer, _ = build_lesson(source).cells
    assert (text.cell_type, text.source) == ("markdown", shown)
    assert answer.source.startswith("> **YOUR ANSWER HERE.** Click this box")


def test_a_model_answer_may_show_a_marker_and_be_worth_half_a_point(source):
    text = SOURCE.replace("The model", f"```text\n{CLOSING}\n```\nThe model")
    source.write_text(text.replace('"why" points=4', "'why' points = 0.5"), encoding="utf-8")
    notebook = build_lesson(source)
    assert "model answer" not in nbformat.writes(notebook)
    assert notebook.cells[-2].metadata.nbgrader.points == 0.5

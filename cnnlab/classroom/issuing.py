"""`cnnlab class init`: make a course, or bring its release and bundle up to date."""

import secrets
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path

from cnnlab import content, quizzing
from cnnlab.classroom.assignment import QUIZ, Assignment, check_of, files_in, fingerprint, key_of
from cnnlab.classroom.editions import keep_edition
from cnnlab.classroom.freezing import STAND_IN, freeze
from cnnlab.classroom.gradebook import exclusively
from cnnlab.classroom.layout import Course, CourseError, Issue, load, save
from cnnlab.course.lessons import Lesson, find_lesson
from cnnlab.exercises import exercise_names
from cnnlab.exercises.tutor import verdict_on
from cnnlab.workspace.bundles import write_bundle
from cnnlab.workspace.files import write_whole
from cnnlab.workspace.location import ISSUED

CONFIG = b"""from pathlib import Path

from cnnlab.classroom import quiz_credit

c = get_config()  # noqa: F821
c.CourseDirectory.root = str(Path(__file__).parent)
c.Execute.timeout = 300
quiz_credit.configure(c)
"""
_BUNDLED = content.NOTEBOOKS / "source"
_REFERENCE = ("glossary.md", "summary.md")


def _own_files(course: Course, lesson: str, exercises: Sequence[str]) -> dict[str, bytes]:
    names = [f"quizzes/{lesson}.yaml", *(f"exercises/{name}.py" for name in exercises)]
    return files_in(course.root, f"lessons/{lesson}.md", f"source/{lesson}/{lesson}.ipynb", *names)


def edited_since_issue(course: Course, lesson: Lesson) -> bool:
    inputs = _own_files(course, lesson.id, list(lesson.exercises))
    return fingerprint(inputs) != load(Issue, course.issue(lesson.id)).inputs


def _adopt(course: Course, names: Sequence[str]) -> list[Path]:
    """Copy in the named lessons and their quizzes, and return all the course's lesson files."""
    own = course.root / "lessons"
    known = sorted({path.stem for folder in (own, _BUNDLED) for path in folder.glob("*.md")})
    choices = [Lesson(name, 1, name, 1, False, False, {}, (), False) for name in known]
    chosen = [find_lesson(name, choices).id for name in names]
    is_new = not any(own.glob("*.md"))
    for lesson in chosen or (known if is_new else []):
        for original, copy in (
            (_BUNDLED / f"{lesson}.md", own / f"{lesson}.md"),
            (content.QUIZZES / f"{lesson}.yaml", course.root / "quizzes" / f"{lesson}.yaml"),
        ):
            if original.exists() and not copy.exists():
                write_whole(copy, original.read_bytes())
    return sorted(own.glob("*.md"))


def _working_copy(course: Course, lesson: str, home: Path, renew: bool) -> None:
    """Fill `home` so that an exercise is the teacher's, or else the one issued before."""
    files = {} if renew else files_in(course.issues / lesson, "frozen/*/*.py")
    files |= {f"exercises/{Path(name).parent.name}.py": STAND_IN for name in files}
    for name, text in (
        files | files_in(course.root, "exercises/*.py", f"quizzes/{lesson}.yaml")
    ).items():
        write_whole(home / name, text)


def _graded_against(lesson: Lesson, home: Path) -> dict[str, bytes]:
    files: dict[str, bytes] = {}
    for name in lesson.exercises:
        if not (home / "exercises" / f"{name}.py").exists():
            if name not in exercise_names():
                raise CourseError(
                    f"{lesson.id} asks for {name}, but there is no exercises/{name}.py."
                )
            freeze(name, home)
        files |= files_in(home, f"exercises/{name}.py", f"frozen/{name}/*.py")
    if lesson.has_quiz:
        files[f"quizzes/{lesson.id}.yaml"] = quizzing.quiz_path(lesson.id, home).read_bytes()
    return files


def _check(course: Course, assignment: Assignment) -> None:
    lesson = assignment.lesson
    gradable = {*map(check_of, lesson.exercises), *assignment.written}
    if odd := (set(assignment.points) - {QUIZ}) ^ gradable:
        raise CourseError(
            f"{lesson.id}: cnnlab cannot grade the cell {min(odd)}. It grades exercises, each "
            "with its check, the quiz and written answers."
        )
    graded = Assignment.load(course, lesson.id) if course.collected(lesson.id) else assignment
    if changed := set(assignment.named) ^ set(graded.named):
        raise CourseError(
            f"{lesson.id} has been graded, so {min(changed)} cannot be added to it or taken "
            f"out. Undo that, or copy lessons/{lesson.id}.md to a new name and change the copy."
        )
    for name, (exercise, _) in key_of(assignment).exercises.items():
        if not verdict_on(exercise, exercise.solution).passed:
            raise CourseError(f"The solution in exercises/{name}.py fails its own check.")


def _public_questions(assignment: Assignment) -> list[str]:
    """Those in a private quiz that are also in the bundled one."""
    quiz, path = key_of(assignment).quiz, content.QUIZZES / f"{assignment.lesson.id}.yaml"
    if not (quiz and quiz.private and path.exists()):
        return []
    public = {question.prompt for question in quizzing.load_quiz(path).questions}
    return [question.id for question in quiz.questions if question.prompt in public]


def _source(markdown: Path, following: Path | None, home: Path) -> bytes:
    import nbformat

    from cnnlab.course.building import build_lesson

    try:
        return nbformat.writes(
            build_lesson(markdown, solved=True, following=following, home=home)
        ).encode()
    except ValueError:
        raise
    except Exception as error:  # A teacher's exercise is Python, and can fail in any way.
        raise CourseError(
            f"{markdown}, or an exercise in it, cannot be built: {error!r}."
        ) from error


def _issue(course: Course, markdown: Path, following: Path | None, renew: bool) -> Iterator[str]:
    # nbformat and nbgrader take seconds to import, and grading needs neither.
    import nbformat

    from cnnlab.classroom.releasing import release

    name = markdown.stem
    path, source_path = course.issue(name), course.notebook("source", name)
    before = load(Issue, path) if path.exists() else Issue(seed=secrets.randbits(32))
    with tempfile.TemporaryDirectory() as folder:
        home = Path(folder)
        _working_copy(course, name, home, renew)
        text = _source(markdown, following, home)
        built = fingerprint({name: text})
        kept = source_path.read_bytes() if source_path.exists() else text
        if fingerprint({name: kept}) not in (before.built, built):
            text, built = kept, before.built
            yield (
                f"Kept your edits to {source_path}, so lessons/{markdown.name} is not used. "
                "Delete the notebook to build it afresh."
            )
        source = nbformat.reads(text.decode("utf-8-sig"), as_version=4)
        files = _graded_against(Lesson.from_notebook(source), home)
    released = release(course, name, source, record=False)
    notebook = nbformat.writes(released).encode()
    if "nbgrader" not in released.cells[-1].metadata:
        released.cells.pop()  # It links to the next lesson, and adding one must change no grade.
    digest = fingerprint(files | {name: nbformat.writes(released).encode()})
    assignment = Assignment(digest, before.seed, notebook, files)
    _check(course, assignment)

    keep_edition(course, name)
    release(course, name, source, record=True)
    write_whole(source_path, text)
    write_whole(course.notebook("release", name), notebook)
    for stale in files_in(path.parent).keys() - files.keys():
        (path.parent / stale).unlink()
    for file, kept in files.items():
        write_whole(path.parent / file, kept)
    issue = Issue(
        seed=before.seed,
        max_score=sum(assignment.points.values()),
        digest=assignment.issue,
        inputs=fingerprint(_own_files(course, name, list(assignment.lesson.exercises))),
        built=built,
    )
    save(path, issue)
    write_whole(course.issues / f"{name}.ipynb", notebook)
    keep_edition(course, name)
    if issue.digest != before.digest:
        graded = course.collected(name)
        again = " To apply that to its grades, run `cnnlab class grade` with only the course."
        yield f"Issued {name}.{again * graded}"
    if public := _public_questions(assignment):
        yield (
            f"quizzes/{name}.yaml is private, but every copy of cnnlab has the answers to these "
            f"questions, so replace them: {', '.join(public)}."
        )


def _bundle(course: Course, lessons: Sequence[str]) -> None:
    files = files_in(content.NOTEBOOKS, *_REFERENCE)
    for lesson in lessons:
        assignment = Assignment.load(course, lesson)
        files[f"{lesson}.ipynb"] = assignment.notebook
        quiz = key_of(assignment).quiz
        for name, text in assignment.files.items():
            if name.startswith("quizzes/"):
                files[name] = quizzing.release(quiz).encode() if quiz and quiz.private else text
            elif name.startswith("exercises/") and text != STAND_IN:
                files[name] = text
    write_bundle(course.bundle, files)


def init(root: Path, lessons: Sequence[str] = (), *, renew: bool = False) -> Iterator[str]:
    """Add `lessons`, issue every lesson in COURSE/lessons, and say what was done.

    A new course with no lesson named gets them all. `renew` takes this cnnlab's version of the
    bundled exercises in place of those issued before.
    """
    course = Course(root.resolve())
    if (course.root / ISSUED).exists():
        raise CourseError(f"{root} is a learner's folder. Choose another folder for the course.")
    sources = _adopt(course, lessons)
    for folder in (course.issues, course.root / "exercises", course.root / "quizzes"):
        folder.mkdir(parents=True, exist_ok=True)
    with exclusively(course):
        if not course.config.exists():
            write_whole(course.config, CONFIG)
        for markdown, following in zip(sources, [*sources[1:], None], strict=True):
            yield from _issue(course, markdown, following, renew)
        names = [path.stem for path in sources]
        _bundle(course, names)
    for unused in sorted({path.stem for path in course.root.glob("quizzes/*.yaml")} - set(names)):
        yield f"quizzes/{unused}.yaml is not used, because there is no lessons/{unused}.md."

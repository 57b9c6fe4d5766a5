"""`cnnlab class init`: make a course, or bring its release and bundle up to date."""

import secrets
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache, partial
from pathlib import Path

from cnnlab import content, quizzing
from cnnlab.classroom.assignment import QUIZ, Assignment, check_of, files_in, fingerprint, key_of
from cnnlab.classroom.editions import keep_edition
from cnnlab.classroom.freezing import Frozen, freeze, own_file
from cnnlab.classroom.gradebook import exclusively
from cnnlab.classroom.layout import Course, CourseError, Issue, load, save
from cnnlab.classroom.old_issues import upgrade_issue
from cnnlab.course.lessons import Lesson, find_lesson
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


def _exercise(course: Course, lesson: str, seed: int, renew: bool, name: str) -> Frozen:
    """As it was issued before, unless the teacher has changed it or asks for today's."""
    path = course.issues / lesson / "exercises" / f"{name}.json"
    if path.exists() and not renew:
        kept = load(Frozen, path)
        if own_file(name, course.root) == (kept.file if kept.own else ""):
            return kept
    try:
        return freeze(name, seed, course.root)
    except ValueError:
        raise
    except Exception as error:  # A teacher's exercise is Python, and can fail in any way.
        raise CourseError(f"exercises/{name}.py cannot be used: {error!r}.") from error


def _graded_against(
    course: Course, lesson: Lesson, exercise: Callable[[str], Frozen]
) -> dict[str, bytes]:
    files = {
        f"exercises/{name}.json": exercise(name).model_dump_json().encode()
        for name in lesson.exercises
    }
    if lesson.has_quiz:
        files[f"quizzes/{lesson.id}.yaml"] = quizzing.quiz_path(lesson.id, course.root).read_bytes()
    return files


def _check(course: Course, assignment: Assignment) -> None:
    lesson = assignment.lesson
    gradable = {*map(check_of, lesson.exercises), *assignment.written}
    if odd := (set(assignment.points) - {QUIZ}) ^ gradable:
        raise CourseError(
            f"{lesson.id}: cnnlab cannot grade the cell {min(odd)}. It grades exercises, each "
            "with its check, the quiz and written answers."
        )
    graded = assignment
    if course.collected(lesson.id):
        graded = replace(assignment, notebook=(course.issues / f"{lesson.id}.ipynb").read_bytes())
    if changed := set(assignment.named) ^ set(graded.named):
        raise CourseError(
            f"{lesson.id} has been graded, so {min(changed)} cannot be added to it or taken "
            f"out. Undo that, or copy lessons/{lesson.id}.md to a new name and change the copy."
        )
    key_of(assignment)  # What cannot be loaded is refused now, and not at grading.


def _public_questions(assignment: Assignment) -> list[str]:
    """Those in a private quiz that are also in the bundled one."""
    quiz, path = key_of(assignment).quiz, content.QUIZZES / f"{assignment.lesson.id}.yaml"
    if not (quiz and quiz.private and path.exists()):
        return []
    public = {question.prompt for question in quizzing.load_quiz(path).questions}
    return [question.id for question in quiz.questions if question.prompt in public]


def _issue(course: Course, markdown: Path, following: Sequence[Path], renew: bool) -> Iterator[str]:
    # nbformat and nbgrader take seconds to import, and grading needs neither.
    import nbformat

    from cnnlab.classroom.releasing import release
    from cnnlab.course.building import build_lesson

    name = markdown.stem
    path, source_path = course.issue(name), course.notebook("source", name)
    before = load(Issue, path) if path.exists() else Issue(seed=secrets.randbits(32))
    if path.exists():
        with suppress(CourseError):  # An exercise that no longer loads is issued afresh.
            upgrade_issue(course, name)
    exercise = cache(partial(_exercise, course, name, before.seed, renew))
    solved = build_lesson(
        markdown,
        solved=True,
        following=following,
        home=course.root,
        find_exercise=lambda each: exercise(each).bare(),
    )
    text = nbformat.writes(solved).encode()
    built = fingerprint({name: text})
    kept = source_path.read_bytes() if source_path.exists() else text
    if fingerprint({name: kept}) not in (before.built, built):
        text, built = kept, before.built
        yield (
            f"Kept your edits to {source_path}, so lessons/{markdown.name} is not used. "
            "Delete the notebook to build it afresh."
        )
    source = nbformat.reads(text.decode("utf-8-sig"), as_version=4)
    lesson = Lesson.from_notebook(source)
    files = _graded_against(course, lesson, exercise)
    notebook = nbformat.writes(release(course, name, source, record=False)).encode()
    # A link to a new next lesson, or an upgrade's wording, must make no grade out of date.
    unchanged = (
        path.exists() and files == files_in(path.parent) and not edited_since_issue(course, lesson)
    )
    digest = before.digest if unchanged else fingerprint(files | {name: notebook})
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
        inputs=fingerprint(_own_files(course, name, list(lesson.exercises))),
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
        if quiz := key_of(assignment).quiz:
            name = f"quizzes/{lesson}.yaml"
            files[name] = (
                quizzing.release(quiz).encode() if quiz.private else assignment.files[name]
            )
        for frozen in map(assignment.frozen, assignment.lesson.exercises):
            if frozen.own:
                files[f"exercises/{frozen.name}.py"] = frozen.file.encode()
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
        for number, markdown in enumerate(sources, 1):
            yield from _issue(course, markdown, sources[number:], renew)
        names = [path.stem for path in sources]
        _bundle(course, names)
    for unused in sorted({path.stem for path in course.root.glob("quizzes/*.yaml")} - set(names)):
        yield f"quizzes/{unused}.yaml is not used, because there is no lessons/{unused}.md."

"""`cnnlab class`. Each command imports what it needs, so that all of them start quickly."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

if TYPE_CHECKING:
    from cnnlab.classroom.layout import Course

_COURSE = click.Path(file_okay=False, path_type=Path)
_LESSON = click.option(
    "--lesson", multiple=True, help="Only this lesson, such as 3. It can be repeated."
)


def _write_grades(course: "Course") -> None:
    from cnnlab.classroom.reporting.grades import write_grades

    click.echo("\n".join(write_grades(course)))


@click.group("class")
def classroom() -> None:
    """For teachers: set lessons, grade a class and report on it."""


@classroom.command()
@click.argument("course", type=_COURSE)
@click.argument("lessons", nargs=-1)
@click.option("--renew", is_flag=True, help="After an upgrade, take the new bundled exercises.")
def init(course: Path, lessons: tuple[str, ...], renew: bool) -> None:
    """Make an nbgrader course with LESSONS (such as 3 4; by default, all) and its bundle.

    Run it again to add lessons, or after editing COURSE/lessons, quizzes or exercises. It keeps
    your edits and all grades.
    """
    from cnnlab.classroom import issuing
    from cnnlab.classroom.layout import Course

    for line in issuing.init(course, lessons, renew=renew):
        click.echo(line)
    bundle = Course(course).bundle
    click.echo(f"Hand out {bundle}. Students open it with: cnnlab start --course {bundle.name}")


@classroom.command()
@click.argument("course", type=_COURSE)
@click.argument("submissions", type=click.Path(exists=True, path_type=Path), required=False)
@_LESSON
@click.option("--force", is_flag=True, help="Grade even what has not changed.")
@click.option("--prefer", is_flag=True, help="Make these files count, even over later ones.")
@click.option("--workers", type=click.IntRange(1, 256), help="By default, one a core, up to 8.")
@click.option("--scheduler", metavar="ADDRESS", help="Grade on this Dask cluster.")
@click.option(
    "--trust",
    is_flag=True,
    help="Use no sandbox: students' code can do whatever you can, to your files and to the grades.",
)
def grade(
    course: Path,
    submissions: Path | None,
    lesson: tuple[str, ...],
    force: bool,
    prefer: bool,
    workers: int | None,
    scheduler: str | None,
    trust: bool,
) -> None:
    """Grade SUBMISSIONS: a zip from Canvas or Moodle, or a folder of STUDENT/*.ipynb.

    Every submission is kept. Leave out SUBMISSIONS to regrade those, as after correcting a key.
    """
    from cnnlab.classroom.batch import grade_class
    from cnnlab.classroom.layout import Course
    from cnnlab.classroom.sandbox import Sandbox

    if prefer and not submissions:
        raise click.UsageError("--prefer needs the SUBMISSIONS that are to count.")
    opened = Course.open(course)
    summary = grade_class(
        opened,
        submissions,
        Sandbox(trust),
        lessons=lesson,
        force=force,
        prefer=prefer,
        workers=workers,
        scheduler=scheduler,
    )
    for warning in summary.warnings:
        click.echo(warning, err=True)
    counts = (f"{count} {outcome}" for outcome, count in summary.outcomes.most_common())
    click.echo(f"Submissions of {', '.join(summary.lessons)}: {', '.join(counts) or 'none'}.")
    _write_grades(opened)


@classroom.command()
@click.argument("course", type=_COURSE)
@click.option("--no-browser", is_flag=True, help="Print the address and open nothing.")
@click.option("--port", type=click.IntRange(1, 65535), help="By default, a free one from 8888.")
def mark(course: Path, no_browser: bool, port: int | None) -> None:
    """Open nbgrader's formgrader, to mark written answers, change marks and add comments."""
    from cnnlab.classroom.formgrader import open_formgrader
    from cnnlab.classroom.gradebook import open_gradebook
    from cnnlab.classroom.layout import Course
    from cnnlab.classroom.people import the_class

    opened = Course.open(course)
    with open_gradebook(opened) as gradebook:
        gradebook.rename(the_class(opened).people)
    click.echo(f"When you have finished, press Ctrl+C here and run: cnnlab class export {course}")
    open_formgrader(opened, browser=not no_browser, port=port)


@classroom.command()
@click.argument("course", type=_COURSE)
@_LESSON
def report(course: Path, lesson: tuple[str, ...]) -> None:
    """Write COURSE/report.html: scores, what to reteach and whose work to look at."""
    from cnnlab.classroom.layout import Course
    from cnnlab.classroom.reporting.report import write_report

    opened = Course.open(course)
    write_report(opened, opened.graded_lessons(lesson))
    click.echo(f"Open {opened.report} in a browser.")


@classroom.command()
@click.argument("course", type=_COURSE)
@click.argument(
    "gradebook", type=click.Path(exists=True, dir_okay=False, path_type=Path), required=False
)
@_LESSON
@click.option(
    "--column",
    metavar="TITLE",
    multiple=True,
    help="The Canvas assignment that takes the scores. Give one for each --lesson.",
)
def export(
    course: Path, gradebook: Path | None, lesson: tuple[str, ...], column: tuple[str, ...]
) -> None:
    """Put your marks into grades.csv and the feedback, and fill in a copy of GRADEBOOK.

    GRADEBOOK is Canvas's gradebook export, or a Moodle assignment's grading worksheet.
    """
    from cnnlab.classroom.layout import Course
    from cnnlab.classroom.reporting.export import fill_gradebook

    if not gradebook and (lesson or column):
        raise click.UsageError("--lesson and --column are for filling in a GRADEBOOK file.")
    opened = Course.open(course)
    lessons = opened.graded_lessons(lesson)
    # First, because the file may say whose some work is.
    said = (
        fill_gradebook(opened, gradebook, lessons, column, named=bool(lesson)) if gradebook else []
    )
    _write_grades(opened)
    for line in said:
        click.echo(line)

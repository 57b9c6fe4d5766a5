"""The `cnnlab` command. Each command imports what it needs, so that all of them start quickly."""

import os
from pathlib import Path
from typing import Any

import click

from cnnlab.workspace.location import HOME_VARIABLE, STATE, WorkspaceError
from cnnlab.workspace.returning import course_folder, remember_folder

_FOLDER = click.Path(file_okay=False, path_type=Path)
_EXISTING_FOLDER = click.Path(exists=True, file_okay=False, path_type=Path)


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return [*self.commands, "class"]

    def get_command(self, ctx: click.Context, name: str) -> click.Command | None:
        if name == "class":
            from cnnlab.classroom.commands import classroom

            return classroom
        return super().get_command(ctx, name)

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except (WorkspaceError, ValueError, OSError) as error:
            raise click.ClickException(str(error)) from error


def _enter(folder: Path | None, *, may_be_new: bool = False) -> Path:
    home = course_folder(folder)
    if not (may_be_new or (home / STATE).is_dir() or any(home.glob("*.ipynb"))):
        raise WorkspaceError(
            f"There is no course in {home}. Name your folder at the end of the command, "
            "or begin with `cnnlab start`."
        )
    os.environ[HOME_VARIABLE] = str(home)
    return home


@click.group(cls=_Commands)
@click.version_option(package_name="cnnlab")
def main() -> None:
    """A JupyterLab course on convolutional neural networks."""


@main.command()
@click.argument("folder", type=_FOLDER, required=False)
@click.option("--no-browser", is_flag=True, help="Print the address and open nothing.")
@click.option("--port", type=click.IntRange(1, 65535), help="By default, a free one from 8888.")
@click.option(
    "--course",
    type=click.Path(exists=True, path_type=Path),
    metavar="BUNDLE",
    help="Take the lessons from a teacher's bundle.",
)
@click.option("--set-up-only", is_flag=True, help="Copy the lessons and stop, as for JupyterHub.")
def start(
    folder: Path | None, no_browser: bool, port: int | None, course: Path | None, set_up_only: bool
) -> None:
    """Copy the lessons into FOLDER, and open JupyterLab where you left off.

    With no FOLDER it takes the one last started, or at first ~/cnnlab-course.
    """
    from cnnlab.course.progress_map import progress_map
    from cnnlab.workspace.bundles import open_bundle
    from cnnlab.workspace.copies import copy_lessons, originals
    from cnnlab.workspace.server import open_jupyterlab

    home = _enter(folder, may_be_new=True)
    is_new = not (home / STATE).is_dir()
    if course:
        open_bundle(course, home)
    try:
        changes = copy_lessons(home)
    except OSError as error:
        if not any(home.glob("*.ipynb")):
            raise WorkspaceError(f"{error}. Try another folder: cnnlab start FOLDER") from error
        click.echo(f"The lessons could not be brought up to date: {error}")
    else:
        if is_new:
            click.echo(f"Set up a new course in {home}.")
        for name in changes.added:
            if name.endswith(".ipynb") and not is_new:
                click.echo(f"Added the lesson {name}.")
        for name in changes.refreshed:
            click.echo(f"Updated {name}, which you had not worked in.")
        for name in changes.kept:
            click.echo(f"Kept your {name}. A different version is waiting: see `cnnlab reset`.")
    remember_folder(home)
    if set_up_only:
        click.echo(f"The lessons are in {home}.")
        return
    standings = progress_map()
    if not standings.standings:
        raise WorkspaceError(f"{originals(home)} holds no lessons. Ask your teacher for a bundle.")
    lesson = standings.to_open.lesson
    click.echo(standings.advice())
    click.echo(f"Your lessons are in {home}. Opening {lesson.id}; press Ctrl+C here to stop.")
    open_jupyterlab(home, f"{lesson.id}.ipynb", browser=not no_browser, port=port)


@main.command()
@click.argument("folder", type=_EXISTING_FOLDER, required=False)
def progress(folder: Path | None) -> None:
    """Show what is done, and what to do next."""
    from cnnlab.course.progress_map import progress_map

    click.echo(f"Progress in {_enter(folder)}\n\n{progress_map().text()}")


@main.command()
@click.argument("lesson")
@click.argument("folder", type=_EXISTING_FOLDER, required=False)
def reset(lesson: str, folder: Path | None) -> None:
    """Take a fresh copy of LESSON, and keep yours as a backup."""
    from cnnlab.course import find_lesson, list_lessons
    from cnnlab.workspace.copies import originals, reset_lesson

    home = _enter(folder)
    found = find_lesson(lesson, list_lessons(originals(home)))
    if backup := reset_lesson(home, found.id):
        click.echo(f"Your old copy is kept as {backup}.")
    fresh = home / f"{found.id}.ipynb"
    click.echo(f"{fresh} is fresh. If it is open, choose File > Reload Notebook from Disk.")


@main.command()
@click.argument("folder", type=_FOLDER, required=False)
def doctor(folder: Path | None) -> None:
    """Find out why the course does not work."""
    from cnnlab.workspace.doctor import examine

    healthy = True
    for finding in examine(folder):
        click.echo(f"{'ok' if finding.healthy else 'PROBLEM':8}{finding.subject}: {finding.detail}")
        healthy &= finding.healthy
    raise SystemExit(0 if healthy else 1)


@main.command()
@click.argument("lessons", nargs=-1)
@click.option("--check", is_flag=True, help="Write nothing, and fail if a notebook is stale.")
def build(lessons: tuple[str, ...], check: bool) -> None:
    """For authors: build notebooks/ from notebooks/source, or only the LESSONS named."""
    from cnnlab.course.building import build_all

    stale = build_all(lessons, write=not check)
    if stale and check:
        names = ", ".join(path.name for path in stale)
        raise click.ClickException(f"Stale: {names}. Run `cnnlab build`.")
    click.echo("\n".join(f"Built {path}" for path in stale) or "The notebooks are up to date.")

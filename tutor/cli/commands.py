"""The commands. Each imports what it needs when it runs, so that none pays for another's."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import click

from tutor.cli.asked import Asked, open_named
from tutor.cli.options import MethodCommand, common_options, file_options
from tutor.cli.output import flags, say, say_json
from tutor.core.errors import InputError, unknown
from tutor.core.phrases import counted


@contextmanager
def _refusing() -> Iterator[None]:
    try:
        yield
    except InputError as error:
        say(f"Error: {error}", error=True)
        sys.exit(2)


class Commands(click.Group):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        with _refusing():
            return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> Any:
        with _refusing():
            return super().invoke(ctx)


@click.group(
    cls=Commands,
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(package_name="cluster-tutor")
@common_options
@click.pass_context
def cli(context: click.Context) -> None:
    """Learn clustering by stepping through it. With no command, open the course."""
    if context.invoked_subcommand is None:
        from tutor.cli.launch import launch, new_session

        session = new_session()
        session.go_home()
        launch(session)


@cli.command()
@click.argument("chapter_id", metavar="[ID]", required=False)
@common_options
def lesson(chapter_id: str | None) -> None:
    """Open a chapter where you left it. With no ID, list the chapters."""
    from tutor.cli.launch import launch, new_session

    session = new_session()
    ids = [chapter.id for chapter in session.course.chapters]
    if chapter_id is None:
        for each in session.course.chapters:
            say(f"{each.id:{max(map(len, ids))}}  {each.title}")
    elif chapter := session.course.chapter(chapter_id):
        session.open_chapter(chapter)
        launch(session)
    else:
        raise unknown("chapter", chapter_id, ids)


@cli.command(cls=MethodCommand)
@click.argument("method")
@click.argument("data", required=False)
@common_options
def lab(method: str, data: str | None, **options: str | None) -> None:
    """Open a free lab on DATA, a built-in name or a file."""
    from tutor.cli.launch import launch, listen_to_the_terminal, new_session

    setup, _ = Asked(method, data, options).setup()
    if data == "-":
        listen_to_the_terminal()
    session = new_session()
    session.open_lab(setup, may_refuse=True)
    launch(session)


@cli.command(cls=MethodCommand)
@click.argument("method")
@click.argument("data")
@click.option("--steps", is_flag=True, help="Print every step's sentence too.")
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
@click.option(
    "--out",
    metavar="FILE",
    type=click.Path(path_type=Path),
    help="Save the labelled rows (.csv), a report (.md), a script (.py) or the JSON (.json).",
)
@common_options
def run(
    method: str, data: str, steps: bool, as_json: bool, out: Path | None, **options: str | None
) -> None:
    """Run METHOD on DATA: a built-in name, a file, or - for standard input."""
    from tutor.cli.running import run_and_tell

    run_and_tell(Asked(method, data, options), steps, as_json, out)


@cli.command()
@click.argument("file", required=False)
@file_options
@common_options
def explore(file: str | None, **options: str | None) -> None:
    """Take a file of your own to a partition that you can defend. With no FILE, pick one."""
    from tutor.cli.launch import launch, listen_to_the_terminal, new_session
    from tutor.session.explore.picker import explore_file, pick_file

    opened = open_named(file, options, ("numbers", "a graph")) if file else None
    if file == "-":
        listen_to_the_terminal()
    session = new_session()
    if opened:
        explore_file(session, opened)
    else:
        pick_file(session, Path())
    launch(session)


@cli.command()
@click.argument("kind", required=False)
@click.option("--seed", type=click.IntRange(0, 10**12), help="Fixes the first problem's numbers.")
@click.option("--list", "listing", is_flag=True, help="Print the kinds, id first.")
@click.option(
    "--worksheet",
    metavar="COUNT",
    type=click.IntRange(1, 500),
    help="Print this many problems as Markdown, with an answer key.",
)
@common_options
def practice(kind: str | None, seed: int | None, listing: bool, worksheet: int | None) -> None:
    """Work generated problems. KIND is a kind of problem, or a chapter for all of its kinds."""
    from tutor.cli.launch import launch, new_session
    from tutor.methods import drills
    from tutor.session.hall import practice_hall
    from tutor.session.practice import practise
    from tutor.study.problems import kinds_named
    from tutor.study.worksheet import worksheet as sheet_of

    session = new_session()
    kinds = kinds_named(session.course, kind)
    if listing:
        for name in kinds:
            say(f"{name:{max(map(len, kinds))}}  {drills()[name][1].title}")
    elif worksheet:
        seed = session.luck.randrange(1_000_000) if seed is None else seed
        again = f"cluster-tutor practice {f'{kind} ' * bool(kind)}--worksheet {worksheet}"
        for line in sheet_of(kinds, worksheet, seed, f"{again} --seed {seed}"):
            say(line)
    elif kind or seed is not None:
        practise(session, kinds, seed)
        launch(session)
    else:
        session.open(practice_hall(session))
        launch(session)


@cli.command()
@common_options
def review() -> None:
    """Go through the cards, questions and problems that are due."""
    from tutor.cli.launch import launch, new_session
    from tutor.session.review import Review

    session = new_session()
    session.open(Review(session))
    launch(session)


@cli.command()
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
@common_options
def progress(as_json: bool) -> None:
    """Show how far you have come."""
    from tutor.cli.launch import new_session, warn
    from tutor.study.standing import standing, standing_lines

    session = new_session()
    found = standing(session.course, session.progress)
    warn(session)
    if as_json:
        say_json(found)
    else:
        for line in standing_lines(found):
            say(line)


@cli.command()
@click.argument("folder", metavar="[DIR]", required=False, type=click.Path(path_type=Path))
@common_options
def check(folder: Path | None) -> None:
    """Validate a folder of lessons, and recompute their numbers."""
    from tutor.course.loader import bundled_lessons
    from tutor.session.check import check as check_folder

    found = check_folder(folder or flags().get("lessons") or bundled_lessons())
    for fault in found.faults:
        say(str(fault), error=True)
    if found.faults:
        sys.exit(2)
    read = f"{counted(found.chapters, 'chapter')}, {counted(found.pages, 'page')}"
    say(f"{read}: no faults. Recomputed {counted(found.claims, 'claim')}.")


@cli.command()
def schema() -> None:
    """Print the JSON Schema of a chapter file, for an editor to complete and validate with."""
    import json

    from tutor.course.schema import chapter_schema

    click.echo(json.dumps(chapter_schema(), indent=1))

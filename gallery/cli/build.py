"""`gallery build` and `gallery check`."""

from collections.abc import Sequence
from contextlib import closing
from typing import Any

import click
import cloup

from gallery.build.inputs import Inputs
from gallery.build.loading import load_inputs, transcript_files
from gallery.cli.explain import explanation
from gallery.cli.flags import ALL, configured, flags
from gallery.cli.messages import ProgressDisplay, show_problems
from gallery.problems import counted


@cloup.command(epilog="Example: gallery build words.csv --layout slide --png --pptx")
@click.argument("paths", nargs=-1, metavar="[PATH...]")
@flags(*ALL)
def build(paths: Sequence[str], **given: Any) -> None:
    """Turn transcripts into frames and a site.

    PATH is a file, a folder or a glob; by default configs. The site goes into the folder output.
    A flag beats the transcripts, which beat gallery.toml.
    """
    from gallery.build.run import build as build_site

    paths, options = configured(paths, given)
    report = options.new_report()
    with closing(ProgressDisplay()) as display:
        home, inputs, changes, notes = build_site(paths, options, report, display)
    show_problems(report)
    click.echo(
        f"Built {_contents(inputs)}: {counted(changes.written, 'file')} written, "
        f"{changes.unchanged:,} unchanged, {len(changes.removed):,} removed."
    )
    for note in notes:
        click.echo(note)
    click.echo(f"Open {home.absolute()}")


@cloup.command(epilog="Example: gallery check words.csv --strict")
@click.argument("paths", nargs=-1, metavar="[PATH...]")
@click.option(
    "--explain", is_flag=True, help="Show how each file was read, and what else it may be."
)
@flags(*ALL, without=("jobs", "force"))
def check(paths: Sequence[str], explain: bool, **given: Any) -> None:
    """Report what build would report about its input, and write nothing."""
    paths, options = configured(paths, given)
    report = options.new_report()
    files = transcript_files(paths, options.output, report)
    inputs = load_inputs(files, options, report)
    for line in explanation(inputs.accounts, report) if explain else ():
        click.echo(line)
    show_problems(report)
    errors, warnings = report.count("error"), report.count("warning")
    click.echo(
        f"Read {counted(len(files), 'file')}: {_contents(inputs)}, "
        f"{counted(errors, 'error')}, {counted(warnings, 'warning')}."
    )
    click.get_current_context().exit(1 if errors else 0)


def _contents(inputs: Inputs) -> str:
    collections = counted(len(inputs.collections), "collection")
    pairs = sum(account.pairs for account in inputs.accounts)
    how = f" ({counted(pairs, 'line')} read as pairs of word and hint)" if pairs else ""
    return f"{counted(inputs.game_count, 'game')} in {collections}{how}"

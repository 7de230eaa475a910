"""The `redqueen` command."""

import sys
from io import TextIOWrapper
from typing import cast

import typer

from game.cli import (
    balance,
    bots,
    experiment,
    keeping,
    ladder,
    levels,
    match,
    play,
    prepare,
    roster,
    train,
)
from game.cli.output import printable
from game.errors import UserError

USER_ERROR = 2

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
app.callback(invoke_without_command=True)(play.menu)
for command in (
    play.play,
    play.watch,
    match.match,
    train.train,
    ladder.ladder,
    balance.balance,
    experiment.experiment,
    roster.roster,
    prepare.prepare,
):
    app.command()(command)
for chore in (keeping.rename, keeping.delete, keeping.restore):
    bots.app.command()(chore)
app.add_typer(bots.app, name="bots")
app.add_typer(levels.app, name="levels")


def main() -> None:
    cast(TextIOWrapper, sys.stdout).reconfigure(errors="replace")  # not every terminal has a ×
    try:
        app(prog_name="redqueen")
    except UserError as error:
        print(printable(f"redqueen: {error}"), file=sys.stderr)
        sys.exit(USER_ERROR)

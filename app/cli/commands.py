"""Every subcommand, by name."""

import sys

import typer

from app.cli.serve import serve
from app.errors import SetupError

cli = typer.Typer(
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    callback=lambda: None,
    help="Schmorter Speedway: two racing board games to play with friends.",
)
cli.command()(serve)


def run() -> None:
    try:
        cli(prog_name="speedway")
    except SetupError as error:
        sys.exit(f"speedway: {error}")

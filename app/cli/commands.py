"""Every subcommand, by name."""

import sys

import typer

from app.cli import data, rooms
from app.cli.serve import serve
from app.cli.verify import verify
from app.errors import SetupError
from engine.core.refused import Refused

cli = typer.Typer(
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    callback=lambda: None,
    help="Schmorter Speedway: two racing board games to play with friends.",
)
cli.command()(serve)
cli.command()(verify)
cli.command()(data.backup)
cli.command()(data.restore)
cli.command()(data.transfer)
cli.command("export")(rooms.export_room)
cli.command("import")(rooms.import_room)

rooms_cli = typer.Typer(no_args_is_help=True, rich_markup_mode=None, help="List or delete rooms.")
rooms_cli.command("list")(rooms.show)
rooms_cli.command()(rooms.delete)
cli.add_typer(rooms_cli, name="rooms")


def run() -> None:
    try:
        cli(prog_name="speedway")
    except (SetupError, Refused) as error:
        sys.exit(f"speedway: {error}")
    except OSError as error:
        sys.exit(f"speedway: {error.strerror or error}{f': {error.filename}' if error.filename else ''}")

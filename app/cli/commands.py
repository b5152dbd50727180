"""Every subcommand, by name."""

import io
import sys
from typing import Annotated

import typer

from app.cli import data, rooms
from app.cli.serve import serve
from app.cli.verify import verify
from app.errors import SetupError
from app.version import version
from engine.core.refused import Refused


def _print_version(asked: bool) -> None:
    if asked:
        print(f"Schmorter Speedway {version()}")
        raise typer.Exit


def _own_options(
    _: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Print the version.")
    ] = False,
) -> None:
    pass


cli = typer.Typer(
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    callback=_own_options,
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
    if isinstance(sys.stdout, io.TextIOWrapper):
        # Names and paths may have letters that the output's encoding lacks.
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        # On Windows, a * or a $ in a password or in --trusted-proxies would be expanded.
        cli(prog_name="speedway", windows_expand_args=False)
    except (SetupError, Refused) as error:
        sys.exit(f"speedway: {error}")
    except OSError as error:
        sys.exit(f"speedway: {error.strerror or error}{f': {error.filename}' if error.filename else ''}")

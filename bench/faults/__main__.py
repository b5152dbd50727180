import typer

from bench.faults.mishaps import mishaps
from bench.faults.storm import storm
from bench.faults.wear import abandoned, long_room

cli = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)
for command in (storm, mishaps, abandoned, long_room):
    cli.command()(command)
cli(prog_name="python -m bench.faults")

"""`speedway verify`: checks the dice of a downloaded log, with no server."""

import json
from pathlib import Path
from typing import Annotated, Any

import msgspec
import typer

from app.errors import SetupError
from app.rooms.codec import read_event
from app.rooms.history import LOG_FORMAT
from engine.core.messages import Event
from engine.room.events import GameChosen
from engine.room.verify import RaceCheck
from engine.room.verify import verify as check_races

FAILED, PARTLY_CHECKED = 1, 3
_PROBLEMS_SHOWN = 5


class _Record(msgspec.Struct):
    seq: int
    events: list[Any]


def verify(
    file: Annotated[Path, typer.Argument(help="A log, as a room's “Download the log” saves it.")],
) -> None:
    """Draw every shuffle and roll of a room's log again, and compare."""
    checks = check_races(_read_records(file))
    for check in checks:
        on_screen = f" (Evening {check.evening}, race {check.number}.)" if check.evening > 1 else ""
        typer.echo(f"Race {check.race}: {_finding(check)}{on_screen}")
        for problem in check.problems[:_PROBLEMS_SHOWN]:
            typer.echo(f"  {problem}")
    verdicts = [check.verdict for check in checks]
    if "failed" in verdicts:
        typer.echo(f"{verdicts.count('failed')} of {len(checks)} races FAILED the check.")
        raise typer.Exit(FAILED)
    if "partly" in verdicts:
        typer.echo("Nothing was found wrong, but not everything could be checked.")
        raise typer.Exit(PARTLY_CHECKED)
    typer.echo("Every finished race is fair." if "fair" in verdicts else "No race has finished yet.")


def _finding(check: RaceCheck) -> str:
    real = f" {check.typed} rolls were real dice, which cannot be checked." if check.typed else ""
    return {
        "fair": f"fair. The secret fits its commitment, and every draw matches.{real}",
        "partly": (
            "only partly checked. An import or a restore changed the secret mid-race; "
            "the draws since then match."
        ),
        "unfinished": "not finished, so its secret is still sealed.",
        "failed": "FAILED.",
    }[check.verdict]


def _read_json(file: Path) -> Any:
    try:
        # Given bytes, the standard parser copes with a byte-order mark, UTF-16 and UTF-32.
        return json.loads(file.read_bytes())
    except OSError as error:
        raise SetupError(f"{file} cannot be read: {error.strerror}.") from error
    except (ValueError, RecursionError) as error:
        raise SetupError(f"{file} is not JSON ({error}). Download the log again.") from error


def _read_records(file: Path) -> list[list[Event]]:
    log = _read_json(file)
    if not isinstance(log, dict) or log.get("format") != LOG_FORMAT["format"]:
        raise SetupError(f"{file} is not a room's log. Get one with “Download the log” in the room.")
    if (version := log.get("version")) != LOG_FORMAT["version"]:
        advice = "Upgrade speedway" if isinstance(version, int) else "Download the log again"
        raise SetupError(f"{file} has the version {version!r:.20}, which cannot be read. {advice}.")
    try:
        records = msgspec.convert(log.get("records"), list[_Record])
    except ValueError as error:
        raise SetupError(f"{file} has no list of records: {error}.") from error
    events, game = [], ""
    for seq, record in enumerate(records, start=1):
        if record.seq != seq:
            raise SetupError(f"{file} is not a whole log: record {seq} is missing or out of place.")
        try:
            events.append([read_event(event, game) for event in record.events])
        except ValueError as error:
            raise SetupError(f"Record {seq} of {file} cannot be read: {error}.") from error
        game = next((event.game for event in events[-1] if isinstance(event, GameChosen)), game)
    return events

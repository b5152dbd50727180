"""The JSON API for what is true of a game in any room."""

import asyncio
from functools import cache
from typing import Any

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, Field

from app.web.context import COSTLY
from app.web.openapi import answering
from app.web.rendering import json_response
from app.web.schemas import Body
from engine.core.refused import Refused
from engine.core.state import MAX_PLAYERS, Room, Seat
from engine.games import GAMES
from engine.room.evening import find_game
from engine.room.options import PRESETS, changed, defaults, preset_values

router = APIRouter(prefix="/api/games", tags=["games"])

_ANY_BYTES = {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}}


class Trial(Body):
    options: dict[str, Any] = Field({}, description="Those left out take their defaults.")
    players: int = Field(2, ge=1, le=MAX_PLAYERS)


class FileRead(BaseModel):
    options: dict[str, Any]


@router.get("", responses=answering("Games"))
async def list_games() -> Response:
    """Each game's title, default options, presets and catalogue."""
    return json_response(await asyncio.to_thread(_listing))


@cache
def _listing() -> dict[str, Any]:
    """The ready-made boards' odds take a while, so this is worked out once, off the event loop."""
    return {
        game.name: {
            "title": game.title,
            "defaults": defaults(game),
            "presets": {name: preset_values(game, name) for name in PRESETS},
            "catalogue": game.catalogue(),
        }
        for game in GAMES.values()
    }


@router.post("/{game}/preview", responses=answering("Preview"), dependencies=[COSTLY])
async def preview(game: str, body: Trial) -> Response:
    """The `preview` that a lobby with these options and this many players would show."""
    rules = find_game(game)
    options = changed(rules, defaults(rules), body.options)
    seats = tuple(Seat(f"s{n}", f"Player {n}", colour=n) for n in range(1, body.players + 1))
    return json_response(rules.preview(Room(game=game, options=options, seats=seats)))


@router.post(
    "/{game}/file",
    response_model=FileRead,
    dependencies=[COSTLY],
    openapi_extra={"requestBody": {"required": True, "content": _ANY_BYTES}},
)
async def read_file(request: Request, game: str) -> Response:
    """The options in a file that a host saved. The body is the file as it is."""
    rules = find_game(game)
    if rules.read_file is None:
        raise Refused("not_found", f"{rules.title} has no files to load.", "no_files")
    return json_response({"options": rules.read_file(await request.body())})

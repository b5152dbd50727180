"""The JSON API for sums that help a player to choose. They are asked for, so that no move pays for them."""

import asyncio
from typing import Any

from fastapi import APIRouter, Response
from pydantic import Field

from app.rooms.codec import read_command
from app.web.context import ThisRoom, rated
from app.web.openapi import answering
from app.web.rendering import json_response
from app.web.schemas import Body
from engine.games import GAMES

router = APIRouter(prefix="/api/rooms/{code}", tags=["advice"])


class AdviceWanted(Body):
    seat: str = Field(max_length=16, description="Whom to advise.")
    what_if: dict[str, Any] | None = Field(None, description="A command to weigh up. It is not carried out.")


@router.post("/advice", responses=answering("Advice"), dependencies=[rated("advice")])
async def advise(live: ThisRoom, body: AdviceWanted) -> Response:
    """The game's advice on the race under way, from what everyone can see. Null if it has none to give."""
    room, advice = live.room, None
    what_if = None if body.what_if is None else read_command(body.what_if, room.game)
    if room.racing and (adviser := GAMES[room.game].advise):
        advice = await asyncio.to_thread(adviser, room, room.table, body.seat, what_if)
    return json_response({"seq": room.seq, "advice": advice})

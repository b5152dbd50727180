"""The JSON API for watching: the log, replays and spectators' picks."""

from typing import Annotated

from fastapi import APIRouter, Query, Response

from app.rooms import chat, history, picks
from app.rooms.live import LiveRoom
from app.rooms.requests import known_seat
from app.stands import tipsters
from app.stands.barred import check_past
from app.web import schemas
from app.web.api import Bearer
from app.web.context import COSTLY, ThisRoom, rated
from app.web.rendering import json_response
from app.web.streaming import json_download
from engine.core.messages import Plain

router = APIRouter(prefix="/api/rooms/{code}", tags=["watching"])

After = Annotated[int, Query(ge=0, le=2**31 - 1, description="The last `seq` that the client has.")]
Before = Annotated[int, Query(ge=0, le=2**31 - 1, description="The first `seq` that the client has.")]
Last = Annotated[int, Query(ge=0, le=history.PAGE, description="Only so many, from the race's end.")]


@router.get("/log", response_model=schemas.LogPage, dependencies=[COSTLY])
async def read_log(live: ThisRoom, after: After = 0) -> Response:
    """A page of records, oldest first."""
    return json_response(await history.log_page(live, after))


@router.get("/download", response_model=schemas.WholeLog, dependencies=[COSTLY])
async def download_log(live: ThisRoom) -> Response:
    """The whole log, as the file that `speedway verify` reads."""
    return await json_download(history.log_file(live), f"speedway-{live.code}.json")


@router.get("/chat", response_model=schemas.ChatPage, dependencies=[COSTLY])
async def read_chat(live: ThisRoom, before: Before = 0) -> Response:
    """The last lines of chat, oldest first, each with its writer's name as it is now."""
    return json_response(await chat.page(live, before))


@router.get("/races", response_model=schemas.Races)
async def list_races(live: ThisRoom) -> Response:
    return json_response({"races": live.room.races})


@router.get("/races/{race}/frames", response_model=schemas.Frames, dependencies=[COSTLY])
async def replay_race(live: ThisRoom, race: int, after: After = 0, last: Last = 0) -> Response:
    """A page of one race's records, each with the view after it."""
    return json_response(await history.frames(live, race, after, last))


async def _picks(live: LiveRoom) -> Plain:
    return await picks.standings(live, await tipsters.rulings(live))


async def _admitted(live: LiveRoom, body: schemas.FanName, bearer: Bearer) -> str:
    """Gives the name to go by. Someone in the queue for a seat has been through the door already."""
    has_seat = bool(bearer and known_seat(live, bearer.credentials))
    if not has_seat:
        await check_past(live, body.fan, body.former)
    return await tipsters.admit(live, body.fan, body.name, has_seat)


@router.get("/picks", response_model=schemas.Picks, dependencies=[rated("tips")])
async def see_picks(live: ThisRoom) -> Response:
    """How the spectators have picked for this race, and who has picked best so far."""
    return json_response(await _picks(live))


@router.post("/picks", response_model=schemas.Picks, dependencies=[COSTLY])
async def pick_winner(live: ThisRoom, body: schemas.NewPick, bearer: Bearer = None) -> Response:
    """Picks one of the view's `contenders`. A fan may change their mind until picks close."""
    await picks.make_pick(live, body.fan, await _admitted(live, body, bearer), body.race, body.pick)
    return json_response(await _picks(live))


@router.post("/picks/name", response_model=schemas.OwnPicks, dependencies=[COSTLY])
async def correct_name(live: ThisRoom, body: schemas.FanName, bearer: Bearer = None) -> Response:
    """Changes the name on all of a fan's picks, at any time."""
    name = await picks.rename(live, body.fan, await _admitted(live, body, bearer))
    return json_response({**await _picks(live), "name": name})

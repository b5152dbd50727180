"""The JSON API for playing: rooms, seats and commands."""

import secrets
from typing import Annotated

from fastapi import APIRouter, Depends, Request, Response
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from app.rooms import history, requests
from app.rooms.codec import decode
from app.rooms.codes import new_token
from app.rooms.live import LiveRoom
from app.stands.barred import check_past
from app.stands.requests import pass_door
from app.web import schemas
from app.web.addresses import is_loopback, qr_code, room_url
from app.web.commands import send_command
from app.web.context import COSTLY, Site, ThisRoom, ThisSite, address_of, rated
from app.web.openapi import COMMAND_BODY
from app.web.rendering import json_response
from engine.core.messages import SeatId
from engine.core.refused import Refused

router = APIRouter(prefix="/api/rooms", tags=["playing"])

Bearer = Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))]


async def _sender(live: ThisRoom, bearer: Bearer) -> SeatId:
    return requests.seat_of(live, bearer.credentials if bearer else None)


Sender = Annotated[SeatId, Depends(_sender)]


async def _check_password(site: Site, given: str | None, address: str) -> None:
    if wanted := site.settings.room_password:
        await site.rates.check("password", address)
        if not secrets.compare_digest((given or "").encode(), wanted.encode()):
            await site.rates.spend("password", address)
            raise Refused(
                "wrong_password", "Starting a room here takes the password. Ask whoever runs the server."
            )


async def _count_newcomer(request: Request, site: Site, live: LiveRoom, token: str | None) -> str:
    """Returns their token. One that has its seat already is only asking again."""
    if not (token and requests.known_seat(live, token)):
        await site.rates.spend("join", address_of(request))
    return token or new_token()


@router.post("", status_code=201, response_model=schemas.RoomMade)
async def make_room(request: Request, site: ThisSite, body: schemas.NewRoom) -> Response:
    """Makes a room, with the sender as its host."""
    await _check_password(site, body.password, address_of(request))
    await site.rates.spend("room", address_of(request))
    token = body.token or new_token()
    code, seat = await site.rooms.create(body.game, body.options or {}, body.newcomer, token)
    return json_response({"code": code, "url": room_url(request, code), "seat": seat, "token": token}, 201)


@router.get("/{code}", response_model=schemas.RoomState)
async def see_room(live: ThisRoom) -> Response:
    return json_response({"seq": live.room.seq, "view": live.view})


@router.post("/{code}/seats", status_code=201, response_model=schemas.SeatGiven)
async def take_seat(request: Request, site: ThisSite, live: ThisRoom, body: schemas.NewSeat) -> Response:
    """Takes a seat, or a place in the queue if the room is full and has one."""
    token = await _count_newcomer(request, site, live, body.token)
    await check_past(live, token, body.former)
    await pass_door(live, body.name, token)
    return json_response({"seat": await requests.join(live, body.newcomer, token), "token": token}, 201)


@router.post("/{code}/commands", response_model=schemas.Update, openapi_extra=COMMAND_BODY)
async def command(request: Request, site: ThisSite, live: ThisRoom, seat: Sender) -> Response:
    """Answers once the record is on disk. A repeated `id` gets its first record, with the present view."""
    body = decode(await request.body())
    if not isinstance(body, dict):
        raise Refused("bad_command", "A command is a JSON object.")
    seq, _ = await send_command(site, live, seat, body)
    view = live.view
    return json_response({**await history.one_record(live, seq), "view": view})


@router.get("/{code}/invite", response_model=schemas.Invite, dependencies=[rated("invite")])
async def invite(request: Request, live: ThisRoom) -> Response:
    """The link to send to friends."""
    url = room_url(request, live.code)
    return json_response({"url": url, "qr": qr_code(url), "shareable": not is_loopback(url)})


@router.post("/{code}/passes", status_code=201, response_model=schemas.PassMade, dependencies=[COSTLY])
async def make_pass(request: Request, live: ThisRoom, seat: Sender, body: schemas.PassWanted) -> Response:
    """A one-time link that opens a seat on another device: the sender's own, or any for the host."""
    secret = await requests.issue_pass(live, seat, body.seat)
    # Browsers do not send a fragment, so the pass reaches no log.
    url = f"{room_url(request, live.code)}#pass={secret}"
    return json_response({"pass": secret, "url": url, "qr": qr_code(url)}, 201)


@router.post("/{code}/claims", status_code=201, response_model=schemas.SeatGiven)
async def claim_seat(request: Request, site: ThisSite, live: ThisRoom, body: schemas.Claim) -> Response:
    """Trades a pass for one more token to its seat."""
    token = await _count_newcomer(request, site, live, body.token)
    return json_response({"seat": await requests.use_pass(live, body.secret, token), "token": token}, 201)

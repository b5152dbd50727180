"""The JSON API for the devices that hold a seat: remembering it, handing it back, and letting go of it."""

import base64
from typing import Annotated

from fastapi import APIRouter, Cookie, Depends, Request, Response

from app.rooms import devices, requests
from app.rooms.live import LiveRoom
from app.web import schemas
from app.web.addresses import request_origin
from app.web.api import Bearer
from app.web.context import COSTLY, ThisRoom, ThisSite
from app.web.rendering import json_response

router = APIRouter(prefix="/api/rooms/{code}", tags=["devices"], dependencies=[COSTLY])

_COOKIE = "speedway_seats"
_COOKIE_SECONDS = 400 * 86_400
"""The longest that browsers allow."""
_COOKIE_BYTES = 4000


async def _token(bearer: Bearer) -> str:
    if bearer is None:
        raise requests.bad_token()
    return bearer.credentials


Token = Annotated[str, Depends(_token)]


def _standing(live: LiveRoom, token: str) -> Response:
    return json_response(devices.standing(live, token))


@router.get("/seat", response_model=schemas.Standing)
async def see_seat(live: ThisRoom, token: Token) -> Response:
    """What has become of a token's seat. It answers for a token that no longer counts, too."""
    return _standing(live, token)


@router.post("/seat/return", response_model=schemas.Standing)
async def return_to_seat(live: ThisRoom, token: Token) -> Response:
    """Takes up the seat that this token left this evening, with its purse or points."""
    await devices.come_back(live, token)
    return _standing(live, token)


@router.post("/seat/sign-out", response_model=schemas.Standing)
async def sign_out(live: ThisRoom, token: Token) -> Response:
    """Revokes this token, and leaves the seat to its other devices."""
    await devices.sign_out(live, token)
    return _standing(live, token)


@router.post("/seat/handover", response_model=schemas.Standing)
async def settle_handover(live: ThisRoom, token: Token, body: schemas.Settlement) -> Response:
    """An earlier device's word on a handover: it lets it stand, or revokes every token given since."""
    await devices.settle_handover(live, token, body.undo)
    return _standing(live, token)


@router.post("/asks/{ask}", response_model=schemas.Answer)
async def answer_ask(live: ThisRoom, token: Token, ask: str, body: schemas.Answer) -> Response:
    """Says whether someone who asks for a seat is its player."""
    await devices.answer(live, token, ask, body.agree)
    return json_response({"agree": body.agree})


@router.get("/keyring", response_model=schemas.Keyring)
async def read_keyring(live: ThisRoom, cookie: Annotated[str, Cookie(alias=_COOKIE)] = "") -> Response:
    """The tokens in this browser's cookie."""
    try:
        tokens = base64.urlsafe_b64decode(f"{cookie}==").decode().split()
    except ValueError:
        tokens = []
    return json_response({"tokens": devices.ever_given(live, tokens)})


@router.post("/keyring", response_model=schemas.Keyring)
async def keep_keyring(request: Request, site: ThisSite, live: ThisRoom, body: schemas.Keyring) -> Response:
    """Puts tokens in a cookie that only this route is sent. It outlasts a page's own storage in Safari."""
    tokens = devices.ever_given(live, body.tokens)
    while len(packed := base64.urlsafe_b64encode(" ".join(tokens).encode())) > _COOKIE_BYTES:
        tokens.pop()
    response = json_response({"tokens": tokens})
    response.set_cookie(
        _COOKIE,
        packed.decode().rstrip("="),
        max_age=_COOKIE_SECONDS if tokens else 0,
        path=f"{site.settings.root_path}/api/rooms/{live.code}/keyring",
        secure=request_origin(request).startswith("https:"),
        httponly=True,
        samesite="strict",
    )
    return response

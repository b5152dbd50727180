"""The pages. A GET never takes a seat, so a chat app's link preview is harmless."""

from functools import partial
from typing import Any

from fastapi import APIRouter, Request, Response

from app.rooms.live import LiveRoom
from app.web.context import ThisRoom, site_of
from app.web.modules import modules_of
from app.web.rendering import render
from engine.core.refused import Refused
from engine.games import GAMES
from engine.room import view

router = APIRouter(include_in_schema=False)

# Some link previews ask with HEAD first.
_READ = ["GET", "HEAD"]


def page(request: Request, template: str, **context: Any) -> Response:
    modules = partial(modules_of, bundle=site_of(request).assets.bundle)
    return render(request, template, {"modules_of": modules, **context})


def _room_page(request: Request, template: str, live: LiveRoom) -> Response:
    return page(request, template, code=live.code, view=view(live.room))


@router.api_route("/", methods=_READ)
async def home(request: Request) -> Response:
    return page(request, "home.html")


@router.api_route("/rules/{game}", methods=_READ)
async def rules(request: Request, game: str) -> Response:
    if game not in GAMES:
        raise Refused("not_found", "There is no such game.", "no_such_game")
    return page(request, "rules.html", game=game)


@router.api_route("/puzzle", methods=_READ)
async def puzzle(request: Request) -> Response:
    return page(request, "puzzle.html")


@router.api_route("/r/{code}", methods=_READ)
async def room(request: Request, live: ThisRoom) -> Response:
    return _room_page(request, "room.html", live)


@router.api_route("/r/{code}/tv", methods=_READ)
async def tv(request: Request, live: ThisRoom) -> Response:
    return _room_page(request, "tv.html", live)


@router.api_route("/r/{code}/results", methods=_READ)
async def results(request: Request, live: ThisRoom) -> Response:
    return _room_page(request, "results.html", live)


@router.api_route("/r/{code}/replay", methods=_READ)
async def replay(request: Request, live: ThisRoom) -> Response:
    return _room_page(request, "replay.html", live)

"""The pages. A GET never takes a seat, so a chat app's link preview is harmless."""

from fastapi import APIRouter, Request, Response

from app.web.context import ThisRoom
from app.web.rendering import render
from engine.core.refused import Refused
from engine.games import GAMES
from engine.room import view

router = APIRouter(include_in_schema=False)


@router.get("/")
async def home(request: Request) -> Response:
    return render(request, "home.html")


@router.get("/rules/{game}")
async def rules(request: Request, game: str) -> Response:
    if game not in GAMES:
        raise Refused("not_found", "There is no such game.")
    return render(request, "rules.html", {"game": game, "title": GAMES[game].title})


@router.get("/r/{code}")
async def room(request: Request, live: ThisRoom) -> Response:
    return render(request, "room.html", {"code": live.code, "view": view(live.room)})

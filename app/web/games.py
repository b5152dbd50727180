"""The JSON API for what is true of a game in any room."""

from typing import Any

from fastapi import APIRouter, Response

from app.web.rendering import json_response
from engine.games import GAMES
from engine.room.options import PRESETS, defaults, preset_values

router = APIRouter(prefix="/api/games", tags=["games"])


@router.get("", response_model=dict[str, dict[str, Any]])
async def list_games() -> Response:
    """Each game's title, default options, presets and catalogue."""
    return json_response(
        {
            game.name: {
                "title": game.title,
                "defaults": defaults(game),
                "presets": {name: preset_values(game, name) for name in PRESETS},
                "catalogue": game.catalogue(),
            }
            for game in GAMES.values()
        }
    )

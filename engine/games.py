"""The games on offer."""

from collections.abc import Mapping
from typing import Any

from engine import loop_race, quarter_mile
from engine.core.game import Game

GAMES: Mapping[str, Game[Any]] = {game.name: game for game in (quarter_mile.GAME, loop_race.GAME)}

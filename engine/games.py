"""The games on offer."""

from collections.abc import Mapping
from typing import Any

from engine.core.game import Game

GAMES: Mapping[str, Game[Any]] = {}

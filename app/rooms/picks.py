"""Spectators pick a winner before the start, for a leaderboard of their own."""

import asyncio
import time

from app.rooms.codes import digest
from app.rooms.lengths import check_name
from app.rooms.live import LiveRoom
from app.store.picks import (
    Pick,
    Rulings,
    Tipster,
    backed,
    best_tipsters,
    count_picks,
    other_fans_names,
    rename_fan,
    save_pick,
)
from engine.core.messages import Plain
from engine.core.refused import Refused
from engine.room.names import distinct_name
from engine.room.view import contenders, is_runner

LEADERBOARD_PLACES = 20
_LEADERBOARD_SECONDS = 5
"""How long a name that was changed on another server may take to show."""


async def make_pick(live: LiveRoom, fan: str, name: str, race: int, pick: str) -> None:
    check_name(name)
    name = await _free_name(live, fan, name)
    if not live.room.options["picks"]:
        raise Refused("picks_closed", "The host has turned picks off.", "picks_off")
    choices = contenders(live.room)
    if choices is None or race != live.room.race:
        raise Refused("picks_closed", "Picks for that race are closed. Try the next one.")
    if all(choice["id"] != pick for choice in choices):
        raise Refused("bad_pick", "That one is not in the race.")
    row = Pick(live.code, race, digest(fan), name, live.room.game, pick)
    if not await live.services.store.write(save_pick, row, live.services.settings.max_spectators):
        raise Refused("stands_full", "This race has all the picks it can take.", "picks_full")
    await _sign(live, fan, name)


async def rename(live: LiveRoom, fan: str, name: str) -> str:
    """Returns the name that the fan goes by."""
    check_name(name)
    return await _sign(live, fan, await _free_name(live, fan, name))


async def _free_name(live: LiveRoom, fan: str, wanted: str) -> str:
    others = await live.services.store.read(other_fans_names, live.code, digest(fan))
    # There may be thousands to compare it with.
    return await asyncio.to_thread(distinct_name, wanted, others)


async def _sign(live: LiveRoom, fan: str, name: str) -> str:
    if await live.services.store.write(rename_fan, live.code, digest(fan), name):
        live.tipsters = (None, [])
    return name


async def standings(live: LiveRoom, rulings: Rulings | None = None) -> Plain:
    room = live.room
    counts = await live.services.store.read(count_picks, live.code, room.race, room.game)
    return {
        "race": room.race,
        "counts": {pick: fans for pick, fans in counts.items() if is_runner(room, room.race, pick)},
        "leaderboard": [tipster._asdict() for tipster in await _leaderboard(live, rulings)],
    }


async def _leaderboard(live: LiveRoom, rulings: Rulings | None) -> list[Tipster]:
    store, room = live.services.store, live.room
    if not room.options["picks"]:
        return []
    winners = [(entry.race, entry.game, winner) for entry in room.races for winner in entry.winners]
    occasion = (winners, rulings, time.monotonic() // _LEADERBOARD_SECONDS)
    if live.tipsters[0] != occasion:
        made = await store.read(backed, live.code)
        void = [(race, game, pick) for race, game, pick in made if not is_runner(room, race, pick)]
        best = await store.read(best_tipsters, live.code, winners, LEADERBOARD_PLACES, void, rulings)
        live.tipsters = (occasion, _told_apart(best))
    return live.tipsters[1]


def _told_apart(tipsters: list[Tipster]) -> list[Tipster]:
    """Two fans can have one name stored, if they first picked at the same moment."""
    names: list[str] = []
    for place, tipster in enumerate(tipsters):
        is_twin = distinct_name(tipster.name, names) != tipster.name
        later = [other.name for other in tipsters[place + 1 :]]
        names.append(distinct_name(tipster.name, names + later) if is_twin else tipster.name)
    return [tipster._replace(name=name) for tipster, name in zip(tipsters, names, strict=True)]

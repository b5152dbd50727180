"""Spectators pick a winner before the start, for a leaderboard of their own."""

from app.rooms.codes import digest
from app.rooms.lengths import check_name
from app.rooms.live import LiveRoom
from app.store.picks import Pick, best_tipsters, count_picks, save_pick
from engine.core.messages import Plain
from engine.core.refused import Refused
from engine.room.names import distinct_name
from engine.room.view import contenders

LEADERBOARD_PLACES = 20


async def make_pick(live: LiveRoom, fan: str, name: str, race: int, pick: str) -> None:
    check_name(name)
    choices = contenders(live.room)
    if choices is None or race != live.room.race:
        raise Refused("picks_closed", "Picks for that race are closed. Try the next one.")
    if all(choice["id"] != pick for choice in choices):
        raise Refused("bad_pick", "That one is not in the race.")
    row = Pick(live.code, race, digest(fan), distinct_name(name, ()), live.room.game, pick)
    if not await live.services.store.write(save_pick, row, live.services.settings.max_spectators):
        raise Refused("stands_full", "This race has all the picks it can take.")


async def standings(live: LiveRoom) -> Plain:
    store, race = live.services.store, live.room.race
    winners = [(entry.race, entry.game, winner) for entry in live.room.races for winner in entry.winners]
    if live.tipsters[0] != winners:
        live.tipsters = (winners, await store.read(best_tipsters, live.code, winners, LEADERBOARD_PLACES))
    leaderboard = [tipster._asdict() for tipster in live.tipsters[1]]
    return {
        "race": race,
        "counts": await store.read(count_picks, live.code, race, live.room.game),
        "leaderboard": leaderboard,
    }

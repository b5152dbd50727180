"""What members ask of a club, other than by a command."""

import logging
import time
from contextlib import suppress

from app.rooms.codes import digest, new_token
from app.rooms.directory import Directory
from app.rooms.journal import Receipt
from app.rooms.live import LiveRoom
from app.rooms.requests import decide_within_limits, seat_of
from app.store.store import StorageDown
from engine.club import charge, commands
from engine.core.messages import SeatId
from engine.core.refused import Refused
from engine.room import Outcome

log = logging.getLogger(__name__)


async def arrive(live: LiveRoom, seat: SeatId) -> None:
    """Connecting is being here. If that cannot be stored, the next start still finds them connected."""

    def is_news() -> bool:
        return bool(live.room.club and live.ledger.clock.is_news(live.room.club, seat, time.time()))

    def decide() -> Outcome | Receipt:
        return live.decide(seat, commands.Arrive()) if is_news() else Receipt(live.room.seq, seat)

    if is_news() and live.room.seq < live.most_records:
        with suppress(Refused, StorageDown):
            await live.journal.write(decide)


async def make_link(live: LiveRoom, token: str) -> str:
    secret = new_token()
    wish = commands.MakeLink(digest(secret))
    await live.journal.write(lambda: decide_within_limits(live, seat_of(live, token), wish))
    return secret


async def delete_club(rooms: Directory, live: LiveRoom, sender: SeatId) -> None:
    """Other servers find it gone within seconds, and can store nothing in it meanwhile."""
    charge.check_owner(live.room, sender)
    await rooms.delete(live.code)
    log.info("A club was deleted by its owner")

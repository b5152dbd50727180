"""Keeps a removed browser from walking straight back in under a new token.

The page shows the tokens that it has had here. A program need not, so only the door keeps everyone out.
"""

from collections.abc import Collection

from app.rooms.codes import digest
from app.rooms.live import LiveRoom
from app.stands.requests import known_fan
from app.stands.tipsters import id_of
from engine.room.renaming import is_forgotten
from engine.stands.fans import has_door, removed


async def _was_removed(live: LiveRoom, token: str) -> bool:
    room = live.room
    if seat := live.ledger.tokens.get(digest(token)):
        return is_forgotten(room, seat)
    if id_of(digest(token)) in room.removed_fans:
        return True
    # Among friends there are no stands to load.
    fan = await known_fan(live, token) if live.stands or room.removed_fans or room.kicked else None
    return fan is not None and fan.state == "removed"


async def check_past(live: LiveRoom, token: str, former: Collection[str]) -> None:
    """With a door they may knock like anyone, and whoever has been let in is in."""
    if not former or has_door(live.room) or digest(token) in live.ledger.tokens:
        return
    if any([await _was_removed(live, other) for other in former]) and not await known_fan(live, token):
        raise removed()

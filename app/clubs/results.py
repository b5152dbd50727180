"""A room's results. The sums grow with the years, so they are done off the event loop."""

import asyncio

from app.rooms.live import LiveRoom
from engine.club.results import Season
from engine.club.shapes import MemberResults, Results
from engine.core.messages import SeatId


async def season_results(live: LiveRoom, season: int | None = None) -> Results:
    annals, room = live.ledger.annals, live.room
    async with live.services.archive:
        return await asyncio.to_thread(lambda: Season(annals, room, season).results())


async def member_results(live: LiveRoom, member: SeatId, season: int | None = None) -> MemberResults:
    annals, room = live.ledger.annals, live.room
    async with live.services.archive:
        return await asyncio.to_thread(lambda: Season(annals, room, season).of_member(member))

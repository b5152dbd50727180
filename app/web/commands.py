"""The one way in for a command, from HTTP and from a socket."""

from app.rooms import requests
from app.rooms.journal import Receipt
from app.rooms.live import LiveRoom
from app.stands import orders
from app.web.context import Site
from engine.core.messages import Plain, SeatId


async def send_command(site: Site, live: LiveRoom, seat: SeatId, command: Plain) -> Receipt:
    if site.settings.rate_limits:
        await site.rates.spend("chat" if command.get("do") == "chat" else "command", f"{live.code}/{seat}")
    if command.get("fan") is not None:
        return await orders.command(live, seat, command)
    return await requests.command(live, seat, command)

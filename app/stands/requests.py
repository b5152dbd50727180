"""What a fan asks of the stands. Each request can be repeated safely."""

from collections.abc import Mapping
from typing import Any

from app.rooms.codes import digest
from app.rooms.lengths import check_name
from app.rooms.live import LiveRoom
from app.stands.live import stands_of
from app.store.stands import has_stands
from engine.core.messages import Plain
from engine.core.refused import Refused
from engine.core.state import Room
from engine.room.commands import Join
from engine.room.seating import has_queue
from engine.stands import fans, tote
from engine.stands.shapes import StandsPage
from engine.stands.state import Fan, Stands


def not_a_fan() -> Refused:
    return Refused("bad_token", "That is not a fan in this room. Join the stands again.", "not_a_fan")


async def known_fan(live: LiveRoom, token: str) -> Fan | None:
    """Their `state` says whether they have been let in. Asking makes no stands in a room that has none."""
    is_possible = live.stands or digest(token) in live.ledger.tokens
    if not (is_possible or await live.services.store.read(has_stands, live.code)):
        return None
    stands = stands_of(live)
    await stands.till.refresh()
    return stands.fan_with(digest(token))


def _fan(live: LiveRoom, stands: Stands, token: str) -> Fan:
    if not (fan := stands_of(live).fan_with(digest(token), stands)):
        raise not_a_fan()
    return fan


async def sign_up(live: LiveRoom, name: str, token: str) -> Fan:
    """A token that is a fan's or a seat's already gives that fan."""
    check_name(name)
    own = stands_of(live)

    def decide(stands: Stands, room: Room[Any]) -> Fan:
        if fan := own.fan_with(digest(token), stands):
            fans.check_not_removed(fan)
            return fan
        seat = live.ledger.tokens.get(digest(token))
        if seat and (
            seat in room.kicked or room.has_revoked(seat, live.ledger.given_at.get(digest(token), 0))
        ):
            raise not_a_fan()
        return fans.sign_up(stands, room, name, digest(token))

    return await own.till.ask(decide)


async def pass_door(live: LiveRoom, name: str, token: str) -> None:
    """Refuses a newcomer who has been removed, or whom the host has yet to let in. They knock as a fan."""
    room = live.room
    if digest(token) in live.ledger.tokens:
        return
    if fans.has_door(room):
        fans.check_inside(await sign_up(live, name, token))
    elif (room.removed_fans or room.kicked or live.stands) and (fan := await known_fan(live, token)):
        fans.check_not_removed(fan)


async def bet(live: LiveRoom, token: str, race: int, stakes: Mapping[str, object], n: int | None) -> Plain:
    wallet = await stands_of(live).till.ask(
        lambda stands, room: tote.bet(stands, _fan(live, stands, token), race, stakes, n)
    )
    return {"stakes": wallet.stakes, "purse": wallet.purse}


def _check_worth_waiting(live: LiveRoom, fan: Fan) -> None:
    """Refuses as a join would, unless all that stands in the way is a full queue."""
    try:
        live.decide("", Join(fan.name))
    except Refused as refused:
        if refused.code != "room_full" or not has_queue(live.room):
            raise


async def drive(live: LiveRoom, token: str, on: bool) -> Plain:
    own = stands_of(live)

    def decide(stands: Stands, room: Room[Any]) -> Fan:
        fans.check_inside(fan := _fan(live, stands, token))
        if not on:
            fans.leave_line(stands, fan)
        elif not fans.seat_of(fan, room):
            _check_worth_waiting(live, fan)
            fans.join_line(stands, fan, digest(token))
        return fan

    fan = await own.till.ask(decide)
    await own.line.move_up()
    await own.till.refresh()
    account = own.board().account(fan.id)
    return {"seat": account["seat"], "in_line": account["in_line"]}


async def page(live: LiveRoom, after: int) -> StandsPage:
    stands = stands_of(live)
    await stands.till.refresh()
    return stands.board().page(after)

"""What people ask of a live room, with the checks in the order that the interface promises."""

import time
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from typing import Any

from app.rooms import codec
from app.rooms.allowance import check_space
from app.rooms.codes import digest, new_token
from app.rooms.journal import Receipt
from app.rooms.lengths import check_chat, check_club_name, check_name
from app.rooms.live import LiveRoom
from engine.club.commands import NameClub
from engine.club.events import LinkUsed
from engine.core.messages import Command, SeatId, TurnCommand
from engine.core.refused import Refused
from engine.room import Outcome, commands
from engine.room.decide import check_turn
from engine.room.hosting import is_missed


def bad_token() -> Refused:
    return Refused("bad_token", "That is not a seat in this room. Join again, or ask the host for a link.")


def known_seat(live: LiveRoom, token: str) -> SeatId | None:
    return live.ledger.seat_of(digest(token))


def seat_of(live: LiveRoom, token: str | None) -> SeatId:
    if not token or not (seat := known_seat(live, token)):
        raise bad_token()
    return seat


def command(
    live: LiveRoom,
    seat: SeatId,
    message: Mapping[str, Any],
    aimed: Callable[[Command], Command] | None = None,
) -> Awaitable[Receipt]:
    """`aimed` may put another command in place of the one that was sent."""
    command_id = codec.command_id(message)

    def decide() -> Outcome | Receipt:
        if not live.room.admits(seat):
            raise bad_token()
        if command_id is None:
            raise Refused("bad_command", "A command needs an “id” of 1 to 64 printable ASCII characters.")
        if seq := live.ledger.recent.get(seat, {}).get(command_id):
            return Receipt(seq, seat)
        kind = codec.command_type(message, live.room.game)
        if issubclass(kind, TurnCommand) and type(turn := message.get("turn")) is int:
            check_turn(live.room, turn)
        wish = codec.read_as(kind, message)
        return decide_within_limits(live, seat, aimed(wish) if aimed else wish)

    return live.journal.write(decide, command_id)


def decide_within_limits(live: LiveRoom, seat: SeatId, wish: Command) -> Outcome:
    if isinstance(wish, commands.Chat):
        check_chat(wish.text)
    if isinstance(wish, commands.Rename):
        check_name(wish.name)
    most = live.most_records
    if isinstance(wish, NameClub):
        check_club_name(wish.name)
        # A room whose log is full can still become a club.
        most = live.services.settings.max_club_records
    check_space(live.ledger.ready_at, live.room, seat, wish, most, time.time())
    return live.decide(seat, wish)


async def _give_seat(live: LiveRoom, token: str, decide: Callable[[], Outcome]) -> SeatId:
    """Asking again with the same token gives the same seat, so a lost answer leaves no ghost."""

    def once() -> Outcome | Receipt:
        if digest(token) not in live.ledger.tokens:
            return decide()
        if seat := known_seat(live, token):
            return Receipt(live.room.seq, seat)
        raise Refused("bad_token", "That token's seat has gone. Join with a new token.", "seat_of_token_gone")

    return (await live.journal.write(once, token_digest=digest(token))).seat


async def join(live: LiveRoom, newcomer: commands.Join, token: str) -> SeatId:
    check_name(newcomer.name)
    return await _give_seat(live, token, lambda: decide_within_limits(live, "", newcomer))


async def issue_pass(live: LiveRoom, sender: SeatId, seat: SeatId) -> str:
    secret = new_token()

    def decide() -> Outcome:
        if not live.room.admits(sender):
            raise bad_token()
        return decide_within_limits(live, sender, commands.IssuePass(seat, digest(secret)))

    await live.journal.write(decide)
    return secret


async def use_pass(live: LiveRoom, secret: str, token: str) -> SeatId:
    def decide() -> Outcome:
        outcome = live.decide("", wish := commands.UsePass(digest(secret)))
        # A pass was paid for when it was made, but a private link can be used again and again.
        if isinstance(outcome.events[0], LinkUsed):
            check_space(live.ledger.ready_at, live.room, outcome.seat, wish, live.most_records, time.time())
        return outcome

    return await _give_seat(live, token, decide)


async def come_back(live: LiveRoom, seat: SeatId) -> None:
    """Connecting takes back a seat from its stand-in, and the host's role from a substitute."""
    if is_missed(live.room, seat):
        with suppress(Refused):
            await live.journal.write(lambda: live.decide(seat, commands.Back()))

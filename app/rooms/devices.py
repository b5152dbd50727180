"""What one device can do about its own hold on a seat, and how a seat gets to a new one."""

from collections.abc import Callable, Iterable

from app.rooms.codec import encode
from app.rooms.codes import digest
from app.rooms.gossip import TurnedDown
from app.rooms.journal import Receipt
from app.rooms.live import LiveRoom
from app.rooms.requests import bad_token, decide_within_limits, known_seat, seat_of
from engine.core.messages import Command, Plain, SeatId
from engine.core.refused import Refused
from engine.room import Outcome, commands
from engine.room.handover import check_voucher, open_to
from engine.room.seating import can_return


def _origin(live: LiveRoom, token: str) -> tuple[SeatId, int]:
    """The seat that a token was given for, and in which record, whether or not it still counts."""
    if (key := digest(token)) not in live.ledger.tokens:
        raise bad_token()
    return live.ledger.tokens[key], live.ledger.given_at[key]


def _devices(live: LiveRoom, seat: SeatId) -> int:
    return sum(live.ledger.seat_of(key) == seat for key, owner in live.ledger.tokens.items() if owner == seat)


def ever_given(live: LiveRoom, tokens: Iterable[str]) -> list[str]:
    return [token for token in tokens if digest(token) in live.ledger.tokens]


def standing(live: LiveRoom, token: str) -> Plain:
    """What has become of a token's seat."""
    room, (seat, given_at) = live.room, _origin(live, token)
    if room.has_revoked(seat, given_at):
        state = "revoked"
    else:
        state = "seated" if room.admits(seat) else "kicked" if seat in room.kicked else "left"
    handover = open_to(room, seat, given_at) if state == "seated" else None
    return {
        "seat": seat,
        "state": state,
        "devices": _devices(live, seat),
        "can_return": state == "left" and can_return(room, seat),
        "handed_back_by": handover and handover.by,
    }


async def come_back(live: LiveRoom, token: str) -> SeatId:
    """Takes up a seat that was given up this evening. Asking again changes nothing."""

    def decide() -> Outcome | Receipt:
        seat, given_at = _origin(live, token)
        if live.room.has_revoked(seat, given_at):
            raise bad_token()
        if known_seat(live, token):
            return Receipt(live.room.seq, seat)
        return decide_within_limits(live, seat, commands.Rejoin(given_at))

    return (await live.journal.write(decide)).seat


async def _as_device(live: LiveRoom, token: str, wish: Callable[[SeatId, int], Command]) -> None:
    def decide() -> Outcome:
        seat = seat_of(live, token)
        return decide_within_limits(live, seat, wish(*_origin(live, token)))

    await live.journal.write(decide)


async def sign_out(live: LiveRoom, token: str) -> None:
    def wish(seat: SeatId, given_at: int) -> Command:
        if _devices(live, seat) == 1:
            raise Refused("last_device", "No other device has this seat. Leave the room instead.")
        return commands.SignOut(given_at)

    await _as_device(live, token, wish)


async def settle_handover(live: LiveRoom, token: str, undo: bool) -> None:
    await _as_device(live, token, lambda _, given_at: commands.SettleHandover(given_at, undo))


async def answer(live: LiveRoom, token: str, ask_id: str, agree: bool) -> None:
    ask = live.asks.find(ask_id)
    if not agree:
        check_voucher(live.room, seat_of(live, token), ask.seat, live.crowd.presence.seats)
        live.asks.turn_down(ask.id)
        live.services.bus.publish(live.code, encode(TurnedDown(ask.id)))
        return

    def decide() -> Outcome | Receipt:
        sender = seat_of(live, token)
        if ask.token_digest in live.ledger.tokens:
            return Receipt(live.room.seq, ask.seat)
        return decide_within_limits(live, sender, commands.HandBack(ask.seat))

    await live.journal.write(decide, token_digest=ask.token_digest)

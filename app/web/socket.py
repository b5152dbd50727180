"""The socket: it reads a message, calls the room, and replies."""

import asyncio
import time
from contextlib import suppress

from fastapi import APIRouter, WebSocket, WebSocketDisconnect

from app.clubs.requests import arrive
from app.rooms import requests
from app.rooms.asks import tell_asker
from app.rooms.codec import command_id, decode
from app.rooms.codes import digest
from app.rooms.crowd import REACTIONS
from app.rooms.live import LiveRoom
from app.rooms.messages import WelcomeMessage, encode_message
from app.stands.live import stands_of
from app.stands.requests import known_fan
from app.store.store import StorageDown
from app.web.commands import send_command
from app.web.context import Site, address_of, site_of
from app.web.guards import check_same_site
from app.web.refusals import as_refusal, plain, status_of
from app.web.schemas import read_ask
from app.web.wire import wire_of
from engine.core.messages import Plain, SeatId
from engine.core.refused import Refused

router = APIRouter()

_MAX_TOKENS = 16
_REACTION_SECONDS = 0.2
_CROWDED_HELLO_SECONDS = 1.0
_POLICY_VIOLATION, _TRY_AGAIN_LATER = 1008, 1013
_PONG = encode_message({"type": "pong"})


@router.websocket("/ws/{code}")
async def room_socket(websocket: WebSocket, code: str) -> None:
    with suppress(WebSocketDisconnect):
        await websocket.accept()
        # In a task of its own, a message does not wake every layer of middleware on its way here.
        await asyncio.create_task(Visit(websocket, site_of(websocket)).run(code))


class Visit:
    """One socket, from its hello to its close."""

    def __init__(self, websocket: WebSocket, site: Site) -> None:
        self._websocket = websocket
        self._site = site
        self._wire = wire_of(websocket.scope)
        self._seats: list[SeatId] = []
        self._digests: list[str] = []
        self._reacted_at = 0.0

    async def run(self, code: str) -> None:
        try:
            live = await self._welcome(code)
        except (Refused, StorageDown) as error:
            self._refuse(None, error)
            is_passing = status_of(as_refusal(error).code) == 503
            self._wire.hang_up(_TRY_AGAIN_LATER if is_passing else _POLICY_VIOLATION)
            return
        try:
            while True:
                await self._answer(live, await self._next_text())
        finally:
            live.dismiss(self._wire)

    async def _welcome(self, code: str) -> LiveRoom:
        check_same_site(self._websocket)
        hello = await self._hello()
        tokens = _tokens(hello)
        live = await self._site.find_room(code, address_of(self._websocket), tokens)
        seats = [requests.known_seat(live, token) for token in tokens]
        self._seats = [seat for seat in seats if seat]
        self._digests = [digest(token) for token, seat in zip(tokens, seats, strict=True) if seat]
        fan = None if self._seats else await _fan_in(live, hello, tokens)
        if tokens and not self._seats and not fan:
            raise requests.bad_token()
        for seat in self._seats:
            await requests.come_back(live, seat)
            await arrive(live, seat)
        await live.publish_commitment()
        # Nothing may wait between here and the welcome, or the socket could miss a record.
        tv, changes = hello.get("tv") is True, hello.get("changes") is True
        live.admit(self._wire, frozenset(self._seats), tv=tv, changes=changes, fan=fan or "")
        welcome: WelcomeMessage = {
            "type": "welcome",
            "seat": self._seats[0] if self._seats else None,
            "seats": seats,
            "seq": live.room.seq,
            "view": live.view,
            "timers": live.timers.countdowns(),
            "build": self._site.assets.build,
        }
        self._wire.tell(encode_message(welcome))
        self._wire.tell(live.crowd.presence_message())
        live.asks.greet(self._wire)
        self._site.office.notices.greet(self._wire)
        return live

    async def _hello(self) -> Plain:
        settings, silent, address = (
            self._site.settings,
            self._site.silent_sockets,
            address_of(self._websocket),
        )
        # Whoever speaks up at once gets in, whatever else is waiting at their address.
        crowded = silent[address] >= settings.max_silent_sockets
        silent[address] += 1
        try:
            async with asyncio.timeout(_CROWDED_HELLO_SECONDS if crowded else settings.hello_seconds):
                hello = _read(await self._next_text())
        except TimeoutError:
            if crowded:
                message = "Too many sockets from this address have yet to say hello."
                raise Refused("too_many_sockets", message) from None
            raise Refused("no_hello", f"Say hello within {settings.hello_seconds:g} seconds.") from None
        finally:
            silent[address] -= 1
            if not silent[address]:
                del silent[address]
        if hello.get("type") != "hello":
            raise Refused("no_hello", 'The first message must be {"type": "hello"}.')
        return hello

    async def _next_text(self) -> str | None:
        """None for a binary frame."""
        event = await self._websocket.receive()
        if event["type"] == "websocket.disconnect":
            raise WebSocketDisconnect
        return event.get("text")

    async def _answer(self, live: LiveRoom, text: str | None) -> None:
        message: Plain = {}
        try:
            message = _read(text)
            match message.get("type"):
                case "command":
                    seq, _ = await send_command(self._site, live, self._sender(live, message), message)
                    self._wire.tell(encode_message({"type": "ack", "id": message["id"], "seq": seq}))
                case "ping":
                    self._wire.tell(_PONG)
                case "react":
                    self._react(live, message.get("reaction"))
                case "ask":
                    await self._ask(live, message)
                case "stands":
                    await self._listen_to_stands(live, message)
                case _:
                    raise Refused("bad_message", "A message's type is command, react, ask, stands or ping.")
        except (Refused, StorageDown) as error:
            self._refuse(command_id(message), error)

    def _sender(self, live: LiveRoom, command: Plain) -> SeatId:
        if not self._seats:
            raise Refused("not_seated", "You are watching. Take a seat to play.", "watching")
        seat: SeatId = command.get("as") or self._seats[0]
        if seat not in map(live.ledger.seat_of, self._digests):
            raise requests.bad_token()
        return seat

    async def _ask(self, live: LiveRoom, message: Plain) -> None:
        live.asks.withdraw(self._wire)
        if message.get("seat") is None:
            return
        if self._seats:
            raise Refused("bad_message", "Only a socket with no seat can ask for one.")
        ask = read_ask(message)
        if digest(ask.token) in live.ledger.tokens:
            requests.seat_of(live, ask.token)
            tell_asker(self._wire, "granted")
            return
        live.asks.check(ask.seat)
        await self._site.rates.spend("ask", live.code)
        live.asks.open(self._wire, ask.seat, digest(ask.token))

    async def _listen_to_stands(self, live: LiveRoom, message: Plain) -> None:
        if not isinstance(token := message.get("token"), str | None):
            raise Refused("bad_message", "The “token” of a fan is a string.")
        await self._site.rates.spend("bet", f"{live.code}/{id(self)}")
        stands = stands_of(live)
        fan = await known_fan(live, token or "")
        stands.listen(self._wire, fan.id if fan else None, message.get("changes") is True)

    def _react(self, live: LiveRoom, reaction: object) -> None:
        if reaction not in REACTIONS:
            raise Refused("bad_message", f"A reaction is one of {', '.join(REACTIONS)}.")
        if live.room.options["reactions"] and time.monotonic() - self._reacted_at > _REACTION_SECONDS:
            self._reacted_at = time.monotonic()
            live.crowd.react(str(reaction))

    def _refuse(self, command: str | None, error: Refused | StorageDown) -> None:
        self._wire.tell(encode_message({"type": "refused", "id": command, "error": plain(as_refusal(error))}))


async def _fan_in(live: LiveRoom, hello: Plain, tokens: list[str]) -> str | None:
    """A token whose seat has gone counts only as `fan`, since its holder must hear that it has."""
    token = tokens[0] if tokens and digest(tokens[0]) not in live.ledger.tokens else None
    given = token if tokens else hello.get("fan")
    fan = await known_fan(live, given) if isinstance(given, str) else None
    return fan.id if fan and fan.state != "removed" else None


def _read(text: str | None) -> Plain:
    message = None if text is None else decode(text)
    if not isinstance(message, dict):
        raise Refused("bad_message", "A message is a JSON object, in a text frame.")
    return message


def _tokens(hello: Plain) -> list[str]:
    one, several = hello.get("token"), hello.get("tokens") or []
    if not isinstance(several, list) or len(several) > _MAX_TOKENS:
        raise Refused("bad_message", f"“tokens” is a list of up to {_MAX_TOKENS} tokens.")
    tokens = several if one is None or one in several else [one, *several]
    if not all(isinstance(token, str) for token in tokens):
        raise requests.bad_token()
    return tokens

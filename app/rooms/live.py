"""A room in memory: its log, its sockets and its timers, kept in step."""

import asyncio
import logging
import time
from contextlib import suppress
from dataclasses import replace
from typing import Any, Protocol

from msgspec import Raw

from app.rooms.asks import Asks
from app.rooms.audience import Listener
from app.rooms.codec import encode
from app.rooms.crowd import Crowd
from app.rooms.gossip import Gossip, Present, Reacted, Stored, TurnedDown
from app.rooms.journal import Journal, Receipt
from app.rooms.ledger import Ledger
from app.rooms.services import Services
from app.rooms.thinking import QUICK_MIND
from app.rooms.timers import Timers
from app.rooms.updates import Updates
from app.store.picks import Tipster
from app.store.records import Record
from app.store.store import StorageDown
from engine.club.commands import Adjourn
from engine.core.chance import commitment, race_secret
from engine.core.game import Due
from engine.core.messages import Command, SeatId
from engine.core.refused import Refused
from engine.core.state import Room
from engine.room import Outcome, choose, decide, due
from engine.room.commands import Recommit, ReplaceHost
from engine.room.decide import PLAYER
from engine.room.hosting import can_be_stood_in_for, deputies
from engine.room.programme import NEXT_RACE

log = logging.getLogger(__name__)

_HOST_AWAY = "host_away"
_LAPSE = "lapse"
_PLACES_FOR_TVS = 16
_LAST_WORD_SECONDS = 0.1
_TRY_AGAIN_LATER = 1013


class _NothingToDo(Exception):
    """A wait ran out, and is no longer due or its bot passes."""


class Follower(Protocol):
    def room_moved(self) -> None: ...

    def dismiss(self, listener: Listener) -> None: ...


class LiveRoom:
    def __init__(self, services: Services, code: str, key: bytes, ledger: Ledger[Any]) -> None:
        self.code = code
        self.services = services
        self.ledger = ledger
        self.journal = Journal(services.store, code, ledger, self._tell)
        self.journal.overdue = lambda: self._commit_to_new_key() or self._lapse()
        self.timers = Timers(lambda wait: services.spawn(self._run_out(wait)))
        self.crowd = Crowd(code, services.bus, self.timers)
        self.asks = Asks(self.crowd, ledger)
        self.used_at = time.monotonic()
        self.latest: Record | None = None
        self.bookmarks: dict[int, Room[Any]] = {}
        """The room as it was at some records, by `seq`, for replays to start from."""
        self.last_start: Room[Any] = Room()
        """Where the latest replay began. A crowd that arrives mid-race asks for nearly the same records."""
        self.tipsters: tuple[object, list[Tipster]] = (None, [])
        """The spectators' leaderboard, with the results that it was worked out from."""
        self.stands: Follower | None = None
        """Set by `app.stands`, once someone asks for them."""
        self._key = key
        self._updates = Updates(self.crowd.audience)
        self._sealed = (0, "")
        self._seats_checked: object = None
        self._revoked = ledger.room.revoked
        self._closed = False

    @property
    def room(self) -> Room[Any]:
        return self.ledger.room

    @property
    def view(self) -> Raw:
        return self._updates.whole_view(self.room)

    @property
    def most_records(self) -> int:
        settings = self.services.settings
        return settings.max_club_records if self.room.club else settings.max_records

    def decide(self, seat: SeatId, command: Command, by: str = PLAYER) -> Outcome:
        self.check_open()
        return decide(self.room, seat, command, self._key, by=by, connected=self.crowd.presence.seats)

    def admit(
        self,
        listener: Listener,
        seats: frozenset[SeatId],
        tv: bool = False,
        changes: bool = False,
        fan: str = "",
    ) -> None:
        self.check_open()
        settings, audience = self.services.settings, self.crowd.audience
        is_full = not seats and self.crowd.presence.spectators >= settings.max_spectators
        if is_full and fan and len(audience.fans_places) < settings.max_spectators:
            # Those who only watch cannot keep out a fan, who has one such place.
            if earlier := audience.fans_places.get(fan):
                earlier.hang_up(_TRY_AGAIN_LATER)
            audience.fans_places[fan] = listener
        elif is_full:
            if not tv:
                watching = settings.max_spectators
                raise Refused(
                    "stands_full", f"The stands are full: {watching:,} are watching.", watching=watching
                )
            # Anyone can say that they are a TV, so nobody can sit on these places: the oldest makes way.
            if len(audience.kept_places) >= _PLACES_FOR_TVS:
                audience.kept_places.pop(0).hang_up(_TRY_AGAIN_LATER)
            audience.kept_places.append(listener)
        if any(audience.tabs[seat] >= settings.max_tabs for seat in seats):
            raise Refused(
                "too_many_tabs",
                f"This seat is open in {settings.max_tabs} tabs. Close some.",
                tabs=settings.max_tabs,
            )
        audience.add(listener, seats, changes)
        self._seats_checked = None
        self._came_or_went()

    def dismiss(self, listener: Listener) -> None:
        self.crowd.audience.remove(listener)
        self.asks.withdraw(listener)
        if self.stands:
            self.stands.dismiss(listener)
        self._came_or_went()

    def hear(self, gossip: Gossip | None) -> None:
        match gossip:
            case Stored(record):
                self.services.spawn(self.journal.hear(record))
            case Reacted():
                self.crowd.hear_reactions(gossip)
            case TurnedDown(ask):
                self.asks.turn_down(ask)
            case Present():
                self.crowd.hear_lease(gossip)
                self.keep_time()
                if self.timers.fall_in_with(gossip.timers):
                    self.crowd.timers_moved()

    def begin_hearing(self) -> None:
        """The bus has begun to carry this room: find out what it missed."""
        self.crowd.renew_lease(asking=True)
        self.services.spawn(self.journal.refresh())

    async def publish_commitment(self) -> None:
        """So that players see the seal of the dice before anyone can start a race with them."""
        if self._commit_to_new_key():
            await self.journal.write(lambda: Receipt(self.room.seq, ""))

    async def catch_up_with_time(self) -> None:
        """Stores what has lapsed in a club. Reading goes on even if that cannot be stored."""
        if self.room.club:
            with suppress(StorageDown):
                if self._lapse():
                    await self.journal.write(lambda: Receipt(self.room.seq, ""))

    def keep_time(self) -> None:
        """Runs exactly the timers that the room calls for now."""
        presence, room = self.crowd.presence, self.room
        attended = presence.anyone or not presence.known or self._recently_acted()
        waits = due(room) if attended and not self._closed else []
        if waits and waits[0].kind == NEXT_RACE and not self._may_race_on():
            waits = []
        host_is_away = not presence.has(room.host) and presence.known and can_be_stood_in_for(room)
        if host_is_away and (here := presence.seats) and deputies(room, here) and not self._closed:
            cue = f"{room.host}:{self.ledger.host_heard}"
            waits.append(Due(_HOST_AWAY, None, self.services.settings.host_seconds, cue))
        self.timers.keep(waits)
        self.asks.review_soon()

    def close(self) -> None:
        self._closed = True
        self.keep_time()
        self.crowd.audience.hang_up(1012)

    def check_open(self) -> None:
        """A slow request can outlast the room's stay in memory. Sent again, it finds the room afresh."""
        if self._closed:
            raise StorageDown

    def _commit_to_new_key(self) -> Outcome | None:
        """A restore gives a room a new key, which its log has yet to commit to."""
        sealed = (self.room.race, self.room.commitment)
        if sealed != self._sealed:
            if commitment(race_secret(self._key, self.room.race)) != self.room.commitment:
                return self.decide("", Recommit())
            self._sealed = sealed
        return None

    def _lapse(self) -> Outcome | None:
        room, clock = self.room, self.ledger.clock
        if room.club is None:
            return None
        if room.phase == "playing":
            return self.decide("", Adjourn(), by=_LAPSE) if clock.is_abandoned(time.time()) else None
        lapsed = clock.lapsed(room, room.club, self.crowd.presence.seats, time.time())
        return self.decide("", lapsed, by=_LAPSE) if lapsed else None

    def _unseat_those_gone(self) -> None:
        """Their sockets stay open to watch, if the stands have room."""
        audience, seats = self.crowd.audience, (self.room.seats, self.room.queue, self.room.bench)
        if seats == self._seats_checked:
            return
        self._seats_checked = seats
        if gone := {seat for seat in audience.tabs if not self.room.admits(seat)}:
            # A merged member's tokens now open another seat, so their sockets say hello again.
            for listener in audience.holding(
                gone.intersection(self.room.club.merged if self.room.club else ())
            ):
                asyncio.get_running_loop().call_later(_LAST_WORD_SECONDS, listener.hang_up, _TRY_AGAIN_LATER)
            watchers = audience.unseat(gone)
            too_many = self.crowd.presence.spectators - self.services.settings.max_spectators
            for listener in watchers[: max(0, too_many)]:
                # Not at once: the ack of their own `leave` is still to come.
                asyncio.get_running_loop().call_later(_LAST_WORD_SECONDS, listener.hang_up, _TRY_AGAIN_LATER)
            self._came_or_went()

    def _recheck_tokens(self) -> None:
        """When a seat loses a token, its sockets say hello again, which only the others' tokens can."""
        before, self._revoked = self._revoked, self.room.revoked
        if before is not self._revoked:
            seats = {seat for seat, runs in self._revoked.items() if runs != before.get(seat)}
            for listener in self.crowd.audience.holding(seats):
                asyncio.get_running_loop().call_later(_LAST_WORD_SECONDS, listener.hang_up, _TRY_AGAIN_LATER)

    def _may_race_on(self) -> bool:
        """A TV that was left on must not race through the night, nor any room past the end of its log."""
        presence = self.crowd.presence
        has_company = bool(presence.seats) or presence.spectators > 1 or self._recently_acted()
        return has_company and self.room.seq < self.most_records

    def _recently_acted(self) -> bool:
        return time.time() - self.ledger.acted_at < self.services.settings.unattended_seconds

    def _came_or_went(self) -> None:
        self.used_at = time.monotonic()
        self.crowd.came_or_went()
        self.keep_time()

    def _tell(self, record: Record, own: bool) -> None:
        self.latest = record
        self.services.records_written += own
        if own and self.services.bus.has_peers:
            self.services.bus.publish(self.code, encode(Stored(record)))
        self.keep_time()
        if self.crowd.audience:
            self._updates.tell(record, self.room, self.timers.countdowns())
            self._unseat_those_gone()
        self._recheck_tokens()
        if self.stands:
            self.stands.room_moved()

    async def _run_out(self, wait: Due) -> None:
        try:
            await self._carry_out(wait)
        except _NothingToDo:
            pass
        except StorageDown:
            self.timers.try_again(wait)
            self.crowd.timers_moved()
        except Exception as error:
            if wait in self.timers and not self.timers.failures(wait):
                trace = None if isinstance(error, Refused) else error
                log.error("Room %s failed at its %s: %r", self.code, wait.kind, error, exc_info=trace)
            self.timers.back_off(wait)

    async def _carry_out(self, wait: Due) -> None:
        """Another server may be doing the same. The loser catches up, and finds nothing due."""
        # A bot that has gone wrong on its turn leaves it to the clock's way of playing.
        gone_wrong = wait.kind == "bot" and self.timers.failures(wait)
        way = replace(wait, kind="clock", heavy=False) if gone_wrong else wait
        thought = await self.services.thinkers.choose(self.room, way) if way.heavy else None

        def act() -> Outcome:
            if wait not in self.timers:
                raise _NothingToDo
            command = (
                ReplaceHost() if wait.kind == _HOST_AWAY else thought or choose(self.room, way, QUICK_MIND)
            )
            if command is None:
                raise _NothingToDo
            return self.decide(wait.seat or "", command, by=wait.kind)

        await self.journal.write(act)

"""What lapses in a club. It goes by the times in the log, so it needs no timer and no running server."""

from dataclasses import dataclass, field
from typing import Any

from engine.club import commands
from engine.club.charge import heir
from engine.core.messages import Command, SeatId
from engine.core.state import Club, Room

HOUR = 3600
DAY = 24 * HOUR
LULL = 6 * HOUR
TIME_TO_OBJECT = 7 * DAY
OWNERS_LEAVE = 90 * DAY


@dataclass
class Clock:
    """Changed in place, since it follows every move."""

    turn_at: float = 0
    """The latest turn, or start of a race."""
    seen_at: dict[SeatId, float] = field(default_factory=dict)
    handed_at: dict[int, float] = field(default_factory=dict)
    """By record: each handover that holds someone's rights back."""
    ownerless_since: float | None = None
    """The first turn since the owner was last here."""

    def follow(self, before: Room[Any], after: Room[Any], sender: SeatId, at: float) -> None:
        played = after.turn != before.turn or len(after.races) != len(before.races)
        if played:
            self.turn_at = at
        if (club := after.club) is None:
            return
        if club is not before.club:
            self._follow_club(before.club, club, after, at)
        if sender in self.seen_at:
            self.seen_at[sender] = at
        if club.owner in club.here:
            self.ownerless_since = None
        elif played and self.ownerless_since is None:
            self.ownerless_since = at
        if after.handovers is not before.handovers or before.club is None:
            self.handed_at = {h.seq: self.handed_at.get(h.seq, at) for h in after.handovers if h.hosts}

    def _follow_club(self, before: Club | None, club: Club, room: Room[Any], at: float) -> None:
        known = {*before.here, *before.sitting_out} if before else set()
        seen = self.seen_at | dict.fromkeys({*club.here, *club.sitting_out} - known, at)
        self.seen_at = {seat.id: seen[seat.id] for seat in room.members if seat.id in seen}
        if before and before.owner != club.owner:
            self.ownerless_since = None

    def is_news(self, club: Club, seat: SeatId, now: float) -> bool:
        """Whether a member's connecting is worth a record."""
        return seat not in club.here or now - self.seen_at.get(seat, 0) > HOUR

    def is_abandoned(self, now: float) -> bool:
        """Of an evening under way."""
        return now - self.turn_at >= LULL

    def lapsed(self, room: Room[Any], club: Club, connected: frozenset[SeatId], now: float) -> Command | None:
        """What is overdue between evenings. Carrying it out makes it no longer so."""
        expected = dict.fromkeys((*club.here, *club.sitting_out))
        if gone := [s for s in expected if s not in connected and now - self.seen_at.get(s, 0) >= LULL]:
            return commands.SendHome(tuple(gone))
        held = [handover for handover in room.handovers if handover.hosts]
        # Confirming one confirms the seat's later ones, so the latest must have had its time.
        latest = {handover.seat: self.handed_at.get(handover.seq, now) for handover in held}
        for handover in held:
            if now - latest[handover.seat] >= TIME_TO_OBJECT:
                return commands.ConfirmHandover(handover.seat, handover.seq)
        if self.ownerless_since is not None and self.turn_at - self.ownerless_since >= OWNERS_LEAVE:
            regulars = {seat for seat, at in self.seen_at.items() if at >= self.turn_at - OWNERS_LEAVE / 3}
            if seat := heir(room, regulars - {club.owner}):
                return commands.Inherit(seat)
        return None

"""What happens with no person: the game's two timers, and everything a bot does.

Each wait ends in a command that makes it no longer due, so a table of bots can neither stall nor loop.
"""

from collections.abc import Iterator
from random import Random

from engine.core.game import Due, Mind
from engine.core.messages import Command, SeatId
from engine.core.state import Room, Seat
from engine.quarter_mile import commands, haggling
from engine.quarter_mile.mishaps import GRAB_SECONDS
from engine.quarter_mile.table import Table
from engine.quarter_mile.trades import MAX_OPEN_OFFERS, open_offers

OPENING_OFFERS = 2
"""Bots stop making offers in the pause to trade once so many players have."""
ROLLS_BETWEEN_OFFERS = 14
PATIENCE_SECONDS = 20
REACTION_SECONDS = (2.0, 4.5)
LENDING_DELAY = 3
"""Times the pace, so that people get to be generous first."""


def can_force(table: Table) -> bool:
    return table.roller is not None and not table.flat_tire and table.rules.dice == "server"


def forced_turn(room: Room[Table]) -> commands.Roll | None:
    return commands.Roll(room.turn) if room.table and can_force(room.table) else None


def due(room: Room[Table], table: Table) -> Iterator[Due]:
    if table.stage == "trading":
        yield Due("trade_time", None, table.rules.trade_time, str(room.race), shown=True)
    if table.flat_tire:
        yield Due("pick_up", None, GRAB_SECONDS, f"{room.turn}:{table.flats}", shown=True)
    for seat in room.seats:
        if seat.driver and seat.id in table.seats:
            yield from _bots_waits(room, table, seat)


def _bots_waits(room: Room[Table], table: Table, seat: Seat) -> Iterator[Due]:
    pace = room.options["pace"]
    if table.stage == "trading" and seat.id not in table.ready:
        yield Due("bot_ready", seat.id, pace, f"{room.race}:{seat.id in table.offerers}")
    if table.flat_tire and seat.id != table.roller:
        cue = f"{room.turn}:{table.flats}"
        yield Due("bot_grab", seat.id, round(Random(cue + seat.id).uniform(*REACTION_SECONDS), 2), cue)
    for offer in table.offers:
        if offer.to == seat.id:
            yield Due("bot_answer", seat.id, pace, offer.id)
        elif offer.seat == seat.id and not offer.is_loan:
            yield Due("bot_withdraw", seat.id, PATIENCE_SECONDS, offer.id)
    if table.out and _lender(room, table) == seat.id:
        for needy in table.out:
            if needy not in table.offered_a_loan and table.has_licence(needy):
                yield Due("bot_lend", seat.id, pace * LENDING_DELAY, needy)
    quiet = table.stage == "racing" and table.rolls_since_offer >= ROLLS_BETWEEN_OFFERS
    if quiet and table.roller == seat.id and _can_pitch(table, seat):
        yield Due("bot_offer", seat.id, pace / 2, str(room.turn))


def _can_offer(table: Table, seat: Seat) -> bool:
    """A bot that only minds someone's seat answers offers, but makes none with their cards."""
    return seat.bot and open_offers(table, seat.id) < MAX_OPEN_OFFERS


def _can_pitch(table: Table, seat: Seat) -> bool:
    return _can_offer(table, seat) and bool(haggling.partners(table, seat.id))


def _lender(room: Room[Table], table: Table) -> SeatId | None:
    """The bot with the most cards, if it has one to spare."""
    able = [s.id for s in room.seats if len(table.hands.get(s.id, ())) > 1 and _can_offer(table, s)]
    return max(able, key=lambda seat: len(table.hands[seat]), default=None)


def choose(room: Room[Table], wait: Due, mind: Mind) -> Command | None:
    match wait.kind:
        case "bot":
            return forced_turn(room)
        case "trade_time":
            return commands.EndTrading()
        case "pick_up":
            return commands.PickUp()
        case "bot_grab":
            return commands.Grab()
        case "bot_withdraw":
            return commands.Decline(wait.cue)
    table, seat = room.table, room.seat(wait.seat)
    return _haggle(room, table, seat, wait, mind.random) if table and seat else None


def _haggle(room: Room[Table], table: Table, seat: Seat, wait: Due, random: Random) -> Command | None:
    match wait.kind:
        case "bot_ready":
            first = seat.id not in table.offerers and len(table.offerers) < OPENING_OFFERS
            keen = first and _can_pitch(table, seat) and random.random() < 0.5
            return _pitch(room, table, seat, random) if keen else commands.Ready()
        case "bot_offer":
            return _pitch(room, table, seat, random)
        case "bot_lend":
            return haggling.loan(table, seat.id, wait.cue)
        case "bot_answer":
            offer = next(offer for offer in table.offers if offer.id == wait.cue)
            liked = haggling.likes(table, offer, seat.driver or "normal", random)
            return commands.Accept(offer.id) if liked else commands.Decline(offer.id)
    return None


def _pitch(room: Room[Table], table: Table, seat: Seat, random: Random) -> commands.Offer:
    """People are more fun to haggle with, so they are asked more often."""
    partners = haggling.partners(table, seat.id)
    people = {other.id for other in room.seats if not other.driver}
    (to,) = random.choices(partners, [3 if partner in people else 1 for partner in partners])
    return haggling.pitch(table, seat.id, to, random)

"""From an event to the table after it. Nothing here refuses, and nothing draws."""

from engine.core.frozen import replace
from engine.core.messages import TableEvent
from engine.quarter_mile import events, money
from engine.quarter_mile.board import LANES, Lane
from engine.quarter_mile.cards import by_lane, of_lane, without
from engine.quarter_mile.evening import tallied, with_best, with_race_remembered
from engine.quarter_mile.table import NOTHING, POT, Bank, OpenOffer, Table
from engine.quarter_mile.undo import noted


def evolve(table: Table | None, event: TableEvent) -> Table:
    if isinstance(event, events.Dealt):
        return _dealt(table, event)
    assert table is not None
    if table.rules.dice == "real":
        table = noted(table, event)
    match event:
        case events.Rolled():
            rolls = table.rolls_since_offer + 1
            return replace(table, last_roll=(event.seat, event.dice), rolls_since_offer=rolls)
        case events.DicePassed():
            return replace(table, roller=event.to)
        case events.Advanced():
            return _with_lane(table, replace(table.lane(event.lane), position=event.position))
        case events.Paid():
            table = replace(table, bank=money.transferred(table.bank, event.seat, event.to, event.amount))
            return tallied(table, "most_tickets", event.seat) if event.reason == "speeding" else table
        case events.Borrowed():
            table = replace(table, bank=money.lent(table.bank, event.seat, event.amount))
            return tallied(table, "most_borrowed", event.seat, event.amount)
        case events.Readied():
            return replace(table, ready=(*table.ready, event.seat))
        case events.TradingEnded():
            return replace(table, stage="speeders", roller=table.starter, ready=())
        case events.PulledOver():
            return _with_lane(table, replace(table.lane(event.lane), marker=event.marker))
        case events.Discarded():
            return _discarded(table, event)
        case events.GreenLight():
            return replace(table, stage="racing", out=event.out, rolls_since_offer=0)
        case events.LaneWon():
            return _ended(_paid_out(table, event))
        case events.CalledOff():
            return _ended(table)
        case events.Offered():
            return _offered(table, event)
        case events.OfferClosed():
            return _without_offer(table, event.offer)
        case events.Traded():
            return _traded(_without_offer(table, event.offer), event)
    return _evolve_house_rules(table, event)


def _evolve_house_rules(table: Table, event: TableEvent) -> Table:
    match event:
        case events.BrianJoined():
            return replace(table, brian=event.lane)
        case events.Tricked():
            return tallied(_without_offer(table, event.offer), "most_tricks", event.seat)
        case events.Bumped():
            return replace(table, strikes={**table.strikes, event.seat: event.strike})
        case events.LicenceLost():
            return replace(table, out=tuple(s for s in table.seats if s in table.out or s == event.seat))
        case events.TireWentFlat():
            return replace(table, flat_tire=True, flats=table.flats + 1, tow_truck_driver=None)
        case events.DiceGrabbed():
            table = replace(table, flat_tire=False, tow_truck_driver=event.seat)
            return tallied(table, "most_tows", event.seat)
        case events.DicePickedUp():
            return replace(table, flat_tire=False)
    raise TypeError(f"Quarter Mile has no event {event.type}")


def _dealt(last: Table | None, event: events.Dealt) -> Table:
    return Table(
        race=event.race,
        rules=event.rules,
        seats=event.seats,
        starter=event.starter,
        lanes=tuple(map(Lane, LANES, event.lengths)),
        hands=event.hands,
        bank=money.staked(last.bank if last else Bank(), event.stakes),
        strikes={**(last.strikes if last else {}), **event.strikes},
        tow_truck_driver=last.tow_truck_driver if last else None,
        history=last.history if last else (),
        tallies=last.tallies if last else {},
    )


def _with_lane(table: Table, lane: Lane) -> Table:
    lanes = list(table.lanes)
    lanes[lane.lane - LANES.start] = lane
    return replace(table, lanes=tuple(lanes))


def _discarded(table: Table, event: events.Discarded) -> Table:
    return replace(
        table,
        hands={**table.hands, event.seat: without(table.hands[event.seat], event.cards)},
        discards=by_lane((*table.discards, *event.cards)),
        lost={**table.lost, event.seat: by_lane((*table.lost.get(event.seat, ()), *event.cards))},
    )


def _paid_out(table: Table, event: events.LaneWon) -> Table:
    for seat, amount in event.payouts.items():
        cards = of_lane(table.hands[seat], event.lane)
        by_trade = amount * len(table.traded.intersection(cards)) // len(cards)
        table = replace(table, bank=money.transferred(table.bank, POT, seat, amount))
        table = with_best(with_best(table, "biggest_win", seat, amount), "best_trade", seat, by_trade)
    return replace(table, winner=event.lane, payouts=event.payouts)


def _ended(table: Table) -> Table:
    return with_race_remembered(replace(table, stage="result", roller=None, flat_tire=False, ready=()))


def _offered(table: Table, event: events.Offered) -> Table:
    lemons = tuple(card for card in event.give.cards if card in table.discards)
    offer = OpenOffer(event.offer, event.seat, event.to, event.give, event.take, lemons)
    if offer.is_loan and table.stage == "racing":
        table = replace(table, offered_a_loan=table.offered_a_loan | {event.to})
    offerers = table.offerers | {event.seat}
    return replace(table, offers=(*table.offers, offer), offerers=offerers, rolls_since_offer=0)


def _without_offer(table: Table, offer_id: str) -> Table:
    return replace(table, offers=tuple(offer for offer in table.offers if offer.id != offer_id))


def _traded(table: Table, event: events.Traded) -> Table:
    give, take = event.give, event.take
    hands = {
        **table.hands,
        event.seat: by_lane((*without(table.hands[event.seat], give.cards), *take.cards)),
        event.to: by_lane((*without(table.hands[event.to], take.cards), *give.cards)),
    }
    table = replace(
        table,
        hands=hands,
        bank=money.transferred(table.bank, event.seat, event.to, give.schmorters - take.schmorters),
        out=tuple(seat for seat in table.out if not hands[seat]),
        traded=table.traded.union(give.cards, take.cards),
    )
    return tallied(table, "most_loans", event.seat, len(give.cards)) if take == NOTHING else table

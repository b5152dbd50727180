"""Offers, loans and the used car dealer."""

from engine.core.draft import Draft
from engine.core.messages import SeatId
from engine.core.refused import Refused
from engine.core.state import Room
from engine.quarter_mile import commands, events
from engine.quarter_mile.cards import LANE_OF, Cards, by_lane, spoken, without
from engine.quarter_mile.money import pay
from engine.quarter_mile.table import OpenOffer, Side, Table

MAX_OPEN_OFFERS = 5
DEALERS_FEE = 1


def check_in_race(table: Table, seat: SeatId) -> None:
    if seat not in table.seats:
        raise Refused("not_in_race", "That is for the players in this race.")


def read_offer(table: Table, seat: SeatId, command: commands.Offer) -> OpenOffer:
    """As it would stand, with no id yet. Whether both sides have what it names is for `problem_with`."""
    to = command.to
    check_in_race(table, seat)
    if to == seat or to not in table.seats:
        raise Refused(
            "unknown_seat",
            "Make the offer to another player in this race. Paul never trades.",
            "offer_to_outsider",
        )
    give, take = _read(command.give), _read(command.take)
    if not give.cards and not take.cards:
        raise Refused("bad_offer", "An offer needs at least one card in it.")
    lemons = table.discards if table.rules.dealer else ()
    if not take.cards and set(give.cards).intersection(lemons):
        raise Refused(
            "card_not_held",
            "A lemon can only be swapped. Ask for at least one card back.",
            "lemon_for_nothing",
        )
    return OpenOffer("", seat, to, give, take, lemons)


def offer(draft: Draft[Table], command: commands.Offer) -> None:
    table, seat = draft.table, draft.seat
    made = read_offer(table, seat, command)
    if problem := problem_with(draft.room, table, made):
        raise problem
    if open_offers(table, seat) >= MAX_OPEN_OFFERS:
        raise Refused(
            "too_many_offers",
            f"You have {MAX_OPEN_OFFERS} offers open. Withdraw one first.",
            offers=MAX_OPEN_OFFERS,
        )
    # Named after its record, so that no later offer in this room can be taken for it.
    draft.tell(events.Offered(f"o{draft.room.seq + 1}", seat, made.to, made.give, made.take))


def open_offers(table: Table, seat: SeatId) -> int:
    return sum(offer.seat == seat for offer in table.offers)


def _read(side: Side) -> Side:
    if not all(card in LANE_OF for card in side.cards):
        raise Refused("bad_offer", "A card is a rank and a suit, such as 7H, 10S, JD or QC.", "no_such_card")
    if len(set(side.cards)) < len(side.cards):
        raise Refused("bad_offer", "An offer names each card once.", "card_twice")
    if side.schmorters < 0:
        raise Refused("bad_offer", "An offer cannot hold fewer than no schmorters.", "negative_offer")
    return Side(by_lane(side.cards), side.schmorters)


def problem_with(room: Room[Table], table: Table, offer: OpenOffer) -> Refused | None:
    """Why an offer cannot be made, which is also why an open one lapses."""
    sides: tuple[tuple[SeatId, Cards, int, Cards], ...] = (
        (offer.seat, without(offer.give.cards, offer.lemons), offer.give.schmorters, offer.take.cards),
        (offer.to, offer.take.cards, offer.take.schmorters, offer.give.cards),
    )
    for seat, cards, schmorters, received in sides:
        name, purse = room.name_of(seat), table.bank.purses[seat]
        if missing := without(cards, table.hands[seat]):
            return Refused(
                "card_not_held",
                f"{name} does not hold {spoken(missing[0])}.",
                name=name,
                rank=missing[0][:-1],
                suit=missing[0][-1],
            )
        if schmorters > purse:
            return Refused(
                "cannot_afford",
                f"{name} has only {purse}, and nobody borrows in order to trade.",
                name=name,
                purse=purse,
            )
        if received and not table.has_licence(seat):
            return Refused(
                "no_licence", f"{name} has no licence, and takes no card until the next deal.", name=name
            )
    return None


def _find(draft: Draft[Table], offer_id: str) -> OpenOffer:
    for offer in draft.table.offers:
        if offer.id == offer_id:
            return offer
    raise Refused("unknown_offer", "That offer is no longer open.")


def accept(draft: Draft[Table], command: commands.Accept) -> None:
    offer = _find(draft, command.offer)
    if draft.seat != offer.to:
        raise Refused("not_your_offer", "That offer was made to someone else.")
    if offer.lemons:
        draft.tell(events.Tricked(offer.id, offer.seat, offer.to, offer.lemons))
        pay(draft, offer.to, [offer.seat], DEALERS_FEE, "trick")
    else:
        draft.tell(events.Traded(offer.id, offer.seat, offer.to, offer.give, offer.take))
    lapse_broken(draft)


def decline(draft: Draft[Table], command: commands.Decline) -> None:
    offer = _find(draft, command.offer)
    if draft.seat not in (offer.seat, offer.to):
        raise Refused("not_your_offer", "That offer is between two other players.", "offer_of_others")
    withdrawn = draft.seat == offer.seat
    draft.tell(events.OfferClosed(offer.id, offer.seat, offer.to, "withdrawn" if withdrawn else "declined"))


def _lapse(draft: Draft[Table], offer: OpenOffer) -> None:
    draft.tell(events.OfferClosed(offer.id, offer.seat, offer.to, "lapsed"))


def lapse_broken(draft: Draft[Table]) -> None:
    """An offer lapses as soon as either side no longer has what it names."""
    for offer in draft.table.offers:
        if problem_with(draft.room, draft.table, offer):
            _lapse(draft, offer)


def lapse_after_undo(draft: Draft[Table]) -> None:
    """Besides the broken: a used car that is live again, a leaver's offers, and any over the limit."""
    lapse_broken(draft)
    left = {seat.id for seat in draft.room.seats if seat.left}
    for offer in reversed(draft.table.offers):
        too_many = open_offers(draft.table, offer.seat) > MAX_OPEN_OFFERS
        if too_many or without(offer.lemons, draft.table.discards) or left & {offer.seat, offer.to}:
            _lapse(draft, offer)


def lapse_all(draft: Draft[Table]) -> None:
    for offer in draft.table.offers:
        _lapse(draft, offer)


def lapse_those_of(draft: Draft[Table], seat: SeatId) -> None:
    for offer in draft.table.offers:
        if seat in (offer.seat, offer.to):
            _lapse(draft, offer)

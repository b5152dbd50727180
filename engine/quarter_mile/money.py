"""Paying, and borrowing in order to pay."""

from collections.abc import Sequence

from engine.core.draft import Draft
from engine.core.frozen import replace
from engine.core.messages import SeatId
from engine.quarter_mile import events
from engine.quarter_mile.table import POT, Amounts, Bank, Table

BORROWING_STEP = 20
SCHMORTERS_PER_MONEY = 4


def pay(draft: Draft[Table], seat: SeatId, payees: Sequence[str], each: int, reason: events.Reason) -> None:
    """Nobody is ever out of coin: they first borrow the smallest multiple of 20 that is enough."""
    short = each * len(payees) - draft.table.bank.purses[seat]
    if short > 0:
        draft.tell(events.Borrowed(seat, short + -short % BORROWING_STEP))
    for payee in payees:
        draft.tell(events.Paid(seat, payee, each, reason))


def added(amounts: Amounts, seat: SeatId, amount: int) -> Amounts:
    return {**amounts, seat: amounts.get(seat, 0) + amount}


def transferred(bank: Bank, payer: str, payee: str, amount: int) -> Bank:
    purses, pot = dict(bank.purses), bank.pot
    for party, change in ((payer, -amount), (payee, amount)):
        if party == POT:
            pot += change
        else:
            purses[party] += change
    return replace(bank, purses=purses, pot=pot)


def lent(bank: Bank, seat: SeatId, amount: int) -> Bank:
    return replace(bank, purses=added(bank.purses, seat, amount), borrowed=added(bank.borrowed, seat, amount))


def staked(bank: Bank, stakes: Amounts) -> Bank:
    borrowed = {**bank.borrowed, **dict.fromkeys(stakes, 0)}
    return Bank({**bank.purses, **stakes}, {**bank.stakes, **stakes}, borrowed, bank.pot)

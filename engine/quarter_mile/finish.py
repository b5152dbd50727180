"""The two ways that a race ends."""

from engine.core.draft import Draft
from engine.core.game import Feat, Result
from engine.quarter_mile import events, trades
from engine.quarter_mile.cards import of_lane, suits_for
from engine.quarter_mile.table import Table


def share_of_pot(table: Table) -> int:
    """What one card of the winning lane earns: all with one suit, a quarter rounded down with four."""
    return table.bank.pot // suits_for(len(table.seats))


def win(draft: Draft[Table], lane: int) -> None:
    """The remainder stays in the pot, with the share of any card that is Paul's or discarded."""
    table = draft.table
    earned = {seat: share_of_pot(table) * len(of_lane(table.hands[seat], lane)) for seat in table.seats}
    trades.lapse_all(draft)
    draft.tell(events.LaneWon(lane, {seat: amount for seat, amount in earned.items() if amount}))


def call_off(draft: Draft[Table]) -> None:
    trades.lapse_all(draft)
    draft.tell(events.CalledOff("host"))


def call_off_if_no_cards(draft: Draft[Table]) -> bool:
    table = draft.table
    if any(table.hands[seat] for seat in table.seats):
        return False
    trades.lapse_all(draft)
    draft.tell(events.CalledOff("no_cards"))
    return True


def result(table: Table) -> Result | None:
    """A race in which no player collects anything does not count toward the evening's number."""
    if table.stage != "result":
        return None
    return Result(winners=(str(table.winner),) if table.winner else (), counts=bool(table.payouts))


def feats(table: Table) -> list[Feat]:
    """The pot as it stood at the line, for whoever took the most of it."""
    pot, most = table.bank.pot + sum(table.payouts.values()), max(table.payouts.values(), default=0)
    return [Feat("biggest_pot", seat, pot) for seat, payout in table.payouts.items() if payout == most]

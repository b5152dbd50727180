"""From the choice of a starting player to the end of the pause to trade."""

from collections.abc import Sequence
from dataclasses import fields
from typing import Literal

from engine.core.draft import Draft
from engine.core.frozen import replace
from engine.core.messages import SeatId
from engine.core.refused import Refused
from engine.quarter_mile import commands, events
from engine.quarter_mile.board import lengths_of
from engine.quarter_mile.cards import deal, going_round
from engine.quarter_mile.table import LAST_STRIKE, Rules, Table
from engine.quarter_mile.trades import check_in_race


def next_starter(last: Table, seats: Sequence[SeatId]) -> SeatId | None:
    """The seat after the last starting player's, even if that player has gone."""
    everyone = [*last.seats, *(seat for seat in seats if seat not in last.seats)]
    return next((seat for seat in going_round(everyone, last.starter)[1:] if seat in seats), None)


def _starter(
    draft: Draft[Table], chosen: SeatId | None
) -> tuple[SeatId, Literal["host", "draw", "rotation"]]:
    last, seats = draft.room.table, draft.room.racers
    if chosen:
        return chosen, "host"
    if last and (following := next_starter(last, seats)):
        return following, "rotation"
    return seats[draft.draw("starter").below(len(seats))], "draw"


def start(draft: Draft[Table], chosen: SeatId | None) -> None:
    last, seats, options = draft.room.table, draft.room.racers, draft.room.options
    starter, starter_by = _starter(draft, chosen)
    rules = Rules(**{rule.name: options[rule.name] for rule in fields(Rules)})
    rules = replace(rules, paul=rules.paul or len(seats) == 2)
    staked, strikes = (last.bank.stakes, last.strikes) if last else ({}, {})
    draft.tell(
        events.Dealt(
            race=last.race + 1 if last else 1,
            seats=seats,
            starter=starter,
            starter_by=starter_by,
            lengths=lengths_of(options["board"]),
            rules=rules,
            hands=deal(draft.draw("deal"), seats, starter, rules.paul),
            stakes={seat: options["stake"] for seat in seats if seat not in staked},
            # Strikes carry over, and clear at the deal after the third.
            strikes={seat: strikes.get(seat, 0) % LAST_STRIKE for seat in seats},
        )
    )
    if not rules.trade_time:
        draft.tell(events.TradingEnded())


def _check_trading(table: Table) -> None:
    if table.stage != "trading":
        raise Refused("wrong_stage", "The pause to trade is over, though you can still trade.", "pause_over")


def ready(draft: Draft[Table], _: commands.Ready) -> None:
    check_in_race(draft.table, draft.seat)
    _check_trading(draft.table)
    if draft.seat in draft.table.ready:
        raise Refused("no_change", "You are ready already. The others are still haggling.", "ready_already")
    draft.tell(events.Readied(draft.seat))
    if len(draft.table.ready) == len(draft.table.seats):
        draft.tell(events.TradingEnded())


def end_trading(draft: Draft[Table], _: commands.EndTrading) -> None:
    _check_trading(draft.table)
    draft.tell(events.TradingEnded())

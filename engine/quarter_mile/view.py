"""What everyone sees of the table. It is built after every roll, so it shares what it can with the state."""

from collections.abc import Mapping
from functools import lru_cache

from engine.core.shapes import fields
from engine.core.state import Room
from engine.quarter_mile import evening, odds
from engine.quarter_mile.board import LANES
from engine.quarter_mile.cards import lanes_held
from engine.quarter_mile.finish import share_of_pot
from engine.quarter_mile.shapes import OfferView, Result, TableView
from engine.quarter_mile.table import OpenOffer, Table

_KEYS = {lane: str(lane) for lane in LANES}
_PRECISION = 10_000


def view(room: Room[Table], table: Table) -> TableView:
    bank, last_roll, roller = table.bank, table.last_roll, table.roller
    lane_odds = _odds(table)
    return {
        "race": table.race,
        "stage": table.stage,
        "turn": room.turn,
        "to_act": roller,
        "next": table.next_roller(roller) if roller and table.stage == "racing" else None,
        "starter": table.starter,
        "ready": table.ready,
        "out": table.out,
        "last_roll": last_roll and {"seat": last_roll[0], "dice": last_roll[1]},
        "flat_tire": table.flat_tire,
        "tow_truck_driver": table.tow_truck_driver,
        "lanes": list(map(fields, table.lanes)),
        "brian": table.brian,
        "hands": table.hands,
        "discards": table.discards,
        "lost": table.lost,
        "purses": bank.purses,
        "stakes": bank.stakes,
        "borrowed": bank.borrowed,
        "strikes": table.strikes,
        "unlicensed": [seat for seat in table.out if not table.has_licence(seat)],
        "pot": bank.pot,
        "share": share_of_pot(table),
        "offers": list(map(_offer, table.offers)),
        "odds": lane_odds,
        "chances": lane_odds and _chances(table, lane_odds),
        "winner": table.winner,
        "result": _result(table) if table.stage == "result" else None,
    }


def _offer(offer: OpenOffer) -> OfferView:
    give, take = fields(offer.give), fields(offer.take)
    return {"id": offer.id, "from": offer.seat, "to": offer.to, "give": give, "take": take}


def _odds(table: Table) -> Mapping[str, float] | None:
    if not table.rules.odds:
        return None
    if table.winner:
        return {key: float(lane == table.winner) for lane, key in _KEYS.items()}
    return _odds_from(table.steps_left) if table.stage == "racing" else None


@lru_cache(maxsize=4096)
def _odds_from(steps_left: odds.StepsLeft) -> Mapping[str, float]:
    """Cached, since a fine, an offer or a line of chat moves no car."""
    chances = odds.from_position(steps_left).chances
    return {key: round(chances[lane] * _PRECISION) / _PRECISION for lane, key in _KEYS.items()}


def _chances(table: Table, lane_odds: Mapping[str, float]) -> Mapping[str, float]:
    """That one of each player's cards wins."""
    chances = {}
    for seat in table.seats:
        chance = 0.0
        for lane in lanes_held(table.hands[seat]):
            chance += lane_odds[_KEYS[lane]]
        chances[seat] = round(chance * _PRECISION) / _PRECISION if chance < 1 else 1.0
    return chances


def _result(table: Table) -> Result:
    return {
        "payouts": table.payouts,
        "standings": evening.standings(table),
        "history": list(map(fields, table.history)),
        "awards": evening.awards(table),
    }

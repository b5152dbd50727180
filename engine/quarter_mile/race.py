"""A roll of the dice: first for the four speeders, then down the strip."""

from engine.core.draft import Draft
from engine.core.messages import SeatId
from engine.core.refused import Refused
from engine.quarter_mile import commands, dice, events, finish, mishaps, trades
from engine.quarter_mile.board import BRIANS_MARKER, MARKERS, Lane
from engine.quarter_mile.cards import PAUL, of_lane
from engine.quarter_mile.money import pay
from engine.quarter_mile.table import POT, Table


def roll(draft: Draft[Table], command: commands.Roll) -> None:
    roller = _check_roll(draft, command)
    racing = draft.table.stage == "racing"
    if racing and mishaps.strikes_by_chance(draft, roller):
        return
    faces = command.dice or dice.thrown(draft.draw("roll"))
    draft.tell(events.Rolled(roller, faces))
    lane = draft.table.lane(sum(faces))
    if racing:
        _drive(draft, roller, lane)
    elif not lane.marker:
        _pull_over(draft, lane.lane)
    trades.lapse_broken(draft)


def _check_roll(draft: Draft[Table], command: commands.Roll) -> SeatId:
    table = draft.table
    real = table.rules.dice == "real"
    if table.roller is None:
        raise Refused("not_your_turn", "Nobody rolls until the pause to trade is over.", "still_trading")
    if draft.seat != table.roller and not (real and draft.seat == draft.room.host):
        raise Refused(
            "not_your_turn",
            f"{draft.room.name_of(table.roller)} has the dice.",
            name=draft.room.name_of(table.roller),
        )
    if table.flat_tire:
        raise Refused("flat_tire", "The dice are on the floor. Nobody rolls until they are picked up.")
    if real and not (command.dice and all(face in dice.FACES for face in command.dice)):
        raise Refused("bad_dice", "This table rolls real dice: enter the two faces, each from 1 to 6.")
    if command.typed and not real:
        raise Refused(
            "bad_dice", "The server rolls the dice in this race, so leave the faces out.", "faces_unwanted"
        )
    return table.roller


def _pull_over(draft: Draft[Table], lane: int) -> None:
    """Every card of the lane is discarded, and costs its holder the marker's number. Paul has no purse."""
    marker = len(draft.table.speeders) + 1
    draft.tell(events.PulledOver(lane, marker))
    for holder, hand in draft.table.hands.items():
        if cards := of_lane(hand, lane):
            draft.tell(events.Discarded(holder, cards))
            if holder != PAUL:
                pay(draft, holder, [POT], marker * len(cards), "cards")
    if marker == MARKERS:
        _green_light(draft)


def _green_light(draft: Draft[Table]) -> None:
    table = draft.table
    if table.rules.brian:
        draft.tell(events.BrianJoined(table.speeders[BRIANS_MARKER]))
    draft.tell(events.GreenLight(out=tuple(seat for seat in table.seats if not table.hands[seat])))
    if not finish.call_off_if_no_cards(draft) and table.starter in draft.table.out:
        dice.pass_on(draft, table.starter)


def _drive(draft: Draft[Table], roller: SeatId, lane: Lane) -> None:
    """A speeder costs its marker's number, and any other car moves. Brian does both."""
    if lane.marker:
        pay(draft, roller, [POT], lane.marker, "speeding")
    if not lane.marker or lane.lane == draft.table.brian:
        draft.tell(events.Advanced(lane.lane, lane.position + 1))
        if lane.position + 1 == lane.length:
            finish.win(draft, lane.lane)
            return
    dice.pass_on(draft, roller)

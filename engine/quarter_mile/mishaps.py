"""The house rules for clumsy hands: DWI and the tow truck."""

from engine.core.draft import Draft
from engine.core.messages import SeatId
from engine.core.refused import Refused
from engine.quarter_mile import commands, dice, events, finish, trades
from engine.quarter_mile.money import pay
from engine.quarter_mile.table import POT, Table

DWI_FINE = 2
LAWYERS_FEE = 2
TOW_FEE = 1
GRAB_SECONDS = 5


def _check_allowed(table: Table, switched_on: bool, rule: str) -> None:
    if not switched_on:
        raise Refused("rule_off", f"{rule} is not in play in this race.")
    if table.stage != "racing":
        raise Refused("wrong_stage", "That can only happen from the green light on.", "before_green_light")


def strikes_by_chance(draft: Draft[Table], roller: SeatId) -> bool:
    """Plays what befalls the roller just before a roll. True if there is then no roll."""
    rules = draft.table.rules
    if (odds := dice.bump_odds(rules)) and draft.draw("bump").below(odds) == 0:
        _strike(draft, roller, called=False)
        if not draft.table.has_licence(roller):
            return True
    if (odds := dice.flat_odds(rules)) and draft.draw("flat").below(odds) == 0:
        draft.tell(events.TireWentFlat(roller, called=False))
        return True
    return False


def bump(draft: Draft[Table], command: commands.Bump) -> None:
    table = draft.table
    _check_allowed(table, table.rules.dwi, "DWI")
    if command.seat not in table.seats:
        raise Refused("unknown_seat", "Only a player in this race can bump the table.", "bump_outsider")
    if not table.has_licence(command.seat):
        raise Refused(
            "no_licence",
            f"{draft.room.name_of(command.seat)} has no licence left to lose.",
            "licence_lost",
            name=draft.room.name_of(command.seat),
        )
    _strike(draft, command.seat, called=True)


def _strike(draft: Draft[Table], seat: SeatId, called: bool) -> None:
    strike = draft.table.strikes[seat] + 1
    draft.tell(events.Bumped(seat, strike, called))
    if strike == 1:
        pay(draft, seat, [POT], DWI_FINE, "dwi")
    elif strike == 2:
        pay(draft, seat, [other for other in draft.table.seats if other != seat], LAWYERS_FEE, "lawyer")
    else:
        _lose_licence(draft, seat)
    trades.lapse_broken(draft)


def _lose_licence(draft: Draft[Table], seat: SeatId) -> None:
    draft.tell(events.LicenceLost(seat))
    if hand := draft.table.hands[seat]:
        draft.tell(events.Discarded(seat, hand))
    if not finish.call_off_if_no_cards(draft) and draft.table.roller == seat:
        if draft.table.flat_tire:
            draft.tell(events.DicePickedUp(seat))
        dice.pass_on(draft, seat)


def flat_tire(draft: Draft[Table], _: commands.FlatTire) -> None:
    table = draft.table
    _check_allowed(table, table.rules.tow_truck, "The tow truck")
    if table.flat_tire:
        raise Refused("flat_tire", "The dice are on the floor already.", "flat_already")
    assert table.roller is not None
    draft.tell(events.TireWentFlat(table.roller, called=True))


def _stranded(table: Table) -> SeatId:
    if not table.flat_tire or table.roller is None:
        raise Refused("nothing_to_grab", "Too slow: the dice are back on the table.")
    return table.roller


def grab(draft: Draft[Table], _: commands.Grab) -> None:
    trades.check_in_race(draft.table, draft.seat)
    roller = _stranded(draft.table)
    if draft.seat == roller:
        raise Refused("own_dice", "You cannot tow yourself. If nobody comes, you pick them up for free.")
    draft.tell(events.DiceGrabbed(draft.seat))
    pay(draft, roller, [draft.seat], TOW_FEE, "tow")
    trades.lapse_broken(draft)


def pick_up(draft: Draft[Table], _: commands.PickUp) -> None:
    draft.tell(events.DicePickedUp(_stranded(draft.table)))

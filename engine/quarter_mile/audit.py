"""Draws a finished race again from its secret, and says where the log differs."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from engine.core.chance import Chance
from engine.core.messages import Event
from engine.quarter_mile import dice, events
from engine.quarter_mile.cards import deal
from engine.quarter_mile.table import LAST_STRIKE, Rules


def audit(race: Sequence[tuple[int, Event]], chance: Chance) -> Iterator[str]:
    deals = [(turn, event) for turn, event in race if isinstance(event, events.Dealt)]
    if len(deals) != 1:
        yield "The race has no deal, or more than one."
        return
    start, dealt = deals[0]
    yield from _audit_deal(dealt, chance, start)
    racing = False
    for turn, entries in groupby(race, key=lambda entry: entry[0]):
        happened = [event for _, event in entries]
        name = f"Turn {turn - start + 1}"
        if dealt.rules.dice == "server":
            yield from (f"{name}: {fault}" for fault in _faults(happened, dealt.rules, racing, chance, turn))
        elif any(_is_turn(event) and not vars(event)["typed"] for event in happened):
            yield f"{name}: the race has real dice, yet nobody typed this roll in."
        racing = racing or any(isinstance(event, events.GreenLight) for event in happened)


def _is_turn(event: Event) -> bool:
    """The room's own mark of a turn, known here only by name."""
    return event.type == "turn_taken"


def _audit_deal(dealt: events.Dealt, chance: Chance, turn: int) -> Iterator[str]:
    drawn = dealt.seats[chance.stream("starter", turn).below(len(dealt.seats))]
    if dealt.starter_by == "draw" and dealt.starter != drawn:
        yield f"The starting player is {dealt.starter}, but the secret draws {drawn}."
    if dealt.hands != deal(chance.stream("deal", turn), dealt.seats, dealt.starter, dealt.rules.paul):
        yield "The hands are not those that the secret deals."


def _faults(happened: list[Event], rules: Rules, racing: bool, chance: Chance, turn: int) -> Iterator[str]:
    rolls = [event.dice for event in happened if isinstance(event, events.Rolled)]
    bumps = [event for event in happened if isinstance(event, events.Bumped) and not event.called]
    flats = [event for event in happened if isinstance(event, events.TireWentFlat) and not event.called]
    if not (rolls or bumps or flats or any(map(_is_turn, happened))):
        return

    def strikes(purpose: str, odds: int) -> bool:
        return racing and odds > 0 and chance.stream(purpose, turn).below(odds) == 0

    if len(bumps) != strikes("bump", dice.bump_odds(rules)):
        yield "the log and the secret differ on whether the table was bumped."
    grounded = any(bump.strike == LAST_STRIKE for bump in bumps)
    if len(flats) != (not grounded and strikes("flat", dice.flat_odds(rules))):
        yield "the log and the secret differ on whether there was a flat tire."
    due = [] if grounded or flats else [dice.thrown(chance.stream("roll", turn))]
    if rolls != due:
        yield f"the log has {_spoken(rolls)}, but the secret gives {_spoken(due)}."


def _spoken(rolls: Sequence[tuple[int, int]]) -> str:
    return ", then ".join(f"{first} and {second}" for first, second in rolls) or "no roll"

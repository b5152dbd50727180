"""What undoing a typed roll does to the trades and offers round it."""

from engine.core.frozen import replace
from engine.core.game import Undoing
from engine.core.messages import TableEvent
from engine.quarter_mile import events, trades
from engine.quarter_mile.table import Dealing, Table


def noted(table: Table, event: TableEvent) -> Table:
    """Keeps track of what has happened since the last roll."""
    match event:
        case events.Rolled():
            return replace(table, dealings=(), lapsed=frozenset())
        case events.OfferClosed(reason="lapsed"):
            return replace(table, lapsed=table.lapsed | {event.offer})
        case events.Traded() | events.Tricked():
            dealing = Dealing("trade", (event.seat, event.to))
        case events.Bumped():
            dealing = Dealing("bump", (event.seat,))
        case events.DiceGrabbed():
            dealing = Dealing("tow", (event.seat,))
        case _:
            return table
    # Each is listed once, so that no amount of trading swells the view.
    return table if dealing in table.dealings else replace(table, dealings=(*table.dealings, dealing))


def _with_offers(earlier: Table, now: Table) -> Table:
    """Open offers stay, and those that lapsed come back. One that was answered or withdrawn does not."""
    revived = tuple(offer for offer in earlier.offers if offer.id in now.lapsed)
    return replace(earlier, offers=(*revived, *now.offers))


UNDOING: Undoing[Table] = Undoing(
    also=lambda table: [{"what": each.what, "seats": each.seats} for each in table.dealings],
    merge=_with_offers,
    tidy=trades.lapse_after_undo,
)

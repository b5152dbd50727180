"""The commands of Quarter Mile."""

from dataclasses import dataclass

from engine.core.messages import Command, SeatId, Sender, TurnCommand
from engine.quarter_mile.table import NOTHING, Dice, Side


@dataclass(frozen=True)
class Ready(Command):
    """Says that the sender is done with the pause to trade."""


@dataclass(frozen=True)
class Roll(TurnCommand):
    """Rolls the dice. With real dice, and only then, `dice` holds the two faces."""

    dice: Dice | None = None

    @property
    def typed(self) -> bool:
        return self.dice is not None


@dataclass(frozen=True)
class Offer(Command):
    """Offers a trade. `give` is what the sender parts with; asking nothing back makes it a loan."""

    to: SeatId
    give: Side = NOTHING
    take: Side = NOTHING


@dataclass(frozen=True)
class Accept(Command):
    """Takes an offer, whole."""

    offer: str


@dataclass(frozen=True)
class Decline(Command):
    """Turns an offer down, or withdraws the sender's own."""

    offer: str


@dataclass(frozen=True)
class Bump(Command):
    """Gives a player a DWI strike for bumping the table."""

    sender = Sender.HOST
    seat: SeatId


@dataclass(frozen=True)
class FlatTire(Command):
    """Says that the dice are on the floor."""

    sender = Sender.HOST


@dataclass(frozen=True)
class Grab(Command):
    """Picks someone else's dice off the floor, for a fee."""


@dataclass(frozen=True)
class EndTrading(Command):
    sender = Sender.SERVER


@dataclass(frozen=True)
class PickUp(Command):
    sender = Sender.SERVER

"""The commands of a club."""

from dataclasses import dataclass

from engine.core.messages import Command, SeatId, Sender


@dataclass(frozen=True)
class NameClub(Command):
    """Makes the room a club, or renames it."""

    sender = Sender.HOST
    name: str


@dataclass(frozen=True)
class SitOut(Command):
    """Sits out from the next race, or asks to race. The host may do either for anyone."""

    on: bool = True
    seat: SeatId | None = None


@dataclass(frozen=True)
class EndSeason(Command):
    """Ends the evening, if one is under way, and the season with it."""

    sender = Sender.HOST


@dataclass(frozen=True)
class MergeMembers(Command):
    """Gives the rows and devices of `seat` to the member `into`."""

    sender = Sender.HOST
    seat: SeatId
    into: SeatId


@dataclass(frozen=True)
class StrikeEvening(Command):
    """Takes an evening out of the results, or puts it back."""

    sender = Sender.HOST
    evening: int
    on: bool = True


@dataclass(frozen=True)
class NameSteward(Command):
    """The owner lets a member run evenings, or no longer."""

    seat: SeatId
    on: bool = True


@dataclass(frozen=True)
class MakeOwner(Command):
    """The owner hands the club on, and becomes a steward."""

    seat: SeatId


@dataclass(frozen=True)
class TakeCharge(Command):
    """Makes the owner the host, or a steward while the host is not connected."""


@dataclass(frozen=True)
class RevokeLink(Command):
    """Ends the sender's private link, or for the host someone else's."""

    seat: SeatId | None = None
    devices: bool = False
    """Also signs out the devices that came in by it."""


@dataclass(frozen=True)
class MakeLink(Command):
    sender = Sender.SERVER
    digest: str


@dataclass(frozen=True)
class Arrive(Command):
    """A member has connected."""

    sender = Sender.SERVER


@dataclass(frozen=True)
class Adjourn(Command):
    """Ends an evening that everyone has walked away from."""

    sender = Sender.SERVER


@dataclass(frozen=True)
class SendHome(Command):
    """For those who looked in, and then did not race."""

    sender = Sender.SERVER
    seats: tuple[SeatId, ...]


@dataclass(frozen=True)
class ConfirmHandover(Command):
    """The earlier device has had long enough to object."""

    sender = Sender.SERVER
    seat: SeatId
    since: int


@dataclass(frozen=True)
class Inherit(Command):
    """The club has long played on without its owner."""

    sender = Sender.SERVER
    seat: SeatId


FROM_THE_BENCH = (SitOut, NameSteward, MakeOwner, TakeCharge, RevokeLink)

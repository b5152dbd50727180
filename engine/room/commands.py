"""The commands of any room."""

from dataclasses import dataclass, field

from engine.core.messages import Command, Plain, SeatId, Sender, TurnCommand
from engine.core.state import Level, Piece


@dataclass(frozen=True)
class Configure(Command):
    """Changes the options given, in the lobby or between races."""

    sender = Sender.HOST
    options: Plain
    anyway: bool = False
    """Takes a set-up that cannot start as it is, to be mended in the lobby."""


@dataclass(frozen=True)
class Start(Command):
    """Starts the first race, or the next one."""

    sender = Sender.HOST
    starter: SeatId | None = None
    salt: str = ""


@dataclass(frozen=True)
class Finish(Command):
    """Ends the evening. A race under way is called off."""

    sender = Sender.HOST


@dataclass(frozen=True)
class NewGame(Command):
    """Goes back to the lobby with the same seats, for either game."""

    sender = Sender.HOST
    game: str
    options: Plain = field(default_factory=dict)


@dataclass(frozen=True)
class AddBot(Command):
    """Seats a bot."""

    sender = Sender.HOST
    level: Level = "normal"


@dataclass(frozen=True)
class RaiseBots(Command):
    """Between races, brings every weaker bot up to this level."""

    sender = Sender.HOST
    level: Level


@dataclass(frozen=True)
class Kick(Command):
    """Removes a player, a bot or someone in the queue."""

    sender = Sender.HOST
    seat: SeatId
    forget: bool | None = None
    """Replaces their name with a number too, even if they have left. The default at a race night."""


@dataclass(frozen=True)
class MakeHost(Command):
    """Hands the host's role to another person."""

    sender = Sender.HOST
    seat: SeatId


@dataclass(frozen=True)
class Lock(Command):
    """Stops new people from taking seats, or lets them again."""

    sender = Sender.HOST
    locked: bool = True


@dataclass(frozen=True)
class Pause(Command):
    """Holds every clock and bot, or lets them go."""

    sender = Sender.HOST
    paused: bool = True


@dataclass(frozen=True)
class PlayFor(TurnCommand):
    """Plays this one turn for whoever has it, as the clock would."""

    sender = Sender.HOST


@dataclass(frozen=True)
class StandIn(Command):
    """Has a bot drive a seat until its player is back."""

    sender = Sender.HOST
    seat: SeatId


@dataclass(frozen=True)
class Back(Command):
    """Takes back a seat from its stand-in, and the host's role from a substitute."""


@dataclass(frozen=True)
class AutoRoll(Command):
    """Has the server roll for the sender."""

    on: bool = True


@dataclass(frozen=True)
class Dress(Command):
    """Picks the sender's colour (1 to 12), piece, or both."""

    colour: int | None = None
    piece: Piece | None = None


@dataclass(frozen=True)
class Rename(Command):
    """Changes the sender's name, or for the host someone else's."""

    name: str
    seat: SeatId | None = None
    fan: str | None = None


@dataclass(frozen=True)
class Leave(Command):
    """Gives up the sender's seat, or place in the queue."""


@dataclass(frozen=True)
class Chat(Command):
    """Says a line to the room."""

    text: str


@dataclass(frozen=True)
class UndoRoll(Command):
    """Reverses the latest typed roll still standing. Without `turn`, only if that is the latest record."""

    sender = Sender.HOST
    turn: int | None = None
    also: int | None = None
    """How many entries of the view's `undo.also` the host saw, so that no trade is reversed unseen."""


@dataclass(frozen=True)
class CloseBets(Command):
    """Closes betting before its time is up."""

    sender = Sender.HOST


@dataclass(frozen=True)
class RemoveFan(Command):
    """Removes a fan, and their seat if they have one."""

    sender = Sender.HOST
    fan: str


@dataclass(frozen=True)
class RenameFan(Command):
    """A `rename` of a fan whom the stands have found."""

    sender = Sender.SERVER
    fan: str
    name: str


@dataclass(frozen=True)
class AskTakeback(Command):
    """Asks to take back the sender's last move, and so all moves since."""


@dataclass(frozen=True)
class AnswerTakeback(Command):
    """Agrees to the takeback that is asked for, or refuses it. From its asker, a no withdraws it."""

    agree: bool


@dataclass(frozen=True)
class LapseTakeback(Command):
    sender = Sender.SERVER


@dataclass(frozen=True)
class Join(Command):
    sender = Sender.SERVER
    name: str
    colour: int | None = None
    piece: Piece | None = None


@dataclass(frozen=True)
class IssuePass(Command):
    sender = Sender.SERVER
    seat: SeatId
    digest: str


@dataclass(frozen=True)
class UsePass(Command):
    sender = Sender.SERVER
    digest: str


@dataclass(frozen=True)
class Rejoin(Command):
    sender = Sender.SERVER
    given_at: int


@dataclass(frozen=True)
class HandBack(Command):
    sender = Sender.SERVER
    seat: SeatId


@dataclass(frozen=True)
class SettleHandover(Command):
    sender = Sender.SERVER
    given_at: int
    undo: bool


@dataclass(frozen=True)
class SignOut(Command):
    sender = Sender.SERVER
    given_at: int


@dataclass(frozen=True)
class ReplaceHost(Command):
    sender = Sender.SERVER


@dataclass(frozen=True)
class StartNext(Command):
    sender = Sender.SERVER


@dataclass(frozen=True)
class Recommit(Command):
    """Commits to the secret of a room's new key, after an import."""

    sender = Sender.SERVER

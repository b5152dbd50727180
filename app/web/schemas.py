"""The API's bodies and answers, as OpenAPI shows them."""

from typing import Annotated, Any, Literal, get_type_hints

from pydantic import BaseModel, ConfigDict, Field, ValidationError, create_model

from app.rooms import messages
from engine.core import state as core
from engine.core.refused import Refused
from engine.core.state import Piece
from engine.room import shapes
from engine.room.commands import Join

Secret = Annotated[str, Field(min_length=32, max_length=256, pattern=r"^[!-~]+$")]
Name = Annotated[str, Field(description="Up to 24 characters, as a person counts them.")]
Former = Annotated[
    list[Secret],
    Field(max_length=8, description="The sender's earlier tokens here, in case one was removed."),
]


class Body(BaseModel):
    model_config = ConfigDict(strict=True)


class NewSeat(Body):
    name: Name
    token: Secret | None = Field(
        None, description="The client's own random token; a repeat gives the same seat."
    )
    colour: int | None = Field(None, ge=1, le=12, description="Given if it is free.")
    piece: Piece | None = None
    former: Former = []

    @property
    def newcomer(self) -> Join:
        return Join(self.name, self.colour, self.piece)


class NewRoom(NewSeat):
    game: str = Field(examples=["quarter-mile", "loop-race"])
    options: dict[str, Any] | None = None
    password: str | None = Field(None, description="If the server asks one of whoever makes a room.")


class PassWanted(Body):
    seat: str


class Claim(Body):
    secret: str = Field(alias="pass")
    token: Secret | None = None


class SeatAsked(Body):
    seat: str
    token: Secret


def read_ask(message: object) -> SeatAsked:
    try:
        return SeatAsked.model_validate(message)
    except ValidationError:
        raise Refused("bad_message", "An ask has a “seat”, and a new “token” for it.") from None


class Answer(Body):
    agree: bool


class Settlement(Body):
    undo: bool


class Keyring(Body):
    tokens: list[Secret] = Field(max_length=64)


class FanName(Body):
    fan: Secret = Field(description="The spectator's own random secret, the same for every race.")
    name: Name
    former: Former = []


class NewPick(FanName):
    race: int
    pick: str


class Open(BaseModel):
    """Has more fields than those listed."""

    model_config = ConfigDict(extra="allow")


def _excerpt(kind: type, *names: str) -> Any:
    """A model of some fields of a type. In OpenAPI, all of that type takes its place."""
    hints: dict[str, Any] = get_type_hints(kind)
    return create_model(kind.__name__, __base__=Open, **{name: hints[name] for name in names})


class Reason(_excerpt(messages.Reason, "code", "message")):  # type: ignore[misc]
    pass


class Refusal(BaseModel):
    error: Reason


class Health(BaseModel):
    status: Literal["ok"]


class SeatGiven(BaseModel):
    seat: str
    token: str


class RoomMade(SeatGiven):
    code: str
    url: str


class Standing(BaseModel):
    seat: str
    state: Literal["seated", "left", "kicked", "revoked"]
    devices: int = Field(description="How many of the seat's tokens count.")
    can_return: bool
    handed_back_by: str | None = Field(description="Who agreed to a handover that this token can undo.")


class Link(BaseModel):
    url: str
    qr: str = Field(description="The QR code of `url`: an SVG image, as a data URI.")


class Invite(Link):
    shareable: bool = Field(description="False for an address that only this machine can open.")


class PassMade(Link):
    secret: str = Field(alias="pass")


class Seat(_excerpt(core.Seat, "id", "name", "bot", "level", "waiting")):  # type: ignore[misc]
    pass


class View(_excerpt(shapes.View, "code", "game", "phase", "host", "options", "table")):  # type: ignore[misc]
    seats: list[Seat]


class Event(Open):
    type: str


class RoomState(BaseModel):
    seq: int
    view: View


class Record(BaseModel):
    seq: int
    events: list[Event]


class Update(Record):
    view: View


class LogPage(BaseModel):
    records: list[Record]
    more: bool


class WholeLog(BaseModel):
    format: str
    version: int
    code: str
    records: list[Record]


class ChatLine(BaseModel):
    seq: int
    seat: str
    name: str
    colour: int
    text: str


class ChatPage(BaseModel):
    lines: list[ChatLine]
    more: bool


class Race(BaseModel):
    model_config = ConfigDict(json_schema_serialization_defaults_required=True)

    race: int
    game: str
    first_seq: int
    last_seq: int | None
    winners: list[str]
    evening: int = 1
    number: int = Field(1, description="Within its evening, as the screens show it.")


class Races(BaseModel):
    races: list[Race]


class Frames(BaseModel):
    frames: list[Update]
    more: bool


class Tipster(BaseModel):
    name: str
    right: int
    picks: int


class Picks(BaseModel):
    race: int
    counts: dict[str, int]
    leaderboard: list[Tipster]


class OwnPicks(Picks):
    name: str = Field(description="What the fan goes by: the name sent, numbered if another fan has it.")

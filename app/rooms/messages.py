"""What goes over a room's socket. docs/interface.md describes each message."""

from collections.abc import Callable
from typing import Annotated, Any, Literal, NotRequired, TypeAlias, TypedDict

from msgspec import Meta, Raw

from app.rooms.codec import encode
from engine.core.messages import SeatId
from engine.core.refused import Param
from engine.stands.shapes import Account, ToteView

# These two are encoded once, however many messages carry them.
EncodedView: TypeAlias = Annotated[Raw, Meta(extra_json_schema={"$ref": "#/components/schemas/View"})]
EncodedEvents: TypeAlias = Annotated[
    Raw, Meta(extra_json_schema={"type": "array", "items": {"$ref": "#/components/schemas/Event"}})
]

Reaction: TypeAlias = Literal["cheer", "laugh", "gasp", "boo", "fire"]
AskState: TypeAlias = Literal["waiting", "granted", "turned_down", "lapsed"]


class Countdown(TypedDict):
    kind: str
    seat: SeatId | None
    seconds: float
    left: float


class Reason(TypedDict):
    code: str
    message: str
    key: str
    params: dict[str, Param]


class OpenAsk(TypedDict):
    ask: str
    seat: SeatId
    number: int
    vouchers: list[SeatId]


class WelcomeMessage(TypedDict):
    type: Literal["welcome"]
    seat: SeatId | None
    seats: list[SeatId | None]
    seq: int
    view: EncodedView
    timers: list[Countdown]
    build: str


class UpdateMessage(TypedDict):
    type: Literal["update"]
    seq: int
    events: EncodedEvents
    view: EncodedView
    timers: list[Countdown]


class ChangeMessage(TypedDict):
    """In place of an update, for a socket that asked: `changes` turns the view of `seq` - 1 into this one."""

    type: Literal["change"]
    seq: int
    events: EncodedEvents
    changes: dict[str, Any]
    timers: list[Countdown]


class AckMessage(TypedDict):
    type: Literal["ack"]
    id: str
    seq: int


class RefusedMessage(TypedDict):
    type: Literal["refused"]
    id: str | None
    error: Reason


class PresenceMessage(TypedDict):
    type: Literal["presence"]
    connected: list[SeatId]
    spectators: int
    timers: list[Countdown]


class ReactionsMessage(TypedDict):
    type: Literal["reactions"]
    counts: dict[str, int]


class AskedMessage(TypedDict):
    type: Literal["asked"]
    state: AskState
    ask: str | None


class AsksMessage(TypedDict):
    type: Literal["asks"]
    asks: list[OpenAsk]


class ToteMessage(ToteView):
    type: Literal["tote"]


class ToteChangeMessage(TypedDict):
    """For a socket that asked: `changes` turns the last tote that it was told into this one."""

    type: Literal["tote_change"]
    changes: dict[str, Any]


class AccountMessage(TypedDict):
    type: Literal["account"]
    fan: Account | None


class Notice(TypedDict):
    id: str
    text: str
    restart_in: float | None


class NoticeMessage(TypedDict):
    """From whoever runs the server. Null takes the last one down."""

    type: Literal["notice"]
    notice: Notice | None


class PongMessage(TypedDict):
    type: Literal["pong"]


ServerMessage: TypeAlias = (
    WelcomeMessage
    | UpdateMessage
    | ChangeMessage
    | AckMessage
    | RefusedMessage
    | PresenceMessage
    | ReactionsMessage
    | AskedMessage
    | AsksMessage
    | ToteMessage
    | ToteChangeMessage
    | AccountMessage
    | NoticeMessage
    | PongMessage
)


class HelloMessage(TypedDict):
    type: Literal["hello"]
    token: NotRequired[str]
    tokens: NotRequired[list[str]]
    fan: NotRequired[str]
    tv: NotRequired[bool]
    changes: NotRequired[bool]


# It also has the fields of a command. `as` is a keyword.
CommandMessage = TypedDict("CommandMessage", {"type": Literal["command"], "as": NotRequired[SeatId | None]})


class ReactMessage(TypedDict):
    type: Literal["react"]
    reaction: Reaction


class AskMessage(TypedDict):
    """Without a seat, it withdraws the socket's ask. A refusal repeats its `id`."""

    type: Literal["ask"]
    id: NotRequired[str]
    seat: NotRequired[SeatId | None]
    token: NotRequired[str]


class StandsMessage(TypedDict):
    """Asks for the tote from now on, and for the account of the fan or seat whose token this is."""

    type: Literal["stands"]
    token: NotRequired[str]
    changes: NotRequired[bool]


class PingMessage(TypedDict):
    type: Literal["ping"]


ClientMessage: TypeAlias = (
    HelloMessage | CommandMessage | ReactMessage | AskMessage | StandsMessage | PingMessage
)

encode_message: Callable[[ServerMessage], bytes] = encode
"""`encode`, for the type checker to look at."""

"""The database's tables. A change here needs a migration, and a room's table a place in `room_tables`."""

from sqlalchemy import Double, Index, Text
from sqlmodel import Field, SQLModel


class RoomRow(SQLModel, table=True):
    """A deleted room keeps this row, so that an old link can say what happened."""

    __tablename__ = "rooms"
    code: str = Field(primary_key=True)
    key: bytes
    """Every race's dice secret derives from it. It is never exported."""
    deleted_at: float | None = Field(default=None, sa_type=Double)


class RecordRow(SQLModel, table=True):
    """The append-only log. Its primary key is the fence between servers."""

    __tablename__ = "records"
    room: str = Field(primary_key=True)
    seq: int = Field(primary_key=True)
    at: float = Field(sa_type=Double)
    seat: str
    command_id: str | None
    token_digest: str | None
    """Of a token that this record gives to `seat`."""
    events: str = Field(sa_type=Text)


class SnapshotRow(SQLModel, table=True):
    """A cache of the log, safe to throw away."""

    __tablename__ = "snapshots"
    room: str = Field(primary_key=True)
    version: str
    state: bytes


class MilestoneRow(SQLModel, table=True):
    """A club as a new game found it. A cache of the log that outlasts an upgrade, safe to throw away."""

    __tablename__ = "milestones"
    room: str = Field(primary_key=True)
    seq: int = Field(primary_key=True)
    version: int
    start: bytes
    """For replays."""
    ledger: bytes | None
    """For opening the club. Only the latest has one."""


class PickRow(SQLModel, table=True):
    """A spectator's tip, kept out of the log so that a crowd cannot flood it."""

    __tablename__ = "picks"
    room: str = Field(primary_key=True)
    race: int = Field(primary_key=True)
    fan_digest: str = Field(primary_key=True)
    name: str
    game: str
    """A pick lapses if the room changes game before the race."""
    pick: str


class StandsRow(SQLModel, table=True):
    """A fan, or the tote. Kept out of the log, so that a bet costs no record and no update."""

    __tablename__ = "stands"
    __table_args__ = (Index("stands_by_version", "room", "version"),)
    room: str = Field(primary_key=True)
    id: str = Field(primary_key=True)
    version: int
    """Of the whole stands, when this row last changed."""
    state: str = Field(sa_type=Text)


class ReviewRow(SQLModel, table=True):
    """A cache of the coach's work, safe to throw away."""

    __tablename__ = "reviews"
    room: str = Field(primary_key=True)
    race: int = Field(primary_key=True)
    last_seq: int
    version: str
    body: bytes | None
    """JSON. Until it is there, a server that has the lease is working on it."""
    progress: float = Field(sa_type=Double)
    held_until: float = Field(sa_type=Double)


class NameRow(SQLModel, table=True):
    """A cache for the operator's search: each way in which a name used in a room begins."""

    __tablename__ = "names"
    __table_args__ = (Index("names_by_beginning", "beginning", "room"),)
    room: str = Field(primary_key=True)
    beginning: str = Field(primary_key=True)


class NamesReadRow(SQLModel, table=True):
    """How far a room's log has been read into `names`."""

    __tablename__ = "names_read"
    room: str = Field(primary_key=True)
    seq: int


class BulletinRow(SQLModel, table=True):
    """Word from one server to the others, safe to throw away."""

    __tablename__ = "bulletins"
    topic: str = Field(primary_key=True)
    until: float = Field(sa_type=Double)
    body: bytes


class PulseRow(SQLModel, table=True):
    """Signs of life. Row 1 is the health check's, 2 tells of a deletion, and below 0 are `running_time`'s."""

    __tablename__ = "pulse"
    id: int = Field(primary_key=True, sa_column_kwargs={"autoincrement": False})
    at: float = Field(sa_type=Double)


METADATA = SQLModel.metadata
ROOMS, RECORDS, SNAPSHOTS, PICKS, PULSE = (
    METADATA.tables[name] for name in ("rooms", "records", "snapshots", "picks", "pulse")
)
STANDS = METADATA.tables["stands"]
REVIEWS = METADATA.tables["reviews"]
MILESTONES = METADATA.tables["milestones"]
NAMES, NAMES_READ, BULLETINS = (METADATA.tables[name] for name in ("names", "names_read", "bulletins"))

"""The bodies and answers of the operator's routes. Nothing else is sent, so no secret can slip out."""

from typing import Literal, TypeAlias

from pydantic import BaseModel, Field

from engine.core.state import Phase

Health: TypeAlias = Literal["ok", "down", "lost", "damaged"]


class ListedSeat(BaseModel):
    name: str
    colour: int
    bot: bool
    on: bool = Field(description="Connected now.")


class ListedRoom(BaseModel):
    code: str
    game: str | None = Field(description="Null, like `phase`, if the room is damaged.")
    phase: Phase | None
    club: str | None
    players: int = Field(description="How many `seats` there are, with bots and those not racing.")
    spectators: int
    last_move_at: float | None = Field(description="Its latest record, in seconds since 1970.")
    seats: list[ListedSeat]


class RoomPage(BaseModel):
    rooms: list[ListedRoom]
    more: bool


class RoomDeleted(BaseModel):
    code: str


class Storage(BaseModel):
    kind: Literal["sqlite", "postgresql"]
    health: Health
    rooms: int | None
    max_rooms: int
    bytes: int | None
    free_bytes: int | None = Field(description="Null on PostgreSQL, which does not say.")


class OnNow(BaseModel):
    rooms: int
    races: int
    players: int
    spectators: int


class LastBackup(BaseModel):
    name: str
    at: float
    bytes: int


class FailedBackup(BaseModel):
    at: float
    reason: str


class ScheduledBackups(BaseModel):
    folder: str
    hours: float
    keep: int
    last: LastBackup | None
    failure: FailedBackup | None


class RunningServer(BaseModel):
    host: str
    version: str
    started_at: float
    bus_up: bool
    people: int
    backups: ScheduledBackups | None


class NewNotice(BaseModel):
    text: str = Field("", max_length=200)
    restart_in: int | None = Field(None, ge=0, le=86_400, strict=True, description="Seconds.")


class PostedNotice(BaseModel):
    text: str
    restart_in: float | None


class NoticeBoard(BaseModel):
    notice: PostedNotice | None


class Overview(NoticeBoard):
    version: str
    now: float
    storage: Storage
    on: OnNow
    servers: list[RunningServer] = Field(description="The one that answers is first.")
    names_searchable: bool = Field(description="False while older rooms are still being read.")

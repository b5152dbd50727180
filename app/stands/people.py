"""Everyone whose name can be on a screen, for the host to rename or remove."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from app.rooms.chat import joins
from app.rooms.live import LiveRoom
from app.stands import tipsters
from app.stands.live import stands_of
from engine.core.messages import SeatId
from engine.core.state import Seat
from engine.room.renaming import is_forgotten
from engine.stands.fans import seat_of

Role: TypeAlias = Literal["driver", "queue", "bench", "fan", "tipster", "past"]


@dataclass(frozen=True)
class Person:
    name: str
    role: Role
    seat: SeatId | None
    fan: str | None


async def everyone(live: LiveRoom) -> list[Person]:
    """Each person once, newest first: fans and drivers, then those who only pick, then those who went."""
    till = stands_of(live).till
    await till.refresh()
    picking, joined = await tipsters.names(live), await joins(live)
    room, people = live.room, list[Person]()
    seats = {event.seat: room.new_names.get(event.seat, event.name) for event in joined if not event.level}
    places: dict[Role, tuple[Seat, ...]] = {"driver": room.seats, "queue": room.queue, "bench": room.bench}
    roles = {seat.id: role for role, taken in places.items() for seat in taken}
    for fan in reversed(till.stands.fans.values()):
        for token in fan.tokens:
            picking.pop(tipsters.id_of(token), None)
        if fan.state == "in":
            for had in fan.seats:
                seats.pop(had, None)
            seat = seat_of(fan, room)
            people.append(Person(fan.name, roles.get(seat or "", "fan"), seat, fan.id))
    people += (Person(name, "tipster", None, fan) for fan, name in picking.items())
    for seat, name in seats.items():
        if not is_forgotten(room, seat):
            people.append(Person(name, "past", seat, None))
    return people

"""The JSON API for race night: fans, their bets, the door and the line for a seat."""

from typing import Annotated

from fastapi import APIRouter, Query, Request, Response
from pydantic import BaseModel, Field, SkipValidation

from app.rooms.codes import digest, new_token
from app.rooms.live import LiveRoom
from app.stands import orders, requests
from app.stands.barred import check_past
from app.stands.live import stands_of
from app.stands.people import Person, everyone
from app.web.api import Bearer, Sender
from app.web.context import COSTLY, Site, ThisRoom, ThisSite, address_of, rated
from app.web.openapi import answering
from app.web.rendering import json_response
from app.web.schemas import Body, Former, Name, Secret
from engine.stands.fans import MAX_FANS

router = APIRouter(prefix="/api/rooms/{code}", tags=["race night"])


class NewFan(Body):
    name: Name
    token: Secret | None = Field(
        None, description="The client's own random token; a repeat gives the same fan."
    )
    former: Former = Field([])


class FanMade(BaseModel):
    fan: str
    token: str


class Slip(Body):
    race: int
    # The tote has a better sentence for a fraction than the validator.
    stakes: dict[str, SkipValidation[int]]
    n: int | None = Field(None, ge=0, lt=2**53, description="A slip never replaces one with a higher `n`.")


class SlipTaken(BaseModel):
    stakes: dict[str, int]
    purse: int


class WishToDrive(Body):
    on: bool = True


class PlaceToDrive(BaseModel):
    seat: str | None
    in_line: int | None


class People(BaseModel):
    people: list[Person]


class DoorAnswer(Body):
    fans: list[str] = Field(max_length=MAX_FANS)
    agree: bool


async def _token(site: Site, live: LiveRoom, bearer: Bearer) -> str:
    """Each fan has a rate of their own, so a whole pub on one address meets none."""
    token = bearer.credentials if bearer else ""
    if not (fan := stands_of(live).fan_with(digest(token)) or await requests.known_fan(live, token)):
        raise requests.not_a_fan()
    await site.rates.spend("bet", f"{live.code}/{fan.id}")
    return token


@router.post("/fans", status_code=201, response_model=FanMade)
async def join_the_stands(request: Request, site: ThisSite, live: ThisRoom, body: NewFan) -> Response:
    """Gives a name a purse. A driver has one already."""
    if not (body.token and stands_of(live).fan_with(digest(body.token))):
        await site.rates.spend("fan", address_of(request))
    token = body.token or new_token()
    await check_past(live, token, body.former)
    return json_response({"fan": (await requests.sign_up(live, body.name, token)).id, "token": token}, 201)


@router.put("/bets", response_model=SlipTaken)
async def place_bets(site: ThisSite, live: ThisRoom, bearer: Bearer, body: Slip) -> Response:
    """Replaces the fan's slip, and answers once that is on disk."""
    token = await _token(site, live, bearer)
    return json_response(await requests.bet(live, token, body.race, body.stakes, body.n))


@router.get("/stands", responses=answering("StandsPage"), dependencies=[rated("tips")])
async def see_the_stands(live: ThisRoom, after: Annotated[int, Query(ge=0, le=2**31 - 1)] = 0) -> Response:
    """The tote, and a page of the fans, best first, leaving out the first `after`."""
    return json_response(await requests.page(live, after))


@router.post("/fans/drive", response_model=PlaceToDrive)
async def ask_to_drive(site: ThisSite, live: ThisRoom, bearer: Bearer, body: WishToDrive) -> Response:
    """Takes a seat, a place in the queue or a place in line for that. The same token then opens the seat."""
    return json_response(await requests.drive(live, await _token(site, live, bearer), body.on))


@router.get("/fans/door", responses=answering("AtTheDoor"))
async def see_the_door(live: ThisRoom, seat: Sender) -> Response:
    """For the host: who is waiting to be let in."""
    return json_response({"fans": await orders.door(live, seat)})


@router.post("/fans/door", responses=answering("AtTheDoor"))
async def answer_the_door(live: ThisRoom, seat: Sender, body: DoorAnswer) -> Response:
    """For the host: lets some of them in, or turns them away."""
    return json_response({"fans": await orders.door(live, seat, body.fans, body.agree)})


@router.get("/people", response_model=People, dependencies=[COSTLY])
async def list_people(live: ThisRoom, seat: Sender) -> Response:
    """For the host: everyone whose name can be on a screen."""
    orders.check_host(live.room, seat)
    return json_response({"people": await everyone(live)})

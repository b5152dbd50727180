"""The JSON API of results and clubs."""

from typing import Annotated

from fastapi import APIRouter, Query, Request, Response

from app.clubs import requests, results
from app.web import schemas
from app.web.addresses import qr_code, room_url
from app.web.api import Sender
from app.web.context import COSTLY, ThisRoom, ThisSite
from app.web.devices import Token
from app.web.openapi import answering
from app.web.rendering import json_response, language_of
from app.web.spreadsheet import csv_download

router = APIRouter(prefix="/api/rooms/{code}", tags=["clubs"], dependencies=[COSTLY])

Season = Annotated[int | None, Query(description="The present one, if left out.")]

_HEADS = ("club-driver", "club-place", "club-evenings", "club-wins", "club-points")


@router.get("/results", responses=answering("Results"))
async def see_results(live: ThisRoom, season: Season = None) -> Response:
    """A season's evenings and table, with the honours and records of all seasons. Any room has them."""
    return json_response(await results.season_results(live, season))


@router.get("/results.csv", response_class=Response, responses={200: {"content": {"text/csv": {}}}})
async def download_table(request: Request, live: ThisRoom, season: Season = None) -> Response:
    """The table as a spreadsheet. Its headings and its separator follow the reader's language."""
    found, language = await results.season_results(live, season), language_of(request)
    heads = [language.wording.text(head) for head in _HEADS]
    rows = [
        (row["name"], row["place"], row["evenings"], row["wins"], row["points"]) for row in found["table"]
    ]
    return csv_download([heads, *rows], language.code, f"{live.code}-{found['season']}.csv", found["club"])


@router.get("/results/{member}", responses=answering("MemberResults"))
async def see_member(live: ThisRoom, member: str, season: Season = None) -> Response:
    """One member's row of the table, and their head-to-heads."""
    return json_response(await results.member_results(live, member, season))


@router.post("/seat/link", status_code=201, response_model=schemas.PassMade)
async def make_link(request: Request, live: ThisRoom, token: Token) -> Response:
    """A member's private link: a pass that lasts until it is replaced or revoked."""
    secret = await requests.make_link(live, token)
    url = f"{room_url(request, live.code)}#pass={secret}"
    return json_response({"pass": secret, "url": url, "qr": qr_code(url)}, 201)


@router.delete("", status_code=204)
async def delete_club(site: ThisSite, live: ThisRoom, seat: Sender) -> Response:
    """The owner deletes the club, with its log and results, for good."""
    await requests.delete_club(site.rooms, live, seat)
    return Response(status_code=204)

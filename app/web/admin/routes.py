"""The operator's page and routes. Without `--admin-password` the application has none of them."""

import logging
from typing import Annotated

from fastapi import APIRouter, Depends, Query, Request, Response

from app.rooms.codes import read_code
from app.web.admin import schemas
from app.web.admin.census import together
from app.web.admin.download import MEDIA_TYPE, backup_download
from app.web.admin.gate import admit
from app.web.admin.overview import overview
from app.web.context import ThisSite
from app.web.pages import page
from app.web.rendering import json_response
from engine.core.refused import Refused
from engine.core.text import tidy

log = logging.getLogger(__name__)

pages = APIRouter(include_in_schema=False)
router = APIRouter(prefix="/api/admin", tags=["operator"], dependencies=[Depends(admit)])


@pages.get("/admin")
async def operators_page(request: Request) -> Response:
    """It holds nothing but the form for the password."""
    return page(request, "admin.html")


@router.get("/overview", response_model=schemas.Overview)
async def at_a_glance(site: ThisSite) -> Response:
    """The version, the storage, who is on, the servers with their backups, and the standing notice."""
    return json_response((await overview(site)).model_dump())


@router.get("/rooms", response_model=schemas.RoomPage)
async def list_rooms(
    site: ThisSite,
    after: Annotated[str, Query(pattern="^[A-Za-z]{0,6}$", description="The last page's last code.")] = "",
    q: Annotated[str, Query(max_length=300, description="A link, or how a code or a name begins.")] = "",
    on: Annotated[bool, Query(description="Without `q`: only rooms that someone is connected to.")] = False,
) -> Response:
    """A page of rooms, in the order of their codes."""
    office = site.office
    if q:
        await office.names.keep_up()
    company = await together(await office.census.everyones())
    return json_response((await office.listing.page(after.upper(), q, on, company)).model_dump())


@router.delete("/rooms/{code}", response_model=schemas.RoomDeleted)
async def delete_room(site: ThisSite, code: str) -> Response:
    """Closes a room on every server, and deletes it for good."""
    await site.rooms.delete(code)
    log.info("The operator deleted a room")
    return json_response({"code": read_code(code)})


@router.get("/backup", response_class=Response, responses={200: {"content": {MEDIA_TYPE: {}}}})
async def download_backup(site: ThisSite) -> Response:
    """The file that `speedway backup` writes. It holds the keys to future dice."""
    return await backup_download(site)


@router.post("/notice", response_model=schemas.NoticeBoard)
async def post_notice(site: ThisSite, notice: schemas.NewNotice) -> Response:
    """Shows a notice in every room, in place of the last."""
    text, notices = tidy(notice.text), site.office.notices
    if not text and notice.restart_in is None:
        raise Refused("bad_request", "A notice needs “text”, “restart_in” or both.")
    await notices.post(text, notice.restart_in)
    log.info("The operator sent a notice to every room")
    return json_response({"notice": notices.standing})


@router.delete("/notice", response_model=schemas.NoticeBoard)
async def withdraw_notice(site: ThisSite) -> Response:
    """Takes the notice off every screen."""
    await site.office.notices.withdraw()
    return json_response({"notice": None})

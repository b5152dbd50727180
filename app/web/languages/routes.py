"""The JSON API for the languages on offer."""

from typing import Literal

from fastapi import APIRouter, Response
from pydantic import BaseModel

from app.web.context import ThisSite
from app.web.rendering import json_response

router = APIRouter(prefix="/api/languages", tags=["languages"])


class Language(BaseModel):
    code: str
    name: str
    dir: Literal["ltr", "rtl"]


class Languages(BaseModel):
    languages: list[Language]


@router.get("", response_model=Languages)
async def list_languages(site: ThisSite) -> Response:
    """Each under its own name, English first. A page takes a `code` as `?lang=`."""
    return json_response({"languages": site.assets.on_offer})

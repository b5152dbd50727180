"""The coach's route."""

from fastapi import APIRouter, Response
from pydantic import BaseModel, Field

from app.web.context import COSTLY, ThisRoom, ThisSite
from app.web.openapi import answering
from app.web.rendering import json_response

router = APIRouter(prefix="/api/rooms/{code}", tags=["watching"])


class Working(BaseModel):
    progress: float = Field(description="From 0 to 1, roughly.")


_ANSWERS = answering("Review") | {202: {"model": Working, "description": "Ask again in a second or two"}}


@router.get("/races/{race}/review", responses=_ANSWERS, dependencies=[COSTLY])
async def review_race(site: ThisSite, live: ThisRoom, race: int) -> Response:
    """The estimated chances through a finished race, its mistakes, and the move that decided it."""
    found = await site.coach.review(live, race)
    if isinstance(found, bytes):
        return Response(found, headers={"Cache-Control": "no-store"}, media_type="application/json")
    return json_response({"progress": round(found, 2)}, 202, {"Retry-After": "1"})

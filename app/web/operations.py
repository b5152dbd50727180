"""Routes for browsers' files and for whoever runs the server."""

from fastapi import APIRouter, Request, Response

from app.web import schemas
from app.web.context import ThisSite, site_of
from app.web.rendering import json_response
from engine.core.refused import Refused

router = APIRouter(tags=["operations"])


@router.get("/healthz", response_model=schemas.Health)
async def health(site: ThisSite) -> Response:
    """200 when the server can take a command."""
    await site.rooms.services.store.check_health()
    return json_response({"status": "ok"})


@router.get("/metrics", include_in_schema=False)
async def metrics(site: ThisSite) -> Response:
    if not site.settings.metrics:
        raise Refused("not_found", "There is nothing at this address.")
    from app.web.metrics import exposition  # Slow to import, and most servers do without.

    return exposition(site.rooms)


@router.get("/static/{build}/{name:path}", include_in_schema=False)
async def static_file(request: Request, build: str, name: str) -> Response:
    return site_of(request).assets.serve(request, build, name)

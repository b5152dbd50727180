"""Puts the routes, guards and rooms together."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from fastapi import Depends, FastAPI
from sqlalchemy import Engine
from starlette.middleware.gzip import GZipMiddleware

from app.rooms.caretaker import running_rooms
from app.settings import Settings
from app.version import version
from app.web import (
    advice,
    api,
    clubs,
    devices,
    games,
    operations,
    pages,
    printing,
    reviews,
    socket,
    stands,
    watching,
)
from app.web.admin import routes as admin
from app.web.assets import Assets
from app.web.context import Site
from app.web.cut_links import CutLinks
from app.web.edits import Edits
from app.web.guards import Guards
from app.web.languages import routes as languages
from app.web.openapi import DescribedApp
from app.web.puzzles import routes as puzzles
from app.web.rates import Rates
from app.web.refusals import RESPONSES, handle_refusals
from app.web.rendering import compile_templates
from app.web.token_header import TokenHeader

ROUTERS = [
    routes.router
    for routes in (
        socket,
        api,
        devices,
        watching,
        clubs,
        advice,
        stands,
        reviews,
        games,
        languages,
        puzzles,
        operations,
        pages,
        printing,
    )
]
OPERATORS_ROUTERS = [admin.router, admin.pages]


def create_app(settings: Settings, database: Engine) -> FastAPI:
    edits, assets = Edits(), Assets()

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        async with running_rooms(settings, database) as rooms:
            app.state.site = site = Site(settings, rooms, Rates(settings), assets)
            rooms.services.spawn(asyncio.to_thread(compile_templates))
            site.office.open()
            yield
            await site.office.close()

    app = DescribedApp(
        title="Schmorter Speedway",
        version=version(),
        servers=[{"url": settings.root_path}] if settings.root_path else None,
        responses=RESPONSES,
        lifespan=lifespan,
        # Spans would hold room codes and request bodies.
        telemetry={"tracing": False, "metrics": False, "logs": False},
        # Both viewers load their scripts from another host.
        docs_url=None,
        redoc_url=None,
        # A redirect would lose a proxy's prefix.
        redirect_slashes=False,
    )
    for router in ROUTERS + (OPERATORS_ROUTERS if settings.admin_password else []):
        draws_pages = router in (pages.router, printing.router, admin.pages)
        app.include_router(router, dependencies=[Depends(edits)] if draws_pages else [])
    handle_refusals(app)
    app.add_middleware(GZipMiddleware, minimum_size=1500, compresslevel=4)
    app.add_middleware(CutLinks)
    app.add_middleware(TokenHeader)
    app.add_middleware(Guards, root_path=settings.root_path)
    return app

"""Responses: pages from templates, and JSON."""

from collections.abc import Mapping
from typing import Any

from fastapi import Request, Response
from fastapi.responses import HTMLResponse
from jinja2 import Environment, FileSystemLoader, StrictUndefined

from app.folders import TEMPLATES
from app.rooms.codec import encode
from app.web.addresses import public_address
from app.web.context import site_of

_templates = Environment(
    loader=FileSystemLoader(TEMPLATES),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)


def compile_templates() -> None:
    """Otherwise a page's first visitor holds every room while it compiles."""
    for name in _templates.list_templates(["html"]):
        _templates.get_template(name)


def render(
    request: Request, template: str, context: Mapping[str, Any] | None = None, status: int = 200
) -> Response:
    site = site_of(request)
    root, build = site.settings.root_path, site.assets.build
    page = _templates.get_template(template).render(
        root=root,
        build=build,
        static=lambda file: f"{root}/static/{build}/{file}",
        origin=public_address(request).removesuffix(root),
        needs_password=bool(site.settings.room_password),
        **(context or {}),
    )
    return HTMLResponse(page, status, {"Cache-Control": "no-cache"})


def json_response(content: object, status: int = 200, headers: Mapping[str, str] | None = None) -> Response:
    return Response(
        encode(content), status, {"Cache-Control": "no-store", **(headers or {})}, "application/json"
    )

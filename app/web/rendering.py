"""Responses: pages from templates, and JSON."""

from collections.abc import Iterable, Mapping
from functools import partial
from typing import Any
from urllib.parse import urlencode

from fastapi import Request, Response
from fastapi.responses import HTMLResponse
from jinja2 import Environment, FileSystemLoader, StrictUndefined

from app.folders import TEMPLATES
from app.rooms.codec import encode
from app.web.addresses import public_address
from app.web.context import site_of
from app.web.languages.catalogue import ENGLISH, OWN_PART, Language
from app.web.languages.choosing import chosen
from engine.games import GAMES

_templates = Environment(
    loader=FileSystemLoader(TEMPLATES),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_templates.policies["json.dumps_kwargs"] = {"ensure_ascii": False}


def compile_templates() -> None:
    """Otherwise a page's first visitor holds every room while it compiles."""
    for name in _templates.list_templates(["html"]):
        _templates.get_template(name)


def language_of(request: Request) -> Language:
    languages = site_of(request).assets.languages
    return languages[chosen(request, languages)]


def _sources(language: Language, parts: Iterable[str]) -> dict[str, str]:
    """What a page's script starts with. In English a refusal brings its own sentence."""
    always = [OWN_PART, "common", *([] if language.code == ENGLISH else ["refusals"])]
    return {part: language.source(part) for part in (*always, *parts) if part in language.parts}


def _title_of(language: Language, game: str) -> str:
    """A game that the catalogue does not know goes by the title that it gives itself."""
    title = language.wording.text("game-title", game=game)
    return GAMES[game].title if title == game else title


def _link(request: Request, language: Language, path: str, **query: str) -> str:
    """To another page, which keeps a language that `?lang=` asked for."""
    if "lang" in request.query_params:
        query["lang"] = language.code
    return site_of(request).settings.root_path + path + (f"?{urlencode(query)}" if query else "")


def render(
    request: Request, template: str, context: Mapping[str, Any] | None = None, status: int = 200
) -> Response:
    site = site_of(request)
    root, build = site.settings.root_path, site.assets.build
    language = language_of(request)
    page = _templates.get_template(template).render(
        root=root,
        build=build,
        static=lambda file: f"{root}/static/{build}/{file}",
        origin=public_address(request).removesuffix(root),
        needs_password=bool(site.settings.room_password),
        language=language,
        t=language.wording.text,
        rich=language.wording.rich,
        title_of=partial(_title_of, language),
        link=partial(_link, request, language),
        words_for=lambda parts: {"languages": site.assets.on_offer, "sources": _sources(language, parts)},
        **(context or {}),
    )
    headers = {
        "Cache-Control": "no-cache",
        "Content-Language": language.code,
        "Vary": "Accept-Language, Cookie",
    }
    return HTMLResponse(page, status, headers)


def json_response(content: object, status: int = 200, headers: Mapping[str, str] | None = None) -> Response:
    return Response(
        encode(content), status, {"Cache-Control": "no-store", **(headers or {})}, "application/json"
    )

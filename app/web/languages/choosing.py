"""Which language a page is in: that of `?lang=`, or the reader's earlier choice, or their browser's."""

import re
from collections.abc import Collection, Iterable

from starlette.requests import HTTPConnection

from app.web.languages.catalogue import ENGLISH

COOKIE = "speedway-language"
"""Set by the picker, in `static/js/ui/catalogue.js`."""

_MOST_READ = 500
_WISH = re.compile(r"\s*([\w-]+)\s*(?:;\s*q\s*=\s*([01](?:\.\d*)?))?\s*", re.ASCII | re.IGNORECASE)


def wishes(header: str) -> list[str]:
    """The tags of an `Accept-Language`, dearest first."""
    found = filter(None, map(_WISH.fullmatch, header[:_MOST_READ].split(",")))
    weighed = [(float(wish[2] or 1), wish[1]) for wish in found]
    return [tag for weight, tag in sorted(weighed, key=lambda wish: -wish[0]) if weight]


def nearest(tags: Iterable[str], codes: Collection[str]) -> str:
    """For the first tag that has one: `de-AT` gets `de`, and `pt-PT` gets `pt-BR`."""
    for tag in tags:
        wanted = tag.lower().replace("_", "-").split("-")
        kin = {code: parts for code in codes if (parts := code.lower().split("-"))[0] == wanted[0]}
        if kin:
            return min(kin, key=lambda code: (len(set(kin[code]) - set(wanted)), -len(kin[code])))
    return ENGLISH


def chosen(request: HTTPConnection, codes: Collection[str]) -> str:
    asked = request.query_params.get("lang", ""), request.cookies.get(COOKIE, "")
    return nearest([*asked, *wishes(request.headers.get("accept-language", ""))], codes)

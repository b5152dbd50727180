"""Who may use the operator's routes. No cookie is involved, so no other site's page can borrow a sign-in."""

import hmac
from contextlib import suppress
from urllib.parse import unquote_to_bytes

from fastapi import Request
from fastapi.security.utils import get_authorization_scheme_param

from app.web.context import Site, address_of, site_of
from app.web.guards import check_same_site
from engine.core.refused import Refused


def _password_in(request: Request) -> bytes:
    scheme, token = get_authorization_scheme_param(request.headers.get("authorization"))
    # Headers are decoded as Latin-1, so this gives back the bytes that were sent.
    return token.encode("latin-1") if scheme.lower() == "bearer" else b""


async def _judge(site: Site, given: bytes, address: str) -> bool:
    wanted = (site.settings.admin_password or "").encode(errors="surrogateescape")
    # The page encodes it, since a browser's header cannot hold every letter.
    if hmac.compare_digest(given, wanted) | hmac.compare_digest(unquote_to_bytes(given), wanted):
        return True
    with suppress(Refused):
        await site.rates.spend("admin", address)
    return False


async def _is_right(site: Site, given: bytes, address: str) -> bool:
    """Past the rate each password waits its turn, right or wrong, or the wait would give the answer away."""
    async with site.office.judging:
        with suppress(Refused):
            await site.rates.check("admin", address)
            return await _judge(site, given, address)
    await site.rates.wait_turn("admin", address, given)
    return await _judge(site, given, address)


async def admit(request: Request) -> None:
    check_same_site(request)
    given = _password_in(request)
    if not (given and await _is_right(site_of(request), given, address_of(request))):
        raise Refused("bad_token", "That is not the operator’s password.", "admin_password")

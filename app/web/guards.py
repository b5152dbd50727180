"""What every request passes on its way in and out."""

import re
from contextlib import suppress

from fastapi import Request
from starlette.datastructures import MutableHeaders
from starlette.requests import ClientDisconnect, HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from app.rooms.codec import decode
from app.web.addresses import hostname, request_origin
from app.web.context import site_of
from app.web.refusals import refuse
from engine.core.refused import Refused

MAX_BYTES = 64 * 1024

_NO_SNIFFING = {"X-Content-Type-Options": "nosniff"}
_HEADERS = {
    **_NO_SNIFFING,
    "Referrer-Policy": "same-origin",
    "Permissions-Policy": "camera=(), geolocation=(), microphone=()",
}
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; img-src 'self' data:; "
    "manifest-src 'self'; base-uri 'none'; form-action 'self'"
)
_TV_PAGE = re.compile(r"/r/[^/]+/tv")


def check_same_site(connection: HTTPConnection) -> None:
    """Browsers name the page behind a request in `Origin`; scripts and bots send none."""
    origin = connection.headers.get("origin")
    ours = (request_origin(connection), site_of(connection).settings.public_url or "")
    if origin is not None and hostname(origin) not in {hostname(url) for url in ours if url}:
        raise Refused(
            "cross_site",
            "Another site's page sent that. Behind a proxy, pass on the Host header or set --public-url.",
        )


class Guards:
    def __init__(self, app: ASGIApp, root_path: str) -> None:
        self._app = app
        self._root = root_path

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        path = scope.get("path", "")
        # A proxy may keep the prefix or strip it. The routes never see it.
        if self._root and (path == self._root or path.startswith(f"{self._root}/")):
            scope["path"] = path.removeprefix(self._root) or "/"
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return
        if scope["method"] == "HEAD":
            # Uptime monitors ask this way. uvicorn keeps its own scope, and so still leaves out the body.
            scope = {**scope, "method": "GET"}
        with suppress(ClientDisconnect):
            await self._guard(Request(scope, receive), send)

    async def _guard(self, request: Request, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_headers_for(request))
            await send(message)

        receive = request.receive
        try:
            if request.method != "GET":
                check_same_site(request)
                receive = await _checked_body(request)
        except Refused as refused:
            await refuse(request, refused)(request.scope, receive, send_with_headers)
        else:
            await self._app(request.scope, receive, send_with_headers)


def _headers_for(request: Request) -> dict[str, str]:
    path = request.scope["path"]
    # The rest mean nothing on these, and a first visit fetches a hundred of them.
    if path.startswith("/static/") and path.endswith((".js", ".css", ".woff2", ".png")):
        return _NO_SNIFFING
    # Older Safari does not count a page's own socket as 'self'.
    socket = request_origin(request).replace("http", "ws", 1)
    # Only the TV page may be embedded: it holds no seat, so no click on it can be stolen.
    sites = site_of(request).settings.frame_ancestors if _TV_PAGE.fullmatch(path) else ""
    framing = {} if sites else {"X-Frame-Options": "DENY"}
    ancestors = sites or "'none'"
    policy = f"{_POLICY}; frame-ancestors {ancestors}; connect-src 'self' {socket}"
    return {**_HEADERS, **framing, "Content-Security-Policy": policy}


async def _checked_body(request: Request) -> Receive:
    """Reads the body, up to the limit, and returns a way to receive it again."""
    body = b""
    async for chunk in request.stream():
        body += chunk
        if len(body) > MAX_BYTES:
            raise Refused(
                "too_large",
                f"That is larger than the {MAX_BYTES // 1024} KiB that a request may be.",
                size=MAX_BYTES // 1024,
            )
    # The standard library's parser, which FastAPI uses, lets through text that cannot be stored.
    if body and "json" in request.headers.get("content-type", "").lower():
        decode(body)
    unread: list[Message] = [{"type": "http.request", "body": body}]

    async def receive() -> Message:
        return unread.pop() if unread else await request.receive()

    return receive

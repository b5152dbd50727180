"""Opens a link that a chat app has cut out of a sentence, with some of the sentence left on it."""

import re

from starlette.types import ASGIApp, Receive, Scope, Send

# A room's code may be spelled with spaces and dashes.
_PAGE = re.compile(r"/(?:r/[A-Za-z0-9 \u2010-\u2015-]+|rules|print(?![a-z]))(?:/[a-z0-9-]+)*")


class CutLinks:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http" and (page := _PAGE.match(scope["path"])):
            scope = {**scope, "path": page[0].rstrip(" -")}
        await self._app(scope, receive, send)

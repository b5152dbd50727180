"""`Speedway-Token`: how a page sends its token, since `Authorization` may be a proxy's.

nginx's `auth_basic`, for one, finds its login there.
"""

from starlette.datastructures import Headers, MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send


class TokenHeader:
    """Hands it on as the bearer token, so that no route has to know of it."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        token = Headers(scope=scope).get("speedway-token") if scope["type"] == "http" else None
        if token is None:
            await self._app(scope, receive, send)
            return

        async def send_no_challenge(message: Message) -> None:
            # A browser takes any 401 for the proxy's, and forgets the login that it had sent.
            if message["type"] == "http.response.start" and message["status"] == 401:
                message["status"] = 403
                del MutableHeaders(scope=message)["www-authenticate"]
            await send(message)

        MutableHeaders(scope=scope)["authorization"] = f"Bearer {token}"
        await self._app(scope, receive, send_no_challenge)

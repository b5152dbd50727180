"""How a refusal reaches a client: one shape, with a status for each code."""

from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException

from app.rooms.messages import Reason
from app.store.store import StorageDamaged, StorageDown, StorageLost
from app.web.rendering import json_response, language_of, render
from app.web.schemas import Refusal
from engine.core.refused import Refused

_STATUSES = {
    400: ("bad_json",),
    401: ("bad_token",),
    403: (
        "not_host",
        "not_owner",
        "not_seated",
        "bad_pass",
        "wrong_password",
        "cross_site",
        "room_locked",
        "chat_off",
        "removed",
        "at_door",
    ),
    404: ("not_found", "unknown_room", "unknown_race", "unknown_season", "unknown_member"),
    405: ("method_not_allowed",),
    410: ("room_expired",),
    413: ("too_large",),
    422: ("unknown_command", "unknown_game", "unknown_option"),
    429: ("too_fast", "too_many_sockets"),
    503: ("storage_down", "server_outdated", "review_failed", "backup_failed"),
}
_STATUS_OF = {code: status for status, codes in _STATUSES.items() for code in codes}
_PASSING = ("server_outdated", "too_fast")
"""A page that is refused so tries again by itself."""

STORAGE_DOWN = Refused("storage_down", "The server cannot store anything just now. Try again in a moment.")
_TROUBLES = {
    StorageLost: Refused(
        "storage_down",
        "The server's database file is gone, so nothing can be stored. Tell whoever runs it.",
        "storage_lost",
    ),
    StorageDamaged: Refused(
        "storage_down", "The server's database is damaged. Tell whoever runs it.", "storage_damaged"
    ),
}

RESPONSES: dict[int | str, dict[str, Any]] = {
    "4XX": {"model": Refusal, "description": "Refused; nothing changed"},
    503: {"model": Refusal, "description": "Storage is down, or another server is needed"},
}


def status_of(code: str) -> int:
    """Unless listed: 422 for what is malformed, and 409 for what does not fit the room as it stands."""
    return _STATUS_OF.get(code, 422 if code.startswith("bad_") else 409)


def as_refusal(error: Refused | StorageDown) -> Refused:
    return error if isinstance(error, Refused) else _TROUBLES.get(type(error), STORAGE_DOWN)


def plain(refused: Refused) -> Reason:
    return {"code": refused.code, "message": refused.message, "key": refused.key, "params": refused.params}


def refuse(request: Request, refused: Refused) -> Response:
    """JSON for programs, and a page for a person."""
    status, path = status_of(refused.code), request.scope["path"]
    if request.method == "GET" and not path.startswith(("/api/", "/healthz", "/static/", "/ws/")):
        wording = language_of(request).wording
        message = wording.text(refused.key, **refused.params) if refused.key in wording else refused.message
        context = {"status": status, "error_code": refused.code, "message": message}
        page = render(request, "error.html", context, status)
        if refused.code in _PASSING:
            page.headers["Refresh"] = "3"
        return page
    headers = {401: {"WWW-Authenticate": "Bearer"}, 429: {"Retry-After": "10"}, 503: {"Retry-After": "1"}}
    return json_response({"error": plain(refused)}, status, headers.get(status))


def _invalid(error: RequestValidationError) -> Refused:
    first = error.errors()[0]
    place = ".".join(str(part)[:40] for part in first["loc"][1:])
    if not place:
        return Refused("bad_request", "Send a JSON object, with Content-Type: application/json.")
    return Refused("bad_request", f"“{place}” is wrong: {first['msg']}.")


async def _handle(request: Request, error: Exception) -> Response:
    match error:
        case Refused() | StorageDown():
            return refuse(request, as_refusal(error))
        case RequestValidationError():
            return refuse(request, _invalid(error))
        case HTTPException(status_code=405):
            response = refuse(
                request, Refused("method_not_allowed", "This address does not take that method.")
            )
            response.headers.update(error.headers or {})
            return response
        case HTTPException(status_code=404):
            return refuse(request, Refused("not_found", "There is nothing at this address."))
    return refuse(request, Refused("bad_request", "That request cannot be read."))


def handle_refusals(app: FastAPI) -> None:
    for kind in (Refused, StorageDown, RequestValidationError, HTTPException):
        app.add_exception_handler(kind, _handle)

"""Puts the engine's own commands into the OpenAPI document, so that the two cannot drift apart."""

import asyncio
from typing import Any

import msgspec
from fastapi import FastAPI
from starlette.types import Receive, Scope, Send

from engine.room.vocabulary import COMMANDS

_REF = "#/components/schemas/{name}"
_ID = {
    "type": "string",
    "pattern": "^[ -~]{1,64}$",
    "description": "The client's own; a repeat changes nothing.",
}

COMMAND_BODY = {
    "requestBody": {
        "required": True,
        "content": {"application/json": {"schema": {"$ref": _REF.format(name="Command")}}},
    }
}


def _command_schemas() -> dict[str, Any]:
    references, schemas = msgspec.json.schema_components(COMMANDS.values(), ref_template=_REF)
    for do, reference in zip(COMMANDS, references, strict=True):
        schema = schemas[reference["$ref"].rpartition("/")[2]]
        schema["properties"] |= {"id": _ID, "do": {"const": do}}
        schema["required"] = ["id", "do", *schema["required"]]
    return {**schemas, "Command": {"oneOf": list(references)}}


class DescribedApp(FastAPI):
    _describing: asyncio.Future[Any] | None = None

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        # FastAPI would build the document on the event loop, holding every room for a fifth of a second.
        if scope.get("path", "").endswith("/openapi.json"):
            self._describing = self._describing or asyncio.ensure_future(asyncio.to_thread(self.openapi))
            await asyncio.shield(self._describing)
        await super().__call__(scope, receive, send)

    def openapi(self) -> dict[str, Any]:
        if self.openapi_schema is None:
            super().openapi()["components"]["schemas"] |= _command_schemas()
        return super().openapi()

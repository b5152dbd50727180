"""Puts the schemas of `contract` into the OpenAPI document, so that it cannot drift from the engine."""

import asyncio
from typing import Any

from fastapi import FastAPI
from starlette.types import Receive, Scope, Send

from app.web.contract import Schema, components, ref

_STAND_INS = {"Event", "Reason", "Seat", "View"}
"""Models in `schemas` that only hold a place for the contract's schema of that name."""


def _json(name: str) -> Schema:
    return {"content": {"application/json": {"schema": ref(name)}}}


COMMAND_BODY = {"requestBody": {"required": True, **_json("Command")}}


def answering(name: str) -> dict[int | str, Schema]:
    """The `responses` of a route whose answer is one of the contract's schemas."""
    return {200: _json(name)}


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
            models, contract = super().openapi()["components"]["schemas"], components()
            if twins := (models.keys() & contract.keys()) - _STAND_INS:
                raise ValueError(f"Two different types are called {min(twins)}.")
            models |= contract
        return super().openapi()

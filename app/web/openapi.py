"""Puts the engine's own commands into the OpenAPI document, so that the two cannot drift apart."""

from typing import Any

import msgspec
from fastapi import FastAPI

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
    def openapi(self) -> dict[str, Any]:
        if self.openapi_schema is None:
            super().openapi()["components"]["schemas"] |= _command_schemas()
        return super().openapi()

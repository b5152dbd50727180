"""Checks real values against the published schemas."""

from functools import cache

from jsonschema_rs import Draft202012Validator

from app.rooms.codec import decode, encode
from app.web.contract import components


def _closed(schema):
    """Clients are told to expect new fields. Here a field that the schema lacks is a fault."""
    return schema | {"additionalProperties": False} if "properties" in schema else schema


def validator(name, schemas):
    closed = {each: _closed(schema) for each, schema in schemas.items()}
    return Draft202012Validator({"$ref": f"#/components/schemas/{name}", "components": {"schemas": closed}})


@cache
def _validator(name):
    return validator(name, components())


def check_shape(name, value):
    _validator(name).validate(decode(encode(value)))

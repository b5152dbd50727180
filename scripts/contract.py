"""Writes the browser's types of all that the server says and hears, from the OpenAPI document.

.venv/bin/python -m scripts.contract            writes static/js/contract.d.ts
.venv/bin/python -m scripts.contract --check    fails if that file is stale
"""

import json
import re
import subprocess
import sys
from pathlib import Path
from typing import Any

from app.web.application import OPERATORS_ROUTERS, ROUTERS
from app.web.contract import Schema, record
from app.web.openapi import DescribedApp
from app.web.refusals import RESPONSES

ROOT = Path(__file__).parents[1]
TYPES = ROOT / "static/js/contract.d.ts"
_BANNER = "// Generated from the Python types by `.venv/bin/python -m scripts.contract`. Do not edit.\n\n"


def document() -> Schema:
    app = DescribedApp(responses=RESPONSES)
    for router in ROUTERS + OPERATORS_ROUTERS:
        app.include_router(router)
    return app.openapi()


def _routes(paths: Schema) -> Schema:
    """What each route of the JSON API takes and gives, under a key such as `GET /rooms/{code}`."""
    routes = {}
    for path, methods in paths.items():
        for method, operation in methods.items() if path.startswith("/api/") else ():
            success = next(answer for status, answer in operation["responses"].items() if status[0] == "2")
            parts = {"body": operation.get("requestBody", {}), "answer": success}
            found = {name: part.get("content", {}).get("application/json") for name, part in parts.items()}
            schemas = {name: content["schema"] for name, content in found.items() if content}
            if schemas:
                routes[f"{method.upper()} {path.removeprefix('/api')}"] = record(schemas)
    return record(routes)


def _for_generator(schema: Any) -> Any:
    """It reads an older draft, and would make a type of its own for each title or default."""
    if isinstance(schema, list):
        return [_for_generator(each) for each in schema]
    if not isinstance(schema, dict):
        return schema
    plain = {key: _for_generator(value) for key, value in schema.items() if key not in ("title", "default")}
    if "properties" in schema:
        plain["properties"] = {name: _for_generator(part) for name, part in schema["properties"].items()}
    elif schema.get("type") == "object":
        plain.setdefault("additionalProperties", True)
    if "prefixItems" in plain:
        plain["items"] = plain.pop("prefixItems")
    if "$ref" in plain:
        return {"$ref": plain["$ref"].replace("#/components/schemas/", "#/definitions/")}
    return plain


def _through(text: str, tool: str, *arguments: str) -> str:
    command = [ROOT / "node_modules/.bin" / tool, *arguments]
    return subprocess.run(
        command, cwd=ROOT, input=text, stdout=subprocess.PIPE, encoding="utf-8", check=True
    ).stdout


def typescript(openapi: Schema) -> str:
    named = {name: _for_generator(each) for name, each in sorted(openapi["components"]["schemas"].items())}
    root = {**_for_generator(_routes(openapi["paths"])), "title": "Routes", "definitions": named}
    flags = ("--unreachableDefinitions", "--no-additionalProperties", "--maxItems=-1", "--bannerComment=")
    types = _through(json.dumps(root), "json2ts", *flags)
    # Each type comes with a note on where in the root it was found, which says nothing here.
    types = re.sub(r"( \*\n)? \* This interface was referenced by .*\n.*\n", "", types).replace(
        "/**\n */\n", ""
    )
    return _through(_BANNER + types, "biome", "format", f"--stdin-file-path={TYPES}")


def main() -> None:
    fresh = typescript(document())
    if "--check" not in sys.argv:
        TYPES.write_text(fresh, encoding="utf-8")
    elif fresh != TYPES.read_text(encoding="utf-8"):
        sys.exit(f"{TYPES.relative_to(ROOT)} is stale. Run: .venv/bin/python -m scripts.contract")


if __name__ == "__main__":
    main()

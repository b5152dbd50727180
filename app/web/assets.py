"""Static files, under a hash of them all so that a browser never mixes two versions."""

import gzip
import hashlib
import mimetypes
from dataclasses import dataclass
from functools import cached_property
from pathlib import PurePath

from fastapi import Request, Response

from app.folders import STATIC
from app.web.bundle import STORED, current_bundle
from app.web.languages.catalogue import read_languages
from engine.core.refused import Refused

# Some systems' tables are wrong about these, and a browser refuses a module of the wrong type.
_TYPES = {
    ".js": "text/javascript",
    ".css": "text/css",
    ".ftl": "text/plain; charset=utf-8",
    ".svg": "image/svg+xml",
    ".woff2": "font/woff2",
    ".webmanifest": "application/manifest+json",
}


@dataclass
class Asset:
    content: bytes
    media_type: str

    @cached_property
    def gzipped(self) -> bytes | None:
        packed = gzip.compress(self.content, mtime=0)
        return packed if len(packed) < 0.9 * len(self.content) else None


class Assets:
    """Held in memory, so that an upgrade on disk cannot change what a running server sends."""

    def __init__(self) -> None:
        self.bundle = current_bundle()
        on_disk = [file for file in STATIC.rglob("*") if file.is_file() and file != STORED]
        contents = {file.relative_to(STATIC).as_posix(): file.read_bytes() for file in on_disk}
        contents |= {name: text.encode() for name, text in self.bundle["files"].items()}
        self.languages = read_languages(contents)
        contents |= {
            f"languages/{code}/{part}.ftl": language.source(part).encode()
            for code, language in self.languages.items()
            for part in language.parts
        }
        self.on_offer = [
            {"code": code, "name": language.name, "dir": language.dir}
            for code, language in self.languages.items()
        ]
        self._files: dict[str, Asset] = {}
        whole = hashlib.sha256()
        for name, content in sorted(contents.items()):
            media_type = _TYPES.get(PurePath(name).suffix) or mimetypes.guess_type(name)[0] or "text/plain"
            self._files[name] = Asset(content, media_type)
            whole.update(name.encode() + content)
        self.build = whole.hexdigest()[:12]

    def serve(self, request: Request, build: str, name: str) -> Response:
        if (asset := self._files.get(name)) is None:
            raise Refused("not_found", "There is no such file.", "no_such_file")
        # During an upgrade a page from one server may ask another; that answer must not be kept.
        caching = "public, max-age=31536000, immutable" if build == self.build else "no-store"
        headers, content = {"Cache-Control": caching, "Vary": "Accept-Encoding"}, asset.content
        if "gzip" in request.headers.get("accept-encoding", "") and asset.gzipped:
            headers["Content-Encoding"], content = "gzip", asset.gzipped
        return Response(content, headers=headers, media_type=asset.media_type)

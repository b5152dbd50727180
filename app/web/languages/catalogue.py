"""The Fluent files of `static/languages/`, with English wherever a language has nothing to say."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import TypeAlias

from app.web.languages.wording import Wording

ENGLISH = "en"
OWN_PART = "language"
"""What a language says of itself, and its terms."""

_FILE = re.compile(r"languages/(?P<code>[\w-]+)/(?P<part>[\w-]+)\.ftl")
_COMMENT = re.compile(r"^#.*\n?", re.MULTILINE)
_ENTRY = re.compile(r"^(-?[a-zA-Z][\w-]*) *=.*(?:\n+[ }].*)*", re.MULTILINE)

Entries: TypeAlias = dict[str, str]
"""The source of each message and term, by its key."""


def entries_of(source: str) -> Entries:
    """Cuts a file up without parsing it, which for every language would add seconds to each start."""
    bare = _COMMENT.sub("", source.replace("\r\n", "\n"))
    return {entry[1]: entry[0] for entry in _ENTRY.finditer(bare)}


@dataclass
class Language:
    code: str
    parts: dict[str, Entries]
    english: "Language | None" = None

    def source(self, part: str) -> str:
        """One file, as a browser gets it."""
        return "\n".join(self.parts[part].values())

    @cached_property
    def wording(self) -> Wording:
        entries = {key: entry for part in self.parts.values() for key, entry in part.items()}
        return Wording(self.code, entries, self.dir == "rtl", self.english.wording if self.english else None)

    def _fact(self, key: str, otherwise: str) -> str:
        return self.parts[OWN_PART].get(key, "").partition("=")[2].strip() or otherwise

    @property
    def name(self) -> str:
        return self._fact("language-name", self.code)

    @property
    def dir(self) -> str:
        return self._fact("language-direction", "ltr")


def read_languages(files: Mapping[str, bytes]) -> dict[str, Language]:
    """By code, English first. `files` are by their path under `static/`."""
    written: dict[str, dict[str, Entries]] = {}
    for name, content in sorted(files.items()):
        if found := _FILE.fullmatch(name):
            source = content.decode("utf-8-sig", "replace")
            written.setdefault(found["code"], {})[found["part"]] = entries_of(source)
    english = Language(ENGLISH, written.pop(ENGLISH))
    # A language borrows English's messages and terms, but not its name.
    lent = {
        part: {key: entry for key, entry in entries.items() if part != OWN_PART or key.startswith("-")}
        for part, entries in english.parts.items()
    }
    return {ENGLISH: english} | {
        code: Language(code, {part: lent[part] | own.get(part, {}) for part in lent}, english)
        for code, own in written.items()
    }

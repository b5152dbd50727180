"""Messages put into words on the server. `static/js/ui/words.js` does the same in the browser."""

import re
from collections.abc import Mapping
from typing import Any

from babel import Locale, UnknownLocaleError
from babel.lists import format_list
from fluent.runtime import FluentBundle, FluentResource
from markupsafe import Markup, escape

_TAG = re.compile(r"&lt;(/?[ab])&gt;")


def _locale(code: str) -> Locale:
    try:
        return Locale.parse(code, sep="-")
    except (UnknownLocaleError, ValueError):
        return Locale("en")


class Wording:
    """Each message is parsed when it is first used, so that no request waits for a whole language."""

    def __init__(
        self, code: str, entries: Mapping[str, str], isolating: bool, fallback: "Wording | None"
    ) -> None:
        self._entries, self._fallback, self._locale = entries, fallback, _locale(code)
        functions: dict[str, Any] = {"ORDINAL": self._locale.ordinal_form}
        self._bundle = FluentBundle([str(self._locale)], functions, use_isolating=isolating)
        self._bundle.add_resource(FluentResource("\n".join(entries[key] for key in entries if key[0] == "-")))

    def __contains__(self, key: str) -> bool:
        return key in self._entries

    def text(self, key: str, /, **params: object) -> str:
        if not self._bundle.has_message(key):
            self._bundle.add_resource(FluentResource(self._entries[key]))
        if self._fallback and not self._bundle.has_message(key):
            return self._fallback.text(key, **params)
        pattern = self._bundle.get_message(key).value
        assert pattern is not None
        shown = {
            name: format_list(value, locale=self._locale) if isinstance(value, list | tuple) else value
            for name, value in params.items()
        }
        return str(self._bundle.format_pattern(pattern, shown)[0])

    def rich(self, key: str, /, href: str = "", **params: int) -> Markup:
        """A message with `<b>` or `<a>` in it. It takes only numbers, so nobody's text can pass for a tag."""
        tags = {"a": f'<a href="{escape(href)}" target="_blank">'}
        escaped = str(escape(self.text(key, **{name: int(value) for name, value in params.items()})))
        return Markup(_TAG.sub(lambda tag: tags.get(tag[1], f"<{tag[1]}>"), escaped))

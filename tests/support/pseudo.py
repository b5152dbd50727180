"""A language made from English, with no plain letter in it. What stays plain has skipped the catalogue."""

import re
import shutil
from string import ascii_letters

from fluent.syntax import ast, parse, serialize

from app.folders import STATIC
from app.web.bundle import current_bundle
from tests.languages.catalogue import nodes
from tests.support.altered import after

PSEUDO = "el-XA"

_LETTERS = str.maketrans(ascii_letters, "áƀçđéƒğĥíĵķĺɱñóþʠŕšţúṽŵẋýžÁƁÇĐÉƑĞĤÍĴĶĹṀÑÓÞǪŔŠŢÚṼŴẊÝŽ")
_TAG = re.compile(r"(</?[ab]>)")
# Greek rules, so that the "and" of a list and the months of a date are not plain either.
_OWN = {"language-name": "Ψευδο", "language-direction": "ltr", "language-locale": "el"}


def pseudo(english):
    runs = _TAG.split(english)
    return "".join(run if n % 2 else run.translate(_LETTERS) for n, run in enumerate(runs))


def _translated(source):
    resource = parse(source, with_spans=False)
    for entry in resource.body:
        own = _OWN.get(entry.id.name) if isinstance(entry, ast.Message) else None
        for text in nodes(entry, ast.TextElement):
            text.value = own or pseudo(text.value)
    return serialize(resource)


def with_pseudo_language(folder):
    """A command for `Server`, whose `static/` is a copy in `folder` with one more language in it."""
    current_bundle()
    static = shutil.copytree(STATIC, folder / "static")
    (added := static / "languages" / PSEUDO).mkdir()
    for part in (static / "languages" / "en").glob("*.ftl"):
        (added / part.name).write_text(_translated(part.read_text()))
    return after(f"import app.folders, pathlib; app.folders.STATIC = pathlib.Path({str(static)!r})")

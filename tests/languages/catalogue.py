"""The catalogue as Fluent's own parser reads it, and the source code that uses it."""

from functools import cache

from fluent.syntax import ast, parse

from tests.support.process import ROOT

FOLDER = ROOT / "static" / "languages"
CODES = sorted(folder.name for folder in FOLDER.iterdir())
OTHERS = [code for code in CODES if code != "en"]


def entries(source):
    return [entry for entry in parse(source, with_spans=False).body if not isinstance(entry, ast.BaseComment)]


@cache
def parts(code):
    return {file.stem: entries(file.read_text()) for file in sorted((FOLDER / code).glob("*.ftl"))}


def messages(of_parts):
    every = (entry for part in of_parts.values() for entry in part)
    return {entry.id.name: entry for entry in every if isinstance(entry, ast.Message)}


def nodes(node, kind):
    """Every node of a kind, at or under this one."""
    if isinstance(node, kind):
        yield node
    children = (
        node if isinstance(node, list) else vars(node).values() if isinstance(node, ast.BaseNode) else ()
    )
    for child in children:
        yield from nodes(child, kind)


def sources(*patterns):
    return {file: file.read_text() for pattern in patterns for file in sorted(ROOT.glob(pattern))}

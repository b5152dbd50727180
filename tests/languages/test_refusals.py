"""The engine cannot read the catalogue, so each refusal is held against it here."""

import ast
from functools import cache

from fluent.syntax import ast as fluent

from app.rooms.ledger import FromNewerVersion
from app.store.records import Record
from engine.core.refused import Refused
from scripts.messages import parameters
from tests.languages.catalogue import messages, nodes, parts, sources

# Their English names the very field or value for a programmer; the catalogue has the general sense.
GENERAL = {
    *("bad-command", "bad-export", "bad-json", "bad-message", "bad-option", "bad-request", "no-files"),
    *(
        "no-hello",
        "room-damaged",
        "rule-off",
        "too-fast",
        "unknown-command",
        "unknown-game",
        "unknown-option",
    ),
}


@cache
def calls():
    """Each `Refused(...)` whose key is spelt out: its place, key, English and parameters."""
    found = []
    for file, source in sources("app/**/*.py", "engine/**/*.py").items():
        for call in ast.walk(ast.parse(source)):
            if isinstance(call, ast.Call) and getattr(call.func, "id", "") == "Refused":
                code, english, *wording = call.args
                if isinstance(named := (*wording, code)[0], ast.Constant):
                    params = {keyword.arg for keyword in call.keywords}
                    found.append(
                        (f"{file.name}:{call.lineno}", Refused(named.value, "").key, english, params)
                    )
    return found


def refusal_keys():
    return {key for _, key, _, _ in calls()}


def test_each_refusal_has_its_message_and_gives_its_parameters():
    english = messages(parts("en"))
    assert len(calls()) > 100
    assert [
        (place, key)
        for place, key, _, params in calls()
        if key not in english or params != parameters(english[key])
    ] == []


def test_a_record_from_a_newer_version_is_named_like_any_damaged_one():
    refused = FromNewerVersion(Record("BCDFGH", 3, 0, "", None, None, "[]"), ValueError("honk"))
    assert (refused.key, refused.params) == ("refused-room-damaged", {"record": 3, "room": "BCDFGH"})


def test_the_catalogues_english_is_the_refusals_own():
    english, drifted = messages(parts("en")), []
    for place, key, sentence, _ in calls():
        if key.removeprefix("refused-") in GENERAL or not isinstance(sentence, ast.Constant | ast.JoinedStr):
            continue
        written = "".join(text.value for text in nodes(english[key], fluent.TextElement))
        pieces = [
            each.value for each in getattr(sentence, "values", [sentence]) if isinstance(each, ast.Constant)
        ]
        if not all(piece in written for piece in pieces):
            drifted.append((place, key))
    assert drifted == []

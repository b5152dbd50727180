"""The docs name everything that the product has."""

import re

import pytest

from app.web.refusals import status_of
from engine.games import GAMES
from engine.room import view
from engine.room.options import defaults
from engine.room.vocabulary import COMMANDS, EVENTS
from tests.engine.party import Party
from tests.support.process import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
TEXT = "\n".join(page.read_text() for page in PAGES)
SOURCE = "\n".join(file.read_text() for part in ("app", "engine") for file in (ROOT / part).rglob("*.py"))


def unmentioned(names):
    return sorted(name for name in names if f"`{name}`" not in TEXT)


def test_every_command_event_option_and_view_field():
    options = {name for game in GAMES.values() for name in defaults(game)}
    assert unmentioned({*COMMANDS, *EVENTS, *options, *view(Party("loop-race").room)}) == []


def test_every_refusal_with_its_status():
    raised = set(re.findall(r'Refused\(\s*"(\w+)"', SOURCE))
    listed = {code: int(status) for code, status in re.findall(r"^\| `(\w+)` \| (\d{3}) \|", TEXT, re.M)}
    assert "stale_turn" in raised
    assert raised - set(listed) == set()
    assert listed == {code: status_of(code) for code in listed}


def test_every_route(server):
    paths = server.http.get("/openapi.json").json()["paths"]
    routes = [f"{method.upper()} {path}" for path, methods in paths.items() for method in methods]
    assert [route for route in routes if route not in TEXT] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text())
    assert [target for target in targets if not (page.parent / target).exists()] == []

"""Everything that the product has is described in its own place, and the docs name nothing else."""

import re
from functools import cache
from inspect import getsource
from itertools import chain
from typing import get_type_hints

import msgspec
import pytest

from app.web import clubs, devices, games
from app.web.admin import routes as admin
from app.web.application import OPERATORS_ROUTERS, ROUTERS
from app.web.puzzles import routes as puzzles
from app.web.refusals import status_of
from engine.club.events import ClubEvent
from engine.club.shapes import Results
from engine.club.view import ClubView
from engine.games import GAMES
from engine.loop_race.setup import _block_problem, problem
from engine.room.clubs import RULES as CLUB_RULES
from engine.room.options import RoomOptions
from engine.room.shapes import View
from engine.room.vocabulary import COMMANDS, COMMANDS_IN, EVENTS, EVENTS_IN, ROOM_COMMANDS, ROOM_EVENTS
from tests.support.manual import FILES, PAGES, compare, quoted, section, tables
from tests.support.process import ROOT

ROUTES = [route for router in ROUTERS + OPERATORS_ROUTERS for route in router.routes]
POSTGRESQL_SETTINGS = ["max_connections"]


@cache
def source(*patterns):
    return "\n".join(file.read_text() for pattern in patterns for file in ROOT.glob(pattern))


def table(pages, page, heading, nth=0):
    found = tables(section(pages[page], heading))
    return f"{page}, {heading}:", found[nth] if nth < len(found) else []


def own(kinds, shared):
    return {name: kind for name, kind in kinds.items() if name not in shared}


def options_and_views(pages):
    yield from compare(*table(pages, "interface.md", "Options of both games"), get_type_hints(RoomOptions))
    yield from compare(*table(pages, "interface.md", "The view"), get_type_hints(View))
    yield from compare(*table(pages, "clubs.md", "The view"), get_type_hints(ClubView))
    yield from compare(*table(pages, "clubs.md", "The results"), get_type_hints(Results))
    for name, game in GAMES.items():
        yield from compare(*table(pages, f"{name}.md", "Options"), game.options)
        yield from compare(*table(pages, f"{name}.md", "The table"), get_type_hints(game.shapes.table))
    preview = get_type_hints(GAMES["loop-race"].shapes.preview)
    yield from compare(*table(pages, "loop-race.md", "The table", 1), preview)


def fields_of(kind):
    return [field.encode_name for field in msgspec.inspect.type_info(kind).fields]


def with_fields(place, rows, kinds):
    """The second column names the fields. It may go on to their values, after a colon or in brackets."""
    yield from compare(place, rows, kinds)
    for heads, listed, *_ in rows:
        fields = {field for name in quoted(heads) if name in kinds for field in fields_of(kinds[name])}
        proper = re.sub(r"\(.*?\)|`: .*", "`", listed).replace("``", "`")
        named = set(re.findall(r"`(\w+)[?`:]", proper))
        yield from (f"{place} {heads} lacks {field}" for field in fields - named)
        yield from (f"{place} {heads} has no {field}" for field in named - fields)


def commands_and_events(pages):
    club_commands = {name: kind for name, kind in ROOM_COMMANDS.items() if kind in CLUB_RULES}
    club_events = {name: kind for name, kind in ROOM_EVENTS.items() if issubclass(kind, ClubEvent)}
    yield from with_fields(*table(pages, "clubs.md", "Commands"), club_commands)
    yield from with_fields(*table(pages, "clubs.md", "Events"), club_events)
    yield from with_fields(*table(pages, "interface.md", "Commands"), own(ROOM_COMMANDS, club_commands))
    yield from with_fields(*table(pages, "interface.md", "Events of any room"), own(ROOM_EVENTS, club_events))
    for game in GAMES:
        yield from with_fields(*table(pages, f"{game}.md", "Commands"), own(COMMANDS_IN[game], ROOM_COMMANDS))
        yield from with_fields(*table(pages, f"{game}.md", "Events"), own(EVENTS_IN[game], ROOM_EVENTS))


def raised(*patterns):
    return set(re.findall(r'(?:Refused\(\s*|_check\(\w+, \d+, \d+, )"(\w+)"', source(*patterns)))


def with_statuses(place, rows, codes):
    yield from compare(place, [[code, meaning] for code, _, meaning in rows], codes)
    for code, status, _ in rows:
        if status != str(status_of(code.strip("`"))):
            yield f"{place} {code} is not {status}"


def refusals(pages):
    """A game's page may say what one of the room's refusals means in that game."""
    by_game = {game: raised(f"engine/{game.replace('-', '_')}/**/*.py") for game in GAMES}
    by_game["loop-race"] |= set(
        re.findall(r'Notice\(\s*"(\w+)"', getsource(problem) + getsource(_block_problem))
    )
    shared = raised("app/**/*.py", "engine/core/*.py", "engine/room/*.py", "engine/stands/*.py")
    shared |= raised("engine/puzzles/*.py", "engine/club/*.py")
    shared |= set.intersection(*by_game.values())
    yield from with_statuses("refusals.md:", list(chain(*tables(pages["refusals.md"]))), shared)
    for game, codes in by_game.items():
        place, rows = table(pages, f"{game}.md", "Refusals")
        again = {row[0].strip("`") for row in rows} & shared
        yield from with_statuses(place, rows, codes - shared | again)


def calls(routes):
    return {f"{method} {route.path}" for route in routes for method in getattr(route, "methods", ())}


def routes(pages):
    api = calls(route for route in ROUTES if getattr(route, "include_in_schema", False))
    of_seats, of_games = calls(devices.router.routes), calls(games.router.routes)
    yield from compare(*table(pages, "seats.md", "Routes"), of_seats)
    yield from compare(*table(pages, "loop-race.md", "Routes that need no room"), of_games)
    yield from compare(*table(pages, "puzzle.md", "Routes"), calls(puzzles.router.routes))
    yield from compare(*table(pages, "clubs.md", "Routes"), calls(clubs.router.routes))
    yield from compare(*table(pages, "operating.md", "Routes"), calls(admin.router.routes))
    apart = of_seats | of_games | calls([*admin.router.routes, *clubs.router.routes, *puzzles.router.routes])
    yield from compare(*table(pages, "interface.md", "HTTP"), api - apart | {"GET /api/games"})

    elsewhere = {"/ws/{code}": ("interface.md", "The socket"), "/metrics": ("hosting.md", "Monitoring")}
    elsewhere["/admin"] = ("hosting.md", "Monitoring")
    for route in ROUTES:
        page, heading = elsewhere.get(route.path, ("interface.md", "HTTP"))
        described = calls([route]) & api or route.path in quoted(section(pages[page], heading))
        if not described and not route.path.startswith("/static/"):
            yield f"{page}, {heading}: lacks {route.path}"


def strays(pages):
    """Outside the tables too, a route or a name_like_this must be one that the code has."""
    code = source("app/**/*.py", "engine/**/*.py", "bench/**/*.py", "tests/browser/*.py", "deploy/*")
    words = {*re.findall(r"\w+", code), *COMMANDS, *EVENTS, *POSTGRESQL_SETTINGS}
    for page, text in pages.items():
        for call in re.findall(r"`((?:GET|POST|PUT) /[^`?]*)", text):
            if call not in calls(ROUTES):
                yield f"{page}: there is no {call}"
        for name in re.findall(r"`([a-z]+(?:_[a-z]+)+)\??`", text):
            if not {name, name.removesuffix("_total")} & words:
                yield f"{page}: there is no {name}"


@pytest.mark.parametrize("check", [options_and_views, commands_and_events, refusals, routes, strays])
def test_the_docs_are_in_step(check):
    assert sorted(check(PAGES)) == []


@pytest.mark.parametrize(
    ("check", "page", "right", "wrong", "fault"),
    [
        (options_and_views, "interface.md", "| `pace` |", "| `speed` |", "games: lacks pace"),
        (options_and_views, "interface.md", "| `pace` |", "| `pace`, `laps` |", "has laps, which does not"),
        (options_and_views, "interface.md", "| `commitment` |", "| `race` |", "The view: has race twice"),
        (options_and_views, "interface.md", "| the game's; null in the lobby |", "| |", "nothing of table"),
        (options_and_views, "loop-race.md", "| `spots` |", "| spots |", "The table: lacks spots"),
        (commands_and_events, "interface.md", "| `chat` | `text`", "| chat | `text`", "Commands: lacks chat"),
        (commands_and_events, "interface.md", "`level?`", "`level?`, `name?`", "(host) has no name"),
        (commands_and_events, "loop-race.md", "`round`, `order`", "`round`", "`round_began` lacks order"),
        (commands_and_events, "quarter-mile.md", "## Events", "## Happenings", "Events: lacks rolled"),
        (refusals, "refusals.md", "| `room_full` | 409", "| `room_full` | 403", "`room_full` is not 403"),
        (refusals, "refusals.md", "| `room_full` |", "| `own_dice` |", "has own_dice, which does not"),
        (refusals, "loop-race.md", "| `road_shut` |", "| `no_race` |", "Refusals: lacks road_shut"),
        (routes, "interface.md", "| `GET /api/rooms/{code}` |", "| |", "HTTP: lacks GET /api/rooms/{code}"),
        (routes, "interface.md", "`/r/{code}/tv`, ", "", "HTTP: lacks /r/{code}/tv"),
        (strays, "hosting.md", "`GET /healthz`", "`GET /health`", "there is no GET /health"),
        (strays, "interface.md", "repeated `id`, `stale_turn`", "`old_turn`", "there is no old_turn"),
    ],
)
def test_a_spoiled_page_is_found_out(check, page, right, wrong, fault):
    faults = list(check(PAGES | {page: PAGES[page].replace(right, wrong)}))
    assert any(fault in each for each in faults), faults


@pytest.mark.parametrize("page", FILES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text())
    assert [target for target in targets if not (page.parent / target).exists()] == []

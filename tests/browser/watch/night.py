"""A race night, played over the API in front of a TV."""

import random
from contextlib import ExitStack

from tests.browser.support import room_url
from tests.browser.watch.crowd import SHORT
from tests.support.fans import join_stands, open_betting
from tests.support.guests import open_party

TITLE = "The Dog & Duck Christmas Derby"
CAR_NAMES = {
    "4": "Sprout",
    "6": "Rusty Nail",
    "7": "Last Orders",
    "8": "Wilhelmina’s Mistake",
    "9": "Pint Pot",
}
_NAMES = [
    "Maximiliana Wolkenstein",
    "Jo",
    "The Darts Team",
    "Łucja",
    "Grandpa Bartholomew",
    "ليلى",
    "Sam",
    "さくら",
]


def fan_name(number):
    return f"{_NAMES[number % len(_NAMES)][:20]} {number + 1}"


def open_night(server, game, drivers, fans, **options):
    """Gives the room and its fans. Four guests queue for a seat."""
    options = {"preset": "race_night", "title": TITLE, "bet_time": 90, "clock": 600, "races": None} | options
    options |= SHORT[game] | ({"car_names": CAR_NAMES} if game == "quarter-mile" else {"rows": 16})
    party = open_party(
        server, game, max(2, drivers - 2), max_players=drivers, **{"next_race": None} | options
    )
    while len(party.guests) < drivers + 4:
        party.join(f"Bartholomew Cubbins {len(party.guests)}")
    return party, [join_stands(party, fan_name(number)) for number in range(fans)]


def switch_on(devices, party, size, query="", **options):
    """A TV whose clock the test can wind on."""
    tv = devices.blank(size, **options)
    tv.clock.install()
    tv.goto(room_url(party, f"/tv{query}", f"http://speedway.test:{party.server.port}"))
    return tv


def wind_to(tv, picture):
    for _ in range(200):
        if tv.evaluate("document.body.dataset.screen") == picture:
            return picture
        tv.wait_for_timeout(50)
        tv.clock.fast_forward(1000)
    raise AssertionError(f"The TV never showed {picture}.")


def place_bets(party, fans, runners):
    """Every runner is backed, given fans enough."""
    whim, race = random.Random(len(fans)), party.view["race"]
    for number, fan in enumerate(fans):
        runner = runners[number] if number < len(runners) else whim.choice([*runners, *runners[2:4] * 2])
        fan.bet({runner: whim.randint(5, 100)}, race)


def pictures(party, fans, tv):
    """Plays a night of one race, and stops at each of the TV's pictures with its name."""
    with ExitStack() as phones:
        for guest in party.guests:
            phones.enter_context(guest.connect(max_queue=None))
        yield from _one_race(party, fans, tv)


def _one_race(party, fans, tv):
    yield wind_to(tv, "joining")
    place_bets(party, fans, open_betting(party))
    yield wind_to(tv, "tote")
    party.host.do("close_bets")
    for _ in range(8 if party.view["game"] == "quarter-mile" else 3):
        if party.view["racing"]:
            party.play_turn()
    if party.view["racing"]:
        yield wind_to(tv, "race")
    party.play_race()
    for picture in ("photo", "result", "payouts", "leaders", "next"):
        yield wind_to(tv, picture)
    party.host.do("finish")
    for picture in ("champion", "finale"):
        yield wind_to(tv, picture)

"""A pub's night, with motion on: 60 scripted phones, a guest in each engine, and a 2024 TV."""

import os
import random
import time
from contextlib import ExitStack

import pytest

from tests.browser.evenings.old_tv import old_tv
from tests.browser.evenings.phones import ChromiumPhone, firefox, old_tv_python, webkit
from tests.browser.evenings.playing import SCREEN, awaited, press, snap, take_turn, tap_until, type_name
from tests.browser.support import room_url
from tests.browser.watch.night import fan_name
from tests.support.fans import join_stands, stands
from tests.support.guests import Guest, open_party
from tests.support.process import eventually

pytestmark = [
    pytest.mark.timeout(1800),
    pytest.mark.filterwarnings("ignore:setting remote_server_addr:DeprecationWarning"),
]

RACES = int(os.environ.get("EVENING_RACES", "2"))
SHORT = {"quarter-mile": {"board": "sprint", "trade_time": 0}, "loop-race": {"rows": 12}}
GUESTS = ("Bo", "Cy", "Di")
PURSE = "() => document.querySelector('.fan-purse b')?.textContent"


class Night:
    """Scripts drive the first race, the host among them. The guests are next in the queue."""

    def __init__(self, server, game, phones, stack):
        options = {"preset": "race_night", "bet_time": 600, "clock": None, "next_race": None, "races": RACES}
        self.party = party = open_party(server, game, 1, max_players=4, **options | SHORT[game])
        self.game, self.phones = game, dict(zip(GUESTS, phones, strict=True))
        self.tv = stack.enter_context(old_tv(old_tv_python(), room_url(party, "/tv")))
        self.fans = [join_stands(party, fan_name(number)) for number in range(60)]
        for fan in self.fans[:3]:
            self._ask_to_drive(fan)
        for name, phone in self.phones.items():
            phone.go(room_url(party))
            type_name(phone, name)
            press(phone, "Join", 2)
            tap_until(phone, ("button", "I want to drive"), ("button", "Leave the queue"))
        for fan in self.fans[3:12]:
            self._ask_to_drive(fan)
        for guest in party.guests:
            stack.enter_context(guest.connect(max_queue=None))
        for fan in self.fans:
            stack.enter_context(fan.listen(max_queue=None))

    def _ask_to_drive(self, fan):
        self.party.guests.append(Guest(fan.server, fan.code, fan.drive()["seat"], fan.token))

    def look(self, picture):
        eventually(lambda: self.tv.ask(SCREEN) == picture, 120)
        time.sleep(1 if "EVENING_PICTURES" in os.environ else 0)
        snap(f"night-{self.game}-{self.party.view['race']}-{picture}", [self.tv, *self.phones.values()])

    def play_until(self, done):
        while not done(view := self.party.view):
            by_seat = {seat["id"]: self.phones.get(seat["name"]) for seat in view["seats"]}
            if by_seat[awaited(view)[0]]:
                take_turn(self.party, by_seat)
            else:
                self.party.play_turn()

    def bet(self, whim):
        runners = [runner["id"] for runner in self.party.view["betting"]["runners"]]
        race, purses = (
            self.party.view["race"],
            {fan["id"]: fan["purse"] for fan in stands(self.party)["fans"]},
        )
        for fan in self.fans:
            fan.bet({whim.choice(runners): whim.randint(1, purses[fan.id])}, race)
        for phone in self.phones.values():
            tap_until(phone, (".runner", None), (".runner[aria-pressed=true]", None))
            tap_until(phone, ("button", "Bet 10"), (".bet-chip[aria-pressed=true]", "Bet 10"))
        eventually(lambda: [self.fan(name)["staked"] for name in GUESTS] == [10, 10, 10])

    def fan(self, name):
        return next(fan for fan in stands(self.party)["fans"] if fan["name"] == name)

    def race(self, whim):
        self.party.host.do("start")
        self.play_until(lambda view: view["betting"] and view["betting"]["open"])
        self.bet(whim)
        self.look("tote")
        self.party.host.do("close_bets")
        self.look("race")
        self.play_until(lambda view: not view["racing"])
        self.look("photo")
        self.look("payouts")
        for name, phone in self.phones.items():
            purse = f"{self.fan(name)['purse']:,}"
            eventually(lambda phone=phone, purse=purse: purse in (phone.ask(PURSE) or ""))


@pytest.mark.parametrize("game", os.environ.get("EVENING_NIGHTS", "quarter-mile").split())
def test_a_whole_night(server, devices, game):
    with ExitStack() as stack:
        phones = [ChromiumPhone(devices), stack.enter_context(webkit()), stack.enter_context(firefox())]
        night, whim = Night(server, game, phones, stack), random.Random(1)
        night.look("joining")
        night.race(whim)
        assert set(GUESTS) < {seat["name"] for seat in night.party.view["seats"]}
        while night.party.view["phase"] != "finished":
            night.look("leaders")
            night.look("next")
            night.race(whim)
        night.look("champion")
        best = stands(night.party)["fans"][0]["name"]
        assert best in night.tv.ask("() => document.querySelector('.show').textContent")
        assert [fault for screen in (*phones, night.tv) for fault in screen.faults] == []

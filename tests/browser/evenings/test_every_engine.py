"""One table on Chromium, WebKit and Firefox, with motion on, and a 2024 TV in the corner."""

import os
from contextlib import ExitStack

import pytest

from tests.browser.evenings.old_tv import old_tv
from tests.browser.evenings.phones import ChromiumPhone, firefox, old_tv_python, webkit
from tests.browser.evenings.playing import SCREEN, press, reach, snap, take_turn, tap_until, type_name
from tests.browser.support import TOO_WIDE, room_url
from tests.support.guests import Guest, Party, open_party
from tests.support.process import eventually

pytestmark = [
    pytest.mark.timeout(1800),
    # Selenium's WebKit driver calls Selenium in a way that it warns of.
    pytest.mark.filterwarnings("ignore:setting remote_server_addr:DeprecationWarning"),
]

RACES = int(os.environ.get("EVENING_RACES", "2"))
SHORT = {
    "quarter-mile": {"board": "sprint", "trade_time": 300},
    "loop-race": {"rows": 12, "cars_per_player": 1},
}


def gather(server, game, host, *guests):
    """From the home page to a full lobby."""
    host.go(f"{server.url}/?game={game}")
    type_name(host, "Ann")
    press(host, "Start a room")
    code = eventually(lambda: host.url.partition("/r/")[2])
    reach(host, ("button", "Menu"))
    [token] = host.ask("(code) => JSON.parse(localStorage[`speedway:room:${code}`]).tokens", code)
    party = Party(server, code, [Guest(server, code, "s1", token)])
    party.host.do("configure", options={**SHORT[game], "races": RACES, "clock": None})
    for guest, name in zip(guests, ("Bo", "Cy"), strict=True):
        guest.go(f"{room_url(party)}.")
        type_name(guest, name)
        press(guest, "Join", 2)
        eventually(lambda guest=guest: guest.ask(SCREEN) == "lobby")
    assert [seat["name"] for seat in party.view["seats"]] == ["Ann", "Bo", "Cy"]
    return party


@pytest.mark.parametrize(("game", "hosts"), [("quarter-mile", 1), ("loop-race", 2)])
def test_a_whole_evening(server, devices, game, hosts):
    with ExitStack() as stack:
        phones = [ChromiumPhone(devices), stack.enter_context(webkit()), stack.enter_context(firefox())]
        seated = [*phones[hosts:], *phones[:hosts]]
        party = gather(server, game, *seated)
        by_seat = dict(zip(("s1", "s2", "s3"), seated, strict=True))
        tv = stack.enter_context(old_tv(old_tv_python(), room_url(party, "/tv")))
        eventually(lambda: tv.ask(SCREEN) == "lobby", 90)
        assert "Chrome/108." in tv.ask("() => navigator.userAgent")
        snap(f"{game}-lobby", [*phones, tv])

        turns = 0
        while (view := party.view)["phase"] != "finished":
            if view["table"] and not view["racing"]:
                reach(by_seat["s1"], ("button", "Next race"))
                snap(f"{game}-result", [*phones, tv])
            take_turn(party, by_seat, times=1 + turns % 2)
            if (turns := turns + 1) == 10:
                snap(f"{game}-race", [*phones, tv])
                # The TV's layout has the drivers beside the board.
                drivers = "() => document.querySelector('.qm-drivers, .loop-order').offsetLeft"
                assert tv.ask(drivers) > 640
        assert {event["by"] for event in party.events("turn_taken")} == {"player"}

        for phone in phones:
            tap_until(phone, ("button", "Final standings"), (".finale-podium h2", None), times=2)
        verdict = "() => document.querySelector('.finale-podium h2')?.textContent"
        verdicts = {eventually(lambda screen=screen: screen.ask(verdict), 90) for screen in (*phones, tv)}
        snap(f"{game}-finale", [*phones, tv])
        assert len(verdicts) == 1
        assert party.view["phase"] == "finished"
        assert [fault for screen in (*phones, tv) for fault in screen.faults] == []


def test_in_webkit_no_sheet_scrolls_sideways_and_no_button_can_be_selected(server):
    with webkit() as phone:
        for game, opener, sheet in (
            ("quarter-mile", "Trade", ".qm-trade-foot"),
            ("loop-race", "Edit the field", ".loop-editor"),
        ):
            party = open_party(server, game)
            if game == "quarter-mile":
                party.host.do("start")
            phone.go(party.host.post("passes", {"seat": "s1"}).json()["url"] + ").")
            reach(phone, ("button", "Menu"))
            assert (
                phone.ask("() => getComputedStyle(document.querySelector('.main-button')).webkitUserSelect")
                == "none"
            )
            phone.ask("() => document.querySelector('.loop-summary')?.scrollIntoView({block: 'center'})")
            press(phone, opener)
            eventually(lambda sheet=sheet: phone.ask("(sheet) => !!document.querySelector(sheet)", sheet))
            snap(f"{game}-sheet", [phone])
            assert phone.ask(TOO_WIDE) == []
        assert phone.faults == []

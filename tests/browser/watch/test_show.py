"""A race night on the TV, and the race caller."""

import pytest
from playwright.sync_api import expect

from tests.browser.support import button, check_accessible, dialog, room_url
from tests.browser.translated import check_translated
from tests.browser.watch.crowd import GAMES
from tests.browser.watch.night import CAR_NAMES, TITLE, open_night, pictures, switch_on, wind_to
from tests.support.fans import join_stands, night, open_betting, roll, run_race, stands
from tests.support.guests import start_race
from tests.support.process import eventually
from tests.support.pseudo import PSEUDO

HD = (1280, 720)
_SPILT = """() => [...document.querySelectorAll(
        ".show :is(h2, h3, p, tr, li), .tv-header > *, .tv-invitation > *")]
    .filter((each) => !each.closest(".show-arrivals"))
    .filter((each) => {
        const {left, right, bottom} = each.getBoundingClientRect()
        return left < 0 || right > innerWidth || bottom > innerHeight
    }).map((each) => each.textContent.trim())"""
_A_VOICE = """window.spoken = []
    window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text } }
    Object.defineProperty(window, "speechSynthesis", {value: {
        getVoices: () => [{lang: "en-GB", localService: true, default: true}],
        cancel() {},
        speak(line) { spoken.push(line.text); queueMicrotask(() => { line.onstart(); line.onend() }) },
    }})"""


def names_in(tv, label):
    return tv.get_by_role("list", name=label).locator(".seat-name")


@pytest.mark.parametrize("game", GAMES)
def test_every_picture_of_a_night_tells_the_truth_fits_and_is_translated(pseudo_server, devices, game):
    party, fans = open_night(pseudo_server, game, drivers=6, fans=17)
    tv = switch_on(devices, party, HD)
    picture = tv.get_by_role("main")
    typed = ["speedway.test", TITLE, *CAR_NAMES.values(), *(fan["name"] for fan in stands(party)["fans"])]
    for shown in pictures(party, fans, tv):
        view, ledger = party.view, stands(party)
        best = [fan["name"] for fan in ledger["fans"]]
        if shown == "joining":
            expect(picture).to_contain_text(TITLE)
            expect(picture).to_contain_text("27 fans are in")
            expect(tv.get_by_alt_text("QR code of the link")).to_be_in_viewport(ratio=1)
        elif shown == "tote":
            expect(tv.locator(".show-stake")).to_have_text(
                [str(each["staked"]) for each in ledger["runners"]]
            )
            expect(picture).to_contain_text("17 of 27 have bet")
            expect(picture.get_by_role("timer")).to_be_visible()
        elif shown == "photo":
            winner = view["betting"]["winner"]
            called = {each["id"]: each["name"] for each in view["seats"] + view["queue"]} | CAR_NAMES
            expect(picture.get_by_role("heading")).to_have_text(f"{called.get(winner, f'Car {winner}')} wins")
        elif shown == "payouts":
            expect(names_in(tv, "Biggest wins").first).to_have_text(best[0])
        elif shown == "leaders":
            expect(names_in(tv, "Leaderboard")).to_have_text(best[:5])
            expect(names_in(tv, "The chasing pack")).to_have_text(best[5:15])
        elif shown == "next":
            expect(names_in(tv, "Next to drive")).to_have_text([seat["name"] for seat in view["seats"]])
        elif shown == "champion":
            expect(tv.locator(".show-crowned")).to_contain_text(best[0])
        assert tv.evaluate(_SPILT) == [], shown
        check_translated(tv, *typed, "Bartholome…")
        if game == GAMES[0]:
            check_accessible(tv)


def test_a_name_that_the_host_takes_away_leaves_the_leaderboard_at_once(server, devices):
    party = night(server)
    fans = [join_stands(party, f"Fan {number}") for number in range(18)]
    open_betting(party)
    for number, fan in enumerate(fans):
        fan.bet({"7" if number == 0 else "8": 1 + number})
    run_race(party, 7)
    tv = switch_on(devices, party, HD)
    wind_to(tv, "leaders")
    expect(names_in(tv, "The chasing pack")).to_have_text([f"Fan {number}" for number in range(5, 15)])
    party.host.do("rename", fan=fans[0].id, name="Polite")
    party.host.do("remove_fan", fan=fans[17].id)
    expect(names_in(tv, "Leaderboard").first).to_have_text("Polite")
    expect(names_in(tv, "The chasing pack")).to_have_text(["Fan 15", "Fan 16"])


def test_the_leaderboard_stops_asking_for_pages_once_the_room_has_no_betting(server, devices):
    party = night(server)
    fan = join_stands(party, "Fay")
    open_betting(party)
    fan.bet({"7": 10})
    run_race(party, 7)
    tv = switch_on(devices, party, HD)
    party.host.do("configure", options={"bet_time": 0})
    wind_to(tv, "leaders")
    party.host.do("start")
    expect(tv.locator("body")).to_have_attribute("data-screen", "race")
    tv.evaluate("() => { window.asked = []; window.fetch = (url) => new Promise(() => asked.push(url)) }")
    tv.clock.fast_forward(10_000)
    assert [url for url in tv.evaluate("asked") if "/stands" in url] == []


def test_the_tv_calls_a_named_car_home_until_it_is_muted_and_hides_the_code(server, devices):
    party = night(server, car_names={"7": "Thunder"})
    fan = join_stands(party, "Fay")
    tv = devices.blank(HD)
    tv.add_init_script(_A_VOICE)
    tv.goto(room_url(party, "/tv"))
    expect(tv.locator(".tv-code")).to_be_visible()
    party.host.do("configure", options={"hide_code": True})
    expect(tv.get_by_role("region", name="Invitation")).to_have_count(0)

    open_betting(party)
    eventually(lambda: "Here are your runners. Place your bets!" in tv.evaluate("spoken"))
    fan.bet({"7": 10})
    party.host.do("close_bets")
    roll(party, 7)
    expect(tv.locator(".qm-lane").get_by_text("Thunder")).to_be_visible()
    eventually(lambda: any("Thunder" in line for line in tv.evaluate("spoken")))

    tv.mouse.move(600, 300)
    button(tv, "Sound").click()
    said = tv.evaluate("spoken")
    roll(party, 7)
    expect(tv.get_by_role("heading", name="Thunder wins")).to_be_visible()
    assert tv.evaluate("spoken") == said


def test_the_tv_keeps_its_language_in_its_address_and_says_that_it_has_no_voice(pseudo_server, devices):
    tv = devices.blank(HD)
    tv.add_init_script(_A_VOICE)
    tv.goto(room_url(night(pseudo_server), "/tv"))
    eventually(lambda: tv.evaluate("spoken.length"))
    expect(tv.get_by_role("status")).to_be_empty()
    tv.get_by_label("Language").select_option(PSEUDO)
    expect(tv.get_by_role("status")).not_to_be_empty()
    assert tv.url.endswith(f"/tv?lang={PSEUDO}")
    assert tv.context.cookies() == []


def test_a_shared_device_reads_the_race_aloud_once_it_is_asked_to(server, devices):
    party = start_race(server)
    tablet = devices.seated(party, *party.guests, size=(390, 844))
    tablet.evaluate(f"() => {{ {_A_VOICE} }}")
    button(tablet, "Menu").click()
    dialog(tablet).get_by_text("Race caller").click()
    eventually(lambda: len(tablet.evaluate("spoken")) == 2)
    party.play_turn()
    eventually(lambda: len(tablet.evaluate("spoken")) >= 4)
    hello, turn, roll_told, *_ = tablet.evaluate("spoken")
    assert hello == "Your race caller is on the air."
    name = turn.removesuffix(", it is your turn.")
    assert roll_told.startswith(f"{name} rolls")

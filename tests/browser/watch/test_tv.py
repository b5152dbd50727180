import pytest
from playwright.sync_api import expect

from tests.browser.support import check_accessible, room_url
from tests.browser.watch.crowd import GAMES, SHORT, TV, back, back_everyone, name_of, run_race_that_counts
from tests.support.guests import open_party, start_race
from tests.support.process import eventually

_NOTE_WAKE_LOCKS = """window.wakeLocks = [];
    const request = navigator.wakeLock.request.bind(navigator.wakeLock);
    navigator.wakeLock.request = (kind) => (wakeLocks.push(kind), request(kind));"""


def check_screen(tv):
    controls = tv.locator(":is(button, a, input, select, summary):not(.tv-tools *)")
    assert controls.filter(visible=True).count() == 0
    check_accessible(tv)


@pytest.mark.parametrize("game", GAMES)
def test_the_tv_follows_an_evening_with_no_controls(server, devices, game):
    party = open_party(server, game, clock=600, **SHORT[game])
    fans = back_everyone(party)
    tv = devices.open(room_url(party, "/tv"), (1280, 720))
    expect(tv.get_by_text("Waiting for Ann to start")).to_be_visible()
    expect(tv.get_by_text(f"{party.code[:3]}-{party.code[3:]}")).to_be_visible()
    expect(tv.get_by_text("Phones cannot use this address")).to_be_visible()
    expect(tv.get_by_role("list", name="Crowd’s picks")).to_be_visible()
    check_screen(tv)

    party.host.do("start")
    party.play_turn()
    expect(tv.get_by_role("banner")).to_contain_text(f"{name_of(party, party.table['to_act'])}’s turn")
    expect(tv.get_by_role("timer").first).to_be_visible()
    check_screen(tv)

    party.play_race()
    expect(tv.get_by_role("region", name="Result")).to_be_visible()
    for winner in party.get("/races").json()["races"][0]["winners"]:
        expect(tv.get_by_role("list", name="Top tipsters")).to_have_text(f"1 {fans[winner]} 1 of 1")
    check_screen(tv)

    if not party.view["races_counted"]:
        run_race_that_counts(party)
    party.host.do("finish")
    expect(tv.get_by_role("list", name="Podium")).to_be_visible()
    expect(tv.get_by_role("region", name="Final standings")).to_contain_text("the evening")
    check_screen(tv)

    party.host.do("new_game", game=game)
    back_everyone(party)
    expect(tv.get_by_role("table", name="Past evenings’ winners")).to_be_visible()
    party.host.do("start")
    expect(tv.get_by_role("list", name="Crowd’s picks")).to_be_visible()


@pytest.mark.parametrize("game", GAMES)
def test_a_tv_switched_on_after_picks_close_shows_them(server, devices, game):
    party = open_party(server, game, **SHORT[game])
    favourite = party.view["contenders"][-1]
    back(party, "Fan", favourite["id"])
    party.host.do("start")
    while party.view["contenders"]:
        party.play_turn()
    tv = devices.open(room_url(party, "/tv"), (1280, 720))
    expect(tv.get_by_role("list", name="Crowd’s picks").locator(".seat-name")).to_have_text(
        favourite["label"].replace("Q", "12")
    )


def test_picks_that_open_and_close_between_two_of_the_tvs_requests_are_shown(server, devices):
    party = open_party(server, **SHORT["quarter-mile"])
    run_race_that_counts(party)
    party.host.do("finish")
    tv = devices.blank((1280, 720))
    with tv.expect_response("**/picks"):
        tv.goto(room_url(party, "/tv"))
    party.host.do("new_game", game="quarter-mile")
    back_everyone(party)
    party.host.do("start")
    expect(tv.get_by_role("banner")).to_contain_text("Race 1")
    expect(tv.get_by_role("list", name="Crowd’s picks")).to_be_visible()


def test_the_last_race_shows_its_result_before_the_finale(server, devices):
    party = start_race(server, "loop-race", races=1, **SHORT["loop-race"])
    tv = devices.open(room_url(party, "/tv"), (1280, 720))
    expect(tv.get_by_role("banner")).to_contain_text("Race 1 of 1")
    party.play_race()
    expect(tv.get_by_role("region", name="Result")).to_be_visible()
    expect(tv.get_by_role("region", name="Final standings")).to_be_visible()


def test_a_pub_tv_invites_shows_the_queue_and_outlives_its_server(new_server, devices):
    server = new_server("--public-url", "https://speedway.test")
    party = open_party(server, preset="pub", max_players=2, players=4)
    tv = devices.blank((1280, 720))
    tv.add_init_script(_NOTE_WAKE_LOCKS)
    tv.goto(room_url(party, "/tv"))
    expect(tv.get_by_role("heading", name="Scan to queue")).to_be_visible()
    expect(tv.get_by_alt_text("QR code of the link")).to_have_attribute(
        "src", party.get("/invite").json()["qr"]
    )
    assert tv.evaluate("wakeLocks") == ["screen"]

    server.kill()
    expect(tv.get_by_text("reconnecting")).to_be_visible()
    server.start()
    party.join("Ed")
    expect(tv.get_by_role("list", name="Queue").locator(".seat-name")).to_have_text(["Di", "Ed"])
    expect(tv.get_by_text("reconnecting")).to_be_hidden()
    with party.watch() as fan:
        fan.send({"type": "react", "reaction": "boo"})
        expect(tv.get_by_role("img", name="Boo: 1")).to_be_visible()


def test_every_screen_shows_the_same_picture_with_all_twelve_hands(server, devices):
    tv = devices.open(room_url(start_race(server, players=12), "/tv"), (1280, 720))
    last = tv.locator("#stage").get_by_text("Lu", exact=True).first

    def shares():
        return [round(side / tv.viewport_size["height"], 2) for side in last.bounding_box().values()]

    expect(last).to_be_in_viewport(ratio=0.9)
    tv.evaluate("document.fonts.ready")
    at_720p = shares()
    for width, height in (TV, (3840, 2160)):
        tv.set_viewport_size({"width": width, "height": height})
        eventually(lambda: shares() == pytest.approx(at_720p, abs=0.011))


def test_the_race_has_most_of_the_screen_and_the_code_stays(server, devices):
    party = start_race(server, players=12, queue=True)
    party.join("Latecomer")
    tv = devices.open(room_url(party, "/tv", f"http://speedway.test:{server.port}"), (1280, 720))
    expect(tv.get_by_alt_text("QR code of the link")).to_be_in_viewport(ratio=1)
    expect(tv.get_by_text(f"{party.code[:3]}-{party.code[3:]}")).to_be_in_viewport(ratio=1)
    expect(tv.get_by_role("list", name="Queue")).to_be_in_viewport(ratio=0.99)
    assert tv.get_by_role("region", name="The strip").bounding_box()["width"] > 0.75 * 1280
    assert tv.locator(".qm-road").first.bounding_box()["width"] > 0.55 * 1280
    expect(tv.get_by_text("sealed")).to_be_hidden()
    fetched = tv.evaluate("performance.getEntriesByType('resource').map(({name}) => name)")
    assert [url for url in fetched if "/show" in url or "/caller" in url or "/stands" in url] == []
    check_screen(tv)


def test_with_no_qr_code_the_rooms_code_still_stands_under_its_label(server, devices):
    tv = devices.open(room_url(start_race(server), "/tv"), (1280, 720))
    expect(tv.locator(".full-board .tv-caution")).to_be_attached()
    label = tv.get_by_role("heading", name="Room code").bounding_box()
    assert tv.locator(".tv-code").bounding_box()["y"] >= label["y"] + label["height"]


@pytest.mark.parametrize("game", GAMES)
def test_twelve_players_fit_the_lobby_and_two_results_with_no_scrolling(server, devices, game):
    party = open_party(server, game, players=12)
    tv = devices.open(room_url(party, "/tv"), (1280, 720))
    expect(tv.locator(".primer")).to_be_in_viewport(ratio=0.99)
    for _ in range(2):
        party.host.do("start")
        expect(tv.get_by_role("region", name="Result")).to_be_hidden()
        party.play_race()
        result = tv.get_by_role("region", name="Result")
        expect(result.locator(".podium-rest li, tbody tr").last).to_be_in_viewport(ratio=0.99, timeout=5000)


def test_on_the_largest_field_the_picture_follows_the_pack(server, devices):
    party = start_race(server, "loop-race", 12, rows=60, lanes=6)
    while party.table["round"] < 2:
        party.play_turn()
    tv = devices.open(room_url(party, "/tv"), (1280, 720))
    numbers = tv.locator(".loop-car .loop-number")
    expect(numbers).to_have_count(12)
    for number in numbers.all():
        expect(number).to_be_in_viewport(ratio=0.99)
    expect(tv.locator(".loop-asphalt")).not_to_be_in_viewport(ratio=0.7)

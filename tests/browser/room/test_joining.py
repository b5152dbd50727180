from playwright.sync_api import expect

from tests.browser.room.steps import dealt, expect_seated_as, join, names, player_row, seat_menu
from tests.browser.support import PHONE, button, check_accessible, check_fits, dialog, from_menu, room_url
from tests.support.guests import open_party
from tests.support.process import eventually


def test_the_link_alone_takes_no_seat_and_is_marked_as_watching(server, devices):
    party = open_party(server)
    host, guest = devices.seated(party), devices.open(room_url(party), PHONE)
    button(guest, "Just watch").click()
    guest.reload()
    expect(guest.get_by_text("You are watching")).to_be_visible()
    expect(host.get_by_role("banner")).to_contain_text("1 watching")
    assert names(party) == ["Ann", "Bo"]

    button(guest, "Take a seat").click()
    expect(dialog(guest)).to_be_visible()
    check_accessible(guest)
    join(guest, "Robin")
    expect(player_row(guest, "Robin")).to_contain_text("(you)")
    expect(guest.get_by_text("You are watching")).to_be_hidden()
    expect(host.get_by_role("banner")).not_to_contain_text("watching")


def test_a_name_alone_never_claims_a_seat(server, devices):
    party = open_party(server)
    page = devices.open(room_url(party))
    join(page, "Ann")
    button(page, "Join as a new player").click()
    expect(player_row(page, "Ann 2")).to_contain_text("(you)")
    assert names(party) == ["Ann", "Bo", "Ann 2"]


def test_awkward_names_stay_text(server, devices):
    party = open_party(server, players=1)
    awkward = ["👨‍👩‍👧‍👦 Zoë", "مريم", "<b>x</b>", "=1+1", "W" * 24]
    page = devices.open(room_url(party), PHONE)
    join(page, "   ")
    expect(page.get_by_role("main").get_by_role("alert")).to_contain_text("name")
    join(page, "Paul")
    expect(player_row(page, "Paul 2")).to_be_visible()
    for name in awkward:
        party.join(name)
    expect(page.locator(".roster .seat-name bdi")).to_have_text(["Ann", "Paul 2", *awkward])
    expect(page.locator("#live")).to_contain_text("\u2068مريم\u2069")
    check_fits(page)


def test_a_join_whose_answer_is_lost_leaves_no_ghost(server, devices):
    party = open_party(server)

    def lose_the_answer(route):
        route.fetch()
        route.abort()

    for name, try_again in (("Robin", lambda page: join(page, "Robin")), ("Sam", lambda page: page.reload())):
        page = devices.open(room_url(party))
        page.route("**/seats", lose_the_answer, times=1)
        join(page, name)
        expect(page.get_by_role("main").get_by_role("alert")).to_contain_text("not answering")
        try_again(page)
        expect(player_row(page, name)).to_contain_text("(you)")
    assert names(party) == ["Ann", "Bo", "Robin", "Sam"]


def test_someone_who_arrives_mid_race_is_dealt_in_at_the_next(server, devices):
    party = dealt(server, board=[1] * 11)
    page = devices.open(room_url(party), PHONE)
    expect(page.get_by_text("A race is on")).to_be_visible()
    join(page, "Robin")
    expect(page.get_by_text("You are in from the next race")).to_be_visible()
    party.play_race()
    party.host.do("start", starter="s3")
    expect(button(page, "Roll")).to_be_enabled()
    expect(page.get_by_text("You are in from the next race")).to_be_hidden()


def test_the_queue_takes_a_seat_that_comes_free(server, devices):
    party = open_party(server, players=3, preset="pub", max_players=2)
    page = devices.watching(party, PHONE)
    button(page, "Queue up").click()
    join(page, "Robin")
    expect(page.get_by_text("You are 1st in the queue")).to_be_visible()
    party.guests[1].do("leave")
    expect(player_row(page, "Robin")).to_contain_text("(you)")
    expect(page.get_by_text("You are 1st in the queue")).to_be_hidden()


def test_one_seat_works_in_two_tabs(server, devices):
    party = open_party(server, players=1)
    first = devices.open(room_url(party))
    second = first.context.new_page()
    second.goto(room_url(party))
    expect(button(second, "Join")).to_be_visible()
    join(first, "Robin")
    expect(player_row(second, "Robin")).to_contain_text("(you)")
    party.host.do("start", starter="s2")
    for turn, tab in enumerate((first, second, first), party.table["turn"] + 1):
        expect(button(tab, "Roll")).to_be_enabled()
        tab.reload()
        button(tab, "Roll").click()
        eventually(lambda turn=turn: party.table["turn"] == turn)


def test_a_private_link_moves_a_seat_once_and_evicts_nobody(server, devices):
    party = dealt(server, starter=1)
    laptop = devices.seated(party, party.guests[1])
    from_menu(laptop, "Move to another device")
    expect(dialog(laptop).get_by_role("img", name="QR code")).to_be_visible()
    assert button(laptop, "Copy link").bounding_box()["width"] > 400
    link = dialog(laptop).get_by_label("Link", exact=True).input_value()
    laptop.keyboard.press("Escape")

    phone = devices.open(link, PHONE)
    expect_seated_as(phone, "Bo")
    expect(phone).to_have_url(room_url(party))
    expect(button(phone, "Roll")).to_be_enabled()
    expect(button(laptop, "Roll")).to_be_enabled()

    stranger = devices.open(link)
    expect(stranger.locator(".toast")).to_contain_text("has been used")
    expect(button(stranger, "Join")).to_be_visible()


def test_the_host_hands_back_a_lost_seat(server, devices):
    party = dealt(server)
    host = devices.seated(party)
    phone = devices.open(room_url(party), PHONE)
    seat_menu(host, "Bo", "Hand back a lost seat")
    phone.goto(host.get_by_label("Link", exact=True).input_value())
    expect_seated_as(phone, "Bo")
    assert names(party) == ["Ann", "Bo"]


def test_a_browser_that_stores_nothing_still_plays(server, devices):
    party = open_party(server, players=1)
    page = devices.blank()
    page.add_init_script("Object.defineProperty(window, 'localStorage', {get() { throw new Error('no') }})")
    page.goto(room_url(party))
    join(page, "Robin")
    expect(player_row(page, "Robin")).to_contain_text("(you)")

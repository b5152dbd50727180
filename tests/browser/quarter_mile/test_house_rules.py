from playwright.sync_api import expect

from tests.browser.quarter_mile.strip import (
    card_name,
    dealt,
    green_light,
    held,
    lane,
    lanes_of,
    moment,
    pick,
    purse,
    roll,
)
from tests.browser.support import PHONE, button, check_accessible, check_fits, dialog
from tests.support.guests import open_party
from tests.support.process import eventually


def with_lasting_banners(page):
    """A moment's banner goes after a few seconds, which a busy machine could miss."""
    expect(page.locator(".qm")).to_be_visible()
    page.evaluate("""() => {
        const later = setTimeout;
        window.setTimeout = (act, ms) => (ms >= 1500 ? 0 : later(act, ms));
    }""")
    return page


def test_the_lobby_switches_each_house_rule_and_rates_a_custom_board(server, devices):
    party = open_party(server)
    host, guest = devices.seated(party, size=PHONE), devices.seated(party, party.guests[1])
    host.locator("details.fold > summary").first.click()
    rules = ("Brian, the undercover cop", "The used car dealer", "DWI", "The tow truck")
    for rule in rules:
        host.get_by_role("switch", name=rule).check()
        expect(guest.locator(".qm-preview")).to_contain_text(rule)
    button(host, "Custom").click()
    button(host, "Lane 2: less").click(click_count=2)
    expect(guest.locator(".qm-preview")).to_contain_text("Lopsided")
    options = party.view["options"]
    assert (options["board"][:2], options["brian"], options["tow_truck"]) == ([1, 5], True, True)
    check_accessible(host)
    check_fits(host)


def test_brian_comes_back_and_races(server, devices):
    party = dealt(server, brian=True)
    speeders = [*lanes_of(party, "paul"), lanes_of(party, "s1")[0]]
    page = with_lasting_banners(devices.seated(party, size=PHONE))
    roll(party, *speeders)
    expect(moment(page, "Brian is undercover")).to_be_visible()
    roll(party, speeders[1])
    expect(lane(page, speeders[1]).locator(".passed")).to_have_count(1)
    expect(lane(page, speeders[1])).to_contain_text("Brian")
    expect(purse(page, "s1")).to_contain_text("54")


def test_the_used_car_dealer_sells_a_lemon_with_no_warning(server, devices):
    party = green_light(server, dealer=True)
    lemon, wanted = party.table["discards"][0], party.table["hands"]["s2"][0]
    ann, bo = devices.seated(party), with_lasting_banners(devices.seated(party, party.guests[1], size=PHONE))
    button(ann, "Trade").click()
    ann.get_by_text("Sell them a lemon").click()
    for card in (lemon, wanted):
        pick(ann, card).click()
    button(ann, "Send offer").click()
    offer = bo.get_by_role("group", name="Ann offers a trade")
    expect(offer.get_by_role("img", name=card_name(lemon))).to_be_visible()
    expect(offer).not_to_contain_text("%")
    button(bo, "Accept").click()
    expect(moment(bo, "Sold a lemon!")).to_be_visible()
    expect(purse(bo, "s2")).to_contain_text("59")
    expect(held(bo, wanted)).to_be_visible()


def test_three_bumps_cost_the_licence(server, devices):
    party = green_light(server, dwi=True)
    ann, bo = devices.seated(party), with_lasting_banners(devices.seated(party, party.guests[1], size=PHONE))
    for strike in ("First strike", "Second strike", "Licence lost"):
        button(ann, "Call a bump").click()
        button(ann, "Bump: Bo").click()
        expect(moment(bo, strike)).to_be_visible()
    expect(bo.get_by_text("No licence, so no cards")).to_be_visible()
    expect(purse(ann, "s2")).to_contain_text("56")
    check_accessible(bo)


def test_the_first_to_grab_the_dice_drives_the_tow_truck(server, devices):
    party = green_light(server, tow_truck=True)
    ann, bo = devices.seated(party), with_lasting_banners(devices.seated(party, party.guests[1], size=PHONE))
    # Paused, so that the five seconds cannot run out on a busy machine.
    party.host.do("pause")
    button(ann, "Call a flat tire").click()
    expect(moment(ann, "Your dice are on the floor")).to_be_visible()
    button(bo, "Grab").click()
    expect(moment(bo, "Bo is the Tow Truck Driver")).to_be_visible()
    expect(purse(ann, "s2")).to_contain_text("61")


def test_on_a_shared_device_each_player_has_a_grab_of_their_own(server, devices):
    party = dealt(server, players=3, tow_truck=True)
    roll(party, 2, 3, 4, 5)
    page = devices.seated(party, *party.guests, size=PHONE)
    party.host.do("pause")
    party.host.do("flat_tire")
    button(page, "Cy grabs").click()
    eventually(lambda: party.table["tow_truck_driver"] == "s3")


def test_a_house_rule_is_one_tap_in_the_lobby_and_guests_read_what_it_means(server, devices):
    party = open_party(server)
    host, guest = devices.seated(party, size=PHONE), devices.seated(party, party.guests[1], size=PHONE)
    button(host, "Brian").click()
    expect(guest.get_by_role("group", name="House rules")).to_contain_text("races after all")
    expect(button(guest, "Brian")).to_have_count(0)
    assert party.view["options"]["brian"]
    check_accessible(host)


def test_a_lemon_for_nothing_is_refused_in_words(server, devices):
    party = green_light(server, dealer=True)
    page = devices.seated(party, size=PHONE)
    button(page, "Trade").click()
    page.get_by_text("Sell them a lemon").click()
    pick(page, party.table["discards"][0]).click()
    dialog(page).get_by_role("button", name="Lend").click()
    expect(page.get_by_text("Ask for at least one card back")).to_be_visible()

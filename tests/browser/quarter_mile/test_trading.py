import pytest
from playwright.sync_api import expect

from tests.browser.quarter_mile.strip import dealt, green_light, held, lanes_of, pick, purse, roll
from tests.browser.support import PHONE, button, check_accessible, check_fits, dialog
from tests.support.guests import open_party

_COUNT_OFFERS = """(sheet) => {
    window.listed = new Set()
    const eachFrame = () => {
        if (!sheet.open) return
        listed.add(sheet.querySelectorAll(".qm-ask").length)
        requestAnimationFrame(eachFrame)
    }
    eachFrame()
}"""


def phones(devices, party):
    return [devices.seated(party, guest, size=PHONE) for guest in party.guests]


def test_a_trade_takes_a_few_taps(server, devices):
    party = green_light(server)
    mine, theirs = (party.table["hands"][seat][-1] for seat in ("s1", "s2"))
    ann, bo = phones(devices, party)
    held(ann, mine).click()
    pick(ann, theirs).click()
    button(ann, "Schmorters you give: more").click(click_count=2)
    check_accessible(ann)
    check_fits(ann)
    button(ann, "Send offer").click()
    expect(button(ann, "Withdraw")).to_be_visible()
    expect(bo.get_by_role("group", name="Ann offers a trade")).to_contain_text("%")
    check_accessible(bo)
    button(bo, "Accept").click()
    expect(held(ann, theirs)).to_be_visible()
    expect(held(bo, mine)).to_be_visible()
    expect(purse(ann, "s2")).to_contain_text("62")


@pytest.mark.parametrize("suggested", [False, True])
def test_an_offer_does_not_flash_up_in_the_sheet_that_sends_it(server, devices, suggested):
    party = dealt(server, players=5, trade_time=300)
    party.guests[1].do("offer", to="s1", give={"cards": party.table["hands"]["s2"][:1]})
    page = devices.seated(party, size=PHONE, lag_ms=200)
    button(page, "Trade").click()
    expect(button(dialog(page), "Accept")).to_be_visible()
    dialog(page).evaluate(_COUNT_OFFERS)
    if suggested:
        dialog(page).get_by_role("button", name="Send this deal").first.click()
    else:
        pick(page, party.table["hands"]["s1"][0]).click()
        pick(page, party.table["hands"]["s3"][0]).click()
        button(page, "Send offer").click()
    expect(page.get_by_role("dialog")).to_have_count(0)
    assert page.evaluate("[...listed]") == [1]
    button(page, "Trade").click()
    expect(button(dialog(page), "Withdraw")).to_be_visible()


def test_a_sheet_opened_while_a_roll_is_on_its_way_lists_an_earlier_offer(server, devices):
    party = dealt(server, players=3)
    party.host.do("offer", to="s2", give={"cards": party.table["hands"]["s1"][:1]})
    page = devices.seated(party, size=PHONE, lag_ms=1000)
    for name in ("Face 1", "Face 2", "Trade"):
        button(page, name).press("Enter")
    expect(dialog(page)).to_be_visible()
    # With no waiting, which would outlast the roll.
    assert button(dialog(page), "Withdraw").count() == 1


def test_the_others_are_asked_to_lend_to_a_player_who_is_out(server, devices):
    party = dealt(server)
    roll(party, *lanes_of(party, "s2"))
    card = party.table["hands"]["s1"][0]
    ann, bo = phones(devices, party)
    expect(ann.get_by_text("Bo is out of cards")).to_be_visible()
    button(ann, "Lend").click()
    check_accessible(ann)
    pick(ann, card).click()
    expect(bo.get_by_text("Ann offers a loan")).to_be_visible()
    button(bo, "Accept").click()
    expect(held(bo, card)).to_be_visible()
    assert party.table["out"] == []


def test_a_half_built_offer_survives_rolls_and_chat_and_never_blocks_the_dice(server, devices):
    party = open_party(server, players=3)
    party.host.do("start", starter="s2")
    bo = party.guests[1]
    page = devices.seated(party, size=PHONE)
    button(page, "Trade").click()
    pick(page, party.table["hands"]["s1"][0]).focus()
    page.keyboard.press("Space")
    amount = page.get_by_role("textbox", name="Schmorters you give")
    amount.press_sequentially("1")

    bo.do("chat", text="any offers?")
    bo.do("offer", to="s1", give={"cards": party.table["hands"]["s2"][:1]})
    expect(button(dialog(page), "Accept")).to_be_visible()
    expect(dialog(page).locator(".qm-pick[aria-pressed=true]")).to_have_count(1)
    while party.table["to_act"] != "s1":
        party.play_turn()
    expect(button(dialog(page), "Roll")).to_be_visible()
    page.keyboard.type("2")
    expect(amount).to_have_value("12")

    turn = party.table["turn"]
    button(dialog(page), "Roll").click()
    expect(button(dialog(page), "Roll")).to_have_count(0)
    page.keyboard.press("Escape")
    button(page, "Trade").click()
    button(page, "Bring back your unsent offer").click()
    expect(amount).to_have_value("12")
    expect(page.locator('[data-holder="s2"]')).to_contain_class("rolling")
    assert party.table["turn"] == turn + 1


def test_a_picked_card_stays_picked_through_rolls_until_it_is_discarded(server, devices):
    party = dealt(server)
    lanes, cards = lanes_of(party, "s1"), party.table["hands"]["s1"]
    page = devices.seated(party)
    button(page, "Trade").click()
    for card in cards[:2]:
        pick(page, card).click()
    roll(party, lanes[0])
    expect(pick(page, cards[0])).to_have_count(0)
    expect(pick(page, cards[1])).to_be_focused()
    button(dialog(page), "Lend").click()
    expect(button(page, "Withdraw")).to_be_visible()
    assert party.table["offers"][0]["give"]["cards"] == [cards[1]]


def test_other_peoples_offers_leave_a_phone_to_the_tower(server, devices):
    party = dealt(server, players=3)
    phone, desk = devices.seated(party, size=PHONE), devices.seated(party)
    party.guests[1].do("offer", to="s3", give={"cards": party.table["hands"]["s2"][:1]})
    party.guests[2].do("chat", text="Let me think")
    expect(desk.get_by_role("group", name="Bo offers Cy a loan")).to_be_visible()
    expect(phone.locator(".qm-latest")).to_have_text("Cy: Let me think")
    expect(phone.locator(".qm-latest")).to_be_visible()
    phone.set_viewport_size({"width": 640, "height": 360})
    expect(phone.get_by_role("region", name="From the tower").get_by_text("Let me think")).to_be_in_viewport()


def test_an_abandoned_offer_is_no_part_of_the_next(server, devices):
    party = green_light(server)
    mine, theirs = party.table["hands"]["s1"], party.table["hands"]["s2"]
    page = devices.seated(party, size=PHONE)
    button(page, "Trade").click()
    pick(page, mine[0]).click()
    pick(page, theirs[0]).click()
    button(page, "Schmorters you give: more").click()
    button(page, "Close").click()
    held(page, mine[-1]).click()
    button(dialog(page), "Lend").click()
    expect(button(page, "Withdraw")).to_be_visible()
    [offer] = party.table["offers"]
    assert (offer["give"], offer["take"]["cards"]) == ({"cards": [mine[-1]], "schmorters": 0}, [])


@pytest.mark.parametrize("twelve", ["۱۲", "\u200f١٢", "１２", "१२", " 12 ", "𝟷𝟸"])
def test_an_amount_is_read_in_any_digits_and_a_fraction_is_not_sent(server, devices, twelve):
    party = green_light(server)
    page = devices.seated(party, size=PHONE)
    held(page, party.table["hands"]["s1"][-1]).click()
    amount = page.get_by_role("textbox", name="Schmorters you give")
    for garbled in ("2.5", "2,5", "-3", "1e2"):
        amount.fill(garbled)
        expect(amount).to_have_value(garbled)
        expect(dialog(page)).to_contain_text("Schmorters come whole.")
        expect(button(page, "Send offer")).to_be_disabled()
    amount.fill(twelve)
    button(dialog(page), "Lend").click()
    expect(button(page, "Withdraw")).to_be_visible()
    assert party.table["offers"][0]["give"]["schmorters"] == 12


def test_the_loan_dialog_closes_once_someone_else_has_lent(server, devices):
    party = someone_out(server)
    needy = party.table["out"][0]
    first, second, *_ = [guest for guest in party.guests if party.table["hands"][guest.seat]]
    page = devices.seated(party, first, size=PHONE)
    button(page, "Lend").click()
    expect(dialog(page)).to_contain_text("Tap the card to lend")
    second.do("offer", to=needy, give={"cards": party.table["hands"][second.seat][:1]})
    expect(page.get_by_role("dialog")).to_have_count(0)
    expect(page.get_by_text("no longer needs a card of yours")).to_be_visible()


def someone_out(server):
    """Twelve players have three or four cards each, so four speeders can take all of somebody's."""
    party = dealt(server, players=12)
    doomed = list(dict.fromkeys([*lanes_of(party, "s12"), *range(2, 13)]))
    roll(party, *doomed[:4])
    return party


def test_the_hosts_calls_stay_under_a_plea_and_under_an_offer(server, devices):
    party = dealt(server, dwi=True, tow_truck=True)
    roll(party, *lanes_of(party, "s2"))
    page = devices.seated(party, size=PHONE)
    for ask in ("Bo is out of cards", "Waiting for Bo"):
        expect(page.get_by_text(ask)).to_be_visible()
        for call in ("Call a bump", "Call a flat tire"):
            expect(button(page, call)).to_be_in_viewport(ratio=1)
        check_fits(page)
        party.host.do("offer", to="s2", give={"cards": party.table["hands"]["s1"][:1]})


def test_no_dialog_hides_a_countdown(server, devices):
    page = devices.seated(dealt(server, trade_time=300), size=PHONE)
    for opener in ("Trade", "Menu"):
        button(page, opener).click()
        expect(dialog(page).get_by_role("timer")).to_be_in_viewport(ratio=1)
        page.keyboard.press("Escape")

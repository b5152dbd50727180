from playwright.sync_api import expect

from tests.browser.room.steps import dealt
from tests.browser.support import PHONE, button, dialog, from_menu


def test_chat_is_text_is_kept_and_can_be_turned_off(server, devices):
    party = dealt(server)
    party.host.do("chat", text="Before you came")
    host, guest = devices.seated(party), devices.seated(party, party.guests[1], size=PHONE)
    button(host, "Chat").click()
    host.get_by_label("Message", exact=True).fill("<img src=x> hello")
    button(host, "Send").click()
    button(guest, "Chat, 1 unread").click()
    expect(dialog(guest).get_by_role("listitem")).to_have_text(
        ["Ann Before you came", "Ann <img src=x> hello"]
    )

    host.keyboard.press("Escape")
    from_menu(host, "Options")
    host.get_by_role("switch", name="Chat").uncheck()
    expect(dialog(guest)).to_contain_text("The host has turned chat off")


def test_typing_survives_whatever_the_others_do(server, devices):
    party = dealt(server)
    page = devices.seated(party, party.guests[1])
    button(page, "Chat").click()
    page.keyboard.type("Half a tho")
    party.play_turn()
    party.host.do("finish")
    party.host.do("new_game", game="loop-race")
    party.host.do("chat", text="Well?")
    expect(page.locator("h1")).to_have_text("Loop Race")
    expect(dialog(page)).to_contain_text("Well?")
    page.keyboard.type("ught")
    expect(page.get_by_label("Message", exact=True)).to_have_value("Half a thought")


def test_a_refused_line_is_not_lost(server, devices):
    page = devices.seated(dealt(server))
    button(page, "Chat").click()
    page.get_by_label("Message", exact=True).fill("x" * 501)
    button(page, "Send").click()
    expect(page.locator(".toast")).to_contain_text("500")
    expect(page.get_by_label("Message", exact=True)).to_have_value("x" * 501)

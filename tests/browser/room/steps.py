"""What the room's tests do and look at again and again."""

from playwright.sync_api import expect

from tests.browser.support import button, dialog, from_menu
from tests.support.guests import open_party
from tests.support.process import eventually


def dealt(server, players=2, starter=0, **options):
    """A race of Quarter Mile in which one player is due to roll at least four times running."""
    party = open_party(server, players=players, **options)
    party.host.do("start", starter=party.guests[starter].seat)
    return party


def names(party):
    return [seat["name"] for seat in party.view["seats"]]


def player_row(page, name):
    return page.get_by_role("list", name="Players").get_by_role("listitem").filter(has_text=name)


def join(page, name):
    page.get_by_label("Your name").fill(name)
    button(page, "Join").click()


def roll(page, party):
    turn = party.table["turn"]
    button(page, "Roll").click()
    eventually(lambda: party.table["turn"] > turn)


def seat_menu(page, name, item):
    from_menu(page, "Players")
    button(dialog(page), f"Seat of {name}").click()
    button(dialog(page), item).click()


def spoken(page):
    return page.locator("#live")


def trouble(page):
    return page.locator(".trouble")


def expect_seated_as(page, name):
    from_menu(page, "Players")
    expect(player_row(dialog(page), name)).to_contain_text("(you)")
    page.keyboard.press("Escape")

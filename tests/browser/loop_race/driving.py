"""Loop Race, as a player's hands meet it."""

from playwright.sync_api import expect

from tests.browser.support import button


def lit(page):
    return page.locator(".loop-lit[role=button]")


def reaches(page, table):
    """Waits until the page shows this turn."""
    expect(page.locator(".loop-race")).to_have_attribute("data-turn", str(table["turn"]))


def take_turn(page):
    """Taps the furthest lit spot, and confirms."""
    lit(page).first.click()
    button(page, "Confirm").click()


def play_until(party, wanted):
    """Plays over the API, race after race if need be, to a table that is wanted."""
    while not wanted(table := party.table):
        if table["stage"] == "result":
            party.host.do("start")
        else:
            party.play_turn()
    return table


def has_a_choice(table):
    return table["round"] > 1 and len(table["moves"]) > 2

"""Races brought to a known point. The deal is random, but real dice let a test name every roll."""

from engine.quarter_mile.cards import LANE_OF
from tests.browser.support import dialog
from tests.engine.quarter_mile.strip import faces
from tests.support.guests import open_party

SUITS = {"H": "hearts", "S": "spades", "D": "diamonds", "C": "clubs"}


def card_name(card):
    rank = {"J": "Jack", "Q": "Queen"}.get(card[:-1], card[:-1])
    return f"{rank} of {SUITS[card[-1]]}" + (f" ({LANE_OF[card]})" if LANE_OF[card] > 10 else "")


def dealt(server, players=2, **options):
    """Real dice, with the host to roll for the speeders."""
    party = open_party(server, players=players, **{"dice": "real"} | options)
    party.host.do("start", starter="s1")
    return party


def roll(party, *totals):
    for total in totals:
        party.host.do("roll", turn=party.table["turn"], dice=faces(total))


def lanes_of(party, holder):
    return [LANE_OF[card] for card in party.table["hands"][holder]]


def green_light(server, **options):
    """Two players. The speeders are Paul's three lanes and then one of the host's."""
    party = dealt(server, **options)
    roll(party, *lanes_of(party, "paul"), lanes_of(party, "s1")[0])
    return party


def lane(page, number):
    return page.locator(f'.qm-lane[data-lane="{number}"]')


def held(page, card):
    return page.locator(".qm-fan:not(.lost)").get_by_role("img", name=card_name(card))


def purse(page, seat):
    return page.locator(f'[data-holder="{seat}"] .qm-coins')


def status(page):
    return page.locator(".qm-status")


def moment(page, text):
    return page.locator(".qm-moment", has_text=text)


def pick(page, card):
    """In a dialog. Its name may go on with the card's chance."""
    return dialog(page).get_by_role("button", name=card_name(card))

import re

from playwright.sync_api import expect

from tests.browser.quarter_mile.strip import dealt, roll
from tests.browser.support import dialog, from_menu


def test_the_tower_does_not_repeat_itself_over_fifteen_rolls_of_one_car(server, devices):
    party = dealt(server, players=4, board=[30] * 11)
    page = devices.watching(party)
    roll(party, 2, 3, 11, 12, *[7] * 15)
    from_menu(page, "From the tower")
    moves = dialog(page).get_by_role("listitem").filter(has_text="rolls 7.")
    expect(moves).to_have_count(15)
    assert len({re.sub(r"^\w+", "", line) for line in moves.all_inner_texts()}) == 15

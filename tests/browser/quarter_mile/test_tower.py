import re

from playwright.sync_api import expect

from tests.browser.quarter_mile.strip import dealt, roll, status
from tests.browser.support import PHONE, dialog, from_menu
from tests.support.guests import start_race
from tests.support.process import eventually


def test_the_tower_does_not_repeat_itself_over_fifteen_rolls_of_one_car(server, devices):
    party = dealt(server, players=4, board=[30] * 11)
    page = devices.watching(party)
    roll(party, 2, 3, 11, 12, *[7] * 15)
    from_menu(page, "From the tower")
    moves = dialog(page).get_by_role("listitem").filter(has_text="rolls 7.")
    expect(moves).to_have_count(15)
    assert len({re.sub(r"^\w+", "", line) for line in moves.all_inner_texts()}) == 15


def test_the_hint_names_a_car_that_is_racing_and_goes_after_ones_own_roll(server, devices):
    party = dealt(server, players=3, board="marathon")
    roll(party, 7, 2, 3, 4)
    page = devices.seated(party, size=PHONE)
    expect(page.get_by_role("note")).to_have_text(re.compile(r"Roll (5|6|8|9|10), and car \1 moves"))
    roll(party, 6)
    expect(status(page)).to_contain_text("Bo’s roll")
    expect(page.get_by_role("note")).to_have_count(0)


def test_the_dice_land_on_the_strip_and_the_tower_speaks_as_the_car_sets_off(server, devices):
    party = start_race(server, board="marathon")
    page = devices.watching(party, PHONE, motion=True)
    page.evaluate("""() => {
        window.seen = {};
        const look = () => {
            const die = document.querySelector(".qm-die").getBoundingClientRect();
            const lanes = document.querySelector(".qm-lanes").getBoundingClientRect();
            const landed = document.querySelector(".qm-lane.rolled");
            if (landed && die.bottom < lanes.bottom) seen.onTheStrip = true;
            if (landed && /rolls/.test(document.querySelector(".qm-latest").textContent)) seen.told = true;
        };
        const changes = {subtree: true, childList: true, attributes: true};
        new MutationObserver(look).observe(document.querySelector(".qm"), changes);
    }""")
    page.context.new_cdp_session(page).send("Animation.setPlaybackRate", {"playbackRate": 0.25})
    party.play_turn()
    eventually(lambda: page.evaluate("seen") == {"onTheStrip": True, "told": True})


def test_dice_at_rest_show_the_true_faces_after_a_stall_in_mid_air(server, devices):
    party = start_race(server)
    page = devices.watching(party, PHONE, motion=True)
    page.context.new_cdp_session(page).send("Animation.setPlaybackRate", {"playbackRate": 0})
    page.evaluate("""() => { window.begun = []; const go = Element.prototype.animate
        Element.prototype.animate = function (...how) {
            return begun[begun.length] = go.apply(this, how)
        } }""")
    party.play_turn()
    expect(status(page)).to_contain_text("rolls…")
    page.evaluate("for (const animation of begun) animation.currentTime += 450")
    first, second = party.table["last_roll"]["dice"]
    expect(page.get_by_role("img", name=f"Last roll: {first} and {second}")).to_be_visible()
    expect(page.locator(".qm-sum b")).to_contain_text(str(first + second))

from playwright.sync_api import expect

from tests.browser.support import PHONE, button, check_accessible, check_fits, dialog
from tests.browser.watch.crowd import SHORT, back, run_race
from tests.support.guests import open_party, start_race


def requests_to(page, ending):
    """A list that grows with each such request."""
    seen = []
    page.on("request", lambda request: request.url.endswith(ending) and seen.append(request))
    return seen


def test_reactions_add_up_for_everyone_clear_of_the_board_and_the_log(server, devices):
    party = start_race(server)
    player, fan = devices.seated(party, size=PHONE, lag_ms=0), devices.watching(party)
    seq = party.state["seq"]
    # Time stands still for the player, so the reactions stay up however slow the machine is.
    player.clock.install()
    player.clock.pause_at(2**32)
    with party.watch() as other:
        expect(fan.get_by_text("2 fans in the stands")).to_be_visible()
        button(fan, "Cheer").click()
        other.send({"type": "react", "reaction": "cheer"})
        expect(player.get_by_role("img", name="Cheer: 2")).to_be_visible()
    cheers, stage = player.locator(".cheers").bounding_box(), player.locator("#stage").bounding_box()
    assert cheers["y"] + cheers["height"] <= stage["y"]
    assert cheers["x"] + cheers["width"] <= button(player, "Chat").bounding_box()["x"]
    assert party.state["seq"] == seq
    player.clock.run_for(4000)
    expect(player.locator(".cheers")).to_be_hidden()


def test_a_player_loads_nothing_that_only_spectators_need(server, devices):
    player = devices.seated(start_race(server), size=PHONE)
    player.wait_for_load_state("networkidle")
    loaded = player.evaluate("performance.getEntriesByType('resource').map((entry) => entry.name)")
    maps = [server.http.get(f"{url}.map").json() for url in loaded if "/bundle/" in url]
    loaded += [source for each in maps for source in each["sources"]]
    assert [url.rpartition("/")[2] for url in loaded if "/watch/" in url or "/picks" in url] == ["stands.js"]
    assert player.locator("#stands").bounding_box()["height"] == 0


def test_a_spectator_picks_changes_their_mind_and_tops_the_leaderboard(server, devices):
    party = open_party(server, "loop-race", **SHORT["loop-race"])
    ann, bo = (guest.seat for guest in party.guests)
    back(party, "Rival", ann)
    fan = devices.watching(party, PHONE)
    button(fan, "Pick a winner").click()
    stands = dialog(fan)
    button(stands, "Ann 1 fan").click()
    expect(fan.get_by_role("alert").filter(has_text="Type a name")).to_be_visible()
    stands.get_by_label("Your name").fill("<b>Zoë</b>")
    button(stands, "Ann 1 fan").click()
    expect(button(stands, "Ann 2 fans")).to_have_attribute("aria-pressed", "true")
    button(stands, "Bo").click()
    expect(button(stands, "Bo 1 fan")).to_have_attribute("aria-pressed", "true")
    assert party.get("/picks").json()["counts"] == {ann: 1, bo: 1}
    check_accessible(fan)
    check_fits(fan)

    fan.reload()
    expect(button(fan, "Backing Bo")).to_be_visible()
    check_accessible(fan)
    right = run_race(party) == [bo]
    expect(
        fan.get_by_text("You called it: Bo wins!" if right else "No luck with Bo this time.")
    ).to_be_visible()
    button(fan, "Pick a winner").click()
    first, second = ("<b>Zoë</b>", "Rival") if right else ("Rival", "<b>Zoë</b>")
    expect(dialog(fan).get_by_role("listitem")).to_have_text([f"1 {first} 1 of 1", f"– {second} 0 of 1"])


def test_picks_close_under_an_open_ballot(server, devices):
    party = open_party(server)
    fan = devices.watching(party)
    button(fan, "Pick a winner").click()
    expect(dialog(fan).get_by_role("group", name="Who will win?").get_by_role("button")).to_have_count(11)
    party.host.do("start")
    expect(dialog(fan)).to_contain_text("Picks open again after this race.")
    expect(dialog(fan).get_by_role("group")).to_have_count(0)


def test_a_spectator_asks_for_the_picks_only_while_looking_at_them(server, devices):
    fan = devices.watching(open_party(server))
    fan.clock.install()
    asked = requests_to(fan, "/picks")
    with fan.expect_response("**/picks"):
        button(fan, "Pick a winner").click()
    with fan.expect_response("**/picks"):
        fan.clock.run_for(3000)
    button(dialog(fan), "Close").click()
    expect(fan.locator("dialog")).to_have_count(0)
    fan.wait_for_load_state("networkidle")
    before = len(asked)
    fan.clock.run_for(10_000)
    with fan.expect_response("**/healthz"):
        fan.evaluate("void fetch('/healthz')")
    assert len(asked) == before


def test_someone_in_the_queue_sits_in_the_stands_until_a_seat_is_free(server, devices):
    party = open_party(server, queue=True, max_players=2)
    page = devices.seated(party, party.join("Cy"), size=PHONE)
    expect(button(page, "Pick a winner")).to_be_visible()
    party.guests[1].do("leave")
    expect(button(page, "Pick a winner")).to_be_hidden()

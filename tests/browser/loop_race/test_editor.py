"""Setting a race up."""

from playwright.sync_api import expect

from tests.browser.support import PHONE, button, check_accessible, check_fits, dialog, room_url
from tests.support.guests import open_party, start_race


def open_editor(devices, party, **options):
    page = devices.seated(party, **options)
    button(page, "Edit the field").click()
    expect(page.get_by_role("application")).to_be_visible()
    return page


def tap(page, row, lane):
    page.locator(f'.loop-slot[data-row="{row}"][data-lane="{lane}"]').click()


def shows(page, summary):
    expect(page.locator(".loop-summary")).to_contain_text(summary)


def test_an_edited_field_is_seen_live_and_raced_on(server, devices):
    party = open_party(server, "loop-race")
    host, guest = open_editor(devices, party, size=PHONE), devices.seated(party, party.guests[1])
    for name in ("Rows: less", "Rows: less", "Lanes: more", "Laps: more", "Clockwise", "Cone"):
        button(host, name).click()
    for page in (host, guest):
        shows(page, "22 rows, 4 lanes, 2 laps clockwise, 1 block")
    tap(host, 5, 3)
    tap(host, 11, 1)
    button(host, "Barrel").click()
    host.locator(".loop-canvas .loop-scroller").focus()
    for key in ("ArrowUp", "ArrowLeft", "Enter"):
        host.keyboard.press(key)
    shows(guest, "2 blocks")
    expect(guest.locator(".loop-next")).to_have_count(2)
    check_accessible(host)
    check_fits(host)
    expect(button(host, "Done")).to_be_in_viewport(ratio=1)
    button(host, "Done").click()
    button(host, "Start").click()
    expect(guest.locator(".loop-race .loop-block")).to_have_count(2)
    blocks = [(block["row"], block["lane"], block["kind"]) for block in party.table["blocks"]]
    assert blocks == [(5, 3, "forward"), (12, 2, "sweep")]


def test_the_default_field_stays_as_shown_when_the_host_changes_a_part_of_it(server, devices):
    party = open_party(server, "loop-race", players=8)
    page = open_editor(devices, party)
    tap(page, 5, 4)
    shows(page, "5 lanes, 1 lap counterclockwise, 3 blocks")
    button(page, "Club Circuit").click()
    shows(page, "2 blocks")
    button(page, "Lanes: more").click()
    shows(page, "6 lanes, 1 lap counterclockwise, 2 blocks")
    button(page, "Done").click()
    button(page, "Family").click()
    shows(page, "16 rows, 5 lanes")


def test_a_shut_road_is_refused_with_the_row_marked(server, devices):
    party = open_party(server, "loop-race")
    page = open_editor(devices, party)
    tap(page, 12, 0)
    tap(page, 12, 2)
    expect(dialog(page).locator(".loop-editor .problem")).to_contain_text("shut at row 12")
    expect(dialog(page).locator(".loop-walls")).to_be_visible()
    assert len(party.view["preview"]["blocks"]) == 2
    tap(page, 23, 0)
    expect(dialog(page).locator(".loop-editor .problem")).to_contain_text("The cars start there")
    button(page, "Scatter").click()
    shows(page, "4 blocks")
    expect(dialog(page).locator(".loop-walls")).to_have_count(0)


def test_a_field_is_saved_and_loaded_again(server, devices):
    party = open_party(server, "loop-race")
    page = open_editor(devices, party)
    button(page, "Grand Prix").click()
    shows(page, "36 rows")
    before = party.view["preview"]
    with page.expect_download() as saving:
        button(page, "Save file").click()
    saved = saving.value.path().read_text()
    button(page, "Club Circuit").click()
    shows(page, "24 rows")

    def load(content):
        page.get_by_label("Load file").set_input_files(
            {"name": "f", "mimeType": "text/plain", "buffer": content}
        )

    load(b"%PDF-1.7")
    expect(page.locator(".toast")).to_contain_text("That file is a PDF")
    load(saved.upper().replace("\n", "\r\n").encode("utf-16"))
    shows(page, "36 rows")
    assert party.view["preview"] == before


def test_blocks_that_a_growing_grid_covers_are_cleared_in_one_tap(server, devices):
    party = open_party(server, "loop-race", 6, blocks=[{"row": 21, "lane": lane} for lane in (0, 2)])
    page = devices.seated(party)
    party.join("Late")
    button(page, "Remove blocks that do not fit").click()
    shows(page, "0 blocks")


def test_the_host_makes_teams(server, devices):
    party = open_party(server, "loop-race", 4)
    page = devices.seated(party, size=PHONE)
    page.get_by_text("All options").click()
    page.get_by_role("switch", name="Teams").click()
    page.get_by_label("Team of Bo").select_option("Team Nitro")
    expect(page.locator(".loop-notices")).to_contain_text("unequal size")
    expect(page.get_by_role("list", name="Line-ups")).to_contain_text("Team Diesel")
    check_accessible(page)
    party.host.do("start")
    expect(page.locator(".loop-card .loop-team.ours")).to_have_text(["N"] * 3)
    check_accessible(page)
    party.play_race()
    expect(page.get_by_role("list", name="Podium").locator(".seat-name")).to_have_text(
        ["Team Nitro", "Team Diesel"]
    )


def test_a_field_changed_between_races_is_on_the_tv_and_lost_blocks_are_named(server, devices):
    party = open_party(server, "loop-race", rows=14, blocks=[{"row": 11, "lane": 1, "kind": "still"}])
    party.host.do("start")
    party.play_race()
    tv, host = devices.open(room_url(party, "/tv")), devices.seated(party, size=PHONE)
    button(host, "Options").click()
    button(dialog(host), "Edit the field").click()
    button(host, "Rows: less").click()
    expect(host.get_by_text("1 block fell off the smaller field.")).to_be_visible()
    expect(tv.get_by_role("region", name="Result")).to_contain_text("13 rows, 3 lanes")


def test_a_field_that_only_follows_the_number_of_cars_leaves_the_podium_first(server, devices):
    party = start_race(server, "loop-race", 3, rows=12)
    party.play_race()
    tv, host = devices.open(room_url(party, "/tv")), devices.seated(party, size=(360, 640))
    party.guests[2].do("leave")
    new_field = host.get_by_role("heading", name="Next, on a new field")
    assert host.locator(".podium").bounding_box()["y"] < new_field.bounding_box()["y"]
    expect(tv.locator(".podium")).to_be_visible()
    party.host.do("configure", options={"rows": 14})
    expect(tv.get_by_role("region", name="Result")).to_contain_text("14 rows")
    expect(host.locator(".loop-result > h3:has(~ .podium)")).to_have_text("Next, on a new field")

"""The operator's page, and what the people in a room see of it."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.support import (
    DESKTOP,
    PHONE,
    button,
    check_accessible,
    check_fits,
    dialog,
    room_url,
)
from tests.browser.translated import check_translated
from tests.hosting.support import database_of, succeeds
from tests.support.guests import open_party, start_race
from tests.support.operating import OPERATED, PASSWORD, Operator, fill
from tests.support.process import Server
from tests.support.pseudo import with_pseudo_language

MARKUP = "<img src=x onerror=a()>"
# What the browser words by itself, in the pseudo-language's locale.
_UNITS = ("second", "seconds", "minute", "minutes", "ago", "kB", "MB", "GB", "TB")


@pytest.fixture(scope="module")
def operated(tmp_path_factory):
    folder = tmp_path_factory.mktemp("operated")
    flags = (*OPERATED, "--backup-dir", folder / "backups")
    server = Server(folder, *flags, command=with_pseudo_language(folder)).start()
    fill(database_of(server), 30)
    yield server
    server.stop()
    assert "Traceback" not in server.output, server.output


def sign_in(page, password=PASSWORD):
    page.get_by_label("Operator’s password").fill(password)
    page.keyboard.press("Enter")
    return page


def rows(page):
    return page.locator(".listed-room")


def notice(page):
    return page.get_by_role("complementary", name="From whoever runs this server")


def test_a_rude_room_is_found_watched_and_closed(operated, devices):
    rude = open_party(operated)
    rude.join(MARKUP)
    phone, page = devices.seated(rude, size=PHONE), devices.open(f"{operated.url}/admin", PHONE)
    expect(sign_in(page, "wrong").get_by_role("alert")).to_have_text("That is not the operator’s password.")
    check_accessible(page)
    expect(rows(sign_in(page))).to_have_count(1)
    expect(rows(page)).to_contain_text(MARKUP)
    expect(page.get_by_text("The last backup was made")).to_be_visible()
    check_accessible(page)
    check_fits(page)
    check_translated(page, MARKUP, "SQLite", *_UNITS)

    button(page, "All rooms").click()
    expect(rows(page)).to_have_count(25)
    button(page, "Next").click()
    expect(page.get_by_text("Page 2")).to_be_visible()
    expect(button(page, "Next")).to_be_disabled()
    page.get_by_role("searchbox").fill("onerror")
    expect(rows(page)).to_have_count(1)
    with page.expect_popup() as watching:
        page.get_by_role("link", name="Watch").click()
    expect(watching.value.locator(".tv-picture")).to_contain_text("Ann")

    page.bring_to_front()
    rows(page).get_by_role("button").click()
    expect(dialog(page)).to_contain_text(MARKUP)
    check_accessible(page)
    button(dialog(page), "Close and delete").click()
    expect(page.get_by_text("No room has such a code or name.")).to_be_visible()
    for screen in (phone, watching.value):
        expect(dialog(screen)).to_contain_text("Whoever runs this server has closed and deleted it.")
    check_accessible(phone)
    check_translated(phone, MARKUP)
    expect(watching.value.locator(".tv-picture")).to_be_hidden()
    phone.keyboard.press("Escape")
    expect(phone.get_by_role("button")).to_have_count(0)
    phone.get_by_role("link", name="Start another").click()
    expect(phone.get_by_role("link", name="Today’s puzzle")).to_be_visible()
    assert phone.evaluate("localStorage['speedway:visits']") == "[]"

    button(page, "Sign out").click()
    expect(page.get_by_label("Operator’s password")).to_have_value("")
    assert PASSWORD not in page.evaluate("JSON.stringify([localStorage, sessionStorage, document.cookie])")


def test_a_notice_reaches_phones_and_tvs_and_goes_with_the_restart(operated, devices):
    party = start_race(operated)
    phone, tv = devices.seated(party, size=PHONE), devices.open(room_url(party, "/tv"), (1280, 720))
    assert not phone.evaluate("performance.getEntries().some(({name}) => /notice\\.(css|ftl)/.test(name))")
    page = sign_in(devices.open(f"{operated.url}/admin", DESKTOP))
    page.get_by_label("Announce a restart").select_option(label="In 5 minutes")
    page.get_by_label("Your own words").fill(MARKUP)
    button(page, "Send to every room").click()
    for screen in (phone, tv):
        expect(notice(screen)).to_contain_text("The server restarts in about 5 minutes.")
        expect(notice(screen)).to_contain_text(MARKUP)
    expect(phone.locator("#live")).to_contain_text("restarts")
    assert tv.locator(".tv-picture").bounding_box()["height"] <= notice(tv).bounding_box()["y"]
    check_accessible(phone)
    check_fits(phone)
    check_translated(phone, MARKUP)
    button(notice(phone), "Got it").click()
    expect(notice(phone)).to_have_count(0)
    with phone.expect_response(re.compile(r"notice\.css")):
        phone.reload()
    button(phone, "Menu").click()
    expect(dialog(phone)).to_be_visible()
    expect(phone.locator(".server-notice")).to_have_count(0)

    button(page, "Take it down").click()
    expect(notice(tv)).to_have_count(0)
    Operator(operated).notify(restart_in=0)
    expect(dialog(phone)).to_contain_text("From whoever runs this server: ")
    phone.keyboard.press("Escape")
    expect(notice(phone)).to_contain_text("any moment now")
    operated.stop()
    expect(page.get_by_text("may be out of date")).to_be_visible()
    operated.start()
    for screen in (phone, tv):
        expect(notice(screen)).to_have_count(0)
    expect(page.get_by_text("may be out of date")).to_have_count(0)


def test_behind_a_proxys_own_login_and_under_a_sub_path(new_server, new_nginx, devices, tmp_path):
    password = "Straße 100% 終わり"
    server = new_server("--admin-password", password, "--root-path", "/games")
    (users := tmp_path / "users").write_text("club:{PLAIN}members\n")
    gate = f'auth_basic "Games"; auth_basic_user_file {users};'
    proxy, party = new_nginx(server, prefix="/games", strip=True, gate=gate), open_party(server)
    # Logs in once, as a person does. Playwright's own credentials would answer every challenge.
    page = devices.open(proxy.url.replace("//", "//club:members@") + "/healthz")
    page.goto(f"{proxy.url}/admin")
    expect(sign_in(page, "wrong").get_by_role("alert")).to_contain_text("not the operator’s password")
    watch = sign_in(page, password).get_by_role("link", name="Watch")
    expect(watch).to_have_attribute("href", f"/games/r/{party.code}/tv")
    with page.expect_download() as download:
        button(page, "Download a backup").click()
    assert download.value.suggested_filename.startswith("speedway-backup-")
    download.value.save_as(tmp_path / "backup")
    assert party.code in succeeds("export", party.code, "--backup", tmp_path / "backup")

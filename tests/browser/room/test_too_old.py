"""A browser that cannot play is told so, and what to do instead."""

import pytest
from playwright.sync_api import expect

from tests.browser.support import PHONE, check_fits, room_url
from tests.support.guests import open_party

NOTICE = "This browser is too old to race"


@pytest.mark.parametrize("lacks", ["delete AbortSignal.timeout", "CSS.supports = () => false"])
def test_one_that_lacks_something(server, devices, lacks):
    party = open_party(server)
    page = devices.blank(PHONE)
    page.add_init_script(lacks)
    for url in (server.url, room_url(party), room_url(party, "/tv")):
        page.goto(url)
        expect(page.get_by_role("heading")).to_have_text(NOTICE)
        expect(page.get_by_role("alert")).to_contain_text("another device")
        check_fits(page)
    expect(page.get_by_role("alert")).to_contain_text(room_url(party))


def test_one_that_cannot_parse_the_scripts(server, devices):
    page = devices.blank(PHONE)
    page.route(
        "**/bundle/room/main.js", lambda route: route.fulfill(body="@", content_type="text/javascript")
    )
    page.goto(room_url(open_party(server)))
    expect(page.get_by_role("heading")).to_have_text(NOTICE)
    expect(page.get_by_text("Warming up")).to_be_hidden()
    [fault] = devices.faults
    devices.faults.remove(fault)


def test_a_recent_one_is_told_nothing(server, devices):
    page = devices.seated(open_party(server), size=PHONE)
    expect(page.get_by_text(NOTICE)).to_be_hidden()

"""The TV page in a frame of another site."""

from playwright.sync_api import expect

from tests.browser.support import room_url
from tests.support.guests import open_party


def test_only_the_tv_page_is_embedded_and_only_by_the_sites_named(server, new_server, new_nginx, devices):
    dashboard = new_nginx(
        server, gate="default_type text/html; return 200 '<iframe width=1280 height=720></iframe>';"
    )
    named, other = (f"http://{host}:{dashboard.port}" for host in ("localhost", "speedway.test"))
    party = open_party(new_server("--frame-ancestors", f"https://*.example.org, {named}/"))
    page = devices.blank()

    def embed(site, url):
        page.goto(site)
        page.locator("iframe").evaluate(
            "(frame, src) => new Promise((onload) => Object.assign(frame, {onload, src}))", url
        )
        return page.frame_locator("iframe")

    tv = embed(named, room_url(party, "/tv"))
    expect(tv.get_by_text("Bo", exact=True)).to_be_visible()
    party.join("Robin")
    tv.get_by_text("Robin", exact=True).first.click()
    party.host.do("start")
    expect(tv.locator(".qm")).to_be_visible()

    for site, url in [
        (other, room_url(party, "/tv")),
        (named, room_url(party)),
        (named, room_url(party, "/replay")),
        (named, party.server.url),
        (named, room_url(open_party(server), "/tv")),
    ]:
        with page.expect_event("requestfailed") as refused:
            embed(site, url)
        assert refused.value.failure == "net::ERR_BLOCKED_BY_RESPONSE"

"""python -m bench.first_visit: a guest's wait for the name field on a slow line, and the way to the race."""

import statistics
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.browser.support import PHONE, Devices, button, launch_chromium, room_url
from tests.browser.support_link import Link
from tests.support.guests import open_party
from tests.support.process import Server

BYTES_A_SECOND = 1_600_000 // 8
LINE = {"offline": False, "latency": 150, "downloadThroughput": BYTES_A_SECOND, "uploadThroughput": -1}
ROUNDS = 5

# On the page's own clock, which starts as the link is opened.
_NOTE_THE_FIELD = """const look = () => {
    if (document.querySelector("input[name=driver]")?.checkVisibility()) window.fieldAt = performance.now()
    else requestAnimationFrame(look)
}
requestAnimationFrame(look)"""


def visit(server: Server, devices: Devices, game: str) -> tuple[float, int, int]:
    """With an empty cache: seconds to the name field, then requests and bytes to the race."""
    party, link = open_party(server, game), Link(server)
    page, asked = devices.blank(PHONE), []
    page.add_init_script(_NOTE_THE_FIELD)
    page.on("request", lambda request: asked.append(request.url))
    session = page.context.new_cdp_session(page)
    session.send("Network.enable")
    session.send("Network.emulateNetworkConditions", LINE)
    page.goto(room_url(party, origin=link.url), wait_until="commit")
    seconds = page.wait_for_function("() => window.fieldAt").json_value() / 1000
    page.get_by_label("Your name").fill("Robin")
    button(page, "Join").click()
    page.get_by_text("Waiting for Ann").wait_for()
    party.host.do("start")
    page.locator("body[data-screen=race]").wait_for()
    page.wait_for_load_state("networkidle")
    page.wait_for_timeout(2000)
    page.close()
    link.close()
    return seconds, len(asked), sum(link.received)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        server = Server(Path(folder)).start()
        try:
            devices = Devices(launch_chromium(playwright))
            for game in ("quarter-mile", "loop-race"):
                visits = [visit(server, devices, game) for _ in range(ROUNDS)]
                seconds, requests, size = map(statistics.median, zip(*visits, strict=True))
                print(f"{game}: name field in {seconds:.2f} s; race in {requests} requests, {size:,} bytes")
        finally:
            server.stop()


if __name__ == "__main__":
    main()

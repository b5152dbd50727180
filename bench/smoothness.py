"""python -m bench.smoothness: how evenly a phone-sized page draws a race, with its CPU slowed four times."""

import statistics
import tempfile
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

from tests.browser.support import Devices, launch_chromium
from tests.support.guests import open_party
from tests.support.process import Server

PHONE = (390, 844)
SLOWDOWN = 4
SECONDS = 25
STUTTER_MS = 51
"""Longer than three frames at 60 Hz."""

_FRAME_GAPS = """(seconds) => new Promise((done) => {
    const times = [];
    const frame = (now) => {
        times.push(now);
        if (now - times[0] < seconds * 1000) requestAnimationFrame(frame);
        else done(times.slice(1).map((time, index) => time - times[index]));
    };
    requestAnimationFrame(frame);
})"""


def watch_bots(server: Server, devices: Devices, game: str) -> str:
    """From the deal or the draw on, with four bots at their usual pace."""
    party = open_party(server, game, players=1, host_plays=False)
    for _ in range(4):
        party.host.do("add_bot")
    page: Page = devices.seated(party, size=PHONE, motion=True)
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    party.host.do("start")
    gaps = page.evaluate(_FRAME_GAPS, SECONDS)
    turns = party.host.do("finish")["view"]["table"]["turn"]
    page.close()
    return (
        f"{game}: {turns} turns, {len(gaps) / SECONDS:.0f} frames a second, "
        f"p95 {statistics.quantiles(gaps, n=20)[-1]:.0f} ms, longest {max(gaps):.0f} ms, "
        f"{sum(gap > STUTTER_MS for gap in gaps)} of {len(gaps)} frames over {STUTTER_MS} ms"
    )


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        server = Server(Path(folder)).start()
        try:
            browser = launch_chromium(playwright)
            for game in ("quarter-mile", "loop-race"):
                print(watch_bots(server, Devices(browser), game), flush=True)
        finally:
            server.stop()


if __name__ == "__main__":
    main()

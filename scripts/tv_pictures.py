"""Plays a race night of each game, and saves every picture that the TV shows.

.venv/bin/python -m scripts.tv_pictures FOLDER --lang de --drivers 12 --fans 500 --size 1920x1080
"""

import argparse
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.browser.support import Devices, launch_chromium
from tests.browser.watch.crowd import GAMES
from tests.browser.watch.night import open_night, pictures, switch_on
from tests.support.process import Server

SETTLE_MS = 1800


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--lang", default="en")
    parser.add_argument("--game", choices=GAMES)
    parser.add_argument("--drivers", type=int, choices=range(2, 13), default=12)
    parser.add_argument("--fans", type=int, default=60)
    parser.add_argument("--size", type=lambda text: tuple(map(int, text.split("x"))), default=(1920, 1080))
    asked = parser.parse_args()
    with tempfile.TemporaryDirectory() as data, sync_playwright() as playwright:
        server = Server(Path(data))
        server.start()
        try:
            devices = Devices(launch_chromium(playwright))
            for game in [asked.game] if asked.game else GAMES:
                party, fans = open_night(server, game, asked.drivers, asked.fans)
                tv = switch_on(devices, party, asked.size, f"?lang={asked.lang}", motion=True)
                for number, picture in enumerate(pictures(party, fans, tv), 1):
                    tv.wait_for_timeout(SETTLE_MS)
                    tv.screenshot(path=asked.folder / f"{asked.lang}-{game}-{number}-{picture}.png")
                tv.close()
        finally:
            server.stop()
    if devices.faults:
        raise SystemExit("\n".join(devices.faults))


if __name__ == "__main__":
    main()

"""Saves a phone's picture of each main screen in some languages, and prints the text that does not fit.

.venv/bin/python -m scripts.language_pictures FOLDER de ja ar --size 320x640
"""

import argparse
import tempfile
from itertools import chain
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

from tests.browser.languages.misfits import misfits
from tests.browser.languages.tour import LEGS, pages, stops
from tests.browser.support import PATIENCE_MS, Devices, launch_chromium
from tests.support.operating import OPERATED
from tests.support.process import Server


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("languages", nargs="+")
    parser.add_argument("--size", type=lambda text: tuple(map(int, text.split("x"))), default=(320, 640))
    asked = parser.parse_args()
    expect.set_options(timeout=3 * PATIENCE_MS)
    with tempfile.TemporaryDirectory() as data, sync_playwright() as playwright:
        server = Server(Path(data), *OPERATED).start()
        try:
            devices = Devices(launch_chromium(playwright))
            page = devices.blank(asked.size)
            tours = [stops(leg, server, page, asked.languages) for leg in LEGS]
            for screen, language in chain(*tours, pages(server, page, asked.languages)):
                page.screenshot(path=asked.folder / f"{language}-{screen}.png")
                for misfit in misfits(page):
                    print(language, screen, misfit)
        finally:
            server.stop()
    if devices.faults:
        raise SystemExit("\n".join(devices.faults))


if __name__ == "__main__":
    main()

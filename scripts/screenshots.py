"""Plays real games in Chromium, and writes the README's pictures to docs/images/.

Run it from the project's root, after `scripts/setup dev`: `.venv/bin/python -m scripts.screenshots`
"""

import io
import tempfile
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any

from PIL import Image, ImageDraw
from playwright.sync_api import Page, expect, sync_playwright

from tests.browser.support import Devices, button, launch_chromium
from tests.support.guests import Party, open_party
from tests.support.process import ROOT, Server

IMAGES = ROOT / "docs" / "images"
DESK, PHONE = (1280, 800), (390, 760)
FILM_SIZE = (960, 600)
FRAME_MS = 100
ROLLS_SHOWN = 3
# Long enough for the page to catch up, and for its banners to go.
SETTLE_MS = 5000
# A player who has read the hints, which would otherwise lie over the board.
LESSONS = {"quarter-mile": ["speeders", "racing"], "loop-race": ["move", "lead", "block", "restart"]}
OLD_HAND = {"learned": [f"{game}:{lesson}" for game, lessons in LESSONS.items() for lesson in lessons]}

# The stage waits by animating an element that is not on the page, and so not among the document's animations.
_NOTE_WAITS = """() => {
    const animate = Element.prototype.animate;
    window.waits = [];
    Element.prototype.animate = function (...how) {
        const animation = animate.apply(this, how);
        if (!this.isConnected) waits.push(animation);
        return animation;
    };
}"""
# Gives whether anything that will come to an end is still moving.
_WIND_ON = """(ms) => {
    const moving = [...document.getAnimations(), ...waits].filter(({playState}) => playState === "running");
    for (const animation of moving) animation.currentTime += ms;
    return moving.some((animation) => animation.effect.getComputedTiming().endTime < Infinity);
}"""


@contextmanager
def seated_party(server: Server, game: str, **options: Any) -> Iterator[Party]:
    """Four players. The three with no browser hold a socket, so that none shows as away."""
    party = open_party(server, game, players=4, **options)
    with ExitStack() as sockets:
        for guest in party.guests[1:]:
            sockets.enter_context(guest.connect(max_queue=None))
        yield party


def picture(page: Page) -> Image.Image:
    return Image.open(io.BytesIO(page.screenshot())).convert("RGB")


def play_until(party: Party, ready: Callable[[dict[str, Any]], bool]) -> None:
    """Plays on, race after race if need be, to a table that is ready for its picture."""
    while not ((view := party.view)["racing"] and ready(view["table"])):
        if view["racing"]:
            party.play_turn()
        else:
            party.host.do("start")


def in_the_last_stretch(table: dict[str, Any]) -> bool:
    return any(lane["position"] == lane["length"] - 1 >= 7 for lane in table["lanes"])


def well_under_way(table: dict[str, Any]) -> bool:
    if "cars" in table:
        return table["turn"] > 13
    return sum(lane["position"] for lane in table["lanes"]) >= 16


def film_roll(page: Page, party: Party) -> list[Image.Image]:
    """Time moves only between pictures, so the film is smooth however slow the machine is."""
    frames = [picture(page)]
    if party.table["to_act"] == party.host.seat:
        expect(button(page, "Roll")).to_be_enabled()
        button(page, "Roll").dispatch_event("click")
    else:
        party.play_turn()
    while not page.evaluate(_WIND_ON, 0):
        page.wait_for_timeout(20)
    while page.evaluate(_WIND_ON, FRAME_MS):
        page.clock.run_for(FRAME_MS)
        frames.append(picture(page))
    return frames


def film_finish(devices: Devices, party: Party) -> list[list[Image.Image]]:
    """The last rolls of the next race, each as its frames."""
    play_until(party, in_the_last_stretch)
    page = devices.seated(party, size=DESK, memory=OLD_HAND, motion=True)
    page.wait_for_load_state("networkidle")
    page.evaluate(_NOTE_WAITS)
    page.context.new_cdp_session(page).send("Animation.setPlaybackRate", {"playbackRate": 0})
    page.clock.pause_at(page.evaluate("Date.now() / 1000") + 1)
    rolls: deque[list[Image.Image]] = deque(maxlen=ROLLS_SHOWN)
    while party.view["racing"]:
        rolls.append(film_roll(page, party))
    page.close()
    return list(rolls)


def write_race(server: Server, devices: Devices) -> None:
    with seated_party(server, "quarter-mile") as party:
        while len(rolls := film_finish(devices, party)) < ROLLS_SHOWN:
            pass
    frames = [frame.resize(FILM_SIZE, Image.Resampling.LANCZOS) for roll in rolls for frame in roll]
    durations = [ms for roll in rolls for ms in [500, *[FRAME_MS] * (len(roll) - 1)]]
    durations[-1] = 2500
    frames[0].save(
        IMAGES / "race.webp",
        save_all=True,
        append_images=frames[1:],
        duration=durations,
        quality=70,
        method=4,
        minimize_size=True,
    )


def phone_in_a_race(server: Server, devices: Devices, game: str) -> Image.Image:
    """The host's phone, at their turn."""
    with seated_party(server, game, races=4) as party:
        page = devices.seated(party, size=PHONE, memory=OLD_HAND, device_scale_factor=2)
        play_until(party, lambda table: well_under_way(table) and table["to_act"] == party.host.seat)
        expect(page.locator(".qm-status.yours, .loop-action.mine")).to_be_visible()
        page.wait_for_timeout(SETTLE_MS)
        if game == "loop-race":
            page.locator("[data-choice]").last.tap(force=True)
        expect(page.locator(".main-button")).to_be_enabled()
        with page:
            return picture(page)


def write_phones(server: Server, devices: Devices) -> None:
    shots = [
        phone_in_a_race(server, devices, "quarter-mile"),
        phone_in_a_race(server, devices, "loop-race"),
    ]
    (width, height), rim, gap = shots[0].size, 20, 60
    sheet = Image.new("RGBA", (2 * (width + 2 * rim) + gap, height + 2 * rim))
    screen = Image.new("L", (width, height))
    ImageDraw.Draw(screen).rounded_rectangle((0, 0, width, height), 28, fill=255)
    for place, shot in enumerate(shots):
        left = place * (width + 2 * rim + gap)
        body = (left, 0, left + width + 2 * rim - 1, sheet.height - 1)
        ImageDraw.Draw(sheet).rounded_rectangle(body, 48, fill="#0f1218", outline="#737e93", width=6)
        sheet.paste(shot, (left + rim, rim), screen)
    sheet.thumbnail((1000, 1000), Image.Resampling.LANCZOS)
    sheet.save(IMAGES / "phone.webp", quality=80, method=6)


def main() -> None:
    IMAGES.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright, ExitStack() as running:
        server = Server(Path(folder)).start()
        running.callback(server.stop)
        devices = Devices(launch_chromium(playwright))
        write_phones(server, devices)
        write_race(server, devices)
    for image in sorted(IMAGES.iterdir()):
        print(f"{image.relative_to(ROOT)}: {image.stat().st_size // 1000} KB")


if __name__ == "__main__":
    main()

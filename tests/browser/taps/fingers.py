"""Taps that land on a place, whatever is there by then. Playwright's own wait until their target is ready."""

import time
import uuid

GAPS_MS = (120, 250)


def middle(control):
    """Once it has come to rest, and nothing shields it."""
    control.hover()
    box = control.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def tap_at(page, point, times=1, gap_ms=0, since=None):
    """Each tap carries the time that it was due, as a finger's does when the phone is busy."""
    session, first = page.context.new_cdp_session(page), since or time.time()
    for number in range(times):
        due = first + number * gap_ms / 1000
        page.wait_for_timeout(max(0, due - time.time()) * 1000)
        for kind, points in (("touchStart", [{"x": point[0], "y": point[1]}]), ("touchEnd", [])):
            session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points, "timestamp": due})
    session.detach()


def tap(control, times, gap_ms):
    tap_at(control.page, middle(control), times, gap_ms)


def when_shown(page, selector):
    """Waits until something is on the page, and gives the time at which it came."""
    seen = page.wait_for_function("(wanted) => document.querySelector(wanted) && Date.now()", arg=selector)
    return seen.json_value() / 1000


def settled(page, party):
    """Once all that the page has sent is in the log: a socket's commands are taken in order."""
    lines = len(party.events("chatted"))
    # A shield goes up a frame after the change that calls for it.
    page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
    page.locator(".shield").first.wait_for(state="detached")
    line = {"type": "command", "id": uuid.uuid4().hex, "do": "chat", "text": "."}
    page.evaluate("(line) => sockets.at(-1).send(JSON.stringify(line))", line)
    while len(party.events("chatted")) == lines:
        page.wait_for_timeout(20)

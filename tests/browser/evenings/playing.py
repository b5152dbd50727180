"""An evening, played as a finger would: by looking for the next thing to press, and tapping where it is."""

import os
import time
from pathlib import Path

PATIENCE_SECONDS = 45
RETRY_SECONDS = 3
SCREEN = "() => document.body.dataset.screen"

# Where the first of these controls is that a finger can reach, by selector and label.
_FIND = """(wanted) => {
    if (document.readyState !== "complete" || document.fonts.status !== "loaded") return
    const within = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document
    for (const [selector, label] of wanted) for (const control of within.querySelectorAll(selector)) {
        const says = (control.getAttribute("aria-label") ?? control.textContent).trim()
        if (label && says !== label || control.matches("[aria-disabled=true]")) continue
        if (!control.closest(".loop-scroller")) control.scrollIntoView({block: "nearest"})
        const {x, y, width, height} = control.getBoundingClientRect(), point = [x + width / 2, y + height / 2]
        if (control.contains(document.elementFromPoint(...point))) return point
    }
}"""
_IN_THE_WAY = [("dialog button", "Close"), ("button", "I’m back"), ("button", "Resume"), ("button", "Got it")]
_MOVES = [
    *((".main-button", label) for label in ("Start", "Next race", "Ready", "Roll", "Grab", "Confirm")),
    (".loop-lit[role=button]", None),
    (".loop-corner", "Back to the action"),
]


class Stuck(AssertionError):
    """Somebody is to act, and cannot."""


def reach(phone, *wanted):
    """The middle of a control, once it can be tapped."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (point := phone.ask(_FIND, wanted)):
        if time.monotonic() > deadline:
            raise Stuck(f"Out of reach: {wanted}, in: {phone.ask('() => document.body.innerText')}")
        time.sleep(0.1)
    return point


def press(phone, label, times=1):
    phone.tap(reach(phone, ("button", label)), times, 150)


def tap_until(phone, control, outcome, times=1):
    """A script can be quicker than the shield over a control that has just come up. Then it taps again."""
    while not phone.ask(_FIND, [outcome]):
        point = reach(phone, outcome, control)
        if not phone.ask(_FIND, [outcome]):
            phone.tap(point, times, 150)
            retry = time.monotonic() + RETRY_SECONDS
            while not phone.ask(_FIND, [outcome]) and time.monotonic() < retry:
                time.sleep(0.1)


def snap(name, screens):
    """With EVENING_PICTURES set to a folder, for a look at what was played."""
    if folder := os.environ.get("EVENING_PICTURES"):
        for number, screen in enumerate(screens):
            screen.photograph(Path(folder, f"{name}-{number}.png"))


def type_name(phone, name):
    while not phone.ask("() => document.activeElement.name === 'driver'"):
        phone.tap(reach(phone, ("input[name=driver]", None)))
    phone.type(name)


def awaited(view):
    """The seats that everyone is waiting for."""
    if not view["racing"]:
        return [view["host"]]
    table = view["table"]
    if table["stage"] == "trading":
        return [seat for seat in table["hands"] if seat not in ("paul", *table["ready"])]
    return [table["to_act"]]


def _moment(view):
    table = view["table"] or {}
    return view["phase"], view["race"], view["racing"], table.get("turn"), table.get("ready"), view["host"]


def take_turn(party, phones, times=1, patience=PATIENCE_SECONDS):
    """Whoever is awaited does their part, on `phones[seat]`. Raises `Stuck` if the game does not move on."""
    before = party.view
    phone = next((phones[seat] for seat in awaited(before) if seat in phones), None)
    deadline = time.monotonic() + patience
    while before["phase"] != "finished" and _moment(party.view) == _moment(before):
        if time.monotonic() > deadline:
            seen = phone and phone.ask("() => document.body.innerText")
            raise Stuck(f"{awaited(before)} cannot act at {_moment(before)}, and sees: {seen}")
        if point := phone and phone.ask(_FIND, _IN_THE_WAY + _MOVES):
            phone.tap(point, times, 150)
        time.sleep(0.1)

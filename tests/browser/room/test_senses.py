"""Sound, vibration, motion, the wake lock, and what a screen reader is told."""

import re

from playwright.sync_api import expect

from tests.browser.room.steps import dealt, roll, spoken
from tests.browser.support import PHONE, button, dialog, from_menu, room_url
from tests.support.guests import open_party
from tests.support.process import eventually

# A headless browser has no speaker, motor or screen, so these note what it is asked to do.
LISTEN = """
    window.asked = {tones: 0, buzzes: 0, locks: 0}
    for (const {prototype} of [OscillatorNode, AudioBufferSourceNode]) {
        const start = prototype.start
        prototype.start = function (...when) { asked.tones++; start.apply(this, when) }
    }
    navigator.vibrate = () => asked.buzzes++
    // As in WebKit, the first lock is granted only just after a tap.
    let tapping = false, allowed = false
    addEventListener("click", () => { tapping = true; setTimeout(() => { tapping = false }, 200) }, true)
    navigator.wakeLock.request = async () => {
        if (!(allowed ||= tapping)) throw new DOMException("Tap first", "NotAllowedError")
        asked.locks++
        return {released: false, release: () => asked.locks--}
    }
    const Audio = AudioContext
    window.AudioContext = class extends Audio { constructor() { super(); window.audio = this } }
"""

# Plays each sound into a buffer, through a copy of the module of its own.
RECORD = """async () => {
    const url = "/static/any/js/ui/sound.js", rate = 44100, heard = {}
    for (const name of Object.keys((await import(url)).SOUNDS)) {
        const tape = new OfflineAudioContext(1, 2 * rate, rate)
        Object.defineProperty(tape, "state", {value: "running"})
        window.AudioContext = function () { return tape }
        const {playSound} = await import(`${url}?${name}`)
        dispatchEvent(new Event("keyup"))
        playSound(name)
        const levels = (await tape.startRendering()).getChannelData(0).map(Math.abs)
        const last = levels.findLastIndex((level) => level > 0.002)
        heard[name] = {peak: levels.reduce((a, b) => Math.max(a, b)), seconds: last / rate}
    }
    return heard
}"""


def listening(devices, party):
    page = devices.blank(memory={f"room:{party.code}": {"tokens": [party.host.token]}})
    page.add_init_script(LISTEN)
    page.goto(room_url(party))
    expect(button(page, "Menu")).to_be_visible()
    return page


def test_before_the_first_tap_a_turn_is_shown_and_no_sound_is_saved_up(server, devices):
    party = open_party(server)
    page = listening(devices, party)
    party.host.do("start", starter="s1")
    expect(page).to_have_title(re.compile("^Your turn"))
    expect(spoken(page)).to_contain_text("Your turn.")
    button(page, "Rules").click()
    expect(page.locator("dialog .rules")).to_be_visible()
    page.keyboard.press("Escape")
    assert page.evaluate("asked.tones") == 0
    roll(page, party)
    eventually(lambda: page.evaluate("asked.tones"))


def test_every_sound_is_short_audible_and_clear_of_clipping(server, devices):
    page = devices.seated(open_party(server))
    heard = page.evaluate(RECORD)
    assert {"dice", "engine", "win"} < heard.keys()
    assert {name: sound for name, sound in heard.items() if not 0.05 < sound["peak"] < 0.9} == {}
    assert max(sound["seconds"] for sound in heard.values()) < 1.2


def test_mute_is_remembered(server, devices):
    party = dealt(server)
    page = listening(devices, party)
    button(page, "Mute").click()
    page.reload()
    expect(button(page, "Unmute")).to_be_visible()
    roll(page, party)
    expect(spoken(page)).to_contain_text("Ann")
    assert page.evaluate("asked.tones") == 0


def test_a_race_keeps_the_screen_awake_and_a_turn_buzzes(server, devices):
    party = open_party(server)
    page = listening(devices, party)
    button(page, "Friends").click()
    eventually(lambda: page.evaluate("[asked.locks, asked.buzzes]") == [0, 0])
    party.host.do("start", starter="s1")
    eventually(lambda: page.evaluate("[asked.locks, asked.buzzes]") == [1, 1])
    party.host.do("finish")
    eventually(lambda: page.evaluate("asked.locks") == 0)
    expect(page).to_have_title(re.compile("^Quarter Mile"))


def test_a_lock_that_was_refused_is_asked_for_again_at_the_next_tap(server, devices):
    page = listening(devices, dealt(server))
    assert page.evaluate("asked.locks") == 0
    button(page, "Rules").click()
    eventually(lambda: page.evaluate("asked.locks") == 1)


def test_sound_comes_back_after_a_screen_lock(server, devices):
    party = dealt(server)
    page = listening(devices, party)
    roll(page, party)
    show = """(hidden) => {
        Object.defineProperty(document, "hidden", {value: hidden, configurable: true})
        document.dispatchEvent(new Event("visibilitychange"))
    }"""
    page.evaluate(show, True)
    page.evaluate("audio.suspend()")
    page.evaluate(show, False)
    page.wait_for_function("() => audio.state === 'running'")
    # iOS may also leave one that never runs again.
    page.evaluate("audio.close().then(() => { asked.tones = 0 })")
    roll(page, party)
    roll(page, party)
    eventually(lambda: page.evaluate("asked.tones"))


def test_a_turn_lights_the_screens_edge_and_then_the_top_bar_until_a_touch(server, devices):
    party = open_party(server, "loop-race", cars_per_player=1)
    party.host.do("start")
    first = party.guest(party.table["to_act"])
    page = devices.seated(party, next(guest for guest in party.guests if guest != first), size=PHONE)
    edge = "() => getComputedStyle(document.body, '::after').borderTopWidth"
    assert page.evaluate(edge) == "0px"
    party.play_turn()
    expect(page.locator("#nudge")).to_have_text("Your turn")
    expect(page.locator("#nudge")).to_be_in_viewport()
    assert page.evaluate(edge) == "4px"
    page.touchscreen.tap(180, 320)
    expect(page.locator("#nudge")).to_be_hidden()


def test_gluing_the_wheels_stops_motion_and_is_remembered(server, devices):
    party = dealt(server)
    page = devices.seated(party, motion=True)
    count = "() => { window.moved = 0; const go = Element.prototype.animate; "
    count += "Element.prototype.animate = function (...how) { moved++; return go.apply(this, how) } }"
    page.evaluate(count)
    roll(page, party)
    eventually(lambda: page.evaluate("moved"))

    button(page, "Menu").click()
    page.get_by_role("switch", name="Glue the wheels").check()
    page.reload()
    expect(button(page, "Roll")).to_be_enabled()
    page.evaluate(count)
    roll(page, party)
    expect(spoken(page)).to_contain_text("Ann")
    assert page.evaluate("[moved, document.getAnimations().length]") == [0, 0]


def test_a_screen_that_falls_behind_skips_to_the_present(server, devices):
    party = dealt(server, board="marathon")
    page = devices.seated(party, motion=True)
    # Every animation would now take for ever, so only skipping can get anywhere.
    page.evaluate("""() => { const go = Element.prototype.animate
        Element.prototype.animate = function (frames) { return go.call(this, frames, 1e9) } }""")
    party.play_turn()
    party.host.do("chat", text="Keep up")
    for _ in range(3):
        party.play_turn()
    expect(spoken(page)).to_contain_text("Ann: Keep up")


def test_the_board_can_be_read_out_and_events_are_told_over_a_dialog(server, devices):
    party = dealt(server)
    page = devices.seated(party, size=PHONE)
    from_menu(page, "Read the board")
    expect(dialog(page)).to_contain_text("Bo")
    party.guests[1].do("chat", text="Still with us?")
    expect(dialog(page).locator("[aria-live]")).to_have_text("Bo: Still with us?")


def test_text_stays_live_under_page_translation(server, devices):
    party = open_party(server)
    page = devices.seated(party)
    page.evaluate("""() => {
        const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), found = []
        while (texts.nextNode()) found.push(texts.currentNode)
        for (const text of found.filter((text) => text.data.trim() && text.parentElement.translate))
            text.replaceWith(Object.assign(document.createElement("font"), {textContent: text.data}))
    }""")
    party.join("Robin")
    expect(page.locator(".roster")).to_contain_text("3 of 12")
    party.host.do("start")
    expect(page.get_by_role("banner")).to_contain_text("Race 1")


def test_a_turn_is_called_over_an_open_dialog(server, devices):
    party = open_party(server)
    page = devices.seated(party, size=PHONE)
    button(page, "Rules").click()
    party.host.do("start", starter="s1")
    expect(dialog(page).get_by_role("alert")).to_have_text("Your turn.")

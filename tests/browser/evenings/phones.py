"""A phone in each engine, behind the same few gestures. All have motion on."""

import os
import shutil
import subprocess
import tempfile
from contextlib import ExitStack, contextmanager
from pathlib import Path

import pytest
from PIL import ImageGrab
from selenium import webdriver
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.webkitgtk.service import Service as WebKitService

from tests.browser.taps.fingers import tap_at
from tests.support.process import ROOT, eventually

SIZE = (390, 700)
INSTALLED = ROOT / ".browsers"

# Selenium must fetch no driver, send no statistics, and reach its driver with no proxy.
_OFFLINE = {"SE_OFFLINE": "true", "SE_AVOID_STATS": "true", "no_proxy": "127.0.0.1,localhost"}
_QUIET_FIREFOX = {
    "network.proxy.type": 0,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "dom.push.connection.enabled": False,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
    "ui.prefersReducedMotion": 0,
}
_QUIET_WEBKIT = {
    "NO_AT_BRIDGE": "1",
    "GIO_USE_PROXY_RESOLVER": "dummy",
    "GSETTINGS_BACKEND": "memory",
    "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
}
# WebKit tells its driver of no error, so each page is given listeners.
_NOTE_FAULTS = """() => {
    const note = (fault) => { sessionStorage.faults = `${sessionStorage.faults ?? ""}${fault}\\n` }
    window.noting ??= [
        addEventListener("error", (event) => note(event.message ?? event.target.outerHTML), true),
        addEventListener("unhandledrejection", (event) => note(event.reason)),
        addEventListener("securitypolicyviolation", (event) => note(event.violatedDirective)),
    ]
}"""


def needed(name, *folders):
    found = shutil.which(name, path=os.pathsep.join([*map(str, folders), os.environ["PATH"]]))
    return found or pytest.skip(f"OTHER BROWSERS NOT CHECKED: {name} is missing; .ci/run installs it")


def old_tv_python():
    python = INSTALLED / "old-tv" / "bin" / "python"
    return python if python.exists() else pytest.skip("THE OLD TV NOT CHECKED: scripts/browsers installs it")


class ChromiumPhone:
    """Its faults are reported by the `devices` fixture."""

    faults = ()

    def __init__(self, devices):
        self.page = devices.blank(SIZE, motion=True)

    def go(self, url):
        self.page.goto(url)

    def ask(self, function, *arguments):
        return self.page.evaluate(f"(all) => ({function})(...all)", list(arguments))

    def tap(self, point, times=1, gap_ms=0):
        tap_at(self.page, point, times, gap_ms)

    def type(self, text):
        self.page.keyboard.type(text)

    def photograph(self, file):
        self.page.screenshot(path=file)


class SeleniumPhone:
    def __init__(self, driver, photograph=None):
        self.driver = driver
        self.photograph = photograph or driver.save_screenshot

    @property
    def faults(self):
        return self.ask("() => sessionStorage.faults ?? ''").splitlines()

    @property
    def url(self):
        """Safe to ask between two pages, where a script may find no document."""
        return self.driver.current_url

    def go(self, url):
        self.driver.get(url)

    def ask(self, function, *arguments):
        return self.driver.execute_script(
            f"({_NOTE_FAULTS})(); return ({function})(...arguments)", *arguments
        )

    def tap(self, point, times=1, gap_ms=0):
        actions = ActionBuilder(self.driver, duration=0)
        actions.pointer_action.move_to_location(*map(round, point)).click()
        for _ in range(times - 1):
            actions.pointer_action.pause(gap_ms / 1000).click()
        actions.perform()

    def type(self, text):
        self.driver.switch_to.active_element.send_keys(text)


@contextmanager
def firefox():
    os.environ.update(_OFFLINE)
    options = webdriver.FirefoxOptions()
    options.binary_location = os.path.realpath(needed("firefox-esr"))
    options.add_argument("-headless")
    options.enable_bidi = True
    for name, value in _QUIET_FIREFOX.items():
        options.set_preference(name, value)
    program = needed("geckodriver", INSTALLED / "geckodriver" / "bin")
    service = webdriver.FirefoxService(program, env=os.environ | {"MOZ_REMOTE_SETTINGS_DEVTOOLS": "1"})
    with webdriver.Firefox(options, service) as driver:
        # A window cannot be as narrow as a phone, but a viewport can.
        viewport = dict(zip(("width", "height"), SIZE, strict=True))
        driver.browsing_context.set_viewport(context=driver.current_window_handle, viewport=viewport)
        yield SeleniumPhone(driver)


@contextmanager
def webkit():
    """WebKitGTK's own small browser, on a screen of its own since it has no headless mode."""
    os.environ.update(_OFFLINE)
    program, screen = needed("WebKitWebDriver"), needed("Xvfb")
    with ExitStack() as stack:
        command = [screen, "-displayfd", "1", "-screen", "0", "800x1000x24", "-nolisten", "tcp"]
        xvfb = stack.enter_context(subprocess.Popen(command, stdout=subprocess.PIPE, text=True))
        stack.callback(xvfb.terminate)
        display = f":{xvfb.stdout.readline().strip()}"
        home = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        (home / "gtk-3.0").mkdir()
        # Or the toolbar keeps the window wider than a phone.
        (home / "gtk-3.0" / "gtk.css").write_text("* { min-width: 0; padding: 0; margin: 0; }")
        options = webdriver.WebKitGTKOptions()
        options.binary_location = needed("MiniBrowser", *Path("/usr/lib").glob("*/webkit2gtk-4.1"))
        options.add_argument("--automation")
        env = os.environ | _QUIET_WEBKIT | {"DISPLAY": display, "XDG_CONFIG_HOME": str(home)}
        driver = stack.enter_context(
            webdriver.WebKitGTK(options=options, service=WebKitService(program, env=env))
        )
        toolbar = driver.get_window_size()["height"] - driver.execute_script("return innerHeight")
        driver.set_window_size(SIZE[0], SIZE[1] + toolbar)
        eventually(lambda: driver.execute_script("return innerWidth") == SIZE[0])
        # The driver's own screenshot can hang on a busy machine.
        picture = (0, toolbar, SIZE[0], toolbar + SIZE[1])
        yield SeleniumPhone(driver, lambda file: ImageGrab.grab(picture, xdisplay=display).save(file))

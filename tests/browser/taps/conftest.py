import pytest

from tests.browser.support import PHONE, button, room_url

_KEEP_SOCKETS = """window.sockets = []
    window.WebSocket = class extends WebSocket { constructor(url) { super(url); sockets.push(this) } }"""


@pytest.fixture
def phone(devices):
    """Opens a guest's phone, on which `settled` can be used."""

    def open_phone(party, guest=None, origin=None, **options):
        keys = {"tokens": [(guest or party.host).token]}
        page = devices.blank(PHONE, memory={f"room:{party.code}": keys}, **options)
        page.add_init_script(_KEEP_SOCKETS)
        page.goto(room_url(party, origin=origin))
        button(page, "Menu").wait_for()
        return page

    return open_phone

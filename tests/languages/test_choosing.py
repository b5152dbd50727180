"""Which language a reader gets, and what stands in for a message that it lacks."""

import re

import pytest

from app.web.languages.catalogue import read_languages
from app.web.languages.choosing import COOKIE, nearest, wishes

CODES = ["en", "de", "pt-BR", "zh", "zh-Hant"]


@pytest.mark.parametrize(
    ("header", "code"),
    [
        ("de-AT,de;q=0.9,en;q=0.8", "de"),
        ("en;q=0.5, DE", "de"),
        ("de;q=0, en", "en"),
        ("pt-PT", "pt-BR"),
        ("zh-Hant-TW", "zh-Hant"),
        ("zh-CN", "zh"),
        ("fi, sv;q=0.8, de;q=0.1", "de"),
        ("fi", "en"),
        ("*", "en"),
        ("de;q=nan,;;,=, pt", "pt-BR"),
        ("", "en"),
    ],
)
def test_the_browsers_dearest_language_wins(header, code):
    assert nearest(wishes(header), CODES) == code


def language_of(page):
    return re.search(r'<html lang="([\w-]+)" dir="(\w+)"', page.text).groups()


def test_the_address_beats_the_choice_which_beats_the_browser(server):
    browser, chosen = {"Accept-Language": "ja"}, {"Accept-Language": "ja", "Cookie": f"{COOKIE}=de"}
    assert language_of(server.http.get("/", headers=browser)) == ("ja", "ltr")
    assert language_of(server.http.get("/", headers=chosen)) == ("de", "ltr")
    assert language_of(server.http.get("/?lang=ar", headers=chosen)) == ("ar", "rtl")
    assert language_of(server.http.get('/?lang="><b>', headers=chosen)) == ("de", "ltr")
    assert language_of(server.http.get("/?lang=tlh")) == ("en", "ltr")
    assert "Accept-Language, Cookie" in server.http.get("/").headers["vary"]


def test_the_languages_are_listed_under_their_own_names(server):
    listed = server.http.get("/api/languages").json()["languages"]
    assert listed[0] == {"code": "en", "name": "English", "dir": "ltr"}
    assert {"code": "ar", "name": "العربية", "dir": "rtl"} in listed


def test_a_refusal_stays_english_for_a_program_and_a_page_is_translated(server):
    german = {"Accept-Language": "de"}
    error = server.http.get("/api/rooms/BCDFGH", headers=german).json()["error"]
    assert error == {
        "code": "unknown_room",
        "message": "There is no room with that code. Check it with whoever sent it.",
        "key": "refused-unknown-room",
        "params": {},
    }
    page = server.http.get("/r/BCDFGH", headers=german)
    assert page.status_code == 404
    assert "Code" in page.text
    assert "There is no room" not in page.text


def test_english_stands_in_for_what_is_missing_or_broken():
    files = {
        "languages/en/language.ftl": b"language-name = English\n-pot = pot",
        "languages/en/pages.ftl": b"go = Go\nstop = Stop\nfine = Into the { -pot }\nlaps = { $n }",
        "languages/en/more.ftl": b"wait = <b>Wait</b> & <i>see</i>",
        "languages/nl/pages.ftl": b"\xef\xbb\xbfgo = Vooruit\r\nstop = { \r\nlaps = { $n }: { $who }",
    }
    dutch = read_languages(files)["nl"]
    words = dutch.wording
    assert (dutch.name, dutch.dir) == ("nl", "ltr")
    assert [words.text(key) for key in ("go", "stop", "fine")] == ["Vooruit", "Stop", "Into the pot"]
    assert words.text("laps", n=1200, who=["Ann", "Bo"]) == "1.200: Ann en Bo"
    assert words.rich("wait") == "<b>Wait</b> &amp; &lt;i&gt;see&lt;/i&gt;"
    assert "fine = Into the" in dutch.source("pages")

"""Links, as chat apps cut them out of a sentence."""

from urllib.parse import quote

import pytest

from tests.support.guests import open_party

LEFTOVERS = [".", ")", ").", ",", "!", "?", "…", "。", "»", "*", "/", "’s", ".See", "で遊ぼう", "\u200e", " "]


@pytest.mark.parametrize("leftover", LEFTOVERS)
def test_a_page_opens_with_some_of_the_sentence_left_on(server, leftover):
    code = open_party(server).code
    spelled = f"{code[:3]}-{code[3:]}".lower()
    for path in (f"/r/{code}", f"/r/{spelled}/tv", f"/r/{code}/replay", "/rules/loop-race", "/print"):
        clean, cut = server.http.get(path), server.http.get(path + quote(leftover))
        assert (cut.status_code, cut.text) == (200, clean.text)


def test_a_wrong_link_is_still_wrong(server):
    code = open_party(server).code
    for path in (f"/r/{code}X", f"/r/{code[:-1]}.", f"/r/{code}/nowhere", "/printer", f"/api/rooms/{code}."):
        assert server.http.get(path).status_code == 404, path

import hashlib
import hmac
from collections import Counter

from engine.core.chance import Chance, commitment, race_secret

SECRET = "00" * 31 + "07"


def word(message):
    return int(hmac.new(bytes.fromhex(SECRET), message.encode(), hashlib.sha256).hexdigest()[:8], 16)


def test_a_draw_is_the_hmac_of_salt_purpose_turn_and_counter():
    stream = Chance(SECRET, "pepper").stream("roll", 12)
    assert [stream.below(6), stream.below(6)] == [word("pepper:roll:12:0") % 6, word("pepper:roll:12:1") % 6]


def test_words_that_would_favour_low_numbers_are_passed_over():
    bound = 2**31 + 1
    words = [word(f":roll:0:{counter}") for counter in range(20)]
    fair = [each for each in words if each < bound]
    stream = Chance(SECRET, "").stream("roll", 0)
    assert len(fair) < len(words)
    assert [stream.below(bound) for _ in fair] == fair


def test_every_order_of_a_shuffle_is_about_as_likely():
    orders = Counter(tuple(Chance(SECRET, "").stream("deal", turn).shuffled("abc")) for turn in range(6000))
    assert len(orders) == 6
    assert all(900 < times < 1100 for times in orders.values())


def test_each_race_of_each_room_has_its_own_secret():
    assert len({race_secret(key, race) for key in (b"a", b"b") for race in (1, 2)}) == 4
    assert commitment(SECRET) == hashlib.sha256(bytes(31) + b"\x07").hexdigest()

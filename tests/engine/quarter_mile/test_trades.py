import pytest

from engine.quarter_mile.commands import Accept, Decline, Offer
from engine.room.commands import Leave
from tests.engine.quarter_mile.strip import Strip, side, types


@pytest.fixture
def strip():
    return Strip("4H 7H 7S", "5H 8H", "9H", ghost="6H")


def test_an_offer_takes_effect_whole_when_accepted(strip):
    offer = strip.offer("s1", "s2", "7S 4H 3", "8H 1")
    assert strip.hand("s1") == "4H 7H 7S"
    strip.do("s2", Accept(offer))
    assert (strip.hand("s1"), strip.hand("s2"), strip.purses) == ("7H 8H", "4H 5H 7S", [58, 62, 60])
    assert (strip.open_offers, strip.table["turn"]) == ([], 0)


@pytest.mark.parametrize(
    ("to", "give", "take", "code"),
    [
        ("s2", "3", "1", "bad_offer"),
        ("s2", "KH", "", "bad_offer"),
        ("s2", "7H 7H", "", "bad_offer"),
        ("s2", "8H", "", "card_not_held"),
        ("s2", "7H", "9H", "card_not_held"),
        ("s2", "61", "8H", "cannot_afford"),
        ("s2", "7H", "61", "cannot_afford"),
        ("s1", "7H", "", "unknown_seat"),
        ("paul", "7H", "6H", "unknown_seat"),
    ],
)
def test_an_impossible_offer_is_refused(strip, to, give, take, code):
    assert strip.refusal("s1", Offer(to, side(give), side(take))).code == code


def test_only_the_two_players_can_answer(strip):
    offer = strip.offer("s1", "s2", "7H")
    for seat, answer in (("s1", Accept), ("s3", Accept), ("s3", Decline)):
        assert strip.refusal(seat, answer(offer)).code == "not_your_offer"
    assert strip.do("s2", Decline(offer))[0].reason == "declined"


def test_accepting_an_offer_that_was_withdrawn_and_replaced_moves_nothing(strip):
    first = strip.offer("s1", "s2", "7H", "8H")
    assert strip.do("s1", Decline(first))[0].reason == "withdrawn"
    strip.offer("s1", "s2", "4H", "8H")
    assert strip.refusal("s2", Accept(first)).code == "unknown_offer"


def test_five_offers_are_the_most(strip):
    for price in range(5):
        strip.offer("s1", "s2", str(price), "8H")
    assert strip.refusal("s1", Offer("s3", side("7H"))).code == "too_many_offers"
    assert strip.offer("s2", "s1", "8H")


def test_an_offer_lapses_when_a_card_or_the_money_goes(strip):
    strip.offer("s1", "s2", "4H", "8H")
    strip.offer("s1", "s2", "60", "8H")
    traded_away = strip.offer("s3", "s2", "9H", "5H")
    lasting = strip.offer("s1", "s3", "7H 59")
    strip.roll(4)
    assert strip.open_offers == [traded_away, lasting]
    strip.trade("s2", "s1", "5H")
    assert strip.open_offers == [lasting]


def test_offers_lapse_at_the_finish_and_when_a_player_leaves(strip):
    strip.offer("s3", "s1", "9H")
    strip.offer("s1", "s3", "7H")
    lasting = strip.offer("s1", "s2", "7H")
    strip.do("s3", Leave())
    assert strip.open_offers == [lasting]
    strip.green_light().win(7)
    assert strip.open_offers == []


def test_a_lent_card_wins_for_whoever_holds_it():
    strip = Strip("7H 8H", "QH").green_light()
    strip.trade("s1", "s2", "7H")
    strip.win(7)
    assert strip.table["result"]["payouts"] == {"s2": 4}


class TestUsedCarDealer:
    @pytest.fixture
    def lot(self):
        lot = Strip("4H 7H", "5H 8H", "9H", ghost="6H", dealer=True)
        lot.roll(6)
        return lot

    def test_the_victim_pays_one_and_nothing_else_changes_hands(self, lot):
        assert types(lot.trade("s1", "s2", "6H 7H 5", "8H")) == ["tricked", "paid"]
        assert (lot.hand("s1"), lot.hand("s2"), lot.purses) == ("4H 7H", "5H 8H", [61, 59, 60])

    def test_a_trick_looks_like_any_offer(self, lot):
        trick, honest = (lot.do("s1", Offer("s2", side(card), side("8H")))[0] for card in ("6H", "7H"))
        assert vars(trick).keys() == vars(honest).keys()
        trick, honest = lot.table["offers"]
        assert trick | {"id": honest["id"], "give": honest["give"]} == honest

    def test_it_must_ask_for_a_live_card(self, lot):
        for take in ("", "3", "6H"):
            assert lot.refusal("s1", Offer("s2", side("6H"), side(take))).code == "card_not_held"

    def test_a_refusal_says_so_in_words(self, lot):
        assert "Ask for at least one card back" in lot.refusal("s1", Offer("s2", side("6H"))).message
        assert lot.refusal("s1", Offer("s2", side("QS"))).message == "Ann does not hold the Queen of spades."

    def test_it_lapses_only_by_its_live_parts(self, lot):
        trick = lot.offer("s1", "s2", "6H", "8H")
        lot.offer("s1", "s2", "6H 4H", "8H")
        lot.offer("s1", "s2", "4H", "8H")
        lot.roll(4)
        assert lot.open_offers == [trick]
        lot.roll(8)
        assert lot.open_offers == []

    def test_it_is_off_by_default(self, strip):
        strip.roll(6)
        assert strip.refusal("s1", Offer("s2", side("6H"), side("8H"))).code == "card_not_held"

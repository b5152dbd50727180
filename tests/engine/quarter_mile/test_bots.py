from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from engine.quarter_mile import haggling
from engine.quarter_mile.commands import FlatTire
from engine.room import due
from engine.room.commands import AddBot, StandIn, Start
from tests.engine.party import Party
from tests.engine.quarter_mile.random_play import random_options
from tests.engine.quarter_mile.strip import Strip, types


def with_bots(strip, *seats):
    bots = (replace(s, bot=True, level="normal") if s.id in seats else s for s in strip.room.seats)
    strip.room = replace(strip.room, seats=tuple(bots))
    return strip


def test_bots_alone_finish_every_race_and_do_all_that_people_do():
    seen = Counter()
    for seed in range(12):
        rng = Random(seed)
        options = random_options(rng, 2) | {"dice": "server", "host_plays": False, "pace": seed % 2}
        party = Party("quarter-mile", 1, key=bytes([seed]), **options)
        for _ in range(rng.choice([2, 4, 12])):
            party.do("s1", AddBot(rng.choice(["easy", "normal", "hard"])))
        for _ in range(3):
            party.do("s1", Start())
            for _ in range(1000):
                if not party.room.racing:
                    break
                wait = min(due(party.room), key=lambda wait: wait.seconds)
                party.run_out(wait)
                assert wait not in due(party.room)
                seen[wait.kind] += 1
            assert not party.room.racing
        seen.update(event.type for record in party.log for event in record)
    wanted = {"bot_ready", "bot_offer", "bot_answer", "bot_lend", "bot_grab", "traded", "tricked"}
    assert wanted <= seen.keys()


def test_a_card_is_worth_its_chance_of_the_pot():
    strip = Strip("7H QH", "8H").green_light()
    strip.roll(*[7] * 9)
    values, odds = haggling.card_values(strip.room.table), strip.table["odds"]
    assert values[7] > 0.99 * strip.table["pot"]
    assert values[4] / values[7] == pytest.approx(odds["4"] / odds["7"], abs=0.001)


@pytest.mark.parametrize(
    ("give", "take", "outcome"), [("7H", "9H", "traded"), ("5H 1", "7S", "offer_closed")]
)
def test_a_bot_takes_a_good_offer_and_declines_a_bad_one(give, take, outcome):
    strip = with_bots(Strip("5H 7H QH QS", "7S 9H", "8H"), "s2").green_light()
    strip.roll(*[7] * 8)
    strip.offer("s1", "s2", give, take)
    assert types(strip.run_out(strip.wait("bot_answer"))) == [outcome]


def test_a_bot_falls_for_the_dealer_only_now_and_then():
    strip = with_bots(Strip("7H 2H", "8H", dealer=True), "s2").green_light()
    outcomes = Counter()
    for _ in range(100):
        strip.offer("s1", "s2", "2H", "8H")
        outcomes[strip.run_out(strip.wait("bot_answer"))[0].type] += 1
    assert 10 < outcomes["tricked"] < 40


def test_a_bot_lends_its_worst_card_once():
    strip = with_bots(Strip("2H", "7H 8H"), "s2").green_light()
    strip.roll(7, 7)
    (loan,) = strip.run_out(strip.wait("bot_lend"))
    assert (loan.to, loan.give.cards, loan.take.cards) == ("s1", ("8H",), ())
    assert strip.wait("bot_lend") is None


def test_a_stand_in_gives_none_of_its_players_cards_away():
    strip = Strip("2H", "7H 8H").green_light()
    strip.do("s1", StandIn("s2"))
    assert due(strip.room) == []


def test_a_bot_grabs_the_dice_slowly_enough_to_be_beaten():
    strip = with_bots(Strip("7H", "8H", tow_truck=True, pace=0), "s2").green_light()
    strip.do("s1", FlatTire())
    assert 2 <= strip.wait("bot_grab").seconds < strip.wait("pick_up").seconds

"""What cards are worth, what a trade changes, and which deals are suggested."""

from collections import Counter
from dataclasses import replace
from random import Random
from statistics import fmean, stdev

import pytest

from engine.core.refused import Refused
from engine.quarter_mile import commands, haggling, trades
from engine.quarter_mile.advice import advise
from engine.quarter_mile.board import LANES
from engine.quarter_mile.cards import LANE_OF, deck
from engine.quarter_mile.table import Side
from engine.quarter_mile.worth import prospects
from tests.engine.quarter_mile.strip import Strip, side


def advice(strip, seat="s1", what_if=None):
    return advise(strip.room, strip.room.table, seat, what_if)


def shuffled(players, seed, rolls=0, **options):
    """A whole deck dealt round, with Paul, and then some rolls."""
    random = Random(seed)
    pile = deck(1 if players == 2 else 4)
    random.shuffle(pile)
    *hands, ghost = (" ".join(pile[place :: players + 1]) for place in range(players + 1))
    strip = Strip(*hands, ghost=ghost, **options)
    for _ in range(rolls):
        if strip.room.racing:
            strip.roll(random.randint(1, 6) + random.randint(1, 6))
    return strip


def play_out(table, random):
    """The rest of a race by the printed rules, without the engine: what a card of each lane made."""
    markers = {lane: marker for marker, lane in table.speeders.items()}
    left = {lane.lane: lane.length - lane.position for lane in table.lanes}
    held = Counter(LANE_OF[card] for seat in table.seats for card in table.hands[seat])
    pot, made = table.bank.pot, dict.fromkeys(LANES, 0.0)
    while True:
        lane = 2 + int(random.random() * 6) + int(random.random() * 6)
        if len(markers) < 4:
            if lane not in markers:
                markers[lane] = len(markers) + 1
                pot, made[lane] = pot + markers[lane] * held[lane], -markers[lane]
            continue
        pot += markers.get(lane, 0)
        if lane not in markers or (table.rules.brian and markers[lane] == 2):
            left[lane] -= 1
        if not left[lane]:
            return made if lane in markers else made | {lane: pot / (1 if len(table.seats) == 2 else 4)}


@pytest.mark.parametrize(
    ("players", "rolls", "brian"), [(4, 0, False), (2, 0, True), (3, 2, True), (4, 9, True), (2, 9, False)]
)
def test_a_cards_worth_is_what_it_makes_on_average(players, rolls, brian):
    table, random = shuffled(players, 1, rolls, board="sprint", brian=brian).room.table, Random(2)
    assert table.stage != "result"
    races = [play_out(table, random) for _ in range(8000)]
    for lane, card in prospects(table).items():
        made = [race[lane] for race in races]
        assert card.worth == pytest.approx(fmean(made), abs=4 * stdev(made) / len(made) ** 0.5 + 0.01)


def test_the_chances_are_those_on_the_strip():
    strip = shuffled(4, 3, 12)
    assert {lane: card["chance"] for lane, card in advice(strip)["cards"].items()} == strip.table["odds"]


def test_an_offer_shows_both_sides_the_chance_that_they_will_have():
    strip = Strip("7H 7S 5H", "8H 8S", "4H").green_light()
    before, cards = strip.table["chances"], advice(strip)["cards"]
    draft = advice(strip, what_if=commands.Offer("s2", side("7S 3"), side("8S")))["what_if"]
    offer = strip.offer("s1", "s2", "7S 3", "8S")
    assert advice(strip, "s2")["offers"] == {offer: draft}
    strip.do("s2", commands.Accept(offer))
    gain = cards["8"]["worth"] - cards["7"]["worth"] - 3
    for seat, sign in (("s1", 1), ("s2", -1)):
        assert draft[seat]["chance"] == pytest.approx((before[seat], strip.table["chances"][seat]), abs=3e-4)
        assert draft[seat]["share"][1] - draft[seat]["share"][0] == pytest.approx(sign * gain, abs=0.03)


def test_a_draft_that_a_roll_has_overtaken_gets_no_figures_and_a_senseless_one_is_refused():
    strip = Strip("2H 7H", "8H", "4H").green_light()
    assert advice(strip, what_if=commands.Offer("s2", side("2H"), side("8H")))["what_if"] is None
    for seat, offer, code in [
        ("s1", commands.Offer("s2", side("KH")), "bad_offer"),
        ("s1", commands.Offer("paul", side("7H")), "unknown_seat"),
        ("paul", None, "not_in_race"),
    ]:
        with pytest.raises(Refused) as refused:
            advice(strip, seat, offer)
        assert refused.value.code == code


@pytest.mark.parametrize("options", [{"odds": False}, {"dealer": True}])
def test_there_is_none_with_odds_off_or_the_dealer_on(options):
    assert advice(shuffled(3, 1, **options)) is None


def test_two_players_with_a_spare_card_each_are_told_to_swap():
    first = advice(Strip("6H 6S", "8H 8S", "6D"))["deals"][0]
    assert (first["kind"], first["to"]) == ("swap", "s2")
    assert (Side(**first["give"]), Side(**first["take"])) == (side("6S"), side("8S"))


def test_a_spare_card_is_offered_for_sale_to_a_person_but_not_to_a_bot():
    strip = Strip("4H 4S", "", "4D")
    strip.rig(bank=replace(strip.room.table.bank, pot=100))
    assert [(deal["kind"], deal["to"]) for deal in advice(strip)["deals"]] == [("sell", "s2")]
    strip.room = replace(strip.room, seats=tuple(replace(seat, level="hard") for seat in strip.room.seats))
    assert advice(strip)["deals"] == []


def as_offer(deal):
    return commands.Offer(deal["to"], Side(**deal["give"]), Side(**deal["take"]))


@pytest.mark.parametrize("rolls", [0, 3, 20])
@pytest.mark.parametrize("players", [2, 3, 6, 12])
def test_every_deal_is_fair_gives_each_side_something_and_stands_beside_the_others(players, rolls):
    seen = 0
    for seed in range(6):
        strip = shuffled(players, seed, rolls)
        deals = advice(strip)["deals"] if strip.room.racing else []
        assert len(deals) <= 3
        for deal in deals:
            for effect in deal["effects"].values():
                (was, will), (had, has) = effect["chance"], effect["share"]
                assert abs(has - had) <= 1.01
                assert will - was > 0.019 or has - had > 0.08
            assert deal["effects"]["s1"]["chance"][1] >= deal["effects"]["s1"]["chance"][0]
        offers = [strip.do("s1", as_offer(deal))[0] for deal in deals]
        assert not offers or not [
            deal for deal in advice(strip)["deals"] if as_offer(deal) in map(as_offer, deals)
        ]
        for offer in offers:
            strip.do(offer.to, commands.Accept(offer.offer))
        seen += len(deals)
    assert seen >= 6


def test_no_deal_asks_for_money_that_is_not_there():
    strip = shuffled(2, 1, stake=1)
    assert advice(shuffled(2, 1))["deals"] != advice(strip)["deals"]
    assert all(deal[part]["schmorters"] <= 1 for deal in advice(strip)["deals"] for part in ("give", "take"))


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_bots_take_a_good_part_of_the_suggested_deals_but_not_all(level):
    random, answers = Random(1), []
    for seed in range(30):
        strip = shuffled(4, seed, rolls=seed % 2 * 12)
        strip.room = replace(strip.room, seats=tuple(replace(seat, level=level) for seat in strip.room.seats))
        table = strip.room.table
        for deal in advice(strip)["deals"]:
            answers.append(
                haggling.likes(table, trades.read_offer(table, "s1", as_offer(deal)), level, random)
            )
    assert 0.6 < fmean(answers) < 0.95

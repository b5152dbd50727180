"""The deck. A card is its rank and its suit, such as `10H` or `QS`, and names one lane."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import TypeAlias

from engine.core.chance import Stream
from engine.core.messages import SeatId

Card: TypeAlias = str
Cards: TypeAlias = tuple[Card, ...]

PAUL = "paul"
"""The Ghost Racer's key among the hands."""

RANKS = {**{lane: str(lane) for lane in range(2, 11)}, 11: "J", 12: "Q"}
SUITS = "HSDC"
LANE_OF = {rank + suit: lane for lane, rank in RANKS.items() for suit in SUITS}
_PLACE = {card: place for place, card in enumerate(LANE_OF)}
_SUIT_NAMES = dict(zip(SUITS, ("hearts", "spades", "diamonds", "clubs"), strict=True))
_RANK_NAMES = {"J": "Jack", "Q": "Queen"}


def spoken(card: Card) -> str:
    return f"the {_RANK_NAMES.get(card[:-1], card[:-1])} of {_SUIT_NAMES[card[-1]]}"


def suits_for(players: int) -> int:
    return 1 if players == 2 else len(SUITS)


def deck(suits: int) -> list[Card]:
    """Before the shuffle: by lane, then by suit."""
    return [card for card in LANE_OF if card[-1] in SUITS[:suits]]


def by_lane(cards: Iterable[Card]) -> Cards:
    return tuple(sorted(cards, key=_PLACE.__getitem__))


def without(hand: Cards, cards: Cards) -> Cards:
    return tuple(card for card in hand if card not in cards)


def of_lane(hand: Cards, lane: int) -> Cards:
    return tuple(card for card in hand if LANE_OF[card] == lane)


@lru_cache(maxsize=16384)
def lanes_held(hand: Cards) -> tuple[int, ...]:
    return tuple(dict.fromkeys(LANE_OF[card] for card in hand))


def going_round(seats: Sequence[SeatId], first: SeatId) -> tuple[SeatId, ...]:
    """Every seat once, in seat order from `first`."""
    at = seats.index(first)
    return (*seats[at:], *seats[:at])


def deal(shuffle: Stream, seats: Sequence[SeatId], starter: SeatId, paul: bool) -> dict[str, Cards]:
    """One card at a time from the starting player on, Paul last, until the deck is gone."""
    pile = shuffle.shuffled(deck(suits_for(len(seats))))
    holders = [*going_round(seats, starter), *([PAUL] if paul else [])]
    dealt = {holder: by_lane(pile[place :: len(holders)]) for place, holder in enumerate(holders)}
    return {holder: dealt.get(holder, ()) for holder in (*seats, PAUL)}

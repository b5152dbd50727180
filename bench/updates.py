"""python -m bench.updates: the bytes that a move sends to one browser, with 12 players."""

import statistics
from collections.abc import Iterator

from app.rooms.audience import Audience
from app.rooms.journal import make_record
from app.rooms.updates import Updates
from app.web.wire import text_frame
from engine.games import GAMES
from engine.room import Outcome, due
from engine.room.commands import Start
from tests.engine.party import Party

PLAYERS, EVENINGS, RACES = 12, 5, 3
LIMIT = 1000


class Meter:
    """A socket that counts the bytes of its last frame."""

    size = 0

    def tell(self, message: bytes) -> None:
        self.size = len(text_frame(message))

    def hang_up(self, code: int) -> None:
        raise NotImplementedError


def turns(game: str, seed: int) -> Iterator[tuple[bool, int, int]]:
    """Whether each turn ends its race, and its size with the whole view and with changes."""
    # The clock only plays the turns. A room that shows it sends one countdown more with each.
    party = Party(game, PLAYERS, key=b"%d" % seed, clock=30)
    audience, whole, small = Audience(), Meter(), Meter()
    audience.add(whole, frozenset())
    audience.add(small, frozenset(), changes=True)
    updates = Updates(audience)
    for _ in range(RACES):
        party.do("s1", Start())
        while party.room.racing:
            before = party.room
            updates.whole_view(before)
            events = party.run_out(min(due(before), key=lambda wait: wait.seconds))
            if party.room.turn != before.turn:
                updates.tell(make_record(Outcome(events, party.room, "")), party.room, timers=[])
                yield not party.room.racing, whole.size, small.size


def describe(sizes: list[int]) -> str:
    over = sum(size > LIMIT for size in sizes) / len(sizes)
    p99 = statistics.quantiles(sizes, n=100, method="inclusive")[-1]
    mean, most = statistics.mean(sizes), max(sizes)
    return f"mean {mean:6,.0f}  p99 {p99:6,.0f}  most {most:6,}  over {LIMIT:,}: {over:.1%}"


def main() -> None:
    for game in GAMES:
        played = [turn for seed in range(EVENINGS) for turn in turns(game, seed)]
        print(f"{game}, {len(played):,} moves")
        print("  whole views             ", describe([whole for _, whole, _ in played]))
        print("  changes                 ", describe([small for _, _, small in played]))
        print("  changes, within a race  ", describe([small for last, _, small in played if not last]))
        print("  changes, ending a race  ", describe([small for last, _, small in played if last]))


if __name__ == "__main__":
    main()

"""What is shown before a race: how fair the board is, who starts, and what spectators may pick."""

from collections.abc import Mapping

from engine.core.state import Room
from engine.quarter_mile import odds
from engine.quarter_mile.board import BOARDS, LANES, MARKERS, MAX_LENGTH, Lengths, lengths_of
from engine.quarter_mile.cards import RANKS
from engine.quarter_mile.money import SCHMORTERS_PER_MONEY
from engine.quarter_mile.shapes import Catalogue, Fairness, Preview, Verdict
from engine.quarter_mile.start import next_starter
from engine.quarter_mile.table import Table
from engine.quarter_mile.trades import MAX_OPEN_OFFERS

GIMMICKS = (
    "Who last backed a vehicle into something?",
    "Who got the last parking ticket?",
    "Who has the dirtiest car?",
    "Who last ran out of fuel?",
    "Who took the most tries to pass their driving test?",
    "Who last lost their car in a car park?",
    "Who has the most rubbish in the glovebox?",
    "Who last argued with the satnav, and lost?",
)

_CARS = {str(lane): f"Car {RANKS[lane]}" for lane in LANES}
_HOPELESS = 0.0005
_VERDICTS: tuple[tuple[int, Verdict], ...] = ((2, "fair"), (4, "uneven"))


def fairness(lengths: Lengths) -> Fairness:
    """`ratio` is the best lane's chance over the worst's; null if the worst has next to none."""
    outlook = odds.before_green_light(lengths)
    best, worst = max(outlook.chances.values()), min(outlook.chances.values())
    return {
        "lengths": list(lengths),
        "chances": {str(lane): round(chance, 4) for lane, chance in outlook.chances.items()},
        "ratio": round(best / worst, 2) if worst >= _HOPELESS else None,
        "verdict": next((verdict for limit, verdict in _VERDICTS if best < limit * worst), "lopsided"),
        "rolls": round(outlook.rolls, 1),
    }


def preview(room: Room[Table]) -> Preview:
    last = room.table
    return {
        "board": fairness(lengths_of(room.options["board"])),
        "gimmick": GIMMICKS[(last.race if last else 0) % len(GIMMICKS)],
        "starter": next_starter(last, [seat.id for seat in room.players]) if last else None,
    }


def catalogue() -> Catalogue:
    return {
        "boards": {name: fairness(lengths) for name, lengths in BOARDS.items()},
        "max_length": MAX_LENGTH,
        "markers": MARKERS,
        "max_open_offers": MAX_OPEN_OFFERS,
        "schmorters_per_money": SCHMORTERS_PER_MONEY,
        "gimmicks": list(GIMMICKS),
    }


def contenders(room: Room[Table]) -> Mapping[str, str] | None:
    """Picks close when the dice come out for the speeders."""
    is_open = room.table is None or room.table.stage in ("trading", "result")
    return {**_CARS, **room.options["car_names"]} if is_open else None

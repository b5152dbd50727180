"""What the evening remembers: standings, past races and awards."""

from engine.core.frozen import replace
from engine.core.messages import SeatId
from engine.quarter_mile.money import added
from engine.quarter_mile.shapes import Award, AwardId, Standing
from engine.quarter_mile.table import PastRace, Table

RACES_KEPT = 50

AWARDS: dict[AwardId, tuple[str, str]] = {
    "best_trade": ("Wheeler Dealer", "Most won in one race with cards got by trade"),
    "most_tickets": ("Lead Foot", "Most speeding tickets"),
    "biggest_win": ("Big Payday", "Most won in one race"),
    "most_loans": ("Good Samaritan", "Most cards lent"),
    "most_tricks": ("Honest Face", "Most lemons sold"),
    "most_tows": ("Roadside Assistance", "Most dice rescued"),
    "most_borrowed": ("The Bank's Best Friend", "Most schmorters borrowed"),
}


def tallied(table: Table, award: str, seat: SeatId, amount: int = 1) -> Table:
    return replace(table, tallies={**table.tallies, award: added(table.tallies.get(award, {}), seat, amount)})


def with_best(table: Table, award: str, seat: SeatId, amount: int) -> Table:
    """For an award that goes by a seat's best race, and not by its total."""
    return tallied(table, award, seat, max(0, amount - table.tallies.get(award, {}).get(seat, 0)))


def with_race_remembered(table: Table) -> Table:
    bank = table.bank
    past = PastRace(table.race, table.winner, bank.purses, bank.nets, bank.pot)
    return replace(table, history=(*table.history, past)[-RACES_KEPT:])


def standings(table: Table) -> list[Standing]:
    """Best net first. Those who are level share a place."""
    nets = table.bank.nets
    return [
        {"seat": seat, "net": net, "place": 1 + sum(other > net for other in nets.values())}
        for seat, net in sorted(nets.items(), key=lambda entry: -entry[1])
    ]


def awards(table: Table) -> list[Award]:
    given: list[Award] = []
    for award, (title, reason) in AWARDS.items():
        tally = table.tallies.get(award, {})
        if best := max(tally.values(), default=0):
            seats = [seat for seat, value in tally.items() if value == best]
            given.append({"award": award, "title": title, "for": reason, "seats": seats, "value": best})
    return given

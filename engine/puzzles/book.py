"""The rivals' best answer to everything that the solver can try."""

from collections.abc import Iterator
from string import ascii_lowercase, digits

from engine.loop_race.field import ROW
from engine.puzzles.position import At, Position
from engine.puzzles.puzzle import Book
from engine.puzzles.solver import Solver

_DIGITS = digits + ascii_lowercase
_BEYOND = 2
"""After a wrong move, the rivals also hold out for this many moves past the limit, if they can."""


def write_book(solver: Solver, position: Position, moves: int) -> Book:
    """The solver is to act, with `moves` left."""
    ring = solver.ring
    book: Book = []
    for to in ring.open_to(position):
        after = ring.after(position, to)
        if not solver.wins(after, moves - 1):
            book.append(_refutation(solver, after, moves - 1).rstrip("0"))
        elif after.over:
            book.append(("", []))
        else:
            goes, after = max(
                _replies(solver, after), key=lambda reply: _trouble(solver, reply[1], moves - 1)
            )
            book.append((goes.rstrip("0"), write_book(solver, after, moves - 1)))
    return book


def refutation_ends(position: Position, moves: int, rows: int) -> bool:
    """Once a car is home, or at the solver's go if it has no moves left or was sent back to the start."""
    sent_back = position.cars[position.you] // ROW >= rows
    return position.over or (position.acted == position.you and (sent_back or not moves))


def _replies(solver: Solver, position: Position) -> Iterator[tuple[str, Position]]:
    """Every way for the rivals to play up to the solver's next go, the boldest first."""
    if position.over or position.acted == position.you:
        yield "", position
        return
    for index, to in enumerate(solver.ring.open_to(position)):
        for goes, after in _replies(solver, solver.ring.after(position, to)):
            yield _DIGITS[index] + goes, after


def _trouble(solver: Solver, position: Position, moves: int) -> tuple[int, float]:
    """Rivals who must lose do so as late as they can, and leave the smallest share of right moves."""
    needs = solver.shortest(position, moves)
    assert needs is not None
    return needs, -len(solver.winning(position, moves)) / len(solver.ring.open_to(position))


def _refutation(solver: Solver, position: Position, moves: int) -> str:
    """Both sides play on as well as they can."""
    ring, goes = solver.ring, ""
    while not refutation_ends(position, moves, ring.field.rows):
        choices, yours = ring.open_to(position), position.acted == position.you
        moves -= yours
        to = _best(solver, position, moves + _BEYOND)
        goes += _DIGITS[choices.index(to)]
        position = ring.after(position, to)
    return goes


def _best(solver: Solver, position: Position, horizon: int) -> At:
    def needs(to: At) -> int:
        after = solver.ring.after(position, to)
        return next((moves for moves in range(horizon + 1) if solver.wins(after, moves)), horizon + 1)

    choices = solver.ring.open_to(position)
    if position.acted == position.you:
        return min(choices, key=needs)
    holds = (to for to in choices if not solver.wins(solver.ring.after(position, to), horizon))
    held = next(holds, None)
    return max(choices, key=needs) if held is None else held


def luck(book: Book) -> float:
    """The chance of solving it by picking spots at random."""
    if not book:
        return 1
    return sum(luck(branch[1]) for branch in book if not isinstance(branch, str)) / len(book)

"""Slips, loans and payouts. Each step keeps the fans' nets and what is carried adding up to nothing."""

from collections import Counter
from collections.abc import Mapping

from engine.core.frozen import replace
from engine.core.refused import Refused
from engine.core.state import Book
from engine.stands.fans import check_inside
from engine.stands.state import PURSE, Fan, Pool, Stands, Wallet

LEAST_PURSE = 10


def bet(stands: Stands, fan: Fan, race: int, given: Mapping[str, object], n: int | None = None) -> Wallet:
    """Replaces a fan's slip, or raises `Refused` and changes nothing."""
    check_inside(fan)
    pool, wallet, stakes = stands.tote.pool, fan.wallet, _whole(given)
    if pool is None or pool.race != race:
        raise Refused("bets_closed", "Betting is not open on that race.", "bets_other_race")
    if not set(given).issubset(pool.runners):
        raise Refused("bad_bet", "That one is not among the runners.", "bad_runner")
    if n is not None and wallet.n is not None and n < wallet.n:
        return wallet
    if not pool.open:
        if stakes == wallet.stakes:
            return wallet
        raise Refused("bets_closed", "Too late: betting has closed.")
    has = wallet.purse + wallet.staked
    if (staked := sum(stakes.values())) > has:
        raise Refused("too_much", f"That is more than you have. You can stake up to {has:,}.", purse=has)
    wallet = replace(wallet, purse=has - staked, stakes=stakes, n=wallet.n if n is None else n)
    stands.pay(fan, wallet)
    return wallet


def _whole(given: Mapping[str, object]) -> dict[str, int]:
    stakes = {}
    for runner, stake in given.items():
        if type(stake) is not int or stake < 0:
            raise Refused("bad_bet", "A stake is a whole number of schmorters, from 0 up.", "bad_stake")
        if stake:
            stakes[runner] = stake
    return stakes


def open_pool(stands: Stands, book: Book) -> None:
    """The last pool is settled or void by now."""
    for fan in list(stands.fans.values()):
        old = fan.wallet
        lent = max(0, LEAST_PURSE - old.purse) if fan.state == "in" else 0
        has_bet = old.has_bet or bool(old.stakes)
        stands.pay(fan, Wallet(old.purse + lent, old.borrowed + lent, has_bet, lent=lent))
    stands.tote = replace(stands.tote, pool=Pool(book.seq, book.race, book.runners, stands.tote.carried))


def strike_out(stands: Stands, fan: Fan) -> None:
    wallet = fan.wallet
    stands.pay(fan, replace(wallet, purse=wallet.purse + wallet.staked, stakes={}, n=None))


def pooled(kept: Wallet, other: Wallet) -> Wallet:
    """One wallet with the bets and nets of both. The second starting purse is handed back, or else owed."""
    purse, won = kept.purse + other.purse, (kept.won or 0) + (other.won or 0)
    # The last payout stays in the purse, since an undo may yet take it back.
    handed_back = min(PURSE, purse - won)
    return Wallet(
        purse - handed_back,
        kept.borrowed + other.borrowed + PURSE - handed_back,
        kept.has_bet or other.has_bet,
        dict(Counter(kept.stakes) + Counter(other.stakes)),
        kept.n,
        kept.lent + other.lent,
        None if kept.won is None and other.won is None else won,
    )


def void(stands: Stands) -> None:
    """As if betting had never opened, but for the loans."""
    for fan in _backers(stands):
        strike_out(stands, fan)
    stands.tote = replace(stands.tote, pool=None)


def settle(stands: Stands, pool: Pool, winner: str | None) -> None:
    """With no winner the race was called off, and the stakes go back."""
    backers = _backers(stands)
    whole = left = pool.carried_in + sum(fan.wallet.staked for fan in backers)
    on_winner = sum(fan.wallet.stakes.get(winner or "", 0) for fan in backers)
    for fan in backers:
        wallet = fan.wallet
        won = wallet.staked if winner is None else whole * wallet.stakes.get(winner, 0) // (on_winner or 1)
        stands.pay(fan, replace(wallet, purse=wallet.purse + won, won=won))
        left -= won
    stands.tote = replace(stands.tote, carried=left, pool=replace(pool, settled=True, winner=winner))


def unsettle(stands: Stands, pool: Pool) -> Pool:
    """Nobody can have spent a payout, since the next race makes this one final."""
    for fan in _backers(stands):
        wallet = fan.wallet
        stands.pay(fan, replace(wallet, purse=wallet.purse - (wallet.won or 0), won=None))
    pool = replace(pool, settled=False, winner=None)
    stands.tote = replace(stands.tote, carried=pool.carried_in, pool=pool)
    return pool


def _backers(stands: Stands) -> list[Fan]:
    return [fan for fan in stands.fans.values() if fan.wallet.stakes]

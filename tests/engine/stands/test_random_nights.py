"""Whatever happens on a night, the nets and what is carried add up to nothing."""

from collections import Counter
from contextlib import suppress
from random import Random

import pytest

from engine.core.frozen import replace
from engine.core.refused import Refused
from engine.games import GAMES
from engine.quarter_mile.commands import Roll
from engine.room import commands
from engine.room.betting import is_open, latest_book
from engine.stands import fans, tote
from engine.stands.following import follow
from engine.stands.state import Stands
from engine.stands.view import Board
from tests.engine.party import Party
from tests.support.quick import seeds

STEPS = 900
SET_UPS = {
    "quarter-mile": {"trade_time": 0, "dice": "real", "board": [2] * 11},
    "loop-race": {"rows": 12, "laps": 1},
}


class Night:
    """Two copies of the stands hear the same. One follows every record, and the other only when asked."""

    def __init__(self, seed):
        self.random = Random(seed)
        self.party = Party("quarter-mile", 3, bet_time=30, races=4, **SET_UPS["quarter-mile"])
        self.prompt, self.lagging = Stands(), Stands()
        self.seen = Counter()

    def follow(self, stands):
        follow(stands, self.party.room, {})
        stands.tote = replace(stands.tote, seq=self.party.room.seq)

    def step(self):
        is_betting = is_open(self.party.room) and self.random.random() < 0.85
        with suppress(Refused):
            if (is_betting and self.random.random() < 0.9) or self.random.random() < 0.03:
                self.ask_both()
            else:
                self.command()
        self.follow(self.prompt)

    def ask_both(self):
        room, random = self.party.room, self.random
        self.follow(self.prompt)
        self.follow(self.lagging)
        if random.random() < 0.05:
            for stands in (self.prompt, self.lagging):
                fans.sign_up(stands, room, "Fan", str(len(stands.fans)))
            return
        fan, book = random.choice(list(self.prompt.fans)), latest_book(room)
        runners = random.sample(book.runners if book else "789", 2)
        stakes = {runner: random.choice([0, 1, 7, 33, 50, 500, -1, 0.5]) for runner in runners}
        if random.random() < 0.3:
            stakes = {runners[0]: self.prompt.fans[fan].wallet.purse}
        before = dict(self.prompt.fans)
        try:
            for stands in (self.prompt, self.lagging):
                tote.bet(stands, stands.fans[fan], room.race, stakes)
        except Refused as refused:
            self.seen[refused.code] += 1
            assert self.prompt.fans == before
        assert is_open(room) or self.prompt.fans == before

    def command(self):
        party, random, room = self.party, self.random, self.party.room
        game = random.choice([*SET_UPS, "quarter-mile"])
        choices = {
            commands.UndoRoll(room.turn): 8 if room.racing else 60,
            commands.UndoRoll(): 4,
            commands.CloseBets(): 60,
            commands.Start(): 60,
            commands.Finish(): 0.7,
            commands.RemoveFan(f"f{random.randrange(4, 30)}"): 4,
        }
        wishes = [*choices, commands.NewGame(game, SET_UPS[game] | {"races": 4}), None]
        (wish,) = random.choices(wishes, [*choices.values(), 60 if room.phase == "finished" else 2, 200])
        if wish or not room.racing:
            events = party.do("s1", wish or commands.Start())
        elif room.game == "quarter-mile":
            events = party.do("s1", Roll(room.turn, (random.randint(1, 6), random.randint(1, 6))))
        else:
            events = party.do(GAMES[room.game].to_act(room.table), GAMES[room.game].forced_turn(room))
        self.seen["finish undone"] += party.room.racing and party.room.race < room.race
        self.seen.update(event.type for event in events)


def nets(stands):
    return {fan.id: fan.wallet.net for fan in stands.fans.values()}


def check(stands, room):
    wallets = [fan.wallet for fan in stands.fans.values()]
    assert sum(wallet.net for wallet in wallets) + stands.tote.carried == 0
    assert min(stands.tote.carried, *(wallet.purse for wallet in wallets)) >= 0
    page = Board(stands, room).page(0)
    assert page["open"] == is_open(room)
    assert sum(runner["staked"] for runner in page["runners"]) == sum(wallet.staked for wallet in wallets)


@pytest.mark.parametrize("seed", seeds(12, quick=3))
def test_the_sum_holds_after_every_step_however_far_the_stands_lag(seed):
    night = Night(seed)
    for _ in range(STEPS):
        night.step()
        check(night.prompt, night.party.room)
    night.follow(night.lagging)
    check(night.lagging, night.party.room)
    assert nets(night.lagging) == nets(night.prompt)
    assert {"bets_opened", "race_ended", "too_much", "bad_bet", "finish undone"} <= set(+night.seen)

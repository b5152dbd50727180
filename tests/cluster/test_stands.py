"""One room's stands on two servers."""

from concurrent.futures import ThreadPoolExecutor
from itertools import count

import psycopg

from tests.support.fans import join_stands, night, open_betting, run_race, stands
from tests.support.guests import error_code
from tests.support.process import eventually, speedway


def test_a_bet_that_races_the_close_is_wholly_in_or_wholly_out(start_pair, postgres):
    servers = a, b = start_pair()
    party = night(a)
    with ThreadPoolExecutor(8) as pool:
        fans = list(pool.map(lambda n: join_stands(party.via(servers[n % 2]), "Fan"), range(8)))
    assert len({fan["name"] for fan in stands(party)["fans"]}) == 10

    def bet_until_closed(fan, race):
        for n in count():
            answer = fan.attempt({"7": n % 9 + 1}, race, n=n)
            if not answer.is_success:
                assert error_code(answer) == (409, "bets_closed")
                return
            told[fan.id] = answer.json()["stakes"]["7"]

    for race in range(1, 5):
        open_betting(party)
        told = {}
        with ThreadPoolExecutor(8) as pool:
            betting = [pool.submit(bet_until_closed, fan, race) for fan in fans]
            eventually(lambda: len(told) == len(fans))  # noqa: B023
            party.via(servers[race % 2]).host.do("close_bets")
            at_the_close = stands(party.via(servers[race // 2 % 2]))
            for each in betting:
                each.result()
        assert {fan["id"]: fan["staked"] for fan in at_the_close["fans"] if fan["staked"]} == told
        assert stands(party) == stands(party.via(b)) == at_the_close
        run_race(party, 7)

    with fans[0].via(b).listen() as socket:
        open_betting(party)
        fans[0].via(a).bet({"8": 3})
        socket.next("account", where=lambda message: message["fan"]["stakes"] == {"8": 3})

    assert speedway("rooms", "delete", party.code, "--database-url", postgres).returncode == 0
    assert not fans[0].attempt({"8": 4}, race=5).is_success
    with psycopg.connect(postgres) as database:
        assert database.execute("SELECT count(*) FROM stands").fetchone() == (0,)


def test_a_bet_that_is_held_up_over_the_close_changes_nothing_that_anyone_saw(start_pair, postgres):
    """The bet is decided while betting is open, and the close is stored while it waits for a lock."""
    a, b = start_pair()
    party = night(a)
    fan = join_stands(party, "Cy")
    open_betting(party)
    fan.via(b).bet({"7": 1})
    with ThreadPoolExecutor(1) as pool:
        with psycopg.connect(postgres) as database, psycopg.connect(postgres, autocommit=True) as onlooker:
            database.execute("SELECT 1 FROM stands WHERE id = 'tote' FOR UPDATE")
            late = pool.submit(fan.via(b).attempt, {"7": 50}, 1)
            eventually(lambda: onlooker.execute("SELECT 1 FROM pg_locks WHERE NOT granted").fetchone())
            party.host.do("close_bets")
        first_look = stands(party)
    staked = 50 if late.result().is_success else 1
    assert [page["fans"][0]["staked"] for page in (first_look, stands(party.via(b)))] == [staked, staked]

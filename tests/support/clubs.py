"""Clubs on a real server: new ones, and old ones written straight into its database."""

import time
import uuid

from app.rooms.codes import digest, new_token
from app.rooms.journal import make_record
from app.store.opening import open_database
from app.store.records import create_room
from engine.club.commands import Arrive, EndSeason, NameClub
from engine.games import GAMES
from engine.room import decide, open_room
from engine.room.commands import Finish, Join, NewGame, Start
from tests.engine.club.meeting import QUICK
from tests.engine.party import NAMES
from tests.hosting.support import database_of, sql
from tests.support.guests import Guest, Party, open_party

WEEK = 7 * 86_400


def open_club(server, players=3, game="quarter-mile", **options):
    party = open_party(server, game, players, **QUICK[game] | options)
    party.host.do("name_club", name="Thursdays")
    return party


def play_evening(party, game="quarter-mile"):
    """One short race, with every guest dealt in."""
    if party.view["phase"] != "lobby":
        party.host.do("new_game", game=game, options=QUICK[game])
        for guest in party.guests if party.view["club"] else ():
            guest.do("sit_out", on=False)
    party.host.do("start")
    party.play_race()
    party.host.do("finish")


def results(party, **query):
    response = party.get("/results", **query)
    assert response.status_code == 200, response.text
    return response.json()


def grow_older(server, hours):
    """Moves every record back in time while the server is down, and leaves it no cache."""
    server.stop()
    sql(database_of(server), "UPDATE records SET at = at - ?", hours * 3600)
    for cache in ("snapshots", "milestones"):
        sql(database_of(server), f"DELETE FROM {cache}")
    server.start()


class OldClub:
    """Weekly evenings up to now, the games by turns. One member stays away each week."""

    def __init__(self, weeks, members=6, races=1, season=26, options=QUICK, code="BCDFGH"):
        self.key, self.tokens = b"k" * 32, {f"s{n}": new_token() for n in range(1, members + 1)}
        self.records, self._at = [], time.time() - weeks * WEEK
        games = list(options)
        self._store(open_room(code, games[0], options[games[0]], Join(NAMES[0]), self.key), self.tokens["s1"])
        self._do("s1", NameClub("Thursdays"))
        for number, token in enumerate(list(self.tokens.values())[1:], 2):
            self._store(decide(self.room, "", Join(f"Member {number}"), self.key), token)
        for week in range(weeks):
            self._at += WEEK
            game = games[week % len(games)]
            self._evening(NewGame(game, options[game]), races, absent=f"s{2 + week % (members - 1)}")
            if week % season == season - 1 and week < weeks - 1:
                self._do("s1", EndSeason())

    def _evening(self, new_game, races, absent):
        self._do("s1", new_game)
        for seat in self.tokens:
            if seat not in ("s1", absent):
                self._do(seat, Arrive())
        game = GAMES[new_game.game]
        for _ in range(races):
            self._do("s1", Start())
            while self.room.racing:
                self._do(game.to_act(self.room.table), game.forced_turn(self.room))
        self._do("s1", Finish())

    def _do(self, seat, command):
        self._store(decide(self.room, seat, command, self.key))

    def _store(self, outcome, token=None):
        self.room = outcome.room
        record = make_record(outcome, None if token else uuid.uuid4().hex, token and digest(token))
        self.records.append(record._replace(at=self._at))

    def stored_in(self, server):
        with open_database(server.data_dir, None, alone=False) as database, database.begin() as connection:
            assert create_room(connection, self.key, self.records)
        code = self.room.code
        return Party(server, code, [Guest(server, code, seat, token) for seat, token in self.tokens.items()])

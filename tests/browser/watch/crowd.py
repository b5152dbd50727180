"""Spectators and short races, for the tests of watching."""

import uuid

SHORT = {"quarter-mile": {"board": "sprint"}, "loop-race": {"rows": 12, "cars_per_player": 1}}
GAMES = list(SHORT)
CHECKS = {
    "quarter-mile": ("Check the dice", "The dice were fair"),
    "loop-race": ("Check the draw", "The draw was fair"),
}
TV = (1920, 1080)


def back(party, name, contender):
    """A new spectator picks a winner for the next race."""
    body = {"fan": uuid.uuid4().hex, "name": name, "race": party.view["race"], "pick": contender}
    response = party.server.http.post(f"/api/rooms/{party.code}/picks", json=body)
    assert response.status_code == 200, response.text


def back_everyone(party):
    """Each contender gets one fan, so that somebody is right. Returns the fans' names by contender."""
    fans = {contender["id"]: f"Fan of {contender['label']}" for contender in party.view["contenders"]}
    for contender, name in fans.items():
        back(party, name, contender)
    return fans


def run_race(party):
    """Plays the next race. Returns its winners, as contenders."""
    party.host.do("start")
    party.play_race()
    return party.get("/races").json()["races"][-1]["winners"]


def run_race_that_counts(party):
    """A Quarter Mile race does not count when Paul takes it."""
    counted = party.view["races_counted"]
    while party.view["races_counted"] == counted:
        run_race(party)


def name_of(party, seat):
    return next(each["name"] for each in party.view["seats"] if each["id"] == seat)

"""Fans in a room's stands, over the public HTTP API and socket."""

from dataclasses import dataclass, replace

from tests.engine.night import faces
from tests.support.guests import Socket, open_party
from tests.support.process import Server


@dataclass
class Fan:
    server: Server
    code: str
    id: str
    token: str

    def send(self, method, route, body=None):
        headers = {"Authorization": f"Bearer {self.token}"}
        return self.server.http.request(method, f"/api/rooms/{self.code}/{route}", json=body, headers=headers)

    def attempt(self, stakes, race=None, **more):
        """For the view's race, unless another is given."""
        race = race or self.server.http.get(f"/api/rooms/{self.code}").json()["view"]["race"]
        return self.send("PUT", "bets", {"race": race, "stakes": stakes, **more})

    def bet(self, stakes, race=None, **more):
        return answer(self.attempt(stakes, race, **more))

    def drive(self, on=True):
        return answer(self.send("POST", "fans/drive", {"on": on}))

    def listen(self, **options):
        """A socket that hears the tote and this fan's account."""
        socket = Socket(self.server, self.code, {"fan": self.token}, **options)
        socket.send({"type": "stands", "token": self.token})
        return socket

    @property
    def account(self):
        with self.listen() as socket:
            return socket.next("account")["fan"]

    def via(self, server):
        return replace(self, server=server)


def answer(response):
    assert response.is_success, response.text
    return response.json()


def ask_to_join_stands(party, name, **more):
    return party.server.http.post(f"/api/rooms/{party.code}/fans", json={"name": name, **more})


def join_stands(party, name, **more):
    made = answer(ask_to_join_stands(party, name, **more))
    return Fan(party.server, party.code, made["fan"], made["token"])


def as_fan(guest):
    """A driver is one already."""
    return join_stands(guest, "A driver", token=guest.token)


def stands(party):
    """`GET stands`, with the fans of every page. It checks that the money adds up."""
    page = answer(party.get("/stands"))
    while page["more"]:
        later = answer(party.get("/stands", after=len(page["fans"])))
        page = later | {"fans": page["fans"] + later["fans"]}
    assert sum(fan["net"] for fan in page["fans"]) + page["removed_net"] + page["carried"] == 0
    return page


def purses(party):
    return {fan["name"]: fan["purse"] for fan in stands(party)["fans"]}


def roll(party, lane):
    return party.host.do("roll", turn=party.table["turn"], dice=faces(lane))["view"]


def open_betting(party):
    """Starts a race, and returns the runners once betting opens. Real dice pull over 2, 3, 5 and 6."""
    view, speeders = party.host.do("start")["view"], [2, 3, 5, 6]
    while not view["betting"]:
        is_real = view["options"].get("dice") == "real"
        view = roll(party, speeders.pop(0)) if is_real else party.play_turn()["view"]
    return [runner["id"] for runner in view["betting"]["runners"]]


def night(server, **options):
    """A room of Quarter Mile with betting, in which the test says who wins."""
    return open_party(server, **{"bet_time": 600, "dice": "real", "board": [2] * 11} | options)


def run_race(party, winner):
    """Of a `night`: closes betting, and rolls that lane home."""
    view = party.host.do("close_bets")["view"] if party.view["betting"]["open"] else party.view
    while view["racing"]:
        view = roll(party, winner)

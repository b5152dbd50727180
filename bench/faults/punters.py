"""Fans who bet all through a storm, and a second reckoning of what they should have."""

import asyncio
import json
import random
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress

import httpx

from app.store.records import Record
from bench.faults.players import Table
from engine.core.messages import Plain
from tests.support.fans import Fan


def stands_add_up(page: Plain) -> bool:
    return sum(fan["net"] for fan in page["fans"]) + page["removed_net"] + page["carried"] == 0


class Punter:
    def __init__(self, table: Table, fan: Fan, ports: list[int], pace: float) -> None:
        self.table, self.fan, self._ports, self._pace = table, fan, ports, pace
        self.slips: dict[int, Plain] = {}
        """The last stakes that were acknowledged, by race."""
        self.in_doubt: set[int] = set()
        """The races with a slip that never had an answer."""
        self.acknowledged = 0

    async def play(self, http: httpx.AsyncClient) -> None:
        """Until cancelled."""
        while True:
            page = (await self._ask(http, "GET", "stands")).json()
            if "error" in page or not stands_add_up(page):
                self.table.faults.append(f"the stands do not add up: {page}")
            elif page["open"]:
                await self._bet(http, page)
            await asyncio.sleep(self._pace * random.uniform(0.5, 1.5))

    async def _bet(self, http: httpx.AsyncClient, page: Plain) -> None:
        race, own = page["race"], next(fan for fan in page["fans"] if fan["id"] == self.fan.id)
        most = (own["purse"] + own["staked"]) // 2
        stakes = {runner["id"]: random.randint(1, most) for runner in random.sample(page["runners"], 2)}
        self.in_doubt.add(race)
        slip = {"race": race, "stakes": stakes, "n": self.acknowledged}
        answer = (await self._ask(http, "PUT", "bets", slip)).json()
        if answer.get("stakes") == stakes:
            self.slips[race] = stakes
            self.acknowledged += 1
        elif answer.get("error", {}).get("code") != "bets_closed":
            self.table.faults.append(f"a sound slip was answered with {answer}")
        elif answer["error"]["key"] == "refused-bets-other-race":
            return
        self.in_doubt.discard(race)

    async def _ask(
        self, http: httpx.AsyncClient, method: str, route: str, body: object = None
    ) -> httpx.Response:
        """Asks again until there is an answer, as the page does."""
        headers = {"Authorization": f"Bearer {self.fan.token}"}
        while True:
            url = f"http://127.0.0.1:{random.choice(self._ports)}/api/rooms/{self.fan.code}/{route}"
            with suppress(httpx.TransportError):
                if (answer := await http.request(method, url, json=body, headers=headers)).status_code != 503:
                    return answer
            await asyncio.sleep(random.uniform(0.2, 1))


def _winners(records: Sequence[Record]) -> Iterator[tuple[int, str]]:
    first = None
    for event in (event for record in records for event in json.loads(record.events)):
        if event["type"] == "lane_won" or (event["type"] == "car_finished" and event["place"] == 1):
            first = str(event.get("lane") or event["seat"])
        elif event["type"] == "race_ended" and event["winners"] and first:
            yield event["race"], first


def audit_bets(punters: Sequence[Punter], records: Sequence[Record], page: Plain) -> Iterator[str]:
    """Works out each fan's net from the log and the acknowledged slips, with none of the tote's code."""
    nets: Counter[str] = Counter()
    carried = 0
    for race, winner in _winners(records):
        if any(race in punter.in_doubt for punter in punters):
            return
        slips = {punter.fan.id: punter.slips.get(race, {}) for punter in punters}
        carried = pool = carried + sum(sum(slip.values()) for slip in slips.values())
        on_winner = sum(slip.get(winner, 0) for slip in slips.values())
        for fan, slip in slips.items():
            won = pool * slip[winner] // on_winner if winner in slip else 0
            nets[fan] += won - sum(slip.values())
            carried -= won
    stored = {fan["id"]: fan for fan in page["fans"]}
    for punter in punters:
        fan, staked = stored[punter.fan.id], sum(punter.slips.get(page["race"], {}).values())
        if fan["net"] != nets[fan["id"]]:
            yield f"fan {fan['id']} has a net of {fan['net']}, and their slips come to {nets[fan['id']]}"
        if fan["staked"] != staked and page["race"] not in punter.in_doubt:
            yield f"fan {fan['id']} has {fan['staked']} staked, and was told {staked}"
    if page["carried"] != carried:
        yield f"{page['carried']} is carried, and should be {carried}"

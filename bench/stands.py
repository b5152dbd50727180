"""A crowd on one address bets while other rooms play on, with the server on one core and its rates on.

.venv/bin/python -m bench.stands
"""

import asyncio
import math
import os
import random
import resource
import time
from typing import Annotated, Any

import msgspec
import typer

from bench.speed.client import Socket, connect, request
from bench.speed.load import close, open_tables, play
from bench.speed.process import LOAD_CORE, Process, speedway
from bench.speed.speedway import QuarterMile

_SLIPS = 4
"""The first, and three changes."""
_AT_ONCE = 25
_SETTLING_SECONDS = 2


class Night:
    """One room, in which every fan has a socket open as the page does."""

    def __init__(self, port: int) -> None:
        self.port = port
        self.tokens: list[str] = []
        self.sockets: list[Socket] = []
        self.bytes_heard = 0
        self.paid: set[Socket] = set()
        self.all_paid = asyncio.Event()

    async def ask(self, route: str, body: object = None, method: str = "POST", token: str = "") -> Any:
        answer = await request(self.port, f"/api/rooms{route}", body, method, token)
        if "error" in answer:
            raise RuntimeError(answer["error"]["message"])
        return answer

    async def do(self, do: str, **arguments: object) -> Any:
        command = {"id": str(random.random()), "do": do, **arguments}
        return await self.ask(f"/{self.code}/commands", command, token=self.host)

    async def roll(self, lane: int) -> Any:
        turn = (await self.ask(f"/{self.code}"))["view"]["table"]["turn"]
        return await self.do("roll", turn=turn, dice=[lane // 2, lane - lane // 2])

    async def open(self, fans: int) -> None:
        options = {"bet_time": 600, "dice": "real", "trade_time": 0, "board": [2] * 11}
        made = await self.ask("", {"game": "quarter-mile", "name": "Host", "options": options})
        self.code, self.host = made["code"], made["token"]
        await self.ask(f"/{self.code}/seats", {"name": "Driver"})
        for first in range(0, fans, _AT_ONCE):
            await asyncio.gather(*map(self._come, range(first, min(fans, first + _AT_ONCE))))
        await self.do("start")
        for lane in (2, 3, 4, 5):
            await self.roll(lane)

    async def _come(self, number: int) -> None:
        self.tokens.append(
            token := (await self.ask(f"/{self.code}/fans", {"name": f"Fan {number}"}))["token"]
        )
        self.sockets.append(socket := await connect(self.port, f"/ws/{self.code}", self._hear))
        socket.send_text(msgspec.json.encode({"type": "hello", "fan": token, "changes": True}))
        socket.send_text(msgspec.json.encode({"type": "stands", "token": token, "changes": True}))

    def _hear(self, socket: Socket, message: bytes) -> None:
        self.bytes_heard += len(message)
        if b'"payout":[{' in message:
            self.paid.add(socket)
            if len(self.paid) == len(self.sockets):
                self.all_paid.set()
        elif message.startswith(b'{"type":"refused"'):
            raise RuntimeError(message.decode())

    async def bet(self, token: str, seconds: float) -> tuple[list[float], int]:
        """Each answer's delay, from when the slip was due to be sent; and the last stake."""
        began, delays, stake = time.perf_counter(), [], 0
        for n, due in enumerate(sorted(began + random.random() * seconds for _ in range(_SLIPS))):
            await asyncio.sleep(due - time.perf_counter())
            stake = random.randint(1, 100)
            slip = {"race": 1, "stakes": {str(random.randint(6, 12)): stake}, "n": n}
            await self.ask(f"/{self.code}/bets", slip, "PUT", token)
            delays.append(time.perf_counter() - due)
        return delays, stake

    async def pay_out(self) -> float:
        """Seconds from the winning roll until every fan has heard of the payout."""
        await self.do("close_bets")
        await self.roll(7)
        await asyncio.sleep(_SETTLING_SECONDS)
        began = time.perf_counter()
        await self.roll(7)
        await asyncio.wait_for(self.all_paid.wait(), 60)
        return time.perf_counter() - began


async def measure(server: Process, fans: int, rooms: int, seconds: float) -> str:
    tables, night = await open_tables(lambda: QuarterMile(server.port), rooms), Night(server.port)
    quiet = await play(tables, server.cpu_seconds, min(seconds, 5), every=1)
    await night.open(fans)
    await asyncio.sleep(_SETTLING_SECONDS)
    seq, heard = (await night.ask(f"/{night.code}"))["seq"], night.bytes_heard
    others, *bets = await asyncio.gather(
        play(tables, server.cpu_seconds, seconds, every=1),
        *(night.bet(token, seconds) for token in night.tokens),
    )
    heard = night.bytes_heard - heard
    pool = sum(runner["staked"] for runner in (await night.ask(f"/{night.code}/stands"))["runners"])
    if pool != sum(stake for _, stake in bets) or (await night.ask(f"/{night.code}"))["seq"] != seq:
        raise RuntimeError("The pool is not the sum of the last slips, or betting used the room's log.")
    delays = sorted(delay * 1e3 for own, _ in bets for delay in own)
    cpu_ms = (others.cpu_us - quiet.cpu_us) * others.moves / 1e3
    paid_ms = await night.pay_out() * 1e3
    close(tables)
    return (
        f"| {fans:,} | {delays[len(delays) // 2]:.1f} | {delays[math.ceil(len(delays) * 0.99) - 1]:.1f} "
        f"| {cpu_ms / fans:.1f} | {heard / fans / 1000:.0f} | {paid_ms:.0f} "
        f"| {quiet.p99_ms:.1f} → {others.p99_ms:.1f} |"
    )


def main(
    fans: Annotated[list[int], typer.Option(help="May be given several times.")] = [125, 500, 1000, 2000],  # noqa: B006
    rooms: Annotated[int, typer.Option(help="Other rooms, each making a move a second.")] = 50,
    seconds: float = 30,
) -> None:
    """Each fan sends a slip and changes it three times, at random moments. Any refusal ends the run."""
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    print(
        "| fans | ack, median ms | ack, p99 ms | CPU ms a fan | kB to a fan | payout heard by all, ms "
        "| other rooms' p99 ms, before → during |\n|---|---|---|---|---|---|---|"
    )
    for crowd in fans:
        with speedway("--rate-limits") as server:
            os.sched_setaffinity(0, {LOAD_CORE})
            print(asyncio.run(measure(server, crowd, rooms, seconds)), flush=True)


if __name__ == "__main__":
    typer.run(main)

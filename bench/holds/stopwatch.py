"""Runs inside the server under test. It reads CPU time, so other work on the machine does not count."""

import asyncio
import signal
import time

from app.web import server

_TICK_SECONDS = 0.001


def install() -> None:
    """From then on, SIGUSR1 prints the longest hold since the last one."""
    startup = server._Server.startup

    async def startup_and_watch(self: server._Server, sockets: list) -> None:
        await startup(self, sockets)
        _watch(asyncio.get_running_loop())

    server._Server.startup = startup_and_watch


def _watch(loop: asyncio.AbstractEventLoop) -> None:
    longest, before = 0.0, time.thread_time()

    def tick() -> None:
        nonlocal longest, before
        now = time.thread_time()
        longest, before = max(longest, now - before), now
        loop.call_later(_TICK_SECONDS, tick)

    def report() -> None:
        nonlocal longest
        print(f"held {max(longest, time.thread_time() - before) * 1000:.1f} ms", flush=True)
        longest = 0.0

    loop.add_signal_handler(signal.SIGUSR1, report)
    tick()

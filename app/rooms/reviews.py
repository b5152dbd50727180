"""The coach's review of a finished race: worked out once, one at a time, and then kept."""

import asyncio
import logging
import time
from contextlib import suppress
from dataclasses import dataclass, field

from app.rooms.journal import read_page
from app.rooms.ledger import SNAPSHOT_VERSION
from app.rooms.live import LiveRoom
from app.rooms.study import Study, StudyFailed
from app.store import reviews
from app.store.reviews import Subject
from app.store.store import StorageDown
from engine.core.refused import Refused
from engine.core.state import RaceEntry
from engine.games import GAMES

log = logging.getLogger(__name__)

MOST_QUEUED = 16
MOST_FOR_A_ROOM = 2
_LEASE_SECONDS = 20.0
_RENEWAL_SECONDS = 3.0
_REST_SECONDS = 10.0
"""After a failure, so that a page which keeps asking does not keep starting processes."""
_RECORDS_A_READ = 100


@dataclass
class _Job:
    study: Study | None = None
    failure: Refused | StorageDown | None = None


def _finished(live: LiveRoom, race: int) -> RaceEntry:
    if not 1 <= race <= len(live.room.races):
        raise Refused("unknown_race", f"This room has had no race {race}.", race=race)
    entry = live.room.races[race - 1]
    if GAMES[entry.game].review is None:
        raise Refused("no_review", "The coach has nothing to say about this game.", "no-review-game")
    if entry.last_seq is None:
        raise Refused("race_under_way", "The coach waits until the race is over.", "review-too-early")
    if not entry.winners:
        raise Refused("no_review", "That race was called off, so it has no review.", "no-review-called-off")
    return entry


def _stands(live: LiveRoom, subject: Subject) -> bool:
    """Whether that result has not been taken back."""
    return live.room.races[subject.race - 1].last_seq == subject.last_seq


@dataclass
class Coach:
    """One server's queue of reviews."""

    _jobs: dict[Subject, _Job] = field(default_factory=dict)
    _turn: asyncio.Lock = field(default_factory=asyncio.Lock)

    async def review(self, live: LiveRoom, race: int) -> bytes | float:
        """The review as JSON, or else how far it has got, from 0 to 1.

        With the queue full, nothing is started: whoever still wants it will ask again.
        """
        entry, store = _finished(live, race), live.services.store
        subject = Subject(live.code, race, entry.last_seq or 0, SNAPSHOT_VERSION)
        if job := self._jobs.get(subject):
            if job.failure:
                raise job.failure.with_traceback(None)
            return job.study.progress if job.study else 0.0
        stored = await store.read(reviews.find_review, subject)
        if stored and stored.body:
            return stored.body
        if stored and store.shared and stored.held_until > time.time():
            return stored.progress
        rooms = [queued.room for queued in self._jobs]
        if (
            subject not in self._jobs
            and len(rooms) < MOST_QUEUED
            and rooms.count(live.code) < MOST_FOR_A_ROOM
        ):
            self._jobs[subject] = job = _Job()
            live.services.spawn(self._see_to(live, entry, subject, job))
        return 0.0

    async def _see_to(self, live: LiveRoom, entry: RaceEntry, subject: Subject, job: _Job) -> None:
        try:
            try:
                async with self._turn:
                    await _work_out(live, entry, subject, job)
            except (StudyFailed, OSError):
                log.error("The review of race %d in room %s failed", subject.race, subject.room)
                job.failure = Refused("review_failed", "The coach lost the thread. Try again in a moment.")
            except (StorageDown, Refused) as error:
                job.failure = error
            if job.failure:
                await asyncio.sleep(_REST_SECONDS)
        finally:
            del self._jobs[subject]


async def _work_out(live: LiveRoom, entry: RaceEntry, subject: Subject, job: _Job) -> None:
    store = live.services.store
    if not _stands(live, subject):
        return
    if not await store.write(reviews.lease, subject, _LEASE_SECONDS, alone=not store.shared):
        return
    job.study = Study(entry.game, await _records(live, entry.first_seq, subject.last_seq))
    answer = asyncio.ensure_future(job.study.answer())
    try:
        while not (await asyncio.wait([answer], timeout=_RENEWAL_SECONDS))[0]:
            if not _stands(live, subject):
                return
            if store.shared:
                # At worst another server does the same work.
                with suppress(StorageDown):
                    await store.write(reviews.renew, subject, _LEASE_SECONDS, job.study.progress)
        await store.write(reviews.save_review, subject, answer.result())
    finally:
        answer.cancel()


async def _records(live: LiveRoom, first: int, last: int) -> list[tuple[int, str]]:
    records: list[tuple[int, str]] = []
    for after in range(first - 1, last, _RECORDS_A_READ):
        async with live.services.archive:
            page = await read_page(live.services.store, live.code, after, min(_RECORDS_A_READ, last - after))
        records += [(record.seq, record.events) for record in page]
    return records

"""Who may work a review out, and when a stored one holds."""

import pytest

from app.store.housekeeping import delete_room
from app.store.opening import open_database
from app.store.reviews import Subject, find_review, lease, renew, save_review
from app.store.tables import ROOMS

RACE = Subject("BCDFGH", 1, 40, "one")


@pytest.fixture
def connection(tmp_path):
    with open_database(tmp_path, None, alone=True) as engine, engine.begin() as opened:
        opened.execute(ROOMS.insert(), {"code": RACE.room, "key": b"k"})
        yield opened


def test_a_lease_keeps_others_out_until_it_lapses(connection):
    assert [lease(connection, RACE, 60, alone=False) for _ in range(2)] == [True, False]
    renew(connection, RACE, -1, 0.5)
    assert find_review(connection, RACE).progress == 0.5
    assert lease(connection, RACE, 60, alone=False)


@pytest.mark.parametrize("change", [{"last_seq": 44}, {"version": "two"}])
def test_a_review_holds_only_for_its_result_and_its_version(connection, change):
    lease(connection, RACE, 60, alone=True)
    save_review(connection, RACE, b"{}")
    assert not lease(connection, RACE, 60, alone=True)
    other = RACE._replace(**change)
    assert find_review(connection, other) is None
    assert lease(connection, other, 60, alone=False)
    save_review(connection, RACE, b"{}")
    assert find_review(connection, other).body is None


def test_a_deleted_room_gets_no_review(connection):
    delete_room(connection, RACE.room)
    assert not lease(connection, RACE, 60, alone=True)

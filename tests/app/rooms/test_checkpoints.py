from tests.hosting.support import database_of, sql
from tests.support.guests import start_race
from tests.support.process import eventually


def test_a_snapshot_waits_for_the_checkpoints_to_go_and_undo_outlives_a_restart(new_server):
    server = new_server()
    party = start_race(server, dice="real")
    for turn in range(510):
        party.host.do("roll", turn=turn, dice=(1, 1))
    server.restart()
    party.host.do("undo_roll", turn=510)
    assert sql(database_of(server), "SELECT room FROM snapshots") == []
    party.host.do("finish")
    eventually(lambda: sql(database_of(server), "SELECT room FROM snapshots"))

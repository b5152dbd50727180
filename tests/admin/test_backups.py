"""Backups that a running server makes."""

import os
from concurrent.futures import ThreadPoolExecutor

from app.store.rotation import copies_in, rotate, turn_at
from tests.hosting.support import database_of, succeeds
from tests.support.altered import after
from tests.support.guests import error_code, start_race
from tests.support.operating import OPERATED, Operator
from tests.support.process import eventually


def schedule(operator):
    return operator.overview()["servers"][0]["backups"]


def test_a_download_restores_and_leaves_nothing_behind(operator, new_server, tmp_path):
    party = start_race(operator.server)
    download = operator.ask("GET", "/backup", {"Range": "bytes=100-"})
    assert (download.status_code, download.headers["cache-control"]) == (200, "no-store")
    assert download.headers["content-disposition"].startswith('attachment; filename="speedway-backup-')
    eventually(lambda: not list(operator.server.data_dir.glob(".speedway-*")))
    (file := tmp_path / "download").write_bytes(download.content)
    elsewhere = new_server(start=False)
    succeeds("restore", file, "--data-dir", elsewhere.data_dir)
    party.via(elsewhere.start()).play_turn()


def test_scheduled_backups_fail_aloud_then_rotate_and_spare_other_files(new_server, tmp_path):
    (folder := tmp_path / "backups").write_text("A file is in the way.")
    server = new_server(*OPERATED, "--backup-dir", folder, "--backup-hours", 1 / 3600, "--backup-keep", 2)
    operator, party = Operator(server), start_race(server)
    assert str(folder) in eventually(lambda: schedule(operator)["failure"])["reason"]
    assert "The scheduled backup failed" in server.output

    (ready := tmp_path / "ready").mkdir()
    old = [ready / f"speedway-scheduled-2020010{day}-000000.sqlite3" for day in (1, 2)]
    for file in (*old, ready / "speedway-backup-20200101-000000.sqlite3"):
        file.write_text("Older.")
    folder.unlink()
    ready.replace(folder)
    eventually(lambda: not schedule(operator)["failure"])
    last = schedule(operator)["last"]
    assert party.code in succeeds("export", party.code, "--backup", folder / last["name"])
    assert not (folder / old[0].name).exists()
    assert (folder / "speedway-backup-20200101-000000.sqlite3").exists()


def test_a_restart_adds_no_backup_and_a_lost_file_is_shown(new_server, tmp_path):
    server = new_server("--backup-dir", tmp_path / "backups")
    (first,) = eventually(lambda: copies_in(tmp_path / "backups"))
    server.flags += OPERATED
    operator = Operator(server.restart())
    assert eventually(lambda: schedule(operator)["last"])["name"] == first.name
    database_of(server).unlink()
    assert operator.overview()["storage"]["health"] == "lost"
    assert copies_in(tmp_path / "backups") == [first]


def test_no_backup_is_begun_that_would_fill_the_disk(new_server):
    nearly_full = "import app.store.space as space; space.free_bytes = lambda folder: 5 * 10**6"
    refusal = Operator(new_server(*OPERATED, command=after(nearly_full))).ask("GET", "/backup")
    assert error_code(refusal) == (503, "backup_failed")
    assert "the disk has 5 MB free" in refusal.text


def test_a_stop_ends_a_backup_and_leaves_nothing_behind(new_server, tmp_path):
    (endless := tmp_path / "python").write_text("#!/bin/sh\nexec sleep 100\n")
    endless.chmod(0o700)
    server = new_server(*OPERATED, command=after(f"import sys; sys.executable = {str(endless)!r}"))
    with ThreadPoolExecutor() as threads:
        download = threads.submit(Operator(server).ask, "GET", "/backup")
        eventually(lambda: list(server.data_dir.glob(".speedway-*")))
        server.process.terminate()
        assert error_code(download.result()) == (503, "backup_failed")
    assert server.process.wait(20) == 0
    assert list(server.data_dir.glob(".speedway-*")) == []


def test_rotation_keeps_the_newest_even_after_a_clock_ran_ahead(tmp_path):
    files = [tmp_path / f"speedway-scheduled-{year}0101-000000.sqlite3" for year in (2020, 2021, 2098, 2099)]
    for file in files:
        file.touch()
    (abandoned := tmp_path / ".speedway-abc").mkdir()
    os.utime(abandoned, (0, 0))
    rotate(files[1], keep=2)
    assert sorted(tmp_path.iterdir()) == [files[1], files[3]]


def test_servers_take_turns_at_a_folder(tmp_path):
    with turn_at(tmp_path) as first, turn_at(tmp_path) as second:
        assert (first, second) == (True, False)
    with turn_at(tmp_path) as later:
        assert later

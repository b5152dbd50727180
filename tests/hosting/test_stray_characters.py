"""Settings as an `.env` file, a service manager or Kubernetes passes them."""

import json
import os
from pathlib import Path

import pytest

from app.settings import Settings
from tests.hosting.support import NEW_ROOM, fails, succeeds
from tests.support.guests import open_party


@pytest.fixture
def read(monkeypatch, tmp_path):
    """Gives the settings for some variables, in an empty folder and with an empty home."""
    for name in [name for name in os.environ if name.startswith("SPEEDWAY_")]:
        monkeypatch.delenv(name)
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path / "home"))
    monkeypatch.chdir(tmp_path)

    def settings(**variables):
        for name, value in variables.items():
            monkeypatch.setenv(f"SPEEDWAY_{name.upper()}", value)
        return Settings()

    return settings


@pytest.mark.parametrize("form", ["{} ", "{}\r", '"{}"', "'{}' \r"])
def test_what_a_shell_would_take_out_is_taken_out(read, form):
    plain = {
        "host": "::1",
        "port": "8001",
        "metrics": "true",
        "root_path": "/games",
        "public_url": "https://games.test/games",
        "trusted_proxies": "*",
        "join_rate": "5/minute",
        "database_url": "postgresql://me:pw@127.0.0.1/db",
        "data_dir": "rooms",
    }
    stray = read(**{name: form.format(value) for name, value in plain.items()})
    assert stray.model_dump() == read(**plain).model_dump()


def test_an_empty_line_of_a_windows_file_sets_nothing(read):
    assert read().model_dump() == read(port="\r", public_url='""', data_dir="\r").model_dump()


@pytest.mark.parametrize("given", ["~/speedway", '"~/speedway"\r', "$HOME/speedway"])
def test_the_home_folder_is_found(read, tmp_path, given):
    settings = read(data_dir=given)
    assert settings.data_dir == tmp_path / "home" / "speedway"
    assert repr(given) in settings.warnings["data_dir"], "where an earlier version would have put its rooms"
    settings.data_dir.mkdir(parents=True)
    settings.database.touch()
    assert read().warnings == {}


@pytest.mark.parametrize("given", ["rooms", "Bens' rooms", "a~b", "~no-such-user"])
def test_an_ordinary_folder_is_left_alone(read, given):
    settings = read(data_dir=given)
    assert (settings.data_dir, settings.warnings) == (Path(given), {})


@pytest.mark.posix
def test_rooms_in_a_folder_that_was_taken_literally_are_still_found(read, new_server, tmp_path, caplog):
    earlier = new_server()
    code = open_party(earlier).code
    earlier.stop()
    for given in ("~/speedway", '"rooms"', "rooms ", f"{tmp_path}/rooms\r"):
        (tmp_path / given).parent.mkdir(exist_ok=True)
        earlier.data_dir.rename(given)
        assert code in succeeds("rooms", "list", f"--data-dir={given}")
        assert f"put rooms in {str(tmp_path / given)!r}. To mend that" in caplog.text
        Path(given).rename(earlier.data_dir)


def test_of_two_databases_the_one_in_use_stays_in_use(read, tmp_path):
    for folder in ("~", "home"):
        (tmp_path / folder).mkdir()
        (tmp_path / folder / "speedway.sqlite3").touch()
    settings = read(data_dir="~")
    assert settings.data_dir == Path("~")
    assert f"{tmp_path / 'home'} has a database too" in settings.warnings["data_dir"]


@pytest.mark.parametrize("name", [name for name in Settings.model_fields if name.endswith("password")])
@pytest.mark.parametrize(
    ("password", "words"),
    [
        ("hush-hush-hush ", "white space"),
        ("hush-hush-hush\r", "a carriage return"),
        ("'hush-hush-hush'", "quotes"),
    ],
)
def test_a_password_is_kept_as_it_is_with_a_warning(read, name, password, words):
    settings = read(**{name: password})
    assert getattr(settings, name) == password
    assert settings.warnings[name].startswith(f"has {words}")
    assert read(**{name: 'it\'s a "fine" one'}).warnings == {}


def test_a_server_logs_the_warning_and_takes_the_password_as_before(new_server):
    server = new_server("--log-json", env={"SPEEDWAY_ROOM_PASSWORD": '"hush"'})
    assert server.http.post("/api/rooms", json={**NEW_ROOM, "password": '"hush"'}).is_success
    warning = json.loads(server.output.splitlines()[0])["message"]
    assert warning.startswith("--room-password (SPEEDWAY_ROOM_PASSWORD) has quotes round it")
    assert "hush" not in server.output


def test_the_address_of_a_kubernetes_service_is_not_a_port(read):
    settings = read(port="tcp://10.96.0.7:80")
    assert settings.port == 8000
    assert "Kubernetes" in settings.warnings["port"]
    with pytest.raises(ValueError, match="valid integer"):
        read(port="80a")


@pytest.mark.parametrize("place", ["games.test:80a", "games.test:65536", "games.test:0", ":80", "[::1"])
def test_a_public_url_needs_a_host_and_a_real_port(tmp_path, place):
    said = fails("serve", "--data-dir", tmp_path, "--public-url", f"http://{place}/games")
    assert "--public-url (SPEEDWAY_PUBLIC_URL) is wrong: it needs a host, and any port" in said

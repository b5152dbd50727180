import json
import re
import socket
from contextlib import ExitStack, suppress

import pytest
from websockets.sync.client import connect

from engine.core.messages import Sender
from engine.room.vocabulary import COMMANDS
from tests.hosting.support import NEW_ROOM
from tests.support.guests import Socket, error_code, open_party, start_race
from tests.support.process import ROOT, eventually

FLAGS = "--max-spectators 2 --max-tabs 2 --max-silent-sockets 2 --hello-seconds 3 --request-seconds 3"


@pytest.mark.parametrize("path", ["/", "/r/AAAAAA", "/api/games", "/nowhere", "/static/any/art/flag.svg"])
def test_whatever_a_browser_could_show_has_the_policy(server, path):
    headers = server.http.get(path).headers
    policy = dict(rule.split(" ", 1) for rule in headers["Content-Security-Policy"].split("; "))
    assert policy["default-src"] == policy["frame-ancestors"] == policy["base-uri"] == "'none'"
    assert policy["script-src"] == policy["style-src"] == "'self'"
    assert policy["connect-src"] == f"'self' ws://127.0.0.1:{server.port}"
    assert (headers["X-Content-Type-Options"], headers["X-Frame-Options"]) == ("nosniff", "DENY")
    assert headers["Referrer-Policy"] == "same-origin"
    assert not {"server", "set-cookie", "access-control-allow-origin"} & headers.keys()


def test_a_strange_host_header_reaches_no_policy_or_link(server):
    answer = server.http.post("/api/rooms", json=NEW_ROOM, headers={"Host": "x; script-src *"})
    assert answer.headers["Content-Security-Policy"].endswith("connect-src 'self' ws://localhost")
    assert answer.json()["url"].startswith("http://localhost/r/")


def test_files_are_compressed_and_kept_only_under_this_builds_name(server):
    path = re.search(r"/static/\w+/css/home\.page\.css", server.http.get("/").text)[0]
    headers = server.http.get(path).headers
    assert "immutable" in headers["Cache-Control"]
    assert (headers["Content-Encoding"], headers["X-Content-Type-Options"]) == ("gzip", "nosniff")
    assert server.http.get("/static/older/css/base.css").headers["Cache-Control"] == "no-store"
    assert server.http.get("/static/any/%2e%2e/pyproject.toml").status_code == 404


def test_an_uptime_monitor_may_ask_with_head(server):
    assert [server.http.head(path).status_code for path in ("/", "/healthz", "/nowhere")] == [200, 200, 404]


@pytest.mark.parametrize("origin", ["https://elsewhere.test", "null", "http://127.0.0.1.elsewhere.test"])
def test_another_sites_page_cannot_act_for_a_player(server, origin):
    party = open_party(server)
    before, headers = party.state, {"Origin": origin, "Authorization": f"Bearer {party.host.token}"}
    for route, body in (("commands", {"id": "1", "do": "start"}), ("seats", {"name": "Eve"})):
        answer = server.http.post(f"/api/rooms/{party.code}/{route}", json=body, headers=headers)
        assert error_code(answer) == (403, "cross_site")
    with connect(f"ws://127.0.0.1:{server.port}/ws/{party.code}", origin=origin, proxy=None) as refused:
        assert json.loads(refused.recv(30))["error"]["code"] == "cross_site"
    assert party.state == before


def test_no_player_or_spectator_can_do_what_is_the_hosts(server):
    party = start_race(server)
    before = party.state
    arguments = {"seat": "s2", "options": {}, "game": "loop-race", "turn": party.table["turn"]}
    arguments |= {"level": "hard", "name": "Eve", "into": "s1", "evening": 1}
    hosts = {do for do, kind in COMMANDS.items() if kind.sender is Sender.HOST}
    assert hosts >= {"configure", "start", "finish", "new_game", "add_bot", "kick", "make_host", "undo_roll"}
    assert hosts >= {"bump", "flat_tire", "lock", "pause", "play_for", "stand_in"}
    with party.guests[1].connect() as player, party.watch() as spectator:
        for do in hosts:
            fan = {"fan": "f1"} if do == "remove_fan" else {}
            assert player.do(do, **arguments, **fan)["error"]["code"] == "not_host", do
            assert player.do(do, **arguments, **{"as": "s1"})["error"]["code"] == "bad_token"
            assert spectator.do(do, **arguments)["error"]["code"] == "not_seated"
        for do in ("join", "use_pass", "issue_pass", "replace_host", "recommit"):
            assert player.do(do, name="Eve", seat="s1", digest="0")["error"]["code"] == "unknown_command"
    assert error_code(party.guests[1].post("passes", {"seat": "s1"})) == (403, "not_host")
    assert party.state == before


def test_a_body_may_be_64_kib_however_it_is_sent(server):
    def post(content):
        return server.http.post("/api/rooms", content=content, headers={"Content-Type": "application/json"})

    body = json.dumps(NEW_ROOM).encode().ljust(64 * 1024)
    assert post(body).status_code == 201
    assert error_code(post(body + b" ")) == error_code(post(iter([body, b" "]))) == (413, "too_large")


def test_headers_may_not_go_on_for_ever(server):
    with socket.create_connection(("127.0.0.1", server.port), timeout=20) as client:
        client.sendall(b"GET / HTTP/1.1\r\nCookie: ".ljust(64 * 1024 + 1, b"x"))
        assert client.recv(1000).startswith(b"HTTP/1.1 400 ")


def test_a_request_that_never_ends_is_dropped_and_a_socket_is_not(configured):
    starts = (b"", b"GET / HT", b"POST /api/rooms HTTP/1.1\r\nHost: x\r\nContent-Length: 9\r\n\r\n{")
    with open_party(configured).host.connect() as player, ExitStack() as stack:
        clients = [
            stack.enter_context(socket.create_connection(("127.0.0.1", configured.port), 20)) for _ in starts
        ]
        for client, start in zip(clients, starts, strict=True):
            client.sendall(start)
        for client in clients:
            with suppress(ConnectionResetError):
                assert client.recv(1) == b""
        assert player.do("start")["type"] == "ack"


def test_the_stands_fill_but_players_still_get_in(configured):
    party = open_party(configured)
    with party.watch(), party.watch(), party.watch() as third, party.host.connect() as player:
        assert third.first["error"] == {
            "code": "stands_full",
            "message": "The stands are full: 2 are watching.",
            "key": "refused-stands-full",
            "params": {"watching": 2},
        }
        assert player.first["type"] == "welcome"


def test_a_seat_has_only_so_many_tabs(configured):
    host = open_party(configured).host
    with host.connect() as first, host.connect(), host.connect() as third:
        assert third.first["error"]["code"] == "too_many_tabs"
        assert first.do("start")["type"] == "ack"


def test_silent_sockets_are_few_and_short_lived(configured):
    party = open_party(configured)
    url = f"ws://127.0.0.1:{configured.port}/ws/{party.code}"
    with ExitStack() as stack:
        silent = [stack.enter_context(connect(url, proxy=None)) for _ in range(3)]
        codes = sorted(json.loads(each.recv(30))["error"]["code"] for each in silent)
    assert codes == ["no_hello", "no_hello", "too_many_sockets"]
    with Socket(configured, party.code) as polite:
        assert polite.first["type"] == "welcome"


def test_a_full_server_makes_no_room_until_old_ones_expire(new_server):
    server = new_server("--max-rooms", 1, "--keep-days", 3 / 86_400, "--idle-seconds", 0.2)
    party = open_party(server, players=1)
    with party.host.connect():
        assert error_code(server.http.post("/api/rooms", json=NEW_ROOM)) == (409, "server_full")
    eventually(lambda: "Deleted 1 rooms" in server.output)
    assert error_code(party.get("")) == (410, "room_expired")
    assert "towed away" in server.http.get(f"/r/{party.code}").text
    eventually(lambda: server.http.post("/api/rooms", json=NEW_ROOM).status_code == 201)


def test_a_connection_with_thousands_of_requests_waiting_is_closed(configured):
    with socket.create_connection(("127.0.0.1", configured.port), 20) as client:
        client.sendall(b"GET /api/a HTTP/1.1\r\n\r\n" * 2000)
        assert client.recv(12) == b"HTTP/1.1 400"


def test_a_made_up_host_name_cannot_overflow_a_qr_code(configured):
    invite = configured.http.get(
        f"/api/rooms/{open_party(configured).code}/invite", headers={"Host": "a" * 9000}
    )
    assert invite.json()["shareable"] is False


def test_a_player_gets_in_past_all_the_silent_sockets_of_their_address(configured):
    party = open_party(configured)
    url = f"ws://127.0.0.1:{configured.port}/ws/{party.code}"
    with connect(url, proxy=None), connect(url, proxy=None), party.host.connect() as player:
        assert player.first["seat"] == "s1"


def test_a_token_may_travel_beside_the_login_of_a_proxy(server):
    party = open_party(server)

    def chat(headers):
        command = {"id": "1", "do": "chat", "text": "hi"}
        return server.http.post(f"/api/rooms/{party.code}/commands", json=command, headers=headers)

    for login in ("Basic ZnJpZW5kOnNlc2FtZQ==", "Bearer the-proxys-own"):
        assert chat({"Authorization": login, "Speedway-Token": party.host.token}).status_code == 200
    assert chat({"Authorization": "Bearer wrong"}).headers["WWW-Authenticate"] == "Bearer"
    refused = chat({"Speedway-Token": "wrong"})
    assert error_code(refused) == (403, "bad_token")
    assert "WWW-Authenticate" not in refused.headers


def test_only_one_module_of_the_pages_sends_tokens_or_calls_the_api():
    scripts = {file: file.read_text() for file in (ROOT / "static" / "js").rglob("*.js")}
    sends = re.compile(r"""fetch\([^)]*/api|Authorization["']?:|Speedway-Token""")
    assert [file.name for file, text in scripts.items() if sends.search(text)] == ["api.js"]

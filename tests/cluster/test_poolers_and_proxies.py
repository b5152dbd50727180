import signal
import socket
from concurrent.futures import ThreadPoolExecutor

import httpx

from tests.support.guests import start_race
from tests.support.process import eventually
from tests.support.proxies import caddy, pgbouncer


def test_no_command_fails_behind_pgbouncer_in_transaction_mode(start_pair, postgres_server, postgres):
    with pgbouncer(postgres_server.port) as port:
        servers = start_pair(database=postgres.replace(f":{postgres_server.port}/", f":{port}/"))
        parties = [start_race(server, board="sprint") for server in servers * 2]
        with ThreadPoolExecutor() as threads:
            list(threads.map(lambda party: party.play_race(), parties))
        assert ["failed" in server.output for server in servers] == [False, False]
        for server in servers:
            server.stop()


def test_an_idle_connection_outlasts_uvicorns_five_seconds(server, new_server):
    def ask(connection):
        connection.sendall(b"HEAD /healthz HTTP/1.1\r\nHost: x\r\n\r\n")
        assert connection.recv(4096).startswith(b"HTTP/1.1 200")

    impatient = new_server("--keep-alive-seconds", 6)
    with (
        socket.create_connection(("127.0.0.1", server.port), 30) as proxy,
        socket.create_connection(("127.0.0.1", impatient.port), 30) as younger,
    ):
        ask(proxy)
        ask(younger)
        assert younger.recv(4096) == b""
        ask(proxy)


def test_caddy_stops_asking_a_server_that_hangs(start_pair, tmp_path):
    hung, sound = start_pair()
    party = start_race(sound)

    def all_answer():
        try:
            return all(proxy.get(f"/api/rooms/{party.code}").status_code == 200 for _ in range(6))
        except httpx.TimeoutException:
            return False

    with caddy(tmp_path, hung, sound) as url, httpx.Client(base_url=url, trust_env=False, timeout=2) as proxy:
        eventually(all_answer)
        hung.process.send_signal(signal.SIGSTOP)
        try:
            eventually(all_answer, 60)
        finally:
            hung.process.send_signal(signal.SIGCONT)

"""`speedway serve`."""

import logging
import multiprocessing
import os
import signal
import socket
import sys
import threading
from collections.abc import Callable
from multiprocessing.connection import wait

import segno

from app.cli.flags import with_settings
from app.errors import SetupError
from app.logs import configure_logging
from app.settings import Settings
from app.store.opening import open_database
from app.web import server
from app.web.addresses import EVERY_INTERFACE, lan_addresses

log = logging.getLogger(__name__)


@with_settings(*Settings.model_fields)
def serve(settings: Settings) -> None:
    """Serve the games. Each flag is also a variable: --data-dir is SPEEDWAY_DATA_DIR."""
    # Like Ctrl-C, so that the database is closed and the exit status is 0.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with open_database(settings.data_dir, settings.database_url, alone=True) as database:
        listener = server.listen(settings)
        port = listener.getsockname()[1]
        if settings.workers == 1:
            server.serve(settings, database, listener, lambda: _announce(settings, port))
            return
    _supervise(settings, listener, lambda: _announce(settings, port))


def _announce(settings: Settings, port: int) -> None:
    host = "localhost" if settings.host in EVERY_INTERFACE else settings.host
    here = f"http://{f'[{host}]' if ':' in host else host}:{port}{settings.root_path}/"
    if settings.log_json:
        log.info("Schmorter Speedway is open at %s", here)
        return
    print(f"Schmorter Speedway is open at {here}", flush=True)
    if settings.public_url:
        print(f"Friends go to {settings.public_url}", flush=True)
    elif settings.lan:
        _invite([f"http://{address}:{port}{settings.root_path}/" for address in lan_addresses()])


def _invite(urls: list[str]) -> None:
    if not urls:
        print("This machine is on no network, so friends cannot reach it yet.", flush=True)
        return
    print(f"Friends on this network go to {urls[0]}")
    code = segno.make(urls[0], micro=False)
    try:
        "▀▄█".encode(sys.stdout.encoding or "ascii")
    except UnicodeEncodeError:
        # Twice the size, in coloured spaces.
        code.terminal(sys.stdout, border=2)
    else:
        code.terminal(compact=True, border=2)
    if urls[1:]:
        print("If that does not open, start again with one of this machine's other addresses:")
        print(*(f"  --public-url {url}" for url in urls[1:]), sep="\n")
    print(flush=True)


def _work(settings: Settings, listener: socket.socket) -> None:
    configure_logging(settings.log_json)
    threading.Thread(target=_stop_with_supervisor, daemon=True).start()
    with open_database(settings.data_dir, settings.database_url, alone=True) as database:
        server.serve(settings, database, listener, lambda: log.info("Worker %d is serving", os.getpid()))


def _stop_with_supervisor() -> None:
    if supervisor := multiprocessing.parent_process():
        supervisor.join()
        os.kill(os.getpid(), signal.SIGTERM)


def _supervise(settings: Settings, listener: socket.socket, on_ready: Callable[[], None]) -> None:
    """Runs several servers on one port, and replaces one that is killed."""

    def start() -> multiprocessing.process.BaseProcess:
        worker = multiprocessing.get_context("spawn").Process(target=_work, args=(settings, listener))
        worker.start()
        return worker

    workers = [start() for _ in range(settings.workers)]
    on_ready()
    try:
        while True:
            wait([worker.sentinel for worker in workers])
            if any((worker.exitcode or 0) > 0 for worker in workers):
                raise SetupError("A worker could not start. Its own message is above.")
            workers = [worker if worker.is_alive() else start() for worker in workers]
    except KeyboardInterrupt:
        pass
    finally:
        for worker in workers:
            worker.terminate()
        for worker in workers:
            worker.join()

"""A loopback relay in front of the tests' PostgreSQL, which can hang, or cut the line at a COMMIT."""

import select
import socket
import socketserver
import threading
from contextlib import suppress


class Relay(socketserver.ThreadingTCPServer):
    daemon_threads = True
    block_on_close = False

    def __init__(self, target_port):
        super().__init__(("127.0.0.1", 0), _Line)
        self.target_port = target_port
        self.port = self.server_address[1]
        self.cut = None
        """`before` or `after` the database gets the next record's COMMIT. None again once done.

        With `vanish` the database gets neither that nor a goodbye, as when a server loses its power.
        """
        self.closed = threading.Event()
        self.flowing = threading.Event()
        self.flowing.set()
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def __exit__(self, *_):
        self.flowing.set()
        self.closed.set()
        self.shutdown()
        self.server_close()


class _Line(socketserver.BaseRequestHandler):
    def handle(self):
        client, relay, writing = self.request, self.server, False
        with socket.create_connection(("127.0.0.1", relay.target_port)) as database, suppress(OSError):
            while True:
                source = select.select([client, database], [], [])[0][0]
                if not (data := source.recv(65_536)):
                    return
                relay.flowing.wait()
                writing |= source is client and b"turn_taken" in data
                if relay.cut and writing and source is client and b"COMMIT" in data:
                    if relay.cut == "after":
                        database.sendall(data)
                        database.recv(65_536)
                    cut, relay.cut = relay.cut, None
                    if cut == "vanish":
                        relay.closed.wait()
                    return
                writing &= b"COMMIT" not in data
                (database if source is client else client).sendall(data)

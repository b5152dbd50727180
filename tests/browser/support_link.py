"""The network between a browser and the server, as a relay on loopback that can misbehave."""

import socket
import threading
from contextlib import suppress


class Link:
    """Open pages at `url`. It passes every byte on until told otherwise."""

    def __init__(self, server):
        self.upgrades = True
        """False: it drops the header that asks for a WebSocket, as a careless proxy does."""
        self.down = False
        """True: it takes no new connection."""
        self.swallowed = threading.Event()
        """Set once an answer has been lost."""
        self.received = []
        """The size of each piece that the server has sent, headers and all."""
        self._server = server
        self._open = set()
        self._dead = set()
        self._lose_after = None
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.url = f"http://127.0.0.1:{self._listener.getsockname()[1]}"
        threading.Thread(target=self._accept, daemon=True).start()

    def die_silently(self):
        """The open connections carry nothing more, and neither end is told."""
        self._dead |= self._open

    def lose_answers(self, after=b""):
        """The next request that holds `after` arrives. Nothing comes back on its connection."""
        self._lose_after = after

    def cut(self):
        for end in list(self._open):
            with suppress(OSError):
                end.shutdown(socket.SHUT_RDWR)

    def close(self):
        self._listener.shutdown(socket.SHUT_RDWR)
        self._listener.close()
        self.cut()

    def _accept(self):
        with suppress(OSError):
            while True:
                threading.Thread(target=self._serve, args=(self._listener.accept()[0],), daemon=True).start()

    def _serve(self, browser):
        with browser, socket.socket() as server, suppress(OSError):
            if self.down:
                return
            server.connect(("127.0.0.1", self._server.port))
            self._open |= {browser, server}
            answers = threading.Thread(target=self._pump, args=(server, browser, False), daemon=True)
            answers.start()
            self._pump(browser, server, True)
            answers.join()
            self._open -= {browser, server}

    def _pump(self, source, sink, asking):
        with suppress(OSError):
            while data := source.recv(65536):
                if source in self._dead:
                    self.swallowed.set()
                    continue
                if asking and self._lose_after is not None and self._lose_after in data:
                    self._lose_after = None
                    self._dead.add(sink)
                if not asking:
                    self.received.append(len(data))
                sink.sendall(data if self.upgrades else data.replace(b"Upgrade: websocket\r\n", b""))
        with suppress(OSError):
            sink.shutdown(socket.SHUT_RDWR)

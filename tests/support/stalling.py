"""A reader that has stopped reading."""

import socket


def _narrow_socket(party):
    narrow = socket.socket()
    narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 2048)
    narrow.connect(("127.0.0.1", party.server.port))
    return narrow


def stalled_download(party):
    """It reads the start of the answer, and no more."""
    narrow = _narrow_socket(party)
    narrow.sendall(f"GET /api/rooms/{party.code}/download HTTP/1.1\r\nHost: x\r\n\r\n".encode())
    assert narrow.recv(12) == b"HTTP/1.1 200"
    return narrow


def stalled_spectator(party):
    """Its small buffers are full after a few updates."""
    return party.watch(sock=_narrow_socket(party), max_queue=1, close_timeout=0)

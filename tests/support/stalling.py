"""A reader that has stopped reading."""

import socket


def stalled_spectator(party):
    """Its small buffers are full after a few updates."""
    narrow = socket.socket()
    narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 2048)
    narrow.connect(("127.0.0.1", party.server.port))
    return party.watch(sock=narrow, max_queue=1, close_timeout=0, ping_interval=None)

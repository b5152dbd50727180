"""A new device that says “That's me”."""

import uuid

from tests.support.guests import Guest


class Asker:
    def __init__(self, party, seat):
        self.socket = party.watch(max_queue=None)
        self.guest = Guest(party.server, party.code, seat, uuid.uuid4().hex)
        self.first = self.ask()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.socket.close()

    def ask(self):
        self.socket.send({"type": "ask", "seat": self.guest.seat, "token": self.guest.token})
        return self.socket.next("asked", "refused")

    def answered_by(self, voucher, agree=True):
        return voucher.post(f"asks/{self.first['ask']}", {"agree": agree})

    def outcome(self):
        return self.socket.next("asked")["state"]


def hand_back(party, seat, voucher):
    """The new device."""
    with Asker(party, seat) as asker:
        assert asker.answered_by(voucher).status_code == 200
        assert asker.outcome() == "granted"
    return asker.guest


def standing(guest):
    headers = {"Authorization": f"Bearer {guest.token}"}
    return guest.server.http.get(f"/api/rooms/{guest.code}/seat", headers=headers).json()

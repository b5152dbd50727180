"""How servers tell each other what is new. It is only a hint: the log is the truth."""

from collections.abc import Callable


class Bus:
    """The bus of a server that has no others to tell."""

    in_touch = True
    """Whether this server would hear of the others."""
    has_peers = False

    async def start(self, on_message: Callable[[str, bytes], None], on_change: Callable[[], None]) -> None:
        """`on_message` gets a room's code and a message; `on_change` follows each change of `in_touch`."""

    def join_site(self, database: str) -> None:
        """Before `start`: hear only the servers whose database has this identity."""

    async def close(self) -> None:
        pass

    def follow(self, code: str, on_ready: Callable[[], None]) -> None:
        """Starts passing on a room's messages. `on_ready` is called each time that they begin to flow."""

    def unfollow(self, code: str) -> None:
        pass

    def publish(self, code: str, message: bytes) -> None:
        """Never waits, and may drop the message."""

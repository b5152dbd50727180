"""Runs the application under uvicorn."""

import gc
import socket
from collections.abc import Callable
from contextlib import suppress

import uvicorn
from fastapi import FastAPI
from sqlalchemy import Engine

from app.errors import SetupError
from app.settings import Settings
from app.web.application import create_app
from app.web.doorstep import doorstep
from app.web.guards import MAX_BYTES
from app.web.wire import Wire

_BACKLOG = 4096


def listen(settings: Settings) -> socket.socket:
    family = socket.AF_INET6 if ":" in settings.host else socket.AF_INET
    both = settings.host == "::" and socket.has_dualstack_ipv6()
    try:
        return socket.create_server(
            (settings.host, settings.port), family=family, backlog=_BACKLOG, dualstack_ipv6=both
        )
    except OSError as error:
        raise SetupError(
            f"Cannot listen on {settings.host}, port {settings.port} ({error.strerror}). "
            "Choose another with --host or --port."
        ) from error


def _allow_many_sockets() -> None:
    """Many systems start a process with room for 1,024 open files, or 256."""
    with suppress(ImportError):
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        # macOS calls the hard limit infinite, yet refuses more than a limit of its own.
        for files in (2**20, 65_536, 10_240) if hard == resource.RLIM_INFINITY else (hard,):
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, files), hard))
                return


def _calm_the_collector() -> None:
    """A move's garbage has no cycles, so collect rarely: only closed sockets and rooms leave any."""
    gc.freeze()
    gc.set_threshold(50_000, 1, 5)


class _Server(uvicorn.Server):
    app: FastAPI
    on_ready: Callable[[], None]

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        if self.started:
            _calm_the_collector()
            self.on_ready()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self.app.state.site.rates.close_queues()
        await super().shutdown(sockets)


def serve(
    settings: Settings, database: Engine, listener: socket.socket, on_ready: Callable[[], None]
) -> None:
    """Serves until Ctrl-C or SIGTERM."""
    _allow_many_sockets()
    app = create_app(settings, database)
    config = uvicorn.Config(
        app,
        lifespan="on",
        backlog=_BACKLOG,
        http=doorstep(settings.request_seconds),
        ws=Wire,
        ws_max_size=MAX_BYTES,
        ws_per_message_deflate=False,
        ws_ping_interval=settings.ping_seconds,
        ws_ping_timeout=settings.ping_seconds,
        proxy_headers=bool(settings.trusted_proxies),
        forwarded_allow_ips=settings.trusted_proxies,
        timeout_keep_alive=settings.keep_alive_seconds,
        timeout_graceful_shutdown=1,
        server_header=False,
        access_log=settings.access_log,
        log_config=None,
    )
    server = _Server(config)
    server.app, server.on_ready = app, on_ready
    with suppress(KeyboardInterrupt):
        server.run([listener])

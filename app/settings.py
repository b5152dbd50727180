"""Every setting. Each is a flag of `speedway serve` and a `SPEEDWAY_` variable."""

import ipaddress
import re
from pathlib import Path
from typing import Annotated, Any, Self
from urllib.parse import urlsplit

import limits
from platformdirs import user_data_path
from pydantic import (
    AfterValidator,
    Field,
    ModelWrapValidatorHandler,
    PrivateAttr,
    field_validator,
    model_validator,
)
from pydantic_settings import BaseSettings, SettingsConfigDict

from app import stray
from app.store.database import SQLITE_FILE

# Behind a proxy that strips the prefix, these could not be told from it.
_OWN_PATHS = ("api", "healthz", "metrics", "print", "r", "rules", "static", "ws")
_SERVICE_LINK = re.compile(r"(tcp|udp|sctp)://.+")
"""What Kubernetes puts in SPEEDWAY_PORT, beside a Service named `speedway`."""
_SITE = re.compile(
    r"\*|(https?://)?(\*\.)?[a-z0-9-]+(\.[a-z0-9-]+)*(:(\d{1,5}|\*))?", re.IGNORECASE | re.ASCII
)


def _rate(text: str) -> str:
    try:
        [_] = limits.parse_many(text)
    except ValueError:
        raise ValueError("a rate looks like 300/minute or 120/10 minutes") from None
    return text


Rate = Annotated[str, AfterValidator(_rate)]


def _unmistakable(url: str | None) -> str | None:
    """A password that is cut short in parsing would show up in messages, as the host or the database."""
    try:
        parts = urlsplit(url or "")
        _ = parts.port
    except ValueError:
        # The parser's own message could quote the password.
        raise ValueError("its port is not a number (in a password, write / as %2F and # as %23)") from None
    beyond = [parts.path, parts.fragment, *(pair.partition("=")[0] for pair in parts.query.split("&"))]
    if "@" in parts.netloc and any("@" in part for part in beyond):
        raise ValueError("it has an @ after its host (in a password, write @ as %40 and / as %2F)")
    return url or None


def _has_host_and_port(url: str) -> bool:
    try:
        parts = urlsplit(url)
        return bool(parts.hostname) and parts.port != 0
    except ValueError:
        return False


def _setting(default: Any, description: str, **bounds: Any) -> Any:
    return Field(default, description=description, **bounds)


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="SPEEDWAY_", env_ignore_empty=True, allow_inf_nan=False)

    host: str = _setting("127.0.0.1", "The address to listen on.")
    port: int = _setting(8000, "The port to listen on; 0 takes a free one.", ge=0, le=65535)
    lan: bool = _setting(False, "Listen on every interface, and print the address for friends.")
    workers: int = _setting(1, "Server processes. More than one needs PostgreSQL and Redis.", ge=1)

    data_dir: Path = _setting(user_data_path("schmorter-speedway"), "The folder of the SQLite file.")
    database_url: str | None = _setting(None, "postgresql://…, in place of SQLite.")
    redis_url: str | None = _setting(None, "redis://…, for several servers on one PostgreSQL.")
    keep_days: float = _setting(90, "Delete a room after this many days unused; 0 for never.", ge=0)
    club_keep_days: float = _setting(
        730, "The same for a club. It follows --keep-days, if only that is given.", ge=0
    )
    backup_dir: Path | None = _setting(None, "Turns on scheduled backups, into this folder.")
    backup_hours: float = _setting(24, "The time between scheduled backups.", gt=0)
    backup_keep: int = _setting(7, "How many scheduled backups are kept.", ge=1)

    root_path: str = _setting("", "The path that a proxy serves the games under, such as /games.")
    public_url: str | None = _setting(None, "The address for invitations, such as https://example.org/games.")
    trusted_proxies: str = _setting("", "Addresses or networks, by commas, whose forwarded headers count.")
    room_password: str | None = _setting(None, "Asked of whoever makes a room. Guests need none.")
    frame_ancestors: str = _setting("", "Sites, by commas, that may embed the TV page.")
    admin_password: str | None = _setting(None, "Turns on the operator's page, at /admin.")

    log_json: bool = _setting(False, "Log one JSON object a line.")
    access_log: bool = _setting(False, "Log every request, with its address and room code.")
    metrics: bool = _setting(False, "Serve Prometheus metrics at /metrics.")

    rate_limits: bool = _setting(True, "Enforce the rates. Size limits and caps always hold.")
    room_rate: Rate = _setting("120/10 minutes", "New rooms from one address.")
    join_rate: Rate = _setting("300/minute", "Seats taken or claimed from one address.")
    fan_rate: Rate = _setting("3000/10 minutes", "Fans who join the stands from one address.")
    bet_rate: Rate = _setting("300/10 seconds", "Slips from one fan.")
    guess_rate: Rate = _setting("200/10 minutes", "Wrong room codes and passwords from one address.")
    admin_rate: Rate = _setting("10/10 minutes", "Wrong operator's passwords from one address. Always on.")
    command_rate: Rate = _setting("300/10 seconds", "Commands from one seat.")
    chat_rate: Rate = _setting("20/10 seconds", "Chat lines from one seat.")
    request_rate: Rate = _setting("1200/minute", "Picks, replays, downloads and previews from one address.")
    ask_rate: Rate = _setting("10/10 minutes", "Requests for a lost seat, in one room.")

    max_rooms: int = _setting(100_000, "Stored rooms.", ge=1)
    max_records: int = _setting(50_000, "Records in a room, after which only the race is finished.", ge=1)
    max_club_records: int = _setting(1_000_000, "The same for a club.", ge=1)
    max_spectators: int = _setting(2000, "Spectators in a room.", ge=0)
    max_tabs: int = _setting(32, "Sockets of one seat on one server.", ge=1)
    max_silent_sockets: int = _setting(2500, "Sockets from one address that have not said hello.", ge=1)
    request_seconds: float = _setting(30, "How long a client may take to send a request.", gt=0)
    keep_alive_seconds: int = _setting(130, "How long an idle connection stays: longer than a proxy's.", ge=1)
    hello_seconds: float = _setting(10, "How long a socket may take to say hello.", gt=0)
    ping_seconds: float = _setting(20, "How often a socket is pinged, and how long it has to answer.", gt=0)
    host_seconds: float = _setting(60, "How long a host may be away before someone else takes over.", gt=0)
    unattended_seconds: float = _setting(180, "How long bots and clocks go on with nobody there.", gt=0)
    idle_seconds: float = _setting(15, "How long a room with nothing to do stays in memory.", gt=0)

    _warnings: dict[str, str] = PrivateAttr(default_factory=dict)

    @property
    def warnings(self) -> dict[str, str]:
        """By setting: the end of a sentence about what was odd in it."""
        return self._warnings

    @model_validator(mode="wrap")
    @classmethod
    def _as_meant(cls, given: dict[str, Any], validate: ModelWrapValidatorHandler[Self]) -> Self:
        read = {name: cls._read(name, value) for name, value in given.items()}
        settings = validate({name: value for name, (value, _) in read.items() if value is not None})
        settings._warnings = {name: warning for name, (_, warning) in read.items() if warning}
        return settings

    @classmethod
    def _read(cls, name: str, value: Any) -> tuple[Any, str | None]:
        """The value that was meant, or None for the default, and any warning."""
        if not (value and isinstance(value, str | Path) and (field := cls.model_fields.get(name))):
            return value, None
        if field.annotation in (Path, Path | None):
            meant = stray.meant_folder(value) or field.default
            is_odd = name == "data_dir" and meant != Path(value)
            return stray.data_folder(Path(value), meant) if is_odd else (meant, None)
        text = str(value)
        if name.endswith("password") or "password=" in text:
            # It may be in use as it stands.
            strays = stray.strays_in(text)
            return text, f"has {strays}, and that counts as part of it." if strays else None
        if name == "port" and _SERVICE_LINK.fullmatch(text):
            return None, f"is {text}, the address of a Kubernetes Service, so port {field.default} is used."
        return stray.trimmed(text) or None, None

    @field_validator("frame_ancestors")
    @classmethod
    def _sites(cls, text: str) -> str:
        """As a Content-Security-Policy lists them."""
        sites = [site.removesuffix("/") for site in text.replace(",", " ").split()]
        for site in sites:
            if not _SITE.fullmatch(site):
                raise ValueError(f"{site!r} is not a site such as https://example.org, with no path")
        return " ".join(sites)

    @field_validator("public_url")
    @classmethod
    def _web_address(cls, url: str | None) -> str | None:
        if url and not re.fullmatch(r"https?://[^/\s?#]+[^\s?#]*", url):
            raise ValueError("it must look like https://example.org or https://example.org/games")
        if url and not _has_host_and_port(url):
            raise ValueError("it needs a host, and any port must be a number from 1 to 65535")
        return url.rstrip("/") if url else None

    @field_validator("database_url")
    @classmethod
    def _postgresql(cls, url: str | None) -> str | None:
        if url and not url.startswith(("postgresql://", "postgres://", "postgresql+psycopg://")):
            raise ValueError("it must start with postgresql:// (for SQLite, set --data-dir instead)")
        return _unmistakable(url)

    @field_validator("redis_url")
    @classmethod
    def _redis(cls, url: str | None) -> str | None:
        if url and not url.startswith(("redis://", "rediss://")):
            raise ValueError("it must start with redis:// or rediss://")
        return _unmistakable(url)

    @field_validator("trusted_proxies")
    @classmethod
    def _networks(cls, proxies: str) -> str:
        # uvicorn would take a mistyped one for a name, and silently trust nobody.
        if proxies not in ("", "*"):
            for proxy in proxies.split(","):
                ipaddress.ip_network(proxy.strip())
        return proxies

    @property
    def database(self) -> Path | str:
        return self.database_url or self.data_dir / SQLITE_FILE

    @property
    def days_for_clubs(self) -> float:
        given = self.model_fields_set
        return (
            self.keep_days if "keep_days" in given and "club_keep_days" not in given else self.club_keep_days
        )

    @model_validator(mode="after")
    def _fit_together(self) -> Self:
        path = (self.root_path or urlsplit(self.public_url or "").path).strip("/")
        self.root_path = f"/{path}" if path else ""
        if not re.fullmatch(r"(/[\w~-][\w.~-]*)*", self.root_path, re.ASCII):
            raise ValueError("--root-path, or the path of --public-url, must look like /games")
        if path.partition("/")[0] in _OWN_PATHS:
            raise ValueError(f"--root-path cannot begin with any of /{', /'.join(_OWN_PATHS)}")
        if self.admin_password and path == "admin":
            raise ValueError("--root-path cannot be /admin, where --admin-password puts its page")
        if self.lan:
            self.host = "0.0.0.0"
        if self.redis_url and not self.database_url:
            raise ValueError("--redis-url is for several servers, which also need --database-url")
        if self.workers > 1 and not self.redis_url:
            raise ValueError("--workers above 1 needs --database-url and --redis-url")
        return self

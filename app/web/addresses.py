"""The address to give to friends."""

import ipaddress
import re
import socket
from urllib.parse import urlsplit

import ifaddr
import segno
from starlette.requests import HTTPConnection

from app.web.context import site_of

_HOST = re.compile(r"([A-Za-z0-9._-]{1,253}|\[[0-9A-Fa-f:.]{1,45}\])(:\d{1,5})?")
_ORIGIN = re.compile(rf"https?://{_HOST.pattern}(?=/|$)")
_TUNNEL = re.compile(
    r"^(u?tun|tap|wg|zt|ppp|ipsec)|wireguard|wintun|tailscale|zerotier|vpn|lynx", re.IGNORECASE
)
_VIRTUAL = re.compile(
    r"^(docker|podman|cni|lx[cd]|br-|bridge|veth|virbr|vmnet|vnic|vbox)|virtual|vmware|parallels",
    re.IGNORECASE,
)
_ELSEWHERE = ("192.0.2.1", 9)
"""Set aside for documentation, so only the default route leads there."""
_LONG_URL = 120
EVERY_INTERFACE = ("0.0.0.0", "::")


def _default_route_address() -> str | None:
    """Connecting a datagram socket only looks up the route. Nothing is sent."""
    try:
        with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
            probe.connect(_ELSEWHERE)
            return str(probe.getsockname()[0])
    except OSError:
        return None


def lan_addresses() -> list[str]:
    """This machine's addresses, the likeliest to be on the home network first."""
    default = _default_route_address()
    ranked = []
    for adapter in ifaddr.get_adapters():
        # On Windows the name is only a number.
        names = (adapter.name, getattr(adapter, "nice_name", ""))
        is_tunnel, is_virtual = (any(map(kind.search, names)) for kind in (_TUNNEL, _VIRTUAL))
        for address in (ipaddress.ip_address(ip.ip) for ip in adapter.ips if isinstance(ip.ip, str)):
            if not (address.is_loopback or address.is_link_local):
                is_default = str(address) == default
                # A VPN may hold the default route, but the friends are not in it.
                is_unlikely = is_tunnel or (is_virtual and not is_default)
                ranked.append((is_unlikely, not is_default, not address.is_private, str(address)))
    return list(dict.fromkeys(address for *_, address in sorted(ranked)))


def lan_address() -> str | None:
    return next(iter(lan_addresses()), None)


def unmapped(client: tuple[str, int] | None) -> tuple[str, int] | None:
    """On `--host ::`, IPv4 clients come as `::ffff:10.0.0.1`, which `--trusted-proxies` would not know."""
    return (client[0].removeprefix("::ffff:"), client[1]) if client and "." in client[0] else client


def hostname(url: str) -> str | None:
    found = _ORIGIN.match(url)
    return found[1].strip("[]").lower() if found else None


def is_loopback(url: str) -> bool:
    name = hostname(url) or "localhost"
    try:
        address = ipaddress.ip_address(name)
    except ValueError:
        return name == "localhost" or name.endswith(".localhost")
    return address.is_loopback or address.is_unspecified


def request_origin(connection: HTTPConnection) -> str:
    """Scheme, host and port, as the client sees them."""
    host = connection.headers.get("host", "")
    scheme = "https" if connection.scope["scheme"] in ("https", "wss") else "http"
    origin = f"{scheme}://{host if _HOST.fullmatch(host) else 'localhost'}"
    # A proxy may hide the scheme and the port, but a page of ours still knows them.
    page = _ORIGIN.match(connection.headers.get("referer", ""))
    from_us = connection.scope["path"].startswith("/api/") and page and hostname(page[0]) == hostname(origin)
    return page[0] if page and from_us else origin


def public_address(connection: HTTPConnection) -> str:
    """The home page's address, with no slash at the end."""
    settings = site_of(connection).settings
    if settings.public_url:
        parts = urlsplit(settings.public_url)
        return f"{parts.scheme}://{parts.netloc}{settings.root_path}"
    origin = request_origin(connection)
    if settings.lan and is_loopback(origin) and (address := lan_address()):
        origin = f"http://{address}:{connection.scope['server'][1]}"
    return origin + settings.root_path


def room_url(connection: HTTPConnection, code: str) -> str:
    return f"{public_address(connection)}/r/{code}"


def qr_code(url: str) -> str:
    """An SVG image, as a data URI."""
    # Choosing the best of the eight masks is most of the work, and too much of it for a made-up host name.
    code = segno.make(url, error="m", micro=False, mask=None if len(url) < _LONG_URL else 2)
    return code.svg_data_uri(omitsize=True, border=2, light="#fff")

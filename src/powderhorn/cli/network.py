"""Where a phone on the local network finds the companion. Nothing here sends anything."""

import io
import ipaddress
import re
import socket
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import segno
from rich.console import Console

from powderhorn.wording.language import _

_EVERYWHERE = ("", "0.0.0.0", "::")
_ROUTES = Path("/proc/net/fib_trie")  # Linux lists its own addresses here, and often names itself 127.0.1.1


def _default_routes_address() -> list[str]:
    """To connect a datagram socket only looks up the route. The address is one that is kept for examples (RFC 5737)."""
    with suppress(OSError), socket.socket(type=socket.SOCK_DGRAM) as probe:
        probe.connect(("203.0.113.1", 9))
        return [probe.getsockname()[0]]
    return []


def _listed_addresses() -> list[str]:
    """From the machine's interfaces, or else from its name."""
    with suppress(OSError):
        return re.findall(r"(\d+\.\d+\.\d+\.\d+)\s+/32 host LOCAL", _ROUTES.read_text(encoding="ascii"))
    with suppress(OSError, UnicodeError):
        return socket.gethostbyname_ex(socket.gethostname())[2]
    return []


def own_addresses() -> list[str]:
    """The default route's first, since a virtual adapter's may look just like a home router's. Then the likeliest."""
    listed = sorted(_listed_addresses(), key=lambda host: (not host.startswith("192.168."), not host.startswith("10.")))
    return list(dict.fromkeys(_default_routes_address() + listed))


def _is_reachable(host: str) -> bool:
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return host.lower() != "localhost"
    return not (address.is_loopback or address.is_link_local)


def _print_code(address: str) -> None:
    drawn = io.StringIO()
    segno.make_qr(address).terminal(drawn, compact=True)
    try:
        drawn.getvalue().encode(sys.stdout.encoding or "ascii")
    except UnicodeEncodeError:  # this terminal has no blocks to draw it with
        return
    # The blocks are the light squares, so the colours must not be left to the terminal's theme.
    Console().print(drawn.getvalue().rstrip("\n"), style="bright_white on black", soft_wrap=True)


def network_addresses(host: str, port: int, find: Callable[[], list[str]]) -> list[str]:
    """None if the server listens on loopback alone."""
    found = [] if host == "::" else find() if host in _EVERYWHERE else [host]  # a socket on :: takes no IPv4
    hosts = [name for name in found if _is_reachable(name)]
    return [f"http://{f'[{name}]' if ':' in name else name}:{port}" for name in hosts]


def invite_phones(host: str, port: int, find: Callable[[], list[str]]) -> None:
    addresses = [f"{address}/companion" for address in network_addresses(host, port, find)]
    for address in addresses:
        print(_("The companion, for a phone on this network: {address}", address=address))
    if addresses:
        _print_code(addresses[0])
    elif host in _EVERYWHERE:
        print(_("This machine's network address was not found. For a QR code, give it with --host."))

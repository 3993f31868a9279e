"""Finds the address that a visitor's limits are counted by, even behind a proxy.

Each proxy appends its own client's address to `X-Forwarded-For`. Whatever comes before the part
that our own proxies added was written by the visitor, and cannot be trusted.
"""

import re
from contextlib import suppress
from ipaddress import IPv4Address, IPv6Address, IPv6Network, ip_address
from typing import Any
from urllib.parse import urlsplit

from django.conf import settings

from seaboard.assets.static_server import Application
from seaboard.config.environment import DEFAULT_PORTS

Address = IPv4Address | IPv6Address

_WITH_A_PORT = re.compile(r"\[(.+)\](?::\d+)?|([\d.]+):\d+")


def with_client_address(inner: Application) -> Application:
    """Wrap an application so that its `client` is the visitor, and not our proxy."""

    async def application(scope: Any, receive: Any, send: Any) -> None:
        await inner(scope | {"client": [client_address(scope), 0]}, receive, send)

    return application


def client_address(scope: Any) -> str:
    """Return the visitor's IPv4 address, or their IPv6 /64, in which they can pick any address."""
    address = ip_address(scope["client"][0])
    if _can_be_our_proxy(address, scope["server"][1]):
        forwarded = b",".join(text for name, text in scope["headers"] if name == b"x-forwarded-for")
        for entry in reversed(forwarded.decode("latin1").split(",")):
            if not (earlier := _parse_address(entry.strip())):
                break
            address = earlier
            if not _is_named_proxy(address):
                break
    return str(address if address.version == 4 else IPv6Network((int(address), 64), strict=False))


def _can_be_our_proxy(peer: Address, our_port: int) -> bool:
    """Return whether the peer may be the operator's proxy, whose `X-Forwarded-For` is trusted."""
    if settings.SEABOARD_PROXIES:
        return peer.is_loopback or _is_named_proxy(peer)
    if not settings.SEABOARD_URL:
        return False
    if peer.is_loopback:
        return True
    if settings.SEABOARD_SHARED or _is_the_public_port(our_port):
        return False
    # Binding one address implies a proxy. A container binds them all, and its peer is the bridge.
    return not (ip_address(settings.SEABOARD_INTERFACE).is_unspecified and peer.is_global)


def _is_the_public_port(our_port: int) -> bool:
    """Return whether the public address leads straight to us, with no proxy between."""
    public = urlsplit(settings.SEABOARD_URL)
    return public.scheme == "http" and (public.port or DEFAULT_PORTS["http"]) == our_port


def _is_named_proxy(address: Address) -> bool:
    """Return whether `SEABOARD_PROXIES` includes an address."""
    return any(address in network for network in settings.SEABOARD_PROXIES)


def _parse_address(entry: str) -> Address | None:
    """Return the address in an entry of `X-Forwarded-For`, without any port, or None."""
    if found := _WITH_A_PORT.fullmatch(entry):
        entry = found[1] or found[2]
    with suppress(ValueError):
        address = ip_address(entry)
        return (isinstance(address, IPv6Address) and address.ipv4_mapped) or address
    return None

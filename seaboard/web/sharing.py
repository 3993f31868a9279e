"""Links to give out, and who will be able to open them.

MERGED: This machine's address on its local network.
"""

import re
from enum import StrEnum
from ipaddress import IPv4Interface, ip_address
from urllib.parse import urlsplit

import ifaddr
import segno
from django.conf import settings
from django.http import HttpRequest
from django.urls import reverse
from msgspec import Struct

from seaboard.tables.domain.room import Role


class Reach(StrEnum):
    COMPUTER = "computer"
    NETWORK = "network"
    INTERNET = "internet"


class Link(Struct):
    url: str
    qr: str


class Links(Struct):
    reach: Reach
    seat: Link
    invites: dict[Role, Link]
    screen: Link | None


def links(request: HttpRequest, token: str, invites: dict[Role, str]) -> Links:
    site, watching = best_address(request), invites.get(Role.SPECTATOR)
    return Links(
        screen=_link_with_qr(site + reverse("watch", args=[watching])) if watching else None,
        reach=reach_of(site),
        seat=_link_with_qr(seat_url(request, token)),
        invites={
            role: _link_with_qr(site + reverse("join", args=[code]))
            for role, code in invites.items()
        },
    )


def seat_url(request: HttpRequest, token: str) -> str:
    return best_address(request) + reverse("seat", args=[token])


def reach_of(site: str) -> Reach:
    host = urlsplit(site).hostname or ""
    try:
        address = ip_address(host)
    except ValueError:
        if host.split(".")[-1] == "localhost":
            return Reach.COMPUTER
        return Reach.NETWORK if "." not in host or host.endswith(".local") else Reach.INTERNET

    if address.is_loopback:
        return Reach.COMPUTER
    return Reach.INTERNET if address.is_global else Reach.NETWORK


def best_address(request: HttpRequest) -> str:
    """A host who browses on loopback still needs links that others can open."""
    if settings.SEABOARD_URL:
        return str(settings.SEABOARD_URL)

    site = f"{request.scheme}://{request.get_host()}"
    if settings.SEABOARD_SHARED and reach_of(site) is Reach.COMPUTER and (lan := lan_address()):
        return f"http://{lan}:{request.get_port()}"
    return site


def _link_with_qr(url: str) -> Link:
    return Link(url, segno.make_qr(url).svg_data_uri(border=3, light="#fff", omitsize=True))


_VIRTUAL = re.compile(
    # How Linux and macOS begin their names,
    r"^(docker|br-|bridge|veth|virbr|vmnet|vboxnet|u?tun|tap|wg|zt|ppp)"
    # and what Windows' descriptions hold. Its names are GUIDs.
    r"|virtualbox|vmware|wi-fi direct|vpn|tunnel|wintun|tailscale|zerotier",
    re.IGNORECASE,
)


def lan_address() -> str | None:
    """Return the likeliest address. It is read from the interfaces, so nobody is contacted."""
    found = [
        (bool(_VIRTUAL.search(adapter.nice_name)), IPv4Interface((each.ip, each.network_prefix)))
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
        if isinstance(each.ip, str)
    ]
    usable = [(virtual, ip) for virtual, ip in found if not ip.is_loopback and not ip.is_link_local]
    best = min(usable, key=lambda pair: _rank(*pair), default=None)
    return str(best[1].ip) if best else None


def _rank(is_virtual: bool, address: IPv4Interface) -> tuple[bool, ...]:
    """Return the signs against an address, the gravest first.

    A computer has a network's first address when it made that network, as it does for WSL.
    Hyper-V's adapters are told apart by that alone, since one of them may carry the real network.
    """
    is_first = int(address.ip) == int(address.network.network_address) + 1
    return is_virtual, is_first, not address.ip.is_private

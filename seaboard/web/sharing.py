"""The links that a table gives out, the address in them, and who will be able to open them."""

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

_VIRTUAL = re.compile(
    # These begin the names of virtual adapters on Linux and macOS.
    r"^(docker|br-|bridge|veth|virbr|vmnet|vboxnet|u?tun|tap|wg|zt|ppp)"
    # These appear in their descriptions on Windows, whose names are GUIDs.
    r"|virtualbox|vmware|wi-fi direct|vpn|tunnel|wintun|tailscale|zerotier",
    re.IGNORECASE,
)


class Reach(StrEnum):
    """How far away an address can be opened from."""

    COMPUTER = "computer"
    NETWORK = "network"
    INTERNET = "internet"


class Link(Struct):
    """An address, and its QR code as a data URI."""

    url: str
    qr: str


class Links(Struct):
    """A seat's own link, the invites that it may give out, and the big screen's link."""

    reach: Reach
    seat: Link
    invites: dict[Role, Link]
    screen: Link | None


def links(request: HttpRequest, token: str, invites: dict[Role, str]) -> Links:
    """Return the links for a seat's token and its invites."""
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
    """Return the link that opens the seat with this token."""
    return best_address(request) + reverse("seat", args=[token])


def reach_of(site: str) -> Reach:
    """Return whether an address is for this computer, its local network or the internet."""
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
    """Return the site's address for links that other people are to open.

    A host who browses on loopback still needs links that others can use.
    """
    if settings.SEABOARD_URL:
        return str(settings.SEABOARD_URL)

    site = f"{request.scheme}://{request.get_host()}"
    if settings.SEABOARD_SHARED and reach_of(site) is Reach.COMPUTER and (lan := lan_address()):
        return f"http://{lan}:{request.get_port()}"
    return site


def _link_with_qr(url: str) -> Link:
    return Link(url, segno.make_qr(url).svg_data_uri(border=3, light="#fff", omitsize=True))


def lan_address() -> str | None:
    """Return this machine's likeliest address on its local network, if it has one.

    It is read from the interfaces, so nobody is contacted.
    """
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
    """Return a sort key that holds the signs against an address, the strongest first.

    A computer has a network's first address when it made that network, as it does for WSL.
    Hyper-V's adapters are told apart by that alone, since one of them may carry the real network.
    """
    is_first = int(address.ip) == int(address.network.network_address) + 1
    return is_virtual, is_first, not address.ip.is_private

"""Links to give out, and who will be able to open them."""

from enum import StrEnum
from ipaddress import ip_address
from urllib.parse import urlsplit

import segno
from django.conf import settings
from django.http import HttpRequest
from django.urls import reverse
from msgspec import Struct

from seaboard.network import lan_address
from seaboard.tables.room.table import Role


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
        screen=_link(site + reverse("watch", args=[watching])) if watching else None,
        reach=reach_of(site),
        seat=_link(seat_url(request, token)),
        invites={
            role: _link(site + reverse("join", args=[code])) for role, code in invites.items()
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


def _link(url: str) -> Link:
    return Link(url, segno.make_qr(url).svg_data_uri(border=3, light="#fff", omitsize=True))

"""Reading the settings that hold addresses."""

import re
import sys
from contextlib import suppress
from ipaddress import IPv4Network, IPv6Address, IPv6Network, ip_network
from urllib.parse import urlsplit

Network = IPv4Network | IPv6Network

DEFAULT_PORTS = {"http": 80, "https": 443}


def origin_of(url: str) -> str | None:
    """Return a site's address as a browser writes it in `Origin`, or None if it is not one."""
    with suppress(ValueError):
        parts = urlsplit(url.strip().rstrip("/"))
        has_more = parts.path or parts.query or parts.fragment or "@" in parts.netloc
        if parts.scheme in DEFAULT_PORTS and parts.hostname and not has_more:
            port = "" if parts.port in (None, DEFAULT_PORTS[parts.scheme]) else f":{parts.port}"
            return f"{parts.scheme}://{_host(parts.hostname)}{port}"
    return None


def _host(name: str) -> str:
    if ":" in name:
        return f"[{IPv6Address(name)}]"
    host = name.encode("idna").decode()
    if not re.fullmatch(r"[a-z0-9.-]+", host):
        raise ValueError(name)
    return host


def public_url(typed: str) -> str:
    if not typed.strip():
        return ""
    return origin_of(typed) or sys.exit(
        "SEABOARD_URL must be an address with no path, like https://example.org"
    )


def proxy_networks(typed: str) -> list[Network]:
    try:
        return [ip_network(each, strict=False) for each in typed.replace(",", " ").split()]
    except ValueError:
        sys.exit("SEABOARD_PROXIES must list addresses or networks, like 10.0.0.2, 192.0.2.0/24")

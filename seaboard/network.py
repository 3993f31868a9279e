"""This machine's address on its local network."""

import re
from ipaddress import IPv4Interface

import ifaddr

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
    best = min(usable, key=lambda pair: _doubts(*pair), default=None)
    return str(best[1].ip) if best else None


def _doubts(is_virtual: bool, address: IPv4Interface) -> tuple[bool, ...]:
    """Return the signs against an address, the gravest first.

    A computer has a network's first address when it made that network, as it does for WSL.
    Hyper-V's adapters are told apart by that alone, since one of them may carry the real network.
    """
    is_first = int(address.ip) == int(address.network.network_address) + 1
    return is_virtual, is_first, not address.ip.is_private

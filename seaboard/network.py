"""This machine's address on its local network."""

from ipaddress import ip_address

import ifaddr

_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "tun", "utun")


def lan_address() -> str | None:
    """Read from the interfaces, so that finding it contacts nobody."""
    found = [
        (adapter.name.startswith(_VIRTUAL), ip_address(address.ip))
        for adapter in ifaddr.get_adapters()
        for address in adapter.ips
        if isinstance(address.ip, str)
    ]
    usable = [(virtual, ip) for virtual, ip in found if not ip.is_loopback and not ip.is_link_local]
    best = min(usable, key=lambda pair: (pair[0], not pair[1].is_private), default=None)
    return str(best[1]) if best else None

"""Who is believed about a visitor's address. Peers beyond loopback are made up."""

import pytest

from seaboard.config.environment import origin_of, proxy_networks
from seaboard.server.client_address import client_address

VISITOR, FORGED = "93.184.216.34", "1.2.3.4"
LAN, BRIDGE, DISTANT = "192.168.1.9", "172.17.0.1", "8.8.4.4"


@pytest.fixture(autouse=True)
def behind_a_proxy(settings):
    settings.SEABOARD_URL = "https://sea.example.org"


def address(peer, *values):
    headers = [(b"x-forwarded-for", value.encode()) for value in values]
    return client_address({"client": [peer, 1], "server": ["", 8000], "headers": headers})


@pytest.mark.parametrize(
    ("values", "believed"),
    [
        ([], "127.0.0.1"),
        ([f"{FORGED}, {VISITOR}"], VISITOR),
        ([FORGED, f"{FORGED},{VISITOR}"], VISITOR),
        ([f"{FORGED}, 127.0.0.1"], "127.0.0.1"),
        ([f"{VISITOR}:50123"], VISITOR),
        ([f"::ffff:{VISITOR}"], VISITOR),
        (["2001:DB8:0:1:a:b:c:d"], "2001:db8:0:1::/64"),
        (["[2001:db8:0:1::2]:50123"], "2001:db8:0:1::/64"),
        (["fe80::1%eth0"], "fe80::/64"),
        ([f"{FORGED}, unknown"], "127.0.0.1"),
        ([f"{FORGED},"], "127.0.0.1"),
        (["Åland"], "127.0.0.1"),
    ],
)
def test_the_last_address_is_believed(values, believed):
    assert address("127.0.0.1", *values) == believed


def test_nobody_is_believed_without_a_public_address(settings):
    settings.SEABOARD_URL = ""

    assert address("127.0.0.1", VISITOR) == "127.0.0.1"


def test_a_visitor_on_a_shared_network_is_not_believed_though_the_tunnel_is(settings):
    settings.SEABOARD_SHARED, settings.SEABOARD_INTERFACE = True, "0.0.0.0"

    assert [address(peer, VISITOR) for peer in (LAN, "127.0.0.1")] == [LAN, VISITOR]


def test_a_container_believes_its_bridge_but_not_the_internet(settings):
    settings.SEABOARD_INTERFACE = "0.0.0.0"

    assert [address(peer, VISITOR) for peer in (BRIDGE, DISTANT)] == [VISITOR, DISTANT]


def test_nginx_on_another_machine_is_believed_at_the_address_bound_for_it(settings):
    settings.SEABOARD_INTERFACE = "10.0.0.2"

    assert [address(peer, VISITOR) for peer in (LAN, DISTANT)] == [VISITOR, VISITOR]


def test_nobody_is_believed_where_the_public_address_is_seaboards_own_port(settings):
    settings.SEABOARD_URL, settings.SEABOARD_INTERFACE = "http://192.168.1.2:8000", "192.168.1.2"

    assert address(LAN, FORGED) == LAN


def test_named_proxies_are_passed_over_and_no_other_machine_is_believed(settings):
    settings.SEABOARD_INTERFACE = "0.0.0.0"
    settings.SEABOARD_PROXIES = proxy_networks(f"8.8.0.0/16, {BRIDGE}")

    assert address(BRIDGE, f"{FORGED}, {VISITOR}, {DISTANT}") == VISITOR
    assert address("127.0.0.1", f"{FORGED}, {VISITOR}", DISTANT) == VISITOR
    assert address(BRIDGE, f"{FORGED}, junk, {DISTANT}") == DISTANT
    assert address(LAN, FORGED) == LAN


@pytest.mark.parametrize(
    ("typed", "origin"),
    [
        (" HTTP://Sea.Example.org:80/ ", "http://sea.example.org"),
        ("https://sea.example.org:80", "https://sea.example.org:80"),
        ("https://[2001:DB8:0::1]:443", "https://[2001:db8::1]"),
        ("https://Åland.example", "https://xn--land-poa.example"),
        ("https://sea.example.org/a", None),
        ("https://sea.example.org?a", None),
        ("https://ann@sea.example.org", None),
        ("sea.example.org", None),
    ],
)
def test_an_address_is_written_as_a_browser_writes_it(typed, origin):
    assert origin_of(typed) == origin

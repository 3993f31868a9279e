"""The address in the links that a table gives out."""

import pytest

from seaboard.web.sharing import links, reach_of
from tests.support.client import Seat
from tests.support.server import Server


@pytest.mark.parametrize(
    ("site", "reach"),
    [
        ("http://127.0.0.1:8000", "computer"),
        ("http://localhost:8000", "computer"),
        ("http://[::1]:8000", "computer"),
        ("http://192.168.1.20:8000", "network"),
        ("http://laptop.local:8000", "network"),
        ("https://sea.example.org", "internet"),
    ],
)
def test_who_can_reach_an_address(site, reach):
    assert reach_of(site) == reach


def test_a_sharing_host_on_loopback_gets_links_for_the_network(rf, settings, monkeypatch):
    settings.SEABOARD_SHARED = True
    monkeypatch.setattr("seaboard.web.sharing.lan_address", lambda: "192.168.1.20")
    made = links(rf.get("/", SERVER_NAME="127.0.0.1", SERVER_PORT="8000"), "token", {})

    assert (made.reach, made.seat.url) == ("network", "http://192.168.1.20:8000/seat/token")


def test_links_use_the_public_address_and_other_names_are_told_how_to_get_in(tmp_path):
    with Server(tmp_path, SEABOARD_URL="https://sea.example.org") as server:
        host = Seat.host(server)

        assert host.call("/links")[1]["invites"]["player"]["url"].startswith(
            "https://sea.example.org/join/"
        )
        assert server.call("/healthz", headers={"Host": "sea.example.org"})[0] == 200
        status, answer = server.call("/api/scenarios", headers={"Host": "other.example.org"})
        assert status == 400
        assert "SEABOARD_URL" in answer["error"]

"""A real server, sent what tunnels and proxies send."""

import json
import sys
from contextlib import closing
from itertools import count
from socket import create_connection

import pytest
from websockets.sync.client import connect

from tests.seaboard.ops.helpers import NEW_TABLE, Browser, error_of, seaboard
from tests.support.client import Seat
from tests.support.server import ROOT, Server

TUNNEL = "https://gull.example.org"
ADVICE = f"SEABOARD_URL={TUNNEL}"

_addresses = count(1)


@pytest.fixture(scope="module")
def public_server(tmp_path_factory):
    """Run a server whose address has capitals and a default port, and whose password has 0x85."""
    settings = {
        "SEABOARD_URL": "HTTPS://Gull.Example.org:443/",
        "SEABOARD_PASSWORD": "Åland… voilà",
        "SEABOARD_LIMITS": "on",
    }
    with Server(tmp_path_factory.mktemp("tunnel"), **settings) as running:
        yield running
        assert running.errors == ""


def create(server, password, forwarded_for):
    headers = {"Seaboard-Password": password.encode(), "X-Forwarded-For": forwarded_for}
    return server.call("/api/tables", NEW_TABLE, headers=headers)


def host(server):
    password = server.settings.get("SEABOARD_PASSWORD", "")
    status, made = create(server, password, f"192.0.2.{next(_addresses)}")
    assert status == 201
    return Seat(server, made["table"], made["token"], made["invites"])


def through_a_tunnel_that_rewrites_host(server):
    return Browser(server.port, TUNNEL, {"Host": f"localhost:{server.port}"})


def seated(browser, gm):
    """Seat a browser, as if it had joined before the tunnel's address changed."""
    direct = Browser(browser.port)
    assert direct.submit(f"/join/{gm.invites['player']}", name="Ann").status == 302
    browser.cookies = direct.cookies
    return browser


def socket_to(server, gm, **options):
    return connect(f"ws://127.0.0.1:{server.port}/ws/tables/{gm.table}", proxy=None, **options)


def hello(server, gm, browser):
    cookie = {"Cookie": browser.cookie_header}
    with socket_to(server, gm, origin=browser.origin, additional_headers=cookie) as socket:
        socket.send('{"type": "hello"}')
        return json.loads(socket.recv(15))


def say(browser, gm):
    command = json.dumps({"id": "1", "do": "say", "text": "Ahoy"})
    return browser.open(f"/api/tables/{gm.table}/commands", command, browser.csrf)


@pytest.mark.parametrize(
    "header", ["10.0.0.{n}, 198.51.100.7", "198.51.100.8:{n}", "2001:db8:0:1::{n}"]
)
def test_one_visitor_cannot_pass_for_many(public_server, header):
    statuses = [create(public_server, "guess", header.format(n=n))[0] for n in range(1, 22)]

    assert statuses == [403] * 20 + [429]
    assert create(public_server, "guess", "198.51.100.9")[0] == 403


def test_sockets_are_counted_by_the_address_that_the_proxy_added(tmp_path):
    low_limits = [sys.executable, str(ROOT / "tests/support/servers/low_limits_server.py")]
    with Server(tmp_path, low_limits, SEABOARD_URL=TUNNEL, SEABOARD_LIMITS="on") as server:
        gm = host(server)

        def opened(forged, real):
            headers = [("X-Forwarded-For", forged), ("X-Forwarded-For", real)]
            return socket_to(server, gm, additional_headers=headers)

        def answer(socket):
            socket.send('{"type": "ping"}')
            return socket.recv(15)

        with opened("10.0.0.1", "192.0.2.1") as first, opened("10.0.0.2", "192.0.2.1") as second:
            assert all("pong" in answer(each) for each in (first, second))
            with opened("10.0.0.3", "192.0.2.1") as third:
                assert "one address may have 2" in third.recv(5)
            with opened("10.0.0.1", "192.0.2.2") as another:
                assert "pong" in answer(another)


def test_an_unknown_name_is_told_what_to_set_and_not_to_share(server):
    answer = Browser(server.port, TUNNEL, {"X-Forwarded-Proto": "https"}).open("/")

    assert answer.status == 400
    assert ADVICE in answer.text
    assert "--share" not in answer.text


def test_a_form_a_call_and_a_socket_name_the_origin_that_did_not_match(server):
    gm, browser = host(server), through_a_tunnel_that_rewrites_host(server)
    form = browser.new_table()
    call = say(seated(browser, gm), gm)

    assert (form.status, call.status) == (403, 403)
    assert "expired" not in form.text
    for words in (form.text, json.loads(call.text)["error"], hello(server, gm, browser)["error"]):
        assert ADVICE in words


@pytest.mark.parametrize("origin", ["null", "https://<b>.example.org"])
def test_an_origin_that_is_no_address_is_refused_with_no_advice_to_use_it(server, origin):
    gm, browser = host(server), through_a_tunnel_that_rewrites_host(server)
    seated(browser, gm).origin = origin
    form = browser.new_table()

    assert form.status == 403
    for words in (form.text, hello(server, gm, browser)["error"]):
        assert "not this server" in words
        assert "SEABOARD_URL=" not in words
    assert "<b>." not in form.text


def test_an_address_typed_with_capitals_and_a_default_port_is_the_one_that_browsers_send(
    public_server,
):
    gm, browser = host(public_server), through_a_tunnel_that_rewrites_host(public_server)

    assert browser.submit(f"/join/{gm.invites['player']}", name="Ann").status == 302
    assert say(browser, gm).status == 200
    assert hello(public_server, gm, browser)["type"] == "state"
    assert f'"{TUNNEL}/join/' in json.dumps(gm.call("/links")[1])


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("SEABOARD_URL", "https://gull.example.org:port"),
        ("SEABOARD_PROXIES", "10.0.0.1, nginx"),
        ("SEABOARD_PASSWORD", "two\nlines"),
    ],
)
def test_a_setting_that_could_never_work_is_named(tmp_path, name, value):
    assert name in error_of(seaboard(tmp_path, "scenarios", **{name: value}))


def first_line_of_answer(server, path, *headers):
    lines = [f"GET {path} HTTP/1.1".encode(), b"Host: localhost", *headers, b"", b""]
    with closing(create_connection(("127.0.0.1", server.port), timeout=15)) as connection:
        connection.sendall(b"\r\n".join(lines))
        with connection.makefile("rb") as answer:
            return answer.readline()


UPGRADE = [
    b"Upgrade: websocket",
    b"Connection: Upgrade",
    b"Sec-WebSocket-Version: 13",
    b"Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==",
]


@pytest.mark.parametrize("name", ["Cookie", "User-Agent", "X-Forwarded-For", "Referer"])
def test_any_header_may_hold_any_text(public_server, name):
    header = f"{name}: island=Åland…; ".encode() + bytes(range(0x80, 0x100))

    assert b" 200 " in first_line_of_answer(public_server, "/", header)
    assert b" 101 " in first_line_of_answer(public_server, "/ws/tables/0", header, *UPGRADE)


def test_a_control_character_in_a_header_is_still_refused(public_server):
    assert b" 400 " in first_line_of_answer(
        public_server, "/ws/tables/0", b"Cookie: a\x0bb", *UPGRADE
    )

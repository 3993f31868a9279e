"""Behind TLS: Django's own checks, any tunnel, and the shipped configuration in a real nginx."""

import json

import pytest
from websockets.sync.client import connect

from seaboard.tables.storage.sizes import LARGEST_TABLE
from tests.seaboard.ops.helpers import Browser, printed, seaboard
from tests.seaboard.server.nginx import Nginx
from tests.support.client import Seat, until
from tests.support.server import Server
from tests.support.services import free_port


@pytest.fixture(scope="module")
def public_port():
    return free_port()


@pytest.fixture(scope="module")
def public(public_port):
    return f"https://127.0.0.1:{public_port}"


@pytest.fixture(scope="module")
def server(tmp_path_factory, public):
    with Server(tmp_path_factory.mktemp("tls"), SEABOARD_URL=public, SEABOARD_LIMITS="on") as it:
        yield it
        assert it.errors == ""


@pytest.fixture(scope="module")
def nginx(public_port, server):
    with Nginx(public_port, server.port) as running:
        yield running


def test_the_deployment_checks_pass(tmp_path):
    run = seaboard(tmp_path, "check", "--deploy", SEABOARD_URL="https://sea.example.org")

    assert printed(run) == "System check identified no issues (2 silenced).\n"


@pytest.mark.parametrize("proxy", ["silent", "names the scheme", "rewrites the host"])
def test_the_public_address_is_secure_behind_any_proxy(server, public, proxy):
    headers = {} if proxy == "silent" else {"X-Forwarded-Proto": "https"}
    if proxy == "rewrites the host":
        headers["Host"] = f"127.0.0.1:{server.port}"
    browser = Browser(server.port, public, headers)
    table = browser.open(browser.new_table().headers["Location"].partition("#")[0])

    assert table.status == 200
    assert table.headers["Strict-Transport-Security"] == "max-age=3600"
    assert [cookie["secure"] for cookie in browser.cookies.values()] == [True, True]


def test_a_visitor_in_the_clear_is_sent_to_https_but_a_probe_is_not(server, public):
    browser = Browser(server.port, public, {"X-Forwarded-Proto": "http"})

    assert browser.open("/rules/?a=b").headers["Location"] == f"{public}/rules/?a=b"
    assert browser.open("/healthz").status == 200


def test_the_host_still_plays_on_plain_loopback(server):
    browser = Browser(server.port)
    table = browser.open(browser.new_table().headers["Location"].partition("#")[0])

    assert table.status == 200
    assert "Strict-Transport-Security" not in table.headers


def test_a_page_joins_and_plays_through_nginx(nginx, server, public):
    gm, browser = Seat.host(server), nginx.browser()
    assert browser.submit(f"/join/{gm.invites['player']}", name="Ann").status == 302

    commands = f"/api/tables/{gm.table}/commands"
    say = json.dumps({"id": "1", "do": "say", "text": "Ahoy"})
    with connect(
        f"wss://127.0.0.1:{nginx.port}/ws/tables/{gm.table}",
        ssl=nginx.trust,
        proxy=None,
        origin=public,
        additional_headers={"Cookie": browser.cookie_header},
    ) as socket:
        socket.send('{"type": "hello"}')
        assert json.loads(socket.recv(15))["type"] == "state"
        assert browser.open(commands, say, {"Origin": public}).status == 403
        assert browser.open(commands, say, browser.csrf).status == 200
        until(lambda: "Ahoy" in socket.recv(15))


def test_nginx_sends_plain_http_to_https(nginx):
    assert Browser(nginx.plain_port).open("/a?b").headers["Location"] == "https://127.0.0.1/a?b"


@pytest.mark.slow
def test_nginx_passes_the_largest_import_and_refuses_a_byte_more(nginx, server):
    file = json.dumps(Seat.host(server).call("/export")[1]).encode().ljust(LARGEST_TABLE)
    assert nginx.browser().open("/api/import", file).status == 201

    refused = nginx.browser().open("/api/import", b"", {"Content-Length": LARGEST_TABLE + 1})
    assert refused.status == 413
    assert "200 MB" in json.loads(refused.text)["error"]


def test_a_forged_address_does_not_lift_a_limit(nginx):
    forged = [{"X-Forwarded-For": f"192.0.2.{number}"} for number in range(21)]
    statuses = [nginx.browser().open("/api/import", b"{}", each).status for each in forged]

    assert (statuses[0], statuses[-1]) == (400, 429)


def test_the_logs_of_nginx_hold_no_key_even_when_seaboard_is_down(server):
    gm = Seat.host(server)
    key = gm.token
    paths = [f"/{page}/{key}" for page in ("seat", "join", "watch", "Join", "/seat", "t", "api")]
    paths += [f"/{key}", f"/?seat={key}", f"/report/{gm.table}/1/{key}", f"/t/{gm.table}/{key}"]
    headers = {"Referer": f"https://127.0.0.1/seat/{key}", "Authorization": f"Bearer {key}"}

    with Nginx(free_port(), free_port()) as nginx:
        for path in [*paths, f"/t/{gm.table}"]:
            answer = nginx.browser().open(path, headers=headers)
            assert (answer.status, json.loads(answer.text)["retry"]) == (503, True)
            Browser(nginx.plain_port).open(path, headers=headers)
        nginx.browser().open(paths[0], b"", {"Content-Length": 2**30})
        Browser(nginx.port).open(paths[0])

        until(lambda: "GET /seat/... 400" in nginx.logs)
        assert f"GET /t/{gm.table} 503" in nginx.logs
        assert key not in nginx.logs

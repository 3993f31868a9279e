"""Real failures are logged, and no secret with them."""

import json
import sys
from pathlib import Path

import pytest

from seaboard.logs import redact
from seaboard.tables.storage.tokens import new_token
from tests.seaboard.ops.helpers import NEW_TABLE, Browser, startup_output
from tests.support.client import Seat, Socket
from tests.support.server import Server

LEAKING = [sys.executable, str(Path(__file__).with_name("leaking_server.py"))]
PASSWORD = {"Seaboard-Password": "open sesame"}


@pytest.fixture(scope="module")
def server(tmp_path_factory, postgres):
    settings = {
        "DATABASE_URL": postgres.new_database().replace("@", ":hunter%402@"),
        "SEABOARD_PASSWORD": "open sesame",
        "SEABOARD_SECRET_KEY": "a (short) key",
    }
    with Server(tmp_path_factory.mktemp("careless"), LEAKING, **settings) as running:
        yield running


@pytest.fixture
def gm(server):
    _, made = server.call("/api/tables", NEW_TABLE, headers=PASSWORD)
    return Seat(server, made["table"], made["token"], made["invites"])


def leaks(gm, *more):
    """Return the secrets that the server has logged. Even the start of one counts."""
    secrets = [gm.token, *gm.invites.values(), "hunter", "sesame", "(short)", *more]
    return [secret for secret in secrets if secret[:12] in gm.server.errors]


def test_the_start_names_the_database_without_its_password(server, postgres):
    said = startup_output(server)

    assert "Tables are kept in the PostgreSQL database seaboard_" in said
    assert f"on 127.0.0.1:{postgres.port}." in said
    assert "hunter" not in said


def test_refused_requests(server, gm):
    browser = Browser(server.port)
    answers = [
        browser.open(f"/join/{gm.invites['player']}/"),
        browser.open(f"/{gm.token}?token={gm.token}"),
        browser.open(f"/seat/{gm.token}", "no=csrf"),
        browser.open(f"/seat/{gm.token}", headers={"Host": f"{gm.token}.example.org"}),
        browser.open(f"/rules/{gm.token}/?" + "a&" * 1001),
        browser.open(f"/t/{gm.token}?" + "a&" * 1001),
        browser.new_table(password="open sesame!"),
    ]

    assert [answer.status for answer in answers] == [404, 404, 403, 400, 404, 400, 403]
    assert "TooManyFieldsSent" in server.errors
    assert leaks(gm) == []


def test_a_page_that_fails(server, gm):
    browser = Browser(server.port)

    assert browser.submit(f"/seat/{gm.token}").status == 500
    for logged in ("/seat/[redacted]", "in fail_everywhere", "in a thread"):
        assert logged in server.errors
    assert leaks(gm, *(cookie.value for cookie in browser.cookies.values())) == []


def test_bad_messages_on_a_socket(server, gm):
    with Socket(server, gm.table) as socket:
        for message in (gm.token, b"\xff" + gm.token.encode(), json.dumps({"type": gm.token})):
            socket.write(message)
            assert not socket.read()["ok"]
    with Socket(server, gm.token) as socket:
        socket.write({"type": "hello", "invite": gm.invites["spectator"]})
        assert not socket.read()["ok"]

    assert "/ws/tables/[redacted]" in server.errors
    assert leaks(gm) == []


def test_a_database_error_that_quotes_a_row(server, gm):
    joining = {"invite": gm.invites["player"], "name": "Ann"}
    server.query("ALTER TABLE tables_storedseat ADD CONSTRAINT no_ann CHECK (name <> 'Ann')")
    assert server.call("/api/join", joining)[0] == 503
    assert 'violates check constraint "no_ann"\nDETAIL:  [redacted]\n' in server.errors
    assert leaks(gm) == []


@pytest.mark.slow
def test_a_database_error_that_quotes_a_value(server, gm):
    server.kill()  # It logs only one failure of the database in half a minute.
    server.start()
    joining = {"invite": gm.invites["player"], "name": "Bob"}
    server.query("ALTER TABLE tables_invite RENAME TO away")
    server.query("CREATE TABLE tables_invite (code integer, table_id text, role text)")
    assert server.call("/api/join", joining)[0] == 503
    server.query("DROP TABLE tables_invite; ALTER TABLE away RENAME TO tables_invite")

    assert 'invalid input syntax for type integer: "[redacted]"' in server.errors
    assert leaks(gm) == []


def test_any_key_is_hidden_and_names_in_code_are_not():
    names = "TransactionManagementError in _get_response_async_now, 0002_parts_stored_apart"

    assert {redact(new_token()) for _ in range(5000)} == {"[redacted]"}
    assert redact("AbcdEfgh".ljust(len(new_token()), "x")) == "[redacted]"
    assert redact(names) == names

"""The password for creating tables."""

import json
import unicodedata
from itertools import count

import pytest

from tests.seaboard.ops.helpers import NEW_TABLE, Browser, startup_output
from tests.support.client import Seat
from tests.support.server import Server

PASSWORD = "$ø ré-ancrer ⚓"

_addresses = count(1)


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """Run a server with a public address, so that each test can come from an address of its own."""
    settings = {
        "SEABOARD_PASSWORD": PASSWORD,
        "SEABOARD_LIMITS": "on",
        "SEABOARD_URL": "http://sea.example.org",
        "SEABOARD_KEEP_DAYS": "90",
    }
    with Server(tmp_path_factory.mktemp("password"), **settings) as running:
        yield running
        assert running.errors == ""


@pytest.fixture
def browser(server):
    return visitor(server)


def visitor(server):
    return Browser(server.port, headers={"X-Forwarded-For": f"192.0.2.{next(_addresses)}"})


def call(browser, password, path="/api/tables", body=NEW_TABLE):
    return browser.open(path, json.dumps(body), {"Seaboard-Password": password.encode()})


def host(server):
    made = json.loads(call(visitor(server), PASSWORD).text)
    return Seat(server, made["table"], made["token"], made["invites"])


def tables(server):
    return server.query("SELECT count(*) FROM tables_storedtable")


def test_the_server_states_its_terms_and_not_its_password(server, browser):
    said = startup_output(server)

    assert "needs the password" in said
    assert "90 days" in said
    assert PASSWORD not in said
    assert "removes a table after 90 days" in browser.open("/").text


@pytest.mark.parametrize("password", ["", "wrong", PASSWORD[:-1], PASSWORD + "x"])
def test_nothing_is_created_without_it(server, browser, password):
    file = host(server).call("/export")[1]
    before = tables(server)
    answers = [
        call(browser, password),
        call(browser, password, "/api/import", file),
        browser.new_table(password=password),
    ]

    assert [(each.status, "password" in each.text) for each in answers] == [(403, True)] * 3
    assert tables(server) == before
    assert "seaboard_password" not in browser.cookies


def test_it_is_taken_however_its_accents_are_encoded(browser):
    assert call(browser, unicodedata.normalize("NFD", PASSWORD)).status == 201


def test_joining_does_not_need_it(server, browser):
    gm = host(server)
    gm.invite("Ann")

    assert browser.submit(f"/join/{gm.invites['player']}", name="Bob").status == 302


def test_a_browser_is_asked_once_and_its_cookie_is_no_use_to_other_sites(server, browser):
    assert 'type="password"' in browser.open("/editor/").text
    assert browser.new_table(password=PASSWORD).status == 302
    assert 'type="password"' not in browser.open("/editor/").text
    assert browser.new_table().status == 302

    file = json.dumps(host(server).call("/export")[1])
    assert browser.open("/api/import", file).status == 403
    assert browser.open("/api/import", file, browser.csrf).status == 201

    browser.cookies["seaboard_password"] = "0" * 64
    assert browser.new_table().status == 403


def test_a_wrong_one_keeps_what_was_typed(browser):
    typed = {"name": "Nel", "mode": "computer", "level": "skilled", "lobby": "on"}
    page = browser.new_table(password="wrong-one", side="british", **typed).text

    for kept in ('value="Nel"', '"computer" checked', '"skilled" checked', '"lobby" checked'):
        assert kept in page
    assert "wrong-one" not in page


def test_guessing_is_stopped_for_that_address_but_not_for_a_browser_that_knows(server, browser):
    assert browser.new_table(password=PASSWORD).status == 302
    guesser = Browser(server.port, headers=browser.headers)

    assert [call(guesser, f"guess {n}").status for n in range(21)] == [403] * 20 + [429]
    assert call(guesser, PASSWORD).status == 429
    assert guesser.new_table(password=PASSWORD).status == 429
    assert browser.new_table().status == 302
    assert call(visitor(server), PASSWORD).status == 201


@pytest.mark.slow
def test_a_new_password_is_asked_for_again_and_none_is_never_asked_for(tmp_path):
    with Server(tmp_path, SEABOARD_PASSWORD="old") as server:
        browser = Browser(server.port)
        assert browser.new_table(password="old").status == 302

        for password, status in (("old", 302), ("new", 403), ("", 302)):
            server.kill()
            server.settings["SEABOARD_PASSWORD"] = password
            server.start()
            assert browser.new_table().status == status
        assert "This server" not in Browser(server.port).open("/").text

"""A real server, on each database, refuses clearly whatever it does not accept, and plays on."""

import json
from contextlib import ExitStack
from urllib.parse import quote

import pytest

from rules import registry
from rules.referee import QUESTIONS
from tests.seaboard.fuzz import documents, edge_values, messages
from tests.seaboard.fuzz.mutations import as_bytes, as_json, damaged
from tests.seaboard.fuzz.runner import fuzzed, note, randoms, sometimes
from tests.seaboard.fuzz.server_checks import (
    check_answer,
    check_plays_on,
    delete_table,
    imported_seats,
    nothing_logged,
    seats_at,
    succeeded,
)
from tests.seaboard.fuzz.traffic import Traffic
from tests.support.client import Seat, until
from tests.support.room import ONE_OF_EACH
from tests.support.server import DUEL, Server

MESSAGES_IN_A_RUN = 25
RULESETS = list(registry.GAMES)


@pytest.fixture(
    scope="module", params=["sqlite", pytest.param("postgresql", marks=pytest.mark.slow)]
)
def host(request, tmp_path_factory):
    settings = {}
    if request.param == "postgresql":
        settings["DATABASE_URL"] = request.getfixturevalue("postgres").new_database()
    with Server(tmp_path_factory.mktemp("fuzzed"), **settings) as running:
        yield running


def post(server, path, data, token=None):
    """Post a body, and return the answer, or None if it was clearly refused."""
    note((path, data))
    status, answer = server.call(path, data, token)
    return answer if succeeded(status, answer) else None


def write(socket, data, as_text):
    """Write to a socket, which must stay open, and return whether it got an `ok`."""
    note(data)
    already = len(socket.frames)
    socket.write(data.decode(errors="replace") if as_text else data)
    socket.catch_up()

    results = [f for f in map(json.loads, socket.frames[already:]) if f["type"] == "result"]
    for result in results:
        check_answer(result)
    return any(result["ok"] for result in results)


def send_fuzzed(server, rng):
    """Send made-up messages over sockets and HTTP in turn.

    Return the ways by which something was accepted.
    """
    seats = seats_at(Seat.host(server, scenario=rng.choice(ONE_OF_EACH), seed=1))
    gm, ways = seats[0], set()
    if rng.random() < 0.8:
        gm.do("start")

    traffic = Traffic(rng, gm)
    with ExitStack() as stack:
        sockets = {seat: stack.enter_context(seat.socket()) for seat in seats}
        onlooker = stack.enter_context(gm.socket())
        for _ in range(MESSAGES_IN_A_RUN):
            seat = rng.choice([gm, rng.choice(seats)])
            if rng.random() < 0.7:
                data = traffic.frame(sockets[seat].view)
                ways |= {"socket"} if write(sockets[seat], data, rng.random() < 0.7) else set()
            else:
                path, data = traffic.request(sockets[seat].view)
                ways |= {"http"} if post(server, path, data, seat.token) else set()

        check_plays_on(seats)
        until(lambda: onlooker.equals_fresh_load(gm))
    check_can_be_moved(server, gm)
    delete_table(seats)
    return ways


def check_can_be_moved(server, gm):
    """Check that a table exports and imports, which reads and validates all that is stored."""
    _, file = gm.call("/export")
    if file["seaboard"] == "table":
        status, made = server.call("/api/import", file)
        assert status == 201, made
        delete_table(imported_seats(server, made))


@fuzzed(1, 150, rng=randoms)
def test_messages(host, rng):
    with nothing_logged(host):
        send_fuzzed(host, rng)


def test_messages_are_sometimes_accepted(host):
    assert sometimes(lambda rng: send_fuzzed(host, rng) == {"socket", "http"})


@fuzzed(3, 200, rng=randoms)
def test_new_tables_from_scenario_files(host, rng):
    file = documents.scenario(rng, rng.choice(RULESETS))
    with nothing_logged(host):
        post(host, rng.choice(["/api/drafts", "/api/drafts/drawn", "/api/drafts/preview"]), file)
        body = b'{"name": "Gwen", "role": "gm", "scenario": %s}' % file
        if made := post(host, "/api/tables", body):
            seats = seats_at(Seat(host, made["table"], made["token"], made["invites"]))
            check_plays_on(seats)
            check_can_be_moved(host, seats[0])
            delete_table(seats)


@fuzzed(3, 300, rng=randoms)
def test_imports(host, rng):
    with nothing_logged(host):
        if made := post(host, "/api/import", documents.export(rng, rng.choice(RULESETS))):
            seats = imported_seats(host, made)
            if rng.random() < 0.5:
                succeeded(*seats[0].send("rewind", turn=rng.choice([1, 2])))
            check_plays_on(seats)
            delete_table(seats)


@fuzzed(3, 200, rng=randoms)
def test_what_needs_no_table(host, rng):
    question = as_json(messages.question(rng, rng.choice(list(QUESTIONS))))
    with nothing_logged(host):
        post(host, "/api/ask", rng.choice([question, damaged(rng, question)]))
        post(host, "/api/designs", documents.design(rng))
        post(host, "/api/fleets", documents.fleet_list(rng))


@fuzzed(3, 300, rng=randoms)
def test_hosting_joining_and_queries(host, rng):
    def spoilt(body):
        name = rng.choice([*body, "name"])
        odd = [edge_values.anything(rng), edge_values.spliced(rng, str(body[name]))]
        return as_json(body | {name: rng.choice(odd)})

    with nothing_logged(host):
        new = {
            "scenario": DUEL,
            "name": "Gwen",
            "role": "gm",
            "seed": rng.choice(edge_values.INTEGERS),
        }
        made = post(host, "/api/tables", spoilt(new)) or post(host, "/api/tables", as_json(new))
        gm = Seat(host, made["table"], made["token"]) if made else Seat.host(host)
        invite = rng.choice(list((made["invites"] if made else gm.invites).values()))
        post(host, "/api/join", spoilt({"invite": invite, "name": "Ann"}))

        for name in ("as", "seat", "before", "turn", "scene", "all"):
            value = rng.choice(
                [*edge_values.TEXTS, *map(str, [*edge_values.INTEGERS, 999_999_999])]
            )
            path = "/log" if name in ("as", "before") else "/replay"
            note((path, name, value))
            succeeded(*gm.call(f"{path}?{name}={quote(as_bytes(value[:1000]))}"))
        assert gm.view["status"] == "lobby"

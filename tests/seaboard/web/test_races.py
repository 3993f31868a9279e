"""A request is overtaken, at each of its steps in turn, by a command that shuts its sender out."""

import json
import sys
from itertools import count

import pytest

from tests.support.client import Seat, Socket
from tests.support.cookies import Browser
from tests.support.server import ROOT, Server

RACING = [sys.executable, str(ROOT / "tests/support/servers/racing_server.py")]
ANN = 2
DELETE, REMOVE = {"do": "delete_table"}, {"do": "remove_seat", "seat": ANN}
RELINK = {"do": "relink_seat", "seat": ANN}
RIVALS = [DELETE, REMOVE, RELINK]


@pytest.fixture(scope="module")
def racing(tmp_path_factory, storage):
    with Server(tmp_path_factory.mktemp("racing"), RACING, **storage()) as running:
        yield running
        assert running.errors == ""


def table(server):
    """Return Gwen, the GM of a finished scene, and Ann, its host.

    The invites are yet to be made.
    """
    gm = Seat.host(server)
    ann = gm.invite("Ann")
    ann.do("take_side", side="britain")
    gm.do("give_side", side="united-states", to="computer")
    gm.do("hand_over", role="host", seat=ANN)
    gm.do("start")
    gm.do("end_scene")
    gm.do("renew_invite", role="player")
    return gm, ann


def overtaken(server, prepare, rivals=RIVALS, steps=None):
    """Return the answers to a request that each rival command overtakes at each step.

    `prepare` takes the two seats, and returns the function that makes the request.
    """
    plan, answers = server.data / "race.json", []
    seats = None
    for rival in rivals:
        for step in steps or count():
            seats = seats or table(server)
            ask, command = prepare(*seats), {"id": "rival", **rival}
            plan.write_text(json.dumps({"step": step, "token": seats[0].token, "command": command}))
            answer = ask()
            if plan.exists():
                assert step, "The request took no step at all."
                plan.unlink()
                break
            answers.append(answer)
            seats = None
    return answers


def statuses(*arguments, **more):
    return {status for status, _ in overtaken(*arguments, **more)}


def test_the_links_are_refused(racing):
    assert statuses(racing, lambda _, ann: lambda: ann.call("/links")) == {401}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("path", "body"),
    [
        ("", None),
        ("/log?before=1000", None),
        ("/whispers", None),
        ("/replay?turn=1", None),
        ("/export", None),
        ("/commands", {"id": "late", "do": "say", "text": "Still here"}),
        ("/preview", {"do": "say", "text": "Still here"}),
    ],
)
def test_a_call_is_refused(racing, path, body):
    assert statuses(racing, lambda _, ann: lambda: ann.call(path, body)) == {401}


def test_a_gm_who_has_just_stepped_down_is_not_given_the_new_gms_invite(racing):
    def prepare(gm, _):
        return lambda: gm.call("/links")

    answers = overtaken(racing, prepare, [{"do": "hand_over", "role": "gm", "seat": ANN}])
    assert {(status, len(links["invites"])) for status, links in answers} == {(200, 0)}


def test_a_dead_invite_seats_nobody(racing):
    def prepare(gm, _):
        return lambda: racing.call("/api/join", {"invite": gm.invites["gm"], "name": "Mal"})

    assert statuses(racing, prepare, [DELETE, {"do": "renew_invite", "role": "gm"}]) == {404}


@pytest.mark.slow
def test_the_page_of_a_dead_invite_says_so(racing):
    def prepare(gm, _):
        browser, path = Browser(racing), f"/join/{gm.invites['gm']}"
        browser.open(path)
        return lambda: browser.open(path, {"name": "Mal"})

    for status, text in overtaken(racing, prepare, [DELETE], steps=range(3)):
        assert (status, "This invite no longer works" in text) == (404, True)


def test_no_browser_takes_a_seat_by_a_link_that_has_just_died(racing):
    def prepare(_, ann):
        browser = Browser(racing)
        browser.open(f"/seat/{ann.token}")
        return lambda: browser.open(f"/seat/{ann.token}", {})

    for status, text in overtaken(racing, prepare, steps=range(2)):
        assert (status, "This link opens no seat" in text) == (404, True)


@pytest.mark.slow
@pytest.mark.parametrize("path", ["", "/replay", "/report?hash="])
def test_a_deleted_tables_page_is_not_found(racing, path):
    def prepare(gm, _):
        browser = Browser(racing).take(gm.token)
        return lambda: browser.open(f"/t/{gm.table}{path}")

    assert statuses(racing, prepare, [DELETE]) == {404}


def test_a_socket_that_was_identified_just_before_is_sent_no_state(racing):
    def prepare(_, ann):
        def say_hello():
            with Socket(racing, ann.table) as socket:
                socket.write({"type": "hello", "token": ann.token})
                return socket.read()

        return say_hello

    answers = overtaken(racing, prepare)
    assert {each.get("error") for each in answers} == {"That token does not open this table."}


def test_a_sockets_waiting_command_is_refused(racing):
    def prepare(_, ann):
        socket = ann.socket()
        socket.acknowledges = False

        def command():
            with socket:
                return socket.command("archive_table")

        return command

    answers = overtaken(racing, prepare, steps=[0])
    assert {each.get("error") for each in answers} == {"That token does not open this table."}

"""How a body is taken in or refused. `test_stated_limits` tries each limit's edge."""

import json
import sys
from contextlib import ExitStack

import pytest

from tests.support.client import Duel, Seat, until
from tests.support.limits.memory import MB, memory_of
from tests.support.raw_http import RawRequest, first_answer
from tests.support.server import Server
from tests.support.transfer import exported

HUGE = {"Content-Length": 400 * MB}
CHUNKED = {"Transfer-Encoding": "chunked"}
QUESTION = b'{"ask": "wsim.attempt", "action": "grapple"}'

_on_linux = pytest.mark.skipif(sys.platform != "linux", reason="it reads memory from /proc")


@pytest.mark.parametrize(
    ("method", "path", "limit"),
    [
        ("POST", "/api/join", "64 KB"),
        ("PUT", "/api/join", "64 KB"),
        ("GET", "/api/scenarios", "64 KB"),
        ("POST", "/api/nothing", "64 KB"),
        ("POST", "/api/tables", "1 MB"),
        ("POST", "/api/drafts", "1 MB"),
        ("POST", "/api/%69mport", "200 MB"),
    ],
)
def test_a_call_is_refused_by_its_declared_length(server, method, path, limit):
    with RawRequest(server, path, HUGE, method) as request:
        status, text = request.answer()

    assert (status, json.loads(text)["ok"]) == (413, False)
    assert limit in json.loads(text)["error"]


@pytest.mark.parametrize(("path", "limit"), [("/", "3 MB"), ("/join/x", "64 KB"), ("/x", "64 KB")])
@pytest.mark.parametrize("kind", ["application/x-www-form-urlencoded", "multipart/form-data"])
def test_a_form_is_refused_with_a_page(server, path, limit, kind):
    with RawRequest(server, path, HUGE | {"Content-Type": kind}) as request:
        status, text = request.answer()

    assert (status, "<h1>" in text, limit in text) == (413, True, True)


def test_chunks_are_refused_as_they_pass_the_limit(server):
    with RawRequest(server, "/api/ask", CHUNKED) as request:
        request.send_chunk(b" " * (2**16 + 1))
        status, text = request.answer()

    assert (status, "64 KB" in text) == (413, True)


def test_a_chunked_body_is_read_and_the_connection_is_used_again(server):
    with RawRequest(server, "/api/ask", CHUNKED) as request:
        for chunk in (QUESTION[:9], QUESTION[9:], b""):
            request.send_chunk(chunk)
        assert request.answer()[0] == 200

        request.send(b"GET /healthz HTTP/1.1\r\nHost: 127.0.0.1\r\n\r\n")
        assert request.answer() == (200, '{"ok":true}')


def test_a_client_is_told_to_continue_only_if_its_body_is_wanted(server):
    expect = {"Expect": "100-continue"}
    with RawRequest(server, "/api/ask", HUGE | expect) as request:
        assert request.first_line().startswith("HTTP/1.1 413")

    with RawRequest(server, "/api/ask", {"Content-Length": len(QUESTION)} | expect) as request:
        assert request.first_line() == "HTTP/1.1 100 Continue"
        request.send(QUESTION)
        assert request.answer()[0] == 200


@pytest.mark.slow
@_on_linux
@pytest.mark.parametrize(
    ("path", "method", "status"),
    [("/api/join", "POST", 413), ("/static/js/lib/dom.js", "GET", 200)],
)
def test_a_client_that_sends_all_before_it_reads_gets_its_answer(own_server, path, method, status):
    own_server.call("/api/join", {})
    before = memory_of(own_server.process.pid, "VmHWM")
    with RawRequest(own_server, path, {"Content-Length": 100 * MB}, method) as request:
        for _ in range(100):
            request.send(bytes(MB))

        assert request.answer()[0] == status
    assert memory_of(own_server.process.pid, "VmHWM") - before < 20 * MB
    assert own_server.errors == ""


def test_the_rest_of_a_refused_body_is_not_taken_for_a_request(server):
    with RawRequest(server, "/api/ask", {"Content-Length": 2**16 + 1}) as request:
        assert request.answer()[0] == 413
        request.send(b" " * (2**16 + 1) + b"GET /healthz HTTP/1.1\r\nHost: 127.0.0.1\r\n\r\n")

        assert request.link.recv(100) == b""


def test_an_import_without_the_password_is_refused_before_its_body(tmp_path):
    with (
        Server(tmp_path, SEABOARD_PASSWORD="open sesame") as server,
        RawRequest(server, "/api/import", {"Content-Length": 30 * MB}) as request,
    ):
        status, text = request.answer()

    assert (status, "needs its password" in text) == (403, True)


@pytest.mark.slow
def test_play_goes_on_beside_too_many_uploads_and_their_room_comes_back(tmp_path):
    with Server(tmp_path, SEABOARD_LIMITS="on") as server:
        duel = Duel(server)
        with ExitStack() as stack:
            length = {"Content-Length": 100 * MB}
            begun = [
                stack.enter_context(RawRequest(server, "/api/import", length)) for _ in range(3)
            ]
            for upload in begun:
                upload.send(b" " * (90 * MB))
            assert first_answer(begun)[0] == 429
            duel.ann.answer()

        file = json.dumps(exported(Seat.host(server))).encode().ljust(100 * MB)
        until(lambda: server.call("/api/import", file)[0] == 201, seconds=60)
        assert server.errors == ""


@pytest.mark.slow
@_on_linux
def test_unfinished_messages_in_fragments_hold_no_more_than_a_message_each(own_server):
    def frame(opcode, payload):
        length = bytes([0x80 | len(payload)])  # The first bit says that a mask of zeros follows.
        return bytes([opcode]) + length + bytes(4) + payload

    opening = frame(0x01, b"") + frame(0x00, b"") * 100 + frame(0x00, b"x" * 125) * 8000
    host = Seat.host(own_server)
    with ExitStack() as stack:
        sockets = [stack.enter_context(host.socket()) for _ in range(10)]
        before = memory_of(own_server.process.pid, "VmHWM")
        for socket in sockets:
            socket.connection.socket.sendall(opening)
            assert socket.connection.ping().wait(30)

        assert memory_of(own_server.process.pid, "VmHWM") - before < 4 * MB
        sockets[0].connection.socket.sendall(frame(0x80, b""))
        assert "64 KB" in sockets[0].read("result")["error"]

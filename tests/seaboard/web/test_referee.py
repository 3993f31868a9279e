"""The referee, by `seaboard ask` and over HTTP."""

import json
import subprocess
from codecs import BOM_UTF8

import pytest

from seaboard.library.messages import LARGEST_MESSAGE
from seaboard.tables.rate_limits import QUESTIONS, RateLimit
from tests.support.server import MANAGE, environment

GRAPPLE = b'{"ask": "wsim.attempt", "action": "grapple", "dice": [2]}'
TOO_FAR = b'{"ask": "wsim.shot", "guns": 8, "range": 6, "crew": "crack", "aim": "hull"}'
REFUSED = [
    (b"{not json", 400, "not valid JSON"),
    (b"[1]", 400, "JSON object"),
    (b'{"ask": "caf\xe9"}', 400, "UTF-8"),
    (b"[" * 30_000, 400, "nested too deeply"),
    (b" " * 200_000 + GRAPPLE, 413, "64 KB"),
    (GRAPPLE[:-1] + b" " * (LARGEST_MESSAGE - len(GRAPPLE) + 1) + b"}", 413, "64 KB"),
    (b'{"ask": "wsim.attempt"}', 400, "`action`"),
    (TOO_FAR, 422, "must be rigging"),
]


@pytest.fixture
def referee(tmp_path):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    env = environment(SEABOARD_DATA=str(tmp_path / "data"))
    with subprocess.Popen([*MANAGE, "ask"], env=env, **pipes) as process:
        yield process
        process.kill()
    assert not (tmp_path / "data").exists()


def test_each_line_is_answered_whatever_came_before(referee):
    lines = [BOM_UTF8 + GRAPPLE, b"", b" \t"]
    for bad, _, _ in REFUSED:
        lines += [bad, GRAPPLE]
    output, errors = referee.communicate(b"\r\n".join(lines), timeout=60)
    answers = [json.loads(line) for line in output.splitlines()]

    assert (referee.returncode, errors) == (0, b"")
    assert [answer["success"] for answer in answers[::2]] == [True] * (len(REFUSED) + 1)
    for answer, (_, _, cause) in zip(answers[1::2], REFUSED, strict=True):
        assert answer["ok"] is False
        assert cause in answer["error"]


def test_an_answer_comes_before_the_input_ends_and_a_lost_reader_is_one_line(referee):
    referee.stdin.write(GRAPPLE + b"\n")
    referee.stdin.flush()
    assert json.loads(referee.stdout.readline())["ok"]

    referee.stdout.close()
    referee.stdin.write(GRAPPLE + b"\n")
    referee.stdin.close()
    assert len(referee.stderr.readlines()) == 1


def test_http_needs_no_login_and_refuses_with_a_4xx(server):
    status, answer = server.call("/api/ask", GRAPPLE)
    assert (status, answer["ok"], answer["success"]) == (200, True, True)
    assert server.call("/api/ask")[0] == 405

    for bad, expected, cause in REFUSED:
        status, answer = server.call("/api/ask", bad)
        assert (status, answer["ok"]) == (expected, False)
        assert cause in answer["error"]


def test_an_address_that_asks_too_fast_is_told_to_retry(client, settings, monkeypatch):
    settings.SEABOARD_LIMITS = True
    monkeypatch.setattr("seaboard.tables.rate_limits.QUESTIONS", RateLimit(QUESTIONS.what, 2, 60))

    def ask(address):
        return client.post("/api/ask", GRAPPLE, "application/json", REMOTE_ADDR=address)

    assert [ask("127.0.0.1").status_code for _ in range(3)] == [200, 200, 429]
    assert ask("127.0.0.1").json()["retry"] is True
    assert ask("127.0.0.2").status_code == 200

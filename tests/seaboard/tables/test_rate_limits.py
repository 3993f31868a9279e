"""One person's flood of chat or of messages is refused, and others play on."""

import pytest

from tests.support.client import Duel
from tests.support.server import Server


@pytest.fixture(scope="module")
def limited(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("limited"), SEABOARD_LIMITS="on") as server:
        yield server


def test_a_player_who_chats_too_fast_is_told_to_slow_down_and_others_play_on(limited):
    duel = Duel(limited)
    answers = [duel.ann.send("say", text=str(number)) for number in range(70)]
    refused = [answer for status, answer in answers if status == 429]

    assert refused[0]["retry"] is True
    assert "30 in 10 seconds" in refused[0]["error"]
    assert sum(e["kind"] == "say" for e in duel.bob.state()["log"]) == 70 - len(refused)
    duel.ann.answer()
    duel.bob.do("say", text="Quiet, please")


def test_a_flood_on_one_socket_is_refused_and_another_is_not(limited):
    duel = Duel(limited)
    with duel.ann.socket() as ann, duel.bob.socket() as bob:
        for _ in range(700):
            ann.write({"type": "ping"})

        assert "Too many messages" in ann.read("result")["error"]
        assert bob.command("say", text="Ahoy")["ok"]

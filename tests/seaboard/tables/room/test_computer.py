from dataclasses import replace

import pytest

from rules import registry
from rules.wsim.orders import Plot
from seaboard.tables.room.computer import next_due
from tests.support.room import AMERICA, duel


def crashes(*arguments):
    raise ValueError("lost his head")


def blunders(*arguments):
    return Plot(plots={"chesapeake": "9"})


@pytest.mark.parametrize("captain", [crashes, blunders])
def test_a_captain_that_fails_gives_the_default_order_and_is_logged(captain, monkeypatch, caplog):
    room, ann, *_ = duel()
    room.do(ann, "give_side", side=AMERICA, to="computer")
    monkeypatch.setitem(registry.GAMES, "wsim", replace(registry.GAMES["wsim"], captain=captain))

    assert next_due(room.table).think() == Plot(plots={"chesapeake": "3"})
    assert "computer captain failed" in caplog.text

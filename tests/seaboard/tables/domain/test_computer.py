"""The computer's orders, when its captain fails or the table changes meanwhile."""

from dataclasses import replace

import pytest

from rules import registry
from rules.wsim.model.orders import Plot
from seaboard.tables.domain.computer import next_due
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


def test_a_captain_thinks_again_if_overruled_meanwhile_but_not_for_talk():
    room, gwen, *_ = duel(gm=True)
    room.do(gwen, "give_side", side=AMERICA, to="computer")
    due = next_due(room.table)

    room.do(gwen, "say", text="Ahoy")
    assert due.still_stands(room.table)
    room.do(gwen, "overrule", piece="ship", key="chesapeake", set={"heading": 0, "hull": 1})
    assert not due.still_stands(room.table)


def test_a_captain_that_fails_in_the_same_way_at_every_step_is_logged_once(monkeypatch, caplog):
    def always_crashes(*arguments):
        raise ValueError("lost his head again")

    room, ann, *_ = duel()
    room.do(ann, "give_side", side=AMERICA, to="computer")
    faulty = replace(registry.GAMES["wsim"], captain=always_crashes)
    monkeypatch.setitem(registry.GAMES, "wsim", faulty)

    for _ in range(3):
        next_due(room.table).think()
    assert len(caplog.records) == 1

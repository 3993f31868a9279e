"""What spectators were once shown stays out of later scenes, plain replays and shared reports."""

import re

import pytest

from tests.support.client import Duel


def shared_link(seat):
    return re.search(r"/report/[\w/-]+", seat.page("/report")[1].partition('id="boot"')[2])[0]


def played(server, turns=3, **spectators):
    duel = Duel(server, start=False, seed=1)
    if spectators:
        duel.gm.do("set_spectators", **spectators)
    duel.gm.do("start")
    for _ in range(turns):
        duel.ann.answer(plots={"shannon": "1"})
        for seat in (duel.bob, duel.ann, duel.bob):
            seat.answer()
    duel.gm.do("end_scene")
    return duel


def replayed(seat, query):
    return [entry["text"] for entry in seat.call(f"/replay?{query}")[1]["log"]]


def test_the_grant_and_what_it_showed_end_with_the_scene(server):
    duel = played(server, see_all=True)
    assert "Shannon loads" in str(duel.sam.state()["log"])

    duel.gm.do("new_scene")

    assert not duel.sam.view["spectators"]["see_all"]
    assert "Shannon loads" not in str(
        duel.sam.state()["log"] + duel.sam.call("/log?before=999")[1]["log"]
    )


@pytest.mark.parametrize("delay", [0, 2])
def test_a_past_scene_is_replayed_to_spectators_as_if_there_had_been_no_grant(server, delay):
    granted, plain = played(server, see_all=True, delay=delay), played(server)
    for duel in (granted, plain):
        duel.gm.do("new_scene")

    for turn in (1, 2, 3):
        query = f"scene=1&turn={turn}"
        assert replayed(granted.sam, query) == replayed(plain.sam, query) != []


def test_a_shared_report_does_not_share_the_spectators_grant(server):
    duel = played(server, see_all=True)

    with server.fetch(shared_link(duel.ann)) as response:
        assert not re.search(r'Shannon loads|"secrets": ?\{"', response.read().decode())


def test_a_deleted_tables_report_is_gone(server):
    duel = played(server, turns=1)
    link = shared_link(duel.ann)
    duel.gm.do("delete_table")

    with server.fetch(link) as response:
        assert response.status == 404


def test_spectators_who_are_behind_hear_a_ruling_once(server):
    duel = Duel(server, seed=1)
    duel.gm.do("set_spectators", see_all=True, delay=1)
    duel.gm.do("pause")
    duel.gm.do("end_scene")

    assert str(duel.sam.state()["log"]).count("pauses the game") == 1

"""The option by which a destroyed bow or side loses its weapons."""

import pytest
from msgspec.json import schema

from rules.core.refusals import Refusal
from rules.scalawag.game import SCALAWAG
from tests.support.games.scalawag import Fight, abeam, d8, log_of, refused, shot

REPLY = shot(4, by="x", target="a")


WRECKED = {"wrecked_mounts": True}


def test_a_destroyed_side_keeps_its_weapons():
    game = abeam()
    game.fire(shot(), area=d8("port"))
    game.until("combat", 2)
    game.skip()
    assert (game.view().silenced, "port" in game.view("red").bands["x"]) == ({}, True)

    game.fire(REPLY)
    assert game["a"].taken["bow"] == 21


def test_with_wrecked_mounts_a_destroyed_side_replies_once_and_is_then_silent():
    game = abeam(conditions=WRECKED)
    game.fire(shot(), area=d8("port"))
    assert game.view().silenced == {}
    game.fire(REPLY, area=d8("aft"))
    game.until("combat", 2)
    game.skip()

    assert (game["a"].taken["aft"], game.view().silenced) == (21, {"x": ["port"]})
    with refused("combat", "port is destroyed, and with wrecked mounts"):
        game.fire(REPLY)


def test_the_gm_can_change_wrecked_mounts_in_play():
    game = abeam(conditions=WRECKED)
    game.overrule("damage", "a", starboard=0)
    events = game.overrule("mounts", wrecked_mounts=False)
    game.fire(shot())

    assert "weapons on a destroyed area can fire" in log_of("red", events)
    assert game["x"].taken["bow"] == 21


def test_in_the_lobby_the_gm_is_sent_to_the_options():
    with pytest.raises(Refusal, match="lobby's options"):
        Fight(phase="lobby").overrule("mounts", wrecked_mounts=True)


def test_the_gm_s_form_says_that_wrecked_mounts_acts_at_once_and_it_does():
    game = abeam()
    game.overrule("damage", "a", starboard=0)
    game.overrule("mounts", wrecked_mounts=True)
    assert game.view().silenced == {"a": ["starboard"]}
    assert "acts at once" in str(schema(SCALAWAG.gm_controls["mounts"].form))

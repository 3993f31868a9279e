"""Damage is shown at once, and takes effect as the round ends."""

import pytest

from rules.core.contract import Level, Result
from rules.core.hexes import Hex
from rules.core.refusals import Refusal
from rules.scalawag.game import SCALAWAG
from rules.scalawag.terms import Mode
from tests.support.scalawag import LoadedDice, Seas, abeam, d8, log_of, refused, ship, shot

REPLY = shot(4, by="x", target="a")
WRECKED = {"wrecked_mounts": True}


def doomed(game):
    """Blue's first shot destroys the bilge of Xebec, and it is red's turn to fire."""
    game.opening = game.fire(shot(), area=d8("bilge"))
    return game


def three_sides(**conditions):
    return Seas(ship("a"), ship("x", (2, -1)), ship("g", (4, -2)), phase="combat", **conditions)


def give_up(game, side):
    game.state, _ = SCALAWAG.give_up(game.state, side, LoadedDice())


def test_a_doomed_ship_is_shown_to_all_at_once_and_fires_before_she_sinks():
    game = doomed(abeam())
    seen = game.view("spectators")
    assert (seen.sinking, seen.sunk, seen.ships["x"].destroyed) == (["x"], [], ["bilge"])
    assert "Xebec is sinking" in log_of("spectators", game.opening)
    assert "Xebec will sink" in SCALAWAG.prompt(game.view("red"), game.actor()).text
    assert game.state.result is None

    events = game.fire(REPLY, area=d8("aft"))
    assert game["a"].taken == {"aft": 21, "starboard": 9}
    assert (game.view().sinking, game.view().sunk) == ([], ["x"])
    assert log_of("spectators", events).endswith("Xebec sinks. Victory to Blue, the last afloat.")


def test_a_side_that_bears_only_on_a_sinking_ship_says_why_it_has_no_shot():
    game = abeam()
    game.fire(shot(), more=True, area=d8("bilge"))
    assert game.view().batteries["a"][0].barred == "Xebec is already sinking."


def test_a_sinking_ship_is_no_target_and_her_tonnage_goes_to_the_side_that_doomed_her():
    game = doomed(three_sides())
    game.skip()
    assert {key for each in game.view("green").batteries["g"] for key in each.shots} == {"a"}
    with refused("sinking", "already sinking"):
        game.fire(shot(4, by="g"))

    game.next_round()
    assert {side: score.tons for side, score in game.state.scores.items()} == {"blue": 45}


@pytest.mark.parametrize(
    ("tons", "area", "winner", "words"),
    [
        (40, "bilge", "red", "tonnage sunk"),
        (50, "bridge", "blue", "tonnage sunk"),
        (45, "bridge", "red", "damage dealt"),
        (45, "bilge", None, "even"),
    ],
)
def test_last_ships_that_sink_together_go_to_tonnage_and_then_damage(tons, area, winner, words):
    """At 45 tons a bilge has 16, and a bridge 19."""
    game = doomed(abeam(target={"tons": tons}))
    game.fire(REPLY, area=d8(area))

    assert (game.view().sunk, game.state.result.winner) == (["a", "x"], winner)
    assert words in game.state.result.text
    assert SCALAWAG.ending(game.view("gm")) == "sank together"


def test_a_side_that_sank_in_an_earlier_round_has_no_part_in_that_reckoning():
    """Green sinks 100 tons as she goes down, and blue sinks only 90 in all."""
    ships = ship("a"), ship("b", (3, -1), tons=100), ship("x", (2, -1)), ship("g", (6, -3))
    game = Seas(*ships, phase="combat")
    game.fire(shot(target="g"), area=d8("bilge"))
    game.skip()
    game.fire(*(shot(n, by="g", target="b") for n in (4, 5)), area=d8("bilge", "bilge"))
    game.until("combat", 2)
    doomed(game).fire(REPLY, area=d8("bilge"))
    game.next_round()

    assert (game.state.scores["green"].tons, game.state.result.winner) == (100, "blue")


def test_a_reinforcement_wins_when_the_ships_present_sink_together():
    game = Seas(ship("a"), ship("x", (2, -1)), ship("y", (8, 0), arrives=5), phase="combat")
    doomed(game).fire(REPLY, area=d8("bilge"))
    assert game.state.result.text == "Victory to Red, the last afloat."


def test_resigning_does_not_save_a_sinking_ship_or_her_tonnage():
    game = doomed(three_sides())
    give_up(game, "red")
    assert (game.view().sunk, game.state.acting) == (["x"], "green")
    assert game.state.scores["blue"].tons == 45


def test_a_sinking_ship_wins_if_her_last_enemy_resigns():
    game = doomed(abeam())
    give_up(game, "blue")
    assert (game.state.result.text, game.view().sunk) == ("Victory to Red, the last left.", ["x"])


def test_a_fight_that_is_stopped_leaves_no_ship_sinking():
    game = doomed(abeam())
    game.state, _ = SCALAWAG.conclude(game.state, Result("Supper."), LoadedDice())
    assert (game.view().sinking, game.view().sunk) == ([], ["x"])
    assert SCALAWAG.battle.outcome(game.view("gm"))["x"] == "sunk"


@pytest.mark.parametrize(
    ("piece", "fields"), [("damage", {"bilge": 1}), ("ship", {"stock": "gnat"})]
)
def test_the_gm_can_save_a_sinking_ship_which_takes_back_her_tonnage(piece, fields):
    game = doomed(abeam())
    game.overrule(piece, "x", **fields)
    game.next_round()
    assert (game.state.round, game.view().sunk, game.state.scores["blue"].tons) == (2, [], 0)


@pytest.mark.parametrize(
    ("piece", "fields"),
    [("damage", {"grape": 1}), ("damage", {"aft": 0}), ("ship", {"hex": [3, -1]})],
)
def test_other_rulings_leave_her_sinking_and_able_to_fire(piece, fields):
    game = doomed(abeam())
    game.overrule(piece, "x", **fields)
    assert (game.view().sinking, game.state.scores["blue"].tons) == (["x"], 45)

    game.fire(REPLY)
    assert (game["a"].taken["bow"], game.view().sunk) == (21, ["x"])


def test_the_gm_s_own_damage_takes_effect_at_once():
    game = three_sides()
    game.overrule("damage", "x", bilge=0)
    assert (game.view().sinking, game.view().sunk) == ([], ["x"])


@pytest.mark.parametrize("level", [Level.NOVICE, Level.SKILLED])
def test_a_captain_spares_no_rounds_in_a_sinking_ship(level):
    """3 for skill, 2 for range, 3 for flanking and 3 for the target's move: 11, or 1 in 12."""

    def reply(game):
        game["x"].mode, game["a"].start = Mode.FLANKING, Hex(-9, 4)
        return SCALAWAG.captain(game.view("red"), game.actor(), level, None).shots

    sound = abeam(10)
    sound.skip()
    assert (len(reply(sound)), len(reply(doomed(abeam(10))))) == (0, 3)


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
    with refused("combat", "port is destroyed"):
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
        Seas(phase="lobby").overrule("mounts", wrecked_mounts=True)

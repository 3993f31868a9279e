"""Damage is shown at once, and takes effect as the round ends."""

import pytest

from rules.core.contract import Level, Result
from rules.core.hexes import Hex
from rules.scalawag.game import SCALAWAG
from rules.scalawag.model.enums import Mode
from tests.support.games.scalawag import (
    Fight,
    LoadedDice,
    abeam,
    command,
    d8,
    log_of,
    ship,
    shot,
)

REPLY = shot(4, by="x", target="a")


def doomed(game):
    """Have blue destroy the bilge of Xebec, and return the fight at red's turn to fire."""
    game.opening = game.fire(shot(), area=d8("bilge"))
    return game


def three_sides(**conditions):
    return Fight(ship("a"), ship("x", (2, -1)), ship("g", (4, -2)), phase="combat", **conditions)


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


def test_every_ordered_shot_is_fired_so_the_quicker_kill_loses_nothing_by_it():
    """Each side does 19 to a bridge, 30 to an aft and what it flows to, and 30 to a port side."""
    game = abeam()
    game.fire(*(shot(n) for n in (0, 1, 2)), area=d8("bridge", "aft", "port"))
    game.fire(*(shot(n, by="x", target="a") for n in (3, 4, 5)), area=d8("aft", "port", "bridge"))

    assert [(each.tons, each.damage) for each in game.state.scores.values()] == [(45, 79)] * 2
    assert (game["a"].magazine["round"], game.state.result.winner) == (17, None)


def test_a_sinking_ship_is_a_target_and_her_tonnage_goes_only_to_the_side_that_doomed_her():
    game = doomed(three_sides())
    game.skip()
    assert "Xebec is already sinking." in SCALAWAG.prompt(game.view("green"), game.actor()).text
    events = game.fire(shot(4, by="g"), area=d8("bridge"))

    scores = {side: (score.tons, score.damage) for side, score in game.state.scores.items()}
    assert scores == {"blue": (45, 16), "green": (0, 19)}
    assert "is sinking" not in log_of("red", events)


def test_a_hit_on_a_destroyed_bilge_is_lost_and_is_not_called_a_miss():
    game = abeam()
    _, _, second = game.fire(shot(1), shot(2), area=d8("bilge", "bilge"))
    assert second.text.endswith("it finds the wrecked bilge, and does no more damage.")
    assert (second.is_wasted, game.state.scores["blue"].damage) == (True, 16)


def next_targets(level, *others, is_sinking=False, **conditions):
    """Return what Ajax fires her other two guns at, once the first has left Xebec sinking."""
    game = Fight(ship("a"), ship("x", (2, -1)), *others, phase="combat", **conditions)
    if is_sinking:
        game.skip()
        game.fire(REPLY, area=d8("bilge"))
        game.state.queue.insert(0, "blue")
    game.fire(shot(), more=True, area=d8("bilge"))
    order = SCALAWAG.captain(game.view(), game.actor(), level, None)
    assert SCALAWAG.explain(game.view(), game.actor(), order)
    return "".join(each.target for each in order.shots)


@pytest.mark.parametrize("level", [Level.NOVICE, Level.SKILLED])
def test_rounds_go_to_a_sinking_ship_only_when_there_is_nothing_to_save_them_for(level):
    astern, abeam_too = ship("y", (0, 9)), ship("y", (4, -2))
    assert next_targets(level, astern) == ""
    assert next_targets(level, fog=5) == ""
    assert next_targets(level, abeam_too, unlimited_ammunition=True) == "yy"

    assert next_targets(level) == "xx"
    assert next_targets(level, astern, round_limit=1) == "xx"
    assert next_targets(level, astern, unlimited_ammunition=True) == "xx"
    assert next_targets(level, astern, ship("g", (0, -9)), is_sinking=True) == "xx"


def test_the_advice_says_why_it_spares_a_sinking_ship():
    game = Fight(ship("a"), ship("x", (2, -1)), ship("y", (0, 9)), phase="combat")
    game.fire(shot(), more=True, area=d8("bilge"))
    why = SCALAWAG.explain(game.view(), game.actor(), command("fire"))
    assert why.startswith("Hold fire: Xebec is already sinking")


def test_the_skilled_captain_sees_one_ship_s_fire_fall_before_the_next_spends_her_rounds():
    ships = ship("a"), ship("b", (0, -1)), ship("x", (4, -2)), ship("y", (0, 9))
    game = Fight(*ships, phase="combat")
    order = SCALAWAG.captain(game.view(), game.actor(), Level.SKILLED, None)
    assert ({each.ship for each in order.shots}, order.more) == ({"a"}, True)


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
    game = Fight(*ships, phase="combat")
    game.fire(shot(target="g"), area=d8("bilge"))
    game.skip()
    game.fire(*(shot(n, by="g", target="b") for n in (4, 5)), area=d8("bilge", "bilge"))
    game.until("combat", 2)
    doomed(game).fire(REPLY, area=d8("bilge"))
    game.next_round()

    assert (game.state.scores["green"].tons, game.state.result.winner) == (100, "blue")


def test_a_reinforcement_wins_when_the_ships_present_sink_together():
    game = Fight(ship("a"), ship("x", (2, -1)), ship("y", (8, 0), arrives=5), phase="combat")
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
    assert "Xebec is saved" in log_of("spectators", game.overrule(piece, "x", **fields))
    game.next_round()
    assert (game.state.round, game.view().sunk, game.state.scores["blue"].tons) == (2, [], 0)


@pytest.mark.parametrize(
    ("piece", "fields"),
    [("damage", {"grape": 1}), ("damage", {"aft": 0}), ("ship", {"hex": [3, -1]})],
)
def test_other_rulings_leave_her_sinking_and_able_to_fire(piece, fields):
    game = doomed(abeam())
    assert "saved" not in log_of("gm", game.overrule(piece, "x", **fields))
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

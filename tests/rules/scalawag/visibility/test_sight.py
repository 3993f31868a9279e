"""Hidden ships, fog and reinforcements."""

from rules.scalawag.game import SCALAWAG
from tests.support.games.scalawag import (
    JHONNYS,
    Fight,
    S,
    command,
    design,
    log_of,
    refused,
    ship,
    shot,
)

FAR = ship("z", (12, 6))


def test_only_her_side_and_the_gm_see_a_hidden_ship():
    game = Fight(ship("a"), ship("w", (2, -1), hidden=True), FAR, phase="combat")

    assert [game.sees(name) for name in ("blue", "spectators", "red")] == ["az", "az", "awz"]
    assert game.view("gm").unseen_by == {"w": ["blue"]}
    with refused("combat", "No ship 'w' is in sight"):
        game.fire(shot(target="w"))


def test_she_is_revealed_as_she_fires():
    game = Fight(ship("a", hidden=True), ship("b", (-5, 0)), ship("x", (2, -1)), phase="combat")
    events = game.fire(shot())

    assert game.sees("red") == "abx"
    assert log_of("red", events).startswith("Ajax is sighted. Ajax's starboard")


def test_a_ship_that_runs_into_her_is_brought_up_short_and_finds_her():
    game = Fight(ship("a"), ship("w", (0, -3), hidden=True), FAR)
    assert game.preview("move", ship="a", steps="FFFF").passage.end.hex == (0, -4)
    events = game.move("FFFF")

    assert (game["a"].hex, game.sees("blue")) == ((0, -2), "awz")
    assert "brought up short by Wasp" in log_of("spectators", events)


def test_she_is_sighted_within_the_range_that_the_gm_gave():
    game = Fight(ship("a"), ship("w", (0, -6), hidden=True, sighted_within=3), FAR)
    game.move("FF")
    game.next_round()
    assert game.sees("blue") == "az"

    game.move("F")
    assert game.sees("blue") == "awz"


def test_a_hidden_ship_does_not_betray_herself_by_finding_another():
    lurkers = ship("b", (0, -8), hidden=True), ship("w", (0, -9), hidden=True, sighted_within=3)

    assert Fight(ship("a"), *lurkers, FAR).sees("spectators") == "az"


def test_she_moves_before_the_known_ships_or_not_at_all_and_her_captain_is_warned():
    game = Fight(ship("a"), ship("b", (3, 0), hidden=True))
    assert "Bellona" in game.preview("move", ship="a").cautions[0]

    game.move("F")
    assert game.state.acting == "red"


def test_the_gm_hides_and_reveals_her():
    game = Fight(ship("a"), ship("w", (5, 0)), FAR)

    assert "Wasp is lost to sight" in log_of("blue", game.overrule("ship", "w", hidden=True))
    assert (game.sees("blue"), game.view().last_seen) == ("az", {})
    assert log_of("blue", game.overrule("ship", "w", hidden=False)) == "Wasp is sighted."


def test_in_the_lobby_only_the_gm_knows_of_a_concealed_ship():
    concealed = ship("b", (3, 0), hidden=True), ship("c", (5, 0), arrives=3)
    game = Fight(ship("a"), *concealed, phase="lobby")
    assert (list(game.view().sheets), game.sees("blue")) == (["a"], "az")

    game.begin()
    assert list(game.view().sheets) == ["a", "b", "c"]


def test_a_side_sees_through_fog_as_far_as_any_of_its_ships():
    game = Fight(ship("a"), ship("b", (9, 0)), ship("x", (9, -4)), ship("y", (0, -5)), fog=4)

    assert [game.sees(name) for name in ("blue", "red", "spectators")] == ["abx", "bxy", "bx"]


def test_fleets_are_announced_to_all_even_in_fog():
    game = Fight(phase="fleets", fog=2)
    game.bring("blue", design())
    events = game.bring("red", JHONNYS)

    assert "Red brings Jhonny's, a corvette of 45 tons." in log_of("blue", events)
    assert game.sees("blue") == "blue-1"


def test_a_ship_lost_in_the_fog_leaves_a_mark_until_she_is_sighted_again():
    game = Fight(ship("a"), ship("x", (0, -3)), fog=4)
    game.skip()

    assert log_of("blue", game.move("FFF", by="x")) == "Xebec is lost in the fog."
    assert game.view().last_seen["x"].pose.hex == (0, -3)

    game.next_round()
    game.move("FF")
    assert (game.sees("blue"), game.view().last_seen) == ("ax", {})


def test_no_mark_outlasts_the_fog():
    game = Fight(ship("a"), ship("x", (0, -9)), FAR)
    game.overrule("fog", range=4)
    game.remove("x")
    game.overrule("fog", range=0)

    assert game.view().last_seen == {}


def test_ships_that_fire_or_are_fired_on_in_fog_are_seen_until_they_next_move():
    ships = ship("a"), ship("b", (8, -3)), ship("x", (8, -4), S), ship("g", (-9, 0))
    game = Fight(*ships, fog=2, phase="combat")
    game.fire(shot())
    game.next_round()
    assert game.sees("green") == "agx"

    game.move("F")
    assert game.sees("green") == "gx"


def test_a_reinforcement_is_nowhere_until_her_round_and_keeps_her_side_in_the_fight():
    game = Fight(ship("a"), ship("w", (0, -1), arrives=2))
    assert (game.sees("gm"), game.state.order, game.state.result) == ("a", ["blue", "red"], None)

    game.move("FF")
    game.next_round()
    assert (game.sees("blue"), game.state.order) == ("aw", ["blue", "red"])


def test_a_captain_with_no_ship_is_told_why_and_is_not_asked_for_an_order():
    game = Fight(ship("a"), ship("x", (4, -2), arrives=3), ship("g", (-9, 0)))
    game.overrule("damage", "g", bilge=0)
    game.skip()

    assert game.view("green").out_of_play == {"green": "Your last ship has sunk."}
    assert "until Xebec arrives" in game.view("red").out_of_play["red"]
    assert game.view("blue").out_of_play == game.view("spectators").out_of_play == {}
    assert SCALAWAG.prompt(game.view("red"), game.actor("red")) is None
    with refused("initiative", "has no ship"):
        game.apply(command("skip"), "red")


def test_she_waits_while_her_hex_is_taken():
    game = Fight(ship("a"), ship("w", (0, -1), arrives=2), FAR)
    game.move("F")
    game.next_round()
    assert game.sees("gm") == "az"

    game.move("F")
    game.next_round()
    assert game.sees("gm") == "awz"

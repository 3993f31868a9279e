"""What each enemy ship scores."""

from tests.support.games.wsim import Battle, board, engaged, fire, grappled, parties, ship

UNOPPOSED = {"a": parties(board()), "x": parties()}


def test_a_captured_ship_scores_twice_her_points():
    battle = grappled(ship("x", (1, 0), points=7))
    battle.act(UNOPPOSED)
    assert battle.view().points == {"blue": 14, "red": 0}


def test_a_ship_that_strikes_and_is_then_taken_scores_only_as_a_prize():
    battle = grappled(ship("x", (1, 0), points=7, hull=1))
    battle.act({"a": fire(parties=[])}, dice=[2])
    assert battle.view().points == {"blue": 7, "red": 0}
    battle.turn(orders={"a": parties(board())})
    assert battle.view().points == {"blue": 14, "red": 0}


def test_a_ship_with_no_crew_left_scores_as_surrendered():
    battle = grappled(ship("a", points=9))
    battle.act(UNOPPOSED | {"a": parties(board("x", 3))})
    assert battle.view().points == {"blue": 20, "red": 9}


def test_a_withdrawn_ship_gives_the_enemy_half_her_points():
    battle = Battle(ship("a"), ship("x", (5, 0)), ship("b", (0, 40), points=7), withdrawal_turns=1)
    battle.turn()
    assert battle.view().points == {"blue": 0, "red": 3.5}


def test_a_withdrawn_prize_still_scores_double_for_her_captor():
    staying = ship("d", (-15, 7), anchored=True), ship("z", (40, 0), anchored=True)
    battle = grappled(ship("a", anchored=True), *staying, withdrawal_turns=1)
    battle.act(UNOPPOSED)
    battle.turn(grapples={"a": {"x": "cut"}})
    battle.turn()
    assert list(battle.view().sea.withdrawn) == ["x"]
    assert battle.view().points == {"blue": 20, "red": 0}


def test_points_decide_even_for_a_side_with_no_ship_left():
    battle = engaged(ship("a", hull=1), ship("x", (2, 0), hull=1, points=11), ship("y", (-2, 0)))
    battle.act({"a": fire(), "y": fire("a")}, dice=[2, 2])
    assert (battle.view().points, battle.view().result.winner) == ({"blue": 11, "red": 10}, "blue")

"""A report gives a ship that was lost in the fog as she was last seen, and no later."""

from rules.wsim.game import WSIM
from tests.support.games.wsim import Battle, board, grappled, parties, ship


def reported(battle, audience, ship_id):
    condition = WSIM.conditions(battle.view(audience))[ship_id]
    return condition.fate, condition.share, condition.in_sight


def in_fog():
    battle = Battle(ship("a"), ship("x", (2, 0)), ship("z", (15, -7)), velocity=0)
    battle.overrule("fog", range=3)
    return battle


def test_a_ship_that_struck_in_view_is_reported_so():
    battle = in_fog()
    battle.overrule("x", hull=0, standing="struck")
    battle.overrule("a", bow=[-12, 6])

    # She has lost 12 of her 49 squares.
    assert reported(battle, "blue", "x") == ("struck", 0.755, False)
    assert reported(battle, "red", "x") == ("struck", 0.755, True)


def test_what_befell_her_unseen_is_not_reported():
    battle = in_fog()
    battle.overrule("a", bow=[-12, 6])
    battle.overrule("x", hull=0, standing="struck")
    battle.turn()

    assert reported(battle, "blue", "x") == ("", 1, False)


def test_a_prize_that_is_lost_to_her_prisoners_in_the_fog_is_not_reported_taken():
    battle = grappled()
    battle.act({"a": parties(board()), "x": parties()})
    battle.overrule("fog", range=2)
    battle.overrule("x", cast_off=True, bow=[8, 4])
    battle["x"].crew = [1]  # Too few to guard nine.
    battle.turn()

    assert battle.sees("blue") == "ad"
    assert reported(battle, "blue", "x") == ("", 1, False)

"""What a captain is spared, and what she is not, when the land is close to leeward."""

from rules.skirmish.game import SKIRMISH
from tests.support.games.skirmish import S, Skirmish, box, deed, near, sail, ship

FAR_OFF = ship("x", (0, 500))


def ashore(**options):
    """Her bow is 15 ft from the beach, and she runs onto it."""
    game = Skirmish(ship("a", heading=S), FAR_OFF, coasts=[box(-200, -200, 200, -40)], **options)
    game.round(sail())
    assert game["a"].aground
    return game


def test_sailing_on_leaves_room_for_her_drift():
    game = Skirmish(ship("a", heading=S), FAR_OFF, coasts=[box(-200, -200, 200, -50)])

    game.move(then="sail_on")

    assert not game["a"].aground
    assert game.at("a")[1] < -15


def test_she_does_not_drift_in_the_round_that_she_is_refloated():
    game = ashore()
    there = game.at("a")
    assert game.plan(deed("refloat")).drift == 0

    game.move(deed("refloat"), refloat=20)

    assert not game["a"].aground
    assert game.at("a") == near(there)


def test_in_surf_a_ship_that_stays_aground_is_given_up():
    game = ashore(surf=2)
    game.round(deed("refloat"), refloat=1)
    assert game["a"].is_fighting

    game.move(deed("refloat"), refloat=1)

    assert game["a"].standing == "struck"
    assert game.state.result.winner == "red"


def test_without_surf_she_lies_there():
    game = ashore()
    game.until_round(12)

    assert game["a"].is_fighting


def test_a_rewind_belays_every_ship_that_was_holding_course():
    game = Skirmish(ship("a"), FAR_OFF)
    game.round(hold={"rounds": 9, "range": 0})
    assert game["a"].holding

    back = SKIRMISH.rewound(game.state, game.state)

    assert back.ships["a"].holding is None
    assert game["a"].holding


def test_a_chase_shows_how_far_the_quarry_has_got():
    game = Skirmish(ship("a"), ship("x", (0, 115)), escaping="blue")

    assert [game.view(side).lead for side in ("blue", "red")] == [100, 100]

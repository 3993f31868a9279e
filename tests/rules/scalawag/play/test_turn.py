"""Initiative, and the order of a round's turns."""

import pytest

from rules.core.dice import ScriptedDice
from rules.scalawag.play.initiative import roll_order
from tests.support.games.scalawag import JHONNYS, Fight, abeam, ship, shot, weapon


def test_ties_are_settled_within_their_own_places_however_often_they_recur():
    first = [3, 3, 1, 1, 3, 3, 1, 1]
    dice = ScriptedDice([*first, 5, 5, 5, 5, 6, 6, 6, 5, 1, 1, 1, 2])

    assert roll_order("abcd", dice)[0] == ["d", "b", "a", "c"]


def test_initiative_is_rolled_anew_and_orders_both_phases_which_can_be_skipped():
    game, turns = Fight(ship("a")), []
    for _ in range(8):
        turns.append((game.state.round, game.state.phase, game.state.acting))
        game.skip(initiative=[6, 6, 1, 1])

    assert turns == [
        (number, phase, side)
        for number, order in ((1, ("blue", "red")), (2, ("red", "blue")))
        for phase in ("movement", "combat")
        for side in order
    ]


def test_every_order_of_a_round_has_a_step_of_its_own():
    game = Fight(ship("a"), ship("b", (-3, 0)), ship("x", (2, -1), **JHONNYS))
    orders = [game.move, game.skip, game.skip, lambda: game.fire(shot(), more=True), game.skip]
    steps = {game.view().step}
    for order in orders:
        order()
        steps.add(game.view().step)

    assert len(steps) == 6


@pytest.mark.parametrize(("passed_over", "acting"), [(False, "blue"), (True, "red")])
def test_a_captain_with_no_shot_is_passed_over_only_by_the_option(passed_over, acting):
    game = abeam(weapons=[weapon("port")], conditions={"pass_over_idle": passed_over})

    assert (game.state.phase, game.state.acting) == ("combat", acting)

"""A refused order in either battle game names its cause, and then says what to do."""

import pytest

from rules.core.refusals import Illegal
from tests.support.games import skirmish, wsim


def reason_for(order):
    with pytest.raises(Illegal) as refusal:
        order()
    return refusal.value.reason


@pytest.mark.parametrize(
    ("fields", "cause", "remedy"),
    [
        ({"plots": {"a": "9"}}, "only 3 points", "Keep that much, and change the rest."),
        ({"plots": {"a": "LL"}}, "only once in a hex", "Sail a hex ahead between turns."),
        ({"plots": {"a": "R1R2"}}, "only 3 points", "change the rest"),
        ({"plots": {"a": "S"}}, "ship at anchor", "Clear it, and plot again."),
        ({"plots": {"z": "1"}}, "no orders from you", "You command Ajax."),
        ({"plots": {"q": "1"}}, "no ship 'q'", "You command Ajax."),
        ({"plots": {}, "follow": {"a": "z"}}, "only a friend", "Give her a plot of her own."),
    ],
)
def test_a_refused_plot(fields, cause, remedy):
    reason = reason_for(lambda: wsim.Battle(wsim.ship("a")).preview("plot", **fields))

    assert (cause in reason, remedy in reason) == (True, True), reason


def test_a_plot_too_near_the_wind_is_refused_in_plain_words():
    battle = wsim.Battle(wsim.ship("a", heading=wsim.NE))

    assert "she has the wind on the bow" in reason_for(lambda: battle.course("R2"))


def test_an_order_for_another_step_says_what_is_wanted():
    reason = reason_for(lambda: wsim.Battle(wsim.ship("a")).preview("act", orders={}))

    assert reason.endswith("Plot your ships' moves.")


@pytest.mark.parametrize(
    ("leg", "design", "cause", "remedy"),
    [
        (skirmish.sail(99), {}, "has 30 ft left", "Change that leg, or take it out."),
        (skirmish.fire("aft", "z"), {}, "port arc there", "Change that leg, or take it out."),
        (skirmish.turn(1), {"anchored": True}, "is at anchor", "must weigh it first"),
    ],
)
def test_a_refused_leg(leg, design, cause, remedy):
    reason = reason_for(lambda: skirmish.Skirmish(skirmish.ship("a", **design)).plan(leg))

    assert (cause in reason, remedy in reason) == (True, True), reason


def test_a_move_out_of_turn_says_to_wait():
    game = skirmish.Skirmish(skirmish.ship("a"))
    reason = reason_for(lambda: game.apply(game.actor("red"), skirmish.command("move", ship="z")))

    assert reason == "It is not Zephyr's turn. Wait until you are asked for her move."

"""The aids to commanding many ships: same as last, fire at will, and warnings of a clash."""

import pytest

from rules.core.audience import Actor
from rules.wsim.game import WSIM
from tests.support.games.wsim import NE, NW, Battle, abeam, command, engaged, grappled, ship


def default_fire(battle):
    orders = WSIM.prompt(battle.view(), battle.actor("blue")).default.orders["a"]
    return {side: (order.target, order.aim) for side, order in orders.fire.items()}


def clashes(battle, **plots):
    return [(clash.ships, clash.spot) for clash in battle.preview("plot", plots=plots).clashes]


def converging(other):
    """Two hexes ahead of each ship is (2, -2)."""
    return Battle(ship("a", heading=NE), ship(other, (4, -2), NW))


def test_there_is_no_last_plot_on_the_first_turn():
    assert Battle(ship("a")).view().choices["a"].same_as_last is None


@pytest.mark.parametrize(("plot", "again"), [("2", "2"), ("1R1", "1R1"), ("R2", "R1")])
def test_same_as_last_is_as_much_of_her_last_plot_as_is_legal_now(plot, again):
    battle = Battle(ship("a"))
    battle.turn({"a": plot})  # A second turn to the right brings her close-hauled.
    assert battle.view().choices["a"].same_as_last == again


def test_fire_at_will_fires_each_side_that_bears():
    battle = engaged(ship("a"), ship("x", (2, 0)), ship("y", (-6, 0)))
    assert default_fire(battle) == {"starboard": ("x", "hull"), "port": ("y", "rigging")}


def test_fire_at_will_sends_chain_shot_into_the_rigging():
    assert default_fire(abeam(2, "chain")) == {"starboard": ("x", "rigging")}


@pytest.mark.parametrize(
    ("hexes", "shot"), [(7, "round"), (4, "chain"), (2, "double"), (2, "grape")]
)
def test_fire_at_will_keeps_a_load_that_can_do_no_damage(hexes, shot):
    assert default_fire(abeam(hexes, shot)) == {}


def test_fire_at_will_does_not_fire_through_a_friend():
    assert default_fire(engaged(ship("a"), ship("b", (2, 0)), ship("x", (4, 0)))) == {}


def test_fire_at_will_is_silent_when_her_last_section_must_defend_the_deck():
    assert default_fire(grappled(ship("a", crew=[3]))) == {}
    assert default_fire(grappled(ship("a", crew=[3, 3]))) == {"starboard": ("x", "hull")}


def test_friends_bound_for_one_hex_are_warned():
    assert clashes(converging("b"), a="2", b="2") == [(("a", "b"), (2, -2))]
    assert clashes(converging("b"), a="2", b="1") == []


def test_following_into_a_hex_just_left_is_no_clash():
    assert clashes(Battle(ship("a"), ship("b", (0, 2))), a="3", b="3") == []


def test_a_teammates_sealed_plot_is_taken_into_account():
    battle = converging("b")
    battle.apply(Actor("blue", frozenset("b")), command("plot", plots={"b": "2"}))
    order = command("plot", plots={"a": "2"})
    (clash,) = WSIM.preview(battle.view(), Actor("blue", frozenset("a")), order).clashes
    assert clash.ships == ("a", "b")


def test_a_hulk_in_the_way_is_warned_of():
    battle = Battle(ship("a"), ship("x", (0, -3)), ship("y", (9, 0)))
    battle.give_up("x")
    assert clashes(battle, a="3") == [(("a", "x"), (0, -2))]


@pytest.mark.parametrize("audience", ["blue", "gm"])
@pytest.mark.parametrize("plot", ["0", "2", "R1"])
def test_warnings_never_depend_on_the_enemys_sealed_plot(audience, plot):
    battle = converging("x")
    battle.seal("red", "plot", plots={"x": plot})
    order = command("plot", plots={"a": "2"})
    assert WSIM.preview(battle.view(audience), battle.actor("blue"), order).clashes == []


@pytest.mark.parametrize("audience", ["blue", "gm"])
def test_an_anchored_enemy_is_warned_of_even_if_she_has_plotted_to_pivot_clear(audience):
    battle = Battle(ship("a"), ship("x", (1, -3), NE, anchored=True))
    battle.seal("red", "plot", plots={"x": "L"})
    order = command("plot", plots={"a": "2"})
    (clash,) = WSIM.preview(battle.view(audience), battle.actor("blue"), order).clashes
    assert (clash.ships, clash.spot) == (("a", "x"), (0, -2))

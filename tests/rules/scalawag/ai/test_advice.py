"""What the computer orders, and says, for a player or beside one."""

from random import Random

import pytest

from rules.core.audience import Actor, Audience
from rules.core.contract import Level
from rules.core.dice import KeyedDice, new_key
from rules.core.hexes import Hex
from rules.scalawag.game import SCALAWAG
from rules.scalawag.model.enums import Ammo, Area, Mode
from tests.support.games.scalawag import (
    JHONNYS,
    Fight,
    S,
    abeam,
    command,
    ship,
    to_starboard,
    weapon,
)

EMPTY = dict.fromkeys(Ammo, 0)


def advice(game, side=None):
    actor = game.actor(side)
    view = game.view(actor.side)
    return SCALAWAG.explain(view, actor, SCALAWAG.captain(view, actor, Level.SKILLED, Random(0)))


def test_a_volley_is_explained_with_its_expected_damage():
    """At rest and at short range she needs 3, which is 35 in 36. Three hits would do 90."""
    assert advice(abeam(conditions={"unlimited_ammunition": True})) == (
        "Ajax fires 3 round shot at Xebec, for about 88 damage."
    )


def test_the_choice_of_a_target_is_explained():
    game = Fight(ship("a"), ship("x", to_starboard(2)), ship("y", to_starboard(6)), phase="combat")
    game["y"].set_taken({Area.BILGE: game["y"].design.health(Area.BILGE) - 1})
    assert "at Yarmouth, the nearest to sinking" in advice(game)


def test_holding_fire_is_told_from_having_no_shot():
    game = abeam(10)
    game["a"].mode, game["x"].start = Mode.FLANKING, Hex(1, -1)
    assert advice(game).startswith("Hold fire")
    assert advice(Fight(ship("a"), ship("x", (0, 5)), phase="combat")).startswith("No weapon")


def test_a_move_is_explained_by_what_it_would_bring_to_bear_and_what_it_would_escape():
    """Cruising, she needs 4, which is 33 in 36. She ends dead astern, where nothing bears."""
    game = Fight(
        ship("a"), ship("x", (0, 6), S, weapons=[weapon("port")]), unlimited_ammunition=True
    )
    game.skip()
    move = command("move", ship="x", to=[0, 5], heading=1)
    assert SCALAWAG.explain(game.view("red"), game.actor(), move) == (
        "Xebec lays her port side on Ajax at 5 hexes, for about 28 damage; "
        "no enemy in sight should be able to hit her where she ends her move."
    )


def test_a_shot_at_a_ship_that_has_yet_to_move_is_not_promised():
    game = abeam(5, phase="movement")
    why = SCALAWAG.explain(game.view(), game.actor(), command("move", ship="a"))
    assert "lies still" in why
    assert why.endswith("if Xebec stays there.")


def test_a_fleet_a_search_and_a_run_for_supplies_are_explained():
    assert advice(Fight(phase="fleets"), "blue").startswith("Bring the Marten: ")
    assert "no enemy in sight" in advice(Fight(ship("a"), fog=2))

    for supply, words in (((-11, 9), "short of shot"), ((6, -6), "takes on shot")):
        game = Fight(ship("a", (6, -3)), ship("x", (9, -3), weapons=[]), terrain={supply: "S"})
        game["a"].magazine = dict(EMPTY)
        assert words in advice(game)


def empty_beside_a_supply_island(**enemy):
    """Return a fight in which Xebec, who has no shot, is to move. Ajax bears on the island."""
    game = Fight(ship("a", **enemy), ship("x", (1, 3)), terrain={(3, -1): "S"})
    game["x"].magazine = dict(EMPTY)
    game.skip()
    return game


@pytest.mark.parametrize("seed", range(3))
def test_an_empty_ship_takes_on_shot_under_an_equal_s_guns_and_answers_them(seed):
    game = empty_beside_a_supply_island(tons=50)
    game.apply(SCALAWAG.captain(game.view("red"), game.actor(), Level.SKILLED, Random(seed)))
    game.skip()
    assert game["x"].hex == (3, -1)
    assert any(battery.shots for battery in game.view("red").batteries["x"])


@pytest.mark.parametrize(
    ("place", "enemy", "words"),
    [
        ([0, 3], {}, "keeps off the supply island at {}, which is under the guns of Ajax"),
        ([4, -4], {}, "keeps off the supply island at {}, which is under the guns of Ajax"),
        ([0, 3], {"heading": 1}, "does not end her move on the supply island at {}"),
    ],
)
def test_a_ship_that_stops_short_of_a_supply_island_is_not_said_to_make_for_it(place, enemy, words):
    game = empty_beside_a_supply_island(**enemy)
    why = SCALAWAG.explain(game.view("red"), game.actor(), command("move", ship="x", to=place))
    assert words.format(Hex(3, -1).label) in why


def all_that_blue_would_do(game):
    view, actor = game.view(), game.actor("blue")
    orders = [SCALAWAG.captain(view, actor, level, Random(5)) for level in Level]
    return orders, SCALAWAG.explain(view, actor, orders[-1])


@pytest.mark.parametrize("phase", ["movement", "combat"])
def test_orders_and_advice_do_not_depend_on_the_enemys_secrets(phase):
    """Her armor, her weapons and her magazine differ, and so does a hidden consort's place."""
    frail = ship("x", to_starboard(4), weapons=[weapon("port", "cannon", 6)])
    stout = ship("x", to_starboard(4), armor=JHONNYS["armor"])
    ours, other = ship("a"), ship("y", to_starboard(6))
    one = Fight(ours, frail, other, ship("w", (0, -2), hidden=True), phase=phase)
    two = Fight(ours, stout, other, ship("w", (-9, 2), hidden=True), phase=phase)
    two["x"].magazine = dict(EMPTY)

    assert one.view("red") != two.view("red")
    assert all_that_blue_would_do(one) == all_that_blue_would_do(two)


def test_the_choice_of_a_fleet_does_not_depend_on_the_enemys():
    one, two = Fight(phase="fleets"), Fight(phase="fleets")
    one.bring("red", "gnat", "gnat")
    two.bring("red", "marten")
    assert all_that_blue_would_do(one) == all_that_blue_would_do(two)


@pytest.mark.parametrize("level", Level)
def test_with_one_of_a_sides_fleets_it_orders_only_that_even_from_the_middle_of_a_turn(level):
    """People bring every fleet, and move the first of this one's ships. Then they do nothing."""
    game = Fight(phase="lobby", start={"captains": 2}, round_limit=2)
    mustered = SCALAWAG.muster.call(game.state, {p: n for n, p in enumerate(game.state.posts)})
    state, _ = SCALAWAG.begin(mustered, dice := KeyedDice(new_key(1)))
    ours, ordered = list(state.posts)[1], set()

    while not state.result:
        post = SCALAWAG.view(state, Audience("gm")).awaited[0]
        actor = Actor(state.posts[post], frozenset({post}))
        view = SCALAWAG.view(state, Audience(actor.side))
        if view.phase == "fleets":
            order = command("bring", captain=post, ships=["gnat", "gnat"])
        elif post != ours:
            order = command("skip")
        elif view.turn == 1 and len(view.choices) == 2:
            order = SCALAWAG.prompt(view, actor).default
        else:
            order = SCALAWAG.captain(view, actor, level, Random(0))
            ordered |= {each.ship for each in getattr(order, "shots", [order])}
        state, _ = SCALAWAG.apply(state, actor, order, dice)

    assert ordered == {key for key, each in state.ships.items() if each.post == ours}

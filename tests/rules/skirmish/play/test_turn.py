"""Initiative, whose turn it is, and pausing in a move."""

from tests.support.games.skirmish import (
    Skirmish,
    command,
    fire,
    near,
    refused,
    sail,
    ship,
    turn,
)
from tests.support.room import Room


def test_ships_act_by_d20_and_will_highest_first_for_the_whole_fight():
    ships = ship("a", crew="poor"), ship("b", (0, 99), crew="expert", commander=3)
    game, order = Skirmish(*ships, begun=False), ""
    game.begin(initiative={"a": 12, "b": 8, "z": 12})
    for _ in range(6):
        order += game.acting
        game.move()

    assert order == "bzabza"
    assert game.view("spectators").order == ["b", "z", "a"]


def test_a_ship_cannot_move_out_of_turn_or_for_the_enemy():
    game = Skirmish(ship("a"))

    with refused("initiative", "not Zephyr's turn"):
        game.apply(game.actor("red"), command("move", ship="z"))
    with refused("command"):
        game.apply(game.actor("red"), command("move", ship="a"))


def test_the_table_speaks_of_rounds():
    room = Room("skirmish/even-match")
    gm = room.join("Gwen", "gm")
    for side in ("blue", "red"):
        room.join(side, side=side)
    room.do(gm, "start")
    room.do(gm, "rewind", turn=1)

    assert room.log_texts(gm)[-2].endswith("the start of round 1.")


def test_a_pause_keeps_her_turn_open_with_what_she_has_left():
    game = Skirmish(ship("a"), ship("x", (0, -99)))
    step = game.view().step
    game.move(sail(15), fire(), turn(-2), then="pause")
    offers = game.plan().offers

    assert (game.acting, game.at("a")) == ("a", near((15, 0)))
    assert (offers.turns, offers.feet, offers.batteries["starboard"].shots) == (1, near(10), [])
    assert game.view().step != step


def test_a_pause_needs_something_before_it_and_cannot_hold_course():
    game = Skirmish(ship("a"))

    with refused("initiative"):
        game.plan(then="pause")
    with refused("holding-course"):
        game.plan(sail(), then="pause", hold={})

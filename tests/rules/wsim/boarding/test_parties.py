"""Forming boarding parties. With every section at the guns, the first broadside's number is 3."""

import pytest

from rules.wsim.game import WSIM
from tests.support.games.wsim import (
    abeam,
    board,
    defend,
    fire,
    grappled,
    load,
    of_kind,
    parties,
    refused,
    ship,
    transfer,
)


def previewed(battle, orders):
    return battle.preview("act", orders={"a": orders}).orders["a"]


def formed(battle, orders):
    return [(each.party.duty, each.squares) for each in previewed(battle, orders).parties]


def with_a_friend(**build):
    """`a` is grappled to `b`, and the enemy is far off."""
    return grappled(ship("b", (-1, 0), **build), ship("x", (12, 0)), pairs=["ab"])


def test_parties_are_whole_sections_taken_lowest_first():
    battle = grappled(ship("a", crew=[5, 4, 2]))
    assert formed(battle, parties(board(), defend())) == [("offensive", 5), ("defensive", 4)]


def test_a_section_that_is_wiped_out_is_passed_over():
    battle = grappled()
    battle["a"].crew = [0, 1, 3]
    assert formed(battle, parties(board())) == [("offensive", 1)]
    with refused("parties", "only 2 crew sections"):
        previewed(battle, parties(board(sections=3)))


def test_a_ship_must_be_made_fast_to_form_a_party():
    battle = abeam(1)
    with refused("parties", "neither fouled nor grappled"):
        previewed(battle, parties(defend()))
    battle.foul("a", "x")
    assert formed(battle, parties(board())) == [("offensive", 3)]


@pytest.mark.parametrize(
    "muster",
    [
        board("y"),
        board("b"),
        board("nobody"),
        board() | {"crosses": True},
        defend() | {"target": "x"},
        transfer("x"),
        transfer("d"),
        transfer("a"),
    ],
)
def test_a_party_with_the_wrong_target_is_refused(muster):
    battle = grappled(ship("b", (-1, 0)), ship("y", (0, 2)), pairs=["ax", "ab"])
    with refused("parties"):
        previewed(battle, parties(muster))


@pytest.mark.parametrize(("crew", "squares"), [([5, 4, 2], 9), ([0, 4, 2], 4), ([0, 0, 2], 2)])
def test_by_default_all_sections_but_one_defend_and_so_does_a_last_section(crew, squares):
    battle = grappled(ship("a", crew=[5, 4, 2]))
    battle["a"].crew = crew
    mustered = [(each.ship, each.duty, each.squares) for each in of_kind("mustered", battle.act())]
    assert mustered == [("a", "defensive", squares), ("x", "defensive", 6)]


def test_nobody_musters_by_default_against_a_friend_or_a_hulk():
    battle = grappled(ship("b", (-1, 0)), pairs=["ax", "ab"])
    battle.give_up("x", "surrendered")
    assert of_kind("mustered", battle.act()) == []


@pytest.mark.parametrize(
    ("orders", "warned"),
    [
        (parties(), True),
        (parties(transfer("b")), True),
        (parties(defend()), False),
        (parties(board()), False),
        ({}, False),
    ],
)
def test_the_order_form_warns_of_an_undefended_deck(orders, warned):
    warnings = previewed(grappled(ship("b", (-1, 0))), orders).warnings
    assert any("without a fight" in warning for warning in warnings) == warned


def test_parties_are_secret_until_they_are_formed_and_then_public():
    boarding, idle = grappled(), grappled()
    boarding.seal("blue", "act", orders={"a": parties(board())})
    idle.seal("blue", "act", orders={"a": parties()})
    assert boarding.view("red") == idle.view("red")

    (mustered,) = of_kind("mustered", boarding.seal("red", "act", orders={"x": parties()}))
    assert (mustered.duty, mustered.secret_to) == ("offensive", None)


@pytest.mark.parametrize("orders", [fire(), {"load": load("round")}])
def test_with_every_section_mustered_she_neither_fires_nor_loads(orders):
    with refused("parties", "nobody at the guns"):
        previewed(grappled(), orders | parties(defend(3)))


def test_with_every_section_mustered_she_cannot_move_for_one_turn_even_if_freed():
    battle = abeam(1)
    battle.foul("a", "x")
    battle.act({"a": parties(defend(3))}, dice=[1, 1])
    with refused("parties"):
        battle.course("L")
    assert battle.preview("plot", "red", plots={"x": "L"}).plots["x"].plot == "L"
    battle.turn()
    assert battle.course("L").plot == "L"


@pytest.mark.parametrize(("musters", "number"), [([], 3), ([defend(1)], 2), ([defend(2)], 1)])
def test_each_section_in_a_party_takes_one_off_the_hit_number(musters, number):
    (fired,) = of_kind("fired", grappled().act({"a": fire(parties=musters)}, dice=[1]))
    assert fired.number == number


def test_a_party_that_was_not_attacked_goes_back_to_the_guns():
    battle = grappled()
    battle.act({"a": parties(defend(2))})
    (fired,) = of_kind("fired", battle.turn(orders={"a": fire(parties=[])}, dice=[1]))
    assert fired.number == 3


@pytest.mark.parametrize(
    ("ours", "theirs", "crew"),
    [([], [], [2, 3, 3]), ([], [defend()], [1, 3, 3]), ([defend()], [defend()], [3, 3, 3])],
)
def test_grape_that_kills_at_all_kills_one_more_of_a_ship_with_a_party(ours, theirs, crew):
    battle = grappled(shot={"a": {"starboard": "grape"}})  # 3, and -2 for grape.
    battle.act({"a": fire(parties=ours), "x": parties(*theirs)})
    assert battle["x"].crew == crew


@pytest.mark.parametrize(
    ("before", "after"), [([0, 1, 2], [0, 3, 3]), ([0, 0, 1], [0, 1, 3]), ([2, 3, 3], [3, 3, 5])]
)
def test_a_transfer_fills_the_gaps_last_section_first(before, after):
    battle = with_a_friend()
    battle["b"].crew = before
    battle.act({"a": parties(transfer("b"))})
    assert (battle["a"].crew, battle["b"].crew) == ([0, 3, 3], after)


def test_transferred_squares_take_on_the_quality_of_their_new_ship():
    battle = with_a_friend(quality="elite")
    battle["b"].crew = [0, 0, 3]
    battle.act({"a": parties(transfer("b"))})
    assert battle.view().particulars["b"].strength == 6 * 5


def test_transferred_squares_work_a_deserted_ship_from_the_next_turn():
    battle = with_a_friend()
    battle.act()
    battle["b"].crew, battle.state.awaited = [0, 0, 0], ["a", "d", "x", "z"]
    battle.move()
    assert "b" not in battle.view().awaited
    battle.act({"a": parties(transfer("b"))})
    assert "b" in battle.view().awaited


def test_a_transfer_to_a_surrendered_enemy_takes_her_as_a_prize():
    battle = grappled()
    battle.act()
    battle.give_up("x", "surrendered")
    battle.turn(orders={"a": parties(transfer("x"))})
    assert (battle["x"].side, battle["x"].crew, battle["x"].able) == ("blue", [3], True)


@pytest.mark.parametrize(
    ("others", "shot", "side"),
    [((), "grape", "starboard"), ((ship("y", (-5, 0)),), "round", "port")],
)
def test_the_default_order_keeps_a_load_that_the_default_party_makes_harmless(others, shot, side):
    # Grape: 2 + 1 initial - 2 grape - 2 sections = -1. Range 5: -1 + 1 initial - 2 sections = -2.
    battle = grappled(*others, shot={"a": {side: shot}})
    assert side not in WSIM.prompt(battle.view(), battle.actor("blue")).default.orders["a"].fire

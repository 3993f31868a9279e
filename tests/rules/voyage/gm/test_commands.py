"""The GM's commands: in the lobby, at dawn, during a pause and after the end."""

import pytest

from rules.core.refusals import Malformed
from tests.support.games.voyage import (
    S,
    Voyage,
    course,
    landmark,
    leg,
    port,
    refused,
    ship,
    stranger,
)

OCCASIONS = ("lobby", "dawn", "pause", "over")
SCENE = {
    "rows": "....P.... ......... .........",
    "places": {"p": port((4, 0))},
    "strangers": {"s": stranger((0, 30))},
}
COMMANDS = [
    ("new_sea", {"width": 20, "height": 20, "land": 10}, "lobby"),
    ("paint", {"terrain": "#", "squares": [(8, 2)]}, "lobby dawn pause"),
    ("set_place", {"place": landmark((4, 0)), "key": "p"}, "lobby dawn pause"),
    ("change_place", {"key": "p", "lit": True}, "lobby dawn pause"),
    ("remove_place", {"key": "p"}, "lobby dawn pause"),
    ("change_stranger", {"key": "s", "lit": True}, "lobby dawn pause"),
    ("place_ship", {"ship": "a", "square": (1, 2)}, "lobby dawn pause"),
    ("give_fix", {"ship": "a"}, "dawn pause"),
    ("set_stranger", {"stranger": stranger((7, 7))}, "lobby dawn pause"),
    ("remove_stranger", {"key": "s"}, "lobby dawn pause"),
    ("set_weather", {"score": 1}, "lobby dawn pause"),
    ("reveal", {"side": "blue", "squares": [(8, 2)]}, "dawn pause over"),
    ("set_encounters", {"encounters": {"entries": ["Fog."]}}, "lobby dawn pause"),
    ("unveil", {}, "over"),
]


def at(occasion, **conditions):
    voyage = Voyage(**SCENE | conditions, lobby=occasion == "lobby")
    if occasion == "pause":
        voyage.go(a=course(leg("east", 20)))
    elif occasion == "over":
        voyage.conclude()
    return voyage


def sea(voyage):
    return voyage.view("gm").sea


@pytest.mark.parametrize("occasion", OCCASIONS)
@pytest.mark.parametrize(("do", "fields", "allowed"), COMMANDS)
def test_each_command_has_its_occasions_and_is_the_gms_alone(do, fields, allowed, occasion):
    voyage = at(occasion)
    with refused("posts", "for the GM"):
        voyage.give(do, **fields)
    if occasion in allowed:
        before = voyage.view("gm")
        assert voyage.gm(do, **fields) or voyage.view("gm") != before
    else:
        with refused("day"):
            voyage.gm(do, **fields)


@pytest.mark.parametrize(
    ("do", "fields", "rule"),
    [
        ("paint", {"terrain": "#", "squares": [(9, 0)]}, "gm"),
        ("set_place", {"place": landmark((0, 0))}, "gm"),
        ("set_place", {"place": landmark((4, 0))}, "gm"),
        ("set_place", {"place": landmark((4, 0)), "key": "q"}, "gm"),
        ("remove_place", {"key": "q"}, "gm"),
        ("place_ship", {"ship": "q", "square": (1, 1)}, "posts"),
        ("place_ship", {"ship": "a", "square": (100_000, 0)}, "gm"),
        ("give_fix", {"ship": "q"}, "posts"),
        ("set_stranger", {"stranger": stranger((1, 1)), "key": "q"}, "strangers"),
        ("set_stranger", {"stranger": stranger((0, -100_000))}, "gm"),
        ("remove_stranger", {"key": "q"}, "strangers"),
        ("set_weather", {"score": 3, "day": 1}, "weather"),
        ("reveal", {"side": "red", "squares": [(0, 0)]}, "posts"),
        ("erase", {"squares": [(0, 0)]}, "posts"),
        ("confirm", {"result": "unharmed"}, "gm"),
    ],
)
def test_a_command_about_nothing_is_refused(do, fields, rule):
    with refused(rule):
        at("dawn").gm(do, **fields)


@pytest.mark.parametrize(
    ("do", "fields"),
    [("set_weather", {}), ("set_weather", {"score": 11}), ("fit_out", {"ship": "a"})],
)
def test_a_command_that_says_nothing_is_malformed(do, fields):
    with pytest.raises(Malformed):
        at("dawn").gm(do, **fields)


@pytest.mark.parametrize(
    ("do", "fields"),
    [
        ("place_ship", {"ship": "a", "square": (1, 1)}),
        ("set_stranger", {"stranger": stranger((1, 1))}),
        ("set_stranger", {"stranger": stranger((5, 5), route=[(1, 1)])}),
        ("paint", {"terrain": "#", "squares": [(3, 0), (3, 1), (3, 2)]}),
    ],
)
def test_no_ship_is_put_inland(do, fields):
    with refused("coasts", "inland"):
        Voyage(ship("a", (2, 1)), rows=["###."] * 3).gm(do, **fields)


def test_a_port_must_be_on_the_coast():
    with refused("gm", "on the coast"):
        Voyage(rows=["###"] * 3).gm("set_place", place=port((1, 1)))


def test_a_party_is_not_cut_off_or_left_behind():
    voyage = Voyage(rows="###").sail(a={"party": (2, 0)})
    with refused("party"):
        voyage.gm("paint", terrain=".", squares=[(1, 0)])
    with refused("party"):
        voyage.gm("place_ship", ship="a", square=(9, 9))


@pytest.mark.parametrize(
    ("do", "fields"),
    [
        ("remove_place", {"key": "p"}),
        ("paint", {"terrain": ".", "squares": [(4, 0)]}),
        ("set_place", {"key": "p", "place": {"kind": "island", "square": (4, 0)}}),
    ],
)
def test_a_place_in_the_aim_cannot_be_done_away_with(do, fields):
    with refused("aim", "Haven"):
        at("dawn", aim={"calls": ["p"]}).gm(do, **fields)


def test_a_new_sea_follows_its_seed_and_the_ships_start_afloat_by_home():
    first, second, other = at("lobby"), at("lobby"), at("lobby")
    for voyage, seed in [(first, 7), (second, 7), (other, 8)]:
        voyage.gm("new_sea", width=24, height=20, land=15, seed=seed)
    assert sea(first) == sea(second) != sea(other)
    assert (sea(first).width, first.view("gm").truth.strangers) == (24, {})
    assert first.view() == other.view() == at("lobby").view()
    first.begin()
    assert sea(first).places["home"].square in first.land()


def test_land_painted_in_sight_at_dawn_is_sighted_and_breaks_in():
    voyage = Voyage().sail(a=course(leg("east", 20)))
    voyage.gm("paint", terrain="#", squares=[(8, 0)])
    assert (voyage.land(), voyage.view().awaited) == ({(8, 0)}, ["a/captain", "a/navigator"])


@pytest.mark.parametrize("occasion", ["dawn", "pause"])
def test_changes_out_of_sight_tell_the_players_nothing(occasion):
    voyage = at(occasion)
    before = voyage.view(), voyage.log()
    voyage.gm("paint", terrain="P", squares=[(8, 2)])
    voyage.gm("set_stranger", stranger=stranger((7, 7)))
    voyage.gm("set_weather", score=8)
    voyage.gm("set_encounters", encounters={"entries": ["Fog."]})
    assert (voyage.view(), voyage.log()) == before


def test_a_reef_painted_during_a_pause_is_met_in_the_same_move():
    voyage = at("pause").load(spotting=1)
    voyage.gm("paint", terrain="x", squares=[(3, 0)])
    assert voyage.sail().at() == (3, 0)


def test_a_port_and_its_square_come_and_go_together():
    voyage = at("lobby")
    voyage.gm("paint", terrain="P", squares=[(8, 2)])
    voyage.gm("paint", terrain="#", squares=[(4, 0)])
    ((key, place),) = sea(voyage).places.items()
    assert (place.kind, place.square) == ("port", (8, 2))
    voyage.gm("set_place", key=key, place=port((4, 0)))
    assert (sea(voyage).at((8, 2)), sea(voyage).at((4, 0))) == ("#", "P")


def test_a_place_that_the_gm_makes_known_goes_on_the_chart():
    voyage = at("dawn")
    voyage.gm("set_place", key="p", place=port((4, 0), known=True))
    assert voyage.knowledge().places["4,0"].name == "Haven"


def test_a_new_port_is_not_taken_for_a_visited_one_that_is_gone():
    voyage = Voyage()
    voyage.gm("paint", terrain="P", squares=[(0, 0)])
    voyage.load(navigation=20, displacement=S).sail(a=course(leg("east")))
    voyage.gm("paint", terrain=".", squares=[(0, 0)])
    voyage.gm("paint", terrain="P", squares=[(8, 1)])
    assert voyage.believed() == (6, 0)


def test_a_ship_moved_at_sea_keeps_her_reckoning_until_she_is_given_a_fix():
    voyage = Voyage()
    voyage.gm("place_ship", ship="a", square=(9, 4))
    assert (voyage.at(), voyage.believed()) == ((9, 4), (0, 0))
    voyage.gm("give_fix", ship="a")
    assert voyage.believed() == (9, 4)


def test_a_fix_is_shared_with_friends_in_sight_alone():
    voyage = Voyage(ship("a"), ship("b"), ship("c", (0, 9))).load(navigation=20, displacement=S)
    voyage.sail(**dict.fromkeys("abc", course(leg("east"))))
    voyage.gm("give_fix", ship="b")
    assert [voyage.believed(each) for each in "abc"] == [(6, 1), (6, 1), (6, 9)]


def test_new_weather_at_dawn_asks_for_orders_again_under_a_new_step():
    voyage = Voyage()
    voyage.steer(a=course(leg("east")))
    step = voyage.view().step
    voyage.gm("set_weather", season="rainy", score=10)
    assert (voyage.view().weather, voyage.view().season) == ("stormy", "rainy")
    assert "a/helmsman" in voyage.view().awaited
    assert voyage.view().step != step


def test_a_score_set_during_the_move_is_for_the_next_day():
    voyage = at("pause")
    voyage.gm("set_weather", score=1)
    assert voyage.view().weather == "favourable"
    assert (voyage.sail().at(), voyage.view().weather) == ((6, 0), "still")


def test_a_score_set_in_the_lobby_is_the_first_days():
    voyage = at("lobby", forecast={1: 9})
    voyage.gm("set_weather", score=1)
    voyage.begin()
    assert voyage.view().weather == "still"


def test_a_day_can_be_set_and_left_to_the_dice_again():
    voyage = Voyage()
    voyage.gm("set_weather", day=2, score=1)
    voyage.gm("set_weather", day=3, score=9)
    voyage.gm("set_weather", day=3)
    assert [voyage.wait(1).view("gm").truth.score for _ in range(2)] == [1, 1]


def test_a_stranger_removed_during_a_pause_sails_no_further():
    voyage = at("pause", strangers={"s": stranger((9, 0), route=[(0, 0)])})
    voyage.gm("remove_stranger", key="s")
    assert voyage.sail().knowledge().sails == {}


def test_there_is_a_limit_to_strangers():
    voyage = Voyage(strangers={f"s{n}": stranger((9, n)) for n in range(30)})
    with refused("strangers", "at most 30"):
        voyage.gm("set_stranger", stranger=stranger((5, 5)))

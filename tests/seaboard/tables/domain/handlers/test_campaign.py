"""From a voyage into a battle, and back."""

import json

import msgspec
import pytest

from rules.core.refusals import Malformed
from seaboard.errors import Conflict, Forbidden
from tests.seaboard.tables.domain.handlers.campaigns import (
    OURS,
    THEIRS,
    fight,
    ships_of,
    start_a_race,
)
from tests.support.games.campaign import (
    BATTLE_GAMES,
    at_a_meeting,
    let_the_table_play,
    wayfarer,
)
from tests.support.room import duel

CRIPPLING = {
    "wsim": {"piece": "ship", "key": OURS, "set": {"rigging": [0, 0, 0, 0]}},
    "skirmish": {"piece": "damage", "key": OURS, "set": {"rigging_dead": True}},
    "scalawag": {"piece": "damage", "key": OURS, "set": {"mast": 0}},
}


@pytest.mark.parametrize("ruleset", BATTLE_GAMES)
def test_damage_from_a_battle_is_carried_back(ruleset):
    room, gm, ann, bob = at_a_meeting()
    room.do(gm, "open_battle", ruleset=ruleset)
    assert (room.view(ann)["ruleset"], room.view(ann)["status"]) == (ruleset, "playing")

    room.do(gm, "overrule", **CRIPPLING[ruleset])
    room.do(gm, "end_scene")
    fates = {each["name"]: each["fate"] for each in room.view(gm)["outcome"]}
    assert fates == {"Wayfarer": "crippled", "Cormorant": "unharmed"}

    room.answer(gm)
    assert (room.view(ann)["scene"], room.view(ann)["turn"]) == (1, 1)
    assert (wayfarer(room, ann)["damage"], wayfarer(room, ann)["crippled"]) == (2, True)
    assert "Wayfarer comes out of the battle crippled." in room.log_texts(ann)

    room.answer(ann)
    room.answer(bob)
    assert room.view(ann)["turn"] == 2


@pytest.mark.parametrize("ruleset", BATTLE_GAMES)
def test_a_battle_fought_to_its_end_has_a_loser(ruleset):
    room, gm, ann, _ = at_a_meeting()
    room.do(gm, "open_battle", ruleset=ruleset)
    for side in ("crew", "strangers"):
        room.do(gm, "give_side", side=side, to="computer", level="novice")
    let_the_table_play(room)
    while room.view(gm)["status"] != "over":
        room.answer(gm)
        let_the_table_play(room)

    assert {each["fate"] for each in room.view(gm)["outcome"]} != {"unharmed"}
    room.answer(gm)
    assert room.posts(ann) == ["wayfarer/captain", "wayfarer/helmsman", "wayfarer/lookout"]


@pytest.mark.parametrize(
    ("ruleset", "captains", "navigators"),
    [
        ("wsim", [OURS], []),
        ("skirmish", [OURS, f"{OURS}/bosun", f"{OURS}/gunner"], [f"{OURS}/pilot"]),
        ("scalawag", ["crew"], []),
    ],
)
def test_the_crew_keep_their_ship(ruleset, captains, navigators):
    room, gm, ann, bob = at_a_meeting()
    room.do(gm, "open_battle", ruleset=ruleset)
    assert (room.posts(ann), room.posts(bob)) == (captains, navigators)
    assert [side.get("computer") for side in room.view(bob)["sides"]] == [None, "skilled"]
    assert room.audience(bob) == "crew"


@pytest.mark.parametrize(
    ("score", "velocity", "strength"), [(1, 2, "light"), (5, 3, "moderate"), (10, 5, "gale")]
)
def test_the_weather_becomes_the_wind(score, velocity, strength):
    room, gm, *_ = at_a_meeting(score, "rainy")
    room.do(gm, "open_battle", ruleset="wsim", wind_from="south-west")
    wind = room.view(gm)["game"]["sea"]["wind"]
    assert (wind["velocity"], wind["toward"]) == (velocity, 1)

    room, gm, *_ = at_a_meeting(score, "rainy")
    room.do(gm, "open_battle", ruleset="skirmish", wind_from="east")
    assert room.view(gm)["game"]["wind"] == {"from": 4, "strength": strength}


@pytest.mark.parametrize(
    ("fate", "damage", "is_lost"),
    [("unharmed", 0, False), ("battered", 1, False), ("taken", 0, True), ("sunk", 0, True)],
)
def test_the_gm_has_the_last_word(fate, damage, is_lost):
    room, gm, ann, _ = at_a_meeting()
    fight(room, gm, fates={"wayfarer": fate, "cormorant": fate})
    ship = wayfarer(room, ann)
    assert (ship.get("damage", 0), ship.get("lost", False)) == (damage, is_lost)
    assert ("cormorant" not in room.view(gm)["game"]["truth"]["strangers"]) == is_lost
    assert (not room.view(ann)["game"]["accounts"]["crew"]["sails"]) == is_lost

    let_the_table_play(room)
    assert room.view(ann)["status"] == ("over" if is_lost else "playing")


def test_a_captain_who_resigned_on_the_voyage_has_her_ship_back_for_a_battle():
    room, gm, ann, bob = at_a_meeting()
    room.do(ann, "resign")
    assert room.posts(ann) == []
    room.do(gm, "open_battle", ruleset="wsim")
    assert (room.posts(ann), room.posts(bob)) == ([OURS], [])


def test_the_gm_can_command_the_other_ships():
    room, gm, *_ = at_a_meeting()
    room.do(gm, "open_battle", ruleset="wsim", strangers="gm")
    assert room.posts(gm) == [THEIRS]
    room.do(gm, "end_scene")
    room.answer(gm)
    assert "side" not in room.view(gm)["seats"]["1"]


def test_a_rival_who_takes_no_part_watches_with_the_spectators_and_then_goes_back():
    room, gm, first, second = start_a_race(strangers=1)
    side, theirs = room.audience(first), room.audience(second)
    room.do(gm, "set_spectators", see_all=True)
    before, heard = room.view(second)["game"], len(room.logs["spectators"])

    room.do(gm, "open_battle", ruleset="scalawag", ships=ships_of(room, gm, side, None))
    assert room.audience(second) == "spectators"
    assert not room.view(second)["spectators"]["see_all"]
    assert room.table.room.log_starts["spectators"] == heard

    room.do(gm, "give_side", side=side, to=second.number)
    room.do(gm, "end_scene")
    room.answer(gm)
    assert room.audience(second) == theirs
    assert room.view(second)["game"] == before
    assert room.view(second)["spectators"]["see_all"]


def test_what_carries_back_is_kept_from_a_rival():
    def told_to_the_rival(fate):
        room, gm, first, second = start_a_race(strangers=1)
        ships = ships_of(room, gm, room.audience(first), None)
        room.do(gm, "open_battle", ruleset="wsim", ships=ships)
        room.do(gm, "end_scene")
        room.do(gm, "carry_back", fates={ships[0]: fate})
        names = room.audience(second), "spectators"
        return [(room.views[n], room.logs[n], room.table.room.revisions[n]) for n in names]

    assert told_to_the_rival("unharmed") == told_to_the_rival("crippled")


def test_a_game_for_two_sides_says_so():
    room, gm, *_ = start_a_race(strangers=2)
    with pytest.raises(Conflict, match="takes 2 sides"):
        room.do(gm, "open_battle", ruleset="wsim")
    with pytest.raises(Conflict, match="two sides"):
        room.do(gm, "open_battle", ruleset="wsim", ships=ships_of(room, gm, None))

    room.do(gm, "open_battle", ruleset="skirmish")
    assert room.view(gm)["sides"][-1]["name"] == "The strangers"


def test_the_posts_of_somebody_who_left_in_the_battle_go_to_a_teammate():
    room, gm, ann, bob = at_a_meeting()
    room.do(gm, "open_battle", ruleset="wsim")
    room.do(gm, "remove_seat", seat=ann.number)
    room.do(gm, "end_scene")
    room.answer(gm)
    assert len(room.posts(bob)) == 4


def test_no_step_recurs_after_a_battle():
    room, gm, ann, _ = at_a_meeting()
    step = room.view(ann)["step"]
    fight(room, gm)
    assert room.view(ann)["step"] != step


def test_only_a_gm_who_sees_all_opens_a_battle_or_ends_one():
    room, gm, ann, _ = at_a_meeting()
    with pytest.raises(Forbidden):
        room.do(ann, "open_battle", ruleset="wsim")

    room.do(gm, "open_battle", ruleset="wsim", strangers="gm")
    room.do(gm, "end_scene")
    room.do(gm, "set_blind", blind=True)
    for seat in (ann, gm):
        assert "outcome" not in room.view(seat)
        with pytest.raises(Forbidden):
            room.do(seat, "carry_back")


def test_what_is_out_of_its_order_is_refused():
    room, gm, *_ = at_a_meeting()

    def refused(kind, words, do, **fields):
        with pytest.raises(kind, match=words):
            room.do(gm, do, **fields)

    refused(Conflict, "No voyage is waiting", "carry_back")
    refused(Malformed, "wsim, skirmish, scalawag", "open_battle", ruleset="voyage")
    refused(Malformed, "north, north-east", "open_battle", ruleset="wsim", wind_from="east")
    apart = ["wayfarer", "gallowglass"]
    refused(Conflict, "have not met", "open_battle", ruleset="wsim", ships=apart)

    room.do(gm, "open_battle", ruleset="wsim")
    refused(Conflict, "only on a voyage", "open_battle", ruleset="wsim")
    refused(Conflict, "still being fought", "carry_back")
    refused(Conflict, "Only a scene that is over", "show_all", scene=1)

    room.do(gm, "end_scene")
    refused(Conflict, "A voyage is waiting", "new_scene")
    refused(Malformed, "wayfarer, cormorant", "carry_back", fates={"gallowglass": "sunk"})


def test_the_next_scene_can_be_a_scenario_of_ones_own():
    room, gm, ann, *_ = duel(gm=True, start=False)
    own = msgspec.to_builtins(room.table.scene.scenario) | {"title": "Shannon again"}
    room.do(gm, "new_scene", scenario=json.loads(json.dumps(own)))
    assert room.view(gm)["scenario"]["title"] == "Shannon again"
    assert room.audience(ann) == "spectators"

    with pytest.raises(Malformed, match="title"):
        room.do(gm, "new_scene", scenario={"ruleset": "wsim", "format": 1, "id": "mine"})


def test_spectators_get_back_their_delay_with_their_sight():
    room, gm, *_ = at_a_meeting()
    room.do(gm, "set_spectators", see_all=True, delay=5)
    room.do(gm, "open_battle", ruleset="wsim")
    room.do(gm, "set_spectators", delay=0)
    room.do(gm, "end_scene")
    room.answer(gm)
    assert "truth" not in room.views["spectators"]["game"]


def test_a_blind_gm_who_takes_no_part_stays_blind():
    room, gm, first, second = start_a_race(strangers=1)
    theirs = room.audience(second)
    other = room.join("Gil", "gm", theirs)
    room.do(other, "set_blind", blind=True)
    room.do(gm, "open_battle", ruleset="wsim", ships=ships_of(room, gm, room.audience(first), None))
    assert room.audience(other) == "spectators"

    room.do(gm, "end_scene")
    room.answer(gm)
    assert room.audience(other) == theirs


def test_a_battle_too_large_for_its_game_is_refused():
    room, gm, *_ = start_a_race(strangers=20)
    with pytest.raises(Conflict, match=r"Scalawag Seas cannot hold.*Leave some ships out"):
        room.do(gm, "open_battle", ruleset="scalawag")


def test_showing_a_voyage_to_all_shows_its_battles():
    room, gm, ann, _ = at_a_meeting()
    fight(room, gm)
    room.do(gm, "end_scene")
    assert not room.view(ann)["past"]["2"]["all_shown"]

    room.do(gm, "show_all")
    assert room.view(ann)["past"]["2"]["all_shown"]


@pytest.mark.parametrize("ruleset", BATTLE_GAMES)
@pytest.mark.parametrize(
    ("loser", "fates"), [("crew", ["taken", "unharmed"]), ("gm", ["unharmed", "taken"])]
)
def test_a_side_that_resigns_a_battle_is_proposed_as_having_struck(ruleset, loser, fates):
    room, gm, ann, bob = at_a_meeting()
    room.do(gm, "open_battle", ruleset=ruleset, strangers="gm")
    for seat in (bob, ann) if loser == "crew" else (gm,):
        if seat.number in room.table.room.holders.values():
            room.do(seat, "resign")
    assert [each["fate"] for each in room.view(gm)["outcome"]] == fates


@pytest.mark.parametrize("ruleset", ["skirmish", "scalawag"])
def test_a_side_is_proposed_as_having_struck_if_it_resigns_while_two_others_fight_on(ruleset):
    room, gm, first, _ = start_a_race(strangers=1)
    room.do(gm, "open_battle", ruleset=ruleset)
    room.do(first, "resign")
    room.do(gm, "end_scene")
    fates = {each["name"]: each["fate"] for each in room.view(gm)["outcome"]}
    assert fates == {"Halcyon": "crippled", "Vixen": "unharmed", "Shark 0": "unharmed"}

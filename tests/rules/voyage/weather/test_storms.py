"""Meeting a storm, the seaworthiness check, drift, and what comes of them."""

from itertools import product

import pytest

from tests.support.games.voyage import STORMY, E, S, Voyage, course, leg, refused, ship

SAIL_ON = course(leg("east", 20), storm="sail_on")
SITUATIONS = [
    (".", None, 2),
    (",", None, 2),
    (",", "anchored", 4),
    ("b", None, 5),
    ("b", "anchored", 4 + 5),
    ("P", "docked", 6),
    ("_", "beached", 8),
]


def storm(*ships, **conditions):
    return Voyage(*ships, **STORMY | conditions)


def short_by(voyage, margin, bonus=6):
    """Loads a difficulty of 18. A caravel that rides it out has +6."""
    return voyage.load(difficulty=6, helmsman=18 - bonus - margin)


def harms(voyage):
    return [event.harm for event in voyage.log(kind="weathered")]


def plan(voyage, **order):
    return voyage.preview("steer", orders={"a": order}).plans["a"]


@pytest.mark.parametrize(("margin", "harm"), [(0, "unharmed"), (1, "battered")])
@pytest.mark.parametrize(("terrain", "berth", "modifier"), SITUATIONS)
def test_her_situation_counts_and_a_tie_is_enough(terrain, berth, modifier, margin, harm):
    voyage = short_by(storm(rows=terrain), margin, bonus=4 + modifier)
    assert plan(voyage, berth=berth).odds.bonus.total == 4 + modifier
    assert harms(voyage.sail(a={"berth": berth})) == [harm]


@pytest.mark.parametrize(
    ("craft", "worth"), [("canoe", -2), ("skiff", 0), ("cog", 2), ("caravel", 2), ("carrack", 4)]
)
def test_the_helmsmans_skill_and_her_seaworthiness_are_added(craft, worth):
    for margin, harm in [(0, "unharmed"), (1, "battered")]:
        voyage = short_by(storm(ship(craft=craft, helmsman=5)), margin, bonus=7 + worth)
        assert harms(voyage.sail()) == [harm]


def test_there_is_one_check_a_day_of_a_d20_against_3d6():
    dice = storm().wait(2).dice
    assert (dice.rolled("helmsman"), dice.rolled("difficulty")) == ([20] * 2, [6] * 6)


def test_fair_weather_calls_for_no_check_and_no_choice():
    assert harms(Voyage().sail(a=course(leg("east")))) == []
    with refused("storms", "no storm"):
        Voyage().steer(a=SAIL_ON)


@pytest.mark.parametrize("skill", [-8, 2, 14])
def test_the_odds_are_those_of_every_throw(skill):
    margins = [
        sum(dice) - face - skill - 4
        for dice in product(range(1, 7), repeat=3)
        for face in range(1, 21)
    ]
    bands = {"unharmed": (-99, 0), "battered": (1, 4), "crippled": (5, 9), "foundered": (10, 99)}
    expected = {
        harm: sum(low <= margin <= high for margin in margins) / 4320
        for harm, (low, high) in bands.items()
    }
    assert plan(storm(ship(helmsman=skill))).odds.chances == pytest.approx(expected, abs=1e-4)


@pytest.mark.parametrize(
    ("margin", "worth", "crippled", "lost"),
    [
        (0, 2, False, False),
        (1, 1, False, False),
        (4, 1, False, False),
        (5, 0, True, False),
        (9, 0, True, False),
        (10, 2, False, True),
    ],
)
def test_the_harm_goes_by_how_far_she_fails(margin, worth, crippled, lost):
    auk = short_by(storm(), margin).sail()["a"]
    assert (auk.seaworthiness, auk.crippled, auk.lost) == (worth, crippled, lost)


def test_damage_counts_against_the_next_check_and_adds_up():
    voyage = short_by(storm(), 4).wait(2)
    assert harms(voyage) == ["battered", "crippled"]
    assert voyage["a"].seaworthiness == -1


@pytest.mark.parametrize(
    ("terrain", "berth", "repaired"),
    [("P", "docked", True), ("P", "anchored", False), ("_", "beached", False)],
)
def test_she_is_repaired_only_when_docked(terrain, berth, repaired):
    voyage = storm(rows=terrain, forecast={2: 5}).load(difficulty=6, helmsman=1)
    assert voyage.sail(a={"berth": berth})["a"].crippled
    auk = voyage.wait(1)["a"]
    assert (auk.seaworthiness, auk.crippled) == ((2, False) if repaired else (0, True))


def test_sailing_on_she_makes_her_roll_and_then_the_captain_is_asked():
    voyage = storm().load(movement=2).go(a=SAIL_ON)
    assert (voyage.at(), voyage.view().awaited) == ((2, 0), ["a/captain"])
    assert [odds.bonus.total for odds in voyage.view().choices["a"].attempts] == [4, 3, 2, 1, 0]
    with refused("storms", "at most 4"):
        voyage.steer(a={"attempt": 5})
    assert voyage.go(a={"attempt": 4}).at() == (6, 0)


@pytest.mark.parametrize(("margin", "harm"), [(0, "unharmed"), (1, "battered")])
@pytest.mark.parametrize("attempt", [0, 3])
def test_each_square_attempted_takes_one_off(attempt, margin, harm):
    voyage = short_by(storm(), margin, bonus=4 - attempt).load(movement=2, drift=3).go(a=SAIL_ON)
    assert harms(voyage.sail(a={"attempt": attempt})) == [harm]
    assert voyage.at() == (2 + attempt, 0)


def test_squares_attempted_count_though_land_stops_her_short():
    voyage = short_by(storm(rows="..##"), 1, bonus=0).load(movement=1).go(a=SAIL_ON)
    assert harms(voyage.sail(a={"attempt": 4})) == ["battered"]
    assert voyage.at() == (2, 0)


def test_a_crippled_ships_allowance_is_half_the_top_face():
    voyage = storm().load(movement=2)
    voyage["a"].crippled = True
    assert len(voyage.go(a=SAIL_ON).view().choices["a"].attempts) == 3


def test_shelter_that_she_reaches_before_the_storm_counts_and_is_in_the_odds():
    voyage = short_by(storm(rows="..P"), 0, bonus=10).load(movement=2)
    voyage.go(a=course({"toward": (2, 0)}, storm="sail_on", berth="docked"))
    assert voyage.view().choices["a"].attempts[0].bonus.total == 10
    assert harms(voyage.sail()) == ["unharmed"]


def test_a_ship_that_sails_on_leaves_her_shelter():
    voyage = storm(rows="b").load(movement=1)
    assert plan(voyage, **SAIL_ON).odds.situation == "sail_on"
    assert "sailing on" in voyage.sail(a=SAIL_ON).log_text()


def test_a_rowed_boat_must_ride_it_out():
    voyage = storm(ship(craft="skiff"))
    with refused("storms", "rowed boat"):
        voyage.steer(a=SAIL_ON | {"mode": "row"})
    voyage.steer("a/navigator a/helmsman", a=SAIL_ON)
    assert plan(voyage, mode="row").odds.situation == "ride_out"
    assert "riding it out" in voyage.sail(a={"mode": "row"}).log_text()


@pytest.mark.parametrize(
    ("order", "saying"), [({"storm": "sail_on"}, "needs a course"), ({"attempt": 1}, "has hit")]
)
def test_storm_orders_that_make_no_sense_are_refused(order, saying):
    with refused("storms", saying):
        storm().steer(a=order)


def test_each_stormy_day_is_a_new_choice_and_the_default_is_to_ride_it_out():
    voyage = storm().load(movement=1).sail(a=SAIL_ON)
    assert "a/helmsman" in voyage.view().awaited
    assert voyage.wait(1).at() == (1, 0)


@pytest.mark.parametrize(
    ("terrain", "berth"), [(",", "anchored"), ("P", "docked"), ("_", "beached")]
)
def test_the_default_takes_the_best_berth(terrain, berth):
    voyage = storm(rows=terrain)
    voyage.answer()
    voyage.proceed()
    assert voyage["a"].berth == berth


@pytest.mark.parametrize("craft", ["caravel", "canoe"])
@pytest.mark.parametrize("face", [1, 2, 3])
def test_she_drifts_a_d3_less_one_and_does_not_know_it(craft, face):
    voyage = storm(ship(craft=craft)).load(drift=face, drift_direction=S).sail()
    assert (voyage.at(), voyage.believed()) == ((0, face - 1), (0, 0))
    assert voyage.log() == storm(ship(craft=craft)).sail().log()


@pytest.mark.parametrize("face", [1, 3])
def test_drift_in_sight_of_land_is_known_with_its_dice(face):
    voyage = storm(rows="..#").load(drift=face, drift_direction=S).sail()
    assert voyage.at() == voyage.believed() == (0, face - 1)
    (entry,) = [event for event in voyage.log() if event.rule.id == "drift"]
    assert entry.rolls[0].face == face


@pytest.mark.parametrize(("terrain", "berth", "modifier"), SITUATIONS)
def test_only_a_ship_without_shelter_drifts(terrain, berth, modifier):
    voyage = storm(rows=terrain).load(drift=3, drift_direction=S).sail(a={"berth": berth})
    assert voyage.at() == ((0, 2) if modifier == 2 else (0, 0))


def test_a_company_drifts_together():
    voyage = storm(ship("a"), ship("b")).load(drift={"a": 3}, drift_direction={"a": S}).sail()
    assert voyage.at("a") == voyage.at("b") == (0, 2)


def test_drift_onto_a_coast_stops_her_and_asks_the_gm_whatever_the_dice():
    voyage = storm(rows=".#").load(drift=3, drift_direction=E).go()
    assert (voyage.at(), voyage.view("gm").awaited) == ((1, 0), ["@gm"])
    assert "forced onto a coast" in voyage.prompt("gm").text
    assert voyage.prompt("gm").default.result == "unharmed"


def test_a_displacement_can_force_her_onto_a_coast():
    voyage = Voyage(rows="...#").load(navigation=20, displacement=E, difficulty=6, helmsman=13)
    assert harms(voyage.sail(a=course(leg("east", 2)))) == ["battered"]
    assert (voyage.at(), voyage.believed()) == ((3, 0), (2, 0))


def test_she_is_never_driven_overland():
    assert storm(rows="###").load(drift=3, drift_direction=E).sail().at() == (0, 0)


def test_a_harmful_result_waits_for_the_gm_and_the_players_are_sent_nothing():
    voyage = short_by(storm(), 10)
    voyage.steer()
    before = voyage.view(), voyage.log()
    voyage.proceed()
    assert voyage.prompt("gm").default.result == "foundered"
    assert (voyage.view(), voyage.log()) == before


def test_the_gm_may_change_it_and_then_the_dice_are_not_shown():
    voyage = short_by(storm(), 10).go()
    with refused("gm", "is one of"):
        voyage.gm("confirm", result="tell")
    voyage.gm("confirm", result="battered")
    voyage.proceed()
    (told,) = voyage.log(kind="weathered")
    assert (told.harm, told.rolls, voyage["a"].seaworthiness) == ("battered", (), 1)


def test_nothing_waits_if_the_table_turns_confirmation_off():
    assert harms(short_by(storm(gm_confirms=False), 5).go()) == ["crippled"]


def test_a_lost_ship_takes_no_orders_and_her_consort_becomes_senior():
    voyage = storm(ship("a"), ship("b")).load(difficulty=6, helmsman={"a": 1}).sail()
    assert (voyage.knowledge().senior.id, voyage.view().result) == ("b", None)
    assert not any(post.startswith("a/") for post in voyage.view().awaited)
    with refused("repairs", "is lost"):
        voyage.steer(a={})


def test_a_bay_that_she_drifts_into_is_no_shelter():
    voyage = Voyage(rows=".b.#", **STORMY).load(drift=2, drift_direction=E).sail()
    assert voyage.at() == (1, 0)
    assert "meets the storm riding it out" in voyage.log_text()


def test_a_helmsman_who_sails_on_with_no_course_is_told_why_she_does_not():
    voyage = Voyage(**STORMY)
    voyage.steer("a/helmsman", a={"storm": "sail_on"})
    assert "storm" in voyage.prompt("a/navigator").text
    assert "cannot sail on" in voyage.sail().log_text()

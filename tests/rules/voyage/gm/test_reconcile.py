"""What follows from the GM's changes to ships, places and the map, and from a rewind."""

import pytest

from rules.core.campaign import Fate
from rules.core.gm.controls import with_changes
from rules.core.refusals import Malformed
from rules.voyage.game import VOYAGE
from tests.support.games.voyage import STORMY, Voyage, course, leg, port, refused, ship, stranger

FAR_COAST = ["." * 12 + "P##"] + ["." * 12 + "###"] * 2
BLOCK = [(x, y) for x in (9, 10, 11) for y in (9, 10, 11)]
EAST = course(leg("east", 20))


def petrel(voyage):
    return voyage.view("gm").truth.strangers["s"]


def overrule(voyage, kind, key, **changes):
    piece = VOYAGE.gm_controls[kind]
    form = with_changes(piece.read(voyage.state)[key], changes)
    voyage.state, _ = piece.change(voyage.state, key, form, voyage.dice)


def carry_back(voyage, **fates):
    outcome = {key: Fate(fate) for key, fate in fates.items()}
    voyage.state, _ = VOYAGE.campaign.carry_back(voyage.state, outcome, voyage.dice)


def after_one_square():
    """Auk has paused at 1,0 to sight a buoy. Petrel, bound for 6,9 and then 6,19, is at 1,9."""
    others = {"buoy": stranger((2, 1), name="Buoy"), "s": stranger((0, 9), route=[(6, 9), (6, 19)])}
    return Voyage(ship(craft="carrack"), strangers=others).go(a=EAST)


def charted(voyage):
    return {each.square: each.name for each in voyage.knowledge().places.values()}


def with_haven():
    return Voyage(rows=FAR_COAST, places={"p": port((12, 0), known=True)})


def test_a_change_to_a_stranger_leaves_the_rest_as_it_is():
    voyage = Voyage(strangers={"s": stranger((0, 9), route=[(19, 9)], hidden=True)}).wait(2)
    voyage.gm("change_stranger", key="s", lit=True)
    her = petrel(voyage)
    assert (her.square, her.route, her.lit, her.hidden) == ((12, 9), [(19, 9)], True, True)


@pytest.mark.parametrize("how", ["command", "overrule"])
def test_lighting_a_stranger_in_mid_day_does_not_stop_her(how):
    voyage = after_one_square()
    if how == "command":
        voyage.gm("change_stranger", key="s", lit=True)
    else:
        overrule(voyage, "stranger", "s", lit=True)
    assert (petrel(voyage.sail()).square, petrel(voyage).route) == ((6, 9), [(6, 19)])


def test_a_change_to_a_place_leaves_the_rest_as_it_is():
    voyage = with_haven()
    voyage.gm("change_place", key="p", lit=True)
    place = voyage.view("gm").sea.places["p"]
    assert (place.name, place.square, place.known, place.lit) == ("Haven", (12, 0), True, True)


@pytest.mark.parametrize("how", ["battle", "overrule"])
def test_a_ship_crippled_in_mid_day_makes_half_of_what_she_had_left(how):
    """Her d8 showed 8 and she has made 1, so the other 7 become 4."""
    voyage = after_one_square()
    if how == "battle":
        carry_back(voyage, a="crippled")
    else:
        overrule(voyage, "ship", "a", crippled=True)
    assert voyage.sail().at() == (5, 0)


def test_a_ship_that_was_already_crippled_is_not_halved_again():
    voyage = after_one_square()
    carry_back(voyage, a="crippled")
    carry_back(voyage, a="crippled")
    overrule(voyage, "ship", "a", damage=9)
    assert voyage.sail().at() == (5, 0)


def test_a_crippled_ship_may_attempt_half_as_much_in_a_storm():
    """Her d8 shows 2, which leaves 6 squares to attempt."""
    voyage = Voyage(ship(craft="carrack"), **STORMY).load(movement=2)
    voyage.go(a=EAST | {"storm": "sail_on"})
    overrule(voyage, "ship", "a", crippled=True)
    with refused("storms", "at most 3"):
        voyage.steer(a={"attempt": 4})


@pytest.mark.parametrize("how", ["battle", "overrule"])
def test_a_stranger_crippled_in_mid_day_makes_half_and_keeps_her_route(how):
    """Her d6 showed 6 and she has made 1, so the other 5 become 3."""
    voyage = after_one_square()
    if how == "battle":
        carry_back(voyage, s="crippled")
    else:
        overrule(voyage, "stranger", "s", crippled=True)
    assert (petrel(voyage.sail()).square, petrel(voyage).route) == ((4, 9), [(6, 9), (6, 19)])


@pytest.mark.parametrize(
    ("do", "fields", "chart"),
    [
        ("remove_place", {"key": "p"}, {}),
        ("paint", {"terrain": ".", "squares": [(12, 0)]}, {}),
        ("set_place", {"key": "p", "place": port((12, 0))}, {}),
        ("set_place", {"key": "p", "place": port((12, 0), "Hope", known=True)}, {(12, 0): "Hope"}),
        ("set_place", {"key": "p", "place": port((12, 2), "Hope", known=True)}, {(12, 2): "Hope"}),
        ("set_place", {"key": "p", "place": port((12, 2), "", known=True)}, {(12, 2): ""}),
    ],
)
def test_the_players_chart_follows_a_known_place(do, fields, chart):
    voyage = with_haven()
    voyage.gm(do, **fields)
    assert charted(voyage) == chart


def test_a_known_port_that_was_in_sight_leaves_plain_land_on_the_chart():
    voyage = Voyage(rows=".P", places={"p": port((1, 0), known=True)})
    voyage.gm("place_ship", ship="a", square=(9, 9))
    voyage.gm("remove_place", key="p")
    assert (charted(voyage), voyage.chart()[1, 0]) == ({}, "#")


def test_a_place_that_they_have_seen_stays_when_it_stops_being_known():
    voyage = Voyage(rows=".P", places={"p": port((1, 0), known=True)})
    voyage.gm("place_ship", ship="a", square=(9, 9))
    voyage.gm("set_place", key="p", place=port((1, 0)))
    assert charted(voyage) == {(1, 0): "Haven"}


def test_the_loss_of_a_place_that_is_not_known_tells_the_players_nothing():
    voyage = Voyage(rows=".P", places={"p": port((1, 0))})
    voyage.gm("place_ship", ship="a", square=(9, 9))
    before = voyage.view()
    voyage.gm("remove_place", key="p")
    assert voyage.view() == before


@pytest.mark.parametrize(
    ("conditions", "saying"),
    [
        ({"strangers": {"s": stranger((10, 10))}}, "Petrel inland, at 10,10. Move her first"),
        ({"strangers": {"s": stranger((1, 1), route=[(10, 10)])}}, "Petrel's route.*10,10"),
        (
            {"rows": ["." * 20] * 10 + ["." * 10 + "P" + "." * 9] + ["." * 20] * 9},
            "Haven inland, at 10,10",
        ),
    ],
)
def test_land_is_not_painted_round_what_needs_the_sea(conditions, saying):
    places = {"p": port((10, 10))} if "rows" in conditions else {}
    voyage = Voyage(**conditions, places=places)
    squares = [each for each in BLOCK if not (places and each == (10, 10))]
    with refused("coasts", saying):
        voyage.gm("paint", terrain="#", squares=squares)


def test_the_gm_is_told_what_painting_did_to_places_and_ships():
    voyage = Voyage(rows=FAR_COAST, places={"p": port((12, 0))}, strangers={"s": stranger((7, 1))})
    voyage.gm("paint", terrain=".", squares=[(12, 0)])
    voyage.gm("paint", terrain="#", squares=[(7, 1)])
    assert "Haven is painted over, and is gone." in voyage.log_text("gm")
    assert "Petrel lies in a coast's square, at 7,1." in voyage.log_text("gm")
    assert "Haven" not in voyage.log_text()


def test_a_new_sea_that_would_lose_the_aim_is_refused():
    voyage = Voyage(rows="P", places={"p": port((0, 0))}, aim={"calls": ["p"]}, lobby=True)
    with refused("aim", "calls at Haven.*turn off Aim"):
        voyage.gm("new_sea", width=20, height=20, land=10)


def test_with_the_aim_off_a_new_sea_says_what_went_with_the_old_one():
    voyage = Voyage(
        rows="P",
        places={"p": port((0, 0))},
        strangers={"s": stranger((7, 7))},
        aim={"calls": ["p"]},
        options={"aim": False},
        lobby=True,
    )
    voyage.gm("new_sea", width=20, height=20, land=10)
    assert "briefing and aim do not apply" in voyage.log_text()
    assert "Petrel went with the old sea." in voyage.log_text("gm")
    assert "Petrel" not in voyage.log_text()


def test_a_rewind_asks_a_crew_under_standing_orders_again():
    voyage = Voyage().sail(a=course(leg("east", 50)))
    then = voyage.state
    voyage.state = VOYAGE.rewound(then, voyage.wait(2).state)
    assert (voyage.day, voyage.view().awaited) == (2, ["a/captain", "a/navigator"])
    assert voyage["a"].course
    assert then.accounts["blue"].awaited == []


def test_a_ship_that_is_shown_gives_away_nothing_of_where_she_has_been():
    """Both end on one heading, which is there for a lookout to see."""
    routes = [(9, 9), (1, 2), (1, 1)], [(1, 2), (1, 1)]
    twins = [
        Voyage(strangers={"s": stranger(start, route=route, hidden=True)}).wait(5)
        for start, route in zip([(9, 5), (1, 6)], routes, strict=True)
    ]
    for twin in twins:
        twin.gm("change_stranger", key="s", hidden=False)
    one, other = ((twin.view(), twin.log()) for twin in twins)
    assert one[0].accounts["blue"].sails["1"].square == (1, 1)
    assert one == other


@pytest.mark.parametrize(
    ("do", "fields", "saying"),
    [
        ("change_stranger", {"key": "s"}, "Nothing was changed"),
        ("change_place", {"key": "p"}, "Nothing was changed"),
        ("set_encounters", {}, "Nothing was changed"),
    ],
)
def test_a_change_of_nothing_is_refused(do, fields, saying):
    voyage = Voyage(rows="P", places={"p": port((0, 0))}, strangers={"s": stranger((7, 7))})
    with pytest.raises(Malformed, match=saying):
        voyage.gm(do, **fields)

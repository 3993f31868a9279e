"""What a skilled crew says of its orders."""

from random import Random

from rules.core.contract import Level
from rules.voyage.game import VOYAGE
from tests.support.games.voyage import STILL, STORMY, Voyage, course, leg, port, ship, stranger

TWO_PORTS = """
    ......................
    .##................##.
    .#P................P#.
    .##................##.
    ......................
"""


def eastward(*ships, **rest):
    """Haven is charted, at 19 2."""
    aim, places = {"calls": ["goal"], "charted": True}, {"goal": port((19, 2))}
    return Voyage(*ships, rows=TWO_PORTS, places=places, aim=aim, day_limit=40, **rest)


def order(voyage, who="blue", level=Level.SKILLED):
    return VOYAGE.captain(voyage.view(), voyage.actor(who), level, Random(5))


def advice(voyage, who="blue"):
    return VOYAGE.explain(voyage.view(), voyage.actor(who), order(voyage, who))


def test_a_course_is_explained_by_the_aim():
    far, near = eastward(ship(square=(5, 2))), eastward(ship(square=(18, 2)))
    assert advice(far) == "Auk steers east for Haven, which by her reckoning is 14 squares off."
    assert advice(near).startswith("Auk steers by sight for Haven, 1 square off")
    assert advice(Voyage()).endswith("to add to her chart.")


def test_a_calm_is_explained():
    assert "takes to her oars" in advice(eastward(ship(square=(5, 2), craft="skiff"), **STILL))
    assert "waits for a wind" in advice(eastward(ship(square=(5, 2)), **STILL))


def test_each_choice_in_a_storm_is_explained_with_its_risk():
    """With 22 to add to her d20, and 5 to take off, even a 1 reaches the most that 3d6 can be."""
    stout = eastward(ship(square=(5, 2), helmsman=20), **STORMY).load(movement=1)
    assert advice(stout).startswith("Auk sails on until the storm hits")
    stout.apply(stout.actor(), order(stout))
    stout.proceed()
    assert advice(stout) == "Auk presses on for 5 squares, with no risk of harm."

    frail = eastward(ship(square=(5, 2), craft="canoe"), **STORMY)
    assert advice(frail).startswith("Auk rides out the storm at sea, with a risk of harm of ")


def test_a_fleet_takes_two_sentences():
    voyage = eastward(*(ship(key, (5, 2)) for key in "abc"))
    assert advice(voyage).endswith("squares off. Brant and Curlew have the same orders.")


def test_an_officer_is_advised_only_of_its_own_post():
    voyage = eastward(ship(square=(5, 2)), ship("b", (5, 2)))
    assert advice(voyage, "a/captain") == "Auk needs no new order from your post."
    assert list(order(voyage, "b/navigator").orders) == ["b"]
    assert advice(voyage, "b/navigator").startswith("Brant steers east")


def test_the_computer_takes_over_one_of_two_ships_in_the_middle_of_a_move():
    ships = ship(square=(5, 2)), ship("b", (5, 2))
    voyage = eastward(*ships, strangers={"trader": stranger((8, 1))})
    voyage.go(a=course(leg("east", 9)), b=course(leg("east", 9)))
    assert voyage.view().awaited == ["a/captain", "b/captain"]

    for level in Level:
        assert set(order(voyage, "b/captain", level).orders) <= {"b"}
    voyage.apply(voyage.actor("b/captain"), order(voyage, "b/captain"))
    assert voyage.view().awaited == ["a/captain"]


def test_orders_and_advice_do_not_depend_on_a_rival_or_on_where_she_truly_is():
    def all_that_blue_would_do(rival, heading, navigation):
        voyage = eastward(ship(square=(6, 2)), ship("x", rival)).load(navigation=navigation)
        voyage.sail(a=course(leg("east", 2)), x=course(leg(heading, 1)))
        return voyage.at(), [order(voyage, level=level) for level in Level], advice(voyage)

    here, *one = all_that_blue_would_do((14, 0), "east", navigation=1)
    there, *two = all_that_blue_would_do((14, 4), "west", navigation=20)
    assert here != there
    assert one == two

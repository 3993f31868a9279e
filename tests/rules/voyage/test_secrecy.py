"""What a side cannot see changes nothing for it, and the GM sees the day as it stands."""

from rules.voyage.game import VOYAGE
from tests.support.games.voyage import STORMY, Voyage, course, leg, port, refused, ship, stranger

FAR_OFF = stranger((500, 500), craft="skiff", name="Shade", route=[(600, 500)], hidden=True)


def test_a_secret_change_at_dawn_does_not_make_a_side_look_round():
    voyage = Voyage(ship(), ship("x", (15, 15)), rows="..#")
    voyage.give("erase", squares=[(2, 0)])
    voyage.steer(a=course(leg("south", 9)))
    voyage.give("belay")
    before = voyage.view()

    voyage.gm("set_stranger", stranger=FAR_OFF)

    assert voyage.view() == before


def test_an_unseen_ships_steps_give_a_lookout_no_more_checks():
    def checks(**others):
        voyage = Voyage(strangers={"s": stranger((2, 0)), **others})
        voyage.load(spotting=1, movement={"a": 2}).sail(a=course(leg("east", 2), by_night=True))
        return len(voyage.dice.rolled("spotting"))

    assert checks(shade=FAR_OFF) == checks() == 2


def test_the_gm_rules_on_a_wreck_knowing_how_she_came_there():
    voyage = Voyage(rows="....x...").load(spotting=1, helmsman=1, difficulty=6)
    voyage.go(a=course(leg("east", 6)))

    assert voyage.view("gm").accounts["blue"].ships["a"].square == (4, 0)
    assert "sails 4 squares east" in voyage.log_text("gm")
    assert "sails" not in voyage.log_text()
    assert voyage.sail().log_text("gm").count("sails 4 squares east") == 1


def test_amending_one_ships_attempt_leaves_anothers():
    fleet = [ship(name, (0, 5 * row)) for row, name in enumerate("abc")]
    voyage = Voyage(*fleet, **STORMY).load(movement=1)
    voyage.go(**dict.fromkeys("abc", course(leg("east", 9), storm="sail_on")))

    voyage.steer("a/captain c/captain", a={"attempt": 3}, c={"attempt": 2})
    voyage.steer("a/captain c/captain", c={"attempt": 1})

    assert (voyage["a"].attempt, voyage["c"].attempt) == (3, 1)


def test_a_fix_during_a_pause_asks_that_ships_captain_too():
    voyage = Voyage(ship(), ship("b", (0, 9)), rows="........ ....#...")
    voyage.gm("place_ship", ship="b", square=(0, 12))
    voyage.go(a=course(leg("east", 9)), b=course(leg("east", 9)))

    voyage.gm("give_fix", ship="b")

    assert voyage.view().awaited == ["a/captain", "b/captain"]


def test_with_the_aim_turned_off_its_port_can_be_done_away_with():
    scene = {"rows": "....P", "places": {"far": port((4, 0))}, "aim": {"calls": ["far"]}}
    voyage = Voyage(**scene, lobby=True)
    with refused("aim"):
        voyage.gm("remove_place", key="far")

    voyage.state = VOYAGE.set_options(voyage.state, VOYAGE.options_type(aim=False))
    voyage.gm("remove_place", key="far")

    assert voyage.view("gm").truth.aim is None


def test_a_chart_cannot_be_made_too_large_to_send():
    voyage = Voyage()
    with refused("gm", "off the map"):
        voyage.gm("reveal", side="blue", squares=[(5000, 0)])

    for _ in range(50):
        voyage.give("jot", kind="note", points=[(0, 0)], text="\x01" * 200)
    with refused("chart", "full"):
        voyage.give("jot", kind="note", points=[(0, 0)], text="x")

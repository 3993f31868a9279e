"""Who may order what, when several players crew one ship."""

import pytest

from rules.core.audience import THE_GM, THE_TABLE
from rules.voyage.game import VOYAGE
from rules.voyage.play.commands import Proceed
from tests.support.games.voyage import STORMY, Voyage, course, leg, refused, ship

JOBS = ["captain", "navigator", "helmsman", "lookout"]


def others(job):
    return " ".join(f"a/{each}" for each in JOBS if each != job)


def test_each_ship_has_four_posts_and_the_captain_comes_first():
    assert [post.id for post in VOYAGE.posts(Voyage().scenario)] == [f"a/{job}" for job in JOBS]


def test_the_usual_scores():
    scores = Voyage()["a"].scores
    assert (scores.navigator, scores.helmsman, scores.lookout) == (12, 2, 2)


@pytest.mark.parametrize(
    ("job", "order"),
    [
        ("navigator", course(leg("east"))),
        ("helmsman", {"storm": "ride_out"}),
        ("captain", {"mode": "row"}),
        ("captain", {"by_night": True}),
        ("captain", {"berth": "anchored"}),
        ("captain", {"party": (0, 0)}),
    ],
)
def test_each_order_belongs_to_one_post(job, order):
    voyage = Voyage(ship(craft="skiff"), rows="#", **STORMY)
    with refused("posts", f"Auk's {job}"):
        voyage.steer(others(job), a=order)
    voyage.steer(f"a/{job}", a=order)
    assert f"a/{job}" not in voyage.view().awaited


def test_the_lookout_chooses_height_and_lights():
    voyage = Voyage()
    with refused("posts", "lookout"):
        voyage.give("set_watch", others("lookout"), ship="a", lights=True)
    voyage.give("set_watch", "a/lookout", ship="a", lights=True)
    voyage.give("set_watch", "a/lookout", ship="a", aloft=False)
    assert (voyage["a"].lights, voyage["a"].aloft) == (True, False)


def test_the_day_waits_for_every_officer_who_is_asked():
    voyage = Voyage()
    voyage.steer("a/navigator", a=course(leg("east")))
    assert voyage.view().awaited == ["a/captain"]
    assert voyage.prompt("a/navigator") is None
    with refused("day", "cannot go on"):
        voyage.apply(THE_TABLE, Proceed())
    voyage.steer("a/captain")
    voyage.proceed()
    assert voyage.at() == (6, 0)


def test_only_the_table_moves_the_day_on():
    voyage = Voyage()
    voyage.steer()
    with refused("day"):
        voyage.apply(THE_GM, Proceed())
    with refused("posts"):
        voyage.apply(voyage.actor(), Proceed())


def test_the_helmsman_is_asked_only_in_a_storm():
    assert "a/helmsman" not in Voyage().view().awaited
    assert "a/helmsman" in Voyage(**STORMY).view().awaited


def test_officers_may_answer_in_any_order():
    voyage = Voyage(rows="..P", **STORMY).load(movement=2)
    voyage.steer("a/helmsman", a={"storm": "sail_on"})
    voyage.steer("a/captain", a={"berth": "docked"})
    voyage.steer("a/navigator", a=course({"toward": (2, 0)}))
    voyage.proceed()
    assert voyage.sail()["a"].berth == "docked"


def test_sailing_on_with_no_course_from_the_navigator_is_riding_it_out():
    voyage = Voyage(**STORMY)
    voyage.steer("a/helmsman", a={"storm": "sail_on"})
    assert "riding it out" in voyage.sail().log_text()


def test_at_a_pause_the_course_is_the_captains():
    voyage = Voyage(rows="....#").go(a=course(leg("east")))
    with refused("posts", "captain to redirect"):
        voyage.steer("a/navigator", a=course())
    voyage.steer("a/captain", a=course())
    assert voyage["a"].course == []


def test_one_captain_cannot_order_another_ship_of_his_side():
    with refused("posts", "Brant's navigator"):
        Voyage(ship("a"), ship("b")).steer("a/captain a/navigator", b=course(leg("east")))


@pytest.mark.parametrize("other", ["x", "nobody"])
def test_a_rivals_ship_is_refused_like_one_that_does_not_exist(other):
    with refused("posts", "You have no ship"):
        Voyage(ship("a"), ship("x")).steer(**{other: {}})


def test_the_gm_does_not_steer():
    with refused("posts", "own officers"):
        Voyage().gm("steer")


def test_each_player_sets_his_own_score_in_the_lobby():
    voyage = Voyage(ship("a"), ship("x"), lobby=True)
    voyage.give("fit_out", "a/navigator", ship="a", navigator=17)
    assert voyage["a"].scores.navigator == 17
    assert "Intelligence 17" in voyage.log_text("red")
    for change in ({"helmsman": 9}, {"craft": "skiff"}, {"heavy": True}):
        with refused("posts"):
            voyage.give("fit_out", "a/navigator", ship="a", **change)


def test_at_sea_only_the_gm_refits():
    voyage = Voyage(ship("a"), ship("x", (9, 9)))
    with refused("posts", "only the GM"):
        voyage.give("fit_out", ship="a", craft="canoe")
    voyage.gm("fit_out", ship="a", craft="canoe")
    assert (voyage["a"].mode, voyage["a"].aloft) == ("row", False)
    assert "canoe" not in voyage.log_text("red")


@pytest.mark.parametrize("do", ["steer", "belay"])
def test_orders_are_for_the_voyage_itself(do):
    with refused("day", "not begun"):
        Voyage(lobby=True).give(do)
    with refused("day", "is over"):
        Voyage(day_limit=1).sail().give(do)

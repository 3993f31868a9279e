"""Two games that differ only in something unseen are the same to the enemy and the spectators."""

from random import Random

import msgspec
import pytest

from rules.core.contract import Level
from rules.core.dice import KeyedDice, new_key
from rules.core.refusals import Illegal
from rules.wsim.game import WSIM
from tests.support.games.wsim import Battle, S, command, fire, ship
from tests.support.games.wsim_overrules import visible_to

OUTSIDERS = ("blue", "spectators")
TURNS = 5


def wasp(bow, plot="0", **cover):
    """A red ship for the GM to add, and the plot that she will be given."""
    return {"name": "Wasp", "side": "red", "bow": bow, "heading": 0, **cover}, plot


ABSENT = None, None
TWINS = {
    "hidden": (0, [ABSENT, wasp([0, -14], hidden=True), wasp([-13, 3], "R", hidden=True)]),
    "hidden beside a friend": (0, [ABSENT, wasp([20, -9], hidden=True, anchored=True)]),
    "beyond the fog": (5, [ABSENT, wasp([0, -40]), wasp([40, 0], "R", anchored=True)]),
    "hidden in fog": (5, [ABSENT, wasp([-15, 8], hidden=True, anchored=True)]),
    "to come": (0, [ABSENT, wasp([2, 2], arrives=9), wasp([0, 0], arrives=8, hidden=True)]),
}


def outsiders_events(events):
    visible = ([msgspec.to_builtins(e) for e in visible_to(name, events)] for name in OUTSIDERS)
    return [[event | {"version_for": None} for event in each] for each in visible]


def answers_to_blue(battle):
    """Return what blue gets for its default order, and for orders that name the secret ship."""
    view, blue = battle.view("blue"), battle.actor("blue")
    asked = WSIM.prompt(view, blue)
    orders = [
        command("plot", plots={"wasp": "1"}),
        command("plot", plots={}, follow={"a": "wasp"}),
        command("grapple", grapples={"a": {"wasp": "grapple"}}),
        command("act", orders={"a": fire("wasp")}),
    ]
    yield asked
    for order in [*orders, asked.default] if asked else orders:
        try:
            yield WSIM.preview(view, blue, order)
        except Illegal as illegal:
            yield str(illegal)


def orders_of(battle, side, plot, rng):
    """Blue plays at random, and red as usual. The secret ship holds her fire."""
    view, actor = battle.view(side), battle.actor(side)
    if side == "blue":
        return WSIM.captain(view, actor, Level.RANDOM, rng)

    order = WSIM.prompt(view, actor).default
    if "wasp" in view.choices and view.step == "plot":
        offered = {course.plot for course in view.choices["wasp"].courses}
        order.plots["wasp"] = plot if plot in offered else "0"
    if view.step == "action":
        order.orders.pop("wasp", None)
    return order


def outsiders_record(fog, added, plot, seed, gap):
    rng, key = Random(seed), new_key(seed)
    blue = ship("a"), ship("b", (-12, 6), anchored=True)
    red = ship("x", (gap, -2), S), ship("z", (19, -9), anchored=True)
    battle = Battle(*blue, *red, velocity=1, turn_limit=TURNS, withdrawal_range=10)
    events = battle.overrule("fog", range=fog)
    events += battle.overrule(None, **added) if added else []

    record = []
    while True:
        views = [msgspec.json.encode(battle.view(name)) for name in OUTSIDERS]
        record.append((views, outsiders_events(events), list(answers_to_blue(battle))))
        if battle.state.result:
            return record
        side = rng.choice([side for side in ("blue", "red") if battle.awaits(side)])
        order = orders_of(battle, side, plot, rng)
        events = battle.apply(battle.actor(side), order, KeyedDice(key))


@pytest.mark.parametrize(("seed", "gap"), [(1, 1), (2, 4), (3, 14)])
@pytest.mark.parametrize("secret", TWINS)
def test_outsiders_cannot_tell_the_games_apart(secret, seed, gap):
    fog, twins = TWINS[secret]
    first, *others = (outsiders_record(fog, *twin, seed, gap) for twin in twins)

    assert len(first) > TURNS
    for other in others:
        assert other == first


def test_a_secret_ruling_that_spoils_orders_does_not_show_whom_we_wait_for():
    battle = Battle(ship("a"), ship("x", (5, -1)), velocity=0)
    battle.move()
    battle.seal("red", "act", orders={"x": fire("a", side="port")})
    before = battle.view("blue")
    events = battle.overrule(None, name="Wasp", side="red", bow=[3, 0], heading=0, hidden=True)

    assert "x" in battle.state.awaited
    assert (battle.view("blue"), visible_to("blue", events)) == (before, [])


def test_hiding_a_ship_looks_the_same_as_removing_her():
    hiding, removing = (Battle(ship("a"), ship("x", (5, 0)), ship("z", (9, 0))) for _ in range(2))

    assert outsiders_events(hiding.overrule("x", hidden=True)) == outsiders_events(
        removing.remove("x")
    )
    assert hiding.view("blue") == removing.view("blue")


def record_once_revealed(bow, plots, cover, reveal):
    """Return all that outsiders get once Wasp, who sailed these plots unseen, is revealed."""
    battle = Battle(ship("a", anchored=True), ship("z", (19, -9), anchored=True))
    battle.overrule("fog", range=cover.get("fog", 0))
    hiding = {name: value for name, value in cover.items() if name != "fog"}
    battle.overrule(None, name="Wasp", side="red", bow=bow, heading=0, **hiding)
    for plot in plots:
        battle.turn({"wasp": plot})
    assert "wasp" not in battle.view("blue").sea.ships

    record = []
    for step in (reveal, *[lambda battle: battle.turn({"wasp": "1"})] * 3):
        events = step(battle)
        views = [msgspec.json.encode(battle.view(name)) for name in OUTSIDERS]
        record.append((views, outsiders_events(events), list(answers_to_blue(battle))))
    assert "wasp" in battle.view("blue").sea.ships
    return record, battle


WAYS_TO_REVEAL = {
    "by the GM": ({"hidden": True}, lambda battle: battle.overrule("wasp", hidden=False)),
    "by a lookout": (
        {"hidden": True, "sighted_within": 13},
        lambda battle: battle.turn({"wasp": "2"}),
    ),
    "as the fog lifts": ({"fog": 5}, lambda battle: battle.overrule("fog", range=0)),
    "out of the fog": ({"fog": 13}, lambda battle: battle.turn({"wasp": "2"})),
}
WAYS_TO_ONE_HEX = [([0, 19], ["2", "2"]), ([0, 17], ["2", "0"]), ([-1, 18], ["R1L", "2"])]


@pytest.mark.parametrize("how", WAYS_TO_REVEAL)
def test_a_ship_that_is_revealed_shows_nothing_of_how_she_got_there(how):
    first, *others = (
        record_once_revealed(*way, *WAYS_TO_REVEAL[how])[0] for way in WAYS_TO_ONE_HEX
    )

    assert others == [first, first]


def test_the_enemy_sees_the_wake_that_she_made_in_sight_and_her_side_sees_it_all():
    _, battle = record_once_revealed([0, 19], ["2", "2"], *WAYS_TO_REVEAL["by the GM"])

    assert battle.view("blue").sea.ships["wasp"].wake == [(0, r) for r in (15, 14, 13)]
    assert battle.view("red").sea.ships["wasp"].wake == [(0, r) for r in range(19, 12, -1)]


def test_a_cable_that_was_cut_unseen_is_not_known():
    battle = Battle(ship("a", anchored=True), ship("x", (0, 15), anchored=True), ship("z", (19, 0)))
    battle.overrule("x", hidden=True)
    battle.turn(anchor={"x": "cut"})
    battle.overrule("x", hidden=False)
    battle.turn({"x": "1"})

    assert [battle.view(side).sea.ships["x"].cable_cut for side in ("red", "blue")] == [True, False]


@pytest.mark.parametrize("stored_hidden", [True, False])
def test_a_game_stored_with_no_record_of_what_was_seen_keeps_her_past_too(stored_hidden):
    battle = Battle(ship("a", anchored=True))
    battle.overrule(None, name="Wasp", side="red", bow=[0, 19], heading=0, hidden=True)
    battle.turn({"wasp": "2"})
    battle.overrule("wasp", hidden=stored_hidden)
    stored = msgspec.json.decode(msgspec.json.encode(battle.state))
    stored.pop("watched", None)
    battle.state = msgspec.json.decode(msgspec.json.encode(stored), type=WSIM.state_type)
    if stored_hidden:
        battle.overrule("wasp", hidden=False)

    assert battle.view("blue").sea.ships["wasp"].wake == []
    battle.turn({"wasp": "1"})
    assert battle.view("blue").sea.ships["wasp"].wake == [(0, 17)]


def test_waiting_for_a_hidden_ship_looks_like_waiting_for_her_side():
    battle = Battle(ship("a"), ship("x", (15, 0)) | {"hidden": True})
    battle.seal("blue", "plot", plots={})

    assert [battle.view(name).awaited for name in OUTSIDERS] == [["red/fleet"]] * 2


def test_the_final_score_does_not_name_a_hulk_in_the_fog():
    battle = Battle(ship("a"), ship("x", (0, 30)), ship("z", (19, -9)), turn_limit=1)
    battle.overrule("fog", range=3)
    battle.overrule("x", standing="struck")
    ended = visible_to("blue", battle.turn())[-1]

    assert ended.text.endswith("Victory to Blue, by 10 points to 0.")
    assert ended.why == ("Ships of Red that are out of sight: 10 to the enemy.",)

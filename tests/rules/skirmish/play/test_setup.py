"""The scenario file, fitting out, and what may be known before play."""

import math

import pytest

from rules.core.audience import THE_GM
from rules.core.refusals import Malformed
from rules.core.structs import parse
from rules.skirmish.game import SKIRMISH
from rules.skirmish.model.design import STOCK
from tests.support.games.skirmish import (
    BRIG,
    Skirmish,
    box,
    command,
    hand,
    log_of,
    refused,
    scenario,
    ship,
    wind,
)

BLUE, RED = {"id": "blue", "name": "Blue"}, {"id": "red", "name": "Red"}
CONCEALMENTS = [{"hidden": True}, {"arrives": 3}]


@pytest.mark.parametrize(
    ("data", "fault"),
    [
        (scenario(ship("a"), ship("a", (0, 99))), "same id"),
        (scenario(ship("a"), ship("x", (0, 14))), "Ajax lies on Xebec"),
        (scenario(ship("a"), coasts=[box(-99, -99, 99, 99)]), "Ajax lies on the land"),
        (scenario(ship("a", arrives=3), rocks=[box(-1, -1, 1, 1)]), "Ajax lies on the land"),
        (scenario(ship("a"), rocks=[[[50, 50], [60, 60], [60, 50], [50, 60]]]), r"rocks\[0\]"),
        (scenario(ship("a"), coasts=[[[50, 50], [60, 60], [70, 70]]]), r"coasts\[0\]"),
        (scenario(ship("a"), coasts=[[[50, 50], [60, 60]]]), r"coasts\[0\]"),
        (scenario(ship("a", (math.nan, 0))), r"ships\[0\].place"),
        (scenario(ship("a", heading=16)), r"ships\[0\].heading"),
        (scenario(ship("a") | {"design": "ark"}), "one of sample, cutter"),
        (scenario(ship("a") | {"side": "green"}), "no side `green`"),
        (scenario(ship("a", party=[hand("mate"), hand("mate")])), "her party have the same id"),
        (scenario(ship("x"), ship("y", (0, 99))), "`blue` has no ship"),
        (scenario(ship("a"), escaping="green"), "no side `green`"),
        (scenario(ship("a"), strength="brisk"), "wind.strength"),
        (scenario(ship("a"), wind_changes={1: wind()}), "wind_changes"),
        (scenario(ship("a"), round_limit=0), "round_limit"),
        (scenario(ship("a")) | {"sides": [BLUE]}, "two sides"),
        (scenario(ship("a")) | {"tide": 1}, "unknown field `tide`"),
    ],
)
def test_a_fault_in_a_scenario_is_named(data, fault):
    with pytest.raises(Malformed, match=fault):
        parse(data, SKIRMISH.scenario_type)


@pytest.mark.parametrize(
    ("field", "value"),
    [
        *(("speed", bad) for bad in (0, -45, math.nan, math.inf, 10**30, "fast")),
        ("maneuverability", 0),
        ("commander", 5),
        ("commander", -1),
        ("crew", "drunk"),
        ("port_guns", -1),
        ("beam", 51),
    ],
)
def test_an_impossible_figure_is_refused_with_its_name(field, value):
    with pytest.raises(Malformed, match=field):
        command("fit_out", ship="a", design=BRIG | {field: value})


def test_the_sample_ship_is_as_the_game_gives_her():
    game = Skirmish(ship("a") | {"design": "sample"})
    figures = game.figures()

    assert (figures.maneuverability, figures.toughness, figures.will) == (5, 13, 2)
    assert (max(figures.speeds), figures.defense, figures.reload) == (45, 7, 8)
    assert {arc: each.guns for arc, each in figures.batteries.items()} == {
        "fore": 2,
        "port": 6,
        "starboard": 6,
    }
    assert len(STOCK) > 6


def fit_out(game, design, ship_id="a", actor=None):
    return game.apply(actor or game.actor("blue"), command("fit_out", ship=ship_id, design=design))


def test_a_captain_fits_out_from_figures_or_stock_and_the_enemy_learns_only_that():
    game = Skirmish(ship("a"), begun=False)
    fit_out(game, BRIG | {"speed": 60})
    assert max(game.figures().speeds) == 60

    assert log_of("red", fit_out(game, "galley")) == "Ajax is fitted out anew."
    assert game.view("red").ships["a"].oared
    with pytest.raises(Malformed, match="one of sample"):
        fit_out(game, "ark")


def test_only_her_captain_or_the_gm_fits_her_out_and_only_in_the_lobby():
    closed = Skirmish(ship("a"), begun=False, own_ships=False)

    with refused("command"):
        fit_out(Skirmish(ship("a"), begun=False), "cutter", "z")
    with refused("fitting-out", "in the lobby"):
        fit_out(Skirmish(ship("a")), "cutter")
    with refused("fitting-out", "only the GM"):
        fit_out(closed, "cutter")
    fit_out(closed, "cutter", actor=THE_GM)
    assert closed["a"].design == STOCK["cutter"].design


def test_she_cannot_grow_onto_a_ship_in_sight():
    with refused("fitting-out", "lie on Xebec"):
        fit_out(Skirmish(ship("a"), ship("x", (60, 0)), begun=False), "two-decker")


def test_nobody_moves_in_the_lobby():
    game = Skirmish(ship("a"), begun=False)

    with refused("initiative"):
        game.apply(game.actor("blue"), command("move", ship="a"))


@pytest.mark.parametrize("cover", CONCEALMENTS)
@pytest.mark.parametrize("audience", ["red", "blue", "spectators"])
def test_in_the_lobby_only_the_gm_knows_of_a_concealed_ship(cover, audience):
    """Anyone may still change sides. In the fog, she would also be a lookout for hers."""
    plain, game = (Skirmish(ship("a"), begun=False, fog=200) for _ in range(2))
    events = game.overrule("ship", name="Wasp", side="red", place=[0, 99], **cover)
    events += game.overrule("ship", "wasp", heading=3, sighted_within=150)
    events += game.overrule("design", "wasp", speed=60)
    events += game.overrule("damage", "wasp", hull_hurt=1, reloading=[1, 0, 0, 0])
    events += fit_out(game, "cutter", "wasp", THE_GM)

    assert game.sent_to(audience, events) == plain.sent_to(audience, [])
    assert "wasp" in game.view("gm").ours
    assert game.sent_to(audience, game.remove("ship", "wasp")) == plain.sent_to(audience, [])


@pytest.mark.parametrize("cover", CONCEALMENTS)
def test_her_side_learns_of_her_as_play_begins(cover):
    game = Skirmish(ship("a"), ship("z", (0, 300)), ship("w", (0, 99), **cover), begun=False)
    with refused("command", "no ship 'w'"):
        fit_out(game, "cutter", "w", game.actor("red"))
    game.begin()

    assert "w" in game.view("red").ours
    assert game.sees("blue") == "az"


@pytest.mark.parametrize("cover", CONCEALMENTS)
def test_a_concealed_ship_has_no_post_to_be_listed_and_goes_with_her_flagship(cover):
    lurker = ship("w", (0, 99), party=[hand("mate")], **cover)
    game = Skirmish(ship("a"), lurker, ship("z", (0, 300)))

    assert [post.id for post in SKIRMISH.posts(game.scenario)] == ["a", "z"]
    assert (game["w"].post, game["w"].hands["mate"].post) == ("z", "z")


def test_a_side_that_is_all_concealed_has_one_post_that_names_no_ship():
    game = Skirmish(ship("a"), ship("w", (0, 99), hidden=True), ship("x", (0, 200), arrives=2))

    assert [post.id for post in SKIRMISH.posts(game.scenario)] == ["a", "red/fleet"]
    assert (game["w"].post, game["x"].post) == ("red/fleet", "red/fleet")


def test_a_hidden_ship_within_sight_is_found_only_as_play_begins():
    game = Skirmish(ship("a"), ship("w", (0, 99), hidden=True, sighted_within=150), begun=False)

    assert game.sees("blue") == "a"
    assert "Wasp is sighted." in log_of("blue", game.begin())

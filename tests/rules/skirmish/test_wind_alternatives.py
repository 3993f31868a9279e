"""A scenario's changes of wind that are left to the table's dice key."""

import pytest

from rules import registry
from rules.core.audience import Audience
from rules.core.dice import KeyedDice, new_key
from rules.core.refusals import Malformed
from rules.core.structs import parse
from rules.skirmish.game import SKIRMISH
from tests.support.games.skirmish import E, S, Skirmish, W, hand, log_of, scenario, ship, wind

OTHERS = {"round": [4, 5], "from": [E, W], "strength": ["light", "gale"]}
UNCERTAIN = {3: wind(S) | {"or_one_of": OTHERS}}


def lobby(chosen, seed):
    return SKIRMISH.setup(chosen, chosen.options, KeyedDice(new_key(seed)))


def coming(chosen, seed):
    ((when, change),) = SKIRMISH.view(lobby(chosen, seed), Audience("gm")).coming.items()
    return when, change.source, change.strength


def test_the_dice_key_draws_each_field_from_the_values_that_are_given():
    chosen = parse(scenario(ship("a"), wind_changes=UNCERTAIN), SKIRMISH.scenario_type)
    draws = [coming(chosen, seed) for seed in range(40)]

    assert list(map(set, zip(*draws, strict=True))) == [
        {3, 4, 5},
        {S, E, W},
        {"moderate", "light", "gale"},
    ]
    assert coming(chosen, 7) == draws[7]


def test_a_change_with_no_alternatives_is_the_same_at_every_table():
    chosen = parse(scenario(ship("a"), wind_changes={3: wind(S)}), SKIRMISH.scenario_type)

    assert {coming(chosen, seed) for seed in range(5)} == {(3, S, "moderate")}


def test_sea_lore_foretells_the_wind_that_was_drawn_and_it_comes():
    """These dice show a 3 for the wind, which picks the last of each field's three values."""
    game = Skirmish(ship("a", party=[hand("pilot", sea_lore=5)]), wind_changes=UNCERTAIN)
    foretold = log_of("blue", game.work("pilot", "sea_lore", face=20))

    assert "foretells a gale from the west in round 5" in foretold
    game.until_round(4)
    assert str(game.state.wind) == "a moderate wind from the north"
    game.until_round(5)
    assert str(game.state.wind) == "a gale from the west"


def test_two_changes_that_could_share_a_round_are_refused():
    with pytest.raises(Malformed, match="could both come in round 5"):
        parse(scenario(ship("a"), wind_changes=UNCERTAIN | {5: wind(W)}), SKIRMISH.scenario_type)


def test_the_chase_has_a_different_wind_at_different_tables_and_only_the_gm_can_tell():
    chase = registry.scenario("skirmish/chase")
    rounds, sources, _ = map(set, zip(*(coming(chase, seed) for seed in range(20)), strict=True))

    assert min(len(rounds), len(sources)) >= 4
    for name in ("spectators", *chase.side_ids):
        first, *others = (SKIRMISH.view(lobby(chase, seed), Audience(name)) for seed in range(3))
        assert others == [first, first]


def test_no_shipped_battle_but_a_lesson_has_a_surprise_that_its_file_gives_away():
    for each in registry.scenarios().values():
        if each.ruleset in ("wsim", "skirmish") and not each.id.endswith("/lesson"):
            assert not any(entry.is_concealed for entry in each.ships), each.id
            for change in getattr(each, "wind_changes", {}).values():
                assert (bool(change.others.round), bool(change.others.source)) == (True, True)

"""What every game gives the scenario editor."""

import msgspec
import pytest

from rules import registry
from rules.core.dice import KeyedDice, new_key


def reread(scenario):
    return registry.read_scenario(msgspec.json.encode(scenario))


@pytest.mark.parametrize(
    "game", [game for game in registry.GAMES.values() if game.editor], ids=lambda game: game.id
)
def test_a_blank_is_a_valid_file_and_every_option_is_in_one_form(game):
    kit = game.editor.kit()
    offered = [field.name for name in ("victory", "options") for field in kit.forms[name]]

    assert reread(kit.blank) == kit.blank
    assert kit.blank.ruleset == game.id
    assert sorted(offered) == sorted(game.options_type.__struct_fields__)


@pytest.mark.parametrize(
    ("scenario_id", "map_of"),
    [
        (
            "voyage/first-voyage",
            lambda state: (state.sea, state.hulls, [*state.strangers.values()]),
        ),
        ("scalawag/free-for-all", lambda state: state.board),
    ],
)
def test_a_map_that_is_drawn_out_is_the_one_that_would_have_been_generated(scenario_id, map_of):
    scenario = registry.scenario(scenario_id)
    game = registry.GAMES[scenario.ruleset]
    drawn = reread(game.editor.drawn(scenario, KeyedDice(new_key(1))))

    generated = game.setup(scenario, scenario.options, KeyedDice(new_key(1)))
    with_other_dice = game.setup(drawn, drawn.options, KeyedDice(new_key(2)))

    assert drawn != scenario
    assert map_of(with_other_dice) == map_of(generated)


def test_the_winds_strengths_are_offered_from_least_to_most():
    _, strength = registry.GAMES["skirmish"].editor.kit().forms["wind"]

    assert [word for word, _ in strength.choices] == ["calm", "light", "moderate", "strong", "gale"]


def test_a_menu_lists_its_choices_as_they_rank():
    figures = registry.GAMES["wsim"].editor.kit().forms["figures"]
    (quality,) = (field for field in figures if field.name == "quality")
    assert [value for value, _ in quality.choices] == ["elite", "crack", "average", "green", "poor"]

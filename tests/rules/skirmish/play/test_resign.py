"""A side that gives up, while the others fight on."""

import pytest

from rules.core.structs import parse
from rules.skirmish.game import SKIRMISH
from tests.support.games.skirmish import LoadedDice, Skirmish, log_of, scenario, ship

CORNERS = ship("a"), ship("x", (0, 100)), ship("z", (100, 50)) | {"side": "green"}


class ThreeSided(Skirmish):
    def __init__(self, *more, **conditions):
        data = scenario(*CORNERS, *more, **conditions)
        data["sides"].append({"id": "green", "name": "Green"})
        self.scenario = parse(data, SKIRMISH.scenario_type)
        self.state = SKIRMISH.setup(self.scenario, self.scenario.options, LoadedDice())
        self.begin()

    def give_up(self, side):
        self.state, events = SKIRMISH.give_up(self.state, side, LoadedDice())
        return events


def test_a_side_gives_up_in_the_middle_of_its_move_and_the_others_fight_on():
    game = ThreeSided()
    game.move({"sail": 5}, then="pause")
    step = game.view("red").step

    assert "given up by Blue" in log_of("spectators", game.give_up("blue"))
    assert (game["a"].standing, game.acting, game.state.result) == ("struck", "x", None)
    assert game.view("red").step != step

    game.give_up("green")
    assert game.state.result.winner == "red"


@pytest.mark.parametrize("concealed", [{"hidden": True, "sighted_within": 20}, {"arrives": 2}])
def test_giving_up_tells_nothing_of_a_concealed_ship(concealed):
    def sent_to_red(game):
        return game.sent_to("red", game.give_up("blue") + game.until_round(3))

    assert sent_to_red(ThreeSided(ship("b", (0, 50), **concealed))) == sent_to_red(ThreeSided())


def test_a_quarry_that_gives_up_does_not_win_by_a_ship_that_slips_away():
    game = ThreeSided(ship("b", (0, -300), hidden=True), escaping="blue")
    game.give_up("blue")
    assert game.state.result is None

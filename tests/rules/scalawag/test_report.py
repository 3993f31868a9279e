"""How a report names the end of a fight."""

from rules.core.contract import OUT_OF_TIME, Result
from rules.scalawag.game import SCALAWAG
from rules.scalawag.model.enums import Ammo
from tests.support.games.scalawag import Fight, LoadedDice, abeam, d8, ship, shot


def ending(game):
    assert game.state.result
    return SCALAWAG.ending(game.view("gm"))


def give_up(game, side):
    game.state, events = SCALAWAG.give_up(game.state, side, LoadedDice())
    return events


def test_a_sinking_in_the_last_round_is_not_out_of_time():
    game = abeam(conditions={"round_limit": 1})
    game.fire(shot(1), shot(2), area=d8("bridge", "bridge"))
    game.skip()
    assert ending(game) == "last afloat"


def test_the_other_endings_are_told_apart():
    late, spent, halted = Fight(ship("a"), round_limit=1), Fight(ship("a")), Fight(ship("a"))
    late.next_round()
    for key in "az":
        spent[key].magazine = dict.fromkeys(Ammo, 0)
    spent.next_round()
    halted.state, _ = SCALAWAG.conclude(halted.state, Result("Supper."), LoadedDice())

    assert list(map(ending, (late, spent, halted))) == [
        OUT_OF_TIME,
        "nobody could fire",
        "called off",
    ]

"""How a fight is said to have ended."""

import pytest

from rules.core.contract import OUT_OF_TIME, Result
from rules.skirmish.game import SKIRMISH
from tests.support.games.skirmish import LoadedDice, Skirmish, deed, ship


def ending(game):
    assert game.state.result
    return SKIRMISH.ending(game.view("gm"))


@pytest.mark.parametrize(
    ("standing", "escaping", "words"),
    [
        ("struck", None, "a ship struck"),
        ("sunk", None, "a ship sank"),
        ("escaped", None, "a ship fled"),
        ("escaped", "blue", "the quarry escaped"),
        ("struck", "blue", "a ship struck"),
    ],
)
def test_an_ending_is_named_for_the_fate_that_decided_it(standing, escaping, words):
    game = Skirmish(ship("a"), escaping=escaping)
    game.overrule("ship", "a", standing=standing)
    assert ending(game) == words


def test_only_the_round_limit_is_out_of_time():
    timed, stopped, struck = (Skirmish(ship("a"), round_limit=2) for _ in range(3))
    timed.until_round(3)
    stopped.state, _ = SKIRMISH.conclude(stopped.state, Result("Enough."), LoadedDice())
    struck.until_round(2)
    struck.move(deed("strike"))

    assert list(map(ending, (timed, stopped, struck))) == [
        OUT_OF_TIME,
        "called off",
        "a ship struck",
    ]

import pytest

from rules.core.simulation.tally import Finish, Length, Rate, Tally


@pytest.mark.parametrize(
    ("count", "games", "low", "high"),
    [(50, 100, 0.4038, 0.5962), (0, 20, 0, 0.1611), (20, 20, 0.8389, 1), (1, 10, 0.0179, 0.4042)],
)
def test_a_rate_has_wilsons_interval(count, games, low, high):
    assert Rate.of(count, games) == Rate(count / games, low, high)


def test_lengths_are_ranked():
    assert Length.of([8, 1, 7, 2, 6, 3, 5, 4]) == Length(4.5, 1, 2, 4, 6, 8)
    assert Length.of([3]) == Length(3, 3, 3, 3, 3, 3)


def test_a_tally_counts_every_side_and_is_the_same_in_any_order():
    finishes = [
        Finish("red", 4, "sunk"),
        Finish(None, 9, "out of time"),
        Finish("red", 5, "struck"),
        Finish("blue", 6, "struck"),
    ]
    one, other = (Tally.of(each, ["blue", "red", "green"]) for each in (finishes, finishes[::-1]))

    assert (one.games, one.wins, one.draws) == (4, {"blue": 1, "red": 2, "green": 0}, 1)
    assert (one.win_rates["red"].share, one.draw_rate.share) == (0.5, 0.25)
    assert list(one.endings.items()) == [("struck", 2), ("out of time", 1), ("sunk", 1)]
    assert repr(one) == repr(other)

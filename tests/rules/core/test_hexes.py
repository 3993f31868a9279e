import pytest

from rules.core.hexes import COMPASS, ORIGIN, Hex, opposite, turned


@pytest.mark.parametrize(
    ("heading", "name", "step"),
    [
        (0, "north", (0, -1)),
        (1, "north-east", (1, -1)),
        (2, "south-east", (1, 0)),
        (3, "south", (0, 1)),
        (4, "south-west", (-1, 1)),
        (5, "north-west", (-1, 0)),
    ],
)
def test_headings_run_clockwise_from_north(heading, name, step):
    assert COMPASS[heading] == name
    assert ORIGIN.step(heading) == step
    assert Hex(0, -1).rotated(heading) == step


def test_a_step_may_be_several_hexes():
    assert Hex(2, 3).step(1, 4) == (6, -1)


def test_hexes_add_and_subtract():
    assert Hex(2, 3).plus(Hex(-5, 1)) == (-3, 4)
    assert Hex(2, 3).minus(Hex(-5, 1)) == (7, 2)


@pytest.mark.parametrize(
    ("one", "other", "hexes"),
    [
        ((4, 4), (4, 4), 0),
        ((0, 0), (3, -3), 3),
        ((0, 0), (3, 3), 6),
        ((-2, 1), (3, -1), 5),
        ((1, -4), (0, 3), 7),
    ],
)
def test_distance_is_the_fewest_steps_either_way(one, other, hexes):
    assert Hex(*one).distance(Hex(*other)) == hexes
    assert Hex(*other).distance(Hex(*one)) == hexes


@pytest.mark.parametrize(("turns", "end"), [(1, (1, 1)), (-1, (1, -2)), (3, (-2, 1)), (6, (2, -1))])
def test_a_hex_rotates_about_the_origin(turns, end):
    assert Hex(2, -1).rotated(turns) == end


def test_headings_wrap_round():
    assert (turned(0, -1), turned(5, 1), turned(4, 2)) == (5, 0, 0)
    assert [opposite(heading) for heading in range(6)] == [3, 4, 5, 0, 1, 2]


def test_no_two_hexes_of_a_battle_share_a_label():
    labels = {Hex(q, r).label for q in range(-30, 30) for r in range(-30, 30)}
    assert len(labels) == 60 * 60
    assert all(len(label) == 4 and label.isdigit() for label in labels)

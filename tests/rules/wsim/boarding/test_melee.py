"""An average square is worth 3. Dice come in pairs, the attacker's first.

Up to a strength of 30 a six kills nobody, and up to 20 a one kills a single square.
"""

import pytest

from rules.wsim.boarding.melee import Band, kills, strength
from rules.wsim.model.enums import Quality
from tests.support.games.wsim import abeam, board, defend, fire, grappled, of_kind, parties, ship

BLOODLESS = [6, 6]
COLUMNS = [(1, 10), (11, 20), (21, 30), (31, 40), (41, 50), (51, 60), (61, 70), (71, 80), (81, 400)]
KILLS = {
    (1, 2): [1, 1, 2, 2, 2, 3, 3, 4, 4],
    (3, 4): [0, 1, 1, 1, 2, 2, 2, 3, 4],
    (5, 6): [0, 0, 0, 1, 1, 1, 2, 2, 2],
}


def crews(ours=(3, 3, 3), theirs=(3, 3, 3)):
    return grappled(ship("a", crew=list(ours)), ship("x", (1, 0), crew=list(theirs)))


def assault(attacking=1, defending=1):
    return {"a": parties(board("x", attacking)), "x": parties(defend(defending))}


def victors(events):
    return [fought.victor for fought in of_kind("melee", events)]


def undecided():
    """A turn has been fought, three squares a side, and nobody has fallen."""
    battle = grappled()
    battle.act(assault(), BLOODLESS * 3)
    return battle


@pytest.mark.parametrize(("faces", "row"), KILLS.items())
def test_every_cell_of_the_melee_table_holds_at_both_ends_of_its_column(faces, row):
    for die in faces:
        assert [kills(lowest, die) for lowest, _ in COLUMNS] == row
        assert [kills(highest, die) for _, highest in COLUMNS] == row


def test_a_square_is_worth_from_five_if_elite_to_one_if_poor():
    worth = {quality: strength([Band(7, quality)]) for quality in Quality}
    assert worth == {"elite": 35, "crack": 28, "average": 21, "green": 14, "poor": 7}


def test_boarders_who_meet_no_party_take_the_ship_without_a_fight():
    battle = grappled()
    events = battle.act({"a": parties(board()), "x": parties()})
    assert (victors(events), battle["x"].side) == ([], "blue")


def test_each_side_rolls_on_the_column_of_its_own_strength():
    battle = crews([7, 1], [6, 1])  # 21 kills two, and 18 kills one.
    battle.act(assault(), [1, 1, *BLOODLESS * 2])
    assert (battle["a"].crew, battle["x"].crew) == ([6, 1], [4, 1])


def test_three_to_one_after_the_losses_wins():
    battle = grappled()
    assert victors(battle.act(assault(2, 1), [1, 6])) == ["attacker"]  # 18 to 6.
    assert (battle["x"].side, battle["x"].prisoners.crew) == ("blue", [2, 3, 3])


def test_three_to_one_before_the_losses_does_not():
    battle = crews(theirs=[1, 3, 3])
    assert victors(battle.act(assault(), [6, 1, *BLOODLESS * 2])) == [None] * 3  # 6 to 3.


@pytest.mark.parametrize(("squares", "rounds"), [(5, ["attacker"]), (6, [None] * 3)])
def test_the_odds_are_of_strength_and_not_of_squares(squares, rounds):
    elite, poor = ship("a", quality="elite"), ship("x", (1, 0), quality="poor", crew=[squares, 1])
    assert victors(grappled(elite, poor).act(assault(), BLOODLESS * len(rounds))) == rounds


def test_a_melee_stops_after_three_rounds_and_goes_on_next_turn_unbidden():
    battle = grappled()
    assert victors(battle.act(assault(2, 2), [1, 6] * 3)) == [None] * 3
    assert (battle["x"].side, battle["x"].crew) == ("red", [0, 3, 3])
    assert victors(battle.turn(dice=[1, 6])) == ["attacker"]


def test_a_party_in_an_undecided_melee_cannot_be_recalled():
    events = undecided().turn(orders={"a": parties(), "x": parties()}, dice=BLOODLESS * 3)
    assert victors(events) == [None] * 3


def test_an_undecided_melee_may_be_reinforced():
    battle = undecided()
    battle.turn(orders={"a": parties(board("x", 2)), "x": parties()}, dice=BLOODLESS)  # 27 to 9.
    assert (battle["x"].side, battle["x"].crew) == ("blue", [9])


def test_gunfire_falls_on_a_party_before_it_fights():
    battle = crews(theirs=[2, 3, 3])
    orders = assault() | {"a": fire(parties=[board()])}
    assert victors(battle.act(orders, [3, *BLOODLESS])) == ["attacker"]  # H-C leaves 9 to 3.


def test_parties_from_several_ships_add_their_strength():
    battle = grappled(ship("x", (1, 0), crew=[2, 3, 3]), ship("b", (2, 0)), pairs=["ax", "bx"])
    (fought,) = of_kind("melee", battle.act(assault() | {"b": parties(board())}, BLOODLESS))
    assert (fought.attackers, fought.victor, battle["x"].crew) == (("a", "b"), "attacker", [6])


def test_two_ships_that_board_each_other_fight_one_melee():
    battle = grappled()
    battle.act({"a": parties(board()), "x": parties(board("a"))}, [1, 1, *BLOODLESS * 2])
    assert battle["a"].crew == battle["x"].crew == [2, 3, 3]


def test_an_attacker_meets_the_offensive_party_and_then_the_defensive_one():
    battle = crews(theirs=[1, 5, 3])
    orders = {"a": parties(board("x", 2)), "x": parties(board("a"), defend())}
    first, *rest = victors(battle.act(orders, BLOODLESS * 3))  # 18 to 3, and then 18 to 15.
    assert (first is not None, rest) == (True, [None, None])
    assert (battle["x"].side, battle["x"].crew) == ("red", [0, 5, 3])


def test_a_ship_falls_once_both_her_parties_are_beaten_and_their_survivors_are_prisoners():
    battle = crews(theirs=[1, 2, 3])
    battle.act({"a": parties(board("x", 2)), "x": parties(board("a"), defend())}, BLOODLESS * 2)
    assert (battle["x"].side, battle["x"].prisoners.crew) == ("blue", [1, 2, 3])


def test_an_offensive_party_defends_its_own_ship_wherever_it_was_bound():
    battle = grappled(ship("x", (1, 0), crew=[1, 3, 3]), ship("b", (2, 0)), pairs=["ax", "bx"])
    battle.act({"a": parties(board()), "x": parties(board("b")), "b": parties()}, BLOODLESS)
    assert (battle["x"].side, battle["b"].side) == ("blue", "blue")


def test_a_winning_defender_stays_aboard_and_the_beaten_boarders_are_lost():
    battle = crews(ours=[1, 3, 3])
    assert victors(battle.act(assault(), BLOODLESS)) == ["defender"]
    assert (battle["a"].side, battle["a"].crew) == ("blue", [0, 3, 3])
    assert (battle["x"].crew, battle["x"].parties) == ([3, 3, 3], [])


def test_a_winning_defender_crosses_over_if_ordered_to():
    battle = crews(ours=[1, 3, 3])
    battle.act({"a": parties(board()), "x": parties(defend(crosses=True))}, BLOODLESS)
    assert (battle["a"].side, battle["a"].crew, battle["x"].crew) == ("red", [3], [0, 3, 3])
    assert battle["a"].prisoners.crew == [1, 3, 3]


def test_a_party_ordered_to_cross_stays_put_unless_it_is_attacked():
    battle = grappled()
    battle.act({"a": parties(), "x": parties(defend(crosses=True))})
    assert (battle["a"].side, battle["x"].parties) == ("blue", [])


@pytest.mark.parametrize(
    ("kept", "rounds", "sides"),
    [
        (1, ["defender", "attacker"], ["red", "red"]),
        (3, ["defender", None, None], ["blue", "red"]),
        (9, ["defender", "defender"], ["blue", "red"]),
    ],
)
def test_a_party_that_crosses_must_beat_the_defenders_that_were_kept_back(kept, rounds, sides):
    battle = crews(ours=[1, kept, 3])
    orders = {"a": parties(board(), defend()), "x": parties(defend(crosses=True))}
    assert victors(battle.act(orders, BLOODLESS * len(rounds))) == rounds
    assert [battle["a"].side, battle["x"].side] == sides


def test_if_both_parties_are_wiped_out_nobody_wins():
    battle = crews([1, 3, 3], [1, 3, 3])
    assert victors(battle.act(assault(), [1, 1])) == [None]
    assert (battle["a"].side, battle["x"].side) == ("blue", "red")
    assert battle["a"].crew == battle["x"].crew == [0, 3, 3]


def test_the_parties_go_home_when_the_grapples_are_cut():
    battle = undecided()
    battle.plot()
    battle.grapple({"x": {"a": "cut"}}, [1])
    assert battle["a"].parties == battle["x"].parties == []
    assert battle.odds().number.total == 3


def test_the_parties_go_home_when_the_ships_unfoul():
    battle = abeam(1)
    battle.foul("a", "x")
    battle.act(assault(), [*BLOODLESS * 3, 1, 6])
    assert (battle["a"].parties, battle["x"].parties, battle["a"].crew) == ([], [], [3, 3, 3])


def test_boarders_go_home_when_their_own_ship_strikes():
    battle = undecided()
    battle["a"].hull = 1
    events = battle.turn(orders={"x": fire("a", side="port", parties=[])}, dice=[1])  # H
    assert (victors(events), battle["a"].parties, battle["x"].parties) == ([], [], [])

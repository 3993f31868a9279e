"""An order that leaves a turn open, or ends it, drops nothing that its captain chose."""

import pytest

from rules.scalawag.game import SCALAWAG
from tests.support.games.scalawag import JHONNYS, Fight, abeam, command, d8, refused, ship, shot


def fire_first(game, shots=(), held=(), **faces):
    """Fire the first long nine, saying how the rest are laid."""
    order = command("fire", shots=[shot(0)], more=True, rest={"shots": shots, "held": held})
    return game.apply(order, **faces)


def laid(game):
    default = SCALAWAG.prompt(game.view(), game.actor()).default
    return [(each.weapon, each.target, each.ammo) for each in default.shots]


def test_the_rest_stay_as_they_were_laid_until_the_turn_ends():
    game = abeam(target=JHONNYS)
    fire_first(game, [shot(2, "grape")], [["a", 1]])
    assert laid(game) == [(2, "x", "grape")]

    game.until("combat", 2)
    assert laid(game) == [(number, "x", "round") for number in (0, 1, 2)]


def test_a_weapon_whose_target_has_sunk_is_laid_afresh_and_one_that_was_held_is_not():
    game = Fight(ship("a"), ship("x", (2, -1)), ship("y", (4, -2)), phase="combat")
    fire_first(game, [shot(2, "grape")], [["a", 1]], area=d8("bilge"))

    assert laid(game) == [(2, "y", "round")]


def test_the_default_stays_legal_whatever_is_said_of_the_rest():
    game = abeam(target=JHONNYS)
    game.overrule("damage", "a", round=1, grape=1)
    nonsense = [shot(0), shot(99), shot(by="x", target="a"), shot(3), shot(1, "chain")]
    fire_first(game, [*nonsense, shot(1, "grape"), shot(1, "grape"), shot(2, "grape")])

    assert [ammo for _, _, ammo in laid(game)] == ["grape"]


@pytest.mark.parametrize("outsider", ["red", "spectators"])
def test_how_the_rest_are_laid_is_a_secret(outsider):
    def sent_to(*rest):
        game = abeam(target=JHONNYS, conditions={"open_sheets": True})
        return game.sent_to(outsider, fire_first(game, *rest))

    assert sent_to([shot(2, "grape")], [["a", 1]]) == sent_to()


def test_a_last_move_is_made_and_leaves_the_rest_where_they_are():
    game = Fight(ship("a"), ship("b", (3, 0)))
    with refused("costs"):
        game.move("F" * 8, last=True)
    game.move("FF", last=True)

    assert (game["a"].hex, game["b"].hex, game.state.acting) == ((0, -2), (3, 0), "red")


def test_every_move_that_is_sent_with_the_last_is_made():
    game = Fight(ship("a"), ship("b", (3, 0)), ship("c", (5, 0)))
    game.move(last=True, by="c", after=[{"ship": "a", "steps": "FF"}, {"ship": "b", "to": [3, -1]}])

    assert [game[each].hex for each in "abc"] == [(0, -2), (3, -1), (5, 0)]
    assert game.state.acting == "red"


def test_no_move_is_made_if_one_cannot_be_and_the_refusal_names_her():
    game = Fight(ship("a"), ship("b", (1, -1)))
    with refused("costs", f"The move of {game['b'].name} cannot be made"):
        game.move(by="b", to=[0, -1], last=True, after=[{"ship": "a", "to": [0, -1]}])
    with refused("modes", "has moved"):
        game.move("F", after=[{"ship": "a", "steps": "F"}])

    assert (game["a"].hex, game["b"].hex, game.state.acting) == ((0, 0), (1, -1), "blue")


def test_a_weapon_that_was_laid_on_a_ship_already_sinking_stays_so():
    game = Fight(ship("a"), ship("x", (2, -1)), ship("y", (4, -2)), phase="combat")
    game.fire(shot(1), more=True, area=d8("bilge"))
    fire_first(game, [shot(2, "grape")])

    assert laid(game) == [(2, "x", "grape")]

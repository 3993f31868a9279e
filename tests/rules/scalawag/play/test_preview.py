"""A refusal names its cause in the player's words, and says what to do."""

import pytest

from rules.core.refusals import Illegal
from tests.support.games.scalawag import DESTROYER, JHONNYS, Fight, design, ship, shot


def choosing():
    return Fight(phase="fleets", start={"classes": ["corvette"]})


def moving():
    ships = ship("a", tons=DESTROYER), ship("b", (0, 1)), ship("c", (5, 5), arrives=4)
    return Fight(*ships, terrain={(0, -1): "^"})


def firing():
    game = Fight(ship("a"), ship("x", (2, -1), **JHONNYS), phase="combat")
    game.overrule("damage", "a", round=1)
    return game


HOG = design(20, name="Hog", armor={"bow": {"synthetic": 1}})
CASES = [
    (choosing, "bring", {"ships": [JHONNYS] * 2}, "limit is 45. Leave a ship behind"),
    (choosing, "bring", {"ships": [design(50)]}, "your side brings corvettes. Choose another"),
    (choosing, "bring", {"ships": [HOG]}, "limit is 30. Change her in the shipyard"),
    (choosing, "skip", {}, "choosing their fleets. Bring yours first"),
    (moving, "fire", {}, "Ships are moving. Move yours, or leave them"),
    (moving, "move", {"ship": "c"}, "Centaur has not arrived yet. Choose another"),
    (moving, "move", {"ship": "a", "steps": "F"}, "cannot enter rocks. Choose another course"),
    (moving, "move", {"ship": "b", "steps": "B" * 8}, "cruising. Choose another course"),
    (moving, "move", {"ship": "b", "to": [0, 12]}, "cruising. Choose another course"),
    (moving, "move", {"ship": "b", "mode": "flanking", "steps": "L"}, "turn. Choose a slower mode"),
    (moving, "skip", {"side": "red"}, "turn of Blue. Wait for yours"),
    (firing, "move", {"ship": "a"}, "Ships have moved, and are firing. Fire, or hold"),
    (firing, "fire", {"shots": [shot(0), shot(1)]}, "is laid. Hold a weapon's fire, or change"),
    (firing, "fire", {"shots": [shot(3)]}, "port arc. Choose another target"),
]


@pytest.mark.parametrize(("fight", "do", "fields", "saying"), CASES)
def test_it_says_what_to_do(fight, do, fields, saying):
    captain = {"captain": "blue"} if do == "bring" else {}
    with pytest.raises(Illegal) as caught:
        fight().preview(do, **{"side": "blue"} | captain | fields)

    assert saying in caught.value.reason

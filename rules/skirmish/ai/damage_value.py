"""What a hit is worth, given the boxes that a ship has lost already."""

from functools import cache

from rules.skirmish.gunnery import saves
from rules.skirmish.model.checks import D20
from rules.skirmish.model.damage import HARMS, effect_of, harm_for
from rules.skirmish.model.enums import Harm, Part
from rules.skirmish.model.ship import Ship, Sighting

FACES = range(1, D20 + 1)
_WORTH: dict[Part, dict[Harm, float]] = {
    Part.HULL: dict(zip(HARMS, (1, 2, 5, 7, 8), strict=True)),
    Part.RIGGING: dict(zip(HARMS, (0.9, 2.6, 4.5, 5, 2), strict=True)),
}
"""The worth of each box, in hurt boxes of the hull. Disabled or dying, a ship may strike."""

BoxValues = tuple[float, ...]
"""For each harm that a failed save can do, the worth of the box that it would take."""


def box_values(ship: Sighting, part: Part) -> BoxValues:
    """Return the worth of the box that each harm would take on one of her tracks."""
    boxes = (ship.damage.copy().mark(part, harm) for harm in HARMS)
    return tuple(_WORTH[part][box] if box else 0 for box in boxes)


def face_needed(ship: Ship, damage: int, raked: bool = False) -> int:
    """Return the face that she needs on the die to save against so much damage."""
    save = saves.save_against(ship, damage, raked)
    return save.difficulty - save.bonus.total


@cache
def mean_harm(needed: int, values: BoxValues) -> float:
    """Return the mean worth of the harm from a save that needs this face."""
    harms = (harm_for(needed - face) for face in FACES)
    return sum(values[HARMS.index(harm)] for harm in harms if harm) / D20


def worth_of_a_hit(ship: Ship, part: Part, damage: int) -> float:
    """Return the mean worth of a hit of so much damage on one part of her."""
    return mean_harm(face_needed(ship, damage), box_values(ship, part))


def hits_to_shake(ship: Sighting) -> int:
    """Return the fewest light hits that would sink her, or put her morale to the test."""

    def hits_on(part: Part) -> int:
        damage, hits = ship.damage.copy(), 1
        while (box := damage.mark(part, Harm.HURT)) and not effect_of(part, box).morale:
            if box is Harm.DEAD:
                break
            hits += 1
        return hits

    is_dismasted = Harm.DYING in ship.damage.rigging
    return hits_on(Part.HULL) if is_dismasted else min(map(hits_on, Part))

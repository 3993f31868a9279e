"""What a blow is worth, given the boxes that a ship has lost already."""

from functools import cache

from rules.skirmish import saves
from rules.skirmish.checks import D20
from rules.skirmish.damage import HARMS, Damage, effect_of, harm_for
from rules.skirmish.ship import Ship, Sighting
from rules.skirmish.tables import Harm, Part

FACES = range(1, D20 + 1)
_WORTH: dict[Part, dict[Harm, float]] = {
    Part.HULL: dict(zip(HARMS, (1, 2, 5, 7, 8), strict=True)),
    Part.RIGGING: dict(zip(HARMS, (0.9, 2.6, 4.5, 5, 2), strict=True)),
}
"""By box. The captain's unit of merit is a hurt hull. Disabled or dying, a ship may strike."""

Stakes = tuple[float, ...]
"""For each harm that a failed save can do, the worth of the box that it would take."""


def stakes_in(ship: Sighting, part: Part) -> Stakes:
    boxes = (_copy_of(ship.damage).mark(part, harm) for harm in HARMS)
    return tuple(_WORTH[part][box] if box else 0 for box in boxes)


def _copy_of(damage: Damage) -> Damage:
    return Damage(list(damage.hull), list(damage.rigging))


def face_needed(ship: Ship, damage: int, raked: bool = False) -> int:
    save = saves.save_against(ship, damage, raked)
    return save.difficulty - save.bonus.total


@cache
def harm_of(needed: int, stakes: Stakes) -> float:
    """The mean worth of a save that needs this face."""
    harms = (harm_for(needed - face) for face in FACES)
    return sum(stakes[HARMS.index(harm)] for harm in harms if harm) / D20


def worth_of_a_blow(ship: Ship, part: Part, damage: int) -> float:
    return harm_of(face_needed(ship, damage), stakes_in(ship, part))


def blows_to_shake(ship: Sighting) -> int:
    """The fewest light ones that would sink her, or put her morale to the test."""

    def on(part: Part) -> int:
        damage, blows = _copy_of(ship.damage), 1
        while (box := damage.mark(part, Harm.HURT)) and not effect_of(part, box).morale:
            if box is Harm.DEAD:
                break
            blows += 1
        return blows

    is_bare = Harm.DYING in ship.damage.rigging
    return on(Part.HULL) if is_bare else min(map(on, Part))

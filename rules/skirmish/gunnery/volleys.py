"""Firing a volley: arcs, range, reloading and the roll to hit."""

import math

from shapely import LineString

from rules.core.prose import counted
from rules.core.refusals import Restriction
from rules.core.working import Term, Working
from rules.skirmish.model import citations
from rules.skirmish.model.checks import D20, Check, Outcome
from rules.skirmish.model.compass import NEGLIGIBLE, Place, Pose, in_feet
from rules.skirmish.model.contact import gap, hull_of, radius
from rules.skirmish.model.enums import Arc, Gun
from rules.skirmish.model.options import Options
from rules.skirmish.model.sea import Sea
from rules.skirmish.model.ship import Ship, Sighting
from rules.skirmish.model.shore import shapes_of
from rules.skirmish.model.tables import GUNS, RELOAD

BASE_DEFENSE = 5
PER_INCREMENT = -2
MOST_INCREMENTS = 10
WELL_LAID = 2
QUICK_RELOAD = 4


def arc_of(pose: Pose, place: Place) -> Arc:
    """Return the arc that a place lies in. A boundary counts as broadside."""
    starboard, ahead = pose.relative(place)
    if abs(ahead) > abs(starboard) + NEGLIGIBLE:
        return Arc.FORE if ahead > 0 else Arc.AFT
    return Arc.STARBOARD if starboard > 0 else Arc.PORT


def rakes(pose: Pose, target: Pose) -> bool:
    """Return whether a shot from a pose comes through the target's fore or aft arc."""
    return arc_of(target, pose.place) in (Arc.FORE, Arc.AFT)


def longest_range(gun: Gun) -> int:
    """Return the most feet that a kind of gun carries."""
    return GUNS[gun].increment * MOST_INCREMENTS


def reload_time(ship: Ship, options: Options) -> int:
    """Return the rounds that her crew takes to reload an arc."""
    rounds = RELOAD[ship.crew]
    return math.ceil(rounds / QUICK_RELOAD) if options.quick_reload else rounds


def battery_restriction(ship: Ship, arc: Arc) -> Restriction | None:
    """Return why an arc cannot fire at all, or None if it can."""
    if not ship.guns(arc):
        return Restriction(f"{ship.name} has no {arc} guns.", citations.ARCS)
    if ship.guns_are_silent:
        return Restriction(f"{ship.name} has too few men left to serve her guns.", citations.DAMAGE)
    if rounds := ship.reloading.get(arc):
        reason = f"Her {arc} guns will be loaded in {counted(rounds, 'round')}."
        return Restriction(reason, citations.RELOADING)
    return None


def target_restriction(ship: Ship, arc: Arc, target: Sighting, sea: Sea) -> Restriction | None:
    """Return why an arc cannot fire at this target, or None if it can."""
    if target.side == ship.side or not target.is_fighting:
        reason = f"{target.name} is not an enemy who is still fighting."
        return Restriction(reason, citations.VOLLEY)
    if (bears := arc_of(ship.pose, target.pose.place)) is not arc:
        reason = f"{target.name} is in her {bears} arc there, not her {arc}."
        return Restriction(reason, citations.ARCS)

    feet, most = gap(ship, target), longest_range(ship.design.kind(arc))
    if feet > most + NEGLIGIBLE:
        reason = f"{target.name} is {in_feet(feet)} off, and those guns carry {in_feet(most)}."
        return Restriction(reason, citations.ARCS)
    if shapes_of(sea.shore).coasts.intersects(_line_of_fire(ship, target)):
        return Restriction(f"The land lies between her and {target.name}.", citations.ARCS)
    if masking := masked_by(ship, target, sea):
        return Restriction(f"{masking[0].name} lies between her and {target.name}.", citations.ARCS)
    return None


def _line_of_fire(ship: Sighting, target: Sighting) -> LineString:
    return LineString([ship.pose.place, target.pose.place])


def masked_by(ship: Sighting, target: Sighting, sea: Sea) -> list[Sighting]:
    """Return the other ships whose hulls lie across the line of fire."""
    start, end = ship.pose.place, target.pose.place
    return [
        other
        for other in sea.ships.values()
        if other.is_afloat
        and other.id not in (ship.id, target.id)
        and _detour(start, other.pose.place, end) <= 2 * radius(other)
        and hull_of(other).intersects(_line_of_fire(ship, target))
    ]


def _detour(start: Place, by: Place, end: Place) -> float:
    """Return how much longer it is to go by way of a place than to go straight."""
    return math.dist(start, by) + math.dist(by, end) - math.dist(start, end)


def attack_bonus(ship: Ship, arc: Arc, feet: float) -> Working:
    """Return the modifiers to an arc's roll to hit, at a range."""
    increments = int((feet + NEGLIGIBLE) // GUNS[ship.design.kind(arc)].increment)
    return Working.of(
        Term(f"half of {counted(ship.guns(arc), 'gun')}", ship.guns(arc) // 2),
        ship.crew_term,
        ship.commander_term,
        Term("guns laid", WELL_LAID, applies=ship.laid),
        Term(f"range {in_feet(feet)}", PER_INCREMENT * increments, applies=increments > 0),
    )


def defense(ship: Ship) -> Working:
    """Return a ship's Defense, which is the difficulty of hitting her."""
    return Working.of(Term("base", BASE_DEFENSE), ship.crew_term, ship.commander_term)


def chance_to_hit(bonus: Working, against: int) -> float:
    """Return the chance of a hit, given that a 1 always misses and a 20 always hits."""
    return min(max(Check(bonus, against).chance(), 1 / D20), 1 - 1 / D20)


def is_a_hit(outcome: Outcome) -> bool:
    """Return whether a roll hits. A 1 always misses, and a 20 always hits."""
    return outcome.roll.face == D20 or (outcome.roll.face != 1 and outcome.success)


def volley_damage(gun: Gun, margin: int) -> Working:
    """Return the damage of a volley that has hit by so much."""
    ordnance = GUNS[gun]
    return Working.of(
        Term(ordnance.name, ordnance.damage),
        Term("half the margin", max(margin, 0) // 2, applies=ordnance.is_cannon),
    )

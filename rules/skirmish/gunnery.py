"""Arcs, range, and the roll to hit."""

import math

from shapely import LineString

from rules.core.prose import counted
from rules.core.refusals import Restriction
from rules.core.working import Term, Working
from rules.skirmish import rulebook
from rules.skirmish.checks import D20, Check, Outcome
from rules.skirmish.compass import NEGLIGIBLE, Place, Pose, in_feet
from rules.skirmish.contact import gap, hull_of, radius
from rules.skirmish.options import Options
from rules.skirmish.sea import Sea
from rules.skirmish.ship import Ship, Sighting
from rules.skirmish.shore import shapes_of
from rules.skirmish.tables import GUNS, RELOAD, Arc, Gun

BASE_DEFENSE = 5
PER_INCREMENT = -2
MOST_INCREMENTS = 10
WELL_LAID = 2
QUICK_RELOAD = 4


def arc_of(pose: Pose, place: Place) -> Arc:
    """The arc that a place lies in. A boundary counts as broadside."""
    starboard, ahead = pose.own(place)
    if abs(ahead) > abs(starboard) + NEGLIGIBLE:
        return Arc.FORE if ahead > 0 else Arc.AFT
    return Arc.STARBOARD if starboard > 0 else Arc.PORT


def rakes(ship: Sighting, target: Sighting) -> bool:
    return rakes_from(ship.pose, target.pose)


def rakes_from(pose: Pose, target: Pose) -> bool:
    """Whether the shot comes through the target's fore or aft arc."""
    return arc_of(target, pose.place) in (Arc.FORE, Arc.AFT)


def longest_range(gun: Gun) -> int:
    return GUNS[gun].increment * MOST_INCREMENTS


def reload_time(ship: Ship, options: Options) -> int:
    rounds = RELOAD[ship.crew]
    return math.ceil(rounds / QUICK_RELOAD) if options.quick_reload else rounds


def battery_restriction(ship: Ship, arc: Arc) -> Restriction | None:
    """Why an arc cannot fire at all."""
    if not ship.guns(arc):
        return Restriction(f"{ship.name} has no {arc} guns.", rulebook.ARCS)
    if ship.guns_are_silent:
        return Restriction(f"{ship.name} has too few men left to serve her guns.", rulebook.DAMAGE)
    if rounds := ship.reloading.get(arc):
        reason = f"Her {arc} guns will be loaded in {counted(rounds, 'round')}."
        return Restriction(reason, rulebook.RELOADING)
    return None


def target_restriction(ship: Ship, arc: Arc, target: Sighting, sea: Sea) -> Restriction | None:
    if target.side == ship.side or not target.is_fighting:
        return Restriction(f"{target.name} is not an enemy who is still fighting.", rulebook.VOLLEY)
    if (bears := arc_of(ship.pose, target.pose.place)) is not arc:
        return Restriction(
            f"{target.name} is in her {bears} arc there, not her {arc}.", rulebook.ARCS
        )

    feet, most = gap(ship, target), longest_range(ship.design.kind(arc))
    if feet > most + NEGLIGIBLE:
        reason = f"{target.name} is {in_feet(feet)} off, and those guns carry {in_feet(most)}."
        return Restriction(reason, rulebook.ARCS)
    if shapes_of(sea.shore).coasts.intersects(_line_of_fire(ship, target)):
        return Restriction(f"The land lies between her and {target.name}.", rulebook.ARCS)
    if masking := masked_by(ship, target, sea):
        return Restriction(f"{masking[0].name} lies between her and {target.name}.", rulebook.ARCS)
    return None


def _line_of_fire(ship: Sighting, target: Sighting) -> LineString:
    return LineString([ship.pose.place, target.pose.place])


def masked_by(ship: Sighting, target: Sighting, sea: Sea) -> list[Sighting]:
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
    return math.dist(start, by) + math.dist(by, end) - math.dist(start, end)


def attack_bonus(ship: Ship, arc: Arc, feet: float) -> Working:
    increments = int((feet + NEGLIGIBLE) // GUNS[ship.design.kind(arc)].increment)
    return Working.of(
        Term(f"half of {counted(ship.guns(arc), 'gun')}", ship.guns(arc) // 2),
        ship.crew_term,
        ship.commander_term,
        Term("guns laid", WELL_LAID, applies=ship.laid),
        Term(f"range {in_feet(feet)}", PER_INCREMENT * increments, applies=increments > 0),
    )


def defense(ship: Ship) -> Working:
    return Working.of(Term("base", BASE_DEFENSE), ship.crew_term, ship.commander_term)


def chance_to_hit(bonus: Working, against: int) -> float:
    return min(max(Check(bonus, against).chance(), 1 / D20), 1 - 1 / D20)


def is_a_hit(outcome: Outcome) -> bool:
    return outcome.roll.face == D20 or (outcome.roll.face != 1 and outcome.success)


def volley_damage(gun: Gun, margin: int) -> Working:
    ordnance = GUNS[gun]
    return Working.of(
        Term(ordnance.name, ordnance.damage),
        Term("half the margin", max(margin, 0) // 2, applies=ordnance.is_cannon),
    )

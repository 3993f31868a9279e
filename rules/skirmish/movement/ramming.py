"""Ramming: when one hull meeting another is a blow, and the damage that it does."""

from rules.core.working import Term, Working
from rules.skirmish.model.compass import Place, apart
from rules.skirmish.model.enums import Blow
from rules.skirmish.model.ship import Ship, Sighting

DAMAGE = 12
SWING = 3
"""What the angle of the blow adds, or takes away."""
LEAST_RUN = 10
"""The feet that she must have sailed in the round, for a touch to be a blow."""
BOW, STERN = 0.24, -0.37
"""Where her ends begin, in shares of her length ahead of her middle."""
FINE, BROAD = 2, 6
"""The headings between two ships at which one's bow no longer glances off the other's side."""


def blow_of(ship: Sighting, victim: Sighting, place: Place, sailed: float) -> Blow | None:
    """Return the blow that a touch deals, or None if she only comes alongside."""
    if sailed < LEAST_RUN or _station(ship, place) < BOW:
        return None

    angle, station = apart(ship.pose.heading, victim.pose.heading), _station(victim, place)
    if station >= BOW and angle >= BROAD:
        return Blow.HEAD_ON
    if station <= STERN and angle <= FINE:
        return Blow.STERN
    return Blow.SIDE if FINE <= angle <= BROAD else None


def _station(ship: Sighting, place: Place) -> float:
    """Return how far ahead of her middle a place is, as a share of her length."""
    return ship.pose.relative(place)[1] / ship.length


def ram_damage(other: Ship, blow: Blow, is_rammer: bool) -> Working:
    """Return the damage that one of the two ships takes from the `other`."""
    return Working.of(
        Term("a ram", DAMAGE),
        Term(f"{other.name}'s hull", other.design.hull_bonus, other.design.hull_bonus > 0),
        Term("bow into side", -SWING if is_rammer else SWING, applies=blow is Blow.SIDE),
        Term("head-on", SWING, applies=blow is Blow.HEAD_ON),
    )

"""Drift, which sets every ship downwind at the end of her turn."""

from collections.abc import Sequence
from dataclasses import dataclass

from rules.skirmish.model.compass import along
from rules.skirmish.model.contact import Touch, clear_run
from rules.skirmish.model.sea import Sea
from rules.skirmish.model.ship import Sighting
from rules.skirmish.model.wind import drift_in


@dataclass(frozen=True)
class Drift:
    """How far some ships drift together, with any touch that stops them and who makes it."""

    ships: list[Sighting]
    feet: float
    touch: Touch | None = None
    toucher: Sighting | None = None


def _raft_of(ship: Sighting, sea: Sea) -> list[Sighting]:
    """Return a ship and all that are made fast to her, directly or through others."""
    raft, ids = {ship.id: ship}, set(sea.ships)
    while more := {key for each in raft.values() for key in each.grappled} & (ids - set(raft)):
        raft |= {key: sea.ships[key] for key in sorted(more)}
    return list(raft.values())


def drift_of(ship: Sighting, sea: Sea) -> Drift:
    """Return how a ship would drift. Grappled ships go together, and stop together."""
    raft = _raft_of(ship, sea)
    if any(each.anchored or each.aground for each in raft):
        return Drift(raft, 0)

    drift, ids = Drift(raft, drift_in(sea.wind, sea.options)), {each.id for each in raft}
    for each in raft if drift.feet else ():
        near = [o for o in sea.near(each, drift.feet) if not (o.ship and o.ship.id in ids)]
        feet, touch = clear_run(each, along(sea.wind.downwind), drift.feet, near)
        if touch:
            drift = Drift(raft, feet, touch, each)
    return drift


def has_drifted(raft: list[Sighting], drifted: Sequence[str]) -> bool:
    """Return whether any of a raft has already drifted in this round.

    Ships that are made fast drift once a round, when the first of them does.
    """
    return any(each.id in drifted for each in raft)

"""Fitting out in the lobby, where anyone may look through any side's eyes."""

from collections.abc import Iterator

from msgspec.structs import replace

from rules.core.events import Noted
from rules.skirmish import helm, rulebook
from rules.skirmish.compass import HEADINGS, Pose, along, in_feet
from rules.skirmish.contact import lies_on
from rules.skirmish.design import Design
from rules.skirmish.fight import Fight
from rules.skirmish.ship import Ship, Sighting
from rules.skirmish.state import State

_STAND_IN = Design(speed=45, maneuverability=4)
"""For a ship that is not in the scenario."""
_FIRST_RING, _WIDENING = 1.0, 1.15
"""A berth is looked for in rings, the first of so many feet."""


def is_secret(ship: Ship, state: State) -> bool:
    """Whether her figures are for the GM alone. Anyone can read the scenario's own."""
    return not state.round and ship.design != state.published.get(ship.id)


def disguised(ship: Ship, state: State) -> Ship:
    """With the scenario's figures, and only what a lookout could see of her own."""
    design = replace(
        state.published.get(ship.id, _STAND_IN),
        length=ship.length,
        beam=ship.beam,
        oared=ship.oared,
    )
    return replace(ship, design=design, guns_lost={}, reloading={})


def fit_out(fight: Fight, ship: Ship, design: Design) -> None:
    """All are told that she has changed, though not how."""
    state = fight.state
    ship.rebuild(design)
    helm.fill_sails(ship, state.wind)
    fight.tell(Noted(text=f"{ship.name} is fitted out anew.", rule=rulebook.FITTING_OUT), ship)

    # She may have grown onto a ship that her captain cannot see, which gives way.
    while not ship.arrives and (under := lies_on(ship, state.shore, state.present)) and under.ship:
        _give_way(fight, under.ship, ship)
    fight.update_sight(quietly=True)


def _give_way(fight: Fight, ship: Sighting, grown: Ship) -> None:
    state = fight.state
    feet, ship.pose = next(
        (feet, pose)
        for feet, pose in _berths_about(ship.pose)
        if not lies_on(replace(ship, pose=pose), state.shore, state.present)
    )
    text = f"{ship.name} is moved {in_feet(feet)}, to make room for {grown.name}."
    fight.emit_secret(Noted(text=text, rule=rulebook.FITTING_OUT))


def _berths_about(pose: Pose) -> Iterator[tuple[float, Pose]]:
    """Nearest first, each with its distance."""
    feet = _FIRST_RING
    while True:
        for heading in range(HEADINGS):
            yield feet, pose.moved(along(heading), feet)
        feet *= _WIDENING

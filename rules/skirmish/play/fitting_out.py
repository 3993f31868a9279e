"""Fitting out ships in the lobby.

Anyone may still join any side there, so new figures are shown only to the GM until play begins.
"""

from collections.abc import Iterator

from msgspec.structs import replace

from rules.core.audience import GM, Actor
from rules.core.events import Noted
from rules.skirmish.model import citations
from rules.skirmish.model.compass import HEADINGS, Pose, along, in_feet
from rules.skirmish.model.contact import lies_on
from rules.skirmish.model.design import Design
from rules.skirmish.model.ship import Ship, Sighting
from rules.skirmish.model.state import State
from rules.skirmish.movement import helm
from rules.skirmish.visibility.context import CommandContext

_STAND_IN = Design(speed=45, maneuverability=4)
"""The design that is shown for a ship that is not in the scenario."""
_FIRST_RING, _WIDENING = 1.0, 1.15
"""A berth is looked for in rings. The first is of so many feet, and each is so much wider."""


def is_secret(ship: Ship, state: State) -> bool:
    """Return whether her figures are for the GM alone. Anyone can read the scenario's own."""
    return not state.round and ship.design != state.published.get(ship.id)


def disguised(ship: Ship, state: State) -> Ship:
    """Return her with the scenario's figures, and only what a lookout could see of her own."""
    published = state.published.get(ship.id, _STAND_IN)
    design = replace(published, length=ship.length, beam=ship.beam, oared=ship.oared)
    return replace(ship, design=design, guns_lost={}, reloading={})


def fit_out(context: CommandContext, actor: Actor, ship: Ship, design: Design) -> None:
    """Give a ship a new design. Those who see her learn that she has changed, but not how.

    A GM's change is written in no other log, since the GM may yet conceal her.
    """
    state = context.state
    ship.rebuild(design)
    helm.fill_sails(ship, state.wind)
    fitted = Noted(text=f"{ship.name} is fitted out anew.", rule=citations.FITTING_OUT)
    context.emit_for(fitted, [GM] if actor.side == GM else context.witnesses(ship))

    # She may have grown onto a ship that her captain cannot see, which gives way.
    while not ship.arrives and (under := lies_on(ship, state.shore, state.present)) and under.ship:
        _give_way(context, under.ship, ship)
    context.update_sight(quietly=True)


def _give_way(context: CommandContext, ship: Sighting, grown: Ship) -> None:
    """Move a ship to the nearest clear berth, to make room for one that has grown."""
    state = context.state
    feet, ship.pose = next(
        (feet, pose)
        for feet, pose in _berths_about(ship.pose)
        if not lies_on(replace(ship, pose=pose), state.shore, state.present)
    )
    text = f"{ship.name} is moved {in_feet(feet)}, to make room for {grown.name}."
    context.emit_secret(Noted(text=text, rule=citations.FITTING_OUT))


def _berths_about(pose: Pose) -> Iterator[tuple[float, Pose]]:
    """Yield ever further poses around one, each after its distance."""
    feet = _FIRST_RING
    while True:
        for heading in range(HEADINGS):
            yield feet, pose.moved(along(heading), feet)
        feet *= _WIDENING

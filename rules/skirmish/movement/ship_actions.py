"""A ship's actions in her move: grappling, cutting free, anchoring, refloating and striking."""

from rules.core.refusals import Restriction
from rules.core.working import Working
from rules.skirmish.model import citations
from rules.skirmish.model.checks import Check
from rules.skirmish.model.compass import NEGLIGIBLE, in_feet
from rules.skirmish.model.contact import gap
from rules.skirmish.model.enums import ShipAction, Standing
from rules.skirmish.model.options import Options
from rules.skirmish.model.sea import Sea
from rules.skirmish.model.ship import Ship, Sighting, Way, cast_off

ROLLED = (ShipAction.CUT, ShipAction.REFLOAT)
_ANCHOR_WORK = {ShipAction.ANCHOR, ShipAction.WEIGH}
RULES = {
    ShipAction.GRAPPLE: citations.GRAPPLING,
    ShipAction.CUT: citations.GRAPPLING,
    ShipAction.REFLOAT: citations.AGROUND,
    ShipAction.ANCHOR: citations.ANCHORS,
    ShipAction.WEIGH: citations.ANCHORS,
    ShipAction.STRIKE: citations.MORALE,
}


def action_restriction(
    ship: Ship, way: Way, action: ShipAction, target: Sighting | None, sea: Sea
) -> Restriction | None:
    """Return why she cannot take an action now, or None if she can."""
    if action in way.tried:
        reason = "That can be tried only once a round."
    elif action in _ANCHOR_WORK and not _ANCHOR_WORK.isdisjoint(way.tried):
        reason = "She cannot both weigh and drop anchor in one round."
    elif target and action in (ShipAction.GRAPPLE, ShipAction.CUT):
        reason = _grapple_fault(ship, action, target, sea.options)
    else:
        reason = _ground_fault(ship, action, sea.options)
    return Restriction(reason, RULES[action]) if reason else None


def _grapple_fault(ship: Ship, action: ShipAction, target: Sighting, options: Options) -> str:
    if action is ShipAction.CUT:
        return "" if target.id in ship.grappled else f"She is not grappled to {target.name}."
    if target.id in ship.grappled:
        return f"She is already grappled to {target.name}."
    if target.id == ship.id or not target.is_afloat:
        return f"She cannot grapple {target.name}."
    if (feet := gap(ship, target)) > options.grapple_range + NEGLIGIBLE:
        most = in_feet(options.grapple_range)
        return f"{target.name} is {in_feet(feet)} off, and a grapnel carries {most}."
    return ""


def _ground_fault(ship: Ship, action: ShipAction, options: Options) -> str:
    if action is ShipAction.REFLOAT and not ship.aground:
        return "She is not aground."
    if action is ShipAction.WEIGH and not ship.anchored:
        return "She is not at anchor."
    if action is ShipAction.ANCHOR and ship.anchored:
        return "She is already at anchor."
    if action is ShipAction.ANCHOR and not options.anchoring:
        return "The bottom here will not hold an anchor."
    return ""


def getting_free_check(ship: Ship, options: Options) -> Check:
    """Return the check to cut a grapple, or to refloat her."""
    return Check(Working.of(ship.crew_term), options.getting_free)


def is_warping_off(way: Way) -> bool:
    """Return whether she has tried to refloat in this round, and so does not drift.

    If she did drift, she could never leave a lee shore.
    """
    return ShipAction.REFLOAT in way.tried


def take_action(ship: Ship, action: ShipAction, target: Sighting | None) -> None:
    """Apply an action that has succeeded."""
    if target and action is ShipAction.GRAPPLE:
        ship.grappled, target.grappled = [*ship.grappled, target.id], [*target.grappled, ship.id]
    elif target and action is ShipAction.CUT:
        cast_off(ship, target)
    elif action is ShipAction.REFLOAT:
        ship.aground = False
    elif action is ShipAction.STRIKE:
        ship.standing = Standing.STRUCK
    else:
        ship.anchored = action is ShipAction.ANCHOR

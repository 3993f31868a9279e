"""Grapples, anchors and getting afloat again."""

from rules.core.refusals import Restriction
from rules.core.working import Working
from rules.skirmish import rulebook
from rules.skirmish.checks import Check
from rules.skirmish.compass import NEGLIGIBLE, in_feet
from rules.skirmish.contact import gap
from rules.skirmish.helm import Way
from rules.skirmish.options import Options
from rules.skirmish.orders import Deed
from rules.skirmish.sea import Sea
from rules.skirmish.ship import Ship, Sighting, Standing

ROLLED = (Deed.CUT, Deed.REFLOAT)
_CABLE = {Deed.ANCHOR, Deed.WEIGH}
RULES = {
    Deed.GRAPPLE: rulebook.GRAPPLING,
    Deed.CUT: rulebook.GRAPPLING,
    Deed.REFLOAT: rulebook.AGROUND,
    Deed.ANCHOR: rulebook.ANCHORS,
    Deed.WEIGH: rulebook.ANCHORS,
    Deed.STRIKE: rulebook.MORALE,
}


def deed_restriction(
    ship: Ship, way: Way, deed: Deed, target: Sighting | None, sea: Sea
) -> Restriction | None:
    if deed in way.tried:
        reason = "That can be tried only once a round."
    elif deed in _CABLE and not _CABLE.isdisjoint(way.tried):
        reason = "She cannot both weigh and drop anchor in one round."
    elif target and deed in (Deed.GRAPPLE, Deed.CUT):
        reason = _grapple_fault(ship, deed, target, sea.options)
    else:
        reason = _ground_fault(ship, deed, sea.options)
    return Restriction(reason, RULES[deed]) if reason else None


def _grapple_fault(ship: Ship, deed: Deed, target: Sighting, options: Options) -> str:
    if deed is Deed.CUT:
        return "" if target.id in ship.grappled else f"She is not grappled to {target.name}."
    if target.id in ship.grappled:
        return f"She is already grappled to {target.name}."
    if target.id == ship.id or not target.is_afloat:
        return f"She cannot grapple {target.name}."
    if (feet := gap(ship, target)) > options.grapple_range + NEGLIGIBLE:
        most = in_feet(options.grapple_range)
        return f"{target.name} is {in_feet(feet)} off, and a grapnel carries {most}."
    return ""


def _ground_fault(ship: Ship, deed: Deed, options: Options) -> str:
    if deed is Deed.REFLOAT and not ship.aground:
        return "She is not aground."
    if deed is Deed.WEIGH and not ship.anchored:
        return "She is not at anchor."
    if deed is Deed.ANCHOR and ship.anchored:
        return "She is already at anchor."
    if deed is Deed.ANCHOR and not options.anchoring:
        return "The bottom here will not hold an anchor."
    return ""


def getting_free(ship: Ship, options: Options) -> Check:
    return Check(Working.of(ship.crew_term), options.getting_free)


def is_warping_off(way: Way) -> bool:
    """She does not drift as she is refloated, or she could never leave a lee shore."""
    return Deed.REFLOAT in way.tried


def do_deed(ship: Ship, deed: Deed, target: Sighting | None) -> None:
    if target and deed is Deed.GRAPPLE:
        ship.grappled, target.grappled = [*ship.grappled, target.id], [*target.grappled, ship.id]
    elif target and deed is Deed.CUT:
        cast_off(ship, target)
    elif deed is Deed.REFLOAT:
        ship.aground = False
    elif deed is Deed.STRIKE:
        ship.standing = Standing.STRUCK
    else:
        ship.anchored = deed is Deed.ANCHOR


def cast_off(one: Sighting, other: Sighting) -> None:
    one.grappled = [each for each in one.grappled if each != other.id]
    other.grappled = [each for each in other.grappled if each != one.id]

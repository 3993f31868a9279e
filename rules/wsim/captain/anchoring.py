"""When a skilled captain lets go an anchor, and when to weigh it."""

from rules.wsim.captain.fighting import HARM_THAT_TELLS
from rules.wsim.captain.harm import FIGHTING_RANGE
from rules.wsim.captain.outlook import Outlook
from rules.wsim.drift import after_drift
from rules.wsim.position import Position
from rules.wsim.ship import Ship
from rules.wsim.terms import Anchor, AnchorOrder

TURNS_OF_PATIENCE = 12
"""For which a ship at anchor waits for the battle to come to her."""

_TOO_NEAR_TO_WEIGH = 5


def anchor_order(outlook: Outlook, ship: Ship, end: Position) -> AnchorOrder | None:
    if not outlook.enemies:
        return None
    if ship.anchor is Anchor.DOWN:
        weighs = end == ship.position and _is_left_out(outlook, ship)
        return AnchorOrder.WEIGH if weighs and not would_drift_foul(outlook, ship, end) else None
    if AnchorOrder.DROP not in outlook.view.choices[ship.id].anchor:
        return None

    drops = (
        ship.dismasted
        or would_drift_foul(outlook, ship, end)
        or _is_a_good_berth(outlook, ship, end)
    )
    return AnchorOrder.DROP if drops else None


def would_drift_foul(outlook: Outlook, ship: Ship, end: Position) -> bool:
    """She makes no way, and has a friend close to leeward."""
    if end.bow != ship.position.bow:
        return False
    sea_room, lies = outlook.sea_room(ship), after_drift(ship, end, outlook.lookout)
    can_sail_clear = ship.at_anchor and not sea_room.is_stalled(lies)
    return sea_room.has_a_friend_to_leeward(lies) and not can_sail_clear


def _is_left_out(outlook: Outlook, ship: Ship) -> bool:
    """She has no shot that tells, and no enemy is about to give her one."""
    if ship.dismasted or _has_a_shot(outlook, ship, ship.position):
        return False
    under_way = [enemy for enemy in outlook.enemies if not enemy.lies_still and not enemy.dismasted]
    if any(ship.position.range_to(enemy.position) <= _TOO_NEAR_TO_WEIGH for enemy in under_way):
        return False
    return not under_way or outlook.view.turn > TURNS_OF_PATIENCE


def _is_a_good_berth(outlook: Outlook, ship: Ship, end: Position) -> bool:
    """Close to an enemy at anchor, with the better of the exchange."""
    near = (e for e in outlook.enemies if end.range_to(e.position) <= FIGHTING_RANGE)
    if not any(enemy.at_anchor for enemy in near) or not _has_a_shot(outlook, ship, end):
        return False
    return sum(each.merit(end) for each in outlook.engagements(ship)) > 0


def _has_a_shot(outlook: Outlook, ship: Ship, at: Position) -> bool:
    return sum(each.harm_done(at) for each in outlook.engagements(ship)) >= HARM_THAT_TELLS

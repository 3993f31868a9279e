"""Dropping anchor, weighing it, and cutting the cable."""

from collections.abc import Iterator, Mapping

from rules.core.refusals import Restriction
from rules.wsim.model import citations
from rules.wsim.model.enums import Anchor, AnchorOrder
from rules.wsim.model.events import AnchorWorked
from rules.wsim.model.sea import Sea
from rules.wsim.model.ship import Ship

ANCHOR_AFTER_ORDER = {
    AnchorOrder.DROP: Anchor.DROPPING,
    AnchorOrder.WEIGH: Anchor.WEIGHING,
    AnchorOrder.CUT: Anchor.CUTTING,
}
_ANCHOR_NEXT_TURN = {
    Anchor.DROPPING: Anchor.DOWN,
    Anchor.WEIGHING: Anchor.AWEIGH,
    Anchor.AWEIGH: None,
    Anchor.CUTTING: None,
}
_LOG_PHRASES = {
    Anchor.DROPPING: "lets go her anchor. It will hold from next turn",
    Anchor.WEIGHING: "begins to weigh anchor, which takes two turns",
    Anchor.CUTTING: "cuts her cable. She will be free next turn",
}


def legal_anchor_orders(ship: Ship, sea: Sea) -> list[AnchorOrder]:
    """Return the anchor orders that she can be given now."""
    return [order for order in AnchorOrder if not anchor_restriction(ship, order, sea)]


def anchor_restriction(ship: Ship, order: AnchorOrder, sea: Sea) -> Restriction | None:
    """Return why she cannot be given that anchor order, if she cannot."""
    reason = _why_not_drop(ship, sea) if order is AnchorOrder.DROP else _why_not_raise(ship, order)
    return Restriction(reason, citations.ANCHORS) if reason else None


def _why_not_drop(ship: Ship, sea: Sea) -> str | None:
    if ship.anchor:
        return f"{ship.name} is already at anchor."
    if ship.cable_cut:
        return f"{ship.name} has cut her cable, and cannot anchor again."
    return None if sea.options.anchoring else "The water here is too deep to anchor in."


def _why_not_raise(ship: Ship, order: AnchorOrder) -> str | None:
    if not ship.anchor:
        return f"{ship.name} is not at anchor."
    if order is AnchorOrder.WEIGH and ship.anchor is not Anchor.DOWN:
        return f"{ship.name} is already weighing."
    return None


def begin_anchor_work(sea: Sea, orders: Mapping[str, AnchorOrder]) -> Iterator[AnchorWorked]:
    """Start to carry out each anchor order. Call it before the ships move."""
    for ship_id, order in sorted(orders.items()):
        ship, anchor = sea.ships[ship_id], ANCHOR_AFTER_ORDER[order]
        ship.anchor = anchor
        text = f"{ship.name} {_LOG_PHRASES[anchor]}."
        yield AnchorWorked(text=text, rule=citations.ANCHORS, ship=ship_id, anchor=anchor)


def finish_anchor_work(sea: Sea) -> Iterator[AnchorWorked]:
    """Advance each anchor to its next state. Call it at the end of the turn."""
    for _, ship in sorted(sea.ships.items()):
        ship.pivoted = False
        if ship.anchor not in _ANCHOR_NEXT_TURN:
            continue

        ship.cable_cut = ship.anchor is Anchor.CUTTING
        ship.anchor = _ANCHOR_NEXT_TURN[ship.anchor]
        if ship.anchor is None:
            ship.idle_moves = 0
            text = f"{ship.name} is under way."
            yield AnchorWorked(text=text, rule=citations.ANCHORS, ship=ship.id)

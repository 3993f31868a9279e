"""Dropping, weighing and cutting loose."""

from collections.abc import Iterator, Mapping

from rules.core.refusals import Restriction
from rules.wsim import rulebook
from rules.wsim.events import AnchorWorked
from rules.wsim.sea import Sea
from rules.wsim.ship import Ship
from rules.wsim.terms import Anchor, AnchorOrder

BEGUN_BY = {
    AnchorOrder.DROP: Anchor.DROPPING,
    AnchorOrder.WEIGH: Anchor.WEIGHING,
    AnchorOrder.CUT: Anchor.CUTTING,
}
_NEXT_TURN = {
    Anchor.DROPPING: Anchor.DOWN,
    Anchor.WEIGHING: Anchor.AWEIGH,
    Anchor.AWEIGH: None,
    Anchor.CUTTING: None,
}
_DEEDS = {
    Anchor.DROPPING: "lets go her anchor. It will hold from next turn",
    Anchor.WEIGHING: "begins to weigh anchor, which takes two turns",
    Anchor.CUTTING: "cuts her cable. She will be free next turn",
}


def anchor_orders(ship: Ship, sea: Sea) -> list[AnchorOrder]:
    """Those that she can be given now."""
    return [order for order in AnchorOrder if not anchor_restriction(ship, order, sea)]


def anchor_restriction(ship: Ship, order: AnchorOrder, sea: Sea) -> Restriction | None:
    reason = _why_not_drop(ship, sea) if order is AnchorOrder.DROP else _why_not_raise(ship, order)
    return Restriction(reason, rulebook.ANCHORS) if reason else None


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
    for ship_id, order in sorted(orders.items()):
        ship, anchor = sea.ships[ship_id], BEGUN_BY[order]
        ship.anchor = anchor
        text = f"{ship.name} {_DEEDS[anchor]}."
        yield AnchorWorked(text=text, rule=rulebook.ANCHORS, ship=ship_id, anchor=anchor)


def finish_anchor_work(sea: Sea) -> Iterator[AnchorWorked]:
    """At the end of the turn."""
    for _, ship in sorted(sea.ships.items()):
        ship.pivoted = False
        if ship.anchor not in _NEXT_TURN:
            continue

        ship.cable_cut = ship.anchor is Anchor.CUTTING
        ship.anchor = _NEXT_TURN[ship.anchor]
        if ship.anchor is None:
            ship.idle_moves = 0
            yield AnchorWorked(
                text=f"{ship.name} is under way.", rule=rulebook.ANCHORS, ship=ship.id
            )

"""Validating and previewing one ship's plot, and the orders that go with it."""

from msgspec import Struct
from msgspec.structs import replace

from rules.core.refusals import Illegal, Restriction, enforce
from rules.wsim.gunnery.loading import ammo_restriction
from rules.wsim.model import citations
from rules.wsim.model.enums import Ammo, AnchorOrder, Broadside
from rules.wsim.model.orders import Plot
from rules.wsim.model.position import Position
from rules.wsim.model.sea import SeaIndex
from rules.wsim.model.ship import Charge, Loads, Ship
from rules.wsim.model.state import Secrets
from rules.wsim.movement.anchors import anchor_restriction
from rules.wsim.movement.drift import drifts_if_idle
from rules.wsim.movement.fleet import follow_restriction
from rules.wsim.movement.plots import LONGEST_PLOT, Run, Step, step_restriction
from rules.wsim.movement.speed import helm_of
from rules.wsim.play.preview_grapples import merge_unfoul
from rules.wsim.play.view import View


class PlotPreview(Struct, frozen=True):
    """Where a legal plot takes a ship, and what it leaves her free to do next."""

    plot: str
    track: tuple[Position, ...]
    budget: int
    spent: int
    barred: dict[Step, Restriction]
    """The steps that cannot come next."""
    drifts: bool
    land_ahead: bool


def merge_plot(command: Plot, ship: Ship, view: View) -> Secrets:
    """Return her secrets with the command written in. The plot itself is not yet validated."""
    old = view.secrets[ship.id]
    leader = command.follow.get(ship.id, None if ship.id in command.plots else old.leader)
    anchor = command.anchor.get(ship.id, old.anchor)
    if leader is not None:
        enforce(follow_restriction(ship, leader, view.sea))
    if anchor:
        enforce(anchor_restriction(ship, anchor, view.sea))

    return replace(
        old,
        plot=command.plots.get(ship.id, old.plot or ""),
        leader=leader,
        anchor=anchor,
        loads=old.loads | _first_loads(ship, command.shot.get(ship.id, {}), view),
        unfoul=merge_unfoul(command.unfoul, ship, view),
        action=command.orders.get(ship.id, old.action),
    )


def _first_loads(ship: Ship, shot: dict[Broadside, Ammo], view: View) -> Loads:
    """Return the loads that she is to start with, which can be chosen only on the first turn."""
    if shot and view.turn > 1:
        reason = "After the first turn a load changes only by firing it, into the sea if need be."
        raise Illegal(reason, citations.LOADING)
    for ammo in shot.values():
        enforce(ammo_restriction(ship, ammo, view.sea))
    return {side: Charge(ammo) for side, ammo in shot.items()}


def preview_plot(ship: Ship, orders: Secrets, run: Run, index: SeaIndex) -> PlotPreview:
    """Return the preview of her run, or raise Illegal if any of the plot cannot be sailed."""
    if run.fault:
        written = (orders.plot or "").strip().upper()[:LONGEST_PLOT]
        beginning = (
            f"It is legal as far as {run.plot}. Keep that much, and change the rest."
            if run.steps
            else "None of it is legal. Clear it, and plot again."
        )
        reason = f"{ship.name} cannot sail {written}. {run.fault.reason} {beginning}"
        raise Illegal(reason, run.fault.rule)
    if run.moves and orders.anchor is AnchorOrder.WEIGH:
        reason = (
            f"{ship.name} cannot pivot while she weighs anchor. Clear her plot, or do not weigh."
        )
        raise Illegal(reason, citations.SPRINGS)

    helm = helm_of(ship, index.sea.wind)
    return PlotPreview(
        plot=run.plot,
        track=run.track,
        budget=helm.budget,
        spent=min(len(run.steps), helm.budget),
        barred={s: why for s in Step if (why := step_restriction(helm, run, s, index.land))},
        drifts=run.end.bow == ship.position.bow and drifts_if_idle(ship, index),
        land_ahead=not ship.anchor and any(run.end.ahead(n).bow in index.land for n in (1, 2)),
    )

"""Judging one ship's plot, and the orders that go with it."""

from msgspec import Struct
from msgspec.structs import replace

from rules.core.refusals import Illegal, Restriction, enforce
from rules.wsim import rulebook
from rules.wsim.anchors import anchor_restriction
from rules.wsim.drift import drifts_if_idle
from rules.wsim.helm import helm_of
from rules.wsim.loading import Charge, Loads, ammo_restriction
from rules.wsim.notation import LONGEST_PLOT, Step
from rules.wsim.orders import Plot
from rules.wsim.plotting import Run, step_restriction
from rules.wsim.position import Position
from rules.wsim.preview.grapples import unfoul_with
from rules.wsim.sea import Lookout, Sea
from rules.wsim.ship import Ship
from rules.wsim.state import Secrets
from rules.wsim.terms import Ammo, AnchorOrder, Broadside
from rules.wsim.view import View


class PlotPreview(Struct, frozen=True):
    plot: str
    track: tuple[Position, ...]
    budget: int
    spent: int
    barred: dict[Step, Restriction]
    """The steps that cannot come next."""
    drifts: bool
    land_ahead: bool


def secrets_with(command: Plot, ship: Ship, view: View) -> Secrets:
    """Her secrets once the command is written in. The plot itself is yet to be judged."""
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
        unfoul=unfoul_with(command.unfoul, ship, view),
        action=command.orders.get(ship.id, old.action),
    )


def follow_restriction(ship: Ship, leader_id: str, sea: Sea) -> Restriction | None:
    leader = sea.ships.get(leader_id)
    if ship.anchor:
        return Restriction(
            f"{ship.name} is at anchor, and cannot follow. Weigh first.", rulebook.FOLLOWING
        )
    if not leader or leader is ship or leader.side != ship.side or not leader.able:
        reason = f"{ship.name} can follow only a friend that is still fighting."
        return Restriction(f"{reason} Give her a plot of her own.", rulebook.FOLLOWING)
    return None


def _first_loads(ship: Ship, shot: dict[Broadside, Ammo], view: View) -> Loads:
    if shot and view.turn > 1:
        reason = "After the first turn a load changes only by firing it, into the sea if need be."
        raise Illegal(reason, rulebook.LOADING)
    for ammo in shot.values():
        enforce(ammo_restriction(ship, ammo, view.sea))
    return {side: Charge(ammo) for side, ammo in shot.items()}


def preview_plot(ship: Ship, orders: Secrets, run: Run, lookout: Lookout) -> PlotPreview:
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
        raise Illegal(reason, rulebook.SPRINGS)

    helm = helm_of(ship, lookout.sea.wind)
    return PlotPreview(
        plot=run.plot,
        track=run.track,
        budget=helm.budget,
        spent=min(len(run.steps), helm.budget),
        barred={
            step: bar for step in Step if (bar := step_restriction(helm, run, step, lookout.land))
        },
        drifts=run.end.bow == ship.position.bow and drifts_if_idle(ship, lookout),
        land_ahead=not ship.anchor and any(run.end.ahead(n).bow in lookout.land for n in (1, 2)),
    )

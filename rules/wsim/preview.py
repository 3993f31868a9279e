"""Judging a command on a view: what it would do, or why it is refused."""

from collections.abc import Iterable

from msgspec import Struct

from rules.core.audience import Actor
from rules.core.contract import Command
from rules.core.refusals import Bar, Illegal
from rules.wsim import rulebook
from rules.wsim.choices import empty_guns_bar
from rules.wsim.drift import drifts_if_idle
from rules.wsim.gunnery import Odds, odds, shot_bar
from rules.wsim.helm import helm_of
from rules.wsim.loading import Loads, ammo_bar, load_bar, loadable, usual_load
from rules.wsim.notation import LONGEST_PLOT, Step
from rules.wsim.orders import THE_SEA, Act, Action, Fire, Load, Plot
from rules.wsim.plotting import sail_plot, step_bar
from rules.wsim.position import Position
from rules.wsim.sailing import full_sail_bar
from rules.wsim.sea import Lookout
from rules.wsim.ship import Ship
from rules.wsim.state import Phase
from rules.wsim.targets import shot_at, target_bar
from rules.wsim.terms import Ammo, Broadside, Sail
from rules.wsim.view import View


class PlotPreview(Struct, frozen=True):
    plot: str
    track: tuple[Position, ...]
    budget: int
    spent: int
    barred: dict[Step, Bar]
    """The steps that cannot come next."""
    drifts: bool


class ActionPreview(Struct, frozen=True, omit_defaults=True):
    odds: dict[Broadside, Odds]
    loadable: list[Broadside]
    load: Load | None = None


class Preview(Struct, omit_defaults=True):
    plots: dict[str, PlotPreview] = {}
    orders: dict[str, ActionPreview] = {}


def preview(view: View, actor: Actor, command: Command) -> Preview:
    match command:
        case Plot() if view.step == Phase.PLOT:
            return _preview_plots(view, actor, command)
        case Act() if view.step == Phase.ACTION:
            return _preview_actions(view, actor, command.orders)
    if view.result:
        raise Illegal("The battle is over.", rulebook.SEQUENCE)
    raise Illegal(f"That order does not belong in the {view.step} step.", rulebook.SEQUENCE)


def ships_of(view: View, actor: Actor) -> list[Ship]:
    """The ships that an actor can give orders to."""
    return [s for s in view.sea.able_ships() if s.post in actor.posts and s.side == actor.side]


def _commanded(view: View, actor: Actor, named: Iterable[str]) -> list[Ship]:
    ships = ships_of(view, actor)
    for ship_id in sorted(set(named) - {ship.id for ship in ships}):
        if ship_id not in view.sea.ships:
            raise Illegal(f"There is no ship {ship_id[:40]!r}.", rulebook.COMMAND)
        raise Illegal(f"{view.sea.ships[ship_id].name} takes no orders from you.", rulebook.COMMAND)
    if not ships:
        raise Illegal("You have no ship that can take orders.", rulebook.COMMAND)
    return ships


def _preview_plots(view: View, actor: Actor, command: Plot) -> Preview:
    named = (*command.plots, *command.shot, *command.orders, *command.unfoul)
    lookout = Lookout(view.sea)
    result = Preview()
    for ship in _commanded(view, actor, named):
        secrets = view.secrets[ship.id]
        plot = command.plots.get(ship.id, secrets.plot or "")
        result.plots[ship.id] = _preview_plot(ship, plot, lookout)

        _check_first_shot(view, ship, command.shot.get(ship.id, {}))
        action = command.orders.get(ship.id, secrets.action or Action())
        if any(order.target != THE_SEA for order in action.fire.values()):
            raise Illegal("Targets are chosen after the move.", rulebook.SEQUENCE)
        result.orders[ship.id] = _preview_action(ship, secrets.loads, action, lookout)
    return result


def _preview_plot(ship: Ship, plot: str, lookout: Lookout) -> PlotPreview:
    helm = helm_of(ship, lookout.sea.wind)
    run = sail_plot(helm, plot, lookout.land)
    if run.fault:
        beginning = f"It is legal as far as {run.plot}." if run.steps else "None of it is legal."
        written = plot.strip().upper()[:LONGEST_PLOT]
        reason = f"{ship.name} cannot sail {written}. {run.fault.reason} {beginning}"
        raise Illegal(reason, run.fault.rule)

    return PlotPreview(
        plot=run.plot,
        track=run.track,
        budget=helm.budget,
        spent=min(len(run.steps), helm.budget),
        barred={step: bar for step in Step if (bar := step_bar(helm, run, step, lookout.land))},
        drifts=run.end.bow == ship.position.bow and drifts_if_idle(ship, lookout),
    )


def _check_first_shot(view: View, ship: Ship, shot: dict[Broadside, Ammo]) -> None:
    if shot and view.turn > 1:
        raise Illegal("After the first turn a load changes only by firing it.", rulebook.LOADING)
    for ammo in shot.values():
        _refuse(ammo_bar(ship, ammo, view.sea))


def _preview_actions(view: View, actor: Actor, orders: dict[str, Action]) -> Preview:
    lookout = Lookout(view.sea)
    result = Preview()
    for ship in _commanded(view, actor, orders):
        secrets = view.secrets[ship.id]
        action = orders.get(ship.id, secrets.action or Action())
        result.orders[ship.id] = _preview_action(ship, secrets.loads, action, lookout)
    return result


def _preview_action(ship: Ship, loads: Loads, action: Action, lookout: Lookout) -> ActionPreview:
    shots = {}
    for side, order in action.fire.items():
        _refuse(empty_guns_bar(ship, side, loads[side]))
        if order.target != THE_SEA:
            shots[side] = _preview_fire(ship, side, order, loads[side].shot, lookout)

    if action.load:
        _refuse(load_bar(ship, loads, action.load, action.fire))
        _refuse(ammo_bar(ship, action.load.shot, lookout.sea))
    if action.sail is Sail.FULL:
        _refuse(full_sail_bar(ship, lookout.sea.wind))

    load = action.load or usual_load(ship, loads, action.fire)
    return ActionPreview(shots, loadable(loads, action.fire), load)


def _preview_fire(ship: Ship, side: Broadside, order: Fire, ammo: Ammo, lookout: Lookout) -> Odds:
    target = lookout.sea.ships.get(order.target)
    if target is None:
        raise Illegal(f"There is no ship {order.target[:40]!r}.", rulebook.FIELD_OF_FIRE)

    _refuse(target_bar(ship, side, target, lookout))
    shot = shot_at(ship, side, target, order.aim, ammo, lookout.sea)
    _refuse(shot_bar(shot))
    return odds(shot)


def _refuse(bar: Bar | None) -> None:
    if bar:
        raise bar.illegal()

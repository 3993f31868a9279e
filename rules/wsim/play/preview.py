"""Validating a command on a view: what it would do, or why it is refused."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from msgspec import Struct
from msgspec.structs import astuple, replace

from rules.core.audience import Actor
from rules.core.contract import Command
from rules.core.prose import listed
from rules.core.refusals import Illegal, refusals_about
from rules.wsim.model import citations
from rules.wsim.model.enums import Intent
from rules.wsim.model.orders import Act, Grapple, Plot
from rules.wsim.model.sea import Sea, SeaIndex
from rules.wsim.model.ship import Ship
from rules.wsim.model.state import Phase, Secrets
from rules.wsim.movement.drift import after_drift
from rules.wsim.movement.fleet import Clash, clashes, runs_of
from rules.wsim.movement.plots import Run
from rules.wsim.play.awaited import ships_taking_orders
from rules.wsim.play.choices import Boarding
from rules.wsim.play.lapsed_orders import drop_lapsed_orders
from rules.wsim.play.preview_actions import ActionPreview, preview_action, preview_plotted_action
from rules.wsim.play.preview_grapples import merge_intents, merge_unfoul
from rules.wsim.play.preview_plots import PlotPreview, merge_plot, preview_plot
from rules.wsim.play.view import View

_HINTS: dict[str, str] = {
    Phase.PLOT: "Plot your ships' moves.",
    Phase.GRAPPLE: "Say whether to grapple, hold or cut.",
    Phase.ACTION: "Choose your ships' fire, loads and sail.",
}


class Preview(Struct, omit_defaults=True):
    """What a command would do. Only the fields for its step are filled."""

    plots: dict[str, PlotPreview] = {}
    clashes: list[Clash] = []
    grapples: dict[str, dict[str, Intent]] = {}
    orders: dict[str, ActionPreview] = {}


@dataclass(frozen=True)
class ValidatedCommand:
    """A legal command's preview, and the orders that it would seal."""

    preview: Callable[[], Preview]
    """It finishes the preview, which sealing does not need. It refuses nothing."""
    sealed: dict[str, Secrets]
    """The secrets of the actor's ships, with the command written into them."""


def preview(view: View, actor: Actor, command: Command) -> Preview:
    """Return what a command would do, or raise Illegal."""
    return validate_command(view, actor, command).preview()


def validate_command(view: View, actor: Actor, command: Command) -> ValidatedCommand:
    """Return a command's preview and the secrets that it would seal, or raise Illegal.

    Whatever a command leaves out stays as it was last sealed.
    """
    match command:
        case Plot() if view.step == Phase.PLOT:
            return _validate_plots(view, actor, command)
        case Grapple() if view.step == Phase.GRAPPLE:
            return _validate_grapples(view, actor, command)
        case Act() if view.step == Phase.ACTION:
            return _validate_actions(view, actor, command)
    if view.result:
        raise Illegal("The battle is over.", citations.SEQUENCE)
    reason = f"That order does not belong in the {view.step} step. {_HINTS[view.step]}"
    raise Illegal(reason, citations.SEQUENCE)


def ships_of(view: View, actor: Actor) -> list[Ship]:
    """Return the ships that an actor can give orders to."""
    ships = ships_taking_orders(view.sea, view.step)
    return [ship for ship in ships if ship.post in actor.posts and ship.side == actor.side]


def _validate_ships(view: View, actor: Actor, command: Command) -> list[Ship]:
    """Return the actor's ships, or raise Illegal if it has none or the command names another."""
    ships = ships_of(view, actor)
    named = {ship_id for by_ship in astuple(command) for ship_id in by_ship}
    for ship_id in sorted(named - {ship.id for ship in ships}):
        yours = f"You command {listed(ship.name for ship in ships) if ships else 'no ship'}."
        if ship_id not in view.sea.ships:
            raise Illegal(f"There is no ship {ship_id[:40]!r}. {yours}", citations.COMMAND)
        name = view.sea.ships[ship_id].name
        raise Illegal(f"{name} takes no orders from you. {yours}", citations.COMMAND)
    if not ships:
        reason = "You have no ship that can take orders. A teammate can pass you one."
        raise Illegal(reason, citations.COMMAND)
    return ships


def _validate_plots(view: View, actor: Actor, command: Plot) -> ValidatedCommand:
    ships = _validate_ships(view, actor, command)
    sealed = {}
    for ship in ships:
        with refusals_about(ship.id):
            sealed[ship.id] = merge_plot(command, ship, view)

    index = SeaIndex(view.sea)
    ours = {s: orders for s, orders in view.secrets.items() if view.sea.ships[s].side == actor.side}
    runs = runs_of(ours | sealed, index)

    result = Preview()
    for ship in ships:
        orders, run = sealed[ship.id], runs[ship.id]
        with refusals_about(ship.id):
            result.plots[ship.id] = preview_plot(ship, orders, run, index)
            result.orders[ship.id] = preview_plotted_action(ship, orders, run, index)
    tidied = {ship: replace(orders, plot=runs[ship].plot) for ship, orders in sealed.items()}
    return ValidatedCommand(lambda: _with_other_ships(result, sealed, runs, index), tidied)


def _with_other_ships(
    plain: Preview, sealed: Mapping[str, Secrets], runs: Mapping[str, Run], index: SeaIndex
) -> Preview:
    """Return a preview of plots with their clashes, and with the transfers that they allow."""
    moved, orders = _after_the_move(index, runs), {}
    for key, action in plain.orders.items():
        ship = index.sea.ships[key]
        orders[key] = replace(
            action,
            boarding=_transfers_on_offer(ship, sealed[key], index, moved),
            warnings=[*_parting_warnings(ship, action, runs, moved.sea), *action.warnings],
        )
    return replace(plain, orders=orders, clashes=clashes(runs, index))


def _after_the_move(now: SeaIndex, runs: Mapping[str, Run]) -> SeaIndex:
    """Return the sea with each ship whose move is known where that move and any drift end."""
    ships = now.sea.ships
    still = {key: ship.position for key, ship in ships.items() if ship.lies_still}
    ends = still | {key: run.end for key, run in runs.items()}
    moved = {
        key: replace(ships[key], position=after_drift(ships[key], end, now))
        for key, end in ends.items()
    }
    return SeaIndex(replace(now.sea, ships=ships | moved))


def _parting_warnings(
    ship: Ship, action: ActionPreview, runs: Mapping[str, Run], moved: Sea
) -> list[str]:
    """Return a warning for each transfer to a friend that is known to end out of her reach."""
    friends = (moved.ships[each.party.target] for each in action.parties if each.party.target)
    return [
        f"As plotted, {ship.name} will not be alongside {friend.name}, so the men will stay aboard."
        for friend in friends
        if friend.side == ship.side and (friend.id in runs or friend.lies_still)
        if moved.ships[ship.id].position.range_to(friend.position) > 1
    ]


def _transfers_on_offer(
    ship: Ship, orders: Secrets, now: SeaIndex, moved: SeaIndex
) -> Boarding | None:
    """Return the friends alongside her now or as the plots end, and any that she has chosen."""
    near = [*now.alongside(ship), *moved.alongside(moved.sea.ships[ship.id])]
    musters = (orders.action and orders.action.parties) or []
    friends = {other.id for other in near if other.side == ship.side}
    friends.update(muster.target for muster in musters if muster.target)
    return Boarding(ship.free_sections, [], sorted(friends), defend=False) if friends else None


def _validate_grapples(view: View, actor: Actor, command: Grapple) -> ValidatedCommand:
    index = SeaIndex(view.sea)
    ships = _validate_ships(view, actor, command)
    intents = {s.id: merge_intents(command.grapples.get(s.id, {}), s, view, index) for s in ships}
    sealed = {}
    for ship in ships:
        unfoul = merge_unfoul(command.unfoul, ship, view)
        sealed[ship.id] = replace(view.secrets[ship.id], intents=intents[ship.id], unfoul=unfoul)
    return ValidatedCommand(lambda: Preview(grapples=intents), sealed)


def _validate_actions(view: View, actor: Actor, command: Act) -> ValidatedCommand:
    index = SeaIndex(view.sea)
    result, sealed = Preview(), {}
    for ship in _validate_ships(view, actor, command):
        secrets = view.secrets[ship.id]
        earlier, _ = drop_lapsed_orders(ship, secrets, view.sea)
        action = command.orders.get(ship.id, earlier)
        with refusals_about(ship.id):
            result.orders[ship.id] = preview_action(ship, secrets.loads, action, index)
        unfoul = merge_unfoul(command.unfoul, ship, view)
        sealed[ship.id] = replace(secrets, action=action, unfoul=unfoul)
    return ValidatedCommand(lambda: result, sealed)

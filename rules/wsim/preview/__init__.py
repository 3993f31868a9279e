"""Judging a command on a view: what it would do, or why it is refused."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from msgspec import Struct
from msgspec.structs import replace

from rules.core.audience import Actor
from rules.core.contract import Command
from rules.core.prose import listed
from rules.core.refusals import Illegal, refusals_about
from rules.wsim import rulebook
from rules.wsim.choices import Boarding
from rules.wsim.drift import after_drift
from rules.wsim.fleet_plots import Clash, clashes, runs_of
from rules.wsim.lapses import without_lapsed
from rules.wsim.orders import Act, Action, Grapple, Plot
from rules.wsim.plotting import Run
from rules.wsim.preview.actions import ActionPreview, preview_action, preview_with_plot
from rules.wsim.preview.grapples import intents_with, unfoul_with
from rules.wsim.preview.plots import PlotPreview, preview_plot, secrets_with
from rules.wsim.sea import Lookout, Sea
from rules.wsim.ship import Ship
from rules.wsim.state import Phase, Secrets
from rules.wsim.terms import Intent
from rules.wsim.turn import taking_orders
from rules.wsim.view import View

_WANTED: dict[str, str] = {
    Phase.PLOT: "Plot your ships' moves.",
    Phase.GRAPPLE: "Say whether to grapple, hold or cut.",
    Phase.ACTION: "Choose your ships' fire, loads and sail.",
}


class Preview(Struct, omit_defaults=True):
    plots: dict[str, PlotPreview] = {}
    clashes: list[Clash] = []
    grapples: dict[str, dict[str, Intent]] = {}
    orders: dict[str, ActionPreview] = {}


@dataclass(frozen=True)
class Judgement:
    preview: Preview
    sealed: dict[str, Secrets]
    """The secrets of the actor's ships, with the command written into them."""


def preview(view: View, actor: Actor, command: Command) -> Preview:
    return judge(view, actor, command).preview


def judge(view: View, actor: Actor, command: Command) -> Judgement:
    """Whatever a command leaves out stays as it was last sealed."""
    match command:
        case Plot() if view.step == Phase.PLOT:
            return _judge_plots(view, actor, command)
        case Grapple() if view.step == Phase.GRAPPLE:
            return _judge_grapples(view, actor, command)
        case Act() if view.step == Phase.ACTION:
            return _judge_actions(view, actor, command)
    if view.result:
        raise Illegal("The battle is over.", rulebook.SEQUENCE)
    reason = f"That order does not belong in the {view.step} step. {_WANTED[view.step]}"
    raise Illegal(reason, rulebook.SEQUENCE)


def ships_of(view: View, actor: Actor) -> list[Ship]:
    """The ships that an actor can give orders to."""
    ships = taking_orders(view.sea, view.step)
    return [ship for ship in ships if ship.post in actor.posts and ship.side == actor.side]


def _commanded(view: View, actor: Actor, named: Iterable[str]) -> list[Ship]:
    ships = ships_of(view, actor)
    for ship_id in sorted(set(named) - {ship.id for ship in ships}):
        yours = f"You command {listed(ship.name for ship in ships) if ships else 'no ship'}."
        if ship_id not in view.sea.ships:
            raise Illegal(f"There is no ship {ship_id[:40]!r}. {yours}", rulebook.COMMAND)
        name = view.sea.ships[ship_id].name
        raise Illegal(f"{name} takes no orders from you. {yours}", rulebook.COMMAND)
    if not ships:
        raise Illegal(
            "You have no ship that can take orders. A teammate can pass you one.", rulebook.COMMAND
        )
    return ships


def _judge_plots(view: View, actor: Actor, command: Plot) -> Judgement:
    fields = (
        command.plots,
        command.shot,
        command.orders,
        command.unfoul,
        command.follow,
        command.anchor,
    )
    ships = _commanded(view, actor, (ship for field in fields for ship in field))
    sealed = {}
    for ship in ships:
        with refusals_about(ship.id):
            sealed[ship.id] = secrets_with(command, ship, view)

    lookout = Lookout(view.sea)
    ours = {s: orders for s, orders in view.secrets.items() if view.sea.ships[s].side == actor.side}
    runs = runs_of(ours | sealed, lookout)

    moved = _after_the_move(lookout, runs)

    result = Preview()
    for ship in ships:
        orders, run = sealed[ship.id], runs[ship.id]
        with refusals_about(ship.id):
            result.plots[ship.id] = preview_plot(ship, orders, run, lookout)
            action = preview_with_plot(ship, orders, run, lookout)
            result.orders[ship.id] = replace(
                action,
                boarding=_transfers_on_offer(ship, orders, lookout, moved),
                warnings=[*_parting_warnings(ship, action, runs, moved.sea), *action.warnings],
            )
    result.clashes = clashes(runs, lookout)
    tidied = {ship: replace(orders, plot=runs[ship].plot) for ship, orders in sealed.items()}
    return Judgement(result, tidied)


def _after_the_move(now: Lookout, runs: Mapping[str, Run]) -> Lookout:
    """Return the sea with each ship whose move is known where that move and any drift end."""
    ships = now.sea.ships
    still = {key: ship.position for key, ship in ships.items() if ship.lies_still}
    ends = still | {key: run.end for key, run in runs.items()}
    moved = {
        key: replace(ships[key], position=after_drift(ships[key], end, now))
        for key, end in ends.items()
    }
    return Lookout(replace(now.sea, ships=ships | moved))


def _parting_warnings(
    ship: Ship, action: ActionPreview, runs: Mapping[str, Run], moved: Sea
) -> list[str]:
    """Warn of each transfer to a friend whose move is known, and will end out of her reach."""
    friends = (moved.ships[each.party.target] for each in action.parties if each.party.target)
    return [
        f"As plotted, {ship.name} will not be alongside {friend.name}, so the men will stay aboard."
        for friend in friends
        if friend.side == ship.side and (friend.id in runs or friend.lies_still)
        if moved.ships[ship.id].position.range_to(friend.position) > 1
    ]


def _transfers_on_offer(
    ship: Ship, orders: Secrets, now: Lookout, moved: Lookout
) -> Boarding | None:
    """Offer the friends alongside her now or as the plots end, and any that she has chosen."""
    near = [*now.alongside(ship), *moved.alongside(moved.sea.ships[ship.id])]
    musters = (orders.action and orders.action.parties) or []
    friends = {other.id for other in near if other.side == ship.side}
    friends.update(muster.target for muster in musters if muster.target)
    return Boarding(ship.free_sections, [], sorted(friends), defend=False) if friends else None


def _judge_grapples(view: View, actor: Actor, command: Grapple) -> Judgement:
    lookout = Lookout(view.sea)
    ships = _commanded(view, actor, [*command.grapples, *command.unfoul])
    intents = {
        ship.id: intents_with(command.grapples.get(ship.id, {}), ship, view, lookout)
        for ship in ships
    }
    sealed = {
        ship.id: replace(
            view.secrets[ship.id],
            intents=intents[ship.id],
            unfoul=unfoul_with(command.unfoul, ship, view),
        )
        for ship in ships
    }
    return Judgement(Preview(grapples=intents), sealed)


def _judge_actions(view: View, actor: Actor, command: Act) -> Judgement:
    lookout = Lookout(view.sea)
    result, sealed = Preview(), {}
    for ship in _commanded(view, actor, [*command.orders, *command.unfoul]):
        secrets = view.secrets[ship.id]
        earlier, _ = without_lapsed(ship, secrets.loads, secrets.action or Action(), view.sea)
        action = command.orders.get(ship.id, earlier)
        with refusals_about(ship.id):
            result.orders[ship.id] = preview_action(ship, secrets.loads, action, lookout)
        sealed[ship.id] = replace(
            secrets, action=action, unfoul=unfoul_with(command.unfoul, ship, view)
        )
    return Judgement(result, sealed)

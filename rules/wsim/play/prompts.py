"""What a captain is asked, and the orders that stand if none are given."""

from rules.core.audience import Actor
from rules.core.contract import Prompt
from rules.core.prose import counted, listed
from rules.wsim.boarding.parties import with_parties
from rules.wsim.model.orders import Act, Action, Grapple, Plot
from rules.wsim.model.sea import SeaIndex
from rules.wsim.model.ship import Ship
from rules.wsim.model.state import Phase
from rules.wsim.movement.speed import helm_of
from rules.wsim.play.choices import fire_at_will
from rules.wsim.play.lapsed_orders import drop_lapsed_orders
from rules.wsim.play.preview import ships_of
from rules.wsim.play.preview_grapples import merge_intents
from rules.wsim.play.view import View


def prompt(view: View, actor: Actor) -> Prompt | None:
    """Return what the actor is asked and the default orders, or None if not awaited.

    A ship that was passed to this actor with her orders sealed keeps them in the default.
    """
    if actor.posts.isdisjoint(view.awaited):
        return None

    ships = ships_of(view, actor)
    if view.step == Phase.PLOT:
        return Prompt(_plot_text(view, ships), _usual_plots(view, ships))
    if view.step == Phase.GRAPPLE:
        near = [ship for ship in ships if view.choices[ship.id].alongside]
        index = SeaIndex(view.sea)
        intents = {ship.id: merge_intents({}, ship, view, index) for ship in near}
        return Prompt(_grapple_text(view, near), Grapple(grapples=intents))

    orders = {ship.id: _usual_action(view, ship) for ship in ships}
    return Prompt(_action_text(view, ships), Act(orders=orders))


def _usual_plots(view: View, ships: list[Ship]) -> Plot:
    command = Plot(plots={})
    for ship in ships:
        secrets = view.secrets[ship.id]
        if secrets.leader:
            command.follow[ship.id] = secrets.leader
        else:
            command.plots[ship.id] = secrets.plot or view.choices[ship.id].hold_course or "0"
    return command


def _usual_action(view: View, ship: Ship) -> Action:
    earlier = view.secrets[ship.id].action or Action()
    if view.has_sealed(ship):
        return drop_lapsed_orders(ship, view.secrets[ship.id], view.sea)[0]
    if not ship.able:
        return Action()
    if not earlier.parties:
        return Action(fire=dict(view.choices[ship.id].at_will), sail=earlier.sail)
    manned, loads = with_parties(ship, earlier.parties), view.secrets[ship.id].loads
    fire = fire_at_will(manned, loads, SeaIndex(view.sea))
    return Action(fire=fire, sail=earlier.sail, parties=earlier.parties)


def _plot_text(view: View, ships: list[Ship]) -> str:
    if len(ships) > 1:
        return f"Plot the moves of your {len(ships)} ships."

    (ship,) = ships
    helm = helm_of(ship, view.sea.wind)
    if helm.held:
        return f"{ship.name} cannot move. Seal her plot to go on."
    if helm.on_springs:
        return f"{ship.name} is at anchor. She may pivot, weigh or cut."
    if not helm.budget:
        return f"Plot {ship.name}'s move: no points, but one free turn."
    return f"Plot {ship.name}'s move: {counted(helm.budget, 'point')}."


def _grapple_text(view: View, ships: list[Ship]) -> str:
    if len(ships) > 1:
        return f"{len(ships)} of your ships lie alongside others. Grapple, hold or cut?"

    (ship,) = ships
    others = listed(view.sea.ships[other].name for other in view.choices[ship.id].alongside)
    return f"{ship.name} is alongside {others}. Grapple, hold or cut?"


def _action_text(view: View, ships: list[Ship]) -> str:
    bearing = sum(1 for ship in ships if view.choices[ship.id].at_will)
    made_fast = sum(1 for ship in ships if ship.able and ship.fast_to)
    if len(ships) > 1:
        boarding = f", and {made_fast} can form boarding parties" if made_fast else ""
        return f"Give orders to your {len(ships)} ships: {bearing or 'none'} can fire{boarding}."
    if not ships[0].able:
        return f"The men who hold {ships[0].name} may stay to defend her, or leave her."
    if made_fast:
        return f"{ships[0].name} is made fast. Choose her boarding parties and her fire."
    if bearing:
        return f"{ships[0].name}'s guns bear. Choose her fire."
    offered = view.choices[ships[0].id].boarding
    near = (view.sea.ships[other] for other in (offered.transfer if offered else ()))
    if hulks := [other.name for other in near if other.side != ships[0].side]:
        return f"{ships[0].name} can send a prize crew to {listed(hulks)}."
    return f"{ships[0].name} has no shot that would tell. See to her guns and sail."

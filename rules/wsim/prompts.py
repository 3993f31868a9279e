"""What a captain is asked, and the orders that stand if none are given."""

from rules.core.audience import Actor
from rules.core.contract import Prompt
from rules.core.prose import counted
from rules.wsim.choices import Choices, Mark
from rules.wsim.helm import helm_of
from rules.wsim.orders import Act, Action, Fire, Plot
from rules.wsim.plotting import hold_course
from rules.wsim.preview import ships_of
from rules.wsim.ship import Ship
from rules.wsim.state import Phase
from rules.wsim.terms import Broadside
from rules.wsim.view import View


def prompt(view: View, actor: Actor) -> Prompt | None:
    if actor.posts.isdisjoint(view.awaited):
        return None

    ships = ships_of(view, actor)
    if view.step == Phase.PLOT:
        land = frozenset(view.sea.land)
        plots = {ship.id: hold_course(helm_of(ship, view.sea.wind), land).plot for ship in ships}
        return Prompt(_plot_text(view, ships), Plot(plots=plots))

    orders = {ship.id: _usual_action(view, ship) for ship in ships}
    return Prompt(_action_text(view, ships), Act(orders=orders))


def _plot_text(view: View, ships: list[Ship]) -> str:
    if len(ships) > 1:
        return f"Plot the moves of your {len(ships)} ships."

    (ship,) = ships
    helm = helm_of(ship, view.sea.wind)
    if helm.held:
        return f"{ship.name} cannot move. Seal her plot to go on."
    if not helm.budget:
        return f"Plot {ship.name}'s move: no points, but one free turn."
    return f"Plot {ship.name}'s move: {counted(helm.budget, 'point')}."


def _action_text(view: View, ships: list[Ship]) -> str:
    bearing = sum(1 for ship in ships if fire_at_will(view.choices[ship.id]))
    if len(ships) > 1:
        return f"Give orders to your {len(ships)} ships: {bearing or 'none'} can fire."
    if bearing:
        return f"{ships[0].name}'s guns bear. Choose her fire."
    return f"{ships[0].name} has no shot that would tell. See to her guns and sail."


def _usual_action(view: View, ship: Ship) -> Action:
    with_the_plot = view.secrets[ship.id].action or Action()
    return Action(fire=fire_at_will(view.choices[ship.id]), sail=with_the_plot.sail)


def fire_at_will(choices: Choices) -> dict[Broadside, Fire]:
    """Each side that can do damage fires at whatever promises the most."""
    orders = {}
    for side, gunnery in choices.gunnery.items():
        best = max(gunnery.marks, key=worth, default=None)
        if best and worth(best) > 0:
            orders[side] = Fire(best.target, best.aim)
    return orders


def worth(mark: Mark) -> float:
    return mark.odds.expected.worth if mark.odds else 0

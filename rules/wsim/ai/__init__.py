"""The computer captains. Each is given a side's view, and so knows only what a player would."""

from random import Random

from rules.core.audience import Actor
from rules.core.contract import Command, Level
from rules.wsim.ai import novice, random, skilled
from rules.wsim.model.orders import Plot
from rules.wsim.model.state import Phase
from rules.wsim.play.preview import ships_of
from rules.wsim.play.view import View


def captain(view: View, actor: Actor, level: Level, rng: Random) -> Command:
    """Return the command that a captain of that level gives in the present step."""
    ships = ships_of(view, actor)
    if level is Level.RANDOM:
        return random.choose_order(view, ships, rng)
    is_skilled = level is Level.SKILLED
    if view.step == Phase.PLOT:
        choose_plots = skilled.choose_plots if is_skilled else novice.choose_plots
        return choose_plots(view, ships, rng) if ships else Plot(plots={})
    if view.step == Phase.GRAPPLE:
        return (skilled.choose_grapples if is_skilled else novice.choose_grapples)(view, ships)
    return (skilled.choose_actions if is_skilled else novice.choose_actions)(view, ships)

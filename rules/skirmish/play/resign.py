"""Resigning, in which one side gives up and the others fight on."""

from rules.core.audience import SPECTATORS
from rules.core.dice import Dice
from rules.core.events import Event, Noted
from rules.skirmish.gunnery import hits
from rules.skirmish.model import citations
from rules.skirmish.model.enums import Standing
from rules.skirmish.model.ship import Ship
from rules.skirmish.model.state import State
from rules.skirmish.play.apply import finish_command
from rules.skirmish.visibility.context import CommandContext


def give_up(before: State, side: str, dice: Dice) -> tuple[State, list[Event]]:
    """Take a side out of the fight.

    Its ships that everyone can see strike, and the rest slip away.
    """
    context = CommandContext(before, dice)
    state = context.state
    text = f"The fight is given up by {state.sides[side]}."
    context.emit(Noted(text=text, rule=citations.VICTORY))
    if state.escaping == side:
        state.escaping = None  # Otherwise a ship that slips away would win it for them.

    ships = [ship for ship in state.ships.values() if ship.side == side and ship.is_fighting]
    in_sight = [ship for ship in ships if state.sees(SPECTATORS, ship.id)]
    for ship in ships:
        if ship not in in_sight:
            _slip_away(context, ship)
    for ship in in_sight:
        hits.leave_fight(context, ship, Standing.STRUCK)

    for name, marks in state.last_seen.items():
        state.last_seen[name] = {key: mark for key, mark in marks.items() if mark.side != side}
    context.update_sight()
    return finish_command(context, before, is_an_order=False)


def _slip_away(context: CommandContext, ship: Ship) -> None:
    """Make a ship escape unseen.

    She stays hidden, since a ship that is out of the fight is otherwise seen by all.
    """
    ship.standing, ship.holding = Standing.ESCAPED, None
    ship.hidden, ship.sighted_within, ship.arrives = True, 0, 0
    hits.cast_loose(context, ship)

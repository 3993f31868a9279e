"""Making a seaworthiness check in play, and the harm that comes of it.

A ship that is crippled in mid-day makes half of what she had left, rounded up.
"""

from rules.voyage.model import citations
from rules.voyage.model.crafts import halved
from rules.voyage.model.enums import Harm, Situation
from rules.voyage.model.events import Weathered
from rules.voyage.model.ship import Ship
from rules.voyage.model.state import State
from rules.voyage.model.tables import HARMS
from rules.voyage.model.truth import Peril
from rules.voyage.visibility.context import CommandContext
from rules.voyage.weather.seaworthiness import check_bonus, roll_check

HARM_WORDS = {
    Harm.UNHARMED: "comes through unharmed",
    Harm.BATTERED: "is battered",
    Harm.CRIPPLED: "is crippled",
    Harm.FOUNDERED: "founders",
}


def make_check(
    context: CommandContext,
    ship: Ship,
    cause: str,
    situation: Situation | None = None,
    in_bay: bool = False,
    ask: bool = False,
) -> None:
    """Roll a ship's seaworthiness check, and resolve it or queue it for the GM.

    If the GM confirms results, it waits when it does harm or when `ask` is set. Her side is shown
    the dice, so their labels must not say how she came to be there.
    """
    state, hull = context.state, context.hull(ship)
    hull.checks += 1
    squares = ship.attempt or 0
    working = check_bonus(ship.scores.helmsman, ship.seaworthiness, situation, squares, in_bay)
    peril = Peril(ship.id, cause, roll_check(working, context.dice, ship.id, hull.checks))
    context.log_run(ship)
    if state.options.gm_confirms and (ask or peril.check.harm is not Harm.UNHARMED):
        state.matters.append(peril)
    else:
        resolve_check(context, peril, peril.check.harm)


def resolve_check(context: CommandContext, peril: Peril, harm: Harm) -> None:
    """Log a check's result, and do its harm to the ship.

    A result that the GM has changed is logged without the dice.
    """
    ship, as_rolled = context.state.ship(peril.ship), harm is peril.check.harm
    weathered = Weathered(
        text=f"{ship.name} {peril.cause}, and {HARM_WORDS[harm]}.",
        rule=citations.SEAWORTHINESS,
        why=peril.check.why if as_rolled else ("The GM so rules.",),
        rolls=peril.check.rolls if as_rolled else (),
        ship=ship.id,
        harm=harm,
    )
    context.log(ship, weathered)

    take_harm(ship, harm)
    ship.news = ship.news or not (harm is Harm.UNHARMED and ship.shelter)
    if harm is Harm.FOUNDERED:
        founder(context, ship)


def take_harm(ship: Ship, harm: Harm) -> None:
    """Reduce a ship's seaworthiness, and cripple her if that is the harm."""
    ship.damage -= HARMS[harm].seaworthiness if harm in HARMS else 0
    if harm is Harm.CRIPPLED and not ship.crippled:
        ship.crippled = True
        slow_ship(ship)


def founder(context: CommandContext, ship: Ship) -> None:
    """Mark a ship as lost, and stop waiting for her officers or for decisions about her."""
    state, knowledge = context.state, context.knowledge(ship)
    ship.lost, ship.course, ship.party, ship.run, ship.hail = True, [], None, None, None
    state.matters = [each for each in state.matters if each.ship != ship.id]
    knowledge.awaited = [post for post in knowledge.awaited if post not in ship.posts]
    if not knowledge.awaited and context.hull(ship).side not in state.held:
        for other in knowledge.afloat():
            other.hail = None


def slow_ship(ship: Ship) -> None:
    """Halve the rest of a ship's move, and the part of it that is in daylight."""
    run = ship.run
    if not (run and (run.left or run.storm_room)):
        return

    lost = run.left - halved(run.left)
    run.allowance -= lost
    run.storm_room = halved(run.storm_room)
    if ship.attempt:
        ship.attempt -= lost
    if run.dark_after is not None and run.dark_after > run.made:
        run.dark_after = run.made + halved(run.dark_after - run.made)
    run.why += " Once she is crippled, what is left is halved."


def slow_stranger(state: State, key: str) -> None:
    """Halve the rest of today's way for a ship of the GM's."""
    if way := state.strangers_ways.get(key):
        del way[halved(len(way)) :]

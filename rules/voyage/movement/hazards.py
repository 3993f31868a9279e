"""Reefs, whirlpools, and small islands that a ship comes on in the dark."""

from rules.voyage.model.enums import HAZARDS, Sightable, Terrain
from rules.voyage.model.islands import Island
from rules.voyage.model.ship import Ship
from rules.voyage.model.squares import minus
from rules.voyage.model.tiles import letter_at
from rules.voyage.visibility.charting import chart_terrain, report_sighting
from rules.voyage.visibility.context import CommandContext
from rules.voyage.visibility.sight import Sight, sight, spots, viewers_of
from rules.voyage.weather.damage import make_check

_HAZARD_WORDS = {
    Terrain.REEF: ("a reef", "strikes a reef"),
    Terrain.WHIRLPOOL: ("a whirlpool", "is caught in a whirlpool"),
}


def meet_hazard(context: CommandContext, ship: Ship) -> bool:
    """Deal with any hazard in a ship's square, and return whether it stops her.

    One that is charted just where it lies is passed safely.
    """
    terrain, knowledge = context.state.sea.at(context.hull(ship).square), context.knowledge(ship)
    if terrain not in HAZARDS or letter_at(knowledge.chart, ship.square) == terrain:
        return False

    lookout, (thing, cause) = viewers_of(context, ship, night=False)[0], _HAZARD_WORDS[terrain]
    chart_terrain(knowledge, {ship.square: terrain})
    if spots(context, lookout, thing):
        report_sighting(context, lookout, thing, [ship.square])
        return False

    _run_onto(context, ship, cause)
    return True


def meet_island_by_night(context: CommandContext, ship: Ship) -> bool:
    """Return whether she is stopped by a small island that she has just come on in the dark.

    She is safe if its square shows a light, or if she or a friend who comes there with her has
    steered for it or spots it.
    """
    state, land, square = context.state, context.land, context.hull(ship).square
    island = land.islands.get(square)
    if island is None or island.size is not Sightable.SMALL_ISLAND:
        return False

    lit = square in land.marks and state.sea.places[land.marks[square]].lit
    if sight(ship.height, island.size, 0, ship.in_the_dark, lit) is Sight.SEEN:
        return False
    company = [
        friend
        for friend in context.knowledge(ship).afloat()
        if friend.id in context.came_from and context.hull(friend).square == square
    ]
    if any(_makes_out(context, friend, island) for friend in company):
        return False

    chart_terrain(context.knowledge(ship), {ship.square: state.sea.at(square)})
    _run_onto(context, ship, "runs onto an island in the dark")
    return True


def _makes_out(context: CommandContext, ship: Ship, island: Island) -> bool:
    """Return whether she has steered for an island, or else her lookout spots it in the dark."""
    mark = context.knowledge(ship).mark_of(ship.course[0]) if ship.course else None
    if mark and context.land.islands.get(minus(mark, context.state.offset(ship))) == island:
        return True
    lookout = viewers_of(context, ship, night=False)[0]
    return not lookout.dark or spots(context, lookout, "an island in the dark")


def _run_onto(context: CommandContext, ship: Ship, cause: str) -> None:
    """Make the check for a hazard that was not spotted, and warn the friends in her square."""
    make_check(context, ship, cause)
    context.alarm_company(ship, f"{ship.name} {cause}!")

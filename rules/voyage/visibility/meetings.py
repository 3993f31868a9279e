"""Meetings between ships of different sides, at which the GM may open a battle."""

from rules.core.prose import listed
from rules.voyage.model.coasts import are_parted
from rules.voyage.model.ship import Ship
from rules.voyage.model.truth import Meeting
from rules.voyage.visibility.context import CommandContext
from rules.voyage.visibility.ships import range_to, ships_of_others
from rules.voyage.visibility.sight import viewers_of


def record_meetings(context: CommandContext) -> None:
    """Queue a decision for the GM about ships that have just come together.

    The GM is not asked again while they stay together, nor at all unless the table stops at
    meetings.
    """
    state = context.state
    if not state.options.stop_at_meetings:
        return

    before, state.met = state.met, []
    for ship in state.afloat():
        near = _ships_alongside(context, ship)
        pairs = [" ".join(sorted((ship.id, other))) for other in near]
        is_new = any(pair not in before + state.met for pair in pairs)
        if is_new and not _is_asked_about(context, ship):
            state.matters.append(Meeting(ship.id, tuple(near), listed(near.values())))
        state.met += [pair for pair in pairs if pair not in state.met]


def _ships_alongside(context: CommandContext, ship: Ship) -> dict[str, str]:
    """Return the names, by id, of other sides' ships in her square with no land between."""
    others = ships_of_others(context, context.hull(ship).side)
    lookout = viewers_of(context, ship, night=False)[0] if others else None
    near = (each for each in others if lookout and not range_to(context, lookout, each))
    seaward = context.state.seaward
    return {s.id: s.name for s in near if not are_parted(seaward(ship.id), seaward(s.id))}


def _is_asked_about(context: CommandContext, ship: Ship) -> bool:
    """Return whether a meeting in a ship's square already waits for the GM.

    Ships in company meet another as one.
    """
    hulls = context.state.hulls
    return any(
        isinstance(decision, Meeting) and hulls[decision.ship].square == hulls[ship.id].square
        for decision in context.state.matters
    )

"""Ships of different sides that come together. The GM may want a battle."""

from rules.core.prose import listed
from rules.voyage.coasts import are_parted
from rules.voyage.day.sails import others_than, range_to
from rules.voyage.day.scanning import viewers_of
from rules.voyage.day.today import Today
from rules.voyage.ship import Ship
from rules.voyage.truth import Meeting


def note_meetings(today: Today) -> None:
    """The GM is asked as they come together, and not again while they stay so."""
    state = today.state
    if not state.options.stop_at_meetings:
        return

    before, state.met = state.met, []
    for ship in state.afloat():
        near = _alongside(today, ship)
        pairs = [" ".join(sorted((ship.id, other))) for other in near]
        is_new = any(pair not in before + state.met for pair in pairs)
        if is_new and not _is_asked_about(today, ship):
            state.matters.append(Meeting(ship.id, tuple(near), listed(near.values())))
        state.met += [pair for pair in pairs if pair not in state.met]


def _alongside(today: Today, ship: Ship) -> dict[str, str]:
    """Return the names, by id, of other sides' ships in her square with no land between."""
    others = others_than(today, today.hull(ship).side)
    lookout = viewers_of(today, ship, night=False)[0] if others else None
    near = (each for each in others if lookout and not range_to(today, lookout, each))
    side_of = today.state.seaward
    return {
        each.id: each.name for each in near if not are_parted(side_of(ship.id), side_of(each.id))
    }


def _is_asked_about(today: Today, ship: Ship) -> bool:
    """Ships in company meet another as one."""
    hulls = today.state.hulls
    return any(
        isinstance(matter, Meeting) and hulls[matter.ship].square == hulls[ship.id].square
        for matter in today.state.matters
    )
